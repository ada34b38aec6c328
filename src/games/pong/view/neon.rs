//! Shapes and text that shine: a wide haze, a close glow, the tube, and its hot core.

use crate::engine::geometry::Rect;
use crate::engine::ui::{Color, Finish, Font, Node, Shape, Style, Touch, Ui};

/// The opacity of a glow.
pub const GLOW: f32 = 0.6;

/// The palette's colour where it is brightest.
pub fn hot(ui: &Ui) -> Color {
    ui.theme.text.toward(Color::WHITE, 0.85)
}

/// Light from `rect`, in the palette's colour.
pub fn light(ui: &mut Ui, rect: Rect, blur: f32, opacity: f32) {
    let color = ui.theme.text.faded(opacity);
    ui.shape(Shape::Box { rect, radius: 0.0, color, finish: Finish::Light(blur) });
}

/// A glowing capsule.
pub fn tube(ui: &mut Ui, rect: Rect) {
    let width = rect.size().min_element();
    light(ui, rect.inset(-0.5 * width), 5.0 * width, GLOW);
    light(ui, rect.inset(-0.1 * width), width, GLOW);
    ui.fill(rect, width, ui.theme.text);
    let (core, finish) = (rect.inset(0.22 * width), Finish::Shadow(0.28 * width));
    ui.shape(Shape::Box { rect: core, radius: width, color: hot(ui), finish });
}

/// Arcade letters that do not shine, unless they are given to [`sign`].
pub fn letters(ui: &Ui, size: f32) -> Style {
    // Any dimmer, and magenta would fall below a contrast of 4.5:1.
    let color = ui.theme.text.faded(0.9);
    Style { spacing: 0.04, ..Style::new(Font::Arcade, size.round(), color) }
}

/// Glowing text. Returns the room it took.
pub fn sign(ui: &mut Ui, text: &str, within: Rect, style: Style) -> Rect {
    let style = style.fitted(text, within.width);
    for blur in [1.5, 0.6, 0.2] {
        let (color, finish) = (ui.theme.text.faded(GLOW), Finish::Light(style.size * blur));
        ui.text(text, within, Style { color, finish, ..style });
    }
    ui.text(text, within, Style { color: ui.theme.text.toward(Color::WHITE, 0.4), ..style })
}

/// A button that `paint` draws, over a faint plate while it is under the mouse or held.
pub fn button(ui: &mut Ui, node: Node, paint: impl FnOnce(&mut Ui, Rect)) {
    ui.custom_button(node, |ui, node, touch| {
        let (plate, edge) = match touch {
            Touch::None => (0.0, 0.0),
            Touch::Hovered => (0.06, 0.45),
            Touch::Held => (0.14, 0.9),
        };
        ui.fill(node.rect.inset(2.0), 8.0, ui.theme.text.faded(plate));
        ui.outline(node.rect.inset(2.0), 8.0, 1.0, ui.theme.text.faded(edge));
        paint(ui, node.rect);
    });
}
