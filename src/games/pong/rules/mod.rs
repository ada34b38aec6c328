//! The rules of Pong, one fixed tick at a time.
//!
//! Lengths are court units from the centre spot: x points at the right player and y points down.
//! Only `+ - * /` and square roots are used, which every platform rounds alike.
//!
//! ```
//! use quadcade::games::pong::rules::{Intent, Match};
//!
//! let mut game = Match::new(7);
//! while game.winner().is_none() {
//!     game.tick([Intent::Reach(game.ball.position.y), Intent::Stay]);
//! }
//! assert_eq!(game.score[0], 7);
//! ```

mod ball;
mod opponent;
mod paddle;

pub use ball::Ball;
pub use opponent::{Difficulty, Opponent};
pub use paddle::{Intent, Paddle};

use crate::engine::game::TICK_RATE;
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::rng::Rng;

pub const COURT: Vec2 = vec2(800.0, 600.0);
pub const WINNING_SCORE: u8 = 7;
pub const TICKS_PER_SECOND: u16 = TICK_RATE as u16;
/// The length of a tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The ticks from a point to the next serve.
pub const SERVE_PAUSE: u16 = TICKS_PER_SECOND * 5 / 4;

/// Everything that decides how a match goes on. Pairs are in the order of [`Side::BOTH`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub ball: Ball,
    pub paddles: [Paddle; 2],
    pub score: [u8; 2],
    /// The hits since the serve.
    pub rally: u32,
    /// The ticks for which the ball still waits on the centre spot.
    pub serve_in: u16,
    /// The source of the serves still to come.
    pub rng: Rng,
}

/// An end of the court. Player 1 is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// What the ball met in a tick, and where it was then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub kind: ImpactKind,
    pub position: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImpactKind {
    Wall,
    /// This side returned the ball.
    Hit(Side),
    /// This side won the point.
    Point(Side),
}

impl Match {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            ball: Ball::served(Side::BOTH[rng.below(2)], &mut rng),
            paddles: Side::BOTH.map(Paddle::new),
            score: [0; 2],
            rally: 0,
            serve_in: SERVE_PAUSE,
            rng,
        }
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.score[side as usize] >= WINNING_SCORE)
    }

    pub fn paddle(&self, side: Side) -> Paddle {
        self.paddles[side as usize]
    }

    /// Plays one tick. Of two impacts in it, a hit or a point is told rather than a wall.
    pub fn tick(&mut self, intents: [Intent; 2]) -> Option<Impact> {
        if self.winner().is_some() {
            return None;
        }
        for (paddle, intent) in self.paddles.iter_mut().zip(intents) {
            paddle.steer(intent);
        }
        if self.serve_in > 0 {
            self.serve_in -= 1;
            return None;
        }
        let impact = self.fly();
        for paddle in &mut self.paddles {
            paddle.shoulder(&mut self.ball);
        }
        self.award_point().or(impact)
    }

    /// Moves the ball from one contact to the next, so that no speed can carry it through anything.
    fn fly(&mut self) -> Option<Impact> {
        self.ball.position.y = limit(self.ball.position.y, Ball::RANGE);
        let mut impact = None;
        let mut remaining = TICK;
        loop {
            let side = self.ball.heading();
            let to_wall = self.ball.time_to_wall();
            let free = remaining.min(to_wall);
            let to_paddle = self.paddle(side).earlier(remaining).time_to_meet(self.ball, free);
            let flown = to_paddle.unwrap_or(free);
            self.ball.advance(flown);
            remaining -= flown;

            let position = self.ball.position;
            if to_paddle.is_some() {
                self.ball = self.paddle(side).earlier(remaining).returned(self.ball);
                self.rally = self.rally.saturating_add(1);
                impact = Some(Impact { kind: ImpactKind::Hit(side), position });
            } else if to_wall <= flown {
                self.ball.bounce();
                impact = impact.or(Some(Impact { kind: ImpactKind::Wall, position }));
            } else {
                return impact;
            }
        }
    }

    fn award_point(&mut self) -> Option<Impact> {
        let position = self.ball.position;
        if position.x.abs() < COURT.x / 2.0 {
            return None;
        }
        let loser = Side::of(position.x);
        self.score[loser.other() as usize] += 1;
        self.rally = 0;
        self.serve_in = SERVE_PAUSE;
        self.ball = Ball::served(loser, &mut self.rng);
        Some(Impact { kind: ImpactKind::Point(loser.other()), position })
    }
}

impl Side {
    /// In the order of `side as usize`.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The half of the court that holds `x`.
    pub fn of(x: f32) -> Self {
        if x < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The sign of x in this half.
    pub fn sign(self) -> f32 {
        [-1.0, 1.0][self as usize]
    }
}

/// `value`, kept within `bound` of zero.
fn limit(value: f32, bound: f32) -> f32 {
    value.max(-bound).min(bound)
}
