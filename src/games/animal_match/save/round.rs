//! One game from its deal: its moves and its clock.

use super::notation::{Variant, parameters, read_parameters, read_step, write_step};
use crate::engine::library::{GameId, OpenGame, Origin, Replay, Standing, TurnBased};
use crate::engine::link::{Link, Refusal};
use crate::games::animal_match::rules::{Mode, Outcome, Position, Size, Step};
use serde::{Deserialize, Serialize};

pub const GAME: &str = "match";
/// A Journey warns when this much time is left.
const HURRY_MILLISECONDS: u32 = 20_000;

pub type Round = OpenGame<Position>;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundState {
    /// The time played when this level began, in milliseconds.
    pub level_start: u32,
    pub paused: bool,
    /// The score of the game before it on the same board and mode, or 0.
    pub last_score: u32,
}

impl Round {
    pub fn dealt(id: GameId, origin: Origin, size: Size, mode: Mode, seed: u64) -> Self {
        Self::deal(id, origin, parameters(size, mode, seed)).expect("parameters read as written")
    }

    /// A link's game. A bare seed is dealt with the board and mode of `open`.
    pub fn linked(id: GameId, link: &Link, open: &Self) -> Result<Self, Refusal> {
        if let (None, Some(seed)) = (link.get("board"), link.number("seed")?) {
            let Position { size, mode, .. } = *open.history().start();
            return Ok(Self::dealt(id, Origin::link(&format!("seed={seed}")), size, mode, seed));
        }
        let (size, mode, seed) = read_parameters(link)?;
        Ok(Self::dealt(id, Origin::link(&parameters(size, mode, seed)), size, mode, seed))
    }

    pub fn variant(&self) -> Variant {
        Variant::of(self.position())
    }

    pub fn is_journey(&self) -> bool {
        self.position().journey().is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.position().outcome(), Some(Outcome::Won | Outcome::Stuck))
            || self.has_run_out()
    }

    /// Whether a hint can be had. Asking again before the board changes costs nothing.
    pub fn has_hint(&self) -> bool {
        self.is_hint_free() || self.position().after(Step::SpendHint).is_some()
    }

    /// Pays for a hint, and returns whether one was to be had.
    pub fn pay_for_hint(&mut self) -> bool {
        let is_paid = self.is_hint_free() || self.play(Step::SpendHint);
        self.entry.assisted |= is_paid;
        is_paid
    }

    pub fn start_next_level(&mut self) {
        if self.play(Step::NextLevel) {
            self.state.level_start = self.entry.milliseconds;
            self.state.paused = false;
        }
    }

    /// Runs the clock, no further than the time limit.
    pub fn spend(&mut self, milliseconds: u32) {
        let allowed = self.milliseconds_left().unwrap_or(u32::MAX).min(milliseconds);
        self.entry.milliseconds = self.entry.milliseconds.saturating_add(allowed);
    }

    /// What the clock shows, in seconds: the time left in a Journey, otherwise the time played.
    pub fn clock(&self) -> u32 {
        self.milliseconds_left().map_or(self.seconds_played(), |left| left.div_ceil(1000))
    }

    pub fn seconds_played(&self) -> u32 {
        self.entry.milliseconds / 1000
    }

    /// How long until [`clock`](Self::clock) changes.
    pub fn seconds_to_next_tick(&self) -> f64 {
        f64::from(1000 - self.milliseconds_on_level() % 1000) / 1000.0
    }

    /// The seconds allowed for this level of a Journey.
    pub fn time_limit(&self) -> Option<u32> {
        Some(self.position().journey()?.time_limit(self.position().size))
    }

    pub fn is_hurried(&self) -> bool {
        self.milliseconds_left().is_some_and(|left| left <= HURRY_MILLISECONDS)
    }

    /// Whether a Journey's time ran out with tiles still on the board.
    pub fn has_run_out(&self) -> bool {
        self.milliseconds_left() == Some(0) && self.position().board.pairs_left() > 0
    }

    pub fn milliseconds_on_level(&self) -> u32 {
        self.entry.milliseconds.saturating_sub(self.state.level_start)
    }

    fn is_hint_free(&self) -> bool {
        !self.is_journey() || self.history().moves().last() == Some(&Step::SpendHint)
    }

    fn milliseconds_left(&self) -> Option<u32> {
        Some((1000 * self.time_limit()?).saturating_sub(self.milliseconds_on_level()))
    }
}

impl TurnBased for Position {
    const GAME: &'static str = GAME;
    type State = RoundState;

    fn deal(parameters: &Link) -> Result<Self, Refusal> {
        let (size, mode, seed) = read_parameters(parameters)?;
        Ok(Self::new(size, mode, seed))
    }

    fn write_move(step: Step, log: &mut String) {
        *log += &write_step(step);
        log.push(' ');
    }

    fn read_moves(log: &str) -> Vec<Step> {
        log.split_inclusive(' ').map_while(|word| read_step(word.strip_suffix(' ')?)).collect()
    }

    fn variant(&self) -> String {
        Variant::of(self).name()
    }

    fn standing(round: &Round) -> Standing {
        let won = round.position().outcome() == Some(Outcome::Won);
        let pairs = round.history().moves().iter().filter(|step| matches!(step, Step::Join(_)));
        Standing {
            moves: pairs.count() as u32,
            score: round.position().score.into(),
            peak: 0,
            won,
            over: round.is_over(),
            at_win: false,
            seconds: won.then(|| round.seconds_played()),
        }
    }

    fn board(&self) -> String {
        self.board.to_string()
    }
}
