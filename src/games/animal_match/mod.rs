//! Animal Match.

pub mod rules;
