//! The game's sounds: soft wooden notes in C major. Those of a move are short and quiet,
//! because a player hears thousands of them.

use super::rules::Tile;
use crate::engine::sound::notes::*;
use crate::engine::sound::{Tone, Wave};

/// A move that merges nothing: a faint drop, with no note to tire of.
pub const SLIDE: &[Tone] = &[Tone::new(Wave::Sine, E5, 0.06).gliding_to(A4).at_volume(0.085)];
/// Two dull knocks, lower than any merge.
pub const BLOCKED: &[Tone] = &[note(D4, 0.0, 0.05, 0.09), note(D4, 0.06, 0.06, 0.07)];
/// The slide, backwards.
pub const UNDO: &[Tone] = &[Tone::new(Wave::Sine, A4, 0.09).gliding_to(A5).at_volume(0.08)];
/// A note for each of the two first tiles.
pub const NEW_GAME: &[Tone] = &[note(G4, 0.0, 0.14, 0.1), note(C5, 0.08, 0.22, 0.09)];
/// A player's first tile of a size. It waits a moment, so that it can follow a merge.
pub const FIRST_TILE: &[Tone] =
    &[note(G5, 0.08, 0.18, 0.1), note(C6, 0.15, 0.18, 0.1), note(E6, 0.22, 0.4, 0.11)];
pub const WIN: &[Tone] = &[
    note(C5, 0.0, 0.22, 0.11),
    note(E5, 0.1, 0.22, 0.11),
    note(G5, 0.2, 0.22, 0.11),
    // The last three ring on as a chord.
    note(E5, 0.34, 0.7, 0.06),
    note(G5, 0.36, 0.7, 0.06),
    note(C6, 0.38, 0.7, 0.11),
];
/// It comes to rest rather than scolds.
pub const GAME_OVER: &[Tone] =
    &[note(E5, 0.0, 0.3, 0.12), note(C5, 0.18, 0.3, 0.12), note(A4, 0.36, 0.6, 0.13)];

/// The pitch and volume of 4, 8, 16 and so on. No two notes of a pentatonic scale clash, so merges
/// make a tune in any order. High notes sound louder, and are turned down to match.
const MERGES: [(f32, f32); 16] = [
    (E4, 0.085),
    (G4, 0.085),
    (A4, 0.09),
    (C5, 0.095),
    (D5, 0.1),
    (E5, 0.1),
    (G5, 0.1),
    (A5, 0.1),
    (C6, 0.1),
    (D6, 0.1),
    (E6, 0.095),
    (G6, 0.09),
    (A6, 0.085),
    (C7, 0.075),
    (D7, 0.07),
    (E7, 0.065),
];

/// A merge that makes `tile`. The larger it is, the higher the note and the longer it rings.
pub fn merge(tile: Tile) -> [Tone; 1] {
    let step = tile.rank().saturating_sub(Tile::FOUR.rank());
    let step = usize::from(step).min(MERGES.len() - 1);
    let (pitch, volume) = MERGES[step];
    [note(pitch, 0.0, 0.11 + 0.006 * step as f32, volume)]
}

const fn note(pitch: f32, delay: f32, seconds: f32, volume: f32) -> Tone {
    Tone::new(Wave::Mallet, pitch, seconds).after(delay).at_volume(volume)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sound::audition::{Audition, Role};

    fn tile(rank: u8) -> Tile {
        Tile::from_value(1 << rank).unwrap()
    }

    #[test]
    fn every_sound_passes_its_audition() {
        let mut audition = Audition::new("2048");
        audition.add("SLIDE", Role::Frequent, SLIDE);
        for tile in (2..=17).map(tile) {
            audition.add(&format!("merge-{:06}", tile.value()), Role::Frequent, merge(tile));
        }
        audition.add("BLOCKED", Role::Frequent, BLOCKED);
        audition.add("UNDO", Role::Frequent, UNDO);
        audition.add("NEW_GAME", Role::Frequent, NEW_GAME);
        audition.add("FIRST_TILE", Role::Event, FIRST_TILE);
        audition.add("WIN", Role::Event, WIN);
        audition.add("GAME_OVER", Role::Event, GAME_OVER);
        audition.check(include_str!("sounds.rs"));
    }

    #[test]
    fn merges_rise_from_4_to_131072_and_no_further() {
        let pitch = |rank| merge(tile(rank))[0].pitch;
        assert!((2..17).all(|rank| pitch(rank) < pitch(rank + 1)));
        assert_eq!(merge(tile(63)), merge(tile(17)));
        assert_eq!(merge(Tile::EMPTY), merge(Tile::FOUR));
    }
}
