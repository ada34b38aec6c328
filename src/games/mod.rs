//! The games. None imports another.

pub mod twenty48;
