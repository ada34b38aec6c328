//! One game from its deal: its moves and its clock.

use super::rules::{Mode, Position, Size, Step};
use super::state::State;
use crate::engine::library::history::{History, Replay};

/// A Journey warns when this many seconds are left.
const HURRY_SECONDS: f64 = 20.0;

#[derive(Clone)]
pub struct Round {
    pub seed: u64,
    pub history: History<Position>,
    /// Time played, over all levels.
    pub milliseconds: f64,
    /// What `milliseconds` was when this level began.
    pub level_start: u32,
    pub is_paused: bool,
}

impl Round {
    pub fn new(size: Size, mode: Mode, seed: u64) -> Self {
        let history = History::new(Position::new(size, mode, seed));
        Self { seed, history, milliseconds: 0.0, level_start: 0, is_paused: false }
    }

    pub fn is_journey(&self) -> bool {
        self.history.current().journey().is_some()
    }

    /// Whether replacing it would cost the player something.
    pub fn is_under_way(&self) -> bool {
        !self.history.moves().is_empty() && !State::of(self).is_over()
    }

    /// Whether a hint can be had. Asking again before the board changes costs nothing.
    pub fn has_hint(&self) -> bool {
        self.is_hint_free() || self.history.current().after(Step::SpendHint).is_some()
    }

    /// Pays for a hint, and returns whether one was to be had.
    pub fn pay_for_hint(&mut self) -> bool {
        self.is_hint_free() || self.history.play(Step::SpendHint)
    }

    pub fn start_next_level(&mut self) {
        if self.history.play(Step::NextLevel) {
            self.level_start = self.milliseconds as u32;
            (self.milliseconds, self.is_paused) = (self.level_start.into(), false);
        }
    }

    /// Runs the clock, no further than the time limit.
    pub fn spend(&mut self, seconds: f64) {
        let deadline = self.deadline().unwrap_or(u32::MAX.into());
        self.milliseconds = (self.milliseconds + 1000.0 * seconds).min(deadline);
    }

    /// What the clock shows, in seconds: the time left in a Journey, otherwise the time played.
    pub fn clock(&self) -> u32 {
        self.seconds_left().map_or(self.seconds_played(), |left| left.ceil() as u32)
    }

    pub fn seconds_played(&self) -> u32 {
        self.milliseconds as u32 / 1000
    }

    /// How long until [`clock`](Self::clock) changes.
    pub fn seconds_to_next_tick(&self) -> f64 {
        1.0 - ((self.milliseconds - f64::from(self.level_start)) / 1000.0).fract()
    }

    /// The seconds allowed for this level of a Journey.
    pub fn time_limit(&self) -> Option<u32> {
        let position = self.history.current();
        Some(position.journey()?.time_limit(position.size))
    }

    pub fn is_hurried(&self) -> bool {
        self.seconds_left().is_some_and(|left| left <= HURRY_SECONDS)
    }

    pub fn is_out_of_time(&self) -> bool {
        self.seconds_left().is_some_and(|left| left <= 0.0)
    }

    fn is_hint_free(&self) -> bool {
        !self.is_journey() || self.history.moves().last() == Some(&Step::SpendHint)
    }

    fn seconds_left(&self) -> Option<f64> {
        Some((self.deadline()? - self.milliseconds) / 1000.0)
    }

    fn deadline(&self) -> Option<f64> {
        Some(f64::from(self.level_start) + f64::from(1000 * self.time_limit()?))
    }
}
