//! How 2048 looks.

mod board;
mod header;
mod layout;
mod palette;
mod review;

pub use header::Gain;
pub use review::scrubber;

use super::record::Outcome;
use super::table::Slot;
use super::{BACK, HINT, KEEP_GOING, NEW_GAME, REDO, REVIEW, START_OVER, Twenty48, UNDO};
use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::node::Node;
use crate::engine::ui::widgets::Overlay;
use header::Header;
use layout::{Layout, Mode};

pub fn view(game: &Twenty48, ui: &mut Ui) {
    match &game.review {
        Some(review) => review::view(review, &game.shelf.game().history, ui),
        None => view_play(game, ui),
    }
}

fn view_play(game: &Twenty48, ui: &mut Ui) {
    let (table, position) = (game.shelf.table(), game.shelf.game().position());
    let mode = if matches!(game.shelf.slot(), Slot::Own(_)) { Mode::Own } else { Mode::Side };
    let layout = Layout::new(ui.area, position.board.size(), mode);
    let (score, best) = (position.score, game.shelf.tally().best);
    Header { score, best, gain: game.gain, intro: &intro(game) }.view(ui, &layout, &|ui| {
        if mode == Mode::Side {
            ui.quiet_button(Node::button(BACK, "Back to my game", layout.back), 16.0);
        }
        ui.button(Node::button(NEW_GAME, "New Game", layout.new_game), 18.0);
    });

    board::view(ui, &layout.grid, &position.board, &game.animation);
    if let Some(direction) = game.assistant.hint() {
        board::view_arrow(ui, &layout.grid, direction);
    }
    if let Some(time) = game.assistant.wake() {
        ui.wake_at(time);
    }

    let outcome = game.shelf.game().outcome();
    let hint = if game.assistant.is_playing() { "Stop" } else { "Hint" };
    let tools = [
        (UNDO, "Undo", table.can_undo()),
        (REDO, "Redo", table.can_redo()),
        (HINT, hint, outcome.is_none()),
    ];
    view_tools(&tools, layout.tools, ui);
    if let Some(outcome) = outcome {
        view_overlay(outcome, game.changed_at, &layout, ui);
    }
}

fn intro(game: &Twenty48) -> (String, String) {
    let (record, shelf) = (game.shelf.game(), &game.shelf);
    let streak = |day| format!("Streak {}", shelf.profile.streak(day));
    let (start, ending) = match (shelf.slot(), shelf.daily_day()) {
        _ if record.marks.unranked => ("This game sets ", "no records.".to_owned()),
        (Slot::Own(_), _) => {
            let goal = record.position().board.goal().value();
            ("Join the numbers and get to the ", format!("{goal} tile!"))
        }
        (_, Some(day)) if day == game.today => ("Today's Daily · ", streak(day)),
        (_, Some(day)) => ("An earlier Daily · ", streak(day)),
        _ if record.marks.assisted => ("A side game. ", "Yours is kept.".to_owned()),
        _ => ("Seed ", record.seed().to_string()),
    };
    (start.to_owned(), ending)
}

/// A quiet row of buttons, each with its name, its label and whether it is enabled.
fn view_tools(tools: &[(&'static str, &'static str, bool)], row: Rect, ui: &mut Ui) {
    let count = tools.len();
    let row = Rect::around(row.center(), vec2(row.width.min(104.0 * count as f32), row.height));
    for (index, &(name, label, enabled)) in tools.iter().enumerate() {
        let node = Node::button(name, label, row.column(index, count, 4.0));
        let text_size = if node.rect.width < 66.0 { 13.0 } else { 15.0 };
        ui.quiet_button(node.enabled(enabled), text_size);
    }
}

fn view_overlay(outcome: Outcome, since: f64, layout: &Layout, ui: &mut Ui) {
    let (message, buttons) = match outcome {
        Outcome::Won => ("You win!", &[(KEEP_GOING, "Keep going"), (START_OVER, "New Game")]),
        Outcome::Lost => ("Game over!", &[(START_OVER, "Try again"), (REVIEW, "Review")]),
    };
    let (won, text_size) = (outcome == Outcome::Won, layout.metrics.overlay);
    let overlay = Overlay { message, detail: "", won, since, text_size, buttons };
    ui.overlay(layout.grid.rect, board::BOARD_RADIUS, &overlay);
}
