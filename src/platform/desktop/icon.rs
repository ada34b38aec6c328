//! The window's icon: the mark, in the three sizes that miniquad asks for.

use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::Color;
use crate::engine::ui::mark::{PIECES, PLATE};
use macroquad::miniquad::conf::Icon;

pub fn for_window() -> Icon {
    Icon { small: pixels(), medium: pixels(), big: pixels() }
}

/// A square picture, row by row, with four bytes to a pixel.
fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let area = Rect::new(0.0, 0.0, side as f32, side as f32);
    let mut bytes = [0; BYTES];
    for (index, rgba) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
        let pixel = vec2((index % side) as f32, (index / side) as f32);
        *rgba = color_at(pixel, area).bytes();
    }
    bytes
}

fn color_at(pixel: Vec2, area: Rect) -> Color {
    let mut color = PLATE.color;
    for piece in PIECES {
        color = color.toward(piece.color, piece.placed_in(area).coverage(pixel));
    }
    color.faded(PLATE.placed_in(area).coverage(pixel))
}
