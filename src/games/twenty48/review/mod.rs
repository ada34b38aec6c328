//! Going back over a game, move by move, with the coach.

pub mod analysis;
pub mod scrubber;

use super::action::ReviewAction;
use super::animation::Animation;
use super::assistant::Budget;
use super::coach::Coach;
use super::layout::{Layout, Mode};
use super::rules::Position;
use super::words;
use crate::engine::context::Context;
use crate::engine::input::{Phase, Pointer};
use crate::engine::library::History;
use analysis::Analysis;
use scrubber::Scrubber;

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

    pub fn act(
        &mut self,
        action: ReviewAction,
        game: &History<Position>,
        coach: &mut Coach,
        context: &mut Context,
    ) {
        let target = match action {
            ReviewAction::Backward => Some(self.cursor.saturating_sub(1)),
            ReviewAction::Forward => Some(self.cursor + 1),
            ReviewAction::First => Some(0),
            ReviewAction::Last => Some(self.analysis.length),
            ReviewAction::NextMistake => self.next_mistake(),
            ReviewAction::PreviousMistake => self.previous_mistake(),
            ReviewAction::Replay => return self.toggle_replay(context),
            ReviewAction::Analyse if self.analysis.is_complete() => self.next_mistake(),
            ReviewAction::Analyse if self.analysis.running => return self.analysis.running = false,
            ReviewAction::Analyse => return self.analysis.carry_on(game, coach),
        };
        self.visit(target, game, context);
    }

    pub fn scrub(&mut self, pointer: Pointer, game: &History<Position>, context: &mut Context) {
        let size = game.current().board.size();
        let chart = Layout::new(context.area, size, Mode::Review, &context.preferences).banner;
        let target = self.drag(pointer, &Scrubber::new(chart, self.analysis.length));
        self.visit(target, game, context);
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
        self.replaying = None;
        self.dragging = None;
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
        let played = game.moves()[self.cursor];
        match self.analysis.verdict(self.cursor).map(|verdict| verdict.better()) {
            Some(Some(better)) => [words::played(played), words::better(better)].join(" "),
            Some(None) => words::played_well(played).to_owned(),
            None => words::played(played).to_owned(),
        }
    }

    /// Goes where the player has asked to, if anywhere.
    fn visit(&mut self, target: Option<usize>, game: &History<Position>, context: &mut Context) {
        let Some(target) = target else { return };
        self.replaying = None;
        self.untouched = false;
        self.go_to(target, game, context.now);
        if self.dragging.is_none() {
            context.announce(self.account(game));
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
                self.cursor = 0;
                self.animation = Animation::NONE;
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

    fn drag(&mut self, pointer: Pointer, scrubber: &Scrubber) -> Option<usize> {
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
