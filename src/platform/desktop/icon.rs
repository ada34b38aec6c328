//! The icon of the window and of the site: three tiles and a ball.

use crate::engine::geometry::{Vec2, vec2};
use crate::engine::ui::color::Color;
use macroquad::miniquad::conf::Icon;

pub const BACKGROUND: Color = Color::hex(0x3c3a32);

/// In reading order: each piece's colour and the radius of its corners, where the icon is 1 wide.
pub const PIECES: [(Color, f32); 4] = [
    (Color::hex(0xedc22e), 0.045),
    (Color::hex(0xf65e3b), 0.045),
    (Color::hex(0xeee4da), 0.045),
    (Color::hex(0x35d6ed), HALF_PIECE),
];
const HALF_PIECE: f32 = 0.137;
/// From the middle of the icon to the middle of a piece, along each axis.
const SPREAD: f32 = 0.156;
/// A launcher trims the site's icon to its own shape. A window's is trimmed here.
const TRIMMED_SIDE: f32 = 0.76;
const TRIMMED_RADIUS: f32 = 0.13;

pub fn for_window() -> Icon {
    Icon { small: pixels(), medium: pixels(), big: pixels() }
}

/// The piece nearest to a point, measured from the middle, and how deep inside it the point is.
pub fn piece_at(point: Vec2) -> (usize, f32) {
    let piece = usize::from(point.x > 0.0) + 2 * usize::from(point.y > 0.0);
    (piece, depth_in_square(point.abs() - SPREAD, HALF_PIECE, PIECES[piece].1))
}

fn pixels<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let pixel_size = TRIMMED_SIDE / side as f32;
    let cover = |depth: f32| (0.5 + depth / pixel_size).clamp(0.0, 1.0);
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
        let place = vec2((index % side) as f32, (index / side) as f32) + 0.5;
        let point = place * pixel_size - TRIMMED_SIDE / 2.0;
        let (piece, depth) = piece_at(point);
        let opacity = cover(depth_in_square(point, TRIMMED_SIDE / 2.0, TRIMMED_RADIUS));
        *pixel = BACKGROUND.toward(PIECES[piece].0, cover(depth)).faded(opacity).bytes();
    }
    bytes
}

/// Negative outside the square, whose middle is the origin and whose corners are round.
fn depth_in_square(point: Vec2, half_side: f32, radius: f32) -> f32 {
    let past_corner = point.abs() - (half_side - radius);
    radius - past_corner.max(Vec2::ZERO).length() - past_corner.max_element().min(0.0)
}
