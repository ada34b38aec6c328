//! All that a player can do in Animal Match.

use super::rules::{Cell, Gravity, Size};
use crate::engine::ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Pick(Cell),
    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    /// It asks first if that would abandon a Journey.
    NewGame,
    /// A new game with no question asked.
    PlayAgain,
    /// Another attempt at the deal of a link.
    StartOver,
    NextLevel,
    BackToMyGame,
    Share,
    ChooseSize(Size),
    ChooseJourney(bool),
    /// As the rules know it, not as it looks on a turned board.
    ChooseGravity(Gravity),
}

impl ui::Action for Action {}
