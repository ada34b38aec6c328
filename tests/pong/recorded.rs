//! One match, key by key. `tests/browser/pong.test.js` plays the same file in wasm.

use crate::support::TestApp;
use crate::{MATCH, RECORDS};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key};
use serde_json::Value;

#[test]
fn the_recorded_match_has_its_recorded_result() {
    let recording: Value = include_str!("../fixtures/pong-recording.json").parse().unwrap();
    let mut app = TestApp::new(recording["link"].as_str().unwrap());
    app.tap("Play").tap("Solo vs AI").tap(recording["difficulty"].as_str().unwrap());
    let mut last_save = Value::Null;
    // Each letter is the key held for one frame of a tenth of a second.
    for letter in recording["keys"].as_str().unwrap().chars() {
        last_save = app.saved(MATCH);
        let key = match letter {
            'w' => Key::Wasd(Up),
            's' => Key::Wasd(Down),
            _ => Key::Space,
        };
        app.key_down(key).step(0.1).send(Event::KeyUp(key));
    }
    assert_eq!(app.heading(), recording["result"]);
    assert_eq!(last_save, recording["lastSave"]);
    assert_eq!(app.saved(RECORDS), recording["records"]);
}
