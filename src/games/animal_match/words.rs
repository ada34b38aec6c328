//! What is both written and read out. Rows, columns and gravity are as they look on the screen.

use super::rules::{Cell, Gravity, Journey, Pair, Position};
use super::view::Grid;

/// "Classic · Relaxed", or "Level 2 of 7 · Gravity down".
pub fn of_game(position: &Position, grid: &Grid) -> String {
    let mut text = match position.journey() {
        Some(journey) => {
            format!("Level {} of {}", u32::from(journey.level), u32::from(Journey::LEVELS))
        }
        None => format!("{} · Relaxed", position.size.name()),
    };
    if position.gravity() != Gravity::None {
        text += " · Gravity ";
        text += &grid.as_seen(position.gravity()).name().to_ascii_lowercase();
    }
    text
}

/// "Hint: fox, row 2 column 3 and row 5 column 3".
pub fn of_hint(mut pair: Pair, position: &Position, grid: &Grid) -> String {
    if grid.number_of(pair[0]) > grid.number_of(pair[1]) {
        pair.reverse();
    }
    let [first, second] = pair.map(|cell| {
        let Cell { column, row } = grid.on_screen(cell);
        format!("row {} column {}", row as u32 + 1, column as u32 + 1)
    });
    let name = position.board.get(pair[0]).map_or("", |animal| animal.name());
    format!("Hint: {name}, {first} and {second}")
}

/// As a clock shows it: "4:07".
pub fn of_time(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}
