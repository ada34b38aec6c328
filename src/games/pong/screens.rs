//! The screens, their items, and where each key and press leads.

use super::palette::Palette;
use super::rules::Difficulty;
use super::{Pong, sounds};
use crate::engine::game::Context;
use crate::engine::geometry::Direction;
use crate::engine::input::Key;
use crate::engine::input::controls::Controls;
use crate::engine::ui::node::Id;

pub const DIFFICULTY: &str = "AI Difficulty";
pub const COLOR_SCHEME: &str = "Color Scheme";
/// The button that does what Escape does.
pub const BACK: &str = "pong-back";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Mode,
    Difficulty,
    Settings,
    Playing,
    Paused,
    GameOver,
}

/// What an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Screen),
    PlaySolo(Difficulty),
    PlayTogether,
    Change(Setting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Difficulty,
    Sound,
    Palette,
}

impl Screen {
    pub fn items(self) -> &'static [(&'static str, Action)] {
        use Action::*;
        match self {
            Self::Title => &[("Play", Show(Self::Mode)), ("Settings", Show(Self::Settings))],
            Self::Mode => {
                &[("Solo vs AI", Show(Self::Difficulty)), ("2-Player Local", PlayTogether)]
            }
            Self::Difficulty => &[
                ("Easy", PlaySolo(Difficulty::Easy)),
                ("Medium", PlaySolo(Difficulty::Medium)),
                ("Hard", PlaySolo(Difficulty::Hard)),
            ],
            Self::Settings => &[
                (DIFFICULTY, Change(Setting::Difficulty)),
                ("Sound", Change(Setting::Sound)),
                (COLOR_SCHEME, Change(Setting::Palette)),
            ],
            Self::Playing => &[],
            Self::Paused => &[("Resume", Show(Self::Playing)), ("Main Menu", Show(Self::Title))],
            Self::GameOver => &[("Play Again", Show(Self::Mode)), ("Main Menu", Show(Self::Title))],
        }
    }

    /// The name of its items' nodes. It differs by screen, so that each takes the focus afresh.
    pub fn item_name(self) -> &'static str {
        match self {
            Self::Title => "pong-title",
            Self::Mode => "pong-mode",
            Self::Difficulty => "pong-difficulty",
            Self::Settings => "pong-settings",
            Self::Playing | Self::Paused => "pong-paused",
            Self::GameOver => "pong-over",
        }
    }

    /// Whether a match is in progress.
    pub fn has_match(self) -> bool {
        matches!(self, Self::Playing | Self::Paused)
    }

    /// Where Escape leads.
    fn back(self) -> Option<Self> {
        match self {
            Self::Title => None,
            Self::Mode | Self::Settings | Self::GameOver => Some(Self::Title),
            Self::Difficulty => Some(Self::Mode),
            Self::Playing => Some(Self::Paused),
            Self::Paused => Some(Self::Playing),
        }
    }
}

impl Pong {
    /// The item that Enter would confirm. None is while some other control has the focus.
    pub(super) fn chosen(&self, controls: &Controls) -> Option<usize> {
        controls.focus.map_or(Some(self.first_choice), |focus| {
            (focus.name == self.screen.item_name()).then_some(focus.index)
        })
    }

    pub(super) fn value_of(&self, setting: Setting, sound: bool) -> &'static str {
        match setting {
            Setting::Difficulty => self.settings.difficulty.name(),
            Setting::Sound if sound => "ON",
            Setting::Sound => "OFF",
            Setting::Palette => self.settings.palette.name(),
        }
    }

    pub(super) fn navigate(&mut self, key: Key, context: &mut Context) {
        let chosen = self.chosen(&context.controls);
        match (key, self.screen) {
            (Key::Escape | Key::Backspace, _) | (Key::Char('p'), Screen::Paused) => {
                self.go_back(context);
            }
            (Key::Enter | Key::Space, _) => self.confirm(self.first_choice, context),
            (Key::Char('r'), Screen::GameOver) => self.confirm(0, context),
            (Key::Char(digit @ '1'..='3'), Screen::Mode | Screen::Difficulty) => {
                self.confirm(digit as usize - '1' as usize, context);
            }
            _ => {
                if let Some(direction) = key.direction() {
                    self.step(chosen, direction, context);
                }
            }
        }
    }

    /// Takes a press on a screen or in the arcade's menu.
    pub(super) fn press(&mut self, id: Id, context: &mut Context) {
        match id.name {
            BACK => return self.go_back(context),
            name if name == self.screen.item_name() => {
                context.controls.focus = Some(id);
                return self.confirm(id.index, context);
            }
            DIFFICULTY => self.settings.difficulty = Difficulty::ALL[id.index],
            COLOR_SCHEME => self.settings.palette = Palette::ALL[id.index],
            _ => return,
        }
        self.settings.save(&mut context.saves);
    }

    pub(super) fn go_back(&mut self, context: &mut Context) {
        if let Some(screen) = self.screen.back() {
            self.show(screen, context);
            context.play(sounds::BACK);
        }
    }

    fn step(&mut self, chosen: Option<usize>, direction: Direction, context: &mut Context) {
        let items = self.screen.items();
        let forward = matches!(direction, Direction::Down | Direction::Right);
        if matches!(direction, Direction::Up | Direction::Down) {
            let next = chosen.map_or(self.first_choice, |at| neighbour(at, items.len(), forward));
            context.controls.focus = Some(Id::nth(self.screen.item_name(), next));
            context.play(sounds::STEP);
        } else if let Some(&(_, Action::Change(setting))) = chosen.and_then(|at| items.get(at)) {
            self.change(setting, forward, context);
        }
    }

    fn confirm(&mut self, item: usize, context: &mut Context) {
        let Some(&(_, action)) = self.screen.items().get(item) else { return };
        match action {
            Action::Show(screen) => self.show(screen, context),
            Action::PlaySolo(difficulty) => {
                self.settings.difficulty = difficulty;
                self.settings.save(&mut context.saves);
                self.start(Some(difficulty), context);
            }
            Action::PlayTogether => self.start(None, context),
            Action::Change(setting) => return self.change(setting, true, context),
        }
        context.play(sounds::CONFIRM);
    }

    fn change(&mut self, setting: Setting, forward: bool, context: &mut Context) {
        let settings = &mut self.settings;
        match setting {
            Setting::Difficulty => {
                let next = neighbour(settings.difficulty as usize, Difficulty::ALL.len(), forward);
                settings.difficulty = Difficulty::ALL[next];
            }
            Setting::Sound => context.sound = !context.sound,
            Setting::Palette => {
                let next = neighbour(settings.palette as usize, Palette::ALL.len(), forward);
                settings.palette = Palette::ALL[next];
            }
        }
        settings.save(&mut context.saves);
        context.announce(self.value_of(setting, context.sound));
        context.play(sounds::STEP);
    }
}

/// The place after or before `index` in a ring of `count`.
fn neighbour(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}
