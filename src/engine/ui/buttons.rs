//! Buttons and score boxes. One call gives each its picture and its node.

use super::design::{radius, space};
use super::{Color, Icon, Node, Style, Ui};
use crate::engine::geometry::{Rect, vec2};

/// What a pointer is doing to a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    None,
    Hovered,
    Held,
}

impl Ui<'_> {
    /// A button with a look of its own. `paint` draws it, given its node and how it is touched.
    pub fn custom_button(&mut self, node: Node, paint: impl FnOnce(&mut Self, &Node, Touch)) {
        let pointers = &self.controls.pointers;
        let touch = match node.id {
            _ if node.disabled => Touch::None,
            id if pointers.is_held(id) => Touch::Held,
            id if pointers.hovered == Some(id) => Touch::Hovered,
            _ => Touch::None,
        };
        self.faded(if node.disabled { 0.45 } else { 1.0 }, |ui| paint(ui, &node, touch));
        self.node(node);
    }

    /// A filled button.
    pub fn button(&mut self, node: Node, text_size: f32) {
        self.focus_ring(&node, node.rect, radius::CONTROL);
        self.custom_button(node, |ui, node, touch| {
            let fill = match touch {
                Touch::None => ui.theme.button,
                Touch::Hovered => ui.theme.button.toward(Color::WHITE, 0.1),
                Touch::Held => ui.theme.button.toward(Color::BLACK, 0.05),
            };
            ui.panel(node.rect, radius::CONTROL, fill);
            ui.button_face(node, None, Style::bold(text_size, ui.theme.button_text));
        });
    }

    /// A button that stays in the background, unless it is the selected one of a choice. Its icon
    /// shows where there is room for it.
    pub fn quiet_button(&mut self, node: Node, icon: Option<Icon>, text_size: f32) {
        if node.selected == Some(true) {
            return self.button(node, text_size);
        }
        self.focus_ring(&node, node.rect, radius::CONTROL);
        self.custom_button(node, |ui, node, touch| {
            ui.panel(node.rect, radius::CONTROL, ui.tinted(ui.theme.surface, touch));
            ui.button_face(node, icon, Style::bold(text_size, ui.theme.heading));
        });
    }

    /// A button that is only an icon until it is touched. Its label is for screen readers.
    pub(crate) fn icon_button(&mut self, node: Node, icon: Icon) {
        let plate = Rect::around(node.rect.center(), node.rect.size().min(vec2(48.0, 48.0)) - 8.0);
        self.focus_ring(&node, plate.inset(2.0), plate.height);
        self.custom_button(node, |ui, node, touch| {
            ui.touch_plate(plate, plate.height, touch);
            ui.icon(icon, node.rect.center(), 20.0, ui.theme.muted);
        });
    }

    /// A faint plate behind a control that has no fill of its own, while it is touched.
    pub(crate) fn touch_plate(&mut self, rect: Rect, radius: f32, touch: Touch) {
        self.fill(rect, radius, self.theme.text.faded([0.0, 0.07, 0.13][touch as usize]));
    }

    /// `fill`, nearer the colour of text the more it is touched.
    pub fn tinted(&self, fill: Color, touch: Touch) -> Color {
        fill.toward(self.theme.text, [0.0, 0.08, 0.16][touch as usize])
    }

    /// A ring round `rect`, if the node has the focus and the keyboard is in use.
    pub fn focus_ring(&mut self, node: &Node, rect: Rect, radius: f32) {
        if self.controls.focus.shows_on(node.id) {
            self.outline(rect.inset(-4.0), radius + 4.0, 2.5, self.theme.focus);
        }
    }

    /// A caption over a value. The node's label says both, as "Score 120".
    pub fn score_box(&mut self, node: Node, caption: &str, value: &str, value_size: f32) {
        self.panel(node.rect, radius::CONTROL, self.theme.board);
        let mut inside = node.rect.inset(space::TINY);
        let caption_style =
            Style::bold((value_size * 0.52).max(13.0).floor(), self.theme.board_label);
        self.text(caption, inside.cut_top(inside.height * 0.42), caption_style);
        let inside = inside.narrowed((inside.width * 0.04).floor());
        self.text(value, inside, Style::bold(value_size, self.theme.board_text));
        self.node(node);
    }

    fn button_face(&mut self, node: &Node, icon: Option<Icon>, style: Style) {
        let size = self.text_size(style.size).min(node.rect.height * 0.68).floor();
        let style = Style { size, ..style };
        let mut room = node.rect.inset((node.rect.width * 0.05).min(6.0));
        let icon_size = (size * 1.1).round();
        let width = icon_size + 6.0 + style.width(&node.label);
        // Judged by the button more than by its label, so that those in a row are alike.
        let has_room = node.rect.width >= 5.4 * size && width <= room.width;
        if let Some(icon) = icon.filter(|_| has_room) {
            room = Rect::around(room.center(), vec2(width + 0.5, room.height));
            self.icon(icon, room.cut_left(icon_size).center(), icon_size, style.color);
            room.cut_left(6.0);
        }
        self.text(&node.label, room, style);
    }
}
