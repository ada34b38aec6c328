//! What the library is told of Pong. A match is a snapshot, and its moves are who won each point.

pub mod options;
mod snapshot;
pub mod version1;

pub use snapshot::{GAME, VARIANTS, contest, describe, note_point, parameters, restore, variant};
