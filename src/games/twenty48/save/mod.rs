//! What 2048 keeps between visits.

pub mod classic;
