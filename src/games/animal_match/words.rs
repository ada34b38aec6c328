//! What is both written and read out. Rows, columns and gravity are as they look on the screen.

use super::layout::TileLayout;
use super::rules::{Cell, Journey, Pair, Position};
use super::save::Variant;
use crate::engine::library::{Entry, Origin};

/// In the order of `gravity as usize`.
const GRAVITIES: [Option<&str>; 7] = [
    None,
    Some("Gravity down"),
    Some("Gravity up"),
    Some("Gravity left"),
    Some("Gravity right"),
    Some("Gravity outward"),
    Some("Gravity inward"),
];

/// "Classic · Relaxed", or "Level 2 of 7 · Gravity down".
pub fn of_game(position: &Position, tiles: &TileLayout) -> String {
    let game = match position.journey() {
        Some(journey) => {
            format!("Level {} of {}", u32::from(journey.level), u32::from(Journey::LEVELS))
        }
        None => format!("{} · Relaxed", position.size.name()),
    };
    match GRAVITIES[tiles.as_seen(position.gravity()) as usize] {
        Some(gravity) => format!("{game} · {gravity}"),
        None => game,
    }
}

/// "Classic, Relaxed".
pub fn of_variant(Variant { size, is_journey }: Variant) -> String {
    let board = size.name();
    if is_journey { format!("{board}, Journey") } else { format!("{board}, Relaxed") }
}

/// What kind of game it is, in "My games".
pub fn name(entry: &Entry) -> String {
    let Some(Variant { size, is_journey }) = Variant::named(&entry.variant) else {
        return "Match".to_owned();
    };
    let board = size.name();
    match (is_journey, entry.origin) {
        (true, _) => format!("Match · {board} · Journey"),
        (false, Origin::Own) => format!("Match · {board}"),
        (false, _) => format!("Match · {board} · Link"),
    }
}

/// "Hint: fox, row 2 column 3 and row 5 column 3".
pub fn of_hint(mut pair: Pair, position: &Position, tiles: &TileLayout) -> String {
    if tiles.number_of(pair[0]) > tiles.number_of(pair[1]) {
        pair.reverse();
    }
    let [(row, column), (other_row, other_column)] = pair.map(|cell| {
        let Cell { column, row } = tiles.on_screen(cell);
        (row as u32 + 1, column as u32 + 1)
    });
    let name = position.board.get(pair[0]).map_or("", |animal| animal.name());
    format!("Hint: {name}, row {row} column {column} and row {other_row} column {other_column}")
}
