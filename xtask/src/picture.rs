//! A picture of flat colours, drawn without a window and saved as a small PNG.

use anyhow::{Context, Result};
use quadcade::engine::geometry::{Rect, Vec2, vec2};
use quadcade::engine::ui::mark::{PIECES, Piece};
use quadcade::engine::ui::{Color, Style};

/// Edges are smoothed in this many steps: few enough that all the colours fit in a palette.
const EDGE_STEPS: f32 = 7.0;

pub struct Picture {
    width: u32,
    height: u32,
    /// Row by row.
    pixels: Vec<Color>,
}

impl Picture {
    pub fn new(width: u32, height: u32, background: Color) -> Self {
        Self { width, height, pixels: vec![background; (width * height) as usize] }
    }

    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width as f32, self.height as f32)
    }

    pub fn mark(&mut self, area: Rect) {
        for piece in PIECES {
            self.fill(piece.placed_in(area));
        }
    }

    pub fn fill(&mut self, piece: Piece) {
        let reach = piece.rect.inset(-1.0);
        for y in reach.y as u32..reach.bottom() as u32 {
            for x in reach.x as u32..reach.right() as u32 {
                let pixel = vec2(x as f32, y as f32);
                self.blend(pixel, piece.color, piece.coverage(pixel));
            }
        }
    }

    /// One line of text. `start` is the left end of its baseline.
    pub fn text(&mut self, text: &str, start: Vec2, style: Style) {
        style.lay_out(text, &mut |character, offset| {
            let (glyph, coverages) = style.font.outlines().rasterize(character, style.size);
            let left = start.x + offset + glyph.xmin as f32;
            let top = start.y - glyph.ymin as f32 - glyph.height as f32;
            for (index, coverage) in coverages.into_iter().enumerate() {
                let within = vec2((index % glyph.width) as f32, (index / glyph.width) as f32);
                let pixel = vec2(left, top).round() + within;
                self.blend(pixel, style.color, f32::from(coverage) / 255.0);
            }
        });
    }

    fn blend(&mut self, pixel: Vec2, color: Color, coverage: f32) {
        if self.area().contains(pixel) {
            let index = pixel.y as usize * self.width as usize + pixel.x as usize;
            let amount = (coverage * EDGE_STEPS).round() / EDGE_STEPS;
            self.pixels[index] = self.pixels[index].toward(color, amount);
        }
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let mut palette = Vec::new();
        let mut indices = Vec::new();
        for pixel in &self.pixels {
            let [red, green, blue, _] = pixel.bytes();
            let color = [red, green, blue];
            let index = palette.iter().position(|known| *known == color).unwrap_or_else(|| {
                palette.push(color);
                palette.len() - 1
            });
            indices.push(u8::try_from(index).context("a picture has over 256 colours")?);
        }

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.concat());
        encoder.set_filter(png::FilterType::NoFilter);
        encoder.set_compression(png::Compression::Best);
        encoder.write_header()?.write_image_data(&indices)?;
        Ok(file)
    }
}
