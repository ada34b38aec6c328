//! The four boards.

use super::board::{Animal, Board};

/// A shape of board, and how many animals it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    Pocket,
    Classic,
    Expert,
    Huge,
}

impl Size {
    /// In the order of `size as usize`.
    pub const ALL: [Self; 4] = [Self::Pocket, Self::Classic, Self::Expert, Self::Huge];

    pub fn name(self) -> &'static str {
        ["Pocket", "Classic", "Expert", "Huge"][self as usize]
    }

    pub fn columns(self) -> i8 {
        [8, 16, 16, 24][self as usize]
    }

    pub fn rows(self) -> i8 {
        [10, 10, 9, 12][self as usize]
    }

    pub fn animals(self) -> usize {
        [20, 16, 36, 36][self as usize]
    }

    pub fn pairs(self) -> usize {
        self.columns() as usize * self.rows() as usize / 2
    }

    /// A full board before it is dealt, with the same even number of each animal.
    pub fn sorted_board(self) -> Board {
        let mut board = Board::empty(self.columns(), self.rows());
        for (index, cell) in board.cells().enumerate() {
            board.replace(cell, Some(Animal((index % self.animals()) as u8)));
        }
        board
    }
}
