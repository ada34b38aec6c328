//! One game from its first board on. Undo, review, links and saves all read this.

use super::rules::Position;
use crate::engine::library::history::History;

#[derive(Clone, Debug)]
pub struct Record {
    pub history: History<Position>,
    pub marks: Marks,
}

/// What is true of a game as a whole, which undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// "You win!" has been dismissed.
    pub keep_playing: bool,
    /// It used undo or a hint.
    pub assisted: bool,
    /// Autoplay or another person moved in it, so it sets no record.
    pub unranked: bool,
    pub win_counted: bool,
    /// Which of the player's games it is, in the statistics; 0 until it is counted.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self { history: History::new(start), marks: Marks::default() }
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    pub fn size(&self) -> usize {
        self.position().board.size()
    }

    pub fn seed(&self) -> u64 {
        self.position().rng.seed
    }

    /// The overlay that is due, during which moves are ignored.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.position().won && !self.marks.keep_playing {
            return Some(Outcome::Won);
        }
        self.position().board.is_stuck().then_some(Outcome::Lost)
    }

    /// Whether it starts from the two tiles that its seed deals, rather than in mid-game.
    pub fn starts_from_seed(&self) -> bool {
        *self.history.start() == Position::new(self.size(), self.seed())
    }

    /// Whether nothing has been played in it yet.
    pub fn is_fresh(&self) -> bool {
        self.history.cursor() == 0 && self.starts_from_seed()
    }

    /// A new game that is this one up to `cursor`.
    pub fn branch(&self, cursor: usize) -> Self {
        let mut history = self.history.clone();
        history.seek(cursor);
        history.forget_undone();
        let won = history.current().won;
        let mut branch = Self { history, marks: Marks::default() };
        if !branch.is_fresh() {
            let unranked = self.marks.unranked;
            branch.marks =
                Marks { keep_playing: won, assisted: true, unranked, win_counted: won, number: 0 };
        }
        branch
    }
}
