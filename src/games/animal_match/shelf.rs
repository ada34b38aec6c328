//! The player's games, one for each board and mode, with their choices and records.

use super::round::Round;
use super::rules::{Gravity, Journey, Mode, Outcome, Size};
use super::save::{self, Profile, Slot};
use super::view::Layout;
use crate::engine::game::Context;
use crate::engine::saves::Saves;

/// A first visit gets Classic if its tiles would be this wide.
const FINGER_SIZE: f32 = 40.0;

pub struct Shelf {
    pub profile: Profile,
    open: Games,
    /// The games of other boards and modes, kept whole in case storage is not working.
    parked: [Option<Games>; Slot::COUNT],
    /// A game from a link, played unsaved because the player's own is under way.
    guest: Option<Round>,
}

struct Games {
    current: Round,
    /// The Relaxed game that a new one replaced. Undo brings it back, until a pair is joined.
    replaced: Option<Round>,
}

impl Shelf {
    pub fn load(context: &mut Context) -> Self {
        let profile = save::load_profile(&mut context.saves).unwrap_or_else(|| {
            let roomy = Layout::new(context.area, Size::Classic).grid.tile_width() >= FINGER_SIZE;
            Profile::new(if roomy { Size::Classic } else { Size::Pocket })
        });
        let open = Games::load(profile.slot(), context);
        Self { profile, open, parked: [const { None }; _], guest: None }
    }

    /// What another tab has saved. No record gets worse, and a game from a link goes on.
    pub fn reloaded(&mut self, context: &mut Context) -> Self {
        let mut stored = Self { guest: self.guest.take(), ..Self::load(context) };
        for slot in Slot::all() {
            stored.profile.record(
                slot,
                self.profile.best_score(slot),
                self.profile.best_time(slot),
            );
        }
        stored
    }

    pub fn round(&self) -> &Round {
        self.guest.as_ref().unwrap_or(&self.open.current)
    }

    pub fn round_mut(&mut self) -> &mut Round {
        self.guest.as_mut().unwrap_or(&mut self.open.current)
    }

    pub fn has_guest(&self) -> bool {
        self.guest.is_some()
    }

    pub fn dismiss_guest(&mut self) {
        self.guest = None;
    }

    /// Brings the records up to date, and writes whatever has changed.
    pub fn save(&mut self, saves: &mut Saves) {
        let position = self.round().history.current();
        let has_won = position.outcome() == Some(Outcome::Won);
        let time = has_won.then_some(self.round().seconds_played());
        self.profile.record(Slot::of(position), position.score, time);

        let Games { current, replaced } = &mut self.open;
        if !current.history.moves().is_empty() {
            *replaced = None;
        }
        save::save_games(saves, self.profile.slot(), current, replaced.as_ref());
        save::save_profile(saves, &self.profile);
    }

    /// Opens the game of another board or mode.
    pub fn switch_to(&mut self, slot: Slot, context: &mut Context) {
        self.guest = None;
        let left = self.profile.slot();
        if slot != left {
            let games = self.parked[slot.index()].take();
            let games = games.unwrap_or_else(|| Games::load(slot, context));
            self.parked[left.index()] = Some(std::mem::replace(&mut self.open, games));
            self.profile.choose(slot);
        }
    }

    /// Replaces the open game. `gravity` is for a Relaxed one.
    pub fn deal(&mut self, seed: u64, gravity: Gravity, context: &Context) {
        self.guest = None;
        let slot = self.profile.slot();
        let old = std::mem::replace(&mut self.open.current, deal(slot, seed, gravity, context));
        if old.history.current().score > 0 {
            self.profile.last_score = old.history.current().score;
        }
        if old.is_under_way() && !slot.is_journey {
            self.open.replaced = Some(old);
        }
    }

    /// Opens the game that a link names, without costing the player one.
    pub fn visit(&mut self, seed: u64, context: &Context) {
        let own = &self.open.current;
        let gravity = own.history.current().gravity();
        if own.is_under_way() {
            let slot = self.profile.slot();
            self.guest = (own.seed != seed).then(|| deal(slot, seed, gravity, context));
        } else {
            self.deal(seed, gravity, context);
        }
    }

    pub fn can_bring_back(&self) -> bool {
        self.open.replaced.is_some() && self.guest.is_none()
    }

    /// Undoes a new game.
    pub fn bring_back(&mut self) {
        if let Some(replaced) = self.open.replaced.take() {
            self.open.current = replaced;
        }
    }
}

impl Games {
    fn load(slot: Slot, context: &mut Context) -> Self {
        let [current, replaced] = save::load_games(&mut context.saves, slot);
        let fresh = || deal(slot, context.fresh_seed(), Gravity::None, context);
        Self { current: current.unwrap_or_else(fresh), replaced }
    }
}

fn deal(slot: Slot, seed: u64, gravity: Gravity, context: &Context) -> Round {
    let journey = Journey::start(Layout::new(context.area, slot.size).grid.is_turned);
    let mode = if slot.is_journey { Mode::Journey(journey) } else { Mode::Relaxed(gravity) };
    Round::new(slot.size, mode, seed)
}
