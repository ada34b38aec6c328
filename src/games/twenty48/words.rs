//! What is said of a game. Each sentence is written whole, so that it can be translated.

use super::rules::{Board, Tile, Turn};
use crate::engine::geometry::Direction;
use crate::engine::library::{Entry, Origin};
use crate::engine::ui::Text;

/// Picks one of four sentences, given in the order left, right, up, down.
fn by<Sentence>(direction: Direction, [left, right, up, down]: [Sentence; 4]) -> Sentence {
    match direction {
        Direction::Left => left,
        Direction::Right => right,
        Direction::Up => up,
        Direction::Down => down,
    }
}

pub fn move_button(direction: Direction) -> &'static str {
    by(direction, ["Move left", "Move right", "Move up", "Move down"])
}

pub fn blocked(direction: Direction) -> &'static str {
    by(
        direction,
        ["Cannot move left.", "Cannot move right.", "Cannot move up.", "Cannot move down."],
    )
}

pub fn undone(direction: Direction) -> &'static str {
    by(direction, ["Undid left.", "Undid right.", "Undid up.", "Undid down."])
}

pub fn hint(direction: Direction) -> &'static str {
    by(direction, ["Hint: left", "Hint: right", "Hint: up", "Hint: down"])
}

pub fn arrow(direction: Direction) -> &'static str {
    by(direction, ["Arrow: left", "Arrow: right", "Arrow: up", "Arrow: down"])
}

pub fn played(direction: Direction) -> &'static str {
    by(direction, ["Played left.", "Played right.", "Played up.", "Played down."])
}

pub fn played_well(direction: Direction) -> &'static str {
    by(
        direction,
        [
            "Played left, a good move.",
            "Played right, a good move.",
            "Played up, a good move.",
            "Played down, a good move.",
        ],
    )
}

pub fn better(direction: Direction) -> &'static str {
    by(direction, ["Better: left.", "Better: right.", "Better: up.", "Better: down."])
}

pub fn cell_name(tile: Tile) -> Text {
    if tile.is_empty() { "empty".into() } else { tile.value().to_string().into() }
}

/// "Moved left, made 4, 16. New 2 in row 1, column 4."
pub fn of_turn(direction: Direction, turn: &Turn) -> String {
    let board = &turn.next.board;
    let merges = turn.travels.iter().filter(|travel| travel.merged);
    let tiles = list(merges.map(|merge| board.cells()[merge.to]));
    let moved = match direction {
        _ if tiles.is_empty() => {
            by(direction, ["Moved left.", "Moved right.", "Moved up.", "Moved down."]).to_owned()
        }
        Direction::Left => format!("Moved left, made {tiles}."),
        Direction::Right => format!("Moved right, made {tiles}."),
        Direction::Up => format!("Moved up, made {tiles}."),
        Direction::Down => format!("Moved down, made {tiles}."),
    };
    let tile = board.cells()[turn.spawned].value();
    let (row, column) = (turn.spawned / board.size() + 1, turn.spawned % board.size() + 1);
    [moved, format!("New {tile} in row {row}, column {column}.")].join(" ")
}

/// "Row 1: 2, empty, empty, 4. Row 2: empty. …"
pub fn of_board(board: &Board) -> String {
    let row = |(tiles, number): (&[Tile], usize)| match tiles.iter().all(|tile| tile.is_empty()) {
        true => format!("Row {number}: empty."),
        false => format!("Row {number}: {}.", list(tiles.iter().copied())),
    };
    board.cells().chunks(board.size()).zip(1..).map(row).collect::<Vec<_>>().join(" ")
}

/// What kind of game it is, in "My games".
pub fn name(entry: &Entry) -> String {
    let size = &entry.variant;
    match entry.origin {
        Origin::Own => format!("2048 · {size}×{size}"),
        Origin::Daily(_) => "2048 · Daily".to_owned(),
        Origin::Link(_) => format!("2048 · {size}×{size} · Link"),
        Origin::Branch => format!("2048 · {size}×{size} · Side game"),
        Origin::Autoplay => format!("2048 · {size}×{size} · Autoplay"),
    }
}

fn list(tiles: impl Iterator<Item = Tile>) -> String {
    tiles.map(cell_name).collect::<Vec<_>>().join(", ")
}
