//! Super Pong Next Gen.

pub mod rules;
