//! Turns one character into pixels, sharp or blurred.

use crate::engine::geometry::Rect;
use crate::engine::ui::Font;

/// Places within a pixel where a glyph can start, which keeps small text evenly spaced.
pub const SUBPIXELS: usize = 3;
/// Sizes are kept in steps of a quarter pixel.
const SIZE_STEPS: f32 = 4.0;
/// Text larger than this is spaced evenly enough on whole pixels.
const LARGEST_SUBPIXEL_SIZE: f32 = 40.0;
const LARGEST_SIZE: f32 = 512.0;
/// A blurred glyph is drawn at the size where its blur has this deviation, and then enlarged.
const BLUR_DEVIATION: f32 = 3.5;
/// Three box blurs of this radius come close to that Gaussian.
const BLUR_RADIUS: usize = 3;

/// All that decides a glyph's pixels.
#[derive(Clone, Copy)]
pub struct GlyphKey {
    pub character: char,
    pub subpixel: u8,
    font: Font,
    size_steps: u16,
    blurred: bool,
}

impl GlyphKey {
    /// A key for text of this size and blur, and how much to enlarge its glyphs.
    pub fn new(font: Font, size: f32, deviation: f32) -> (Self, f32) {
        let blurred = deviation > 0.0;
        let drawn = if blurred { size * BLUR_DEVIATION / deviation } else { size };
        let size_steps = (drawn.clamp(1.0, LARGEST_SIZE) * SIZE_STEPS).round() as u16;
        let key = Self { character: ' ', subpixel: 0, font, size_steps, blurred };
        (key, if blurred || size > LARGEST_SIZE { size / key.size() } else { 1.0 })
    }

    /// Whether it comes in a version for each of the [`SUBPIXELS`].
    pub fn has_subpixels(self) -> bool {
        !self.blurred && self.size() <= LARGEST_SUBPIXEL_SIZE
    }

    pub fn packed(self) -> u64 {
        let variant = self.subpixel << 4 | (self.font as u8) << 1 | u8::from(self.blurred);
        u64::from(self.character) << 24 | u64::from(self.size_steps) << 8 | u64::from(variant)
    }

    fn size(self) -> f32 {
        f32::from(self.size_steps) / SIZE_STEPS
    }
}

/// A glyph's bounds from the pen, with a clear border, and its coverage row by row.
pub fn rasterise(key: GlyphKey) -> (Rect, Vec<u8>) {
    let (metrics, thirds) = key.font.outlines().rasterize_subpixel(key.character, key.size());
    let border = if key.blurred { 3 * BLUR_RADIUS + 1 } else { 1 };
    let (width, height) = (metrics.width + 1 + 2 * border, metrics.height + 2 * border);
    let mut pixels = vec![0; width * height];
    let row_length = metrics.width * SUBPIXELS;
    for (index, &cover) in thirds.iter().enumerate() {
        let x = (index % row_length + usize::from(key.subpixel)) / SUBPIXELS;
        pixels[(index / row_length + border) * width + x + border] += cover / SUBPIXELS as u8;
    }
    for _ in 0..if key.blurred { 3 } else { 0 } {
        pixels = blur_and_transpose(&blur_and_transpose(&pixels, width), height);
    }
    let (left, top) = (metrics.xmin, -metrics.ymin - metrics.height as i32);
    let margin = border as f32;
    (Rect::new(left as f32 - margin, top as f32 - margin, width as f32, height as f32), pixels)
}

/// Blurs along rows, and writes them as columns so that a second call blurs the other way.
fn blur_and_transpose(pixels: &[u8], width: usize) -> Vec<u8> {
    let height = pixels.len() / width;
    let mut result = vec![0; pixels.len()];
    for (y, row) in pixels.chunks(width).enumerate() {
        for x in 0..width {
            let near = &row[x.saturating_sub(BLUR_RADIUS)..width.min(x + BLUR_RADIUS + 1)];
            let sum: usize = near.iter().map(|&cover| usize::from(cover)).sum();
            result[x * height + y] = ((sum + BLUR_RADIUS) / (2 * BLUR_RADIUS + 1)) as u8;
        }
    }
    result
}
