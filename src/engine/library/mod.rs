//! The games that a player has made.

pub mod history;
