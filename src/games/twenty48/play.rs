//! What each action does: it changes the round, and then saves, shows and says that.

use super::action::Action;
use super::animation::{Animation, Flourishes};
use super::assistant::{Assistant, Finding};
use super::review::Review;
use super::rules::{Position, Turn};
use super::save::link;
use super::save::options::Options;
use super::save::round::{CLASSIC_SIZE, DAILY_SEEDS, GAME, Outcome, Round};
use super::state::Twenty48;
use super::{original_save, sounds, words};
use crate::engine::context::{Context, Haptic};
use crate::engine::geometry::Direction;
use crate::engine::input::Swipes;
use crate::engine::library::{Best, Dailies, Origin};
use crate::engine::link::{Link, Refusal};
use crate::engine::ui::timeline::LONG_AGO;

const UNDO_OFFER: &str = "Undo brings back your last game.";
/// A longer wait between two moves is a break, and counts as this long.
const LONGEST_THOUGHT_SECONDS: f64 = 30.0;
/// A 4 can be dealt, so the first tile that a player can be proud of is an 8.
const SMALLEST_CELEBRATED: u64 = 8;

impl Twenty48 {
    pub(super) fn open(context: &mut Context) -> Self {
        let entry = context.library.open_entry(GAME).cloned();
        let round = Round::open(entry, &mut context.library).unwrap_or_else(|| {
            own_round(Options::load(&mut context.library.storage).size, context)
        });
        let mut game = Self {
            round,
            assistant: Assistant::default(),
            review: None,
            swipes: Swipes::default(),
            animation: Animation::NONE,
            flourishes: Flourishes::default(),
            changed_at: LONG_AGO,
            active_at: None,
            autoplay_pause: 0.0,
            dailies: Dailies::default(),
            today: context.host.today(),
        };
        game.enter_round(context);
        game
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let was_autoplaying = self.assistant.is_playing();
        if was_autoplaying {
            self.stop_autoplay(context);
        }
        match action {
            Action::Move(direction) => self.slide(direction, context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Hint if was_autoplaying || self.round.outcome().is_some() => {}
            Action::Hint => self.assistant.ask_for_hint(&self.round.position().board),
            Action::ReadBoard => {
                let position = self.round.history().state_at(self.shown_cursor());
                context.announce(words::of_board(&position.board));
            }
            Action::NewGame => self.new_game(context),
            Action::KeepGoing => {
                self.round.state.keep_playing = true;
                self.changed_at = context.now;
                self.save(context);
            }
            Action::ChooseSize(size) => {
                self.round = own_round(size, context);
                self.show_other_round("Your game.", context);
            }
            Action::BackToMyGame => {
                self.round = own_round(Options::load(&mut context.library.storage).size, context);
                self.show_other_round("Your game.", context);
            }
            Action::Daily => self.open_daily(context),
            Action::Share => context.share(link::write(&self.round.entry)),
            Action::Autoplay => self.start_autoplay(context),
            Action::ChooseSpeed(speed) => {
                Options::change(&mut context.library.storage, |options| {
                    options.autoplay_speed = speed
                });
            }
            Action::StartReview => self.start_review(context),
            Action::EndReview => self.show(Animation::NONE, LONG_AGO),
            Action::PlayFromHere => {
                self.branch(Origin::Branch, context);
                self.show_other_round("Side game.", context);
            }
            Action::Review(action) => {
                if let Some(review) = &mut self.review {
                    review.act(action, self.round.history(), &mut self.assistant.coach, context);
                }
            }
        }
    }

    pub(super) fn follow_link(
        &mut self,
        link: &Link,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let linked = link::read(link, context.library.fresh_id())?;
        let as_linked = *linked.position();
        self.round = Round::follow(linked, &mut context.library);
        self.show_other_round("Side game.", context);
        if *self.round.position() != as_linked {
            context.notify("This is where you left it. New Game starts it over.");
        }
        Ok(())
    }

    /// Gives the coach its part of a frame.
    pub(super) fn think(&mut self, context: &mut Context) {
        if let Some(review) = &mut self.review {
            return review.advance(self.round.history(), &mut self.assistant.coach, context);
        }
        match self.assistant.advance(&self.round.position().board, context) {
            Some(Finding::Hint(direction)) => {
                self.round.entry.assisted = true;
                self.save(context);
                context.announce(words::hint(direction));
            }
            Some(Finding::Move(direction)) => self.autoplay(direction, context),
            None => {}
        }
    }

    pub(super) fn stop_autoplay(&mut self, context: &mut Context) {
        self.assistant.dismiss();
        context.announce("Autoplay stopped.");
    }

    fn slide(&mut self, direction: Direction, context: &mut Context) {
        if self.round.outcome().is_some() {
            return;
        }
        let best_tile = Best::value(self.round.records.peak);
        let Some(turn) = self.play(direction, context) else {
            return self.nudge(direction, context);
        };
        context.announce(words::of_turn(direction, &turn));
        let merged = turn.largest_merge();
        let tile = merged.map(|cell| turn.next.board.cells()[cell]);
        let mut tones = tile.map_or(sounds::SLIDE.to_vec(), |tile| sounds::merge(tile).to_vec());
        let mut haptic = tile.map(|_| Haptic::Tick);
        let first = tile.map(|tile| tile.value()).filter(|&value| {
            value >= SMALLEST_CELEBRATED && value > best_tile && !self.round.entry.unranked
        });
        self.show_turn(turn, context.now);
        if let (Some(value), Some(cell)) = (first, merged) {
            self.flourishes.first_tile = Some((cell, context.now));
            context.announce(format!("Your first {value}!"));
        }
        let ending = self.round.outcome().map(|outcome| match outcome {
            Outcome::Won => sounds::WIN,
            Outcome::Lost => sounds::GAME_OVER,
        });
        if let Some(tune) = ending.or(first.map(|_| sounds::FIRST_TILE)) {
            tones.extend(tune);
            haptic = Some(Haptic::Flourish);
        }
        context.play(&tones);
        if let Some(haptic) = haptic {
            context.vibrate(haptic);
        }
    }

    /// Makes a move and saves it. `None` if it would change nothing.
    fn play(&mut self, direction: Direction, context: &mut Context) -> Option<Turn> {
        let turn = self.round.position().play(direction)?;
        self.round.play(direction);
        let since = self.active_at.replace(context.now).unwrap_or(context.now);
        let thought = (context.now - since).min(LONGEST_THOUGHT_SECONDS);
        let clock = &mut self.round.entry.milliseconds;
        *clock = clock.saturating_add((thought * 1000.0) as u32);
        self.save(context);
        context.withdraw(UNDO_OFFER);
        Some(turn)
    }

    fn nudge(&mut self, direction: Direction, context: &mut Context) {
        self.flourishes.nudge = Some((direction, context.now));
        context.announce(words::blocked(direction));
        context.play(sounds::BLOCKED);
        context.vibrate(Haptic::Bump);
    }

    fn undo(&mut self, context: &mut Context) {
        if let Some(direction) = self.round.undo() {
            self.save(context);
            context.announce(words::undone(direction));
            context.play(sounds::UNDO);
            let turn = self.round.position().play(direction);
            self.show(
                turn.map_or(Animation::NONE, |turn| Animation::of_undo(turn, context.now)),
                LONG_AGO,
            );
            self.flourishes = Flourishes::default();
        } else if self.round.go_to_previous(&mut context.library) {
            context.withdraw(UNDO_OFFER);
            context.play(sounds::UNDO);
            self.show_other_round("Back to the game before.", context);
        } else {
            context.announce("Nothing to undo.");
        }
    }

    fn redo(&mut self, context: &mut Context) {
        let before = *self.round.position();
        let redone =
            self.round.redo().and_then(|direction| Some((direction, before.play(direction)?)));
        if let Some((direction, turn)) = redone {
            self.save(context);
            context.announce(words::of_turn(direction, &turn));
            context.play(sounds::SLIDE);
            self.show_turn(turn, context.now);
        } else if self.round.go_to_next(&mut context.library) {
            self.show_other_round("New game.", context);
        } else {
            context.announce("Nothing to redo.");
        }
    }

    fn new_game(&mut self, context: &mut Context) {
        let id = context.library.fresh_id();
        let next = match self.round.entry.origin {
            Origin::Own => deal(self.round.size(), context),
            Origin::Daily(_) => daily(context),
            Origin::Link(_) | Origin::Branch | Origin::Autoplay => {
                let origin = Origin::link(&self.round.entry.start);
                let mut again = Round::from_position(id, origin, self.round.history().start());
                again.entry.unranked = !again.starts_from_seed();
                again.state.keep_playing = again.position().won;
                again
            }
        };
        self.round.replace_with(next, &mut context.library);
        context.play(sounds::NEW_GAME);
        self.show_other_round("New game.", context);
        if self.round.can_undo() {
            context.notify(UNDO_OFFER);
        }
    }

    /// Goes to today's Daily, unless an earlier one is still unfinished.
    fn open_daily(&mut self, context: &mut Context) {
        let today = context.host.today();
        let dailies = context.library.dailies(GAME);
        let entry = context.library.latest(GAME, Origin::Daily(today), "").filter(|entry| {
            let Origin::Daily(day) = entry.origin else { return false };
            day == today
                || !(entry.is_untouched() || entry.standing.over || dailies.days.contains(&day))
        });
        self.round =
            Round::open(entry.cloned(), &mut context.library).unwrap_or_else(|| daily(context));
        self.show_other_round("Daily game.", context);
    }

    /// Autoplay plays a copy, so that it never spoils the player's own game.
    fn start_autoplay(&mut self, context: &mut Context) {
        let cursor = self.shown_cursor();
        if self.round.history().state_at(cursor).board.is_stuck() {
            return context.notify("Autoplay needs a game in progress.");
        }
        if self.round.entry.origin != Origin::Autoplay
            || cursor < self.round.history().moves().len()
        {
            self.branch(Origin::Autoplay, context);
            self.round.entry.unranked = true;
        }
        self.round.state.keep_playing = self.round.position().won;
        self.enter_round(context);
        self.show(Animation::NONE, LONG_AGO);
        self.autoplay_pause = Options::load(&mut context.library.storage).autoplay_speed.seconds();
        self.assistant.play_at(context.now);
        context.announce("Autoplay, on a copy of your game. Any key stops it.");
    }

    fn autoplay(&mut self, direction: Direction, context: &mut Context) {
        let Some(turn) = self.play(direction, context) else { return };
        // With no pause, each slide would be cut off in its first frame and only flicker.
        if self.autoplay_pause > 0.0 {
            self.show_turn(turn, context.now);
        } else {
            self.show(Animation::NONE, context.now);
        }
        if self.round.outcome().is_none() {
            self.assistant.play_at(context.now + self.autoplay_pause);
        }
    }

    fn start_review(&mut self, context: &mut Context) {
        if !self.round.history().can_undo() {
            return context.notify("There are no moves to review yet.");
        }
        self.assistant.dismiss();
        self.review = Some(Review::start(self.round.history(), &mut self.assistant.coach));
    }

    /// Goes on in a copy of the round, from the board that shows.
    fn branch(&mut self, origin: Origin, context: &mut Context) {
        self.round = self.round.branch(self.shown_cursor(), context.library.fresh_id(), origin);
        self.round.state.keep_playing = self.round.position().won;
    }

    fn shown_cursor(&self) -> usize {
        self.review.as_ref().map_or(self.round.history().cursor(), |review| review.cursor)
    }

    fn save(&mut self, context: &mut Context) {
        self.round.save(&mut context.library);
        original_save::write(&self.round, &mut context.library);
        if matches!(self.round.entry.origin, Origin::Daily(_)) {
            self.dailies = context.library.dailies(GAME);
        }
    }

    fn enter_round(&mut self, context: &mut Context) {
        self.save(context);
        self.active_at = None;
        self.flourishes = Flourishes::default();
        if self.round.entry.origin == Origin::Own {
            Options::change(&mut context.library.storage, |options| {
                options.size = self.round.size()
            });
        }
    }

    fn show_turn(&mut self, turn: Turn, now: f64) {
        if turn.points > 0 {
            self.flourishes.gain = Some((turn.points, now));
        }
        self.flourishes.nudge = None;
        self.show(Animation::of_turn(turn, now), now);
    }

    fn show_other_round(&mut self, what: &'static str, context: &mut Context) {
        self.enter_round(context);
        let board = self.round.position().board;
        context.announce([what, &words::of_board(&board)].join(" "));
        self.show(Animation::of_deal(&board, context.now), LONG_AGO);
    }

    /// The board has changed, so all that was about the old one goes.
    fn show(&mut self, animation: Animation, changed_at: f64) {
        self.animation = animation;
        self.changed_at = changed_at;
        self.review = None;
        self.assistant.dismiss();
    }
}

/// The player's latest game on a board of this size, or their first.
fn own_round(size: usize, context: &mut Context) -> Round {
    Round::latest(Origin::Own, &size.to_string(), &mut context.library)
        .unwrap_or_else(|| deal(size, context))
}

fn deal(size: usize, context: &mut Context) -> Round {
    let start = Position::new(size, context.fresh_seed());
    Round::from_position(context.library.fresh_id(), Origin::Own, &start)
}

fn daily(context: &mut Context) -> Round {
    let today = context.host.today();
    let start = Position::new(CLASSIC_SIZE, DAILY_SEEDS + u64::from(today));
    Round::from_position(context.library.fresh_id(), Origin::Daily(today), &start)
}
