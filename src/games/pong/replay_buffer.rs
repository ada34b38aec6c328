//! The last few seconds of play, in memory that never grows.
//!
//! All that moves on the court is drawn from the buffer: live play is the buffer less than a tick ago,
//! the trail is the ball a little earlier, and the replay is the same picture further back.

use super::rules::{Impact, Match, TICK, TICKS_PER_SECOND};
use crate::engine::geometry::Vec2;

const LENGTH: usize = 3 * TICKS_PER_SECOND as usize;

pub struct ReplayBuffer {
    /// A ring, with the latest tick at `newest` and earlier ones after it.
    moments: Vec<Moment>,
    newest: usize,
}

/// The court at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub ball: Vec2,
    pub paddles: [Vec2; 2],
    /// The ticks until the serve; 0 in play.
    pub serve_in: u16,
    impact: Option<Impact>,
}

impl ReplayBuffer {
    /// A buffer in which `game` has always stood still.
    pub fn new(game: &Match) -> Self {
        Self { moments: vec![Moment::of(game, None); LENGTH], newest: 0 }
    }

    pub fn record(&mut self, game: &Match, impact: Option<Impact>) {
        self.newest = (self.newest + LENGTH - 1) % LENGTH;
        self.moments[self.newest] = Moment::of(game, impact);
    }

    /// The court `ago` seconds before the latest tick. Beyond its ends the buffer stands still.
    pub fn at(&self, ago: f32) -> Moment {
        let ticks = (ago / TICK).max(0.0);
        let (later, earlier) = (self.tick(ticks as usize), self.tick(ticks as usize + 1));
        let between = |later: Vec2, earlier| later.lerp(earlier, ticks.fract());
        Moment {
            // A ball that has gone back to the centre spot did not fly there.
            ball: if later.serve_in > 0 { later.ball } else { between(later.ball, earlier.ball) },
            paddles: [0, 1].map(|side| between(later.paddles[side], earlier.paddles[side])),
            ..later
        }
    }

    /// The impacts that had happened by `ago`, latest first, each with its age then in seconds.
    pub fn impacts(&self, ago: f32) -> impl Iterator<Item = (Impact, f32)> {
        ((ago / TICK) as usize..LENGTH).filter_map(move |ticks| {
            Some((self.tick(ticks).impact?, (ticks as f32 * TICK - ago).max(0.0)))
        })
    }

    fn tick(&self, ago: usize) -> Moment {
        self.moments[(self.newest + ago.min(LENGTH - 1)) % LENGTH]
    }
}

impl Moment {
    fn of(game: &Match, impact: Option<Impact>) -> Self {
        let paddles = game.paddles.map(|paddle| paddle.center());
        Self { ball: game.ball.position, paddles, serve_in: game.serve_in, impact }
    }
}
