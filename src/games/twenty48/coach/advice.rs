//! What is asked of the coach, and what it answers.

use crate::engine::geometry::Direction;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For thousands of moves in a row.
    Quick,
    /// For a hint.
    Full,
}

/// What the coach makes of each move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(super) best: Option<Direction>,
    pub(super) costs: [f32; 4],
}

impl Advice {
    /// The move to play. `None` on a stuck board.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// How much a move gives away: 0 for the best, up to 1 for a ruinous one or one that moves
    /// nothing. Costs on different boards can be compared.
    pub fn cost(&self, direction: Direction) -> f32 {
        self.costs[direction as usize]
    }
}
