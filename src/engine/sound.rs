//! Short sounds, made from a few numbers each.

#[cfg(test)]
pub mod audition;
pub mod notes;

use std::f32::consts::PI;

/// Samples a second.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
/// Above this pitch, a tone's overtones weaken.
const RICHEST_PITCH: f32 = 400.0;

/// A note that starts sharply and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub wave: Wave,
    /// The pitch at its start, in hertz.
    pub pitch: f32,
    /// The pitch it glides to.
    pub end_pitch: f32,
    /// Seconds from the start of the sound.
    pub delay: f32,
    pub seconds: f32,
    /// From 0 to 1.
    pub volume: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Pure, like a drop of water.
    Sine,
    /// Bright at first and then round, like a struck wooden bar.
    Mallet,
    /// Hollow, like an arcade cabinet.
    Square,
}

impl Tone {
    pub const fn new(wave: Wave, pitch: f32, seconds: f32) -> Self {
        Self { wave, pitch, end_pitch: pitch, delay: 0.0, seconds, volume: 0.25 }
    }

    pub const fn gliding_to(self, end_pitch: f32) -> Self {
        Self { end_pitch, ..self }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn at_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Adds this tone to `samples`, which start where it does and are as long.
    fn add_to(&self, samples: &mut [f32]) {
        let length = samples.len() as f32;
        // A point that is turned a little each sample traces a sine, far more cheaply than `sin`.
        let (mut sine, mut cosine) = (0.0, 1.0);
        let first_turn = turn(self.pitch);
        let glide = turn(self.end_pitch) - first_turn;
        // Overtones carry a low note on a small speaker, but make a high one shrill.
        let richness = (RICHEST_PITCH / self.pitch).min(1.0);
        let mut age = 0.0;
        for sample in samples {
            let progress = age / length;
            let left = 1.0 - progress;
            let level = self.wave.shape(sine, richness, left);
            *sample += level * self.volume * attack(age) * left * left;

            let turn = first_turn + glide * progress;
            cosine -= turn * sine;
            sine += turn * cosine;
            age += 1.0;
        }
    }
}

impl Wave {
    /// Bends a sine into this wave. `left` is the share of the tone that is still to come.
    ///
    /// A polynomial of a sine has no overtone above its degree, so nothing can alias.
    fn shape(self, sine: f32, richness: f32, left: f32) -> f32 {
        let square = sine * sine;
        let second = 1.0 - 2.0 * square;
        let third = sine * (3.0 - 4.0 * square);
        let fifth = 2.0 * second * third - sine;
        match self {
            Self::Sine => sine,
            Self::Mallet => sine + richness * richness * left * (0.7 * second + 0.3 * third),
            Self::Square => 0.75 * (sine + richness * (0.4 * third + 0.2 * richness * fifth)),
        }
    }
}

/// How far to turn each sample, for a sine of `pitch`.
fn turn(pitch: f32) -> f32 {
    2.0 * (PI * pitch / SAMPLE_RATE as f32).sin()
}

/// Rises smoothly from 0 to 1 over a tone's first samples, so that it starts without a click.
fn attack(age: f32) -> f32 {
    const SAMPLES: f32 = 0.006 * SAMPLE_RATE as f32;
    let rise = age / SAMPLES;
    if rise < 1.0 { rise * rise * (3.0 - 2.0 * rise) } else { 1.0 }
}

/// The samples of `tones` played together.
pub(crate) fn synthesise(tones: &[Tone]) -> Vec<f32> {
    let count = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
    let mut samples = Vec::new();
    for tone in tones {
        let start = count(tone.delay);
        let end = start + count(tone.seconds);
        samples.resize(samples.len().max(end), 0.0);
        tone.add_to(&mut samples[start..end]);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cycles(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count()
    }

    #[test]
    fn a_tone_has_its_pitch_and_starts_and_ends_in_silence() {
        let samples = synthesise(&[Tone::new(Wave::Square, 440.0, 0.5).after(0.5)]);
        assert_eq!((samples.len(), cycles(&samples)), (SAMPLE_RATE as usize, 220));
        assert!(samples[..22_051].iter().all(|&sample| sample == 0.0));
        assert!(samples.last().unwrap().abs() < 1e-4);
    }

    #[test]
    fn high_notes_and_glides_stay_in_tune() {
        let tone = Tone::new(Wave::Sine, 2_600.0, 1.0);
        assert!(cycles(&synthesise(&[tone])).abs_diff(2_600) <= 1);
        assert!(cycles(&synthesise(&[tone.gliding_to(2_000.0)])).abs_diff(2_300) <= 1);
    }
}
