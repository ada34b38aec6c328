//! The coach's opinion of every move of a game, gathered over many frames.

use crate::engine::geometry::Direction;
use crate::engine::library::History;
use crate::games::twenty48::assistant::Budget;
use crate::games::twenty48::coach::{Coach, Effort};
use crate::games::twenty48::rules::Position;

const MOST_STRETCHES: usize = 60;
const MOST_MISTAKES: usize = 5;
/// A move that costs less is as good as the best, for all that a quick search can tell.
const LEAST_MISTAKE: f32 = 0.08;

pub struct Analysis {
    /// How many moves the game has.
    pub length: usize,
    /// One for each move so far.
    verdicts: Vec<Verdict>,
    /// The game in equal parts, for the chart.
    pub stretches: Vec<Stretch>,
    pub running: bool,
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub best: Direction,
    /// From 0 to 1.
    pub cost: f32,
}

#[derive(Clone, Copy)]
pub struct Stretch {
    /// The score at its end.
    pub score: u64,
    /// Its costliest move so far, as the number of moves before it.
    pub worst: usize,
    pub cost: f32,
}

impl Analysis {
    /// Starts on the moves up to the history's cursor.
    pub fn start(history: &History<Position>, coach: &mut Coach) -> Self {
        let length = history.cursor();
        let count = length.min(MOST_STRETCHES);
        let stretch = |index: usize| {
            let score = history.state_at((index + 1) * length / count).score;
            Stretch { score, worst: index * length / count, cost: 0.0 }
        };
        let stretches = (0..count).map(stretch).collect();
        let mut analysis = Self { length, verdicts: Vec::new(), stretches, running: false };
        analysis.carry_on(history, coach);
        analysis
    }

    /// Asks about the next move, if there is one.
    pub fn carry_on(&mut self, history: &History<Position>, coach: &mut Coach) {
        self.running = !self.is_complete();
        if self.running {
            coach.ask(&history.state_at(self.verdicts.len()).board, Effort::Quick);
        }
    }

    pub fn advance(&mut self, history: &History<Position>, coach: &mut Coach, budget: &mut Budget) {
        while self.running
            && let Some(advice) = budget.think(coach)
        {
            let index = self.verdicts.len();
            let played = history.moves()[index];
            let cost = advice.cost(played);
            self.verdicts.push(Verdict { best: advice.best().unwrap_or(played), cost });
            let place = index * self.stretches.len() / self.length;
            let stretch = &mut self.stretches[place];
            if cost > stretch.cost {
                stretch.worst = index;
                stretch.cost = cost;
            }
            self.carry_on(history, coach);
        }
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.length
    }

    pub fn percent_done(&self) -> usize {
        (self.verdicts.len() * 100).checked_div(self.length).unwrap_or(100)
    }

    /// The verdict on the move made after `cursor` others, if it has been reached.
    pub fn verdict(&self, cursor: usize) -> Option<Verdict> {
        self.verdicts.get(cursor).copied()
    }

    /// The costliest moves so far, in the order they were played, at most one to a stretch.
    pub fn mistakes(&self) -> Vec<usize> {
        let is_among_worst = |stretch: &&Stretch| {
            let worse =
                |other: &&Stretch| (other.cost, stretch.worst) > (stretch.cost, other.worst);
            stretch.cost >= LEAST_MISTAKE
                && self.stretches.iter().filter(worse).count() < MOST_MISTAKES
        };
        self.stretches.iter().filter(is_among_worst).map(|stretch| stretch.worst).collect()
    }
}

impl Verdict {
    /// The move that would have been better, if the difference is worth telling.
    pub fn better(self) -> Option<Direction> {
        (self.cost >= LEAST_MISTAKE).then_some(self.best)
    }
}
