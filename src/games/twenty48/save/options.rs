//! The player's choices in 2048.

use super::round::CLASSIC_SIZE;
use crate::engine::storage::{Format, Storage};
use crate::games::twenty48::action::Speed;
use crate::games::twenty48::rules::SIZES;
use serde::{Deserialize, Serialize};

pub const KEY: &str = "quadcade.2048.options";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// The board that "Back to my game" leads to.
    pub size: usize,
    pub autoplay_speed: Speed,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: CLASSIC_SIZE, autoplay_speed: Speed::default() }
    }
}

impl Format for Options {
    fn is_valid(&self) -> bool {
        SIZES.contains(&self.size)
    }
}

impl Options {
    pub fn load(storage: &mut Storage) -> Self {
        storage.load(KEY).unwrap_or_default()
    }

    /// Changes them as they are now stored, so that two tabs do not undo each other.
    pub fn change(storage: &mut Storage, change: impl FnOnce(&mut Self)) {
        let stored = Self::load(storage);
        let mut options = stored;
        change(&mut options);
        if options != stored {
            storage.save(KEY, &options);
        }
    }
}
