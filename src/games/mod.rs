//! The games. None imports another.

pub mod animal_match;
pub mod pong;
pub mod twenty48;

use crate::engine::game::GameInfo;

/// Every game, in the order of the bar. A first visit opens the first.
pub static GAMES: &[&GameInfo] = &[&twenty48::INFO, &animal_match::INFO, &pong::INFO];

/// The place in [`GAMES`] of the game that links call `route`.
pub fn game_named(route: &str) -> Option<usize> {
    GAMES.iter().position(|info| info.route() == route)
}
