//! Quadcade: 2048, Animal Match and Super Pong Next Gen.
//!
//! `ARCHITECTURE.md` is the map of this crate.

pub mod engine;
pub mod games;
