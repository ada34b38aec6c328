//! What each action does: it changes the round, and then shows, says and saves that.

use super::action::Action;
use super::animation::{MATCH_SECONDS, SHUFFLE_SECONDS};
use super::layout::Layout;
use super::rules::{Cell, Pair, Step, Turn};
use super::save::Variant;
use super::save::round::GAME;
use super::stage::Stage;
use super::state::AnimalMatch;
use super::{sounds, words};
use crate::engine::context::{Context, Haptic};

impl AnimalMatch {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let round = &self.round;
        let is_precious = round.is_journey() && round.history().can_undo() && !round.is_over();
        let variant = round.variant();
        match action {
            Action::NewGame if is_precious => self.pause(Stage::Asking, context),
            Action::NewGame | Action::PlayAgain => {
                self.new_game(self.position().gravity(), context)
            }
            Action::StartOver => self.start_over(context),
            Action::Resume => self.unpause(context),
            Action::NextLevel => {
                self.round.start_next_level();
                self.show_round(context);
            }
            Action::BackToMyGame => self.switch_to(variant, context),
            Action::Share => context.share(Ok(format!("{GAME}?{}", round.entry.start))),
            Action::ChooseSize(size) if size == variant.size => {}
            Action::ChooseSize(size) => self.switch_to(Variant { size, ..variant }, context),
            Action::ChooseJourney(is_journey) if is_journey == variant.is_journey => {}
            Action::ChooseJourney(is_journey) => {
                self.switch_to(Variant { is_journey, ..variant }, context)
            }
            Action::ChooseGravity(gravity) if gravity == self.position().gravity() => {}
            Action::ChooseGravity(gravity) => self.new_game(gravity, context),
            Action::Pick(_) | Action::Undo | Action::Redo | Action::Hint | Action::Pause
                if !self.stage.is_in_play() => {}
            Action::Pick(cell) => self.pick(cell, context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Hint => self.give_hint(context),
            Action::Pause => self.pause(Stage::Paused, context),
        }
    }

    /// Adds the real time that has passed to the round. It comes before any change of stage.
    pub(super) fn count_time(&mut self, context: &mut Context) {
        // A time that ends on a millisecond must not miss it by a rounding error.
        let milliseconds = ((context.now - self.counted_to) * 1000.0 + 1e-3) as u32;
        self.counted_to += f64::from(milliseconds) / 1000.0;
        if !self.is_clock_running() {
            return;
        }
        let was_hurried = self.round.is_hurried();
        let shown = self.round.clock();
        self.round.spend(milliseconds);
        // A kill must not give a Journey its time back.
        if self.round.is_journey() && self.round.clock() != shown {
            self.round.save(&mut context.library);
        }
        if self.round.has_run_out() {
            self.commit(Stage::GameOver, context);
            context.controls.note_surprise(context.now);
            context.play(sounds::GAME_OVER);
        } else if self.round.is_hurried() && !was_hurried {
            self.say("Time is running out.", context);
            context.play(sounds::HURRY);
        }
    }

    /// Ends a match or a shuffle whose time is up.
    pub(super) fn come_to_rest(&mut self, now: f64) {
        let seconds = match self.stage {
            Stage::Matching => MATCH_SECONDS,
            Stage::Shuffling => SHUFFLE_SECONDS,
            _ => return,
        };
        if now >= self.since + seconds {
            self.enter(Stage::Idle, now);
        }
    }

    pub(super) fn deselect(&mut self, context: &mut Context) {
        self.enter(Stage::Idle, context.now);
        context.announce("Nothing selected.");
    }

    /// Stops the clock and hides the board, behind "Paused" or a question.
    pub(super) fn pause(&mut self, stage: Stage, context: &mut Context) {
        self.round.state.paused = true;
        self.enter(stage, context.now);
        self.round.save(&mut context.library);
    }

    /// Writes a line under the board, and has it read out.
    pub(super) fn say(&mut self, text: &'static str, context: &mut Context) {
        self.remark = Some(text);
        context.announce(text);
    }

    fn unpause(&mut self, context: &mut Context) {
        self.round.state.paused = false;
        self.enter(Stage::of(&self.round), context.now);
        self.round.save(&mut context.library);
    }

    fn pick(&mut self, cell: Cell, context: &mut Context) {
        self.cursor = Some(cell);
        let Some(animal) = self.position().board.get(cell) else { return };
        self.remark = None;
        let Stage::Selected(first) = self.stage else {
            self.enter(Stage::Selected(cell), context.now);
            context.announce(format!("Selected {}.", animal.name()));
            return context.play(sounds::SELECT);
        };
        let pair = [first, cell];
        if first == cell {
            self.deselect(context);
        } else if let Some(turn) = self.position().join(pair) {
            let before = self.position().board;
            self.round.play(Step::Join(pair));
            self.animation.join(&before, &turn, context.now);
            self.finish_turn(animal.name(), &turn, context);
        } else {
            self.miss(pair, animal.name(), context);
        }
    }

    /// The second tile becomes the selection.
    fn miss(&mut self, pair: Pair, name: &str, context: &mut Context) {
        if self.position().board.are_twins(pair) {
            self.say("No path with two turns or fewer joins them.", context);
        } else {
            context.announce(format!("Not a pair. Selected {name}."));
        }
        self.enter(Stage::Selected(pair[1]), context.now);
        self.animation.miss(pair, context.now);
        context.play(sounds::MISS);
        context.vibrate(Haptic::Bump);
    }

    fn finish_turn(&mut self, name: &str, turn: &Turn, context: &mut Context) {
        let stage = match Stage::of(&self.round) {
            Stage::Idle if turn.before_shuffle.is_some() => Stage::Shuffling,
            Stage::Idle => Stage::Matching,
            ending => ending,
        };
        self.commit(stage, context);
        let (points, pairs) = (turn.path.points(), turn.next.board.pairs_left());
        context.announce(format!("Matched {name} for {points}. Pairs left: {pairs}."));
        if stage == Stage::Shuffling {
            self.say("No pair could be joined, so the tiles were shuffled.", context);
        }
        context.vibrate(if stage.is_in_play() { Haptic::Tick } else { Haptic::Flourish });
        context.play(match stage {
            Stage::Shuffling => sounds::SHUFFLE,
            Stage::Won | Stage::LevelCleared => sounds::WIN,
            Stage::GameOver => sounds::GAME_OVER,
            _ => &sounds::MATCHES[turn.path.turns()],
        });
    }

    fn undo(&mut self, context: &mut Context) {
        let can_undo = self.can_undo();
        if let Some(Step::Join(pair)) = can_undo.then(|| self.round.undo()).flatten() {
            let position = self.position().clone();
            if let Some(turn) = position.join(pair) {
                self.animation.take_back(&position.board, &turn, context.now);
            }
            self.commit(Stage::Idle, context);
            context.announce(format!("Undone. Pairs left: {}.", position.board.pairs_left()));
        } else if can_undo && self.round.go_to_previous(&mut context.library) {
            self.show_round(context);
        } else {
            context.announce("Nothing to undo.");
        }
    }

    fn redo(&mut self, context: &mut Context) {
        let can_redo = self.can_redo();
        let before = self.position().clone();
        if let Some(Step::Join(pair)) = can_redo.then(|| self.round.redo()).flatten()
            && let (Some(turn), Some(animal)) = (before.join(pair), before.board.get(pair[0]))
        {
            self.animation.join(&before.board, &turn, context.now);
            self.finish_turn(animal.name(), &turn, context);
        } else if can_redo && self.round.go_to_next(&mut context.library) {
            self.show_round(context);
        } else {
            context.announce("Nothing to redo.");
        }
    }

    fn give_hint(&mut self, context: &mut Context) {
        if !self.round.pay_for_hint() {
            return self.say("No hints left.", context);
        }
        self.round.save(&mut context.library);
        let position = self.round.position();
        self.hint = self.hint.or_else(|| self.guide.hint(position));
        self.remark = None;
        self.animation.hinted_at = context.now;
        if let Some(pair) = self.hint {
            let tiles = Layout::new(context.area, position.size).tiles;
            context.announce(words::of_hint(pair, position, &tiles));
        }
    }

    /// Follows a change to the board.
    fn commit(&mut self, stage: Stage, context: &mut Context) {
        self.enter(stage, context.now);
        self.hint = None;
        self.remark = None;
        self.round.save(&mut context.library);
    }

    fn enter(&mut self, stage: Stage, now: f64) {
        debug_assert!(self.stage.can_become(stage), "{:?} to {stage:?}", self.stage);
        self.stage = stage;
        self.since = now;
    }
}
