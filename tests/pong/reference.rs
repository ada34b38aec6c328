//! The fixed player against whom the difficulties are measured. It shares no judgement with the
//! opponent, so that tuning one cannot move the other.

use quadcade::engine::rng::Rng;
use quadcade::games::pong::rules::*;
use std::collections::VecDeque;

/// Plays the left paddle by keys, from where the ball was 250 ms ago.
pub struct ReferencePlayer {
    seen: VecDeque<Ball>,
    rng: Rng,
    /// How wrongly the present shot is read, as a share of the usual error.
    bias: f32,
}

impl ReferencePlayer {
    const REACTION: usize = TICKS_PER_SECOND as usize / 4;

    pub fn new(seed: u64) -> Self {
        Self { seen: VecDeque::new(), rng: Rng::new(seed ^ 0x5eed), bias: 0.0 }
    }

    pub fn intent(&mut self, game: &Match) -> Intent {
        self.seen.push_back(game.ball);
        if self.seen.len() <= Self::REACTION {
            return Intent::Stay;
        }
        let ball = self.seen.pop_front().unwrap();
        let paddle = game.paddle(Side::Left);
        let goal = if ball.heading() == Side::Left && ball.position.x != 0.0 {
            let (landing, walls) = ball.forecast(paddle.strike_line());
            let distance = ball.position.x - paddle.strike_line();
            let error = 0.05 * ball.speed() + 0.04 * distance + 20.0 * f32::from(walls);
            landing + self.bias * error
        } else {
            self.bias = (0..3).map(|_| self.rng.between(-1.0, 1.0)).sum();
            0.0
        };
        match goal - paddle.y {
            ..-6.0 => Intent::Up,
            6.0.. => Intent::Down,
            _ => Intent::Stay,
        }
    }
}

/// Plays a match against the computer to its end. `watch` sees the match after every tick.
pub fn play(
    seed: u64,
    difficulty: Difficulty,
    mut player: impl FnMut(&Match) -> Intent,
    mut watch: impl FnMut(&Match, Option<Impact>),
) -> Side {
    const HALF_AN_HOUR: u32 = 30 * 60 * TICKS_PER_SECOND as u32;
    let mut game = Match::new(seed);
    let mut opponent = Opponent::new(difficulty);
    for _ in 0..HALF_AN_HOUR {
        let impact = game.tick([player(&game), opponent.intent(&game, Side::Right)]);
        watch(&game, impact);
        if let Some(winner) = game.winner() {
            return winner;
        }
    }
    panic!("seed {seed} on {difficulty:?} does not end: {game:?}");
}

/// [`play`], by the reference player.
pub fn play_reference(
    seed: u64,
    difficulty: Difficulty,
    watch: impl FnMut(&Match, Option<Impact>),
) -> Side {
    let mut player = ReferencePlayer::new(seed);
    play(seed, difficulty, |game| player.intent(game), watch)
}
