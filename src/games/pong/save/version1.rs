//! Takes in format 1, which kept one match as lists of numbers, and totals in place of results.

use super::options::{self, Options};
use super::snapshot::{
    GAME, SavedBall, SavedOpponent, Snapshot, describe, note_point, parameters, variant,
};
use crate::engine::library::{
    Best, Collection, Entry, GameId, GameResult, Library, Origin, Records,
};
use crate::engine::storage::Format;
use crate::games::pong::rules::{Difficulty, Side};
use serde::{Deserialize, Serialize};

const SETTINGS_KEY: &str = "quadcade.pong.settings";
const RECORDS_KEY: &str = "quadcade.pong.records";
const MATCH_KEY: &str = "quadcade.pong.match";

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Settings(Options);

#[derive(Serialize, Deserialize)]
struct Totals {
    longest_rally: u32,
    /// Against each difficulty.
    won: [u32; 3],
    lost: [u32; 3],
}

#[derive(Serialize, Deserialize)]
struct SavedMatch {
    /// Left, right, hits in the rally, ticks until the serve.
    score: Vec<u64>,
    /// Position, velocity, bounces.
    ball: Vec<u64>,
    paddles: Vec<u64>,
    /// Seed, draws.
    chance: Vec<u64>,
    /// Difficulty, goal, next goal, ticks until it reacts, stage seen; empty with two players.
    opponent: Vec<u64>,
}

impl Format for Settings {
    const VERSION: u32 = 1;
}

impl Format for Totals {
    const VERSION: u32 = 1;
}

impl Format for SavedMatch {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.entry().is_some_and(|entry| !entry.standing.over)
    }
}

pub fn is_key(rest: &str) -> bool {
    matches!(rest, ".settings" | ".records" | ".match")
}

pub fn upgrade(library: &mut Library, keys: Vec<String>) {
    let storage = &mut library.storage;
    if let (Some(Settings(chosen)), None) =
        (storage.load(SETTINGS_KEY), storage.load::<Options>(options::KEY))
    {
        chosen.save(storage);
    }
    let mut collection = Collection::default();
    collection.entries.extend(storage.load(MATCH_KEY).as_ref().and_then(SavedMatch::entry));
    if let Some(totals) = storage.load::<Totals>(RECORDS_KEY) {
        // The totals differ from one device to the next, so their results add up in an import.
        let salt = serde_json::to_string(&totals).unwrap_or_default();
        for difficulty in Difficulty::ALL {
            let (won, lost) = (totals.won[difficulty as usize], totals.lost[difficulty as usize]);
            let variant = variant(Some(difficulty));
            let id = GameId::from_text(&format!("{variant} {salt}"));
            collection.results.push(GameResult::totals(id, variant, won.saturating_add(lost), won));
        }
        // Only the longest of all is shown, so it does not matter which variant holds it.
        let peak = Best::unattributed(totals.longest_rally.into());
        collection.records.push(Records { peak, ..Records::none(variant(None)) });
    }
    library.upgrade(GAME, collection, keys);
}

impl SavedMatch {
    fn entry(&self) -> Option<Entry> {
        let [left, right, rally, serve_in] = self.score[..] else { return None };
        let [x, y, across, down, bounces] = self.ball[..] else { return None };
        let [left_paddle, right_paddle] = self.paddles[..] else { return None };
        let [seed, draws] = self.chance[..] else { return None };
        let (difficulty, opponent) = match self.opponent[..] {
            [] => (None, None),
            [difficulty, goal, next_goal, reacts_in, seen] => {
                let opponent = SavedOpponent {
                    goal: narrow(goal)?,
                    next_goal: narrow(next_goal)?,
                    reacts_in: narrow(reacts_in)?,
                    seen: narrow(seen)?,
                };
                (Some(*Difficulty::ALL.get(narrow::<usize>(difficulty)?)?), Some(opponent))
            }
            _ => return None,
        };
        let snapshot = Snapshot {
            left_score: narrow(left)?,
            right_score: narrow(right)?,
            rally: narrow(rally)?,
            longest_rally: narrow(rally)?,
            ticks: 0,
            serve_in: narrow(serve_in)?,
            ball: SavedBall {
                x: narrow(x)?,
                y: narrow(y)?,
                across: narrow(across)?,
                down: narrow(down)?,
                bounces: narrow(bounces)?,
            },
            left_paddle: narrow(left_paddle)?,
            right_paddle: narrow(right_paddle)?,
            draws,
            opponent,
        };
        let contest = snapshot.restore(seed, difficulty)?;
        let start = parameters(seed);
        let mut entry = Entry::new(
            GameId::from_text(&format!("{MATCH_KEY} {start}")),
            GAME,
            Origin::Own,
            start,
        );
        // The order of the points was not kept.
        for (side, points) in Side::BOTH.into_iter().zip(contest.game.score) {
            (0..points).for_each(|_| note_point(&mut entry, side));
        }
        describe(&contest, &mut entry);
        entry.played = 1;
        Some(entry)
    }
}

fn narrow<Number: TryFrom<u64>>(number: u64) -> Option<Number> {
    number.try_into().ok()
}
