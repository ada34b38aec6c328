//! 2048.

mod animation;
pub mod coach;
pub mod rules;
mod save;
mod speech;
mod view;

use crate::engine::game::{Context, Entry, Game, MenuRow};
use crate::engine::geometry::Direction;
use crate::engine::input::{Input, Key};
use crate::engine::link::{BROKEN, Link, Refusal};
use crate::engine::node::Id;
use crate::engine::swipe::Swipes;
use crate::engine::timeline::LONG_AGO;
use crate::engine::ui::Ui;
use animation::Animation;
use rules::Position;
use save::classic::{self, Snapshot};
use view::Gain;

pub const ENTRY: Entry = Entry {
    route: "2048",
    label: "2048",
    title: "2048 – Quadcade",
    help: &[
        "Slide the tiles with the arrow keys, WASD or hjkl, or swipe. Equal tiles merge. Make the 2048 tile to win.",
        "B reads the board aloud, and M opens this menu.",
    ],
    page: None,
    open: |context| Box::new(Twenty48::open(context)),
};

const NEW_GAME: &str = "new-game";
const START_OVER: &str = "start-over";
const KEEP_GOING: &str = "keep-going";

struct Twenty48 {
    position: Position,
    keep_playing: bool,
    /// A game started from a seed leaves the player's own saved game alone.
    side_game: bool,
    best: u64,
    swipes: Swipes,
    animation: Animation,
    gain: Option<Gain>,
    changed_at: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Won,
    Lost,
}

impl Twenty48 {
    fn open(context: &mut Context) -> Self {
        let mut position = Position::new(classic::SIZE, context.fresh_seed());
        let saved = classic::load_game(&mut context.saves);
        if let Some(Snapshot { board, score, won, .. }) = saved {
            position = Position { board, score, won, ..position };
        }
        Self {
            position,
            keep_playing: saved.is_some_and(|saved| saved.keep_playing),
            side_game: false,
            best: classic::load_best(&mut context.saves).max(position.score),
            swipes: Swipes::default(),
            animation: Animation::NONE,
            gain: None,
            changed_at: LONG_AGO,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.position.won && !self.keep_playing {
            return Some(Outcome::Won);
        }
        self.position.board.is_stuck().then_some(Outcome::Lost)
    }

    fn play(&mut self, direction: Direction, context: &mut Context) {
        if self.outcome().is_some() {
            return;
        }
        let Some(turn) = self.position.play(direction) else {
            return context.announce(format!("Cannot move {}.", direction.name()));
        };
        context.announce(speech::of_turn(direction, &turn));
        self.position = turn.next;
        self.best = self.best.max(turn.next.score);
        if turn.points > 0 {
            self.gain = Some(Gain { points: turn.points, at: context.now });
        }
        self.animation = Animation::of_turn(turn, context.now);
        self.save(context);
    }

    fn deal(&mut self, seed: u64, context: &mut Context) {
        (self.position, self.keep_playing) = (Position::new(classic::SIZE, seed), false);
        self.animation = Animation::of_deal(&self.position.board, context.now);
        context.announce(format!("New game. {}", speech::of_board(&self.position.board)));
    }

    fn save(&mut self, context: &mut Context) {
        let (Position { board, score, won, .. }, keep_playing) = (self.position, self.keep_playing);
        classic::save_best(&mut context.saves, self.best);
        if !self.side_game {
            classic::save_game(
                &mut context.saves,
                Some(Snapshot { board, score, won, keep_playing }),
            );
        }
        self.changed_at = context.now;
    }
}

impl Game for Twenty48 {
    fn input(&mut self, input: Input, context: &mut Context) {
        let mut direction = None;
        match input {
            Input::KeyDown { key: Key::Char('b'), .. } => {
                context.announce(speech::of_board(&self.position.board));
            }
            Input::KeyDown { key, .. } => direction = key.direction(),
            Input::Pointer(pointer) => direction = self.swipes.feed(pointer),
            Input::Press(id) if id.name == KEEP_GOING => {
                self.keep_playing = true;
                self.save(context);
            }
            Input::Press(id) if matches!(id.name, NEW_GAME | START_OVER) => {
                self.deal(context.fresh_seed(), context);
                if !self.side_game {
                    classic::save_game(&mut context.saves, None);
                }
            }
            Input::Press(_) | Input::KeyUp(_) => {}
        }
        if let Some(direction) = direction {
            self.play(direction, context);
        }
    }

    fn view(&self, ui: &mut Ui) {
        view::view(self, ui);
    }

    fn reload(&mut self, context: &mut Context) {
        let stored = Self::open(context);
        *self = Self { best: self.best.max(stored.best), ..stored };
    }

    fn follow(&mut self, link: &Link, context: &mut Context) -> Result<(), Refusal> {
        self.deal(link.number("seed")?.ok_or(BROKEN)?, context);
        self.side_game = true;
        Ok(())
    }

    fn options(&self, _: &Context) -> Vec<MenuRow> {
        vec![MenuRow::Actions(vec![(Id::nth(NEW_GAME, 1), "New Game".to_owned())])]
    }

    fn statistics(&self, _: &Context) -> Vec<MenuRow> {
        vec![MenuRow::Figure("Best score".to_owned(), self.best.to_string())]
    }
}
