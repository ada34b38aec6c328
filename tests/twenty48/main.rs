//! 2048, from its rules to its screens.

mod coach;
mod look;
mod rules;
#[path = "../support/mod.rs"]
mod support;

use quadcade::engine::node::Role;
use quadcade::games::twenty48::rules::Board;
use support::TestApp;

const EVERY_TILE: &str = "2 4 8 16 / 32 64 128 256 / 512 1024 2048 4096 / 131072 . . .";
const NEARLY_WON: &str = "1024 1024 . . / . . . . / . . . . / . . . .";
/// A move to the left ends it, whichever tile comes.
const NEARLY_LOST: &str = ". 8 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128";

fn game_state(board: &str, score: u64) -> String {
    let rows = board.parse::<Board>().unwrap().rows();
    format!(r#"{{"grid":{rows:?},"score":{score},"won":false,"keepPlaying":false}}"#)
        .replace(' ', "")
}

impl TestApp {
    fn with_board(board: &str) -> Self {
        Self::with_saves("2048", &[("gameState", &game_state(board, 0))])
    }

    /// The board as a screen reader finds it.
    fn board(&self) -> Board {
        let values: Vec<u64> =
            self.labels(Role::Cell).iter().map(|label| label.parse().unwrap_or(0)).collect();
        let rows: Vec<Vec<u64>> =
            values.chunks(values.len().isqrt()).map(<[u64]>::to_vec).collect();
        Board::from_rows(&rows).unwrap()
    }
}
