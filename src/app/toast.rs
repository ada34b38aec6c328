//! A line at the top of the screen that goes by itself.

use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::design::{radius, space};
use crate::engine::ui::timeline::{HEAD_START, ease_out};
use crate::engine::ui::{Node, Role, Style, Ui};

const ARRIVAL_SECONDS: f64 = 0.15;
const WIDEST: f32 = 440.0;

pub fn view(ui: &mut Ui, safe_area: Rect, text: &str, since: f64) {
    let until = since + seconds_to_read(text);
    if ui.now >= until {
        return;
    }
    ui.wake_at(until);
    let style = Style::bold(ui.text_size(15.0), ui.theme.page);
    let room = safe_area.width.min(WIDEST * ui.preferences.text_scale) - 3.0 * space::LARGE;
    let lines = style.wrap(text, room);
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max).min(room) + 1.0;
    // On a phone it covers the header, which looks like a mistake unless it covers all of it.
    let width = if safe_area.width <= WIDEST { room } else { width };
    let size = vec2(width, lines.len() as f32 * style.line_height());
    let words = Rect::around(vec2(safe_area.center().x, safe_area.y + 22.0 + size.y / 2.0), size);

    let arrival = ease_out(ui.progress(since - HEAD_START, ARRIVAL_SECONDS));
    ui.faded(arrival, |ui| {
        let words = words.moved(vec2(0.0, space::SMALL * (arrival - 1.0)));
        let plate = words.inset(-14.0).narrowed(-2.0);
        ui.shadow(plate);
        ui.fill(plate, radius::ROW, ui.theme.heading);
        ui.wrapped_text(text, words, style);
    });
    ui.node(Node::new("toast", Role::Text, text.to_owned(), words));
}

fn seconds_to_read(text: &str) -> f64 {
    2.0 + text.len() as f64 / 16.0
}
