//! The app's icon as a PNG, with its pieces inside the circle that any launcher leaves whole.

use anyhow::Result;
use quadcade::engine::geometry::vec2;
pub use quadcade::platform::desktop::icon::BACKGROUND;
use quadcade::platform::desktop::icon::{PIECES, piece_at};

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
    let (piece, depth) = piece_at((vec2(x as f32, y as f32) + 0.5) / side - 0.5);
    match ((0.5 + depth * side).clamp(0.0, 1.0) * f32::from(SHADES - 1)).round() as u8 {
        0 => 0,
        shade => piece as u8 * SHADES + shade,
    }
}
