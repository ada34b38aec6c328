//! The grid of tiles.

use std::{fmt, str::FromStr, sync::LazyLock};

const MOST_COLUMNS: usize = 24;
const MOST_ROWS: usize = 12;
pub(super) const MOST_CELLS: usize = MOST_COLUMNS * MOST_ROWS;

/// The character that stands for each animal when a board is written as text.
const LETTERS: &[u8; Animal::COUNT] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Tiles on a grid, with a ring of empty cells round it.
///
/// As text, a letter or digit is an animal, `.` is an empty cell and `/` ends a row: `AB./.BA`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    columns: i8,
    rows: i8,
    tile_count: usize,
    tiles: [Option<Animal>; MOST_CELLS],
    /// A bit for each tile, row by row and then column by column, for the path finder.
    /// Lines and bits both count from the ring.
    pub(super) walls: [[u32; MOST_COLUMNS + 2]; 2],
}

/// A place on the board, counted from the top left. The ring starts at -1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: i8,
    pub row: i8,
}

/// Two cells, in either order.
pub type Pair = [Cell; 2];

/// A kind of tile: its place in the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animal(pub u8);

impl Board {
    /// A board of up to 24 columns and 12 rows.
    pub(super) fn empty(columns: i8, rows: i8) -> Self {
        Self { columns, rows, tile_count: 0, tiles: [None; _], walls: [[0; _]; _] }
    }

    pub fn columns(&self) -> i8 {
        self.columns
    }

    pub fn rows(&self) -> i8 {
        self.rows
    }

    pub fn pairs_left(&self) -> usize {
        self.tile_count / 2
    }

    /// The tile in `cell`. There is none off the board.
    pub fn get(&self, cell: Cell) -> Option<Animal> {
        if self.contains(cell) { self.tiles[cell.slot()] } else { None }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.column) && (0..self.rows).contains(&cell.row)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { column, row }))
    }

    /// The cells that hold a tile, in reading order.
    pub fn occupied(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.get(cell).is_some()).collect()
    }

    /// Whether these are two tiles of one animal.
    pub fn are_twins(&self, [first, second]: Pair) -> bool {
        first != second && self.get(first).is_some() && self.get(first) == self.get(second)
    }

    /// Puts a tile, or none, in a cell of the board, and returns what was there.
    pub(super) fn replace(&mut self, cell: Cell, tile: Option<Animal>) -> Option<Animal> {
        let old = std::mem::replace(&mut self.tiles[cell.slot()], tile);
        if old.is_some() != tile.is_some() {
            self.walls[0][cell.row as usize + 1] ^= 2 << cell.column;
            self.walls[1][cell.column as usize + 1] ^= 2 << cell.row;
            self.tile_count =
                if tile.is_some() { self.tile_count + 1 } else { self.tile_count - 1 };
        }
        old
    }

    pub(super) fn swap(&mut self, first: Cell, second: Cell) {
        let tile = self.replace(first, self.get(second));
        self.replace(second, tile);
    }
}

impl Cell {
    pub const fn new(column: i8, row: i8) -> Self {
        Self { column, row }
    }

    /// The distance along rows and columns.
    pub fn steps_to(self, other: Self) -> usize {
        usize::from(self.column.abs_diff(other.column)) + usize::from(self.row.abs_diff(other.row))
    }

    /// A number below [`MOST_CELLS`] that no other cell of a board has.
    pub(super) fn slot(self) -> usize {
        self.row as usize * MOST_COLUMNS + self.column as usize
    }
}

impl Animal {
    pub const COUNT: usize = 36;

    /// What to call it, in lower case.
    pub fn name(self) -> &'static str {
        const LIST: &str = include_str!("../../../../assets/animals/names.txt");
        static NAMES: LazyLock<Vec<&str>> =
            LazyLock::new(|| LIST.split_ascii_whitespace().collect());
        NAMES[usize::from(self.0)]
    }
}

/// The text has an unknown character or uneven rows, or is larger than the largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotABoard;

impl FromStr for Board {
    type Err = NotABoard;

    fn from_str(text: &str) -> Result<Self, NotABoard> {
        let rows: Vec<&[u8]> = text.split('/').map(|row| row.trim().as_bytes()).collect();
        let columns = rows[0].len();
        let fits = (1..=MOST_COLUMNS).contains(&columns) && rows.len() <= MOST_ROWS;
        if !fits || rows.iter().any(|row| row.len() != columns) {
            return Err(NotABoard);
        }
        let mut board = Self::empty(columns as i8, rows.len() as i8);
        for (cell, letter) in board.cells().zip(rows.concat()).filter(|(_, letter)| *letter != b'.')
        {
            let animal = LETTERS.iter().position(|&known| known == letter).ok_or(NotABoard)?;
            board.replace(cell, Some(Animal(animal as u8)));
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.cells().try_for_each(|cell| {
            let separator = if cell.column == 0 && cell.row > 0 { "/" } else { "" };
            let letter = self.get(cell).map_or(b'.', |animal| LETTERS[usize::from(animal.0)]);
            write!(formatter, "{separator}{}", char::from(letter))
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
