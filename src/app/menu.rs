//! The menu: a panel of tabs over the game.

use super::menu_rows::{height_of, view_row};
use crate::engine::game::MenuRow;
use crate::engine::geometry::{Rect, vec2};
use crate::engine::host::Screen;
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::frame::{Finish, Shape};
use crate::engine::ui::node::{Id, Node, Role};
use crate::engine::ui::text::{Align, Style};
use crate::engine::ui::timeline::{HEAD_START, ease_out};
use crate::engine::ui::widgets::TOUCH_SIZE;

pub const PANEL: &str = "menu-panel";
pub const CLOSE: &str = "close-menu";
pub const TAB: &str = "menu-tab";
pub const MORE: &str = "menu-more";
const PADDING: f32 = 16.0;
const ROW_GAP: f32 = 10.0;
const COLUMN_GAP: f32 = 24.0;
const TALLEST: f32 = 560.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Game,
    Statistics,
    Help,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Game, Self::Statistics, Self::Help, Self::Settings];

    fn label(self) -> &'static str {
        ["Game", "Statistics", "How to play", "Settings"][self as usize]
    }
}

pub struct Menu {
    pub tab: Tab,
    /// How often "More" has been pressed on this tab. Rows that do not fit go on further pages.
    pub page_turns: usize,
    opened: f64,
}

/// A row's place in the flow.
struct Slot {
    column: usize,
    top: f32,
    height: f32,
}

impl Menu {
    pub fn new(now: f64) -> Self {
        Self { tab: Tab::Game, page_turns: 0, opened: now - HEAD_START }
    }

    pub fn view(&self, ui: &mut Ui, screen: &Screen, rows: &[MenuRow]) {
        let whole = Rect::new(0.0, 0.0, screen.size.x, screen.size.y);
        let arrival = ease_out(ui.progress(self.opened, 0.15));
        ui.group(Node::new("menu", Role::Dialog, "Menu", whole), |ui| {
            ui.faded(arrival, |ui| {
                ui.fill(whole, 0.0, Color::BLACK.faded(0.45));
                self.view_panel(ui, screen.safe_area.inset(8.0), rows);
            });
        });
    }

    fn view_panel(&self, ui: &mut Ui, room: Rect, rows: &[MenuRow]) {
        let squat = room.height < 440.0 && room.width > room.height;
        let largest = vec2(if squat { 720.0 } else { 440.0 }, TALLEST).min(room.size());
        // The top stays put from tab to tab, and the bottom follows the rows.
        let mut panel = Rect::around(room.center(), largest);
        let mut body = panel.inset(PADDING);
        let head = body.cut_top(TOUCH_SIZE * if squat { 1.0 } else { 2.0 }).moved(vec2(0.0, -8.0));

        let fits_one_column =
            flow(rows, body.width, body.height).iter().all(|slot| slot.column == 0);
        let columns = if body.width > 500.0 && !fits_one_column { 2 } else { 1 };
        let width = body.column(0, columns, COLUMN_GAP).width;
        let mut slots = flow(rows, width, body.height);
        let mut more = None;
        if slots.iter().any(|slot| slot.column >= columns) {
            more = Some(body.cut_bottom(TOUCH_SIZE));
            slots = flow(rows, width, body.height - ROW_GAP);
        } else {
            let used = slots.iter().map(|slot| slot.top + slot.height).fold(0.0, f32::max);
            panel.height -= body.height - used;
        }
        let pages = slots.last().map_or(0, |slot| slot.column) / columns + 1;
        let page = self.page_turns % pages;

        let (color, finish) = (Color::BLACK.faded(0.3), Finish::Shadow(30.0));
        ui.shape(Shape::Box { rect: panel.moved(vec2(0.0, 8.0)), radius: 10.0, color, finish });
        ui.fill(panel, 10.0, ui.theme.page);
        ui.outline(panel, 10.0, 1.0, ui.theme.text.faded(0.25));
        ui.group(Node::new(PANEL, Role::Group, self.tab.label(), panel), |ui| {
            self.view_head(ui, head);
            for (index, (row, slot)) in rows.iter().zip(&slots).enumerate() {
                if slot.column / columns == page {
                    let column = body.column(slot.column % columns, columns, COLUMN_GAP);
                    let rect = Rect { y: column.y + slot.top, height: slot.height, ..column };
                    view_row(ui, index, row, rect);
                }
            }
            if let Some(rect) = more {
                let label = format!("More ({} of {pages})", page + 1);
                ui.text_button(Node::button(MORE, label, rect), 15.0);
            }
        });
    }

    /// The tabs and "Close", with a title if there is room for two lines.
    fn view_head(&self, ui: &mut Ui, mut head: Rect) {
        let mut title = head.cut_top(TOUCH_SIZE);
        let close = title.cut_right(64.0);
        let mut tabs = title;
        if head.height >= TOUCH_SIZE {
            ui.text("Menu", title, Style::bold(24.0, ui.theme.text).aligned(Align::Left));
            tabs = head;
        }
        let text_size = if tabs.width < 320.0 { 13.0 } else { 15.0 };
        let widths = Tab::ALL.map(|tab| Style::bold(text_size, ui.theme.text).width(tab.label()));
        let spare = (tabs.width - widths.iter().sum::<f32>()) / widths.len() as f32;
        for (index, tab) in Tab::ALL.into_iter().enumerate() {
            let place = tabs.cut_left(widths[index] + spare);
            let node = Node::button(Id::nth(TAB, index), tab.label(), place);
            ui.text_button(node.selected(tab == self.tab), text_size);
        }
        ui.text_button(Node::button(CLOSE, "Close", close), 15.0);
    }
}

/// Stacks rows into as many columns of this size as they need.
fn flow(rows: &[MenuRow], width: f32, height: f32) -> Vec<Slot> {
    let (mut column, mut top) = (0, 0.0);
    let place = |row| {
        let row_height = height_of(row, width);
        if top > 0.0 && top + row_height > height {
            (column, top) = (column + 1, 0.0);
        }
        let slot = Slot { column, top, height: row_height };
        top += row_height + ROW_GAP;
        slot
    };
    rows.iter().map(place).collect()
}
