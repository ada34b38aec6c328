//! The best score and the statistics of one board size.

use super::classic;
use crate::engine::storage::{Format, Saves};
use crate::games::twenty48::record::{Marks, Outcome, Record};
use serde::{Deserialize, Serialize};

const MOST_RECENT: usize = 20;

pub struct Tally {
    pub size: usize,
    pub best: u64,
    pub totals: Totals,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub games: u32,
    pub wins: u32,
    pub best_tile: u64,
    /// The last games that ended, oldest first: each one's number, score, and whether it was assisted.
    pub recent: Vec<(u32, u64, bool)>,
}

impl Format for Totals {
    const VERSION: u32 = 1;
}

/// The best score has a key of its own, so that damage to the statistics cannot cost it.
#[derive(Serialize, Deserialize)]
struct Best {
    best: u64,
}

impl Format for Best {
    const VERSION: u32 = 1;
}

impl Tally {
    pub fn load(size: usize, saves: &mut Saves) -> Self {
        let best = match size {
            classic::SIZE => classic::load_best(saves),
            _ => saves.load(&key("best", size), |Best { best }| Some(best)),
        };
        let checked = |totals: Totals| (totals.recent.len() <= MOST_RECENT).then_some(totals);
        let totals = saves.load(&key("statistics", size), checked).unwrap_or_default();
        Self { size, best: best.unwrap_or(0), totals }
    }

    pub fn save_best(&self, saves: &mut Saves) -> bool {
        match self.size {
            _ if self.best == 0 => true,
            classic::SIZE => classic::save_best(saves, self.best),
            size => saves.save(&key("best", size), &Best { best: self.best }),
        }
    }

    pub fn save_totals(&self, saves: &mut Saves) -> bool {
        self.totals.games == 0 || saves.save(&key("statistics", self.size), &self.totals)
    }

    /// Raises the best score, if `game` is the player's own work.
    pub fn note_score(&mut self, game: &Record) {
        if !game.marks.unranked {
            self.best = self.best.max(game.position().score);
        }
    }

    /// Counts a move in `game`, if it is the player's own work.
    pub fn note_move(&mut self, game: &mut Record) {
        if game.marks.unranked {
            return;
        }
        self.note_score(game);
        let (position, totals) = (*game.position(), &mut self.totals);
        if game.marks.number == 0 {
            totals.games = totals.games.saturating_add(1);
            game.marks.number = totals.games;
        }
        if position.won && !game.marks.win_counted {
            totals.wins = totals.wins.saturating_add(1);
            game.marks.win_counted = true;
        }
        totals.best_tile = totals.best_tile.max(position.board.largest().value());
        if game.outcome() == Some(Outcome::Lost) {
            self.note_end(game);
        }
    }

    /// Charts the score of a game that was lost or given up. After an undo it may end again.
    pub fn note_end(&mut self, game: &Record) {
        let Marks { number: number @ 1.., assisted, unranked: false, .. } = game.marks else {
            return;
        };
        let recent = &mut self.totals.recent;
        recent.retain(|&(other, ..)| other != number);
        if recent.len() == MOST_RECENT {
            recent.remove(0);
        }
        recent.push((number, game.position().score, assisted));
    }
}

fn key(what: &str, size: usize) -> String {
    format!("quadcade.2048.{what}.{size}")
}
