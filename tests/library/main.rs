//! The library of games, through the screen: nothing that a player made is lost.

mod backup;
mod damage;
mod kept_games;
mod migration;
mod monkey;
mod my_games;
mod player;
mod records;
mod space;
#[path = "../support/mod.rs"]
mod support;

const NOT_SAVED: &str = "Progress is not being saved.";
const GAVE_WAY: &str = "Storage is full, so your oldest finished games gave way.";
const REBUILT: &str = "A save was damaged. All that was intact has been kept.";
