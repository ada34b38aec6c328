//! Shapes and text that shine: a wide haze, a close glow, the tube, and its hot core.

use crate::engine::color::Color;
use crate::engine::frame::{Finish, Shape};
use crate::engine::geometry::Rect;
use crate::engine::text::{Font, Style};
use crate::engine::ui::Ui;

/// The opacity of a glow.
pub const GLOW: f32 = 0.6;

/// The palette's colour where it is brightest.
pub fn hot(ui: &Ui) -> Color {
    ui.theme.text.toward(Color::WHITE, 0.75)
}

/// Light from `rect`, in the palette's colour.
pub fn light(ui: &mut Ui, rect: Rect, blur: f32, opacity: f32) {
    let color = ui.theme.text.faded(opacity);
    ui.shape(Shape::Box { rect, radius: 0.0, color, finish: Finish::Light(blur) });
}

/// A glowing capsule.
pub fn tube(ui: &mut Ui, rect: Rect) {
    let width = rect.size().min_element();
    light(ui, rect.inset(-0.3 * width), 4.0 * width, GLOW);
    light(ui, rect, width, GLOW);
    ui.fill(rect, width, ui.theme.text);
    ui.fill(rect.inset(0.22 * width), width, hot(ui));
}

/// Unlit arcade letters in the palette's colour.
pub fn letters(ui: &Ui, size: f32) -> Style {
    Style { spacing: 0.04, ..Style::new(Font::Arcade, size.round(), ui.theme.text) }
}

/// Glowing text. Returns the room it took.
pub fn sign(ui: &mut Ui, text: &str, within: Rect, style: Style) -> Rect {
    let style = style.fitted(text, within.width);
    let lit = |color, blur: f32| Style { color, finish: Finish::Light(style.size * blur), ..style };
    ui.text(text, within, lit(style.color.faded(GLOW), 1.1));
    ui.text(text, within, lit(style.color.faded(GLOW), 0.3));
    ui.text(text, within, style);
    ui.text(text, within, lit(hot(ui).faded(0.7), 0.09))
}

/// The dim white of hints.
pub fn hint(size: f32) -> Style {
    Style::regular(size.round(), Color::WHITE.faded(0.55))
}
