//! Advice on the next move, from an expectimax search that runs a slice at a time.
//!
//! Work is counted in positions, never in time, so a board always gets the same advice.
//!
//! ```
//! use quadcade::engine::geometry::Direction;
//! use quadcade::games::twenty48::coach::{Coach, Effort};
//!
//! // Right frees only the bottom left cell, where any new tile ends the game.
//! let board = "256 128 64 / 64 16 4 / 32 8 8".parse().unwrap();
//! let mut coach = Coach::default();
//! coach.ask(&board, Effort::Full);
//! let advice = loop {
//!     if let Some(advice) = coach.think() {
//!         break advice;
//!     }
//! };
//! assert_eq!(advice.best(), Some(Direction::Left));
//! assert!(advice.cost(Direction::Right) > 0.5);
//! ```

mod advice;
mod deepening;
mod evaluation;
mod memo;
mod packed;
mod representation;
mod search;

pub use advice::{Advice, Effort};

use super::rules::Board;
use deepening::Deepening;
use memo::Memo;
use packed::RowTable;

/// Answers one question at a time. It holds no memory until it first thinks.
#[derive(Default)]
pub struct Coach {
    deepening: Option<Deepening>,
    rows: RowTable,
    memo: Memo,
}

impl Coach {
    /// Starts on a question, in place of any other.
    pub fn ask(&mut self, board: &Board, effort: Effort) {
        self.deepening = Some(Deepening::new(board, effort));
        self.memo.forget();
    }

    /// Works for about a tenth of a millisecond. Returns the advice once it is ready, and from
    /// then on until the next question.
    pub fn think(&mut self) -> Option<Advice> {
        let deepening = self.deepening.as_mut()?;
        if !self.memo.is_ready() {
            self.memo.grow();
        } else if !packed::fits(&deepening.board) {
            return deepening.think(representation::Plain, &mut self.memo);
        } else if let Some(packed) = self.rows.ready() {
            return deepening.think(packed, &mut self.memo);
        } else {
            self.rows.grow();
        }
        None
    }

    /// Asks, and thinks until the advice is ready.
    pub fn advise(&mut self, board: &Board, effort: Effort) -> Advice {
        self.ask(board, effort);
        loop {
            if let Some(advice) = self.think() {
                return advice;
            }
        }
    }
}
