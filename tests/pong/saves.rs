use crate::support::TestApp;
use crate::{MATCH, TITLE, nearly_won, rally};
use quadcade::engine::geometry::Direction::Down;
use quadcade::engine::input::{Event, Key::*};
use quadcade::engine::ui::Role;
use serde_json::{Value, json};

const RECORDS: &str = "quadcade.pong.records";
const SETTINGS: &str = "quadcade.pong.settings";
const VERSION_1: [(&str, &str); 3] = [
    (MATCH, include_str!("../fixtures/pong-match-v1.json")),
    (RECORDS, include_str!("../fixtures/pong-records-v1.json")),
    (SETTINGS, include_str!("../fixtures/pong-settings-v1.json")),
];

fn statistics(app: &mut TestApp) -> Vec<String> {
    let texts = app.tap("Menu").tap("Statistics").labels(Role::Text);
    app.tap("Close");
    let first = texts.iter().rposition(|text| text.starts_with("Longest rally")).unwrap();
    texts[first..first + 4].to_vec()
}

/// The saves of version 1, with one replaced.
fn open_with(key: &str, value: &str) -> TestApp {
    TestApp::with_saves("pong", &VERSION_1.map(|old| if old.0 == key { (key, value) } else { old }))
}

#[test]
fn version_1_opens_whole() {
    let mut app = TestApp::with_saves("pong", &VERSION_1);
    assert_eq!(
        statistics(&mut app),
        ["Longest rally 23", "Easy 5 won, 0 lost", "Medium 3 won, 4 lost", "Hard 1 won, 6 lost"]
    );
    assert!(app.tap("Resume").shows("Player 1 3, AI 2"));
    let (new, old) = (app.snapshot(), VERSION_1[0].1.parse::<Value>().unwrap());
    let list =
        |of: &Value, names: &[&str]| Value::from_iter(names.iter().map(|&name| of[name].clone()));
    assert_eq!(list(&new, &["leftScore", "rightScore", "rally", "serveIn"]), old["score"]);
    assert_eq!(list(&new["ball"], &["x", "y", "across", "down", "bounces"]), old["ball"]);
    assert_eq!(list(&new, &["leftPaddle", "rightPaddle"]), old["paddles"]);
    assert_eq!(app.entry()["start"], format!("seed={}", old["chance"][0]));
    assert_eq!(new["draws"], old["chance"][1]);
    let plans = list(&new["opponent"], &["goal", "nextGoal", "reactsIn", "seen"]);
    assert_eq!(plans, json!(old["opponent"].as_array().unwrap()[1..]));
    app.tap("Pause").tap("Main Menu").tap("Settings");
    assert!(app.shows("AI Difficulty: Hard") && app.shows("Color Scheme: Lime"));
}

#[test]
fn a_reloaded_match_comes_back_paused_and_goes_on_as_it_would_have() {
    for open in [TestApp::solo, TestApp::two_players] {
        let (mut steady, mut reloaded) = (open(), open());
        for _ in 0..40 {
            reloaded.send(Event::Left).reload();
            assert_eq!(reloaded.heading(), "PAUSED");
            let expected = steady.key(Wasd(Down)).wait(0.45).snapshot();
            assert_eq!(reloaded.tap("Resume").key(Wasd(Down)).wait(0.45).snapshot(), expected);
        }
    }
}

#[test]
fn a_window_closed_without_warning_keeps_the_rally() {
    let mut app = TestApp::paused_at(&rally([1, 2], (-340.0, 0.0), (-300.0, 0.0)));
    app.tap("Resume").wait(0.2).reload();
    assert!(app.shows("Player 1: 1 · AI: 2"));
    assert_eq!(app.entry()["state"]["rally"], 1);
    assert_eq!(statistics(&mut app)[0], "Longest rally 1");
}

#[test]
fn a_finished_match_does_not_come_back_and_one_that_was_left_does() {
    assert_eq!(TestApp::game_over(&nearly_won()).reload().heading(), TITLE);
    assert_eq!(TestApp::solo().tap("Pause").tap("Main Menu").reload().heading(), "PAUSED");
}

#[test]
fn a_result_counts_once_against_the_opponent_that_was_played() {
    let mut app = TestApp::paused_at(&nearly_won());
    app.choose("Easy").tap("Resume").wait(2.0).reload();
    assert_eq!(statistics(&mut app)[1..3], ["Easy 0 won, 0 lost", "Medium 1 won, 0 lost"]);

    let mut lost = rally([4, 6], (-250.0, 250.0), (-400.0, 30.0));
    assert_eq!(statistics(&mut TestApp::game_over(&lost))[2], "Medium 0 won, 1 lost");
    lost["opponent"] = json!([]);
    let records = statistics(&mut TestApp::game_over(&lost));
    assert!(records[1..].iter().all(|record| record.ends_with("0 won, 0 lost")));
}

#[test]
fn a_damaged_match_gives_the_title_and_keeps_the_rest() {
    let changed = |field: &str, index: usize, value: Value| {
        let mut saved = nearly_won();
        saved[field][index] = value;
        saved.to_string()
    };
    let bits = |number: f32| json!(number.to_bits());
    for damaged in [
        "{".to_owned(),
        "[]".to_owned(),
        r#"{"version":1}"#.to_owned(),
        changed("score", 0, json!(7)),
        changed("score", 1, json!(-1)),
        changed("score", 1, json!(256)),
        changed("score", 3, json!(60_000)),
        changed("ball", 0, bits(f32::NAN)),
        changed("ball", 1, bits(400.0)),
        changed("ball", 2, bits(0.0)),
        changed("ball", 3, bits(1e30)),
        changed("paddles", 1, bits(f32::INFINITY)),
        changed("opponent", 0, json!(3)),
        changed("opponent", 1, bits(f32::NAN)),
        changed("opponent", 3, json!(60_000)),
    ] {
        let mut app = open_with(MATCH, &damaged);
        assert_eq!(app.heading(), TITLE, "{damaged}");
        assert_eq!(app.host.get("quadcade.damaged.quadcade.pong.match"), Some(damaged));
        assert_eq!(statistics(&mut app)[..2], ["Longest rally 23", "Easy 5 won, 0 lost"]);
        assert!(app.tap("Settings").shows("Color Scheme: Lime"));
    }
}

#[test]
fn an_entry_that_could_not_have_been_played_is_set_aside() {
    for (field, value) in [
        ("/about/state/leftScore", json!(8)),
        ("/about/state/serveIn", json!(60_000)),
        ("/about/state/ball/x", json!(f32::NAN.to_bits())),
        ("/about/state/opponent", json!(null)),
        ("/about/start", json!("seed=x")),
        ("/about/variant", json!("two-players")),
    ] {
        let mut app = TestApp::paused_at(&nearly_won());
        let key = app.entry_keys().remove(0);
        let mut damaged = app.saved(&key);
        *damaged.pointer_mut(field).unwrap() = value;
        app.host.set(&key, &damaged.to_string());
        assert_eq!(app.reload().heading(), TITLE, "{field}");
        assert_eq!(app.saved(&format!("quadcade.damaged.{key}")), damaged);
    }
}

#[test]
fn damaged_settings_or_records_cost_nothing_else() {
    let mut app = open_with(SETTINGS, r#"{"version":1,"difficulty":"Hard","palette":"Beige"}"#);
    assert_eq!(statistics(&mut app)[0], "Longest rally 23");
    assert!(app.tap("Main Menu").tap("Settings").shows("Color Scheme: Magenta"));

    let mut app = open_with(RECORDS, r#"{"version":1,"longest_rally":-4}"#);
    assert_eq!(statistics(&mut app)[0], "Longest rally 5", "the saved match's own");
    assert!(app.tap("Main Menu").tap("Settings").shows("Color Scheme: Lime"));
}

#[test]
fn a_newer_save_is_left_alone_and_play_goes_on() {
    let newer = r#"{"version":3}"#;
    let mut app = TestApp::paused_at(&nearly_won());
    let key = app.entry_keys().remove(0);
    app.host.set(&key, newer);
    assert!(app.reload().tap("Play").tap("2-Player Local").wait(5.0).is_playing());
    assert_eq!(app.host.get(&key).as_deref(), Some(newer));
}

#[test]
fn with_storage_blocked_a_match_still_survives_another_game() {
    let mut app = TestApp::solo();
    app.host.blocked.set(true);
    let score = app.wait(8.0).last_announcement().to_owned();
    assert!(app.tap("2048").tap("Pong").tap("Resume").shows(&score));
    assert!(app.shows("Progress is not being saved."));
}

#[test]
fn a_stale_tab_takes_up_the_other_tabs_result() {
    let mut stale = TestApp::paused_at(&nearly_won());
    stale.second_tab().tap("Resume").wait(2.0);
    assert_eq!(stale.key(Enter).heading(), TITLE);
    assert_eq!(statistics(&mut stale)[2], "Medium 1 won, 0 lost");
}

#[test]
fn the_longest_rally_outlives_another_tabs_shorter_one() {
    let mut app = TestApp::paused_at(&rally([1, 2], (-340.0, 0.0), (-300.0, 0.0)));
    app.host.writes_left.set(Some(0));
    app.tap("Resume").wait(0.2).tap("Pause").host.writes_left.set(None);
    app.second_tab().tap("Main Menu");
    assert_eq!(statistics(app.send(Event::Returned))[0], "Longest rally 1");
}
