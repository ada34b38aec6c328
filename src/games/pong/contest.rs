//! A match with those who play it, and its last few seconds, which it is drawn from.

use super::replay_buffer::ReplayBuffer;
use super::rules::{Difficulty, Impact, Intent, Match, Opponent, Side, TICKS_PER_SECOND};
use crate::engine::geometry::vec2;

pub struct Contest {
    pub game: Match,
    pub recent: ReplayBuffer,
    pub longest_rally: u32,
    /// How long it has been played.
    pub ticks: u32,
    /// The computer, on each side that it plays.
    computers: [Option<Opponent>; 2],
}

impl Contest {
    /// Player 1 against `opponent`, or against player 2.
    pub fn new(game: Match, opponent: Option<Opponent>) -> Self {
        Self {
            game,
            recent: ReplayBuffer::new(&game),
            longest_rally: 0,
            ticks: 0,
            computers: [None, opponent],
        }
    }

    /// The computer against itself, already in a lively rally.
    pub fn demo() -> Self {
        let mut game = Match { serve_in: 0, ..Match::new(0) };
        game.ball.velocity = vec2(290.0, -240.0);
        let computer = Some(Opponent::new(Difficulty::Hard));
        Self { computers: [computer; 2], ..Self::new(game, None) }
    }

    pub fn opponent(&self) -> Option<Opponent> {
        self.computers[Side::Right as usize]
    }

    /// One tick. The computer's own intent replaces the one given for its side.
    pub fn tick(&mut self, mut intents: [Intent; 2]) -> Option<Impact> {
        for side in Side::BOTH {
            if let Some(computer) = &mut self.computers[side as usize] {
                intents[side as usize] = computer.intent(&self.game, side);
            }
        }
        let impact = self.game.tick(intents);
        self.recent.record(&self.game, impact);
        self.longest_rally = self.longest_rally.max(self.game.rally);
        self.ticks = self.ticks.saturating_add(1);
        impact
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.computers[side as usize].is_some()
    }

    pub fn name(&self, side: Side) -> &'static str {
        if self.is_computer(side) { "AI" } else { ["Player 1", "Player 2"][side as usize] }
    }

    pub fn seconds_played(&self) -> u64 {
        (self.ticks / u32::from(TICKS_PER_SECOND)).into()
    }

    /// As "Player 1 3, AI 2".
    pub fn spoken_score(&self) -> String {
        let [left, right] = self.game.score;
        format!("{} {left}, {} {right}", self.name(Side::Left), self.name(Side::Right))
    }
}
