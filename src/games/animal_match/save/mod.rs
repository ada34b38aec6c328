//! What the library is told of Animal Match: how it is dealt, written down and scored.

mod notation;
pub mod round;
pub mod version1;

pub use notation::Variant;
