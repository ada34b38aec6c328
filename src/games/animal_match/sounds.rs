//! The game's sounds: soft wooden notes, all in C major.

use crate::engine::sound::{Tone, Wave};

const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;

pub const SELECT: &[Tone] = &[note(C5, 0.0, 0.07).gliding_to(E5).at_volume(0.14)];
/// By the turns in the path: the better the score, the higher the second note.
pub const MATCHES: [[Tone; 2]; 3] = [chime(C6), chime(A5), chime(G5)];
pub const MISS: &[Tone] = &[note(C4, 0.0, 0.14).gliding_to(0.75 * C4)];
pub const SHUFFLE: &[Tone] =
    &[note(G5, 0.0, 0.2).gliding_to(G4), note(G4, 0.2, 0.25).gliding_to(C6)];
pub const HURRY: &[Tone] = &[note(A5, 0.0, 0.1), note(A5, 0.18, 0.1)];
pub const WIN: &[Tone] =
    &[note(C5, 0.0, 0.25), note(E5, 0.1, 0.25), note(G5, 0.2, 0.25), note(C6, 0.3, 0.7)];
pub const GAME_OVER: &[Tone] = &[note(G4, 0.0, 0.3), note(E4, 0.2, 0.3), note(C4, 0.4, 0.6)];

const fn chime(pitch: f32) -> [Tone; 2] {
    [note(E5, 0.0, 0.12), note(pitch, 0.06, 0.24)]
}

const fn note(pitch: f32, delay: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Sine, pitch, seconds).after(delay).at_volume(0.2)
}
