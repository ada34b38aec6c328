//! The player's choices in 2048, and their Daily streak.

use super::classic;
use crate::engine::storage::{Format, Saves};
use crate::games::twenty48::assistant::SPEEDS;
use crate::games::twenty48::rules::SIZES;
use crate::games::twenty48::table::Slot;
use serde::{Deserialize, Serialize};

const KEY: &str = "quadcade.2048.profile";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    /// The size of the player's own game.
    pub size: usize,
    /// `own`, `daily` or `side`.
    playing: String,
    /// A place in [`SPEEDS`].
    pub autoplay_speed: usize,
    /// The last day whose Daily was finished.
    pub last_daily: u32,
    streak: u32,
    pub longest_streak: u32,
}

impl Format for Profile {
    const VERSION: u32 = 1;
}

impl Profile {
    pub fn load(saves: &mut Saves) -> Self {
        let is_valid =
            |saved: &Self| SIZES.contains(&saved.size) && saved.autoplay_speed < SPEEDS.len();
        saves.load(KEY, |saved| Some(saved).filter(is_valid)).unwrap_or_else(|| Self {
            size: classic::SIZE,
            playing: "own".to_owned(),
            autoplay_speed: 1,
            last_daily: 0,
            streak: 0,
            longest_streak: 0,
        })
    }

    pub fn save(&self, saves: &mut Saves) {
        saves.save(KEY, self);
    }

    pub fn slot(&self) -> Slot {
        match self.playing.as_str() {
            "daily" => Slot::Daily,
            "side" => Slot::Side,
            _ => Slot::Own(self.size),
        }
    }

    /// Has the next visit open at `slot`.
    pub fn return_to(&mut self, slot: Slot, saves: &mut Saves) {
        if slot == self.slot() {
            return;
        }
        let (playing, size) = match slot {
            Slot::Own(size) => ("own", size),
            Slot::Daily => ("daily", self.size),
            Slot::Side => ("side", self.size),
        };
        (self.playing, self.size) = (playing.to_owned(), size);
        self.save(saves);
    }

    /// The days in a row up to today or yesterday.
    pub fn streak(&self, today: u32) -> u32 {
        if today.saturating_sub(self.last_daily) <= 1 { self.streak } else { 0 }
    }

    /// Counts the Daily of `day`, unless it or a later one already counts.
    pub fn finish_daily(&mut self, day: u32, saves: &mut Saves) {
        if day > self.last_daily {
            self.streak = self.streak(day).saturating_add(1);
            self.longest_streak = self.longest_streak.max(self.streak);
            self.last_daily = day;
            self.save(saves);
        }
    }
}
