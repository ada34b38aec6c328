//! Super Pong Next Gen, from its physics to its screens.

#[path = "../support/mod.rs"]
mod support;

mod look;
mod menus;
mod opponent;
mod physics;
mod play;
mod recorded;
mod reference;
mod saves;

use quadcade::engine::geometry::{Rect, Vec2};
use quadcade::engine::input::Key;
use quadcade::engine::ui::{Finish, Role, Shape};
use serde_json::{Value, json};
use support::TestApp;

/// Where format 1 kept a match. It is the shortest way to set one up.
const MATCH: &str = "quadcade.pong.match";
const ENTRY_PREFIX: &str = "quadcade.pong.entry.";
const OPTIONS: &str = "quadcade.pong.options";
const TITLE: &str = "SUPER PONG NEXT GEN";

/// A saved match against Medium, with the ball in play and both paddles in the middle.
fn rally(score: [u8; 2], position: (f32, f32), velocity: (f32, f32)) -> Value {
    let ball = [position.0, position.1, velocity.0, velocity.1, 0.0].map(f32::to_bits);
    json!({
        "version": 1, "score": [score[0], score[1], 0, 0], "ball": ball,
        "paddles": [0, 0], "chance": [1, 9], "opponent": [1, 0, 0, 0, 0],
    })
}

/// Within a second, player 1 wins 7 – 4.
fn nearly_won() -> Value {
    rally([6, 4], (250.0, 250.0), (400.0, 30.0))
}

impl TestApp {
    fn paused_at(saved: &Value) -> Self {
        Self::with_saves("pong", &[(MATCH, &saved.to_string())])
    }

    fn solo() -> Self {
        let mut app = Self::new("pong?seed=1");
        app.tap("Play").tap("Solo vs AI").tap("Medium");
        app
    }

    fn two_players() -> Self {
        let mut app = Self::new("pong?seed=1");
        app.tap("Play").tap("2-Player Local");
        app
    }

    /// The result of a match, once it can be pressed.
    fn game_over(saved: &Value) -> Self {
        let mut app = Self::paused_at(saved);
        app.tap("Resume").wait(2.0);
        app
    }

    fn heading(&self) -> String {
        self.labels(Role::Heading).concat()
    }

    fn is_playing(&self) -> bool {
        self.shows("Court")
    }

    fn saved(&self, key: &str) -> Value {
        self.host.get(key).map_or(Value::Null, |text| text.parse().unwrap())
    }

    /// The key of each stored match, from the first played to the last.
    fn entry_keys(&self) -> Vec<String> {
        let mut keys: Vec<String> = self.host.values.borrow().keys().cloned().collect();
        keys.retain(|key| key.starts_with(ENTRY_PREFIX));
        keys.sort_by_key(|key| self.saved(key)["about"]["played"].as_u64());
        keys
    }

    /// What is stored about the last match played.
    fn entry(&self) -> Value {
        self.saved(self.entry_keys().last().expect("a stored match"))["about"].take()
    }

    /// The match as it is now, by pausing it for no time.
    fn snapshot(&mut self) -> Value {
        let saved = self.key(Key::Char('p')).entry()["state"].take();
        self.key(Key::Char('p'));
        saved
    }

    /// The y of each paddle, to the nearest court unit.
    fn paddles(&mut self) -> [i32; 2] {
        let saved = self.snapshot();
        ["leftPaddle", "rightPaddle"]
            .map(|side| f32::from_bits(saved[side].as_u64().unwrap() as u32).round() as i32)
    }

    fn court(&self) -> Rect {
        self.find("Court").unwrap().rect
    }

    /// Where the paddles and then the ball are drawn: only they have a soft core.
    fn drawn(&self) -> Vec<Vec2> {
        let center = |shape: &Shape| match shape {
            // Black is the shadow of a card.
            Shape::Box { color, .. } if color.bytes()[..3] == [0; 3] => None,
            Shape::Box { rect, finish: Finish::Shadow(_), .. } => Some(rect.center()),
            _ => None,
        };
        self.frame().shapes.iter().filter_map(center).collect()
    }

    /// How many pieces of trail and sparks are drawn.
    fn streaks(&self) -> usize {
        self.frame().shapes.iter().filter(|shape| matches!(shape, Shape::Line { .. })).count()
    }

    fn reduce_motion(&mut self) -> &mut Self {
        self.change_screen(|screen| screen.prefers_reduced_motion = true)
    }
}
