//! The game's sounds: soft wooden notes, all in C major.

use crate::engine::sound::notes::*;
use crate::engine::sound::{Tone, Wave};

pub const SELECT: &[Tone] = &[note(C5, 0.0, 0.07).gliding_to(E5).at_volume(0.09)];
/// By the turns in the path: the better the score, the higher the second note.
pub const MATCHES: [[Tone; 2]; 3] = [chime(C6), chime(A5), chime(G5)];
pub const MISS: &[Tone] = &[note(G4, 0.0, 0.14).gliding_to(D4).at_volume(0.1)];
pub const SHUFFLE: &[Tone] =
    &[note(G5, 0.0, 0.2).gliding_to(G4), note(G4, 0.2, 0.25).gliding_to(C6)];
pub const HURRY: &[Tone] = &[note(A5, 0.0, 0.18), note(A5, 0.18, 0.18)];
pub const WIN: &[Tone] =
    &[note(C5, 0.0, 0.25), note(E5, 0.1, 0.25), note(G5, 0.2, 0.25), note(C6, 0.3, 0.7)];
pub const GAME_OVER: &[Tone] = &[note(G5, 0.0, 0.3), note(E5, 0.2, 0.3), note(C5, 0.4, 0.6)];

const fn chime(pitch: f32) -> [Tone; 2] {
    [note(E5, 0.0, 0.12).at_volume(0.1), note(pitch, 0.06, 0.24).at_volume(0.1)]
}

const fn note(pitch: f32, delay: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Mallet, pitch, seconds).after(delay).at_volume(0.135)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sound::audition::{Audition, Role};

    #[test]
    fn every_sound_passes_its_audition() {
        let mut audition = Audition::new("match");
        audition.add("SELECT", Role::Frequent, SELECT);
        for (turns, chime) in MATCHES.iter().enumerate() {
            audition.add(&format!("MATCHES-{turns}"), Role::Frequent, chime);
        }
        audition.add("MISS", Role::Frequent, MISS);
        audition.add("SHUFFLE", Role::Event, SHUFFLE);
        audition.add("HURRY", Role::Event, HURRY);
        audition.add("WIN", Role::Event, WIN);
        audition.add("GAME_OVER", Role::Event, GAME_OVER);
        audition.check(include_str!("sounds.rs"));
    }
}
