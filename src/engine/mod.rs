//! What two or more games use. Nothing here touches a window, a page or a disk.

pub mod geometry;
pub mod history;
pub mod rng;
