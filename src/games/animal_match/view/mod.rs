//! How Animal Match looks.

mod board;
mod card;
mod effects;
pub mod help;
mod panel;
mod tile;

use super::layout::{Layout, TileLayout};
use super::rules::Board;
use super::state::AnimalMatch;
use crate::engine::geometry::Rect;
use crate::engine::library::Entry;
use crate::engine::ui::Ui;

/// Waking this late makes sure that the clock has moved on to its next second.
const TICK_SLACK_SECONDS: f64 = 0.004;

pub fn view(game: &AnimalMatch, ui: &mut Ui) {
    let layout = Layout::new(ui.area, game.position().size);
    panel::view_header(game, ui, &layout);
    board::view(game, ui, &layout.tiles);
    panel::view_tools(game, ui, &layout);
    card::view(game, ui, &layout.tiles);
    if game.is_clock_running() {
        ui.wake_at(game.counted_to + game.round.seconds_to_next_tick() + TICK_SLACK_SECONDS);
    }
}

/// A saved game's board, in a square.
pub fn picture(entry: &Entry, ui: &mut Ui, square: Rect) {
    if let Ok(board) = entry.board.parse::<Board>() {
        board::view_still(ui, &TileLayout::of_picture(square, &board), &board);
    }
}
