//! How each kind of menu row is measured and drawn.

use crate::engine::game::MenuRow;
use crate::engine::geometry::Rect;
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::node::{Id, Node, Role};
use crate::engine::ui::text::{Align, Style};
use crate::engine::ui::widgets::{CORNER_RADIUS, TOUCH_SIZE};

const CAPTION_HEIGHT: f32 = 24.0;
const BUTTON_GAP: f32 = 4.0;
const TEXT_SIZE: f32 = 15.0;

pub fn height_of(row: &MenuRow, width: f32) -> f32 {
    let buttons_height =
        |buttons| lines_of(buttons, width).len() as f32 * (TOUCH_SIZE + BUTTON_GAP) - BUTTON_GAP;
    let body = Style::regular(TEXT_SIZE, Color::BLACK);
    match row {
        MenuRow::Choice { options, .. } => CAPTION_HEIGHT + buttons_height(options),
        MenuRow::Actions(actions) => buttons_height(actions),
        MenuRow::Paragraph(text) => body.wrap(text, width).len() as f32 * body.line_height(),
        MenuRow::Figure(..) => body.line_height(),
        MenuRow::Chart { .. } => CAPTION_HEIGHT + 80.0,
    }
}

pub fn view_row(ui: &mut Ui, index: usize, row: &MenuRow, rect: Rect) {
    let id = Id::nth("menu-row", index);
    let body = Style::regular(TEXT_SIZE, ui.theme.text).aligned(Align::Left);
    let bold = Style::bold(TEXT_SIZE, ui.theme.text).aligned(Align::Left);
    let mut rest = rect;
    match row {
        MenuRow::Choice { label, options, chosen } => {
            ui.text(label, rest.cut_top(CAPTION_HEIGHT), bold);
            let group = Node::new(id, Role::Group, *label, rect);
            ui.group(group, |ui| view_buttons(ui, options, Some(*chosen), rest));
        }
        MenuRow::Actions(actions) => view_buttons(ui, actions, None, rect),
        MenuRow::Paragraph(text) => ui.paragraph(id, text, rect, body),
        MenuRow::Figure(name, value) => {
            let taken = ui.text(value, rect, bold.aligned(Align::Right));
            rest.cut_right(taken.width + 8.0);
            ui.text(name, rest, body);
            ui.node(Node::new(id, Role::Text, format!("{name} {value}"), rect));
        }
        MenuRow::Chart { label, description, bars } => {
            ui.text(label, rest.cut_top(CAPTION_HEIGHT), bold);
            ui.panel(rest, CORNER_RADIUS, ui.theme.surface);
            view_bars(ui, bars, rest.inset(8.0));
            ui.node(Node::new(id, Role::Image, format!("{label}: {description}"), rect));
        }
    }
}

fn view_bars(ui: &mut Ui, bars: &[(f32, bool)], rect: Rect) {
    // A few bars keep the width that they will have once there are many.
    let slots = bars.len().max(12);
    let color = ui.theme.button;
    for (index, &(height, marked)) in bars.iter().enumerate() {
        let bar = rect.column(index, slots, 3.0).cut_bottom((rect.height * height).max(6.0));
        if marked { ui.outline(bar, 2.0, 2.0, color) } else { ui.fill(bar, 2.0, color) }
    }
}

fn view_buttons(ui: &mut Ui, buttons: &[(Id, String)], chosen: Option<Id>, mut rect: Rect) {
    for line in lines_of(buttons, rect.width) {
        let mut rest = rect.cut_top(TOUCH_SIZE);
        rect.cut_top(BUTTON_GAP);
        let spare = (rest.width - least_width(line)) / line.len() as f32;
        for button @ (id, label) in line {
            let place = rest.cut_left(least_width(std::slice::from_ref(button)) + spare);
            rest.cut_left(BUTTON_GAP);
            let selected = chosen.map(|chosen| chosen == *id);
            ui.quiet_button(
                Node { selected, ..Node::button(*id, label.clone(), place) },
                TEXT_SIZE,
            );
        }
    }
}

/// Shares buttons evenly among as few lines as they fit on.
fn lines_of(buttons: &[(Id, String)], width: f32) -> std::slice::Chunks<'_, (Id, String)> {
    let split = |lines: usize| buttons.chunks(buttons.len().div_ceil(lines).max(1));
    let fits = |&lines: &usize| split(lines).all(|line| least_width(line) <= width);
    split((1..buttons.len()).find(fits).unwrap_or(buttons.len().max(1)))
}

fn least_width(line: &[(Id, String)]) -> f32 {
    let style = Style::bold(TEXT_SIZE, Color::BLACK);
    let width = |(_, label): &(Id, String)| (style.width(label) + 14.0).max(TOUCH_SIZE);
    line.iter().map(|button| width(button) + BUTTON_GAP).sum::<f32>() - BUTTON_GAP
}
