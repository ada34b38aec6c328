//! The player's choices in Pong.

use crate::engine::storage::{Format, Storage};
use crate::games::pong::palette::Palette;
use crate::games::pong::rules::Difficulty;
use serde::{Deserialize, Serialize};

pub const KEY: &str = "quadcade.pong.options";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    #[serde(with = "SavedDifficulty")]
    pub difficulty: Difficulty,
    #[serde(with = "SavedPalette")]
    pub palette: Palette,
}

// The aliases are format 1's names.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Difficulty", rename_all = "camelCase")]
enum SavedDifficulty {
    #[serde(alias = "Easy")]
    Easy,
    #[serde(alias = "Medium")]
    Medium,
    #[serde(alias = "Hard")]
    Hard,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Palette", rename_all = "camelCase")]
enum SavedPalette {
    #[serde(alias = "Magenta")]
    Magenta,
    #[serde(alias = "Cyan")]
    Cyan,
    #[serde(alias = "Lime")]
    Lime,
    #[serde(alias = "White")]
    White,
}

impl Format for Options {}

impl Options {
    pub fn load(storage: &mut Storage) -> Self {
        storage.load(KEY).unwrap_or_default()
    }

    pub fn save(self, storage: &mut Storage) {
        storage.save(KEY, &self);
    }
}
