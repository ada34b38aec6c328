//! How tiles close the gaps that a pair leaves.

use super::board::{Board, Cell, Pair};

/// The way tiles fall. `Outward` and `Inward` move each half of a row on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gravity {
    None,
    Down,
    Up,
    Left,
    Right,
    Outward,
    Inward,
}

/// A tile's move from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub from: Cell,
    pub to: Cell,
}

impl Gravity {
    /// In the order of `gravity as usize`, and of the levels of a Journey.
    pub const ALL: [Self; 7] =
        [Self::None, Self::Down, Self::Up, Self::Left, Self::Right, Self::Outward, Self::Inward];

    pub const NAMES: [&str; 7] = ["None", "Down", "Up", "Left", "Right", "Outward", "Inward"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// How it looks on a board that is turned a quarter clockwise.
    pub fn turned(self) -> Self {
        match self {
            Self::Down => Self::Left,
            Self::Left => Self::Up,
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::None | Self::Outward | Self::Inward => self,
        }
    }

    /// The opposite of [`turned`](Self::turned).
    pub fn turned_back(self) -> Self {
        self.turned().turned().turned()
    }
}

impl Board {
    /// Takes two tiles away and lets the rest fall, reporting each one that moves.
    pub(super) fn remove(&mut self, pair: Pair, gravity: Gravity, report: &mut dyn FnMut(Travel)) {
        for cell in pair {
            self.replace(cell, None);
        }
        for cell in pair {
            self.settle(self.chute(cell, gravity), report);
        }
    }

    /// The two ends of the line of tiles that `cell` falls with: first the end they fall to.
    fn chute(&self, cell: Cell, gravity: Gravity) -> Pair {
        let at_row = |row| Cell { row, ..cell };
        let at_column = |column| Cell { column, ..cell };
        let (bottom, right, half) = (self.rows() - 1, self.columns() - 1, self.columns() / 2);
        let (edge, middle) = if cell.column < half { (0, half - 1) } else { (right, half) };
        match gravity {
            Gravity::None => [cell, cell],
            Gravity::Down => [at_row(bottom), at_row(0)],
            Gravity::Up => [at_row(0), at_row(bottom)],
            Gravity::Left => [at_column(0), at_column(right)],
            Gravity::Right => [at_column(right), at_column(0)],
            Gravity::Outward => [at_column(edge), at_column(middle)],
            Gravity::Inward => [at_column(middle), at_column(edge)],
        }
    }

    fn settle(&mut self, [floor, top]: Pair, report: &mut dyn FnMut(Travel)) {
        let (across, down) = (top.column - floor.column, top.row - floor.row);
        let at = |height: i8| {
            Cell::new(floor.column + across.signum() * height, floor.row + down.signum() * height)
        };
        let mut landed = 0;
        for height in 0..=(across + down).abs() {
            if self.get(at(height)).is_some() {
                if height != landed {
                    self.swap(at(height), at(landed));
                    report(Travel { from: at(height), to: at(landed) });
                }
                landed += 1;
            }
        }
    }
}
