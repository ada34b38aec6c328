//! A texture of the glyphs in use. macroquad's own never forgets a glyph, and knows no blur.

use super::raster::{GlyphKey, rasterise};
use crate::engine::geometry::Rect;
use macroquad::texture::{Image, Texture2D};

const SMALLEST_SIDE: u16 = 512;
const LARGEST_SIDE: u16 = 4096;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// From the pen, on the baseline.
    pub bounds: Rect,
    /// Its place in the texture, which is 1×1.
    pub source: Rect,
}

/// Glyphs are packed left to right on shelves, and all forgotten when there is no more room.
pub struct Glyphs {
    texture: Texture2D,
    side: u16,
    /// Sorted by key.
    known: Vec<(u64, Glyph)>,
    shelf: Shelf,
    overflowed: bool,
}

#[derive(Default)]
struct Shelf {
    top: u16,
    height: u16,
    filled: u16,
}

impl Glyphs {
    pub fn new() -> Self {
        Self::with_side(SMALLEST_SIDE)
    }

    fn with_side(side: u16) -> Self {
        let texture = Texture2D::from_rgba8(side, side, &vec![0; usize::from(side).pow(2) * 4]);
        Self { texture, side, known: Vec::new(), shelf: Shelf::default(), overflowed: false }
    }

    pub fn texture(&self) -> Texture2D {
        self.texture.clone()
    }

    /// Whether a glyph has been refused for want of room.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Forgets every glyph, and if `grow` doubles the texture. False if it cannot grow.
    pub fn start_over(&mut self, grow: bool) -> bool {
        match grow {
            true if self.side == LARGEST_SIDE => return false,
            true => *self = Self::with_side(self.side * 2),
            false => (self.known, self.shelf, self.overflowed) = Default::default(),
        }
        true
    }

    pub fn get(&mut self, key: GlyphKey) -> Option<Glyph> {
        match self.known.binary_search_by_key(&key.packed(), |&(known, _)| known) {
            Ok(index) => Some(self.known[index].1),
            Err(_) if self.overflowed => None,
            Err(index) => {
                let glyph = self.add(key)?;
                self.known.insert(index, (key.packed(), glyph));
                Some(glyph)
            }
        }
    }

    fn add(&mut self, key: GlyphKey) -> Option<Glyph> {
        let (bounds, coverage) = rasterise(key);
        let (width, height) = (bounds.width as u16, bounds.height as u16);
        let shelf = &mut self.shelf;
        if shelf.filled + width > self.side {
            *shelf = Shelf { top: shelf.top + shelf.height, ..Shelf::default() };
        }
        if width > self.side || shelf.top + height > self.side {
            self.overflowed = true;
            return None;
        }
        let (x, y) = (shelf.filled, shelf.top);
        shelf.filled += width;
        shelf.height = shelf.height.max(height);

        let bytes = coverage.iter().flat_map(|&cover| [cover; 4]).collect();
        let image = Image { bytes, width, height };
        self.texture.update_part(&image, x.into(), y.into(), width.into(), height.into());
        // Leaving out its clear border keeps filtering from reaching a neighbour.
        let inner = Rect { x: x.into(), y: y.into(), ..bounds }.inset(0.5);
        let side = f32::from(self.side);
        let source = Rect::around(inner.center() / side, inner.size() / side);
        Some(Glyph { bounds: bounds.inset(0.5), source })
    }
}
