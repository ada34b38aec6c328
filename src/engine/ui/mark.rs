//! Quadcade's mark: a Q whose tail is a tile that turns into a ball, one step for each game.
//!
//! The menu, the window's icon, the site's icons and the link preview are all drawn from this.

use crate::engine::geometry::{Rect, Vec2};
use crate::engine::ui::{Color, Ui};

/// The mark brings its own background, so it looks the same on any page.
pub const PLATE: Piece = Piece::on_diagonal(0.0, 32.0, 7.0, Color::hex(0x3c3a32));
pub const RING: Piece = Piece::on_diagonal(5.0, 21.0, 8.0, Color::hex(0xf9f6f2));
const HOLE: Piece = Piece::on_diagonal(10.0, 11.0, 3.0, PLATE.color);
pub const TAIL: [Piece; 3] = [
    Piece::on_diagonal(15.0, 7.0, 1.25, Color::hex(0xedc22e)),
    Piece::on_diagonal(18.0, 7.0, 2.25, Color::hex(0xf65e3b)),
    Piece::on_diagonal(21.0, 7.0, 3.5, Color::hex(0x35d6ed)),
];

/// The whole mark in a unit square, from back to front.
pub const PIECES: [Piece; 6] = [PLATE, RING, HOLE, TAIL[0], TAIL[1], TAIL[2]];

/// The pieces are measured on a grid this wide, so their edges are sharp at 32 pixels.
const GRID: f32 = 32.0;

/// A box with round corners.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub rect: Rect,
    pub radius: f32,
    pub color: Color,
}

impl Piece {
    /// A square that starts `offset` across and as far down. Lengths are steps of the grid.
    const fn on_diagonal(offset: f32, side: f32, radius: f32, color: Color) -> Self {
        let rect = Rect::new(offset / GRID, offset / GRID, side / GRID, side / GRID);
        Self { rect, radius: radius / GRID, color }
    }

    /// This piece of a mark that is centered in `area`, and as large as fits.
    pub fn placed_in(self, area: Rect) -> Self {
        let side = area.size().min_element();
        let center = area.center() + (self.rect.center() - 0.5) * side;
        let rect = Rect::around(center, self.rect.size() * side);
        Self { rect, radius: self.radius * side, ..self }
    }

    /// How much it covers, from 0 to 1, of the pixel whose top left corner is given.
    /// This is for pictures that are made without the painter.
    pub fn coverage(self, pixel: Vec2) -> f32 {
        // The piece is all that lies within `radius` of this smaller, sharp-cornered box.
        let core = self.rect.inset(self.radius);
        let beyond = (pixel + 0.5 - core.center()).abs() - core.size() / 2.0;
        let distance = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0);
        (self.radius - distance + 0.5).clamp(0.0, 1.0)
    }
}

impl Ui<'_> {
    /// Draws the mark in the middle of `rect`. It is decoration, so it adds no node.
    pub fn mark(&mut self, rect: Rect) {
        for piece in PIECES {
            let piece = piece.placed_in(rect);
            self.fill(piece.rect, piece.radius, piece.color);
        }
    }
}
