//! One match, key by key. `tests/browser/pong.test.js` plays the same file in wasm.
//!
//! After a change to the rules, record it again:
//!
//! ```sh
//! QUADCADE_RECORD=1 cargo test --test pong recorded
//! ```

use crate::support::TestApp;
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key};
use serde_json::{Value, json};
use std::{env, fs};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pong-recording.json");
const LINK: &str = "pong?seed=1";
const DIFFICULTY: &str = "Easy";

#[test]
fn the_recorded_match_has_its_recorded_result() {
    if env::var_os("QUADCADE_RECORD").is_some() {
        fs::write(PATH, format!("{:#}\n", play(follow_the_ball))).unwrap();
    }
    let recording: Value = fs::read_to_string(PATH).unwrap().parse().unwrap();
    let mut letters = recording["keys"].as_str().unwrap().chars();
    assert_eq!(play(|_| letters.next().expect("the match to be over")), recording);
}

/// Plays a whole match. Each letter is the key held for one frame of a tenth of a second.
fn play(mut next_letter: impl FnMut(&TestApp) -> char) -> Value {
    let mut app = TestApp::new(LINK);
    app.tap("Play").tap("Solo vs AI").tap(DIFFICULTY);
    let mut keys = String::new();
    while app.is_playing() {
        let letter = next_letter(&app);
        let key = match letter {
            'w' => Key::Wasd(Up),
            's' => Key::Wasd(Down),
            _ => Key::Space,
        };
        app.key_down(key).step(0.1).send(Event::KeyUp(key));
        keys.push(letter);
    }
    json!({
        "link": LINK,
        "difficulty": DIFFICULTY,
        "keys": keys,
        "result": app.heading(),
        "announcement": app.last_announcement(),
        "state": app.entry()["state"],
    })
}

fn follow_the_ball(app: &TestApp) -> char {
    let [paddle, _, ball] = app.drawn()[..] else { return '.' };
    match ball.y - paddle.y {
        ..-24.0 => 'w',
        24.0.. => 's',
        _ => '.',
    }
}
