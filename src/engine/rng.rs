//! Chance that can be saved, copied and replayed on any platform.

use quad_rand::RandGenerator;

/// A random stream whose whole state is a seed and a count of draws.
///
/// ```
/// use quadcade::engine::rng::Rng;
///
/// let mut original = Rng::new(7);
/// let mut copy = original;
/// assert_eq!(original.below(100), copy.below(100));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rng {
    /// Picks the stream.
    pub seed: u64,
    /// How many numbers have been taken from it.
    pub draws: u64,
}

impl Rng {
    /// The start of the stream for `seed`.
    pub const fn new(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    /// Any `u32`.
    pub fn draw(&mut self) -> u32 {
        // quad-rand hides its state, so each draw seeds a generator of its own.
        let generator = RandGenerator::new();
        generator.srand(mix(mix(self.seed).wrapping_add(self.draws)));
        self.draws = self.draws.wrapping_add(1);
        generator.rand()
    }

    /// A number in `0..bound`, the same on 32- and 64-bit machines.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.draw()) * bound as u64) >> 32) as usize
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
        low + (high - low) * (self.below(STEPS) as f32 / STEPS as f32)
    }

    /// Fisher-Yates. quad-rand's own shuffle reaches only some of the orders.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// SplitMix64's output function: neighbouring inputs give unrelated outputs.
const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn every_order_of_three_is_about_as_likely() {
        let mut rng = Rng::new(1);
        let mut counts = BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn between_covers_a_negative_range() {
        let mut rng = Rng::new(2);
        let values: Vec<f32> = (0..1000).map(|_| rng.between(-3.0, -1.0)).collect();
        assert!(values.iter().all(|value| (-3.0..=-1.0).contains(value)));
        assert!(values.iter().any(|&value| value < -2.9));
        assert!(values.iter().any(|&value| value > -1.1));
    }
}
