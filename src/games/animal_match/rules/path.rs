//! Finds the paths that join two tiles.
//!
//! A path of up to three lines leaves both tiles along their rows and crosses over in one column,
//! or leaves along their columns and crosses over in one row. Either outer line may have no length.
//! With a bit for each cell, all the crossings of one sort are tested at once.

use super::board::{Animal, Board, Cell, MOST_CELLS, Pair};

/// Up to three straight lines through empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// One tile, each corner, and the other tile.
    pub cells: Vec<Cell>,
}

impl Path {
    /// The two tiles.
    pub fn ends(&self) -> Pair {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    pub fn turns(&self) -> usize {
        self.cells.len() - 2
    }

    /// In steps from one cell to the next.
    pub fn length(&self) -> usize {
        self.cells.windows(2).map(|line| line[0].steps_to(line[1])).sum()
    }

    pub fn points(&self) -> u32 {
        150 - 25 * self.turns() as u32
    }
}

/// The lines along which a path leaves its two tiles.
#[derive(Clone, Copy)]
enum Along {
    Rows,
    Columns,
}

impl Board {
    /// The path between two tiles of any kind with the fewest turns, then the shortest length.
    pub fn path(&self, pair: Pair) -> Option<Path> {
        let [from, to] = pair;
        self.get(from).and(self.get(to)).filter(|_| from != to)?;
        let rank = |path: &Path| (path.turns(), path.length());
        let mut best: Option<Path> = None;
        for along in [Along::Rows, Along::Columns] {
            for place in bits(self.crossings(pair, along)) {
                let corner = |cell| match along {
                    Along::Rows => Cell { column: place, ..cell },
                    Along::Columns => Cell { row: place, ..cell },
                };
                let mut path = Path { cells: vec![from, corner(from), corner(to), to] };
                path.cells.dedup();
                if best.as_ref().is_none_or(|best| rank(&path) < rank(best)) {
                    best = Some(path);
                }
            }
        }
        best
    }

    /// Whether there are tiles left but no pair can be joined.
    pub fn is_stuck(&self) -> bool {
        self.pairs_left() > 0 && self.any_pair(0).is_none()
    }

    /// Two tiles of one animal that a path joins, if there are any. `variation` picks the row
    /// that the search starts from, the way it goes, and how many pairs it passes over.
    pub fn any_pair(&self, variation: u32) -> Option<Pair> {
        // The tiles seen so far, as one linked list for each animal.
        let mut latest = [None; Animal::COUNT];
        let mut earlier = [None; MOST_CELLS];
        let mut found = None;
        let mut to_pass = variation.leading_ones();
        let rows = self.rows() as u32;
        for count in 0..rows {
            let offset = if variation.is_multiple_of(2) { count } else { rows - count };
            let row = ((variation / 2 + offset) % rows) as i8;
            for column in bits(self.walls[Along::Rows as usize][row as usize + 1]) {
                let cell = Cell { column, row };
                let mut twin = latest[usize::from(self.get(cell)?.0)].replace(cell);
                earlier[cell.slot()] = twin;
                while let Some(other) = twin {
                    if self.connects([other, cell]) {
                        found = Some([other, cell]);
                        if to_pass == 0 {
                            return found;
                        }
                        to_pass -= 1;
                    }
                    twin = earlier[other.slot()];
                }
            }
        }
        found
    }

    /// Whether a path joins two different tiles, of any kind.
    pub(super) fn connects(&self, pair: Pair) -> bool {
        self.crossings(pair, Along::Rows) != 0 || self.crossings(pair, Along::Columns) != 0
    }

    /// A bit for each place where a path can cross from one tile's line to the other's.
    fn crossings(&self, pair: Pair, along: Along) -> u32 {
        let walls = &self.walls[along as usize];
        let locate = |cell: Cell| match along {
            Along::Rows => (cell.row as usize + 1, cell.column, self.columns()),
            Along::Columns => (cell.column as usize + 1, cell.row, self.rows()),
        };
        let (first, first_place, length) = locate(pair[0]);
        let (second, second_place, _) = locate(pair[1]);
        let mut open = reach(walls[first], first_place) & reach(walls[second], second_place);
        let mut line = first.min(second) + 1;
        while open != 0 && line < first.max(second) {
            open &= !walls[line];
            line += 1;
        }
        open & ((4 << length) - 1)
    }
}

/// The bit for `place`, and those on either side of it as far as the nearest walls.
fn reach(walls: u32, place: i8) -> u32 {
    let own = 2 << place;
    let below = walls & (own - 1);
    let above = walls & !(2 * own - 1);
    let short_of_next_wall = above.wrapping_sub(1) & !above;
    short_of_next_wall & (u32::MAX << (u32::BITS - below.leading_zeros()))
}

/// The places whose bits are set. Bit 0 is the ring, at -1.
fn bits(mut set: u32) -> impl Iterator<Item = i8> {
    std::iter::from_fn(move || {
        let place = set.trailing_zeros() as i8 - 1;
        set &= set.checked_sub(1)?;
        Some(place)
    })
}
