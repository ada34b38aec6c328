//! Every screen but play: a heading, a line beneath it, and a column of items.

use super::layout::Layout;
use super::neon;
use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::node::{Id, Node, Role};
use crate::engine::ui::text::{Align, Style};
use crate::engine::ui::timeline::ease_out;
use crate::engine::ui::widgets::TOUCH_SIZE;
use crate::games::pong::Pong;
use crate::games::pong::rules::{Difficulty, Side};
use crate::games::pong::screens::{Action, BACK, Screen};

/// For this long the result ignores the pointer, so that a last lunge cannot dismiss it unseen.
const RESULT_FADE_SECONDS: f64 = 0.7;

/// The words of a screen, and their places.
pub struct Menu {
    /// All of it.
    pub rect: Rect,
    heading: String,
    heading_style: Style,
    heading_height: f32,
    detail: String,
    detail_height: f32,
    /// The height of an item.
    pitch: f32,
    has_back: bool,
    zoom: f32,
}

impl Menu {
    pub fn new(pong: &Pong, ui: &Ui, layout: &Layout) -> Self {
        let (screen, zoom) = (pong.screen, layout.zoom);
        let (heading, detail) = words(pong, ui);
        // The walls of an upright court stand either side of the words.
        let width = if layout.upright { layout.court.width } else { ui.area.width } - 32.0;
        let heading_style = if screen == Screen::Title {
            let longest_line = if layout.upright { "SUPER PONG" } else { &heading };
            neon::letters(ui, 52.0 * zoom).fitted(longest_line, width)
        } else {
            neon::letters(ui, 36.0 * zoom).fitted(&heading, width)
        };
        let lines = heading_style.wrap(&heading, width).len();
        let heading_height = lines as f32 * heading_style.size * 1.15;
        let detail_height = if detail.is_empty() { 0.0 } else { 28.0 * zoom };

        let has_back = matches!(screen, Screen::Mode | Screen::Difficulty | Screen::Settings);
        let rows = (screen.items().len() + usize::from(has_back)) as f32;
        let pitch = TOUCH_SIZE * zoom + if layout.court.height > 400.0 { 4.0 } else { 0.0 };
        let least = heading_height + detail_height + rows * pitch;
        let gap = (layout.court.height - least - 24.0).min(36.0 * zoom).max(0.0);
        let mut rect = Rect::around(layout.court.center(), vec2(width, least + gap));
        rect.y = rect.y.max(ui.area.y);
        Self {
            rect,
            heading,
            heading_style,
            heading_height,
            detail,
            detail_height,
            pitch,
            has_back,
            zoom,
        }
    }

    pub fn view(&self, pong: &Pong, ui: &mut Ui) {
        let over = pong.screen == Screen::GameOver;
        let arrival = if over { ui.progress(pong.shown_at, RESULT_FADE_SECONDS) } else { 1.0 };
        let (id, role) =
            if over { ("pong-result", Role::AlertDialog) } else { ("pong-screen", Role::Group) };
        ui.group(Node::new(id, role, self.heading.clone(), self.rect), |ui| {
            ui.faded(ease_out(arrival), |ui| {
                self.view_heading(ui, pong.screen);
                self.view_items(pong, ui, arrival < 1.0);
            });
        });
    }

    fn view_heading(&self, ui: &mut Ui, screen: Screen) {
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
        if !self.detail.is_empty() {
            let style = match screen {
                Screen::Title => Style { spacing: 0.45, ..neon::letters(ui, 18.0 * self.zoom) },
                _ => Style::regular((18.0 * self.zoom).round(), ui.theme.text),
            };
            let rect = rest.cut_top(self.detail_height);
            ui.label(Node::new("pong-detail", Role::Text, self.detail.clone(), rect), style);
        }
    }

    fn view_items(&self, pong: &Pong, ui: &mut Ui, intangible: bool) {
        let items = pong.screen.items();
        let width = self.zoom * if pong.screen == Screen::Settings { 380.0 } else { 280.0 };
        let mut rest =
            Rect::around(self.rect.center(), vec2(width.min(self.rect.width), self.rect.height));
        let back = self.has_back.then(|| rest.cut_bottom(self.pitch));
        let column = rest.cut_bottom(self.pitch * items.len() as f32);
        for (index, &(label, action)) in items.iter().enumerate() {
            let id = Id::nth(pong.screen.item_name(), index);
            let mut node = Node::button(id, label, column.row(index, items.len(), 0.0));
            let value = match action {
                Action::Change(setting) => Some(pong.value_of(setting, ui.sound)),
                _ => None,
            };
            touch_look(ui, &node);
            self.view_item(ui, label, value, node.rect, pong.chosen(ui.controls) == Some(index));
            if let Some(value) = value {
                node.label = format!("{label}: {value}").into();
            }
            ui.node(Node { autofocus: index == pong.first_choice, intangible, ..node });
        }
        if let Some(row) = back {
            let rect = Rect::around(row.center(), vec2(100.0 * self.zoom, row.height));
            let node = Node::button(BACK, "Back", rect);
            touch_look(ui, &node);
            ui.focus_ring(node.id, rect.inset(6.0), 4.0);
            ui.label(node, neon::letters(ui, 16.0 * self.zoom));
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
        let zoom = if value.is_some() { self.zoom.min(row.width / 340.0) } else { self.zoom };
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

/// A faint plate behind a button that is under the mouse or held.
pub fn touch_look(ui: &mut Ui, node: &Node) {
    let held = ui.controls.is_held(node.id);
    if held || ui.controls.hovered == Some(node.id) {
        let (rect, ink) = (node.rect.inset(2.0), ui.theme.text);
        ui.fill(rect, 8.0, ink.faded(if held { 0.14 } else { 0.06 }));
        ui.outline(rect, 8.0, 1.0, ink.faded(if held { 0.9 } else { 0.45 }));
    }
}

/// The heading, and the line beneath it if there is one.
fn words(pong: &Pong, ui: &Ui) -> (String, String) {
    let Pong { table, records, .. } = pong;
    let [left, right] = table.game.score;
    let (heading, detail) = match pong.screen {
        Screen::Title => ("SUPER PONG NEXT GEN", "ARCADE EDITION".to_owned()),
        Screen::Mode => ("SELECT MODE", String::new()),
        Screen::Difficulty => {
            let chosen = pong.chosen(ui.controls).unwrap_or(pong.first_choice);
            let difficulty = Difficulty::ALL[chosen];
            ("SELECT DIFFICULTY", format!("{}: {}", difficulty.name(), records.summary(difficulty)))
        }
        Screen::Settings => ("SETTINGS", String::new()),
        Screen::Playing | Screen::Paused => {
            let [one, other] = Side::BOTH.map(|side| table.name(side));
            ("PAUSED", format!("{one}: {left} · {other}: {right}"))
        }
        Screen::GameOver => {
            let winner = table.name(table.game.winner().unwrap_or(Side::Left)).to_ascii_uppercase();
            let mut detail = format!("Longest rally {}", records.longest_rally);
            if let Some(opponent) = table.opponent() {
                let (name, summary) =
                    (opponent.difficulty.name(), records.summary(opponent.difficulty));
                detail = format!("{name}: {summary} · {detail}");
            }
            return (format!("{winner} WINS {left} – {right}"), detail);
        }
    };
    (heading.to_owned(), detail)
}
