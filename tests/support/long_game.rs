//! Games of 2048 that would take hours to play.

use quadcade::engine::geometry::Direction::{self, *};
use quadcade::engine::library::Replay;
use quadcade::games::twenty48::rules::Position;

/// A link to a game of `count` moves on 8×8, written as the manual describes, and where it ends.
pub fn long_2048_game(count: usize) -> (String, Position) {
    let mut position = Position::new(8, 3);
    let moves: Vec<Direction> = [Left, Down, Right, Up]
        .into_iter()
        .cycle()
        .filter(|&way| position.after(way).map(|next| position = next).is_some())
        .take(count)
        .collect();
    let digit = |pair: &[Direction]| pair[0] as u32 + 4 * pair.get(1).map_or(0, |&way| way as u32);
    let digits: String =
        moves.chunks(2).filter_map(|pair| char::from_digit(digit(pair), 16)).collect();
    (format!("2048?seed=3&size=8&moves={count}-{digits}"), position)
}
