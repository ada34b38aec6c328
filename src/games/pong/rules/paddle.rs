//! A paddle: how it moves, and what it does to the ball.

use super::{Ball, COURT, Side, TICK, limit};
use crate::engine::geometry::{Vec2, vec2};

/// What a player wants of their paddle for one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Stay,
    Up,
    Down,
    /// Go to this y, at no more than paddle speed.
    Reach(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    pub side: Side,
    pub y: f32,
    /// How fast it moved down in the last tick, in units a second.
    pub velocity: f32,
}

impl Paddle {
    pub const SIZE: Vec2 = vec2(12.0, 80.0);
    pub const SPEED: f32 = 400.0;
    /// How far its centre stands from the centre line.
    pub const DISTANCE: f32 = COURT.x / 2.0 - 30.0;
    /// How far its centre can go toward a wall.
    pub const RANGE: f32 = (COURT.y - Self::SIZE.y) / 2.0;
    /// It touches a ball whose centre is this near to its own on both axes.
    pub const REACH: Vec2 =
        vec2(Self::SIZE.x / 2.0 + Ball::RADIUS, Self::SIZE.y / 2.0 + Ball::RADIUS);
    /// The slant that moving at full speed adds to a return.
    const SPIN: f32 = 0.12;

    pub(super) fn new(side: Side) -> Self {
        Self { side, y: 0.0, velocity: 0.0 }
    }

    pub fn center(self) -> Vec2 {
        vec2(self.side.sign() * Self::DISTANCE, self.y)
    }

    /// The x of a ball that touches its face.
    pub fn strike_line(self) -> f32 {
        self.side.sign() * (Self::DISTANCE - Self::REACH.x)
    }

    pub(super) fn steer(&mut self, intent: Intent) {
        let goal = match intent {
            Intent::Stay => self.y,
            Intent::Up => -Self::RANGE,
            Intent::Down => Self::RANGE,
            Intent::Reach(y) => limit(y, Self::RANGE),
        };
        let step = limit(goal - self.y, Self::SPEED * TICK);
        self.y = limit(self.y + step, Self::RANGE);
        self.velocity = step / TICK;
    }

    /// As it was `seconds` before the end of this tick.
    pub(super) fn earlier(self, seconds: f32) -> Self {
        Self { y: self.y - self.velocity * seconds, ..self }
    }

    /// When, within `seconds`, an oncoming ball touches its front half. Both keep moving.
    pub(super) fn time_to_meet(self, ball: Ball, seconds: f32) -> Option<f32> {
        let gap = self.center() - ball.position;
        let mut from = ((self.strike_line() - ball.position.x) / ball.velocity.x).max(0.0);
        let mut until = (gap.x / ball.velocity.x).min(seconds);
        let closing = ball.velocity.y - self.velocity;
        if closing != 0.0 {
            let reach = Self::REACH.y.copysign(closing);
            from = from.max((gap.y - reach) / closing);
            until = until.min((gap.y + reach) / closing);
        } else if gap.y.abs() > Self::REACH.y {
            return None;
        }
        (from <= until).then_some(from)
    }

    /// The ball as it leaves: faster, and steeper the farther from the middle it was met.
    pub(super) fn returned(self, ball: Ball) -> Ball {
        let offset = (ball.position.y - self.y) / Self::REACH.y;
        let slant = offset + Self::SPIN * self.velocity / Self::SPEED;
        let speed = (ball.speed() + Ball::GAIN_PER_HIT).min(Ball::TOP_SPEED);
        Ball::struck(ball.position, self.side.other(), slant, speed)
    }

    /// Pushes a ball that is alongside off its end. Against a wall, the paddle gives way.
    pub(super) fn shoulder(&mut self, ball: &mut Ball) {
        // Rounding can leave a ball that has just met the face a hair inside it.
        const HAIR: f32 = 0.01;
        let offset = ball.position - self.center();
        if offset.abs().cmplt(Self::REACH - HAIR).all() {
            let clearance = Self::REACH.y.copysign(offset.y);
            ball.position.y = limit(self.y + clearance, Ball::RANGE);
            ball.velocity.y = ball.velocity.y.copysign(offset.y);
            self.y = limit(ball.position.y - clearance, Self::RANGE);
        }
    }
}
