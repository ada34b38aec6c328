//! Going back over a game, move by move, with the coach.

use super::analysis::Analysis;
use super::animation::Animation;
use super::assistant::Budget;
use super::coach::Coach;
use super::rules::Position;
use super::view::scrubber;
use crate::engine::game::Context;
use crate::engine::geometry::Direction;
use crate::engine::input::{Input, Key, Phase, Pointer};
use crate::engine::library::history::History;

pub const BACKWARD: &str = "review-backward";
pub const FORWARD: &str = "review-forward";
pub const REPLAY: &str = "review-replay";
/// Cancels the analysis, takes it up again, or once it is complete goes to the next mistake.
pub const ANALYSE: &str = "review-analyse";
const REPLAY_STEP_SECONDS: f64 = 0.18;

pub struct Review {
    /// How many moves have been made on the board that shows.
    pub cursor: usize,
    pub analysis: Analysis,
    pub animation: Animation,
    /// While it replays by itself: when the next move is due.
    pub replaying: Option<f64>,
    /// The pointer that is dragging the scrubber.
    dragging: Option<u32>,
    /// Until the player moves about, the end of the analysis takes them to the first mistake.
    untouched: bool,
}

impl Review {
    pub fn start(game: &History<Position>, coach: &mut Coach) -> Self {
        Self {
            cursor: game.cursor(),
            analysis: Analysis::start(game, coach),
            animation: Animation::NONE,
            replaying: None,
            dragging: None,
            untouched: true,
        }
    }

    pub fn input(
        &mut self,
        input: Input,
        game: &History<Position>,
        coach: &mut Coach,
        context: &mut Context,
    ) {
        let (back, forward) = (self.cursor.saturating_sub(1), self.cursor + 1);
        let target = match input {
            Input::KeyDown { key: Key::Home, .. } => Some(0),
            Input::KeyDown { key: Key::End, .. } => Some(self.analysis.length),
            Input::KeyDown { key: Key::Space, repeat: false } => {
                return self.toggle_replay(context);
            }
            Input::KeyDown { key, .. } => key.direction().and_then(|direction| match direction {
                Direction::Left => Some(back),
                Direction::Right => Some(forward),
                Direction::Up => self.next_mistake(),
                Direction::Down => self.previous_mistake(),
            }),
            Input::Pointer(pointer) => self.scrub(pointer, game, context),
            Input::Press(id) => match id.name {
                BACKWARD => Some(back),
                FORWARD => Some(forward),
                REPLAY => return self.toggle_replay(context),
                ANALYSE if self.analysis.is_complete() => self.next_mistake(),
                ANALYSE if self.analysis.running => return self.analysis.running = false,
                ANALYSE => return self.analysis.carry_on(game, coach),
                _ => None,
            },
            Input::KeyUp(_) => None,
        };
        if let Some(target) = target {
            (self.replaying, self.untouched) = (None, false);
            self.go_to(target, game, context.now);
            if self.dragging.is_none() {
                context.announce(self.account(game));
            }
        }
    }

    pub fn advance(&mut self, game: &History<Position>, coach: &mut Coach, context: &mut Context) {
        if self.analysis.running {
            self.analysis.advance(game, coach, &mut Budget::new(context));
            if self.analysis.is_complete() {
                self.finish_analysis(game, context);
            }
        }
        if self.replaying.is_some_and(|due| due <= context.now) {
            self.go_to(self.cursor + 1, game, context.now);
            let has_more = self.cursor < self.analysis.length;
            self.replaying = has_more.then_some(context.now + REPLAY_STEP_SECONDS);
        }
    }

    /// Stops the replay, and lets go of the scrubber.
    pub fn suspend(&mut self) {
        (self.replaying, self.dragging) = (None, None);
    }

    /// Where the review stands: "Move 12 of 300".
    pub fn place(&self) -> String {
        match self.analysis.length {
            length if self.cursor == length => format!("After move {length}"),
            length => format!("Move {} of {length}", self.cursor + 1),
        }
    }

    /// What was played on the board that shows, and what the coach makes of it.
    pub fn comment(&self, game: &History<Position>) -> String {
        if self.cursor == self.analysis.length {
            return match self.analysis.mistakes().len() {
                _ if !self.analysis.is_complete() => "The latest position.".to_owned(),
                0 => "The coach found no costly move.".to_owned(),
                count => format!("Costly moves marked: {count}."),
            };
        }
        let played = game.moves()[self.cursor].name();
        match self.analysis.verdict(self.cursor).map(|verdict| verdict.better()) {
            Some(Some(better)) => format!("Played {played}. Better: {}.", better.name()),
            Some(None) => format!("Played {played}, a good move."),
            None => format!("Played {played}."),
        }
    }

    fn account(&self, game: &History<Position>) -> String {
        format!("{}. {}", self.place(), self.comment(game))
    }

    fn finish_analysis(&mut self, game: &History<Position>, context: &mut Context) {
        if let (true, Some(first)) = (self.untouched, self.next_mistake()) {
            self.go_to(first, game, context.now);
        }
        context.announce(format!("Analysis done. {}", self.account(game)));
    }

    fn go_to(&mut self, target: usize, game: &History<Position>, now: f64) {
        let target = target.min(self.analysis.length);
        let earlier = target.min(self.cursor);
        let turn = || game.state_at(earlier).play(game.moves()[earlier]);
        self.animation = match (target.abs_diff(self.cursor) == 1).then(turn).flatten() {
            Some(turn) if target > self.cursor => Animation::of_turn(turn, now),
            Some(turn) => Animation::of_undo(turn, now),
            None => Animation::NONE,
        };
        self.cursor = target;
    }

    fn toggle_replay(&mut self, context: &Context) {
        self.untouched = false;
        if self.replaying.take().is_none() {
            if self.cursor == self.analysis.length {
                (self.cursor, self.animation) = (0, Animation::NONE);
            }
            self.replaying = Some(context.now + REPLAY_STEP_SECONDS);
        }
    }

    fn next_mistake(&self) -> Option<usize> {
        let mistakes = self.analysis.mistakes();
        mistakes.iter().find(|&&mistake| mistake > self.cursor).or(mistakes.first()).copied()
    }

    fn previous_mistake(&self) -> Option<usize> {
        let mistakes = self.analysis.mistakes();
        mistakes.iter().rfind(|&&mistake| mistake < self.cursor).or(mistakes.last()).copied()
    }

    fn scrub(
        &mut self,
        pointer: Pointer,
        game: &History<Position>,
        context: &Context,
    ) -> Option<usize> {
        let scrubber = scrubber(context.area, game.current().board.size(), self.analysis.length);
        match pointer.phase {
            Phase::Down if scrubber.chart.contains(pointer.at) => {
                self.dragging = Some(pointer.id);
                // No finger could pick one move in a thousand, so a touch near a mark means the mark.
                scrubber
                    .mark_near(pointer.at.x, &self.analysis.mistakes())
                    .or(Some(scrubber.cursor_at(pointer.at.x)))
            }
            _ if self.dragging != Some(pointer.id) => None,
            Phase::Move => {
                let keeps_mark = scrubber.mark_near(pointer.at.x, &self.analysis.mistakes());
                keeps_mark
                    .filter(|&mark| mark == self.cursor)
                    .or(Some(scrubber.cursor_at(pointer.at.x)))
            }
            _ => {
                self.dragging = None;
                Some(self.cursor)
            }
        }
    }
}
