//! One board under study: searched deeper and deeper until its budget is spent.

use super::evaluation::height;
use super::grid::{Grid, NO_MOVE, board_value};
use super::memo::Memo;
use super::search::Search;
use super::{Advice, Effort};
use crate::engine::geometry::Direction;
use crate::games::twenty48::rules::Board;

const WORK_PER_SLICE: u32 = 4000;
const DEEPEST: i16 = 12;

pub struct Question {
    pub board: Board,
    /// No deeper search starts after this much work.
    budget: u32,
    work: u32,
    depth: i16,
    /// Of each move, from the deepest finished search.
    values: [f32; 4],
    advice: Option<Advice>,
}

impl Question {
    pub fn new(board: &Board, effort: Effort) -> Self {
        let budget = match effort {
            Effort::Quick => 2000,
            Effort::Full => 25_000,
        };
        Self { board: *board, budget, work: 0, depth: 1, values: [NO_MOVE; 4], advice: None }
    }

    /// Searches for one slice.
    pub fn think<G: Grid>(&mut self, grid: G, memo: &mut Memo) -> Option<Advice> {
        let lost = board_value(&self.board) - 3.0 * self.stake() - 200_000.0;
        let work_limit = self.work + WORK_PER_SLICE;
        let mut search = Search { grid, memo, lost, margin: 20_000.0, work: self.work, work_limit };
        let moves = grid.moves(&grid.load(&self.board));
        while self.advice.is_none() {
            let finished = self.deepen(&mut search, &moves).is_some();
            self.work = search.work;
            let limit = if finished { self.budget } else { 10 * self.budget };
            if self.work >= limit || self.depth > DEEPEST {
                self.advice = Some(self.conclude());
            } else if !finished {
                break;
            }
        }
        self.advice
    }

    fn deepen<G: Grid>(
        &mut self,
        search: &mut Search<G>,
        moves: &[(G::Cells, f32); 4],
    ) -> Option<()> {
        let mut values = self.values;
        for (value, (cells, glance)) in values.iter_mut().zip(moves) {
            if *glance != NO_MOVE {
                *value = search.expected(cells, self.depth)?;
            }
        }
        self.values = values;
        self.depth += 1;
        Some(())
    }

    /// About what it costs to lose hold of the largest tile.
    fn stake(&self) -> f32 {
        height(self.board.largest().rank().max(7))
    }

    fn conclude(&self) -> Advice {
        let (mut best, mut best_value) = (None, NO_MOVE);
        for direction in Direction::ALL {
            if self.values[direction as usize] > best_value {
                (best, best_value) = (Some(direction), self.values[direction as usize]);
            }
        }
        let scale = 0.05 * self.stake() + 60_000.0;
        let cost = |value| {
            if value == NO_MOVE { 1.0 } else { 1.0 - scale / (scale + (best_value - value)) }
        };
        Advice { best, costs: self.values.map(cost) }
    }
}
