//! Expectimax: the best of the player's moves, averaged over the tiles that may follow.
//!
//! Depth is counted in new 2s, and a 4 counts as two of them. So the rarer branches are the
//! shorter ones, and every order of play that reaches a board has the same depth left.

use super::memo::Memo;
use super::representation::{NO_MOVE, Representation};
use crate::games::twenty48::rules::Tile;

/// On an emptier board, this many cells at most stand for the rest.
const MOST_GAPS: u32 = 7;
/// With more empty cells than this, the last new tile of a branch is taken to be a 2.
const FEW_GAPS: u32 = 2;
/// A move is not searched if it looks this much worse than another has proved to be.
const MARGIN: f32 = 700.0;

/// One slice of a search. It gives up at its work limit, and the next slice finds its way back
/// through the memo, which holds the branches that were finished.
pub struct Search<'a, G> {
    pub grid: G,
    pub memo: &'a mut Memo,
    /// The least that a game still going is worth.
    pub ruined: f32,
    /// The value of a game that is over.
    pub lost: f32,
    pub work: u32,
    pub work_limit: u32,
}

impl<G: Representation> Search<'_, G> {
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
        let with_fours = depth > 1 || gaps.count_ones() <= FEW_GAPS;
        let stride = gaps.count_ones().div_ceil(MOST_GAPS);
        let (mut total, mut count) = (0.0, 0);
        while gaps != 0 {
            let gap = gaps & gaps.wrapping_neg();
            let mut value = self.best(&self.grid.with(cells, gap, Tile::TWO), depth - 1)?;
            if with_fours {
                let four = self.best(&self.grid.with(cells, gap, Tile::FOUR), depth - 2)?;
                value += 0.1 * (four - value);
            }
            total += value;
            count += 1;
            for _ in 0..stride {
                gaps &= gaps.wrapping_sub(1);
            }
        }
        self.work += (count << with_fours as u32) * self.grid.work(cells);
        let value = total / count as f32;
        self.memo.set(key, depth, value);
        Some(value)
    }

    /// The value of a board that awaits a move.
    #[inline(always)]
    fn best(&mut self, cells: &G::Cells, depth: i16) -> Option<f32> {
        let (boards, mut glances) = self.grid.moves(cells);
        let mut glance = largest(glances);
        if glance == NO_MOVE {
            return Some(self.lost);
        }
        if depth <= 0 {
            return Some(larger(glance, self.ruined));
        }
        let (mut best, mut next) = (NO_MOVE, 0);
        while glance + MARGIN > larger(best, self.ruined) {
            while glances[next] != glance {
                next = (next + 1) % 4;
            }
            best = larger(best, self.expected(&boards[next], depth)?);
            glances[next] = NO_MOVE;
            glance = largest(glances);
        }
        Some(if glance == NO_MOVE { best } else { larger(best, self.ruined) })
    }
}

#[inline(always)]
pub fn largest([a, b, c, d]: [f32; 4]) -> f32 {
    larger(larger(a, b), larger(c, d))
}

/// `f32::max` without its care for NaN, which costs a call in wasm.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
