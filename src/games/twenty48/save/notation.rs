//! Positions and moves as short text, for links and saves. Letter case carries no meaning.

use crate::engine::{geometry::Direction, rng::Rng};
use crate::games::twenty48::rules::{Board, Position};
use std::fmt::Write;

/// `seed-draws-score-won-cell-cell-…`
pub fn write_position(position: &Position) -> String {
    let Position { board, score, won, rng } = position;
    let mut text = format!("{}-{}-{score}-{}", rng.seed, rng.draws, u8::from(*won));
    for tile in board.cells() {
        _ = write!(text, "-{}", tile.value());
    }
    text
}

pub fn read_position(text: &str) -> Option<Position> {
    let numbers: Vec<u64> = text.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let (&[seed, draws, score, won @ (0 | 1)], cells) = numbers.split_first_chunk()? else {
        return None;
    };
    let rows: Vec<Vec<u64>> = cells.chunks(cells.len().isqrt().max(1)).map(Vec::from).collect();
    let board = Board::from_rows(&rows).filter(|board| !board.largest().is_empty())?;
    Some(Position { board, score, won: won == 1, rng: Rng { seed, draws } })
}

/// The number of moves, a dash, and a hexadecimal digit for each two. The number shows up a cut.
pub fn write_moves(moves: &[Direction]) -> String {
    let mut text = format!("{}-", moves.len());
    text.extend(moves.chunks(2).map(|pair| {
        let digit = pair.iter().rfold(0, |digit, &direction| digit * 4 + direction as usize);
        char::from(b"0123456789abcdef"[digit])
    }));
    text
}

pub fn read_moves(text: &str) -> Option<Vec<Direction>> {
    let (count, digits) = text.split_once('-')?;
    let count = count.parse::<usize>().ok().filter(|count| count.div_ceil(2) == digits.len())?;
    let mut moves = Vec::with_capacity(count + 1);
    for digit in digits.chars() {
        let digit = digit.to_digit(16)? as usize;
        moves.extend([Direction::ALL[digit % 4], Direction::ALL[digit / 4]]);
    }
    moves.truncate(count);
    Some(moves)
}
