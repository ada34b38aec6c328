use crate::support::TestApp;
use crate::{EVERY_TILE, NEARLY_LOST, NEARLY_WON, game_state};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::Key;
use serde_json::{Value, json};

#[test]
fn every_move_is_saved_in_the_documented_shape() {
    let mut app = TestApp::with_board(NEARLY_WON);
    app.arrow(Left);
    let state: Value = serde_json::from_str(&app.host.get("gameState").unwrap()).unwrap();
    assert_eq!(
        state,
        json!({"grid": app.board().rows(), "score": 2048, "won": true, "keepPlaying": false})
    );
    assert_eq!(app.host.get("bestScore").unwrap(), "2048");
}

#[test]
fn a_reload_brings_back_the_right_overlay_silently() {
    let mut app = TestApp::with_board(NEARLY_WON);
    assert_eq!(app.arrow(Left).reload().focused_label(), "Keep going");
    assert_eq!((app.announcements().len(), app.frame().wake), (0, None));
    assert!(!app.tap("Keep going").reload().shows("You win!"));
    assert!(TestApp::with_board(NEARLY_LOST).arrow(Left).reload().shows("Game over!"));
}

#[test]
fn new_game_clears_the_game_state_and_its_board_survives_a_reload() {
    let mut app = TestApp::new("2048");
    let first = app.board();
    assert_eq!(app.reload().board(), first);
    let fresh = app.play_round(10).tap("New Game").board();
    assert_eq!(app.host.get("gameState"), None);
    assert_eq!(app.reload().board(), fresh);
}

#[test]
fn the_original_games_save_opens() {
    let app = TestApp::with_saves(
        "2048",
        &[("gameState", include_str!("../fixtures/2048-original.json"))],
    );
    assert_eq!(app.board().to_string(), "2 . . . / 4 . . . / . . . . / . 2048 . 8");
    assert_eq!((app.score(), app.shows("You win!")), (20_160, false));
}

#[test]
fn every_key_of_format_1_opens_whole() {
    let mut app = TestApp::with_fixture("2048", include_str!("../fixtures/2048-v1.json"));
    assert_eq!(
        (app.board().to_string().as_str(), app.score(), app.best()),
        (". 2 4 2 / . 4 32 8 / . . . 4 / . . . 2", 144, 368)
    );
    assert_eq!((app.statistic("Games"), app.statistic("Longest streak")), (4, 1));
    assert!(app.key(Key::Undo).last_announcement().starts_with("Undid"));
    app.choose("8×8");
    assert_eq!((app.score(), app.best()), (21_152, 21_152));
    assert!(app.shared_link().contains("&moves=1030-"));
    assert!(app.choose("Daily").shows("Game over!"));
}

#[test]
fn a_reformatted_save_loads_like_a_clean_one() {
    let mut app = TestApp::new("2048");
    app.set("Dark").play_round(30).key(Key::Undo);
    let clean = app.second_tab();
    for value in app.host.values.borrow_mut().values_mut() {
        let mut parsed: Value = serde_json::from_str(value).unwrap();
        if let Some(object) = parsed.as_object_mut() {
            object.insert("comment".to_owned(), json!({"by": ["an editor"]}));
        }
        // Going through `Value` also sorts the keys.
        *value = format!("\u{feff}{parsed:#}\n").replace('\n', "\r\n");
    }
    app.reload();
    assert_eq!(
        (&app.frame().nodes, &app.frame().shapes),
        (&clean.frame().nodes, &clean.frame().shapes)
    );
    assert!(app.host.values.borrow().keys().all(|key| !key.contains("damaged")));
}

#[test]
fn a_damaged_game_is_set_aside_and_the_best_score_kept() {
    let good = game_state(EVERY_TILE, 0);
    let damaged = [
        "",
        "{",
        "[]",
        "null",
        r#"{"grid":{}}"#,
        r#"{"z":[1,2"#,
        r#"{"grid":[[2,0,0,0],[0,0,0,0],[0,0,0,0]],"score":0}"#,
        r#"{"grid":{"size":4,"cells":[[],[],[],[]]},"score":0}"#,
        &game_state("2 . . / . . . / . . .", 0),
        &game_state(". . . . / . . . . / . . . . / . . . .", 0),
        &good.replace("[2,", "[3,"),
        &good.replace(r#""score":0"#, r#""score":-4"#),
        &"[".repeat(100_000),
        &(good.clone() + &" ".repeat(3_000_000)),
    ];
    for text in damaged {
        let mut app = TestApp::with_saves("2048", &[("gameState", text), ("bestScore", "500")]);
        assert_eq!((app.board().empty_cells().count(), app.score(), app.best()), (14, 0, 500));
        assert!(app.host.get("quadcade.damaged.gameState").is_some_and(|kept| kept == text));
        assert_eq!(app.play_round(3).board(), app.second_tab().board());
    }
}

#[test]
fn damage_to_any_one_key_costs_nothing_that_another_key_holds() {
    let mut app = TestApp::new("2048");
    app.choose("8×8").play_round(2060);
    let large = (app.board(), app.best());
    let large_id = app.host.get("quadcade.2048.bookmark.own.8").unwrap();
    let large_key = format!("quadcade.2048.entry.{}", large_id.parse::<Value>().unwrap()["entry"]);
    app.step(60.0).choose("4×4").set("Dark").play_round(20);
    let (board, best, stored) = (app.board(), app.best(), app.host.values.borrow().clone());
    for (key, value) in &stored {
        *app.host.values.borrow_mut() = stored.clone();
        let cut = format!("{}]", &value[..value.len() / 2]);
        app.host.set(key, &cut);
        let mut app = app.second_tab();
        assert_eq!(app.best(), best, "{key}");
        assert_eq!(app.board(), board, "{key}");
        assert_eq!(app.choose("8×8").best(), large.1, "{key}");
        assert_eq!(app.board() == large.0, *key != large_key, "{key}");
        app.through_menu(&["Statistics"]).through_menu(&["My games"]);
        assert_eq!(app.host.get(&format!("quadcade.damaged.{key}")), Some(cut));
    }
}

#[test]
fn a_newer_versions_save_is_left_alone_and_play_goes_on_unsaved() {
    let newer = r#"{"version":3,"games":"in a shape from the future"}"#;
    let state = game_state(NEARLY_WON, 8);
    let mut app = TestApp::with_saves(
        "2048",
        &[("quadcade.2048.bookmark.open", newer), ("gameState", &state)],
    );
    let before = app.host.values.borrow().clone();
    assert_eq!(app.arrow(Left).score(), 2056);
    assert!(app.shows("Saved by a newer version. Progress is not being saved."));
    assert_eq!(*app.host.values.borrow(), before);
}

#[test]
fn game_state_is_the_truth_when_history_disagrees() {
    let mut app = TestApp::new("2048");
    let (earlier, board) = (app.play_round(5).host.get("gameState").unwrap(), app.board());
    app.play_round(5).host.set("gameState", &earlier);
    assert_eq!(app.reload().board(), board);
    assert!(!app.button("Undo").disabled && !app.button("Redo").disabled);

    app.host.set("gameState", &game_state(EVERY_TILE, 0));
    assert_eq!(app.reload().board().to_string(), EVERY_TILE);
    assert!(app.button("Undo").disabled && app.button("Redo").disabled);
}

#[test]
fn a_late_move_reads_and_writes_about_as_much_as_an_early_one() {
    let mut app = TestApp::new("2048?seed=1&size=8");
    let mut traffic_after = |moves| {
        app.play_round(moves).host.traffic.set(0);
        app.key(Key::Undo).key(Key::Redo).host.traffic.get()
    };
    let (early, late) = (traffic_after(30), traffic_after(4096));
    assert!(late < early * 3 / 2, "{early} bytes, then {late}");
}
