//! What a screen reader says.

use super::rules::{Board, Tile, Turn};
use crate::engine::geometry::Direction;
use std::borrow::Cow;

pub fn cell_name(tile: Tile) -> Cow<'static, str> {
    if tile.is_empty() { "empty".into() } else { tile.value().to_string().into() }
}

/// "Moved left, made 4, 16. New 2 in row 1, column 4."
pub fn of_turn(direction: Direction, turn: &Turn) -> String {
    let board = &turn.next.board;
    let mut text = format!("Moved {}", direction.name());
    for (index, merge) in turn.travels.iter().filter(|travel| travel.merged).enumerate() {
        text += if index == 0 { ", made " } else { ", " };
        text += &cell_name(board.cells()[merge.to]);
    }
    let tile = cell_name(board.cells()[turn.spawned]);
    let (row, column) = (turn.spawned / board.size() + 1, turn.spawned % board.size() + 1);
    format!("{text}. New {tile} in row {row}, column {column}.")
}

/// "Row 1: 2, empty, empty, 4. Row 2: …"
pub fn of_board(board: &Board) -> String {
    let mut text = String::new();
    for (cell, &tile) in board.cells().iter().enumerate() {
        if cell % board.size() == 0 {
            text += &format!("Row {}: ", cell / board.size() + 1);
        }
        text += &cell_name(tile);
        text += if (cell + 1) % board.size() == 0 { ". " } else { ", " };
    }
    text.trim_end().to_owned()
}
