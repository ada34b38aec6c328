//! A run of timed levels, one for each gravity.

use super::{gravity::Gravity, size::Size};

/// How far a run has come, and what it has left to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    /// From 1 to [`LEVELS`](Self::LEVELS).
    pub level: u8,
    pub hints: u8,
    pub shuffles: u8,
    /// One for each level.
    pub gravities: [Gravity; 7],
}

impl Journey {
    pub const LEVELS: u8 = Gravity::ALL.len() as u8;

    pub const fn start(gravities: [Gravity; 7]) -> Self {
        Self { level: 1, hints: 5, shuffles: 5, gravities }
    }

    /// `None` after the last one.
    pub fn next_level(self) -> Option<Self> {
        (self.level < Self::LEVELS).then_some(Self {
            level: self.level + 1,
            hints: self.hints + 1,
            shuffles: self.shuffles + 1,
            ..self
        })
    }

    pub fn gravity(self) -> Gravity {
        self.gravities[usize::from(self.level - 1)]
    }

    /// The seconds allowed for this level: 6 a pair on the first, easing to 4 on the last.
    pub fn time_limit(self, size: Size) -> u32 {
        let pairs = size.pairs() as u32;
        6 * pairs - 2 * pairs * u32::from(self.level - 1) / u32::from(Self::LEVELS - 1)
    }
}
