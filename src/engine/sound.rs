//! Short sounds, made from a few numbers each.

use std::f32::consts::TAU;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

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
    /// Round, like a wooden bar.
    Sine,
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

    fn sample(&self, time: f32) -> f32 {
        // Starting from silence avoids a click.
        const ATTACK_SECONDS: f32 = 0.004;
        let progress = time / self.seconds;
        let cycles = time * (self.pitch + (self.end_pitch - self.pitch) * progress / 2.0);
        let sine = (cycles.fract() * TAU).sin();
        let level = match self.wave {
            Wave::Sine => sine,
            // Sloping edges keep a square wave from hissing.
            Wave::Square => (sine * 4.0).clamp(-1.0, 1.0) * 0.6,
        };
        level * self.volume * (time / ATTACK_SECONDS).min(1.0) * (1.0 - progress).powi(2)
    }
}

/// The samples of `tones` played together.
pub fn synthesise(tones: &[Tone]) -> Vec<f32> {
    let rate = SAMPLE_RATE as f32;
    let mut samples = Vec::new();
    for tone in tones {
        let (start, length) = ((tone.delay * rate) as usize, (tone.seconds * rate) as usize);
        samples.resize(samples.len().max(start + length), 0.0);
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            *sample += tone.sample(index as f32 / rate);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_and_starts_and_ends_in_silence() {
        let samples = synthesise(&[Tone::new(Wave::Square, 440.0, 0.5).after(0.5)]);
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert_eq!((samples.len(), rises), (SAMPLE_RATE as usize, 220));
        assert!(samples[..22_051].iter().all(|&sample| sample == 0.0));
        assert!(samples.last().unwrap().abs() < 1e-4);
    }
}
