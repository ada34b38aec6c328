//! A game as a link, and back.

use super::notation::{read_moves, write_moves};
use super::round::{GAME, Round};
use crate::engine::library::{Entry, GameId, Origin, TurnBased};
use crate::engine::link::{BROKEN, Link, Refusal, TOO_LONG};
use crate::games::twenty48::rules::Position;

const MOST_MOVES: usize = 200_000;

/// What follows the `#` in a link that replays a game up to where it stands.
pub fn write(entry: &Entry) -> Result<String, Refusal> {
    if entry.cursor > MOST_MOVES {
        return Err("This game is too long for a link.");
    }
    Ok(format!("{GAME}?{}", parameters(entry)))
}

pub fn read(link: &Link, id: GameId) -> Result<Round, Refusal> {
    let mut round = Round::from_position(id, Origin::Own, &Position::deal(link)?);
    let moves = link.get("moves").map_or(Some(Vec::new()), read_moves).ok_or(BROKEN)?;
    if moves.len() > MOST_MOVES {
        return Err(TOO_LONG);
    }
    for &direction in &moves {
        round.state.keep_playing = round.position().won;
        if !round.play(direction) {
            return Err("That link has an impossible move.");
        }
    }
    round.state.keep_playing |= round.history().start().won;
    round.entry.cursor = moves.len();
    round.entry.origin = origin(&round.entry);
    round.entry.unranked = !moves.is_empty() || !round.starts_from_seed();
    Ok(round)
}

/// What a game that began as a link to this one would have for its origin.
pub fn origin(entry: &Entry) -> Origin {
    Origin::link(&parameters(entry))
}

fn parameters(entry: &Entry) -> String {
    let mut moves = Position::read_moves(&entry.moves.text());
    moves.truncate(entry.cursor);
    match moves.is_empty() {
        true => entry.start.clone(),
        false => format!("{}&moves={}", entry.start, write_moves(&moves)),
    }
}
