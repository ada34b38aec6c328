//! One board under study: searched deeper and deeper until one move is left or its budget is spent.

use super::advice::{Advice, Effort};
use super::evaluation::{board_value, heft};
use super::memo::Memo;
use super::representation::{NO_MOVE, Representation};
use super::search::{Search, larger, largest};
use crate::engine::geometry::Direction;
use crate::games::twenty48::rules::Board;

/// Work is counted by [`Representation::work`].
const WORK_PER_SLICE: u32 = 2500;
/// A search still going after this much work is dropped, and the one before it stands.
const MOST_WORK: u32 = 340_000;
const DEEPEST: i16 = 14;
/// After the first searches, a move this far behind the best is searched no deeper.
const OUT_OF_THE_RUNNING: f32 = 3000.0;
const DEPTH_FOR_EVERY_MOVE: i16 = 3;
/// How much worse than a ruined board a lost game is.
const LOSS_IN_RUINS: f32 = 1.3;

pub struct Deepening {
    pub board: Board,
    /// No deeper search starts after this much work.
    budget: u32,
    /// How far the value of the board falls if the order of its large tiles is wrecked.
    ruin: f32,
    work: u32,
    /// Of the search under way.
    depth: i16,
    /// How far each move is behind the best, by the deepest search that finished it.
    shortfalls: [f32; 4],
    advice: Option<Advice>,
}

impl Deepening {
    pub fn new(board: &Board, effort: Effort) -> Self {
        Self {
            board: *board,
            budget: budget(board, effort),
            ruin: 9000.0 + 3.0 * heft(board.largest().rank()),
            work: 0,
            depth: 1,
            shortfalls: [0.0; 4],
            advice: None,
        }
    }

    /// Searches for one slice.
    pub fn think<G: Representation>(&mut self, grid: G, memo: &mut Memo) -> Option<Advice> {
        let value = board_value(&self.board);
        let (ruined, lost) = (value - self.ruin, value - LOSS_IN_RUINS * self.ruin);
        let (work, work_limit) = (self.work, self.work + WORK_PER_SLICE);
        let mut search = Search { grid, memo, ruined, lost, work, work_limit };
        while self.advice.is_none() {
            let finished = self.deepen(&mut search).is_some();
            self.work = search.work;
            if self.work >= MOST_WORK || finished && self.is_settled() {
                self.advice = Some(self.conclude());
            } else if !finished {
                break;
            }
        }
        self.advice
    }

    /// Searches the moves in the running one step deeper. `None` if the slice ended first.
    fn deepen<G: Representation>(&mut self, search: &mut Search<G>) -> Option<()> {
        let (boards, glances) = search.grid.moves(&search.grid.load(&self.board));
        let mut values = [NO_MOVE; 4];
        for index in 0..4 {
            if glances[index] == NO_MOVE {
                self.shortfalls[index] = f32::INFINITY;
            } else if self.is_in_the_running(index) {
                values[index] = search.expected(&boards[index], self.depth)?;
            }
        }
        for (shortfall, value) in self.shortfalls.iter_mut().zip(values) {
            if value != NO_MOVE {
                *shortfall = largest(values) - value;
            }
        }
        self.depth += 1;
        Some(())
    }

    fn is_in_the_running(&self, index: usize) -> bool {
        let early = self.depth <= DEPTH_FOR_EVERY_MOVE;
        self.shortfalls[index] < if early { f32::INFINITY } else { OUT_OF_THE_RUNNING }
    }

    fn is_settled(&self) -> bool {
        let rivals = (0..4).filter(|&index| self.is_in_the_running(index)).count();
        rivals <= 1 || self.work >= self.budget || self.depth > DEEPEST
    }

    fn conclude(&self) -> Advice {
        let best = Direction::ALL.into_iter().find(|&way| self.shortfalls[way as usize] == 0.0);
        Advice { best, costs: self.shortfalls.map(|shortfall| self.cost(shortfall)) }
    }

    /// The share of the way to ruin, on a curve that steepens as the game grows toward a 256:
    /// an untidy opening is soon mended, but later a third of the way is a bad mistake.
    fn cost(&self, shortfall: f32) -> f32 {
        let kept = larger(1.0 - shortfall / self.ruin, 0.0);
        let stakes = heft(self.board.largest().rank().min(8)) / heft(8);
        1.0 - kept * (1.0 - stakes * (1.0 - kept * kept))
    }
}

/// Games are lost when large tiles crowd the board, so each sixteenth they fill doubles the budget.
fn budget(board: &Board, effort: Effort) -> u32 {
    let large_tiles = board.cells().iter().filter(|tile| tile.value() >= 32).count();
    let doublings = (16 * large_tiles / board.cells().len()).clamp(3, 9) - 3;
    match effort {
        Effort::Quick => 250 << doublings,
        Effort::Full => 2600 << doublings,
    }
}
