//! How Animal Match looks.

mod board;
mod effects;
mod grid;
mod layout;
mod overlay;
mod panel;
mod tile;

pub use grid::Grid;
pub use layout::Layout;

use super::AnimalMatch;
use crate::engine::ui::Ui;

/// Waking this late makes sure that the clock has moved on to its next second.
const TICK_SLACK_SECONDS: f64 = 0.004;

pub fn view(game: &AnimalMatch, ui: &mut Ui) {
    let layout = Layout::new(ui.area, game.position().size);
    panel::view_header(game, ui, &layout);
    board::view(game, ui, &layout.grid);
    panel::view_tools(game, ui, &layout);
    overlay::view(game, ui, &layout.grid);
    if game.is_clock_running() {
        ui.wake_at(game.counted_to + game.round().seconds_to_next_tick() + TICK_SLACK_SECONDS);
    }
}
