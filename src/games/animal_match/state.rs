//! All that Animal Match's screen shows.

use super::animation::Animation;
use super::rules::{Cell, Guide, Pair, Position};
use super::save::round::Round;
use super::stage::Stage;

pub struct AnimalMatch {
    pub round: Round,
    pub stage: Stage,
    /// When it entered that stage.
    pub since: f64,
    /// Where the keyboard is, once it has moved from the top left of the screen.
    pub cursor: Option<Cell>,
    pub guide: Guide,
    pub hint: Option<Pair>,
    /// The line under the board, such as why two tiles did not clear.
    pub remark: Option<&'static str>,
    pub animation: Animation,
    /// Whether the player is in the menu, another game or another window.
    pub away: bool,
    /// The moment up to which time has been counted.
    pub counted_to: f64,
}

impl AnimalMatch {
    pub fn position(&self) -> &Position {
        self.round.position()
    }

    pub fn is_clock_running(&self) -> bool {
        self.stage.is_in_play() && !self.away
    }

    /// A Journey's pairs cannot be taken back, but one that has just been dealt can.
    pub fn can_undo(&self) -> bool {
        self.round.can_undo() && !(self.round.is_journey() && self.round.history().can_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.round.can_redo() && !self.round.is_journey()
    }
}
