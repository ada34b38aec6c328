//! How each game came out. Results outlive their games, and statistics are sums over them.

use super::id::GameId;
use super::records::{Best, Records};
use crate::engine::storage::{Format, Merge};
use serde::{Deserialize, Serialize};

/// Results are spread over this many keys by their ids, so that adding one rewrites few others.
pub(super) const PAGES: u64 = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct GameResult {
    pub id: GameId,
    pub variant: String,
    /// One, except in the totals that format 1 kept in place of results.
    pub games: u32,
    pub wins: u32,
    /// The highest that it ended on. After an undo, a game can end again.
    pub score: u64,
    /// Its largest tile or longest rally, or 0 if that is not known.
    pub peak: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unaided_seconds: Option<u32>,
    /// Whether `score` was made with undo or hints.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// When it first ended, in milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<u64>,
}

impl GameResult {
    /// Counts for games of which nothing else is known.
    pub fn totals(id: GameId, variant: &str, games: u32, wins: u32) -> Self {
        Self { id, variant: variant.to_owned(), games, wins, ..Self::default() }
    }

    pub(super) fn page(&self) -> u64 {
        self.id.0 % PAGES
    }

    pub(super) fn records(&self) -> Records {
        let best = |value| Best::new(value, self.id);
        let time = |seconds: Option<u32>| best(seconds?.max(1).into());
        let (score, peak) = (best(self.score), best(self.peak));
        Records {
            unaided_seconds: time(self.unaided_seconds),
            ..Records::of_game(&self.variant, score, peak, time(self.seconds), self.assisted)
        }
    }

    fn merge(&mut self, other: &Self) {
        if (other.score, !other.assisted) > (self.score, !self.assisted) {
            self.score = other.score;
            self.assisted = other.assisted;
        }
        self.games = self.games.max(other.games);
        self.wins = self.wins.max(other.wins);
        self.peak = self.peak.max(other.peak);
        self.seconds = self.seconds.into_iter().chain(other.seconds).min();
        self.unaided_seconds = self.unaided_seconds.into_iter().chain(other.unaided_seconds).min();
        self.ended = self.ended.into_iter().chain(other.ended).min();
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ResultsPage {
    pub results: Vec<GameResult>,
}

impl Format for ResultsPage {}

impl Merge for ResultsPage {
    fn merge(&mut self, other: Self) {
        self.results.extend(other.results);
        self.results = sorted_by(std::mem::take(&mut self.results), |result| result.id.0);
        self.results.dedup_by(|later, earlier| {
            let is_same_game = later.id == earlier.id;
            if is_same_game {
                earlier.merge(later);
            }
            is_same_game
        });
    }
}

/// What the results of one variant add up to.
pub struct Statistics {
    pub games: u64,
    pub wins: u64,
    /// Oldest first.
    results: Vec<GameResult>,
}

impl Statistics {
    pub fn of(results: &[GameResult], variant: &str) -> Self {
        let results = results.iter().filter(|result| result.variant == variant).cloned().collect();
        let results = sorted_by(results, |result| result.ended.unwrap_or(0));
        Self {
            games: results.iter().map(|result| u64::from(result.games)).sum(),
            wins: results.iter().map(|result| u64::from(result.wins)).sum(),
            results,
        }
    }

    /// The last `count` games that ended, oldest first.
    pub fn recent(&self, count: usize) -> &[GameResult] {
        let first_ended = self.results.partition_point(|result| result.ended.is_none());
        &self.results[first_ended.max(self.results.len().saturating_sub(count))..]
    }

    /// The peak of each game for which it is known.
    pub fn peaks(&self) -> impl Iterator<Item = u64> {
        self.results.iter().map(|result| result.peak).filter(|&peak| peak > 0)
    }
}

/// Both sorts go through here, so that the download holds the code of one.
fn sorted_by(mut results: Vec<GameResult>, key: fn(&GameResult) -> u64) -> Vec<GameResult> {
    results.sort_unstable_by_key(key);
    results
}
