//! Looks for a pair that leads all the way to an empty board.
//!
//! The search keeps the longest game it has found. It takes back some of the last pairs, plays on
//! at random, and keeps the new game if that gets as far.

use super::{Board, Gravity, Pair, Position};
use crate::engine::rng::Rng;

/// The most pairs that one hint may try. It is a count and not a time, so that every machine
/// gives the same hint.
const BUDGET: usize = 1200;

/// Gives hints, and remembers its plan: once it has found a way to clear the board, a player who
/// follows it never meets a dead end.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The pairs to join, up to the end of the game or as far as it got.
    plan: Vec<Pair>,
    /// How many pairs were left where the plan starts.
    pairs_at_start: usize,
}

impl Guide {
    /// A pair to join: if possible, one after which the board can be cleared without a shuffle.
    pub fn hint(&mut self, position: &Position) -> Option<Pair> {
        let gravity = position.gravity();
        let pairs = position.board.pairs_left();
        let follow = |plan: &[Pair], pairs_at_start: usize| {
            let mut line = Line { pairs: Vec::new(), boards: vec![position.board], gravity };
            let mut rest = plan.iter().skip(pairs_at_start.saturating_sub(pairs));
            line.play(&mut |board| {
                rest.next().copied().filter(|&pair| board.are_twins(pair) && board.connects(pair))
            });
            line
        };
        let dealt = follow(&position.solution, position.solution.len());
        let remembered = follow(&self.plan, self.pairs_at_start);
        let mut best = if dealt.pairs.len() > remembered.pairs.len() { dealt } else { remembered };
        best.improve(pairs);
        *self = Self { plan: best.pairs, pairs_at_start: pairs };
        self.plan.first().copied()
    }
}

/// A game played on from the position, without a shuffle.
struct Line {
    pairs: Vec<Pair>,
    /// The board before each pair, and after the last.
    boards: Vec<Board>,
    gravity: Gravity,
}

impl Line {
    /// Searches until the line is `goal` pairs long or the budget is spent.
    fn improve(&mut self, goal: usize) {
        let mut rng = Rng::new(goal as u64);
        let mut kept = self.pairs.len();
        while self.pairs.len() < goal && (rng.draws as usize) < BUDGET {
            let mut branch = Self { pairs: Vec::new(), boards: vec![self.boards[kept]], ..*self };
            branch.play(&mut |board| board.any_pair(rng.draw()));
            if kept + branch.pairs.len() >= self.pairs.len() {
                self.pairs.truncate(kept);
                self.pairs.append(&mut branch.pairs);
                self.boards.truncate(kept);
                self.boards.append(&mut branch.boards);
            }
            // Short take-backs are cheap and often enough, so they are the likelier.
            let length = self.pairs.len();
            let most = rng.below(2 * length);
            kept = length.saturating_sub(1 + rng.below(most));
        }
    }

    fn play(&mut self, choose: &mut dyn FnMut(&Board) -> Option<Pair>) {
        let mut board = self.boards[self.pairs.len()];
        while let Some(pair) = choose(&board) {
            board.remove(pair, self.gravity, &mut |_| ());
            self.pairs.push(pair);
            self.boards.push(board);
        }
    }
}
