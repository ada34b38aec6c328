//! Where each key and press leads, on every screen but play.

use super::action::{Action, Screen, Setting};
use super::contest::Contest;
use super::palette::Palette;
use super::play::waiting_match;
use super::rules::{Difficulty, TICKS_PER_SECOND};
use super::save::options::Options;
use super::sounds;
use super::state::Pong;
use super::steering::Steering;
use crate::engine::context::Context;
use crate::engine::geometry::Direction;
use crate::engine::input::Key;

const DEMO_TICKS: u16 = 30 * TICKS_PER_SECOND;

impl Pong {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(screen) => self.show(screen, context),
            Action::PlaySolo(difficulty) => {
                self.choose(context, |options| options.difficulty = difficulty);
                self.start(Some(difficulty), context);
            }
            Action::PlayTogether => self.start(None, context),
            Action::Change(setting) => return self.change(setting, true, context),
            Action::Back if self.screen == Screen::Paused => {
                return self.leave_for(Some(Screen::Playing), context);
            }
            Action::Back => return self.leave_for(self.screen.outer(), context),
            Action::ChooseDifficulty(difficulty) => {
                return self.choose(context, |options| options.difficulty = difficulty);
            }
            Action::ChoosePalette(palette) => {
                return self.choose(context, |options| options.palette = palette);
            }
        }
        context.play(sounds::CONFIRM);
    }

    /// The arcade itself moves through the items and presses them. These are Pong's own keys.
    pub(super) fn navigate(&mut self, key: Key, context: &mut Context) {
        let item = |place: usize| self.items().get(place).map(|&(_, action)| action);
        let chosen = context.controls.focus.press.as_ref().and_then(|press| press.action());
        let action = match (key, self.screen, key.direction(), chosen) {
            (Key::Escape | Key::Backspace, ..) | (Key::Char('p'), Screen::Paused, ..) => {
                Some(Action::Back)
            }
            (Key::Char('r'), Screen::GameOver, ..) => item(0),
            (Key::Char(digit @ '1'..='3'), Screen::Mode | Screen::Difficulty, ..) => {
                item(digit as usize - '1' as usize)
            }
            (.., Some(Direction::Up | Direction::Down), _) => return context.play(sounds::STEP),
            (.., Some(direction), Some(Action::Change(setting))) => {
                return self.change(setting, direction == Direction::Right, context);
            }
            _ => None,
        };
        if let Some(action) = action {
            self.act(action, context);
        }
    }

    pub(super) fn leave_for(&mut self, screen: Option<Screen>, context: &mut Context) {
        if let Some(screen) = screen {
            self.show(screen, context);
            context.play(sounds::BACK);
        }
    }

    pub(super) fn show(&mut self, screen: Screen, context: &mut Context) {
        let left = std::mem::replace(&mut self.screen, screen);
        if screen == Screen::Title && !self.is_waiting() {
            self.current = waiting_match(&mut context.library);
        }
        self.first_choice = match (left, screen) {
            (_, Screen::Difficulty) => Some(Action::PlaySolo(self.options.difficulty)),
            (Screen::Settings, Screen::Title) => Some(Action::Show(Screen::Settings)),
            _ => self.items().first().map(|&(_, action)| action),
        };
        self.shown_at = context.now;
        self.steering = Steering::default();
        if screen == Screen::Title {
            self.demo = Contest::demo();
            self.demo_left = if context.preferences.reduced_motion { 0 } else { DEMO_TICKS };
        }
        if left == Screen::Playing || screen == Screen::Playing {
            self.save(context);
        }
    }

    fn change(&mut self, setting: Setting, forward: bool, context: &mut Context) {
        let Options { difficulty, palette } = self.options;
        match setting {
            Setting::Difficulty => {
                let next =
                    Difficulty::ALL[neighbour(difficulty as usize, Difficulty::ALL.len(), forward)];
                self.choose(context, |options| options.difficulty = next);
            }
            Setting::Sound => context.preferences.sound = !context.preferences.sound,
            Setting::Palette => {
                let next = Palette::ALL[neighbour(palette as usize, Palette::ALL.len(), forward)];
                self.choose(context, |options| options.palette = next);
            }
        }
        context.announce(self.value_of(setting, context.preferences.sound));
        context.play(sounds::STEP);
    }

    /// Changes the options as they are now stored, so that two tabs do not undo each other.
    fn choose(&mut self, context: &mut Context, change: impl FnOnce(&mut Options)) {
        self.options = Options::load(&mut context.library.storage);
        change(&mut self.options);
        self.options.save(&mut context.library.storage);
    }
}

/// The place after or before `index` in a ring of `count`.
fn neighbour(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}
