//! The ball in free flight between the walls.

use super::{COURT, Side, limit};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub position: Vec2,
    /// In units a second.
    pub velocity: Vec2,
    /// The walls it has met since it was last struck.
    pub bounces: u8,
}

impl Ball {
    pub const RADIUS: f32 = 8.0;
    /// How far its centre can go toward a wall.
    pub const RANGE: f32 = COURT.y / 2.0 - Self::RADIUS;
    pub const SERVE_SPEED: f32 = 220.0;
    pub const GAIN_PER_HIT: f32 = 18.0;
    pub const TOP_SPEED: f32 = 850.0;

    /// On the centre spot, bound for `receiver` at 10° to 35°.
    pub(super) fn served(receiver: Side, rng: &mut Rng) -> Self {
        let slant = rng.between(0.15, 0.55) * [-1.0, 1.0][rng.below(2)];
        Self::struck(Vec2::ZERO, receiver, slant, Self::SERVE_SPEED)
    }

    /// Bound for `receiver`. A `slant` of -1 is 60° up and 1 is 60° down; none is quite flat.
    pub(super) fn struck(position: Vec2, receiver: Side, slant: f32, speed: f32) -> Self {
        const TAN_30: f32 = 0.577_350_26;
        const FLATTEST: f32 = 0.07;
        // The half-angle formulas give a unit vector without the platform's sine and cosine.
        let tangent = TAN_30 * limit(slant, 1.0).abs().max(FLATTEST).copysign(slant);
        let square = tangent * tangent;
        let direction = vec2(receiver.sign() * (1.0 - square), 2.0 * tangent) / (1.0 + square);
        Self { position, velocity: direction * speed, bounces: 0 }
    }

    pub fn speed(self) -> f32 {
        self.velocity.length()
    }

    /// The side it is flying toward.
    pub fn heading(self) -> Side {
        Side::of(self.velocity.x)
    }

    /// Its y when it comes to `x`, and how many walls it meets on the way.
    pub fn forecast(self, x: f32) -> (f32, u8) {
        let seconds = ((x - self.position.x) / self.velocity.x).max(0.0);
        let unfolded = self.position.y + self.velocity.y * seconds;
        let walls = ((unfolded.abs() + Self::RANGE) / (2.0 * Self::RANGE)) as u8;
        let y = unfolded - (2.0 * Self::RANGE * f32::from(walls)).copysign(unfolded);
        (if walls.is_multiple_of(2) { y } else { -y }, walls)
    }

    pub(super) fn time_to_wall(self) -> f32 {
        if self.velocity.y == 0.0 {
            return f32::INFINITY;
        }
        (Self::RANGE.copysign(self.velocity.y) - self.position.y) / self.velocity.y
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.position += self.velocity * seconds;
        self.position.y = limit(self.position.y, Self::RANGE);
    }

    pub(super) fn bounce(&mut self) {
        self.velocity.y = -self.velocity.y;
        self.bounces = self.bounces.saturating_add(1);
    }
}
