//! All that a player can do in Pong apart from steering, and the screens that offer it.

use super::palette::Palette;
use super::rules::Difficulty;
use crate::engine::ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Show(Screen),
    PlaySolo(Difficulty),
    PlayTogether,
    /// Goes on to a setting's next value.
    Change(Setting),
    /// What Escape does. In play, it pauses.
    Back,
    ChooseDifficulty(Difficulty),
    ChoosePalette(Palette),
}

impl ui::Action for Action {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Mode,
    Difficulty,
    Settings,
    Playing,
    Paused,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    Difficulty,
    Sound,
    Palette,
}

impl Screen {
    /// With `can_continue`, a match is waiting.
    pub fn items(self, can_continue: bool) -> &'static [(&'static str, Action)] {
        use Action::*;
        const TITLE: &[(&str, Action)] = &[
            ("Continue", Show(Screen::Paused)),
            ("Play", Show(Screen::Mode)),
            ("Settings", Show(Screen::Settings)),
        ];
        match self {
            Self::Title if can_continue => TITLE,
            Self::Title => &TITLE[1..],
            Self::Mode => {
                &[("Solo vs AI", Show(Self::Difficulty)), ("2-Player Local", PlayTogether)]
            }
            Self::Difficulty => &[
                ("Easy", PlaySolo(Difficulty::Easy)),
                ("Medium", PlaySolo(Difficulty::Medium)),
                ("Hard", PlaySolo(Difficulty::Hard)),
            ],
            Self::Settings => &[
                ("AI Difficulty", Change(Setting::Difficulty)),
                ("Sound", Change(Setting::Sound)),
                ("Color Scheme", Change(Setting::Palette)),
            ],
            Self::Playing => &[],
            Self::Paused => &[("Resume", Show(Self::Playing)), ("Main Menu", Show(Self::Title))],
            Self::GameOver => &[("Play Again", Show(Self::Mode)), ("Main Menu", Show(Self::Title))],
        }
    }

    /// Whether it shows a match.
    pub fn has_match(self) -> bool {
        matches!(self, Self::Playing | Self::Paused | Self::GameOver)
    }

    /// One step nearer the title.
    pub fn outer(self) -> Option<Self> {
        match self {
            Self::Title => None,
            Self::Mode | Self::Settings | Self::Paused | Self::GameOver => Some(Self::Title),
            Self::Difficulty => Some(Self::Mode),
            Self::Playing => Some(Self::Paused),
        }
    }
}
