//! Animal Match.

mod animation;
mod controls;
mod menu;
mod play;
mod round;
pub mod rules;
mod save;
mod shelf;
mod sounds;
mod state;
mod view;
mod words;

use crate::engine::game::{Context, Entry, Game, MenuRow};
use crate::engine::input::Input;
use crate::engine::link::{BROKEN, Link, Refusal};
use crate::engine::ui::Ui;
use animation::{Animation, MATCH_SECONDS, SHUFFLE_SECONDS};
use round::Round;
use rules::{Cell, Guide, Pair, Position};
use shelf::Shelf;
use state::State;
use view::{Grid, Layout};

pub const ENTRY: Entry = Entry {
    route: "match",
    label: "Match",
    title: "Animal Match – Quadcade",
    help: &[
        "Pick two tiles of one animal. They clear if a path with at most two turns joins them, through empty cells or round the edge. A straight path scores 150, one turn 125 and two turns 100.",
        "Every board can be cleared. If you reach a dead end, the tiles are shuffled.",
        "Relaxed has no time limit. Journey is seven timed levels, one for each gravity, with only a few hints and shuffles.",
        "The arrow keys, WASD or hjkl move the cursor, Enter or Space picks, and Escape lets go. N goes to the next tile of the same animal, ? gives a hint, Z undoes, Y redoes, P pauses and M opens this menu.",
    ],
    page: None,
    open: |context| Box::new(AnimalMatch::new(Shelf::load(context), context.now)),
};

struct AnimalMatch {
    shelf: Shelf,
    state: State,
    /// When it entered that state.
    since: f64,
    /// Where the keyboard is, once it has moved from the top left of the screen.
    cursor: Option<Cell>,
    guide: Guide,
    hint: Option<Pair>,
    /// The line under the board, such as why two tiles did not clear.
    remark: Option<&'static str>,
    animation: Animation,
    /// Whether the player is in the menu, another game or another window.
    away: bool,
    /// The moment up to which time has been counted.
    counted_to: f64,
}

impl AnimalMatch {
    fn new(shelf: Shelf, now: f64) -> Self {
        Self {
            state: State::of(shelf.round()),
            shelf,
            since: now,
            cursor: None,
            guide: Guide::default(),
            hint: None,
            remark: None,
            animation: Animation::default(),
            away: false,
            counted_to: now,
        }
    }

    fn round(&self) -> &Round {
        self.shelf.round()
    }

    fn position(&self) -> &Position {
        self.round().history.current()
    }

    fn enter(&mut self, state: State, now: f64) {
        debug_assert!(self.state.can_become(state), "{:?} to {state:?}", self.state);
        (self.state, self.since) = (state, now);
    }

    /// Shows a board that was just dealt or taken off the shelf, and saves it.
    fn show_board(&mut self, context: &mut Context) {
        (self.state, self.since) = (State::of(self.round()), context.now);
        (self.cursor, self.hint, self.remark) = (None, None, None);
        self.animation = Animation::of_deal(context.now);
        self.shelf.save(&mut context.saves);
        let (position, grid) = (self.position(), self.grid(context));
        let pairs = position.board.pairs_left();
        context.announce(format!("{}. {pairs} pairs.", words::of_game(position, &grid)));
    }

    fn grid(&self, context: &Context) -> Grid {
        Layout::new(context.area, self.position().size).grid
    }

    fn is_clock_running(&self) -> bool {
        self.state.is_in_play() && !self.away
    }

    /// Adds the real time that has passed to the round. It comes before any change of state.
    fn count_time(&mut self, context: &mut Context) {
        let seconds = context.now - std::mem::replace(&mut self.counted_to, context.now);
        if !self.is_clock_running() {
            return;
        }
        let was_hurried = self.round().is_hurried();
        self.shelf.round_mut().spend(seconds);
        if self.round().is_out_of_time() {
            self.enter(State::GameOver, context.now);
            self.shelf.save(&mut context.saves);
            context.play(sounds::GAME_OVER);
        } else if self.round().is_hurried() && !was_hurried {
            self.say("Time is running out.", context);
            context.play(sounds::HURRY);
        }
    }

    /// Writes a line under the board, and has it read out.
    fn say(&mut self, text: &'static str, context: &mut Context) {
        self.remark = Some(text);
        context.announce(text);
    }
}

impl Game for AnimalMatch {
    fn input(&mut self, input: Input, context: &mut Context) {
        self.count_time(context);
        match input {
            Input::KeyDown { key, repeat } => self.key_down(key, repeat, context),
            Input::Pointer(pointer) => self.point(pointer, context),
            Input::Press(id) => self.press(id, context),
            Input::KeyUp(_) => {}
        }
    }

    fn view(&self, ui: &mut Ui) {
        view::view(self, ui);
    }

    fn advance(&mut self, context: &mut Context) {
        self.count_time(context);
        let seconds = match self.state {
            State::Matching => MATCH_SECONDS,
            State::Shuffling => SHUFFLE_SECONDS,
            _ => return,
        };
        if context.now >= self.since + seconds {
            self.enter(State::Idle, context.now);
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        self.count_time(context);
        self.away = true;
        if self.round().is_journey() && self.state.is_in_play() {
            self.pause(State::Paused, context);
        } else {
            self.shelf.save(&mut context.saves);
        }
    }

    fn resume(&mut self, context: &mut Context) {
        self.count_time(context);
        self.away = false;
    }

    fn reload(&mut self, context: &mut Context) {
        *self = Self { away: self.away, ..Self::new(self.shelf.reloaded(context), context.now) };
    }

    fn follow(&mut self, link: &Link, context: &mut Context) -> Result<(), Refusal> {
        let seed = link.number("seed")?.ok_or(BROKEN)?;
        self.count_time(context);
        self.shelf.follow_link(seed, context);
        self.show_board(context);
        Ok(())
    }

    fn options(&self, context: &Context) -> Vec<MenuRow> {
        menu::options(self, context)
    }

    fn statistics(&self, _: &Context) -> Vec<MenuRow> {
        menu::statistics(&self.shelf.profile)
    }
}
