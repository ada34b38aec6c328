//! Turns real time into fixed ticks.

use crate::engine::game::TICK_RATE;

/// After a longer stall the game slows down, rather than jumping ahead unseen.
const LONGEST_FRAME_SECONDS: f64 = 0.1;

#[derive(Default)]
pub struct Clock {
    /// When it was last read, while it runs.
    last: Option<f64>,
    /// The part of a tick that has passed and not been simulated.
    remainder: f64,
}

impl Clock {
    /// Runs from `now` unless it is already running; or stops, so that idle time is never simulated.
    pub fn set_running(&mut self, running: bool, now: f64) {
        self.last = running.then(|| self.last.unwrap_or(now));
    }

    /// How many ticks have come due.
    pub fn ticks_until(&mut self, now: f64) -> u32 {
        let Some(last) = self.last.as_mut() else { return 0 };
        let elapsed = (now - std::mem::replace(last, now)).clamp(0.0, LONGEST_FRAME_SECONDS);
        let due = self.remainder + elapsed * f64::from(TICK_RATE);
        // A frame that ends on a tick must not miss it by a rounding error.
        let whole = (due + 1e-6).floor();
        self.remainder = due - whole;
        whole as u32
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.remainder.max(0.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn started() -> Clock {
        let mut clock = Clock::default();
        clock.set_running(true, 0.0);
        clock
    }

    #[test]
    fn a_second_has_the_same_ticks_at_any_refresh_rate() {
        for rate in [30, 60, 144] {
            let mut clock = started();
            let times = (1..=rate).map(|frame| f64::from(frame) / f64::from(rate));
            assert_eq!(times.map(|now| clock.ticks_until(now)).sum::<u32>(), TICK_RATE);
        }
    }

    #[test]
    fn a_long_frame_simulates_a_tenth_of_a_second() {
        assert_eq!(started().ticks_until(0.5), TICK_RATE / 10);
    }

    #[test]
    fn idle_time_is_not_simulated() {
        let mut clock = started();
        clock.set_running(false, 0.0);
        clock.set_running(true, 60.0);
        assert_eq!(clock.ticks_until(60.0), 0);
    }
}
