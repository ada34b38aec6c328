//! The names of games and of pages of moves.

use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// Names a game on every device. It has 48 bits, so that tools which read JSON numbers as
/// floating point leave it whole.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct GameId(pub(super) u64);

impl GameId {
    /// The same for the same text, on every platform.
    pub fn from_text(text: &str) -> Self {
        Self(fingerprint(text))
    }
}

/// A 48-bit hash that never changes, since it is stored.
pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    let hash = hasher.finish();
    (hash >> 48) ^ (hash & ((1 << 48) - 1))
}
