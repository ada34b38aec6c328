//! A match as an entry of the library, and back.

use crate::engine::geometry::vec2;
use crate::engine::library::{Entry, Standing};
use crate::engine::rng::Rng;
use crate::engine::storage::Json;
use crate::games::pong::contest::Contest;
use crate::games::pong::rules::{
    Ball, COURT, Difficulty, Match, Opponent, Paddle, SERVE_PAUSE, Side, TICKS_PER_SECOND,
    WINNING_SCORE,
};
use serde::{Deserialize, Serialize};

pub const GAME: &str = "pong";
/// One for each difficulty, and then one for two players.
pub const VARIANTS: [&str; 4] = ["easy", "medium", "hard", "two-players"];

/// The bits of an `f32`, so that a match goes on exactly as it would have.
type Bits = u32;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Snapshot {
    pub left_score: u8,
    pub right_score: u8,
    pub rally: u32,
    pub longest_rally: u32,
    pub ticks: u32,
    pub serve_in: u16,
    pub ball: SavedBall,
    pub left_paddle: Bits,
    pub right_paddle: Bits,
    /// How many numbers its seed has given.
    pub draws: u64,
    pub opponent: Option<SavedOpponent>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBall {
    pub x: Bits,
    pub y: Bits,
    pub across: Bits,
    pub down: Bits,
    pub bounces: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedOpponent {
    pub goal: Bits,
    pub next_goal: Bits,
    pub reacts_in: u16,
    pub seen: u8,
}

pub fn parameters(seed: u64) -> String {
    format!("seed={seed}")
}

pub fn variant(difficulty: Option<Difficulty>) -> &'static str {
    VARIANTS[difficulty.map_or(Difficulty::ALL.len(), |difficulty| difficulty as usize)]
}

pub fn note_point(entry: &mut Entry, scorer: Side) {
    entry.moves.push(["l", "r"][scorer as usize]);
}

/// Brings a match's entry up to date.
pub fn describe(contest: &Contest, entry: &mut Entry) {
    let Match { score: [left, right], .. } = contest.game;
    let winner = contest.game.winner();
    let points = u32::from(left) + u32::from(right);
    entry.variant = variant(contest.opponent().map(|opponent| opponent.difficulty)).to_owned();
    entry.cursor = points as usize;
    entry.milliseconds = (u64::from(contest.ticks) * 1000 / u64::from(TICKS_PER_SECOND)) as u32;
    entry.board = format!("{left} – {right}");
    entry.state = Json::of(&Snapshot::of(contest));
    entry.standing = Standing {
        moves: points,
        score: left.into(),
        peak: contest.longest_rally.into(),
        won: winner == Some(Side::Left),
        over: winner.is_some(),
        ..Standing::default()
    };
}

/// `None` unless it is a match that could have been played.
pub fn contest(entry: &Entry) -> Option<Contest> {
    let seed = entry.start.strip_prefix("seed=")?.parse().ok()?;
    let place = VARIANTS.iter().position(|&known| known == entry.variant)?;
    entry.state.parse::<Snapshot>()?.restore(seed, Difficulty::ALL.get(place).copied())
}

pub fn restore(entry: &Entry) -> Option<Entry> {
    let mut restored = entry.clone();
    describe(&contest(entry)?, &mut restored);
    Some(restored)
}

impl Snapshot {
    fn of(contest: &Contest) -> Self {
        let Match { ball, paddles, score, rally, serve_in, rng } = contest.game;
        let Ball { position, velocity, bounces } = ball;
        let [x, y, across, down] =
            [position.x, position.y, velocity.x, velocity.y].map(f32::to_bits);
        let opponent = |Opponent { goal, next_goal, reacts_in, seen, .. }| SavedOpponent {
            goal: goal.to_bits(),
            next_goal: next_goal.to_bits(),
            reacts_in,
            seen,
        };
        Self {
            left_score: score[0],
            right_score: score[1],
            rally,
            longest_rally: contest.longest_rally,
            ticks: contest.ticks,
            serve_in,
            ball: SavedBall { x, y, across, down, bounces },
            left_paddle: paddles[0].y.to_bits(),
            right_paddle: paddles[1].y.to_bits(),
            draws: rng.draws,
            opponent: contest.opponent().map(opponent),
        }
    }

    pub fn restore(&self, seed: u64, difficulty: Option<Difficulty>) -> Option<Contest> {
        let paddle = |side, y| Some(Paddle { side, y: number(y, Paddle::RANGE)?, velocity: 0.0 });
        let game = Match {
            ball: self.ball.restore()?,
            paddles: [
                paddle(Side::Left, self.left_paddle)?,
                paddle(Side::Right, self.right_paddle)?,
            ],
            score: [self.left_score, self.right_score],
            rally: self.rally,
            serve_in: self.serve_in,
            rng: Rng { seed, draws: self.draws },
        };
        let opponent = match (difficulty, &self.opponent) {
            (Some(difficulty), Some(saved)) => Some(saved.restore(difficulty)?),
            (None, None) => None,
            _ => return None,
        };
        let (lower, higher) =
            (self.left_score.min(self.right_score), self.left_score.max(self.right_score));
        let is_possible =
            lower < WINNING_SCORE && higher <= WINNING_SCORE && self.serve_in <= SERVE_PAUSE;
        let mut contest = Contest::new(game, opponent);
        contest.longest_rally = self.longest_rally;
        contest.ticks = self.ticks;
        is_possible.then_some(contest)
    }
}

impl SavedBall {
    fn restore(&self) -> Option<Ball> {
        let ball = Ball {
            position: vec2(number(self.x, COURT.x / 2.0)?, number(self.y, Ball::RANGE)?),
            velocity: vec2(
                number(self.across, Ball::TOP_SPEED)?,
                number(self.down, Ball::TOP_SPEED)?,
            ),
            bounces: self.bounces,
        };
        // No shot is slower across the court than a serve would be at 60°.
        (ball.velocity.x.abs() >= Ball::SERVE_SPEED / 2.0).then_some(ball)
    }
}

impl SavedOpponent {
    fn restore(&self, difficulty: Difficulty) -> Option<Opponent> {
        Some(Opponent {
            difficulty,
            goal: number(self.goal, f32::MAX)?,
            next_goal: number(self.next_goal, f32::MAX)?,
            reacts_in: Some(self.reacts_in).filter(|&ticks| ticks <= difficulty.reaction())?,
            seen: self.seen,
        })
    }
}

/// The number with these bits, if it is within `bound` of zero.
fn number(bits: Bits, bound: f32) -> Option<f32> {
    Some(f32::from_bits(bits)).filter(|value| value.abs() <= bound)
}
