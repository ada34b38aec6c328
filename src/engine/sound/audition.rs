//! The checks that every sound must pass. `docs/sound.md` explains the figures.

use super::{SAMPLE_RATE, Tone, synthesise};
use std::f64::consts::{PI, SQRT_2};
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

/// The variable that names a folder to write the sounds into, as WAV files.
const FOLDER_VARIABLE: &str = "QUADCADE_SOUNDS";

/// What a sound is for, which decides how loud and long it may be.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// Answers ordinary input, many times a minute.
    Frequent,
    /// Marks something that happens now and then.
    Event,
}

impl Role {
    fn loudness(self) -> RangeInclusive<f64> {
        match self {
            Self::Frequent => -38.0..=-26.0,
            Self::Event => -27.0..=-21.0,
        }
    }

    fn most_a_second(self) -> usize {
        match self {
            // A key that is held down.
            Self::Frequent => 30,
            Self::Event => 5,
        }
    }

    fn longest_seconds(self) -> f64 {
        match self {
            Self::Frequent => 0.31,
            Self::Event => 1.2,
        }
    }
}

/// The sounds of one game.
pub struct Audition {
    game: &'static str,
    sounds: Vec<Sound>,
}

struct Sound {
    name: String,
    role: Role,
    samples: Vec<f64>,
}

impl Audition {
    pub fn new(game: &'static str) -> Self {
        Self { game, sounds: Vec::new() }
    }

    /// `name` is that of the constant or function, with a `-suffix` if it makes several sounds.
    pub fn add(&mut self, name: &str, role: Role, tones: impl AsRef<[Tone]>) {
        let samples = synthesise(tones.as_ref()).into_iter().map(f64::from).collect();
        self.sounds.push(Sound { name: name.to_owned(), role, samples });
    }

    /// Fails if a sound has a fault, or if the game's `source` has one that was not added.
    pub fn check(&self, source: &str) {
        if let Some(folder) = std::env::var_os(FOLDER_VARIABLE) {
            self.write_files(Path::new(&folder));
        }
        for name in source.lines().filter_map(declared_sound) {
            let is_it = |sound: &Sound| sound.name.split('-').next() == Some(name);
            assert!(self.sounds.iter().any(is_it), "{name} is missing from the audition");
        }
        let faults: Vec<_> = self.sounds.iter().flat_map(Sound::faults).collect();
        assert!(faults.is_empty(), "{faults:#?}");
    }

    fn write_files(&self, folder: &Path) {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 32,
            sample_format: hound::SampleFormat::Float,
        };
        fs::create_dir_all(folder).unwrap();
        for sound in &self.sounds {
            let path = folder.join(format!("{}-{}.wav", self.game, sound.name.to_lowercase()));
            let mut file = hound::WavWriter::create(path, format).unwrap();
            for &sample in &sound.samples {
                file.write_sample(sample as f32).unwrap();
            }
            file.finalize().unwrap();
        }
    }
}

impl Sound {
    /// Prints each measure, and returns those that are out of range.
    fn faults(&self) -> Vec<String> {
        let Self { name, role, samples } = self;
        let seconds = samples.len() as f64 / f64::from(SAMPLE_RATE);
        let on_a_phone = loudness(&above(500.0, samples)) - loudness(samples);
        let highs = decibels(energy(&sharply_above(5_000.0, samples)) / energy(samples));
        // No tone belongs this high: what is there is a click, or overtones that go on to alias.
        let clicks = peak(&sharply_above(12_000.0, samples)) - peak(samples);
        let measures = [
            ("seconds", seconds, 0.03..=role.longest_seconds()),
            ("loudness", loudness(samples), role.loudness()),
            // Four sounds at once cannot clip, however they line up.
            ("peak", peak(samples), f64::MIN..=-12.05),
            ("repeated", repeated_peak(samples, role.most_a_second()), f64::MIN..=-3.0),
            ("on a phone", on_a_phone, -6.0..=f64::MAX),
            ("highs", highs, f64::MIN..=-36.0),
            ("clicks", clicks, f64::MIN..=-80.0),
        ];
        let mut faults = Vec::new();
        let mut row = format!("{name:12}");
        for (measure, value, allowed) in measures {
            row += &format!("  {measure} {value:6.2}");
            if !allowed.contains(&value) {
                faults.push(format!("{name}: {measure} is {value:.2}"));
            }
        }
        println!("{row}");
        faults
    }
}

/// The name of the sound that a line declares: a constant or public function made of tones.
fn declared_sound(line: &str) -> Option<&str> {
    let starts = ["const ", "pub const ", "pub fn "];
    let rest = starts.iter().find_map(|start| line.strip_prefix(start))?;
    let (name, signature) = rest.split_once([':', '('])?;
    (signature.contains("[Tone") && !name.starts_with("fn ")).then_some(name)
}

/// The A-weighted level of the loudest tenth of a second, in decibels from full scale.
fn loudness(samples: &[f64]) -> f64 {
    // The curve's poles below 12 kHz, and the gain that leaves 1 kHz as it was.
    const POLES: [f64; 4] = [20.6, 20.6, 107.7, 737.9];
    const GAIN: f64 = 1.94;
    const WINDOW: usize = SAMPLE_RATE as usize / 10;
    let mut weighted = padded(samples);
    for hertz in POLES {
        let warp = warped(hertz);
        filter(&mut weighted, [1.0, -1.0, 0.0], [warp + 1.0, warp - 1.0, 0.0]);
    }
    let loudest = weighted.windows(WINDOW).step_by(44).map(energy).fold(0.0, f64::max);
    decibels(loudest / WINDOW as f64) + GAIN
}

/// What a high-pass filter of 24 decibels an octave leaves: two Butterworth sections.
fn above(hertz: f64, samples: &[f64]) -> Vec<f64> {
    let warp = warped(hertz);
    let (square, damping) = (warp * warp, warp * SQRT_2);
    let feedback = [square + damping + 1.0, 2.0 * square - 2.0, square - damping + 1.0];
    let mut passed = padded(samples);
    filter(&mut passed, [1.0, -2.0, 1.0], feedback);
    filter(&mut passed, [1.0, -2.0, 1.0], feedback);
    passed
}

/// Twice as steep, so that a loud note just below `hertz` does not leak through.
fn sharply_above(hertz: f64, samples: &[f64]) -> Vec<f64> {
    above(hertz, &above(hertz, samples))
}

/// A biquad filter.
fn filter(samples: &mut [f64], forward: [f64; 3], feedback: [f64; 3]) {
    let mut held = [0.0; 2];
    for sample in samples {
        let input = *sample;
        *sample = (forward[0] * input + held[0]) / feedback[0];
        held[0] = forward[1] * input - feedback[1] * *sample + held[1];
        held[1] = forward[2] * input - feedback[2] * *sample;
    }
}

/// A frequency as the bilinear transform takes it.
fn warped(hertz: f64) -> f64 {
    (PI * hertz / f64::from(SAMPLE_RATE)).tan()
}

/// The silence after a sound is what makes an abrupt end click.
fn padded(samples: &[f64]) -> Vec<f64> {
    [samples, &[0.0; SAMPLE_RATE as usize / 10]].concat()
}

fn peak(samples: &[f64]) -> f64 {
    decibels(samples.iter().map(|sample| sample * sample).fold(0.0, f64::max))
}

/// The peak of a sound that is played over and over, if all the copies push the same way.
fn repeated_peak(samples: &[f64], times_a_second: usize) -> f64 {
    let gap = SAMPLE_RATE as usize / times_a_second;
    let mut pile = vec![0.0; gap];
    for (index, sample) in samples.iter().enumerate() {
        pile[index % gap] += sample.abs();
    }
    peak(&pile)
}

fn energy(samples: &[f64]) -> f64 {
    samples.iter().map(|sample| sample * sample).sum()
}

fn decibels(power: f64) -> f64 {
    10.0 * power.log10()
}

#[test]
fn every_game_with_sounds_holds_an_audition() {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games");
    for game in fs::read_dir(games).unwrap() {
        let path = game.unwrap().path().join("sounds.rs");
        if let Ok(source) = fs::read_to_string(&path) {
            assert!(source.contains("audition.check("), "{} is unchecked", path.display());
        }
    }
}

#[test]
#[should_panic(expected = "BEEP is missing")]
fn a_sound_cannot_be_left_out() {
    Audition::new("test").check("pub const BEEP: &[Tone] = &[];");
}

#[test]
fn each_fault_is_noticed() {
    let note = |pitch| synthesise(&[Tone::new(super::Wave::Sine, pitch, 0.2)]);
    let faulty = [
        ("clicks", note(440.0)[..4_000].to_vec()),
        ("on a phone", note(150.0)),
        ("highs", note(4_000.0)),
        ("peak", note(440.0).iter().map(|sample| sample * 2.0).collect()),
        ("loudness", note(440.0).iter().map(|sample| sample / 100.0).collect()),
    ];
    for (fault, samples) in faulty {
        let samples = samples.into_iter().map(f64::from).collect();
        let faults = Sound { name: String::new(), role: Role::Frequent, samples }.faults();
        assert!(faults.iter().any(|found| found.contains(fault)), "{fault}: {faults:?}");
    }
}
