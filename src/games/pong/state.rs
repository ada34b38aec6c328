//! All that Pong's screens show.

use super::action::{Action, Screen, Setting};
use super::contest::Contest;
use super::rules::Difficulty;
use super::save::options::Options;
use super::steering::Steering;
use crate::engine::library::Entry;

pub struct Pong {
    pub screen: Screen,
    /// When the screen appeared.
    pub shown_at: f64,
    /// The item that the screen starts on.
    pub first_choice: Option<Action>,
    /// The match that is being played, is waiting, or has just ended, and its entry in the library.
    pub current: Option<(Contest, Entry)>,
    /// What plays behind the title.
    pub demo: Contest,
    /// The ticks that the demo has still to run.
    pub demo_left: u16,
    pub steering: Steering,
    pub options: Options,
    pub standings: Standings,
    /// Whether the player is in the arcade's menu or in another window.
    pub away: bool,
    /// The seed that a link has asked of the next match.
    pub next_seed: Option<u64>,
}

/// What the player's results come to.
#[derive(Clone, Copy, Default)]
pub struct Standings {
    /// Matches won and lost against each difficulty.
    pub against: [(u64, u64); Difficulty::ALL.len()],
    pub longest_rally: u64,
    /// Whether that rally is the current match's.
    pub is_rally_new: bool,
}

impl Pong {
    /// What is on the court.
    pub fn shown(&self) -> &Contest {
        let current = self.current.as_ref().filter(|_| self.screen.has_match());
        current.map_or(&self.demo, |(contest, _)| contest)
    }

    pub fn items(&self) -> &'static [(&'static str, Action)] {
        self.screen.items(self.is_waiting())
    }

    /// Whether there is a match to go on with.
    pub fn is_waiting(&self) -> bool {
        self.current.as_ref().is_some_and(|(contest, _)| contest.game.winner().is_none())
    }

    pub fn value_of(&self, setting: Setting, sound: bool) -> &'static str {
        match setting {
            Setting::Difficulty => self.options.difficulty.name(),
            Setting::Sound if sound => "ON",
            Setting::Sound => "OFF",
            Setting::Palette => self.options.palette.name(),
        }
    }
}
