//! The choices that hold across games.

use crate::engine::game::MenuRow;
use crate::engine::host::Screen;
use crate::engine::storage::{Format, Saves};
use crate::engine::ui::node::Id;
use crate::engine::ui::theme::Look;
use crate::games::{GAMES, game_named};
use serde::{Deserialize, Serialize};

const KEY: &str = "quadcade.settings";
const THEME: &str = "Theme";
const MOTION: &str = "Motion";
const SOUND: &str = "Sound";
const SAVED_THEMES: [&str; 4] = ["auto", "classic", "dark", "contrast"];
const SAVED_MOTIONS: [&str; 3] = ["auto", "full", "reduced"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    look: Option<Look>,
    /// `None` follows the system.
    reduced_motion: Option<bool>,
    pub sound: bool,
    /// The last game played, as its place in [`GAMES`].
    pub game: usize,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    theme: String,
    motion: String,
    sound: bool,
    game: String,
}

impl Format for Saved {
    const VERSION: u32 = 1;
}

impl Settings {
    const DEFAULT: Self = Self { look: None, reduced_motion: None, sound: true, game: 0 };

    pub fn load(saves: &mut Saves) -> Self {
        let restore = |saved: Saved| {
            let place = |names: &[&str], name: &str| names.iter().position(|&known| known == name);
            let game = game_named(&saved.game).unwrap_or(0);
            let mut settings = Self { sound: saved.sound, game, ..Self::DEFAULT };
            settings.choose(Id::nth(THEME, place(&SAVED_THEMES, &saved.theme)?));
            settings.choose(Id::nth(MOTION, place(&SAVED_MOTIONS, &saved.motion)?));
            Some(settings)
        };
        saves.load(KEY, restore).unwrap_or(Self::DEFAULT)
    }

    pub fn save(&self, saves: &mut Saves) {
        let saved = Saved {
            theme: SAVED_THEMES[self.theme_option()].to_owned(),
            motion: SAVED_MOTIONS[self.motion_option()].to_owned(),
            sound: self.sound,
            game: GAMES[self.game].route.to_owned(),
        };
        saves.save(KEY, &saved);
    }

    pub fn look(&self, screen: &Screen) -> Look {
        self.look.unwrap_or(match screen {
            Screen { prefers_contrast: true, .. } => Look::HighContrast,
            Screen { prefers_dark: true, .. } => Look::Dark,
            _ => Look::Classic,
        })
    }

    pub fn reduced_motion(&self, screen: &Screen) -> bool {
        self.reduced_motion.unwrap_or(screen.prefers_reduced_motion)
    }

    pub fn rows(&self) -> Vec<MenuRow> {
        let themes = ["Auto", "Classic", "Dark", "High contrast"];
        vec![
            MenuRow::choice(THEME, &themes, self.theme_option()),
            MenuRow::choice(MOTION, &["Auto", "Full", "Reduced"], self.motion_option()),
            MenuRow::choice(SOUND, &["On", "Off"], usize::from(!self.sound)),
        ]
    }

    /// Takes a press on one of its [`rows`](Self::rows).
    pub fn choose(&mut self, option: Id) {
        let after_auto = option.index.checked_sub(1);
        match option.name {
            THEME => self.look = after_auto.map(|index| Look::ALL[index]),
            MOTION => self.reduced_motion = after_auto.map(|index| index == 1),
            SOUND => self.sound = option.index == 0,
            _ => {}
        }
    }

    fn theme_option(&self) -> usize {
        self.look.map_or(0, |look| look as usize + 1)
    }

    fn motion_option(&self) -> usize {
        self.reduced_motion.map_or(0, |reduced| usize::from(reduced) + 1)
    }
}
