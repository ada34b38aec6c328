//! The rules of Animal Match, as a library. They know nothing of pixels or storage, and never
//! read a clock.
//!
//! ```
//! use quadcade::games::animal_match::rules::{Gravity, Guide, Mode, Outcome, Position, Size};
//!
//! let mut position = Position::new(Size::Pocket, Mode::Relaxed(Gravity::Down), 7);
//! let mut guide = Guide::default();
//! while let Some(pair) = guide.hint(&position) {
//!     let turn = position.join(pair).unwrap();
//!     assert!(turn.before_shuffle.is_none(), "hints lead past every dead end");
//!     position = turn.next;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won));
//! ```

mod board;
mod deal;
mod gravity;
mod hint;
mod journey;
mod path;
mod size;

pub use board::{Animal, Board, Cell, NotABoard, Pair};
pub use deal::Deal;
pub use gravity::{Gravity, Travel};
pub use hint::Guide;
pub use journey::Journey;
pub use path::Path;
pub use size::Size;

use crate::engine::{library::Replay, rng::Rng};
use std::rc::Rc;

/// Everything that decides how a game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub size: Size,
    pub mode: Mode,
    pub board: Board,
    pub score: u32,
    /// The source of the shuffles and levels still to come.
    rng: Rng,
    /// A way to clear the latest deal or shuffle, which hints try first.
    solution: Rc<[Pair]>,
}

/// The two ways to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Relaxed(Gravity),
    Journey(Journey),
}

/// Something a player does that changes the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Join(Pair),
    /// Uses up one of a Journey's hints.
    SpendHint,
    NextLevel,
}

/// What joining one pair did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub next: Position,
    pub path: Path,
    /// The tiles that gravity moved.
    pub falls: Vec<Travel>,
    /// The dead end that was reached, if the tiles had to be shuffled.
    pub before_shuffle: Option<Board>,
}

/// Why no pair can be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// The board is clear and the Journey has more levels.
    LevelCleared,
    /// A dead end, in a Journey with no shuffle left.
    Stuck,
}

impl Position {
    /// A full board that can be cleared.
    pub fn new(size: Size, mode: Mode, seed: u64) -> Self {
        let mut position = Self::with_board(size, mode, size.sorted_board(), seed);
        position.shuffle();
        position
    }

    /// A game that starts from `board` just as it is.
    pub fn with_board(size: Size, mode: Mode, board: Board, seed: u64) -> Self {
        Self { size, mode, board, score: 0, rng: Rng::new(seed), solution: Rc::new([]) }
    }

    /// Removes a pair, lets the tiles fall, and shuffles them if that leaves no pair to join.
    /// `None` if the two are not the same animal or no path joins them.
    pub fn join(&self, pair: Pair) -> Option<Turn> {
        let path = self.board.path(pair).filter(|_| self.board.are_twins(pair))?;
        let mut next = self.clone();
        let mut falls = Vec::new();
        next.board.remove(pair, self.gravity(), &mut |fall| falls.push(fall));
        next.score += path.points();
        let before_shuffle = (next.board.is_stuck() && next.spend_shuffle()).then_some(next.board);
        if before_shuffle.is_some() {
            next.shuffle();
        }
        Some(Turn { next, path, falls, before_shuffle })
    }

    /// `None` while there is a pair to join.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.board.pairs_left() > 0 {
            return self.board.is_stuck().then_some(Outcome::Stuck);
        }
        let has_more_levels = self.journey().and_then(Journey::next_level).is_some();
        Some(if has_more_levels { Outcome::LevelCleared } else { Outcome::Won })
    }

    pub fn gravity(&self) -> Gravity {
        match self.mode {
            Mode::Relaxed(gravity) => gravity,
            Mode::Journey(journey) => journey.gravity(),
        }
    }

    pub fn journey(&self) -> Option<Journey> {
        match self.mode {
            Mode::Relaxed(_) => None,
            Mode::Journey(journey) => Some(journey),
        }
    }

    /// Pays for a shuffle, and returns whether one was to be had.
    fn spend_shuffle(&mut self) -> bool {
        match &mut self.mode {
            Mode::Relaxed(_) => true,
            Mode::Journey(Journey { shuffles: 0, .. }) => false,
            Mode::Journey(journey) => {
                journey.shuffles -= 1;
                true
            }
        }
    }

    fn shuffle(&mut self) {
        let deal = Deal::new(&self.board, self.gravity(), &mut self.rng);
        self.board = deal.board;
        self.solution = deal.solution.into();
    }
}

impl Replay for Position {
    type Move = Step;

    fn after(&self, step: Step) -> Option<Self> {
        match step {
            Step::Join(pair) => Some(self.join(pair)?.next),
            Step::SpendHint => {
                let journey = self.journey()?;
                let hints = journey.hints.checked_sub(1)?;
                Some(Self { mode: Mode::Journey(Journey { hints, ..journey }), ..self.clone() })
            }
            Step::NextLevel => {
                let journey = self.journey().filter(|_| self.board.pairs_left() == 0)?;
                let mode = Mode::Journey(journey.next_level()?);
                let mut next = Self { mode, board: self.size.sorted_board(), ..self.clone() };
                next.shuffle();
                Some(next)
            }
        }
    }
}
