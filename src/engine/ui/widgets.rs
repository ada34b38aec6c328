//! Controls and panels that games share. One call gives each its picture and its node.

use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::node::{Id, Node, Role};
use crate::engine::ui::text::Style;
use crate::engine::ui::timeline::ease_in_out;

/// The least width and height of anything that can be pressed.
pub const TOUCH_SIZE: f32 = 44.0;
pub const CORNER_RADIUS: f32 = 3.0;
const OVERLAY_FADE_SECONDS: f64 = 0.8;

/// A message over a board, with buttons. It holds the focus while it shows.
pub struct Overlay<'a> {
    pub message: &'static str,
    /// A smaller second line, or nothing.
    pub detail: &'a str,
    pub won: bool,
    /// When it began to fade in.
    pub since: f64,
    /// The size of the message.
    pub text_size: f32,
    /// The name and label of each button. The first takes the focus.
    pub buttons: &'a [(&'static str, &'static str)],
}

impl Ui<'_> {
    /// A filled button.
    pub fn button(&mut self, node: Node, text_size: f32) {
        let fill = self.touched(&node, self.theme.button);
        self.plain_button(node, fill, Style::bold(text_size, self.theme.button_text));
    }

    /// A button that stays in the background, unless it is the selected one of a choice.
    pub fn quiet_button(&mut self, node: Node, text_size: f32) {
        if node.selected == Some(true) {
            return self.button(node, text_size);
        }
        let fill = self.tinted(&node, self.theme.surface);
        self.plain_button(node, fill, Style::bold(text_size, self.theme.text));
    }

    /// A button that is only text until it is touched, and underlined if it is selected.
    pub fn text_button(&mut self, node: Node, text_size: f32) {
        let (text, rect) = (self.theme.text, node.rect);
        let selected = node.selected == Some(true);
        let style = if selected { Style::bold } else { Style::regular }(text_size, text);
        self.fill(rect.inset(2.0), CORNER_RADIUS, self.tinted(&node, self.theme.page));
        let words = self.text(&node.label, rect.inset(3.0), style);
        if selected {
            self.fill(Rect { y: words.bottom() + 7.0, height: 2.0, ..words }, 1.0, text);
        }
        self.focus_ring(node.id, rect.inset(5.0), CORNER_RADIUS);
        self.node(node);
    }

    fn plain_button(&mut self, node: Node, fill: Color, style: Style) {
        self.faded(if node.disabled { 0.45 } else { 1.0 }, |ui| {
            ui.panel(node.rect, CORNER_RADIUS, fill);
            ui.text(&node.label, node.rect.inset((node.rect.width * 0.05).min(6.0)), style);
        });
        self.focus_ring(node.id, node.rect, CORNER_RADIUS);
        self.node(node);
    }

    /// `fill`, lighter under the mouse and darker while held.
    fn touched(&self, node: &Node, fill: Color) -> Color {
        match self.touch(node) {
            Touch::None => fill,
            Touch::Hovered => fill.toward(Color::WHITE, 0.1),
            Touch::Held => fill.toward(Color::BLACK, 0.05),
        }
    }

    /// `fill`, nearer the colour of text the more it is touched.
    fn tinted(&self, node: &Node, fill: Color) -> Color {
        fill.toward(self.theme.text, [0.0, 0.08, 0.16][self.touch(node) as usize])
    }

    fn touch(&self, node: &Node) -> Touch {
        match node.id {
            _ if node.disabled => Touch::None,
            id if self.controls.is_held(id) => Touch::Held,
            id if self.controls.hovered == Some(id) => Touch::Hovered,
            _ => Touch::None,
        }
    }

    /// A ring round `rect`, if `id` has the focus and the keyboard is in use.
    pub fn focus_ring(&mut self, id: Id, rect: Rect, radius: f32) {
        if self.controls.keyboard && self.controls.focus == Some(id) {
            self.outline(rect.inset(-5.0), radius + 5.0, 3.0, self.theme.focus);
        }
    }

    /// A filled box, with an edge in the looks that need one.
    pub fn panel(&mut self, rect: Rect, radius: f32, fill: Color) {
        self.fill(rect, radius, fill);
        self.outline(rect, radius, 1.0, self.theme.outline);
    }

    /// A caption over a value. The node's label says both, as "Score 120".
    pub fn score_box(&mut self, node: Node, caption: &str, value: &str, value_size: f32) {
        self.panel(node.rect, CORNER_RADIUS, self.theme.board);
        let mut inside = node.rect.inset(4.0);
        let caption_style = Style::bold(13.0, self.theme.board_label);
        self.text(caption, inside.cut_top(inside.height * 0.42), caption_style);
        self.text(value, inside, Style::bold(value_size, self.theme.board_text));
        self.node(node);
    }

    /// Fades an overlay in over `board`. Its buttons ignore the pointer until it is fully in, so
    /// that a late swipe or tap cannot dismiss it unseen.
    pub fn overlay(&mut self, board: Rect, radius: f32, overlay: &Overlay) {
        let progress = self.progress(overlay.since, OVERLAY_FADE_SECONDS);
        let theme = self.theme;
        let (veil, ink) =
            if overlay.won { (theme.win_veil, theme.win_text) } else { (theme.veil, theme.text) };
        let detail_height = if overlay.detail.is_empty() { 0.0 } else { 30.0 };
        let message_height = overlay.text_size * 1.3;
        let gap = overlay.text_size * 0.4;
        let height = message_height + detail_height + gap + TOUCH_SIZE;
        let mut rest = Rect::around(board.center(), vec2(board.width - 20.0, height));
        let dialog = Node::new(overlay.message, Role::AlertDialog, overlay.message, board);
        self.group(dialog, |ui| {
            ui.faded(ease_in_out(progress), |ui| {
                ui.fill(board, radius, veil);
                let message = rest.cut_top(message_height);
                ui.text(overlay.message, message, Style::bold(overlay.text_size, ink));
                if detail_height > 0.0 {
                    let (text, line) = (overlay.detail.to_owned(), rest.cut_top(detail_height));
                    ui.label(Node::new("detail", Role::Text, text, line), Style::bold(18.0, ink));
                }
                ui.button_row(overlay.buttons, rest.cut_bottom(TOUCH_SIZE), progress < 1.0);
            });
        });
    }

    fn button_row(&mut self, buttons: &[(&'static str, &'static str)], row: Rect, fading: bool) {
        let width = row.width.min(144.0 * buttons.len() as f32 - 12.0);
        let row = Rect::around(row.center(), vec2(width, row.height));
        for (index, &(name, label)) in buttons.iter().enumerate() {
            let node = Node::button(name, label, row.column(index, buttons.len(), 12.0));
            self.button(Node { autofocus: index == 0, intangible: fading, ..node }, 18.0);
        }
    }
}

#[derive(Clone, Copy)]
enum Touch {
    None,
    Hovered,
    Held,
}
