//! The computer's player. It sees late and misjudges, most of all a fast ball off the walls.

use super::{Ball, Intent, Match, Paddle, Side, TICK, TICKS_PER_SECOND, limit};
use crate::engine::geometry::vec2;
use crate::engine::rng::Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

/// It looks at the ball whenever its flight changes or it crosses the centre line, and acts on
/// each look one reaction time later. Between looks its goal stays put, so it never jitters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opponent {
    pub difficulty: Difficulty,
    /// The y it is moving to.
    pub goal: f32,
    /// The goal that its last look gave.
    pub next_goal: f32,
    /// The ticks until it acts on that look.
    pub reacts_in: u16,
    /// The stage of the flight at that look.
    pub seen: u8,
}

impl Difficulty {
    /// In the order of `difficulty as usize`.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    /// In units a second.
    fn speed(self) -> f32 {
        [200.0, 320.0, 400.0][self as usize]
    }

    /// In ticks.
    pub fn reaction(self) -> u16 {
        [30, 10, 5][self as usize] * TICKS_PER_SECOND / 100
    }

    /// The usual aiming error in units. `strain` is 0 for a straight ball at serving speed.
    fn error(self, strain: f32) -> f32 {
        let (base, growth) = [(20.0, 14.0), (5.0, 4.7), (2.0, 3.6)][self as usize];
        base + growth * strain
    }
}

impl Opponent {
    /// The share of the way to its goal that it covers in a tick, so that it eases to a stop.
    const EASE: f32 = 0.08;

    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, goal: 0.0, next_goal: 0.0, reacts_in: 0, seen: 0 }
    }

    /// Its move for the coming tick.
    pub fn intent(&mut self, game: &Match, side: Side) -> Intent {
        self.reacts_in = self.reacts_in.saturating_sub(1);
        if self.reacts_in == 0 {
            self.goal = self.next_goal;
            let stage = stage(game, side);
            if stage != self.seen {
                self.seen = stage;
                self.next_goal = if stage == 0 { 0.0 } else { self.judge(game, side) };
                self.reacts_in = self.difficulty.reaction();
            }
        }
        let y = game.paddle(side).y;
        Intent::Reach(y + limit((self.goal - y) * Self::EASE, self.difficulty.speed() * TICK))
    }

    /// Where it would stand for an oncoming ball.
    fn judge(&self, game: &Match, side: Side) -> f32 {
        let ball = game.ball;
        let (landing, walls_ahead) = ball.forecast(game.paddle(side).strike_line());
        let pace = ball.speed() / Ball::SERVE_SPEED;
        let confusion = 1.0 + 0.6 * f32::from(ball.bounces) + 1.2 * f32::from(walls_ahead);
        let error = self.difficulty.error(pace * pace * confusion - 1.0);
        let guess = landing + error * misjudgement(game);

        let last_look = walls_ahead == 0 && Side::of(ball.position.x) == side;
        if self.difficulty == Difficulty::Hard && last_look {
            // The less sure it is, the less of the paddle's edge it dares to use.
            let daring = (0.8 - 1.5 * error / Paddle::REACH.y).max(0.0);
            return guess - Paddle::REACH.y * best_slant(game, side, guess, daring);
        }
        guess
    }
}

/// 0 unless the ball is coming; then it rises at each wall and at the centre line.
fn stage(game: &Match, side: Side) -> u8 {
    let ball = game.ball;
    if game.serve_in > 0 || ball.heading() != side {
        return 0;
    }
    ball.bounces.saturating_add(1 + u8::from(Side::of(ball.position.x) == side))
}

/// How wrongly this shot is read: bell-shaped about 0 with a deviation of 1, and the same at every
/// look, so that a second look corrects the first and does not contradict it.
fn misjudgement(game: &Match) -> f32 {
    let shot = (game.rng.draws << 32) | (u64::from(game.rally) << 2);
    let mut rng = Rng { seed: !game.rng.seed, draws: shot };
    rng.between(-1.0, 1.0) + rng.between(-1.0, 1.0) + rng.between(-1.0, 1.0)
}

/// The slant, up to `daring`, that sends a ball met at `y` farthest from the other paddle.
fn best_slant(game: &Match, side: Side, y: f32, daring: f32) -> f32 {
    let from = vec2(game.paddle(side).strike_line(), y);
    let rival = game.paddle(side.other());
    let mut best = (0.0, 0.0);
    for share in [-1.0, -0.6, -0.3, 0.3, 0.6, 1.0] {
        let slant = share * daring;
        let shot = Ball::struck(from, rival.side, slant, Ball::SERVE_SPEED);
        let distance = (shot.forecast(rival.strike_line()).0 - rival.y).abs();
        if distance > best.1 {
            best = (slant, distance);
        }
    }
    best.0
}
