//! The player's games, one for each board and mode, with their choices and records.

use super::round::Round;
use super::rules::{Gravity, Journey, Mode, Outcome, Size};
use super::save::{Games, Profile, Slot};
use super::state::State;
use super::view::Layout;
use crate::engine::game::Context;
use crate::engine::storage::Saves;

/// A first visit gets Classic if its tiles would be this wide.
const FINGER_SIZE: f32 = 40.0;

pub struct Shelf {
    pub profile: Profile,
    open: Games,
    /// The games of other boards and modes, kept whole in case storage is not working.
    parked: [Option<Games>; Slot::COUNT],
}

impl Shelf {
    pub fn load(context: &mut Context) -> Self {
        let profile = Profile::load(&mut context.saves).unwrap_or_else(|| {
            let roomy = Layout::new(context.area, Size::Classic).grid.tile_width() >= FINGER_SIZE;
            Profile::new(if roomy { Size::Classic } else { Size::Pocket })
        });
        let open = Games::load(profile.slot(), context, first_deal);
        Self { profile, open, parked: [const { None }; _] }
    }

    /// What another tab has saved. No record gets worse.
    pub fn reloaded(&self, context: &mut Context) -> Self {
        let (mut stored, known) = (Self::load(context), &self.profile);
        for slot in Slot::all() {
            stored.profile.record(slot, known.best_score(slot), known.best_time(slot));
        }
        stored
    }

    /// The game on the screen.
    pub fn round(&self) -> &Round {
        self.open.linked.as_ref().filter(|_| self.profile.on_link).unwrap_or(&self.open.own)
    }

    pub fn round_mut(&mut self) -> &mut Round {
        self.open.linked.as_mut().filter(|_| self.profile.on_link).unwrap_or(&mut self.open.own)
    }

    /// Whether the game on the screen is a link's, with the player's own waiting.
    pub fn is_on_link(&self) -> bool {
        self.profile.on_link && self.open.linked.is_some()
    }

    /// Brings the records up to date, and writes whatever has changed.
    pub fn save(&mut self, saves: &mut Saves) {
        let position = self.round().history.current();
        let has_won = position.outcome() == Some(Outcome::Won);
        let time = has_won.then_some(self.round().seconds_played());
        self.profile.record(Slot::of(position), position.score, time);

        if !self.open.own.history.moves().is_empty() {
            self.open.replaced = None;
        }
        self.open.save(self.profile.slot(), saves);
        self.profile.save(saves);
    }

    /// Opens the player's own game of a board and mode.
    pub fn switch_to(&mut self, slot: Slot, context: &mut Context) {
        self.profile.on_link = false;
        let left = self.profile.slot();
        if slot != left {
            let games = self.parked[slot.index()].take();
            let games = games.unwrap_or_else(|| Games::load(slot, context, first_deal));
            self.parked[left.index()] = Some(std::mem::replace(&mut self.open, games));
            self.profile.choose(slot);
        }
    }

    /// Replaces the player's own game. `gravity` is for a Relaxed one.
    pub fn deal(&mut self, seed: u64, gravity: Gravity, context: &Context) {
        self.profile.on_link = false;
        let slot = self.profile.slot();
        let old = std::mem::replace(&mut self.open.own, deal(slot, seed, gravity, context));
        if old.history.current().score > 0 {
            self.profile.last_score = old.history.current().score;
        }
        if old.is_under_way() && !slot.is_journey {
            self.open.replaced = Some(old);
        }
    }

    /// Opens the game that a link names, or goes on with it, without costing the player their own.
    pub fn follow_link(&mut self, seed: u64, context: &Context) {
        let goes_on = |round: &Round| round.seed == seed && !State::of(round).is_over();
        let Games { own, linked, .. } = &mut self.open;
        let gravity = own.history.current().gravity();
        self.profile.on_link = !goes_on(own);
        if goes_on(own) || linked.as_ref().is_some_and(goes_on) {
            return;
        }
        if own.is_under_way() {
            *linked = Some(deal(self.profile.slot(), seed, gravity, context));
        } else {
            self.deal(seed, gravity, context);
        }
    }

    pub fn can_bring_back(&self) -> bool {
        self.open.replaced.is_some() && !self.is_on_link()
    }

    /// Undoes a new game.
    pub fn bring_back(&mut self) {
        if let Some(replaced) = self.open.replaced.take() {
            self.open.own = replaced;
        }
    }
}

fn first_deal(slot: Slot, context: &mut Context) -> Round {
    deal(slot, context.fresh_seed(), Gravity::None, context)
}

fn deal(slot: Slot, seed: u64, gravity: Gravity, context: &Context) -> Round {
    let journey = Journey::start(Layout::new(context.area, slot.size).grid.is_turned);
    let mode = if slot.is_journey { Mode::Journey(journey) } else { Mode::Relaxed(gravity) };
    Round::new(slot.size, mode, seed)
}
