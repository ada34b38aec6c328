//! 2048. This file turns input into changes to the [`Shelf`], and changes into animation and speech.

mod analysis;
mod animation;
mod assistant;
pub mod coach;
mod menu;
mod notation;
mod record;
mod review;
pub mod rules;
mod save;
mod share;
mod shelf;
mod sounds;
mod speech;
mod table;
mod view;

use crate::engine::game::{Context, Entry, Game, MenuRow};
use crate::engine::geometry::Direction;
use crate::engine::input::swipe::Swipes;
use crate::engine::input::{Input, Key, Phase, Pointer};
use crate::engine::link::{Link, Refusal};
use crate::engine::ui::Ui;
use crate::engine::ui::node::Id;
use crate::engine::ui::timeline::LONG_AGO;
use animation::Animation;
use assistant::{Assistant, Finding, SPEEDS};
use review::Review;
use rules::Turn;
use shelf::Shelf;
use table::{Slot, Step};
use view::Gain;

pub const ENTRY: Entry = Entry {
    route: "2048",
    label: "2048",
    title: "2048 – Quadcade",
    help: menu::HELP,
    page: None,
    open: |context| Box::new(Twenty48::open(context)),
};

const NEW_GAME: &str = "new-game";
const START_OVER: &str = "start-over";
const KEEP_GOING: &str = "keep-going";
const UNDO: &str = "undo";
const REDO: &str = "redo";
const HINT: &str = "hint";
const BACK: &str = "back-to-my-game";
const DAILY: &str = "daily";
const SHARE: &str = "share";
const REVIEW: &str = "review";
const END_REVIEW: &str = "end-review";
const PLAY_FROM_HERE: &str = "play-from-here";
const AUTOPLAY: &str = "autoplay";
const AUTOPLAY_SPEED: &str = "Autoplay speed";
const SIZE: &str = "Board size";

struct Twenty48 {
    shelf: Shelf,
    assistant: Assistant,
    /// While this is open the game on the shelf does not change.
    review: Option<Review>,
    swipes: Swipes,
    animation: Animation,
    gain: Option<Gain>,
    /// When the board last changed, which is when an overlay starts to fade in.
    changed_at: f64,
    today: u32,
}

impl Game for Twenty48 {
    fn input(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Press(id) => self.press(id, context),
            Input::KeyDown { .. } | Input::Pointer(Pointer { phase: Phase::Down, .. })
                if self.assistant.is_playing() =>
            {
                self.suspend(context);
            }
            Input::KeyDown { key: Key::Char('b'), .. } => {
                let history = &self.shelf.game().history;
                let cursor = self.review.as_ref().map_or(history.cursor(), |review| review.cursor);
                context.announce(speech::of_board(&history.state_at(cursor).board));
            }
            Input::KeyDown { key: Key::Escape, .. } if self.review.is_some() => self.show_at_rest(),
            _ if self.review.is_some() => self.tell_review(input, context),
            Input::KeyDown { key: Key::Undo, .. } => self.undo(context),
            Input::KeyDown { key: Key::Redo, .. } => self.redo(context),
            Input::KeyDown { key: Key::Char('?'), .. } => self.ask_for_hint(),
            Input::KeyDown { key, .. } => self.play(key.direction(), context),
            Input::Pointer(pointer) => {
                let direction = self.swipes.feed(pointer);
                self.play(direction, context);
            }
            Input::KeyUp(_) => {}
        }
    }

    fn view(&self, ui: &mut Ui) {
        view::view(self, ui);
    }

    fn reload(&mut self, context: &mut Context) {
        self.shelf.reload(context);
        self.show_at_rest();
        self.gain = None;
        context.announce("Updated from another tab or window.");
    }

    fn follow(&mut self, link: &Link, context: &mut Context) -> Result<(), Refusal> {
        self.shelf.start_side_game(share::read(link)?, context);
        self.show_other_game("Side game.", context);
        Ok(())
    }

    fn suspend(&mut self, context: &mut Context) {
        self.swipes = Swipes::default();
        if let Some(review) = &mut self.review {
            review.suspend();
        }
        if self.assistant.is_playing() {
            self.assistant.dismiss();
            context.announce("Autoplay stopped.");
        }
    }

    fn advance(&mut self, context: &mut Context) {
        self.today = context.host.today();
        let game = self.shelf.game();
        if let Some(review) = &mut self.review {
            return review.advance(&game.history, &mut self.assistant.coach, context);
        }
        match self.assistant.advance(&game.position().board, context) {
            Some(Finding::Hint(direction)) => {
                self.shelf.note_hint(context);
                context.announce(format!("Hint: {}", direction.name()));
            }
            Some(Finding::Move(direction)) => self.autoplay(direction, context),
            None => {}
        }
    }

    fn options(&self, _: &Context) -> Vec<MenuRow> {
        menu::options(&self.shelf)
    }

    fn statistics(&self, context: &Context) -> Vec<MenuRow> {
        menu::statistics(&self.shelf, context.host.today())
    }
}

impl Twenty48 {
    fn open(context: &mut Context) -> Self {
        Self {
            shelf: Shelf::load(None, context),
            assistant: Assistant::default(),
            review: None,
            swipes: Swipes::default(),
            animation: Animation::NONE,
            gain: None,
            changed_at: LONG_AGO,
            today: context.host.today(),
        }
    }

    fn press(&mut self, id: Id, context: &mut Context) {
        let was_playing = self.assistant.is_playing();
        if was_playing {
            self.suspend(context);
        }
        match id.name {
            UNDO => self.undo(context),
            REDO => self.redo(context),
            HINT if !was_playing => self.ask_for_hint(),
            KEEP_GOING => {
                self.shelf.keep_going(context);
                self.changed_at = context.now;
            }
            NEW_GAME | START_OVER => {
                self.shelf.new_game(context);
                self.show_other_game("New game.", context);
            }
            SIZE | BACK => {
                let size = if id.name == SIZE { id.index } else { self.shelf.profile.size };
                self.shelf.go_to(Slot::Own(size), context);
                self.show_other_game("Your game.", context);
            }
            DAILY => {
                self.shelf.open_daily(context);
                self.show_other_game("Daily game.", context);
            }
            SHARE => match share::write(self.shelf.game()) {
                Ok(link) => context.copy_link(link),
                Err(refusal) => context.notify(refusal),
            },
            AUTOPLAY_SPEED => {
                self.shelf.profile.autoplay_speed = id.index;
                self.shelf.profile.save(&mut context.saves);
            }
            AUTOPLAY => self.start_autoplay(context),
            REVIEW => self.start_review(context),
            END_REVIEW => self.show_at_rest(),
            PLAY_FROM_HERE => self.play_from_review(context),
            _ => self.tell_review(Input::Press(id), context),
        }
    }

    fn play(&mut self, direction: Option<Direction>, context: &mut Context) {
        let Some(direction) = direction.filter(|_| self.shelf.game().outcome().is_none()) else {
            return;
        };
        match self.shelf.play(direction, true, context) {
            Some(turn) => {
                context.announce(speech::of_turn(direction, &turn));
                self.show_turn(turn, context.now);
            }
            None => context.announce(format!("Cannot move {}.", direction.name())),
        }
    }

    fn undo(&mut self, context: &mut Context) {
        match self.shelf.undo(context) {
            Some(Step::Move(direction, turn)) => {
                context.announce(format!("Undid {}.", direction.name()));
                self.show(Animation::of_undo(turn, context.now), LONG_AGO);
                self.gain = None;
            }
            Some(Step::NewGame) => self.show_other_game("Back to the game before.", context),
            None => context.announce("Nothing to undo."),
        }
    }

    fn redo(&mut self, context: &mut Context) {
        match self.shelf.redo(context) {
            Some(Step::Move(direction, turn)) => {
                context.announce(speech::of_turn(direction, &turn));
                self.show_turn(turn, context.now);
            }
            Some(Step::NewGame) => self.show_other_game("New game.", context),
            None => context.announce("Nothing to redo."),
        }
    }

    fn ask_for_hint(&mut self) {
        if self.shelf.game().outcome().is_none() {
            self.assistant.ask_for_hint(&self.shelf.game().position().board);
        }
    }

    fn start_autoplay(&mut self, context: &mut Context) {
        self.review = None;
        if self.shelf.game().outcome().is_some() {
            return context.notify("Autoplay needs a game in progress.");
        }
        self.assistant.play_at(context.now);
        context.announce("Autoplay. Any key stops it.");
    }

    fn autoplay(&mut self, direction: Direction, context: &mut Context) {
        let Some(turn) = self.shelf.play(direction, false, context) else { return };
        let (_, pause) = SPEEDS[self.shelf.profile.autoplay_speed];
        // With no pause, each slide would be cut off in its first frame and only flicker.
        if pause > 0.0 {
            self.show_turn(turn, context.now)
        } else {
            self.show(Animation::NONE, context.now)
        }
        if self.shelf.game().outcome().is_none() {
            self.assistant.play_at(context.now + pause);
        }
    }

    fn start_review(&mut self, context: &mut Context) {
        let history = &self.shelf.game().history;
        if !history.can_undo() {
            return context.notify("There are no moves to review yet.");
        }
        self.assistant.dismiss();
        self.review = Some(Review::start(history, &mut self.assistant.coach));
    }

    fn tell_review(&mut self, input: Input, context: &mut Context) {
        if let Some(review) = &mut self.review {
            review.input(input, &self.shelf.game().history, &mut self.assistant.coach, context);
        }
    }

    fn play_from_review(&mut self, context: &mut Context) {
        let Some(review) = &self.review else { return };
        self.shelf.start_side_game(self.shelf.game().branch(review.cursor), context);
        self.show_other_game("Side game.", context);
    }

    fn show_turn(&mut self, turn: Turn, now: f64) {
        if turn.points > 0 {
            self.gain = Some(Gain { points: turn.points, at: now });
        }
        self.show(Animation::of_turn(turn, now), now);
    }

    fn show_other_game(&mut self, what: &str, context: &mut Context) {
        let board = self.shelf.game().position().board;
        context.announce(format!("{what} {}", speech::of_board(&board)));
        self.show(Animation::of_deal(&board, context.now), LONG_AGO);
        self.gain = None;
    }

    fn show_at_rest(&mut self) {
        self.show(Animation::NONE, LONG_AGO);
    }

    /// The board has changed, so all that was about the old one goes.
    fn show(&mut self, animation: Animation, changed_at: f64) {
        (self.animation, self.changed_at, self.review) = (animation, changed_at, None);
        self.assistant.dismiss();
    }
}
