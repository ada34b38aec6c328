//! What 2048 keeps between visits. `docs/saves-and-links.md` gives the formats.

pub mod archive;
pub mod classic;
pub mod profile;
pub mod tally;
