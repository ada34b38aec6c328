//! All that can be done in the bar and the menu, apart from what the open game adds.

use crate::engine::game::Purpose;
use crate::engine::library::GameId;
use crate::engine::ui::{self, Look};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Opens the game at this place in `GAMES`.
    OpenGame(usize),
    OpenMenu,
    CloseMenu,
    Show(Page),
    Back,
    Set(Setting),
    Export,
    Import,
    Open(SavedGame, Purpose),
    Share(SavedGame),
    ToggleStar(SavedGame),
    Delete(SavedGame),
    UndoDelete,
}

impl ui::Action for Action {}

/// A page of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Home,
    MyGames,
    /// What can be done with one of "My games".
    SavedGame(SavedGame),
    Statistics,
    Help,
    Settings,
}

/// An entry of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SavedGame {
    /// Its game's place in `GAMES`.
    pub kind: usize,
    pub id: GameId,
}

/// A change to the settings. `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    Theme(Option<Look>),
    ReducedMotion(Option<bool>),
    OriginalSize(bool),
    ToggleSound,
    ToggleHaptics,
    ToggleMoveButtons,
}
