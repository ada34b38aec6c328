//! `gameState` and `bestScore`: the two keys that the original game uses too.

use crate::engine::rng::Rng;
use crate::engine::storage::Saves;
use crate::games::twenty48::record::{Marks, Record};
use crate::games::twenty48::rules::{Board, Position};
use crate::games::twenty48::table::Table;
use serde::{Deserialize, Serialize};

const GAME_KEY: &str = "gameState";
const BEST_KEY: &str = "bestScore";
pub const SIZE: usize = 4;

/// A 4×4 game without its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Snapshot {
    board: Board,
    score: u64,
    won: bool,
    keep_playing: bool,
    unranked: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameState<Grid> {
    grid: Grid,
    score: u64,
    #[serde(default)]
    won: bool,
    #[serde(default)]
    keep_playing: bool,
    /// Written only after autoplay, so that the game sets no record even if its history is lost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unranked: bool,
}

/// The original's grid, which lists columns rather than rows.
#[derive(Deserialize)]
struct OriginalGrid {
    cells: Vec<Vec<Option<OriginalTile>>>,
}

#[derive(Deserialize)]
struct OriginalTile {
    value: u64,
}

/// The 4×4 table, made to agree with `gameState`, which is the truth. `history` may be a step
/// ahead of it, or about another game altogether. `None` if there is no game to go on with.
pub fn reconcile(history: Option<Table>, seed: u64, saves: &mut Saves) -> Option<Table> {
    let Some(snapshot) = load_game(saves) else {
        let mut table = history?;
        // "New Game" clears `gameState`, and the first move writes it again after the history.
        if table.game().starts_from_seed() && table.game().history.cursor() <= 1 {
            table.game_mut().history.seek(0);
        } else {
            table.start(Record::new(Position::new(SIZE, seed)));
        }
        return Some(table);
    };
    let Snapshot { board, score, won, keep_playing, unranked } = snapshot;
    let mut table = history.and_then(|table| rewound(table, &snapshot)).unwrap_or_else(|| {
        let mut record = Record::new(Position { board, score, won, rng: Rng::new(seed) });
        record.marks.win_counted = won;
        Table::new(record)
    });
    let marks = &mut table.game_mut().marks;
    (marks.keep_playing, marks.unranked) = (keep_playing, marks.unranked || unranked);
    Some(table)
}

fn rewound(mut table: Table, snapshot: &Snapshot) -> Option<Table> {
    let matches = |position: &Position| {
        (position.board, position.score, position.won)
            == (snapshot.board, snapshot.score, snapshot.won)
    };
    if matches(table.game().position()) {
        return Some(table);
    }
    let (current, cursor) = table.games.iter().enumerate().rev().find_map(|(index, seat)| {
        Some((index, seat.record.history.states().position(|position| matches(&position))?))
    })?;
    table.current = current;
    table.game_mut().history.seek(cursor);
    Some(table)
}

fn load_game(saves: &mut Saves) -> Option<Snapshot> {
    saves.load_text(GAME_KEY, |text| {
        let state = serde_json::from_str(text).ok().or_else(|| parse_original(text))?;
        let GameState::<Vec<Vec<u64>>> { grid, score, won, keep_playing, unranked } = state;
        let board = Board::from_rows(&grid)?;
        let playable = board.size() == SIZE && !board.largest().is_empty();
        playable.then_some(Snapshot { board, score, won, keep_playing, unranked })
    })
}

fn parse_original(text: &str) -> Option<GameState<Vec<Vec<u64>>>> {
    let GameState { grid: OriginalGrid { cells }, score, won, keep_playing, unranked } =
        serde_json::from_str(text).ok()?;
    if cells.len() != SIZE || cells.iter().any(|column| column.len() != SIZE) {
        return None;
    }
    let value = |tile: &Option<OriginalTile>| tile.as_ref().map_or(0, |tile| tile.value);
    let row = |y: usize| cells.iter().map(|column| value(&column[y])).collect();
    Some(GameState { grid: (0..SIZE).map(row).collect(), score, won, keep_playing, unranked })
}

/// Writes the game, or clears it. Returns whether that worked.
pub fn save_game(saves: &mut Saves, game: Option<&Record>) -> bool {
    let text = game.and_then(|game| {
        let Position { board, score, won, .. } = *game.position();
        let Marks { keep_playing, unranked, .. } = game.marks;
        serde_json::to_string(&GameState { grid: board.rows(), score, won, keep_playing, unranked })
            .ok()
    });
    saves.save_text(GAME_KEY, text)
}

pub fn load_best(saves: &mut Saves) -> Option<u64> {
    saves.load_text(BEST_KEY, |text| text.trim().parse().ok())
}

pub fn save_best(saves: &mut Saves, best: u64) -> bool {
    saves.save_text(BEST_KEY, Some(best.to_string()))
}
