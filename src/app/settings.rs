//! The choices that hold across games.

use super::action::{Action, Setting};
use crate::engine::context::Preferences;
use crate::engine::host::Screen;
use crate::engine::library::Options;
use crate::engine::storage::{Format, Storage};
use crate::engine::ui::{Icon, Item, Look, Row};
use serde::{Deserialize, Serialize};

pub const OPTIONS: Options = Options::of::<Settings>("quadcade.settings");
/// The part of that key which [`Storage::lock`] goes by.
pub const OWNER: &str = "settings";
const PLACE_KEY: &str = "quadcade.place";

/// Format 1 had only the first three, and also the last game played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    theme: SavedTheme,
    motion: SavedMotion,
    pub sound: bool,
    haptics: bool,
    original_size: bool,
    move_buttons: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum SavedTheme {
    Auto,
    Classic,
    Vivid,
    Dark,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum SavedMotion {
    Auto,
    Full,
    Reduced,
}

/// Each as it is stored, as it is meant, and as it is shown, in the order of the first.
const THEMES: [(SavedTheme, Option<Look>, &str); 5] = [
    (SavedTheme::Auto, None, "Auto"),
    (SavedTheme::Classic, Some(Look::Classic), "Classic"),
    (SavedTheme::Vivid, Some(Look::Vivid), "Vivid"),
    (SavedTheme::Dark, Some(Look::Dark), "Dark"),
    (SavedTheme::Contrast, Some(Look::HighContrast), "High contrast"),
];
const MOTIONS: [(SavedMotion, Option<bool>, &str); 3] = [
    (SavedMotion::Auto, None, "Auto"),
    (SavedMotion::Full, Some(false), "Full"),
    (SavedMotion::Reduced, Some(true), "Reduced"),
];

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: SavedTheme::Auto,
            motion: SavedMotion::Auto,
            sound: true,
            haptics: true,
            original_size: false,
            move_buttons: false,
        }
    }
}

impl Format for Settings {}

/// The last game played.
#[derive(Serialize, Deserialize)]
struct Place {
    #[serde(default)]
    game: String,
}

impl Format for Place {}

pub fn last_game(storage: &mut Storage) -> Option<String> {
    let place = storage.load(PLACE_KEY).or_else(|| storage.load(OPTIONS.key));
    place.map(|Place { game }| game)
}

pub fn set_last_game(storage: &mut Storage, route: &str) {
    storage.save(PLACE_KEY, &Place { game: route.to_owned() });
}

impl Settings {
    pub fn load(storage: &mut Storage) -> Self {
        storage.load(OPTIONS.key).unwrap_or_default()
    }

    /// Changes the settings as they are now stored, so that two tabs do not undo each other.
    pub fn change(&mut self, setting: Setting, storage: &mut Storage) {
        let shown = std::mem::replace(self, Self::load(storage));
        match setting {
            Setting::Theme(look) => self.theme = stored(&THEMES, look),
            Setting::ReducedMotion(reduced) => self.motion = stored(&MOTIONS, reduced),
            Setting::OriginalSize(original) => self.original_size = original,
            Setting::ToggleSound => self.sound = !shown.sound,
            Setting::ToggleHaptics => self.haptics = !shown.haptics,
            Setting::ToggleMoveButtons => self.move_buttons = !shown.move_buttons,
        }
        storage.save(OPTIONS.key, self);
    }

    pub fn look(&self, screen: &Screen) -> Look {
        THEMES[self.theme as usize].1.unwrap_or(match screen {
            Screen { prefers_contrast: true, .. } => Look::HighContrast,
            Screen { prefers_dark: true, .. } => Look::Dark,
            _ => Look::Classic,
        })
    }

    pub fn preferences(&self, screen: &Screen, touch: bool) -> Preferences {
        Preferences {
            reduced_motion: MOTIONS[self.motion as usize]
                .1
                .unwrap_or(screen.prefers_reduced_motion),
            sound: self.sound,
            haptics: self.haptics && screen.can_vibrate,
            text_scale: screen.text_scale,
            original_size: self.original_size,
            move_buttons: self.move_buttons,
            touch,
            letters: screen.letters,
        }
    }

    pub fn rows(&self, screen: &Screen) -> Vec<Row> {
        let switch = |setting, icon, title, detail, is_on| {
            Row::Switch(Item::new(Action::Set(setting), icon, title, detail), is_on)
        };
        let themes = THEMES.map(|(_, look, label)| (look, label));
        let motions = MOTIONS.map(|(_, reduced, label)| (reduced, label));
        let sizes = [(false, "Fit screen"), (true, "Original size")];
        let mut rows = vec![
            Row::choice("Theme", themes, THEMES[self.theme as usize].1, |look| {
                Action::Set(Setting::Theme(look))
            }),
            Row::choice("Motion", motions, MOTIONS[self.motion as usize].1, |reduced| {
                Action::Set(Setting::ReducedMotion(reduced))
            }),
            Row::choice("2048 board", sizes, self.original_size, |original| {
                Action::Set(Setting::OriginalSize(original))
            }),
            Row::Divider,
            switch(Setting::ToggleSound, Icon::Sound, "Sound", "In all three games.", self.sound),
        ];
        if screen.can_vibrate {
            let detail = "A light buzz on a merge or a hit.";
            rows.push(switch(
                Setting::ToggleHaptics,
                Icon::Vibrate,
                "Haptics",
                detail,
                self.haptics,
            ));
        }
        let detail = "Play 2048 without swiping.";
        rows.extend([
            switch(
                Setting::ToggleMoveButtons,
                Icon::Arrows,
                "Move buttons",
                detail,
                self.move_buttons,
            ),
            Row::Divider,
            Row::command(
                Action::Export,
                Icon::Export,
                "Export saves",
                "Every game and record, in one file.",
            ),
            Row::command(
                Action::Import,
                Icon::Import,
                "Import saves",
                "Adds to what is here. Deletes nothing.",
            ),
        ]);
        rows
    }
}

fn stored<Saved: Copy, Meant: PartialEq>(table: &[(Saved, Meant, &str)], meant: Meant) -> Saved {
    table.iter().find(|row| row.1 == meant).unwrap_or(&table[0]).0
}
