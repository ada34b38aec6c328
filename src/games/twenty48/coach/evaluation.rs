//! How promising a board looks without searching: the sum of its rows and columns.
//!
//! The weights were tuned by an evolution strategy, for survival from late positions on 4×4.

use crate::games::twenty48::rules::{Board, SIZES};

/// What each trait of a row or column is worth. Most are multiplied by the [`heft`] of a tile.
pub struct Weights {
    /// For an empty cell.
    gap: f32,
    /// For equal neighbours, which can merge.
    pair: f32,
    /// For neighbours of which one is twice the other.
    step: f32,
    /// Against a tile at either end.
    end: f32,
    /// Against any other tile.
    middle: f32,
    /// Against rising in one place and falling in another, with empty cells as the lowest.
    disorder: f32,
    /// The same, once the tiles have slid together.
    lasting_disorder: f32,
    /// Against each rank by which a tile is below both its neighbours.
    trap: f32,
}

/// For a line along the side of the board.
pub const OUTER: Weights = Weights {
    gap: 110.0,
    pair: 2.0,
    step: 0.15,
    end: 1.45,
    middle: 1.0,
    disorder: 2.4,
    lasting_disorder: 0.25,
    trap: 250.0,
};

/// For every other line.
pub const INNER: Weights = Weights {
    gap: 0.0,
    pair: 2.7,
    step: 0.12,
    end: 1.0,
    middle: 1.8,
    disorder: 1.0,
    lasting_disorder: 1.85,
    trap: 170.0,
};

/// How much a tile of this rank matters.
#[inline(always)]
pub fn heft(rank: u8) -> f32 {
    let rank = rank as f32;
    rank * rank * (rank + 11.0)
}

pub fn board_value(board: &Board) -> f32 {
    let (size, cells) = (board.size(), board.cells());
    let mut value = 0.0;
    for line in 0..size {
        let [mut row, mut column] = [[0; *SIZES.end()]; 2];
        for place in 0..size {
            row[place] = cells[line * size + place].rank();
            column[place] = cells[place * size + line].rank();
        }
        let weights = if line == 0 || line == size - 1 { &OUTER } else { &INNER };
        value += line_value(&row[..size], weights) + line_value(&column[..size], weights);
    }
    value
}

/// The worth of one row or column of ranks.
pub fn line_value(ranks: &[u8], weights: &Weights) -> f32 {
    let (mut cells, mut tiles) = (Slopes::default(), Slopes::default());
    let (mut value, mut last, mut before_last) = (0.0, 0, 0);
    for place in 0..ranks.len() {
        let rank = ranks[place];
        if place > 0 {
            cells.add(ranks[place - 1], rank);
        }
        if rank == 0 {
            value += weights.gap;
            continue;
        }
        let at_end = place == 0 || place == ranks.len() - 1;
        value -= heft(rank) * if at_end { weights.end } else { weights.middle };
        if last != 0 {
            tiles.add(last, rank);
            value += neighbours_value(before_last, last, rank, weights);
        }
        (before_last, last) = (last, rank);
    }
    value - weights.disorder * cells.disorder() - weights.lasting_disorder * tiles.disorder()
}

/// What `next` adds by following two tiles, of which the first may be missing.
#[inline(always)]
fn neighbours_value(before_last: u8, last: u8, next: u8, weights: &Weights) -> f32 {
    let merging = match last.abs_diff(next) {
        0 => weights.pair,
        1 => weights.step,
        _ => 0.0,
    };
    let depth_of_trap = before_last.min(next).saturating_sub(last);
    merging * heft(last.min(next)) - weights.trap * depth_of_trap as f32
}

/// How far a line climbs and drops in all.
#[derive(Default)]
struct Slopes {
    rise: f32,
    fall: f32,
}

impl Slopes {
    #[inline(always)]
    fn add(&mut self, from: u8, to: u8) {
        let change = heft(to) - heft(from);
        if to > from { self.rise += change } else { self.fall -= change }
    }

    /// Nothing for a line that runs one way.
    #[inline(always)]
    fn disorder(&self) -> f32 {
        if self.rise < self.fall { self.rise } else { self.fall }
    }
}
