//! What two or more games use. Nothing here touches a window, a page or a disk.

pub mod color;
pub mod controls;
pub mod frame;
pub mod game;
pub mod geometry;
pub mod history;
pub mod host;
pub mod input;
pub mod link;
pub mod node;
pub mod rng;
pub mod saves;
pub mod sound;
pub mod swipe;
pub mod text;
pub mod theme;
pub mod timeline;
pub mod ui;
pub mod widgets;
