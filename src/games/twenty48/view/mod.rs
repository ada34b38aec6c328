//! How 2048 looks.

mod board;
mod header;
mod layout;
mod palette;

pub use header::Gain;

use super::{KEEP_GOING, NEW_GAME, Outcome, START_OVER, Twenty48};
use crate::engine::node::Node;
use crate::engine::ui::Ui;
use crate::engine::widgets::Overlay;
use header::Header;
use layout::Layout;

pub fn view(game: &Twenty48, ui: &mut Ui) {
    let position = &game.position;
    let layout = Layout::new(ui.area, position.board.size(), false);
    let intro = "Join the numbers and get to the 2048 tile!";
    let header = Header { score: position.score, best: game.best, gain: game.gain, intro };
    header.view(ui, &layout, &|ui| {
        ui.button(Node::button(NEW_GAME, "New Game", layout.new_game), 18.0)
    });
    board::view(ui, &layout.grid, &position.board, &game.animation);
    if let Some(outcome) = game.outcome() {
        let (message, buttons): (_, &[_]) = match outcome {
            Outcome::Won => ("You win!", &[(KEEP_GOING, "Keep going"), (START_OVER, "New Game")]),
            Outcome::Lost => ("Game over!", &[(START_OVER, "Try again")]),
        };
        let (won, text_size) = (outcome == Outcome::Won, layout.metrics.overlay);
        let overlay =
            Overlay { message, detail: "", won, since: game.changed_at, text_size, buttons };
        ui.overlay(layout.grid.rect, board::BOARD_RADIUS, &overlay);
    }
}
