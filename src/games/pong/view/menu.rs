//! Every screen but play: a heading, the lines beneath it, and a column of items.

use super::{neon, result};
use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::design::TOUCH_SIZE;
use crate::engine::ui::timeline::ease_out;
use crate::engine::ui::{Align, Id, Node, Role, Style, Ui};
use crate::games::pong::action::{Action, Screen};
use crate::games::pong::layout::Layout;
use crate::games::pong::state::Pong;
use crate::games::pong::words;

/// For this long the result ignores the pointer, so that a last lunge cannot dismiss it unseen.
const RESULT_FADE_SECONDS: f64 = 0.7;

/// The words of a screen, and their places.
pub struct Menu {
    /// All of it.
    pub rect: Rect,
    heading: String,
    heading_style: Style,
    heading_height: f32,
    lines: Vec<String>,
    line_height: f32,
    /// A result with room for it has its first line drawn as figures, this tall.
    figures_height: Option<f32>,
    /// The height of an item.
    pitch: f32,
    has_back: bool,
    zoom: f32,
}

impl Menu {
    pub fn new(pong: &Pong, ui: &Ui, layout: &Layout) -> Self {
        let (screen, zoom) = (pong.screen, layout.zoom);
        let chosen = ui.controls.focus.press.as_ref().and_then(|press| press.action());
        let (heading, lines) = words::of_screen(pong, chosen);
        // The walls of an upright court stand either side of the words.
        let width = if layout.upright { layout.court.width } else { ui.area.width } - 32.0;
        let is_result = screen == Screen::GameOver;
        let width = if is_result { (width - 20.0).min(result::WIDEST * zoom) } else { width };
        let heading_style = if screen == Screen::Title {
            let longest_line = if layout.upright { "SUPER PONG" } else { &heading };
            neon::letters(ui, 52.0 * zoom).fitted(longest_line, width)
        } else {
            neon::letters(ui, 36.0 * zoom).fitted(&heading, width)
        };
        let heading_height =
            heading_style.wrap(&heading, width).len() as f32 * heading_style.size * 1.15;
        let heading_height = heading_height + if is_result { 12.0 * zoom } else { 0.0 };
        let line_height = 28.0 * zoom;
        let figures_height = (is_result && layout.court.height >= result::SHORTEST_COURT)
            .then(|| result::figures_height(pong) * zoom);
        let lines_height = lines.len() as f32 * line_height
            + figures_height.map_or(0.0, |height| height - line_height);

        let has_back = matches!(screen, Screen::Mode | Screen::Difficulty | Screen::Settings);
        let rows = (pong.items().len() + usize::from(has_back)) as f32;
        let pitch = TOUCH_SIZE * zoom + if layout.court.height > 400.0 { 4.0 } else { 0.0 };
        let least = heading_height + lines_height + rows * pitch;
        let widest_gap = zoom * if is_result { 8.0 } else { 36.0 };
        let gap = (layout.court.height - least - 24.0).min(widest_gap).max(0.0);
        let mut rect = Rect::around(layout.court.center(), vec2(width, least + gap));
        rect.y = rect.y.max(ui.area.y);
        Self {
            rect,
            heading,
            heading_style,
            heading_height,
            lines,
            line_height,
            figures_height,
            pitch,
            has_back,
            zoom,
        }
    }

    pub fn view(&self, pong: &Pong, ui: &mut Ui) {
        let over = pong.screen == Screen::GameOver;
        let arrival = if over { ui.progress(pong.shown_at, RESULT_FADE_SECONDS) } else { 1.0 };
        let role = if over { Role::AlertDialog } else { Role::Group };
        let node = Node::new(Id::of(("pong", pong.screen)), role, self.heading.clone(), self.rect);
        ui.group(if over { node.described(self.lines.join(". ")) } else { node }, |ui| {
            ui.faded(ease_out(arrival), |ui| {
                if over {
                    result::view_card(ui, self.rect);
                }
                self.view_heading(pong, ui);
                self.view_items(pong, ui, arrival < 1.0);
            });
        });
    }

    fn view_heading(&self, pong: &Pong, ui: &mut Ui) {
        let screen = pong.screen;
        let mut rest = self.rect;
        let rect = rest.cut_top(self.heading_height);
        let lines = self.heading_style.wrap(&self.heading, rect.width);
        for (index, line) in lines.iter().enumerate() {
            neon::sign(ui, line, rect.row(index, lines.len(), 0.0), self.heading_style);
        }
        let heading = Node::new("pong-heading", Role::Heading, self.heading.clone(), rect);
        if screen == Screen::GameOver {
            ui.node(heading)
        } else {
            header(ui, heading)
        }

        let style = match screen {
            Screen::Title => Style { spacing: 0.45, ..neon::letters(ui, 18.0 * self.zoom) },
            _ => Style::regular((18.0 * self.zoom).round(), ui.theme.text),
        };
        for (index, line) in self.lines.iter().enumerate() {
            let figures_height = self.figures_height.filter(|_| index == 0);
            let rect = rest.cut_top(figures_height.unwrap_or(self.line_height));
            let node = Node::new(Id::of(("pong-line", index)), Role::Text, line.clone(), rect);
            if figures_height.is_some() {
                result::view_figures(pong, ui, rect, self.zoom);
                ui.node(node);
            } else {
                ui.label(node, style);
            }
        }
    }

    fn view_items(&self, pong: &Pong, ui: &mut Ui, intangible: bool) {
        let items = pong.items();
        let width = self.zoom * if pong.screen == Screen::Settings { 380.0 } else { 280.0 };
        let mut rest =
            Rect::around(self.rect.center(), vec2(width.min(self.rect.width), self.rect.height));
        let back = self.has_back.then(|| rest.cut_bottom(self.pitch));
        let column = rest.cut_bottom(self.pitch * items.len() as f32);
        ui.group(Node::new(Id::of(("pong-items", pong.screen)), Role::Items, "", column), |ui| {
            for (index, &(label, action)) in items.iter().enumerate() {
                let value = match action {
                    Action::Change(setting) => Some(pong.value_of(setting, ui.preferences.sound)),
                    _ => None,
                };
                let spoken = value.map_or(label.to_owned(), |value| format!("{label}: {value}"));
                let node = ui.control(action, spoken, column.row(index, items.len(), 0.0));
                let autofocus = pong.first_choice == Some(action);
                let chosen = ui.controls.focus.current.map_or(autofocus, |focus| focus == node.id);
                neon::button(ui, Node { autofocus, intangible, ..node }, |ui, rect| {
                    self.view_item(ui, label, value, rect, chosen);
                });
            }
        });
        if let Some(row) = back {
            let rect = Rect::around(row.center(), vec2(100.0 * self.zoom, row.height));
            let node = ui.control(Action::Back, "Back", rect);
            ui.focus_ring(&node, rect.inset(6.0), 4.0);
            neon::button(ui, node, |ui, rect| {
                _ = ui.text("Back", rect, neon::letters(ui, 16.0 * self.zoom))
            });
        }
    }

    /// A label in the middle of `row`; or, with a `value`, one at each end.
    fn view_item(
        &self,
        ui: &mut Ui,
        label: &str,
        value: Option<&str>,
        mut row: Rect,
        chosen: bool,
    ) {
        // A label and its value need more room than a small phone has at full size.
        let largest = row.width / if value.is_some() { 340.0 } else { 220.0 };
        let zoom = (self.zoom * ui.preferences.text_scale.min(1.4)).min(largest);
        let size = zoom * if chosen { 24.0 } else { 20.0 };
        let style = neon::letters(ui, size);
        let write = |ui: &mut Ui, text, within, align| {
            let style = style.aligned(align);
            if chosen { neon::sign(ui, text, within, style) } else { ui.text(text, within, style) }
        };
        let words = if let Some(value) = value {
            row.cut_left(32.0 * zoom);
            row.cut_right(12.0 * zoom);
            write(ui, value, row, Align::Right);
            write(ui, label, row, Align::Left)
        } else {
            write(ui, label, row, Align::Center)
        };
        if chosen {
            write(ui, ">", Rect { x: words.x - size, width: size, ..row }, Align::Left);
        }
    }
}

/// Makes `heading` the page's first.
pub fn header(ui: &mut Ui, heading: Node) {
    ui.group(Node::new("pong-header", Role::Header, "", heading.rect), |ui| ui.node(heading));
}
