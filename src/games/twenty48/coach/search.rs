//! Expectimax: the best of the player's moves, averaged over the tiles that may follow.

use super::grid::{Grid, NO_MOVE};
use super::memo::Memo;
use crate::games::twenty48::rules::Tile;

/// On an emptier board, this many cells stand for the rest.
const MOST_GAPS: u32 = 6;

/// One slice of a search. It gives up when its work is done, and the next slice finds its way
/// back through the memo, which holds every branch that was finished.
pub struct Search<'a, G> {
    pub grid: G,
    pub memo: &'a mut Memo,
    /// The value of a lost game.
    pub lost: f32,
    /// A move that looks this much worse than another has proved is not searched.
    pub margin: f32,
    pub work: u32,
    pub work_limit: u32,
}

impl<G: Grid> Search<'_, G> {
    /// The value of a board that awaits its new tile. `None` if the slice ended first.
    pub fn expected(&mut self, cells: &G::Cells, depth: i16) -> Option<f32> {
        let key = self.grid.key(cells);
        if let Some(value) = self.memo.get(key, depth) {
            return Some(value);
        }
        if self.work >= self.work_limit {
            return None;
        }
        let mut gaps = self.grid.gaps(cells);
        let stride = gaps.count_ones().div_ceil(MOST_GAPS);
        let (mut total, mut count) = (0.0, 0);
        while gaps != 0 {
            let gap = gaps & gaps.wrapping_neg();
            let two = self.best(&self.grid.with(cells, gap, Tile::TWO), depth - 1)?;
            let four = self.best(&self.grid.with(cells, gap, Tile::FOUR), depth - 2)?;
            total += 0.9 * two + 0.1 * four;
            count += 1;
            for _ in 0..stride {
                gaps &= gaps.wrapping_sub(1);
            }
        }
        self.work += 2 * count * self.grid.work(cells);
        let value = total / count as f32;
        self.memo.set(key, depth, value);
        Some(value)
    }

    /// The value of a board that awaits a move.
    #[inline(always)]
    fn best(&mut self, cells: &G::Cells, depth: i16) -> Option<f32> {
        let mut moves = self.grid.moves(cells);
        let mut best = self.lost;
        if depth <= 0 {
            return Some(larger(
                larger(larger(moves[0].1, moves[1].1), larger(moves[2].1, moves[3].1)),
                best,
            ));
        }
        loop {
            let mut next = 0;
            for index in 1..4 {
                if moves[index].1 > moves[next].1 {
                    next = index;
                }
            }
            if moves[next].1 + self.margin <= best {
                return Some(best);
            }
            best = larger(best, self.expected(&moves[next].0, depth)?);
            moves[next].1 = NO_MOVE;
        }
    }
}

/// `f32::max` without its care for NaN, which costs a call in wasm.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
