//! Where each cell is on the screen. The board turns a quarter when that makes its tiles larger;
//! the rules never know.

use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::games::animal_match::rules::{Board, Cell, Gravity, Size};

/// The width of the ring, as a share of a cell.
const RING: f32 = 0.25;
/// A board whose cells are this wide stays upright.
const AMPLE_PITCH: f32 = 50.0;
const LARGEST_PITCH: f32 = 104.0;

#[derive(Clone, Copy)]
pub struct TileLayout {
    /// The board with its ring.
    pub rect: Rect,
    /// Whether the board is turned a quarter clockwise.
    pub is_turned: bool,
    /// As seen on the screen.
    pub columns: i8,
    pub rows: i8,
    /// From one cell to the next.
    pub pitch: f32,
}

impl TileLayout {
    /// Names the board's node.
    pub const BOARD: &str = "board";

    /// As large as fits, in the middle of `room`.
    pub fn new(room: Rect, size: Size) -> Self {
        let fit = |columns: i8, rows: i8, is_turned| {
            let cells = vec2(columns.into(), rows.into()) + 2.0 * RING;
            let pitch = (room.size() / cells).min_element().clamp(4.0, LARGEST_PITCH).floor();
            let rect = Rect::around(room.center(), cells * pitch);
            let rect = Rect { x: rect.x.round(), y: rect.y.round(), ..rect };
            Self { rect, is_turned, columns, rows, pitch }
        };
        let upright = fit(size.columns(), size.rows(), false);
        let turned = fit(size.rows(), size.columns(), true);
        if upright.pitch < AMPLE_PITCH && turned.pitch > upright.pitch { turned } else { upright }
    }

    /// Upright, and as large as fits, however small that is.
    pub fn of_picture(room: Rect, board: &Board) -> Self {
        let (columns, rows) = (board.columns(), board.rows());
        let cells = vec2(columns.into(), rows.into()) + 2.0 * RING;
        let pitch = (room.size() / cells).min_element();
        Self {
            rect: Rect::around(room.center(), cells * pitch),
            is_turned: false,
            columns,
            rows,
            pitch,
        }
    }

    pub fn tile_width(&self) -> f32 {
        self.pitch - (self.pitch / 18.0).round().max(1.0)
    }

    /// The middle of a cell, or of the thin ring beside it.
    pub fn center(&self, cell: Cell) -> Vec2 {
        let Cell { column, row } = self.on_screen(cell);
        let cells = vec2(self.columns.into(), self.rows.into());
        let place = (vec2(column.into(), row.into()) + 0.5).max(Vec2::splat(-RING / 2.0));
        self.rect.corner() + (place.min(cells + RING / 2.0) + RING) * self.pitch
    }

    pub fn tile(&self, cell: Cell) -> Rect {
        Rect::around(self.center(cell), Vec2::splat(self.tile_width()))
    }

    /// The gaps between tiles belong to the nearest one.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let cells = self.cells();
        let place = (point - cells.corner()) / self.pitch;
        cells.contains(point).then(|| self.on_board(Cell::new(place.x as i8, place.y as i8)))
    }

    /// The board without its ring.
    pub fn cells(&self) -> Rect {
        self.rect.inset(RING * self.pitch)
    }

    /// A cell's place in reading order on the screen.
    pub fn number_of(&self, cell: Cell) -> usize {
        let Cell { column, row } = self.on_screen(cell);
        row as usize * self.columns as usize + column as usize
    }

    pub fn cell_numbered(&self, number: usize) -> Cell {
        let columns = self.columns as usize;
        self.on_board(Cell::new((number % columns) as i8, (number / columns) as i8))
    }

    pub fn on_screen(&self, cell: Cell) -> Cell {
        if self.is_turned { Cell::new(self.columns - 1 - cell.row, cell.column) } else { cell }
    }

    /// The opposite of [`on_screen`](Self::on_screen).
    pub fn on_board(&self, seen: Cell) -> Cell {
        if self.is_turned { Cell::new(seen.row, self.columns - 1 - seen.column) } else { seen }
    }

    pub fn as_seen(&self, gravity: Gravity) -> Gravity {
        if self.is_turned { gravity.turned() } else { gravity }
    }

    /// The opposite of [`as_seen`](Self::as_seen).
    pub fn as_ruled(&self, seen: Gravity) -> Gravity {
        if self.is_turned { seen.turned_back() } else { seen }
    }
}
