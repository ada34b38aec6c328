//! The page of one game in "My games".

use super::action::{Action, SavedGame};
use crate::engine::game::Purpose;
use crate::engine::geometry::Rect;
use crate::engine::library::Entry;
use crate::engine::ui::design::{Type, space};
use crate::engine::ui::{Icon, Id, Node, Role, Row, Ui};
use crate::engine::words;
use crate::games::GAMES;

const PICTURE_SIZE: f32 = 112.0;

pub fn rows(game: SavedGame, entry: &Entry, today: u32) -> Vec<Row> {
    let shown = entry.clone();
    let summary = move |ui: &mut Ui, place| view_summary(ui, game, &shown, today, place);
    let mut rows = vec![Row::picture(PICTURE_SIZE, "The board", summary), Row::Divider];

    let open = Action::Open(game, Purpose::Play);
    rows.push(match entry.standing.over {
        true => Row::command(open, Icon::Play, "Open", "See how it ended."),
        false => Row::command(open, Icon::Play, "Go on", "Pick up where you left it."),
    });
    if GAMES[game.kind].listing.has_review && entry.cursor > 0 {
        let review = Action::Open(game, Purpose::Review);
        rows.push(Row::command(
            review,
            Icon::Review,
            "Review",
            "Go over its moves with the coach.",
        ));
    }
    rows.push(Row::command(Action::Share(game), Icon::Share, "Share", "Copy a link to it."));
    let star = Action::ToggleStar(game);
    rows.push(match entry.starred {
        true => {
            Row::command(star, Icon::Starred, "Remove star", "It is kept even when space is short.")
        }
        false => Row::command(star, Icon::Star, "Star", "Keep it even when space is short."),
    });
    rows.push(Row::command(Action::Delete(game), Icon::Delete, "Delete", "Its records stay."));
    rows
}

/// The board, and beside it what kind of game it is, its score and its date.
fn view_summary(ui: &mut Ui, game: SavedGame, entry: &Entry, today: u32, mut rest: Rect) {
    let listing = &GAMES[game.kind].listing;
    (listing.picture)(entry, ui, rest.cut_left(PICTURE_SIZE));
    rest.cut_left(space::LARGE);
    let lines = [
        (Type::Overline, (listing.name)(entry)),
        (Type::Title, (listing.score)(entry)),
        (Type::Caption, words::date(entry.day, today)),
    ];
    let block = rest.inset(space::MEDIUM).narrowed(-space::MEDIUM);
    for (index, (kind, text)) in lines.into_iter().enumerate() {
        let node =
            Node::new(Id::of(("summary", index)), Role::Text, text, block.row(index, 3, 0.0));
        ui.label(node, ui.style(kind));
    }
}
