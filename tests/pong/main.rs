//! Super Pong Next Gen, from its physics to its screens.

mod opponent;
mod physics;
mod reference;
