//! Deals and shuffles that can always be cleared.
//!
//! The tiles are put in a fair random order and then played out, gravity and all. Whenever that
//! game is stuck, two of the tiles still standing trade animals so that it can go on. Paths and
//! falls depend only on which cells are filled, so a trade never spoils the pairs before it.
//! Few trades are needed, which is why the result looks as random as the order it began with.
//!
//! Saves hold a seed and not a board, so what this deals for a seed must never change.

use super::board::{Board, Cell, MOST_CELLS, Pair};
use super::gravity::Gravity;
use crate::engine::rng::Rng;

/// A board, and the proof that it can be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// The pairs to join, each where it stands when its turn comes.
    pub solution: Vec<Pair>,
}

impl Deal {
    /// Deals `tiles` again over the same cells. There must be an even number of each animal.
    pub fn new(tiles: &Board, gravity: Gravity, rng: &mut Rng) -> Self {
        let mut board = *tiles;
        let mut dealt_at = [Cell::default(); MOST_CELLS];
        let cells = tiles.occupied();
        let mut sources = cells.clone();
        rng.shuffle(&mut sources);
        for (cell, source) in cells.into_iter().zip(sources) {
            board.replace(cell, tiles.get(source));
            dealt_at[cell.slot()] = cell;
        }

        let mut standing = board;
        let mut solution = Vec::new();
        while standing.pairs_left() > 0 {
            let pair = standing.any_pair(rng.draw()).unwrap_or_else(|| {
                let [tile, partner, twin] = way_out(&standing, &dealt_at, rng);
                standing.swap(partner, twin);
                board.swap(dealt_at[partner.slot()], dealt_at[twin.slot()]);
                [tile, partner]
            });
            standing.remove(pair, gravity, &mut |fall| {
                dealt_at[fall.to.slot()] = dealt_at[fall.from.slot()];
            });
            solution.push(pair);
        }
        Self { board, solution }
    }
}

/// A tile, another that a path joins it to, and a twin of the first.
///
/// Every tile has such a partner, whatever the shape of the board: the nearest tile in its column
/// or, if it is alone there, the top tile of any other column, by way of the ring.
fn way_out(board: &Board, dealt_at: &[Cell], rng: &mut Rng) -> [Cell; 3] {
    let mut cells = board.occupied();
    rng.shuffle(&mut cells);
    let find_pair = |least_steps| {
        let mut pairs =
            cells.iter().flat_map(|&tile| cells.iter().map(move |&other| [tile, other]));
        pairs.find(|&[tile, other]| {
            dealt_at[tile.slot()].steps_to(dealt_at[other.slot()]) >= least_steps
                && board.connects([tile, other])
        })
    };
    // Most partners are neighbours, and a deal with many twins side by side looks arranged.
    let [tile, partner] = find_pair(2).or_else(|| find_pair(1)).expect("every tile has a partner");
    let twin = cells.iter().find(|&&other| board.are_twins([tile, other]));
    [tile, partner, *twin.expect("animals come in pairs")]
}
