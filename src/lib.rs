//! Quadcade: 2048, Animal Match and Super Pong Next Gen.
//!
//! `ARCHITECTURE.md` is the map of this crate. To use the rules of 2048 as a library, start at
//! [`games::twenty48::rules`].

pub mod app;
pub mod engine;
pub mod games;
pub mod platform;

#[cfg(doctest)]
#[doc = include_str!("../docs/adding-a-game.md")]
struct AddingAGame;
