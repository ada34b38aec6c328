//! What has lately happened to the tiles, and when. The view samples it by the clock.

use super::rules::{Animal, Board, Cell, Pair, Path, Travel, Turn};
use crate::engine::geometry::Vec2;
use crate::engine::ui::timeline::{HEAD_START, LONG_AGO};

pub const MATCH_SECONDS: f64 = 0.25;
pub const SHUFFLE_SECONDS: f64 = 0.4;
const FALL_SECONDS: f64 = 0.2;
/// Tiles hold still this long, so that the path is seen before they fall across it.
const FALL_DELAY: f64 = 0.12;
/// A match's points show for longer than its tiles.
pub const POINTS_SECONDS: f64 = 0.6;

pub struct Animation {
    pub dealt_at: f64,
    pub hinted_at: f64,
    /// Fast play can start one before the last has ended.
    pub matches: Vec<Match>,
    pub glide: Glide,
    /// The two tiles that did not clear.
    pub miss: Option<(Pair, f64)>,
    /// The two tiles that an undo put back.
    pub restored: Option<(Pair, f64)>,
    pub ripple: Option<(Vec2, f64)>,
}

pub struct Match {
    pub animal: Animal,
    pub path: Path,
    pub at: f64,
}

/// Tiles on their way to where they already are in the rules.
#[derive(Default)]
pub struct Glide {
    pub travels: Vec<Travel>,
    pub at: f64,
    pub seconds: f64,
}

impl Default for Animation {
    fn default() -> Self {
        Self::of_deal(LONG_AGO)
    }
}

impl Animation {
    pub fn of_deal(now: f64) -> Self {
        Self {
            dealt_at: now - HEAD_START,
            hinted_at: LONG_AGO,
            matches: Vec::new(),
            glide: Glide::default(),
            miss: None,
            restored: None,
            ripple: None,
        }
    }

    pub fn join(&mut self, before: &Board, turn: &Turn, now: f64) {
        let (path, at) = (turn.path.clone(), now - HEAD_START);
        self.matches.retain(|earlier| now < earlier.at + POINTS_SECONDS);
        self.matches.extend(before.get(path.ends()[0]).map(|animal| Match { animal, path, at }));
        self.glide = Glide::of_turn(before, turn, at + FALL_DELAY);
        self.miss = None;
        self.restored = None;
    }

    /// Plays `turn` backwards, to `before`.
    pub fn take_back(&mut self, before: &Board, turn: &Turn, now: f64) {
        *self = Self::default();
        self.glide = Glide::of_turn(before, turn, now - HEAD_START);
        for Travel { from, to } in &mut self.glide.travels {
            std::mem::swap(from, to);
        }
        self.restored = Some((turn.path.ends(), now - HEAD_START));
    }

    pub fn miss(&mut self, pair: Pair, now: f64) {
        self.miss = Some((pair, now - HEAD_START));
    }

    pub fn ripple(&mut self, point: Vec2, now: f64) {
        self.ripple = Some((point, now - HEAD_START));
    }

    pub fn is_vanishing(&self, cell: Cell, now: f64) -> bool {
        let shows = |joined: &Match| now < joined.at + MATCH_SECONDS;
        self.matches.iter().any(|joined| shows(joined) && joined.path.ends().contains(&cell))
    }
}

impl Glide {
    fn of_turn(before: &Board, turn: &Turn, at: f64) -> Self {
        if turn.before_shuffle.is_none() {
            return Self { travels: turn.falls.clone(), at, seconds: FALL_SECONDS };
        }
        // Tiles of one animal look alike, so each may come from any of them.
        let after = &turn.next.board;
        let mut sources = before.occupied();
        sources.retain(|cell| !turn.path.ends().contains(cell));
        let travel = |to| {
            let twin = sources.iter().position(|&from| before.get(from) == after.get(to))?;
            Some(Travel { from: sources.swap_remove(twin), to })
        };
        let travels = after.occupied().into_iter().filter_map(travel).collect();
        Self { travels, at, seconds: SHUFFLE_SECONDS }
    }
}
