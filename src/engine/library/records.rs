//! The best that a player has done, and their run of Dailies.

use super::id::GameId;
use crate::engine::storage::{Format, Merge};
use serde::{Deserialize, Serialize};

/// The records of one variant of a game. "Unaided" means without undo or hints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Records {
    pub variant: String,
    pub score: Option<Best>,
    pub unaided_score: Option<Best>,
    /// The largest tile, or the longest rally.
    pub peak: Option<Best>,
    /// The quickest win.
    pub seconds: Option<Best>,
    pub unaided_seconds: Option<Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub value: u64,
    /// The game that first reached it.
    pub by: GameId,
}

impl Best {
    /// Zero is no record.
    pub fn new(value: u64, by: GameId) -> Option<Self> {
        (value > 0).then_some(Self { value, by })
    }

    /// A record from a game that is not in the library.
    pub fn unattributed(value: u64) -> Option<Self> {
        Self::new(value, GameId::default())
    }

    /// Its value, or 0 if there is none.
    pub fn value(best: Option<Self>) -> u64 {
        best.map_or(0, |best| best.value)
    }
}

impl Records {
    pub fn none(variant: &str) -> Self {
        Self { variant: variant.to_owned(), ..Self::default() }
    }

    pub(super) fn of_game(
        variant: &str,
        score: Option<Best>,
        peak: Option<Best>,
        seconds: Option<Best>,
        assisted: bool,
    ) -> Self {
        let unaided_score = score.filter(|_| !assisted);
        let unaided_seconds = seconds.filter(|_| !assisted);
        Self { variant: variant.to_owned(), score, unaided_score, peak, seconds, unaided_seconds }
    }
}

impl Format for Records {}

impl Merge for Records {
    fn merge(&mut self, other: Self) {
        let keep =
            |ours: &mut Option<Best>, theirs: Option<Best>, beats: fn(&u64, &u64) -> bool| {
                if theirs
                    .is_some_and(|theirs| ours.is_none_or(|ours| beats(&theirs.value, &ours.value)))
                {
                    *ours = theirs;
                }
            };
        keep(&mut self.score, other.score, u64::gt);
        keep(&mut self.unaided_score, other.unaided_score, u64::gt);
        keep(&mut self.peak, other.peak, u64::gt);
        keep(&mut self.seconds, other.seconds, u64::lt);
        keep(&mut self.unaided_seconds, other.unaided_seconds, u64::lt);
        if self.variant.is_empty() {
            self.variant = other.variant;
        }
    }
}

/// The Dailies that a player has finished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Dailies {
    /// As days since 1970, in order.
    pub days: Vec<u32>,
    /// A streak whose days are not known, from format 1.
    pub earlier_streak: u32,
}

impl Dailies {
    /// The days in a row up to today or yesterday.
    pub fn streak(&self, today: u32) -> u32 {
        let is_alive =
            |run: &&[u32]| run.contains(&today) || run.contains(&today.saturating_sub(1));
        self.runs().find(is_alive).map_or(0, |run| run.len() as u32)
    }

    pub fn longest_streak(&self) -> u32 {
        self.runs().map(|run| run.len() as u32).fold(self.earlier_streak, u32::max)
    }

    fn runs(&self) -> impl Iterator<Item = &[u32]> {
        self.days.chunk_by(|day, next| day.checked_add(1) == Some(*next))
    }
}

impl Format for Dailies {}

impl Merge for Dailies {
    fn merge(&mut self, other: Self) {
        self.days.extend(other.days);
        self.days.sort_unstable();
        self.days.dedup();
        self.earlier_streak = self.earlier_streak.max(other.earlier_streak);
    }
}
