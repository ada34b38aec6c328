//! 2048, from its rules to its screens.

mod rules;
