//! Animal Match, from its rules to its screens.

#[path = "../support/mod.rs"]
mod support;

mod boards;
mod deals;
mod games;
mod hints;
mod look;
mod paths;
mod picking;
mod player;
mod rules;
mod saves;
