//! Asks the coach for hints and autoplay's moves, a slice of each frame at a time.

use super::coach::{Advice, Coach, Effort};
use super::rules::Board;
use crate::engine::context::Context;
use crate::engine::geometry::Direction;

/// The part of each frame that the coach may have.
const THINKING_SECONDS: f64 = 0.0035;
/// Bounds a frame's thinking even where the clock is too coarse to.
const MOST_SLICES: usize = 100;

#[derive(Default)]
pub struct Assistant {
    pub coach: Coach,
    task: Task,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Task {
    #[default]
    Idle,
    FindHint,
    ShowHint(Direction),
    /// Autoplay is waiting until this time to look for a move.
    Rest(f64),
    FindMove,
}

/// What a frame's thinking came to.
pub enum Finding {
    Hint(Direction),
    Move(Direction),
}

impl Assistant {
    pub fn ask_for_hint(&mut self, board: &Board) {
        self.coach.ask(board, Effort::Full);
        self.task = Task::FindHint;
    }

    /// Has autoplay make its next move at `time`.
    pub fn play_at(&mut self, time: f64) {
        self.task = Task::Rest(time);
    }

    /// Drops the hint and stops autoplay.
    pub fn dismiss(&mut self) {
        self.task = Task::Idle;
    }

    pub fn hint(&self) -> Option<Direction> {
        if let Task::ShowHint(direction) = self.task { Some(direction) } else { None }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.task, Task::Rest(_) | Task::FindMove)
    }

    /// When it next needs a frame.
    pub fn wake(&self) -> Option<f64> {
        match self.task {
            Task::Idle | Task::ShowHint(_) => None,
            Task::Rest(until) => Some(until),
            Task::FindHint | Task::FindMove => Some(0.0),
        }
    }

    pub fn advance(&mut self, board: &Board, context: &Context) -> Option<Finding> {
        if self.wake()? > context.now {
            return None;
        }
        if let Task::Rest(_) = self.task {
            self.coach.ask(board, Effort::Full);
            self.task = Task::FindMove;
        }
        let advice = Budget::new(context).think(&mut self.coach)?;
        let task = std::mem::take(&mut self.task);
        let direction = advice.best()?;
        if task == Task::FindMove {
            return Some(Finding::Move(direction));
        }
        self.task = Task::ShowHint(direction);
        Some(Finding::Hint(direction))
    }
}

/// One frame's allowance of thinking.
pub struct Budget<'a> {
    context: &'a Context,
    slices_left: usize,
}

impl<'a> Budget<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self { context, slices_left: MOST_SLICES }
    }

    /// The answer to the coach's question, if it comes before the allowance is spent.
    pub fn think(&mut self, coach: &mut Coach) -> Option<Advice> {
        loop {
            self.slices_left = self.slices_left.checked_sub(1)?;
            let advice = coach.think();
            if self.context.host.now() >= self.context.now + THINKING_SECONDS {
                self.slices_left = 0;
            }
            if advice.is_some() {
                return advice;
            }
        }
    }
}
