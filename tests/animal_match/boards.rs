//! Boards to test with.

use quadcade::engine::rng::Rng;
use quadcade::games::animal_match::rules::{Board, Cell, Gravity, Mode, Pair, Position, Size};

/// A board from text in which `#` is a tile that plays no part.
pub fn board(text: &str) -> Board {
    text.replace('#', "9").parse().unwrap()
}

pub fn relaxed(board: Board, gravity: Gravity) -> Position {
    Position::with_board(Size::Pocket, Mode::Relaxed(gravity), board, 1)
}

/// The first two cells of `text` that hold any of `letters`.
pub fn marked(text: &str, letters: &str) -> Pair {
    let cells = board(text).cells().zip(text.chars().filter(|&letter| letter != '/'));
    let mut found = cells.filter(|(_, letter)| letters.contains(*letter)).map(|(cell, _)| cell);
    [found.next().unwrap(), found.next().unwrap()]
}

/// Pairs of up to `animals` kinds, strewn over a board of any shape and fullness.
pub fn scattered(rng: &mut Rng, most_columns: usize, most_rows: usize, animals: usize) -> Board {
    let (columns, rows) = (2 + rng.below(most_columns - 1), 1 + rng.below(most_rows));
    let mut letters = Vec::new();
    for _ in 0..=rng.below(columns * rows / 2) {
        letters.extend([char::from(b'A' + rng.below(animals) as u8); 2]);
    }
    letters.resize(columns * rows, '.');
    rng.shuffle(&mut letters);
    board(&letters.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("/"))
}

/// Every two tiles, of any kind.
pub fn all_pairs(board: &Board) -> Vec<Pair> {
    let cells = board.occupied();
    let with_later = |(index, &first): (usize, &Cell)| {
        cells[index + 1..].iter().map(move |&second| [first, second])
    };
    cells.iter().enumerate().flat_map(with_later).collect()
}

pub fn legal_pairs(board: &Board) -> Vec<Pair> {
    let mut pairs = all_pairs(board);
    pairs.retain(|&pair| board.are_twins(pair) && board.path(pair).is_some());
    pairs
}

pub fn every_size_and_gravity() -> impl Iterator<Item = (Size, Gravity)> {
    Size::ALL.into_iter().flat_map(|size| Gravity::ALL.map(|gravity| (size, gravity)))
}

/// How many tiles there are of each animal.
pub fn census(board: &Board) -> [usize; 36] {
    let mut counts = [0; 36];
    for animal in board.cells().filter_map(|cell| board.get(cell)) {
        counts[usize::from(animal.0)] += 1;
    }
    counts
}
