//! What Pong keeps: settings, records and the match in progress. Each has a key of its own, so
//! that damage to one costs nothing else.

use super::palette::Palette;
use super::rules::{Ball, COURT, Difficulty, Match, Opponent, Paddle, SERVE_PAUSE, Side};
use super::table::Table;
use crate::engine::geometry::vec2;
use crate::engine::rng::Rng;
use crate::engine::storage::{Format, Saves};
use serde::{Deserialize, Serialize};

const SETTINGS_KEY: &str = "quadcade.pong.settings";
const RECORDS_KEY: &str = "quadcade.pong.records";
const MATCH_KEY: &str = "quadcade.pong.match";

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub palette: Palette,
}

#[derive(Serialize, Deserialize)]
struct SavedSettings {
    difficulty: String,
    palette: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    pub longest_rally: u32,
    /// The player's wins against each difficulty.
    won: [u32; 3],
    lost: [u32; 3],
}

/// Lengths and speeds are the bits of their `f32`, so that a match goes on exactly as it would have.
#[derive(Serialize, Deserialize)]
struct SavedMatch {
    /// Left, right, hits in the rally, ticks until the serve.
    score: Vec<u64>,
    /// Position, velocity, bounces.
    ball: Vec<u64>,
    paddles: Vec<u64>,
    /// Seed, draws.
    chance: Vec<u64>,
    /// The fields of [`Opponent`] in order; empty with two players.
    opponent: Vec<u64>,
}

impl Format for SavedSettings {
    const VERSION: u32 = 1;
}

impl Format for Records {
    const VERSION: u32 = 1;
}

impl Format for SavedMatch {
    const VERSION: u32 = 1;
}

impl Settings {
    pub fn load(saves: &mut Saves) -> Self {
        let restore = |saved: SavedSettings| {
            Some(Self {
                difficulty: *Difficulty::ALL.iter().find(|one| one.name() == saved.difficulty)?,
                palette: *Palette::ALL.iter().find(|one| one.name() == saved.palette)?,
            })
        };
        saves.load(SETTINGS_KEY, restore).unwrap_or_default()
    }

    pub fn save(self, saves: &mut Saves) {
        let (difficulty, palette) = (self.difficulty.name().into(), self.palette.name().into());
        saves.save(SETTINGS_KEY, &SavedSettings { difficulty, palette });
    }
}

impl Records {
    pub fn load(saves: &mut Saves) -> Self {
        saves.load(RECORDS_KEY, Some).unwrap_or_default()
    }

    pub fn save(&self, saves: &mut Saves) {
        saves.save(RECORDS_KEY, self);
    }

    pub fn note_rally(&mut self, hits: u32) {
        self.longest_rally = self.longest_rally.max(hits);
    }

    /// Counts a match against the computer.
    pub fn count(&mut self, difficulty: Difficulty, winner: Side) {
        let tally = if winner == Side::Left { &mut self.won } else { &mut self.lost };
        tally[difficulty as usize] = tally[difficulty as usize].saturating_add(1);
    }

    /// As "3 won, 1 lost".
    pub fn summary(&self, difficulty: Difficulty) -> String {
        format!("{} won, {} lost", self.won[difficulty as usize], self.lost[difficulty as usize])
    }
}

pub fn load_match(saves: &mut Saves) -> Option<Table> {
    saves.load(MATCH_KEY, |saved: SavedMatch| {
        let opponent = match saved.opponent[..] {
            [] => None,
            ref fields => Some(restore_opponent(fields)?),
        };
        Some(Table::new(restore_match(&saved)?, opponent))
    })
}

/// Saves the match on `table`, or with `None` forgets the one that was saved.
pub fn save_match(saves: &mut Saves, table: Option<&Table>) {
    let Some(table) = table else {
        saves.save_text(MATCH_KEY, None);
        return;
    };
    let Match { ball, paddles, score, rally, serve_in, rng } = table.game;
    let Ball { position, velocity, bounces } = ball;
    let bits = |value: f32| u64::from(value.to_bits());
    let opponent = |Opponent { difficulty, goal, next_goal, reacts_in, seen }| {
        vec![difficulty as u64, bits(goal), bits(next_goal), reacts_in.into(), seen.into()]
    };
    let saved = SavedMatch {
        score: vec![score[0].into(), score[1].into(), rally.into(), serve_in.into()],
        ball: vec![
            bits(position.x),
            bits(position.y),
            bits(velocity.x),
            bits(velocity.y),
            bounces.into(),
        ],
        paddles: vec![bits(paddles[0].y), bits(paddles[1].y)],
        chance: vec![rng.seed, rng.draws],
        opponent: table.opponent().map(opponent).unwrap_or_default(),
    };
    saves.save(MATCH_KEY, &saved);
}

fn restore_match(saved: &SavedMatch) -> Option<Match> {
    let [left, right, rally, serve_in] = saved.score[..] else { return None };
    let [left_y, right_y] = saved.paddles[..] else { return None };
    let [seed, draws] = saved.chance[..] else { return None };
    let paddle = |side, y| Some(Paddle { side, y: number(y, Paddle::RANGE)?, velocity: 0.0 });
    let game = Match {
        ball: restore_ball(&saved.ball)?,
        paddles: [paddle(Side::Left, left_y)?, paddle(Side::Right, right_y)?],
        score: [left.try_into().ok()?, right.try_into().ok()?],
        rally: rally.try_into().ok()?,
        serve_in: serve_in.try_into().ok()?,
        rng: Rng { seed, draws },
    };
    (game.winner().is_none() && game.serve_in <= SERVE_PAUSE).then_some(game)
}

fn restore_ball(fields: &[u64]) -> Option<Ball> {
    let [x, y, across, down, bounces] = *fields else { return None };
    let ball = Ball {
        position: vec2(number(x, COURT.x / 2.0)?, number(y, Ball::RANGE)?),
        velocity: vec2(number(across, Ball::TOP_SPEED)?, number(down, Ball::TOP_SPEED)?),
        bounces: bounces.try_into().ok()?,
    };
    // No shot is slower across the court than a serve would be at 60°.
    (ball.velocity.x.abs() >= Ball::SERVE_SPEED / 2.0).then_some(ball)
}

fn restore_opponent(fields: &[u64]) -> Option<Opponent> {
    let [difficulty, goal, next_goal, reacts_in, seen] = *fields else { return None };
    let difficulty = *Difficulty::ALL.get(usize::try_from(difficulty).ok()?)?;
    Some(Opponent {
        difficulty,
        goal: number(goal, f32::MAX)?,
        next_goal: number(next_goal, f32::MAX)?,
        reacts_in: u16::try_from(reacts_in).ok().filter(|&ticks| ticks <= difficulty.reaction())?,
        seen: seen.try_into().ok()?,
    })
}

/// The number with these bits, if it is within `bound` of zero.
fn number(bits: u64, bound: f32) -> Option<f32> {
    Some(f32::from_bits(bits.try_into().ok()?)).filter(|value| value.abs() <= bound)
}
