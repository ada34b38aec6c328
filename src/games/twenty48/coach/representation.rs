//! What the search needs from a board, and the plain way to give it.

use super::evaluation::board_value;
use crate::engine::geometry::Direction;
use crate::games::twenty48::rules::{Board, Tile};

/// The value of a move that changes nothing.
pub const NO_MOVE: f32 = f32::NEG_INFINITY;

/// A way to hold boards during a search.
pub trait Representation: Copy {
    type Cells: Copy;

    fn load(self, board: &Board) -> Self::Cells;

    /// The board after each of [`Direction::ALL`], and its value at a glance or [`NO_MOVE`].
    fn moves(self, cells: &Self::Cells) -> ([Self::Cells; 4], [f32; 4]);

    /// The work in one call of `moves`, where the fastest grid takes 1.
    fn work(self, cells: &Self::Cells) -> u32;

    /// One bit for each empty cell.
    fn gaps(self, cells: &Self::Cells) -> u64;

    /// Puts `tile` on the cell of one bit from `gaps`.
    fn with(self, cells: &Self::Cells, gap: u64, tile: Tile) -> Self::Cells;

    /// Tells this board from the others in one search.
    fn key(self, cells: &Self::Cells) -> u64;
}

/// The game's own board: slow, but it holds every size and tile.
#[derive(Clone, Copy)]
pub struct Plain;

impl Representation for Plain {
    type Cells = Board;

    fn load(self, board: &Board) -> Board {
        *board
    }

    fn moves(self, board: &Board) -> ([Board; 4], [f32; 4]) {
        let (mut boards, mut glances) = ([*board; 4], [NO_MOVE; 4]);
        for direction in Direction::ALL {
            if let Some(slide) = board.slide(direction) {
                boards[direction as usize] = slide.board;
                glances[direction as usize] = board_value(&slide.board);
            }
        }
        (boards, glances)
    }

    fn work(self, board: &Board) -> u32 {
        2 * board.cells().len() as u32
    }

    fn gaps(self, board: &Board) -> u64 {
        board.empty_cells().fold(0, |gaps, cell| gaps | 1 << cell)
    }

    fn with(self, board: &Board, gap: u64, tile: Tile) -> Board {
        board.with(gap.trailing_zeros() as usize, tile)
    }

    fn key(self, board: &Board) -> u64 {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        board
            .cells()
            .iter()
            .fold(1, |key, tile| (key ^ u64::from(tile.rank())).wrapping_mul(FNV_PRIME))
    }
}
