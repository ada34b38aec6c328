//! One game that a player has made, as the library holds it.

use super::id::{GameId, fingerprint};
use super::move_log::MoveLog;
use super::records::{Best, Records};
use super::results::GameResult;
use crate::engine::storage::{Format, Json};
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// A game left after no more moves than this is not listed.
const SLIGHT_MOVES: u32 = 2;
/// Any more copies of one game are told apart by their moves.
const NUMBERED_FORKS: u32 = 8;
/// Twice what any deal needs. It keeps an imported game small enough to store.
const LONGEST_START: usize = 4096;
/// This many moves would be missed.
pub(super) const MOVES_WORTH_KEEPING: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub id: GameId,
    /// Which game it is of: `2048`, `match` or `pong`.
    pub game: String,
    /// Which of that game's records it counts for, such as a size of board.
    pub variant: String,
    pub origin: Origin,
    /// The parameters of a link that deals it, such as `seed=7&size=5`.
    pub start: String,
    /// Every move, undone ones included.
    #[serde(skip)]
    pub moves: MoveLog,
    /// How many of the moves are in force.
    pub cursor: usize,
    /// How many of them it has in common with the game that it branched from.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub inherited: u32,
    /// Time spent playing it.
    pub milliseconds: u32,
    /// Whatever else its game keeps.
    pub state: Json,
    /// The board as text, for its picture.
    pub board: String,
    pub standing: Standing,
    /// The result that it counts towards. "Play from here" shares its parent's, so that one win
    /// cannot be won many times.
    pub counts_as: GameId,
    /// The id that it had before it parted ways with a copy in another tab or on another device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork_of: Option<GameId>,
    /// The game that Undo reaches from its first board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<GameId>,
    /// The game that Redo reaches from its last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<GameId>,
    /// When it last changed, in milliseconds since 1970.
    pub played: u64,
    /// The player's date then, in days since 1970, or 0 if that is not known.
    pub day: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub starred: bool,
    /// It used undo or a hint, or is a second try at its deal.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub assisted: bool,
    /// Autoplay or another person moved in it, so it has no result and sets no record.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unranked: bool,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// How a game came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    /// The player asked for a new game.
    #[default]
    Own,
    /// The link with this fingerprint dealt it.
    Link(u64),
    /// The Daily of this day.
    Daily(u32),
    /// "Play from here".
    Branch,
    Autoplay,
}

impl Origin {
    /// `parameters` must be written the same way whenever the link means the same.
    pub fn link(parameters: &str) -> Self {
        Self::Link(fingerprint(parameters))
    }

    /// The name of the bookmark that leads back to the latest such game, if one does.
    pub(super) fn bookmark(self, variant: &str) -> Option<String> {
        match self {
            Self::Own => Some(format!("own.{variant}")),
            Self::Link(fingerprint) => Some(format!("link.{fingerprint}")),
            Self::Daily(_) => Some("daily".to_owned()),
            Self::Branch | Self::Autoplay => None,
        }
    }
}

/// Where a game stands, in terms that all games share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// How much play is in it: the most moves that it has held, with any before its first board.
    pub moves: u32,
    pub score: u64,
    /// Its largest tile, or its longest rally.
    pub peak: u64,
    #[serde(skip_serializing_if = "Not::not")]
    pub won: bool,
    /// Whether it can go no further. A game of 2048 can be won and not over.
    #[serde(skip_serializing_if = "Not::not")]
    pub over: bool,
    /// Whether it has stopped on its win, though it could go further.
    #[serde(skip_serializing_if = "Not::not")]
    pub at_win: bool,
    /// How long a win took, in games where that is a record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
}

impl Entry {
    /// A game with no moves yet.
    pub fn new(id: GameId, game: &str, origin: Origin, start: String) -> Self {
        Self { id, counts_as: id, game: game.to_owned(), origin, start, ..Self::default() }
    }

    pub fn is_untouched(&self) -> bool {
        self.standing.moves == 0 && self.is_slight()
    }

    /// Whether it was left after a move or two.
    pub(crate) fn is_slight(&self) -> bool {
        let own_moves = self.standing.moves.saturating_sub(self.inherited);
        own_moves <= SLIGHT_MOVES && !self.standing.over && !self.starred
    }

    /// A second try at a deal knows what is coming, so it counts as helped and shares the result.
    pub(super) fn come_after(&mut self, earlier: &Self) {
        if self.start == earlier.start {
            self.assisted = earlier.assisted || !earlier.is_untouched();
            self.counts_as = earlier.counts_as;
        }
    }

    pub(super) fn bookmark(&self) -> Option<String> {
        self.origin.bookmark(&self.variant)
    }

    /// What it adds to the statistics. There is nothing until it is won or over.
    pub(super) fn result(&self) -> Option<GameResult> {
        let Standing { score, peak, won, over, at_win, seconds, .. } = self.standing;
        let has_ended = over || at_win;
        (!self.unranked && (won || over)).then(|| GameResult {
            id: self.counts_as,
            variant: self.variant.clone(),
            games: 1,
            wins: won.into(),
            score: if has_ended { score } else { 0 },
            peak,
            seconds,
            unaided_seconds: seconds.filter(|_| !self.assisted),
            assisted: self.assisted && has_ended,
            ended: has_ended.then_some(self.played),
        })
    }

    /// The records that it would hold if it were the only game.
    pub(super) fn records(&self) -> Records {
        let Standing { score, peak, seconds, .. } = self.standing;
        let best = |value| Best::new(value, self.id).filter(|_| !self.unranked);
        let seconds = seconds.and_then(|seconds| best(seconds.max(1).into()));
        Records::of_game(&self.variant, best(score), best(peak), seconds, self.assisted)
    }

    /// Whether a player would find the same game in both.
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        (&self.moves, self.cursor, self.milliseconds, &self.state, self.assisted)
            == (&other.moves, other.cursor, other.milliseconds, &other.state, other.assisted)
    }

    /// One entry with all that is in two copies of a game. `None` if their moves part ways.
    pub(super) fn merged_with(&self, other: &Self) -> Option<Self> {
        let further = match (self.moves.extends(&other.moves), other.moves.extends(&self.moves)) {
            _ if self.game != other.game || self.start != other.start => return None,
            (false, false) => return None,
            (true, true) if other.played > self.played => other,
            (true, _) => self,
            (false, true) => other,
        };
        Some(Self {
            id: self.id,
            fork_of: self.fork_of,
            starred: self.starred || other.starred,
            assisted: self.assisted || other.assisted,
            unranked: self.unranked || other.unranked,
            ..further.clone()
        })
    }

    /// The ids under which copies of this game may be kept. Every device derives the same ones, so
    /// that copies which have parted ways are not multiplied by passing backups to and fro.
    pub(super) fn possible_ids(&self) -> impl Iterator<Item = GameId> {
        let first = self.fork_of.unwrap_or(self.id);
        let fork = move |mark: String| GameId::from_text(&format!("{} {mark}", first.0));
        let numbered = (1..=NUMBERED_FORKS).map(|number| number.to_string());
        let by_moves = std::iter::once_with(|| self.start.clone() + &self.moves.text());
        [self.id, first].into_iter().chain(numbered.chain(by_moves).map(fork))
    }

    /// The same game, kept under one of its [`possible_ids`](Self::possible_ids).
    pub(super) fn under(&self, id: GameId) -> Self {
        let first = self.fork_of.unwrap_or(self.id);
        Self { id, fork_of: (id != first).then_some(first), ..self.clone() }
    }
}

/// An entry as it is written down. In storage its older moves are in pages, under keys of their
/// own. In a backup they are all here.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedEntry {
    pub about: Entry,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pages: Vec<u64>,
    /// The moves after the last page.
    pub moves: String,
}

impl Format for SavedEntry {
    fn is_valid(&self) -> bool {
        self.moves.is_ascii() && self.about.start.len() <= LONGEST_START
    }
}
