//! `gameState` and `bestScore`: the two keys that the original game uses too.

use crate::engine::saves::Saves;
use crate::games::twenty48::rules::Board;
use serde::{Deserialize, Serialize};

const GAME_KEY: &str = "gameState";
const BEST_KEY: &str = "bestScore";
pub const SIZE: usize = 4;

/// A 4×4 game without its history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub board: Board,
    pub score: u64,
    pub won: bool,
    pub keep_playing: bool,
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

pub fn load_game(saves: &mut Saves) -> Option<Snapshot> {
    saves.load_text(GAME_KEY, |text| {
        let state = serde_json::from_str(text).ok().or_else(|| parse_original(text))?;
        let GameState::<Vec<Vec<u64>>> { grid, score, won, keep_playing } = state;
        let board = Board::from_rows(&grid)?;
        let playable = board.size() == SIZE && !board.largest().is_empty();
        playable.then_some(Snapshot { board, score, won, keep_playing })
    })
}

fn parse_original(text: &str) -> Option<GameState<Vec<Vec<u64>>>> {
    let GameState { grid: OriginalGrid { cells }, score, won, keep_playing } =
        serde_json::from_str(text).ok()?;
    if cells.len() != SIZE || cells.iter().any(|column| column.len() != SIZE) {
        return None;
    }
    let value = |tile: &Option<OriginalTile>| tile.as_ref().map_or(0, |tile| tile.value);
    let row = |y: usize| cells.iter().map(|column| value(&column[y])).collect();
    Some(GameState { grid: (0..SIZE).map(row).collect(), score, won, keep_playing })
}

/// Writes the game, or clears it. Returns whether that worked.
pub fn save_game(saves: &mut Saves, snapshot: Option<Snapshot>) -> bool {
    let text = snapshot.and_then(|Snapshot { board, score, won, keep_playing }| {
        serde_json::to_string(&GameState { grid: board.rows(), score, won, keep_playing }).ok()
    });
    saves.save_text(GAME_KEY, text)
}

pub fn load_best(saves: &mut Saves) -> u64 {
    saves.load_text(BEST_KEY, |text| text.trim().parse().ok()).unwrap_or(0)
}

pub fn save_best(saves: &mut Saves, best: u64) -> bool {
    saves.save_text(BEST_KEY, Some(best.to_string()))
}
