//! Going from one round to another: new games, boards, modes and links.

use super::animation::Animation;
use super::layout::Layout;
use super::rules::{Gravity, Guide, Journey, Mode, Size};
use super::save::Variant;
use super::save::round::{GAME, Round};
use super::stage::Stage;
use super::state::AnimalMatch;
use super::words;
use crate::engine::context::Context;
use crate::engine::library::Origin;
use crate::engine::link::{Link, Refusal};

/// A first visit gets Classic if its tiles would be this wide.
const FINGER_SIZE: f32 = 40.0;

impl AnimalMatch {
    pub(super) fn open(context: &mut Context) -> Self {
        let entry = context.library.open_entry(GAME).cloned();
        let mut round = Round::open(entry, &mut context.library).unwrap_or_else(|| {
            let is_roomy =
                Layout::new(context.area, Size::Classic).tiles.tile_width() >= FINGER_SIZE;
            let size = if is_roomy { Size::Classic } else { Size::Pocket };
            own_round(Variant { size, is_journey: false }, context)
        });
        wait_if_timed(&mut round);
        Self {
            stage: Stage::of(&round),
            round,
            since: context.now,
            cursor: None,
            guide: Guide::default(),
            hint: None,
            remark: None,
            animation: Animation::default(),
            away: false,
            counted_to: context.now,
        }
    }

    /// `gravity` is for a Relaxed one.
    pub(super) fn new_game(&mut self, gravity: Gravity, context: &mut Context) {
        let mut next = deal(self.round.variant(), gravity, context);
        let score = self.position().score;
        next.state.last_score = if score > 0 { score } else { self.round.state.last_score };
        self.replace_round(next, context);
    }

    pub(super) fn start_over(&mut self, context: &mut Context) {
        let entry = &self.round.entry;
        if let Ok(again) =
            Round::deal(context.library.fresh_id(), entry.origin, entry.start.clone())
        {
            self.replace_round(again, context);
        }
    }

    /// Opens the player's own game of a board and mode.
    pub(super) fn switch_to(&mut self, variant: Variant, context: &mut Context) {
        if variant != self.round.variant() || !self.round.is_own() {
            self.round.save(&mut context.library);
            self.round = own_round(variant, context);
            self.show_round(context);
        }
    }

    pub(super) fn follow_link(
        &mut self,
        link: &Link,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let linked = Round::linked(context.library.fresh_id(), link, &self.round)?;
        self.round.save(&mut context.library);
        self.round = Round::follow(linked, &mut context.library);
        self.show_round(context);
        Ok(())
    }

    /// Shows a round that was just dealt or opened, or its next level.
    pub(super) fn show_round(&mut self, context: &mut Context) {
        wait_if_timed(&mut self.round);
        self.round.save(&mut context.library);
        self.stage = Stage::of(&self.round);
        self.since = context.now;
        self.cursor = None;
        self.hint = None;
        self.remark = None;
        self.animation = Animation::of_deal(context.now);
        let position = self.position();
        let caption = words::of_game(position, &Layout::new(context.area, position.size).tiles);
        context.announce(format!("{caption}. Pairs left: {}.", position.board.pairs_left()));
    }

    fn replace_round(&mut self, next: Round, context: &mut Context) {
        let was_over = self.round.is_over();
        self.round.replace_with(next, &mut context.library);
        self.show_round(context);
        match (self.round.can_undo() && !was_over, self.round.is_journey()) {
            (true, false) => self.say("Undo brings back the game you were playing.", context),
            (true, true) => self.say("Your last Journey is in My games.", context),
            (false, _) => {}
        }
    }
}

/// A window can close without warning, and a Journey's time is too dear to run unasked.
fn wait_if_timed(round: &mut Round) {
    let is_running = round.is_journey() && round.milliseconds_on_level() > 0 && !round.is_over();
    round.state.paused |= is_running;
}

fn own_round(variant: Variant, context: &mut Context) -> Round {
    Round::latest(Origin::Own, &variant.name(), &mut context.library).unwrap_or_else(|| {
        let mut round = deal(variant, Gravity::None, context);
        round.save(&mut context.library);
        round
    })
}

fn deal(Variant { size, is_journey }: Variant, gravity: Gravity, context: &mut Context) -> Round {
    // On a turned board a Journey's gravities turn back, so that down still looks down.
    let tiles = Layout::new(context.area, size).tiles;
    let journey = Journey::start(Gravity::ALL.map(|seen| tiles.as_ruled(seen)));
    let mode = if is_journey { Mode::Journey(journey) } else { Mode::Relaxed(gravity) };
    Round::dealt(context.library.fresh_id(), Origin::Own, size, mode, context.fresh_seed())
}
