//! A game as a link, and back.

use super::notation::{read_moves, read_position, write_moves, write_position};
use super::record::{Marks, Record};
use super::rules::{Position, SIZES};
use super::save::classic;
use crate::engine::library::history::History;
use crate::engine::link::{BROKEN, Link, Refusal, TOO_LONG};

const MOST_MOVES: usize = 200_000;

/// What follows the `#` in a link that replays `record` up to where it stands.
pub fn write(record: &Record) -> Result<String, Refusal> {
    let moves = &record.history.moves()[..record.history.cursor()];
    if moves.len() > MOST_MOVES {
        return Err("This game is too long for a link.");
    }
    let mut link = match record.size() {
        _ if !record.starts_from_seed() => {
            format!("2048?start={}", write_position(record.history.start()))
        }
        classic::SIZE => format!("2048?seed={}", record.seed()),
        size => format!("2048?seed={}&size={size}", record.seed()),
    };
    if !moves.is_empty() {
        link += "&moves=";
        link += &write_moves(moves);
    }
    Ok(link)
}

pub fn read(link: &Link) -> Result<Record, Refusal> {
    let start = match link.get("start") {
        Some(text) => read_position(text).ok_or(BROKEN)?,
        None => Position::new(size(link)?, link.number("seed")?.ok_or(BROKEN)?),
    };
    let moves = link.get("moves").map_or(Some(Vec::new()), read_moves).ok_or(BROKEN)?;
    if moves.len() > MOST_MOVES {
        return Err(TOO_LONG);
    }
    let history = History::replay(start, moves).ok_or("That link has an impossible move.")?;
    let keep_playing = history.state_at(history.cursor().saturating_sub(1)).won;
    let mut record = Record { history, marks: Marks { keep_playing, ..Marks::default() } };
    record.marks.unranked = !record.is_fresh();
    Ok(record)
}

fn size(link: &Link) -> Result<usize, Refusal> {
    let asked = link.number("size")?.unwrap_or(classic::SIZE as u64);
    SIZES.into_iter().find(|&size| size as u64 == asked).ok_or("Boards go from 3×3 to 8×8.")
}
