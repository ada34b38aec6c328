//! 2048.

pub mod rules;
