//! The games. None imports another.

pub mod animal_match;
pub mod pong;
pub mod twenty48;

use crate::engine::game::Entry;

/// Every game, in the order of the bar. A first visit opens the first.
pub const GAMES: &[Entry] = &[twenty48::ENTRY, animal_match::ENTRY, pong::ENTRY];

/// The place in [`GAMES`] of the game that links call `route`.
pub fn game_named(route: &str) -> Option<usize> {
    GAMES.iter().position(|entry| entry.route == route)
}
