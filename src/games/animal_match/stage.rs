//! What the game is doing, and what it may do next.

use super::rules::{Cell, Outcome};
use super::save::round::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Idle,
    Selected(Cell),
    /// A pair is vanishing. The next pick does not wait for it.
    Matching,
    /// A pair led to a dead end, and the rest are moving to their new cells.
    Shuffling,
    Paused,
    /// Asking whether to abandon a Journey.
    Asking,
    LevelCleared,
    Won,
    GameOver,
}

impl Stage {
    /// The stage of a round with nothing picked or moving. Every board starts from here.
    pub fn of(round: &Round) -> Self {
        match round.position().outcome() {
            Some(Outcome::Won) => Self::Won,
            Some(Outcome::LevelCleared) => Self::LevelCleared,
            Some(Outcome::Stuck) => Self::GameOver,
            None if round.has_run_out() => Self::GameOver,
            None if round.state.paused => Self::Paused,
            None => Self::Idle,
        }
    }

    /// Whether tiles can be picked.
    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Idle | Self::Selected(_) | Self::Matching | Self::Shuffling)
    }

    /// Whether the tiles are hidden, so that a stopped clock gives no advantage.
    pub fn hides_board(self) -> bool {
        matches!(self, Self::Paused | Self::Asking)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::GameOver)
    }

    /// The valid transitions on one board.
    pub fn can_become(self, next: Self) -> bool {
        match next {
            Self::Idle => self.is_in_play() || self.hides_board(),
            Self::Selected(_) | Self::Paused | Self::GameOver => self.is_in_play(),
            // Redo joins a pair that was not picked.
            Self::Matching | Self::Shuffling | Self::Won => self.is_in_play(),
            Self::LevelCleared => matches!(self, Self::Selected(_) | Self::Asking),
            Self::Asking => !self.is_over(),
        }
    }
}
