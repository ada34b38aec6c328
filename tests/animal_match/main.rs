//! Animal Match, from its rules to its screens.

mod boards;
mod deals;
mod hints;
mod paths;
mod rules;
