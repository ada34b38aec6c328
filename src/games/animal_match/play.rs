//! Picks, hints, undo, pauses and new games: each changes the round, then shows, says and saves it.

use super::rules::{Cell, Gravity, Pair, Step, Turn};
use super::state::State;
use super::{AnimalMatch, sounds, words};
use crate::engine::game::Context;

impl AnimalMatch {
    pub(super) fn pick(&mut self, cell: Cell, context: &mut Context) {
        self.cursor = Some(cell);
        let Some(animal) = self.position().board.get(cell) else { return };
        self.remark = None;
        let State::Selected(first) = self.state else {
            self.enter(State::Selected(cell), context.now);
            context.announce(format!("Selected {}.", animal.name()));
            return context.play(sounds::SELECT);
        };
        let pair = [first, cell];
        if first == cell {
            self.deselect(context);
        } else if let Some(turn) = self.position().join(pair) {
            let before = self.position().board;
            self.shelf.round_mut().history.play(Step::Join(pair));
            self.animation.join(&before, &turn, context.now);
            self.finish_turn(animal.name(), &turn, context);
        } else {
            self.miss(pair, animal.name(), context);
        }
    }

    pub(super) fn deselect(&mut self, context: &mut Context) {
        if matches!(self.state, State::Selected(_)) {
            self.enter(State::Idle, context.now);
            context.announce("Nothing selected.");
        }
    }

    /// The second tile becomes the selection.
    fn miss(&mut self, pair: Pair, name: &str, context: &mut Context) {
        if self.position().board.are_twins(pair) {
            self.say("No path with two turns or fewer joins them.", context);
        } else {
            context.announce(format!("Not a pair. Selected {name}."));
        }
        self.enter(State::Selected(pair[1]), context.now);
        self.animation.miss(pair, context.now);
        context.play(sounds::MISS);
    }

    fn finish_turn(&mut self, name: &str, turn: &Turn, context: &mut Context) {
        let state = match State::of(self.round()) {
            State::Idle if turn.before_shuffle.is_some() => State::Shuffling,
            State::Idle => State::Matching,
            ending => ending,
        };
        self.commit(state, context);
        let (points, pairs) = (turn.path.points(), turn.next.board.pairs_left());
        context.announce(format!("Matched {name} for {points}. Pairs left: {pairs}."));
        if state == State::Shuffling {
            self.say("No pair could be joined, so the tiles were shuffled.", context);
        }
        context.play(match state {
            State::Shuffling => sounds::SHUFFLE,
            State::Won | State::LevelCleared => sounds::WIN,
            State::GameOver => sounds::GAME_OVER,
            _ => &sounds::MATCHES[turn.path.turns()],
        });
    }

    /// Follows a change to the board.
    fn commit(&mut self, state: State, context: &mut Context) {
        self.enter(state, context.now);
        (self.hint, self.remark) = (None, None);
        self.shelf.save(&mut context.saves);
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.round().is_journey()
            && (self.round().history.can_undo() || self.shelf.can_bring_back())
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if !self.can_undo() {
            return context.announce("Nothing to undo.");
        }
        let Some(Step::Join(pair)) = self.shelf.round_mut().history.undo() else {
            self.shelf.bring_back();
            return self.show_board(context);
        };
        let position = self.position().clone();
        if let Some(turn) = position.join(pair) {
            self.animation.take_back(&position.board, &turn, context.now);
        }
        self.commit(State::Idle, context);
        context.announce(format!("Undone. Pairs left: {}.", position.board.pairs_left()));
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let before = self.position().clone();
        if let Some(Step::Join(pair)) = self.shelf.round_mut().history.redo()
            && let (Some(turn), Some(animal)) = (before.join(pair), before.board.get(pair[0]))
        {
            self.animation.join(&before.board, &turn, context.now);
            self.finish_turn(animal.name(), &turn, context);
        } else {
            context.announce("Nothing to redo.");
        }
    }

    pub(super) fn give_hint(&mut self, context: &mut Context) {
        if !self.shelf.round_mut().pay_for_hint() {
            return self.say("No hints left.", context);
        }
        self.shelf.save(&mut context.saves);
        let position = self.shelf.round().history.current();
        self.hint = self.hint.or_else(|| self.guide.hint(position));
        (self.remark, self.animation.hinted_at) = (None, context.now);
        if let Some(pair) = self.hint {
            context.announce(words::of_hint(pair, self.position(), &self.grid(context)));
        }
    }

    /// Stops the clock and hides the board, behind "Paused" or a question.
    pub(super) fn pause(&mut self, state: State, context: &mut Context) {
        self.shelf.round_mut().is_paused = true;
        self.enter(state, context.now);
        self.shelf.save(&mut context.saves);
    }

    pub(super) fn unpause(&mut self, context: &mut Context) {
        (self.shelf.round_mut().is_paused, self.away) = (false, false);
        self.enter(State::of(self.round()), context.now);
        self.shelf.save(&mut context.saves);
    }

    pub(super) fn new_game(&mut self, gravity: Gravity, context: &mut Context) {
        self.shelf.deal(context.fresh_seed(), gravity, context);
        self.show_board(context);
        if self.shelf.can_bring_back() {
            self.say("Undo brings back the game you were playing.", context);
        }
    }
}
