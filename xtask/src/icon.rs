//! Draws the app's icon: three tiles and a ball, inside the circle that any launcher leaves whole.

use anyhow::Result;
use quadcade::engine::color::Color;
use quadcade::engine::geometry::{Vec2, vec2};

pub const BACKGROUND: Color = Color::hex(0x3c3a32);

/// In reading order: each piece's colour and the radius of its corners, where the icon is 1 wide.
const PIECES: [(Color, f32); 4] = [
    (Color::hex(0xedc22e), 0.045),
    (Color::hex(0xf65e3b), 0.045),
    (Color::hex(0xeee4da), 0.045),
    (Color::hex(0x35d6ed), HALF_PIECE),
];
const HALF_PIECE: f32 = 0.137;
/// From the middle of the icon to the middle of a piece, along each axis.
const SPREAD: f32 = 0.156;
/// Four pieces in this many shades fill a palette of 16, which keeps the file tiny.
const SHADES: u8 = 4;

pub fn png(side: u32) -> Result<Vec<u8>> {
    let palette = PIECES.iter().flat_map(|&(color, _)| {
        (0..SHADES).flat_map(move |shade| {
            let amount = f32::from(shade) / f32::from(SHADES - 1);
            BACKGROUND.toward(color, amount).bytes().into_iter().take(3)
        })
    });
    let pixel = |index: u32| palette_index(index % side, index / side, side as f32);
    let pairs: Vec<u8> =
        (0..side * side).step_by(2).map(|index| pixel(index) << 4 | pixel(index + 1)).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(palette.collect::<Vec<_>>());
    encoder.set_filter(png::FilterType::Up);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header()?.write_image_data(&pairs)?;
    Ok(file)
}

fn palette_index(x: u32, y: u32, side: f32) -> u8 {
    let point = (vec2(x as f32, y as f32) + 0.5) / side - 0.5;
    let piece = u8::from(point.x > 0.0) + 2 * u8::from(point.y > 0.0);
    let (_, radius) = PIECES[usize::from(piece)];
    let past_corner = (point.abs() - SPREAD).abs() - (HALF_PIECE - radius);
    let outside = past_corner.max(Vec2::ZERO).length() - radius;
    match ((0.5 - outside * side).clamp(0.0, 1.0) * f32::from(SHADES - 1)).round() as u8 {
        0 => 0,
        shade => piece * SHADES + shade,
    }
}
