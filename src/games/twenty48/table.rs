//! A place where one game is played after another, so that Undo can reach back past "New Game".

use super::record::Record;
use super::rules::Turn;
use crate::engine::geometry::Direction;

/// Which table. Each is saved apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The player's own game on a board of this size.
    Own(usize),
    Daily,
    /// A link, a seed, or "Play from here".
    Side,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// One game, or a game and the one that followed it.
    pub games: Vec<Seat>,
    pub current: usize,
}

/// A game at a table, and how much of it is in storage.
#[derive(Clone, Debug)]
pub struct Seat {
    pub record: Record,
    /// Differs from that of the games before it.
    pub id: u32,
    /// How many of its oldest moves have been forgotten.
    pub forgotten: u64,
    /// How many of its first moves have not changed since they were stored.
    pub stored: usize,
}

/// What an undo or redo stepped over.
pub enum Step {
    Move(Direction, Turn),
    NewGame,
}

impl Table {
    pub fn new(record: Record) -> Self {
        Self { games: vec![Seat { record, id: 0, forgotten: 0, stored: 0 }], current: 0 }
    }

    pub fn game(&self) -> &Record {
        &self.games[self.current].record
    }

    pub fn game_mut(&mut self) -> &mut Record {
        &mut self.games[self.current].record
    }

    /// Starts another game, and keeps the last one that was worth going back to.
    pub fn start(&mut self, record: Record) {
        let id = self.games[self.games.len() - 1].id.wrapping_add(1);
        if self.game().is_fresh() {
            self.current = 0;
        }
        self.forget_undone();
        self.games.drain(..self.current);
        if self.games[0].record.is_fresh() {
            self.games.clear();
        }
        self.current = self.games.len();
        self.games.push(Seat { record, id, forgotten: 0, stored: 0 });
    }

    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let turn = self.game().position().play(direction)?;
        self.forget_undone();
        self.game_mut().history.play(direction);
        Some(turn)
    }

    pub fn can_undo(&self) -> bool {
        self.game().history.can_undo() || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.game().history.can_redo() || self.current + 1 < self.games.len()
    }

    pub fn undo(&mut self) -> Option<Step> {
        let game = self.game_mut();
        if let Some(direction) = game.history.undo() {
            game.marks.assisted = true;
            return Some(Step::Move(direction, game.position().play(direction)?));
        }
        self.current = self.current.checked_sub(1)?;
        Some(Step::NewGame)
    }

    pub fn redo(&mut self) -> Option<Step> {
        let before = *self.game().position();
        if let Some(direction) = self.game_mut().history.redo() {
            return Some(Step::Move(direction, before.play(direction)?));
        }
        self.games.get(self.current + 1)?;
        self.current += 1;
        Some(Step::NewGame)
    }

    fn forget_undone(&mut self) {
        self.games.truncate(self.current + 1);
        let seat = &mut self.games[self.current];
        seat.record.history.forget_undone();
        seat.stored = seat.stored.min(seat.record.history.cursor());
    }
}
