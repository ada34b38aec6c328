//! Saves, damage, second tabs and links.

use crate::player::{JOURNEY, PROFILE, RELAXED, Script, first_visit, names, on_desktop, profile};
use crate::support::{DESKTOP, PHONE, TestApp, TestHost};
use quadcade::engine::geometry::vec2;
use quadcade::engine::host::Effect;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::Role;
use quadcade::games::animal_match::rules::{Gravity, Mode, Position, Size};
use serde_json::{Value, json};

/// Storage as the first release wrote it, and the cells that each game in it must show.
const FIRST_RELEASE: &str = include_str!("../fixtures/match-v1.json");

#[test]
fn every_game_saved_by_the_first_release_opens_whole() {
    let fixture: Value = serde_json::from_str(FIRST_RELEASE).unwrap();
    let host = TestHost::with(&[]);
    for (key, value) in fixture["storage"].as_object().unwrap() {
        host.set(key, &value.to_string());
    }
    let mut app = TestApp::open(host, vec2(1920.0, 1080.0), "match");
    for game in fixture["games"].as_array().unwrap() {
        let text = |name: &str| game[name].as_str().unwrap();
        app.choose(text("board")).choose(text("mode")).resumed();
        assert_eq!(app.cells(), names(&text("cells").parse().unwrap()), "{game}");
        for label in game["shows"].as_array().unwrap().iter().flat_map(Value::as_str) {
            // Format 1 had one last score, which now stays with the board that was open.
            let was_open = (text("board"), text("mode")) == ("Pocket", "Relaxed");
            let is_kept = was_open || !label.starts_with("Last score");
            assert_eq!(app.shows(label), is_kept, "{label} in {game}");
        }
    }
}

#[test]
fn a_paused_linked_game_opens_whole_with_the_players_own_behind_it() {
    let mut app = TestApp::with_fixture("match", include_str!("../fixtures/match-linked-v1.json"));
    assert!(app.shows("Paused") && app.shows("Pairs left 38") && app.shows("Time 0:09"));
    assert!(app.tap("My game").shows("Pairs left 39") && !app.shows("Paused"));
}

#[test]
fn a_game_is_saved_after_every_pair_with_its_time_and_its_redo() {
    let mut app = on_desktop();
    let one = app.step(12.0).take_hint().cells();
    assert_eq!(app.reload().cells(), one);
    assert!(app.shows("Time 0:12"));
    let two = app.take_hint().cells();
    assert_eq!(app.tap("Undo").reload().cells(), one);
    assert_eq!(app.tap("Redo").cells(), two);
}

#[test]
fn a_pause_and_its_end_are_saved() {
    for script in [Script::relaxed(Gravity::None), Script::journey()] {
        let mut app = script.open();
        assert_eq!(app.tap("Pause").reload().step(999.0).dialog().as_deref(), Some("Paused"));
        assert_eq!(app.tap("Resume").reload().cells(), names(&script.position.board));
    }
}

#[test]
fn each_board_and_mode_keeps_its_own_game_even_when_storage_is_blocked() {
    for blocked in [false, true] {
        let mut app = on_desktop();
        app.host.blocked.set(blocked);
        let choices = [("Huge", "Journey"), ("Huge", "Relaxed"), ("Expert", "Journey")];
        let games = choices.map(|(board, mode)| {
            assert!(app.choose(board).choose(mode).shows("Best 0"));
            app.take_hint().cells()
        });
        if !blocked {
            app.reload();
        }
        for ((board, mode), cells) in choices.into_iter().zip(games) {
            assert_eq!(app.choose(board).choose(mode).resumed().cells(), cells);
        }
        assert_eq!(app.shows("Progress is not being saved."), blocked);
    }
}

#[test]
fn a_damaged_game_is_set_aside_for_a_fresh_board_and_the_records_stay() {
    let changes = [
        ("moves", json!("a1-a1")),
        ("moves", json!("a1-z99")),
        ("moves", json!("a0-b1")),
        ("moves", json!("é1-A1")),
        ("moves", json!("-")),
        ("moves", json!("next")),
        ("moves", json!("hint ".repeat(6))),
        ("variant", json!(7)),
        ("undone", json!(99)),
        ("level_start", json!(1)),
        ("milliseconds", json!(-1)),
        ("seed", json!(null)),
    ];
    for (slot, key, script) in
        [(0, RELAXED, Script::relaxed(Gravity::None)), (1, JOURNEY, Script::journey())]
    {
        let script = script.nearly_clear(1);
        let changed = changes.iter().map(|(field, value)| {
            let mut save = script.save();
            save[field] = value.clone();
            save.to_string()
        });
        let mut records = profile(slot);
        records["best_scores"][slot] = json!(4321);
        for damaged in changed.chain(["{", "[]", ""].map(String::from)) {
            let host = TestHost::with(&[(PROFILE, &records.to_string()), (key, &damaged)]);
            let mut app = TestApp::open(host, PHONE, "match");
            app.choose(["Relaxed", "Journey"][slot]);
            assert!(app.shows("Pairs left 40") && app.shows("Best 4321"), "{damaged}");
            assert_eq!(app.host.get(&format!("quadcade.damaged.{key}")), Some(damaged));
        }
    }
}

#[test]
fn damaged_records_cost_no_game() {
    let mut short = profile(0);
    short["best_times"] = json!([1]);
    for damaged in [profile(8), short, json!("")] {
        let mut app = first_visit(PHONE);
        let cells = app.take_hint().cells();
        app.host.set(PROFILE, &damaged.to_string());
        assert_eq!(app.reload().cells(), cells);
    }
}

#[test]
fn a_save_from_a_later_release_is_left_alone() {
    let later = r#"{"version":3}"#;
    let mut app = TestApp::open(TestHost::with(&[(RELAXED, later)]), PHONE, "match");
    assert!(app.take_hint().shows("Pairs left 39"));
    assert_eq!(app.host.get(RELAXED).as_deref(), Some(later));
}

#[test]
fn a_stale_tab_takes_up_the_saved_game_and_never_overwrites_it() {
    let mut stale = Script::relaxed(Gravity::None).open();
    let cells = stale.second_tab().take_hint().take_hint().cells();
    assert_eq!(stale.step(5.0).send(Event::Left).cells(), cells);
    assert_eq!(stale.reload().cells(), cells);
    let cells = stale.second_tab().take_hint().cells();
    assert_eq!((stale.key(Key::Enter).cells(), stale.selected()), (cells, None));
}

#[test]
fn a_seed_deals_the_same_board_and_a_reload_goes_on_with_it() {
    let mut app = TestApp::new("match?seed=7");
    let dealt = Position::new(Size::Classic, Mode::Relaxed(Gravity::None), 7);
    assert_eq!(app.cells(), names(&dealt.board));
    let cells = app.take_hint().cells();
    assert_eq!(app.reload().send(Event::Link("match?seed=7".to_owned())).cells(), cells);
}

#[test]
fn a_link_never_costs_a_game_under_way() {
    let mut app = on_desktop();
    let own = app.take_hint().cells();
    app.send(Event::Link("match?seed=7".to_owned()));
    assert_eq!(app.cells(), TestApp::new("match?seed=7").cells());
    assert_eq!(app.take_hint().reload().tap("My game").cells(), own);
    assert_eq!(app.reload().cells(), own);
    assert_eq!(app.send(Event::Link("match?seed=x".to_owned())).cells(), own);
    assert!(app.shows("That link is broken or incomplete."));
}

#[test]
fn a_linked_game_is_saved_apart_and_its_link_goes_on_with_it() {
    let link = || Event::Link("match?seed=7".to_owned());
    let mut app = on_desktop();
    let linked = app.take_hint().send(link()).take_hint().cells();
    assert_eq!(app.reload().cells(), linked);
    assert_eq!(app.send(link()).cells(), linked);
    assert_eq!(app.tap("My game").tap("New Game").reload().send(link()).cells(), linked);
    app.choose("Huge").choose("Classic");
    assert_eq!(app.send(link()).cells(), linked);
    assert_ne!(app.choose("Inward").cells(), linked);
    assert_eq!(app.send(link()).cells(), linked);
}

#[test]
fn following_a_link_again_does_not_wind_the_clock_back() {
    let mut app = TestApp::new("match?seed=7");
    assert!(app.step(30.0).send(Event::Link("match?seed=7".to_owned())).shows("Time 0:30"));
}

#[test]
fn a_link_to_a_finished_game_deals_it_again() {
    let mut app = Script::relaxed(Gravity::None).nearly_clear(1).open();
    assert!(app.take_hint().send(Event::Link("match?seed=1".to_owned())).shows("Pairs left 40"));
}

/// Opens the one game in "My games" that has this many points.
fn go_on_with(app: &mut TestApp, score: &str) {
    let buttons = app.tap("Menu").tap("My games").labels(Role::Button);
    let line = buttons.iter().find(|label| label.contains(&format!("{score},")));
    app.tap(line.expect("a line for the game")).resumed();
}

#[test]
fn a_game_that_was_left_in_any_way_waits_in_my_games() {
    type Leave = fn(&mut TestApp) -> &mut TestApp;
    let ways: [(&str, Leave); 4] = [
        ("match", |app| app.choose("Up").choose("Down").take_hint()),
        ("match", |app| app.tap("New Game").take_hint().tap("New Game")),
        ("match?seed=7", |app| app.choose("Huge").choose("Classic")),
        ("match?seed=7", |app| app.choose("Start over").take_hint()),
    ];
    for (link, leave) in ways {
        let mut app = TestApp::new(link);
        let cells = app.take_hint().take_hint().take_hint().cells();
        let score = app.labels(Role::Status).remove(0);
        go_on_with(leave(&mut app).reload(), &score);
        assert_eq!(app.cells(), cells);
    }
}

#[test]
fn an_abandoned_journey_waits_in_my_games_with_its_time() {
    let mut app = Script::journey().open();
    let cells = app.take_hint().take_hint().take_hint().tap("New Game").key(Key::Escape).cells();
    let score = app.labels(Role::Status).remove(0);
    app.step(60.0).tap("New Game").tap("New Journey").step(100.0);
    go_on_with(&mut app, &score);
    assert_eq!(app.cells(), cells);
    assert!(app.labels(Role::Text).iter().any(|text| text.starts_with("Time left 2:5")));
}

#[test]
fn a_board_with_a_game_under_way_is_offered_where_it_no_longer_fits() {
    let mut app = on_desktop();
    let cells = app.choose("Huge").take_hint().cells();
    app.resize(PHONE).choose("Pocket").reload().choose("Huge");
    assert_eq!(app.resize(DESKTOP).cells(), cells);
}

#[test]
fn the_last_score_belongs_to_its_board_and_mode() {
    let has_last_score = |app: &TestApp| app.labels(Role::Text).concat().contains("Last score");
    let mut app = on_desktop();
    assert!(has_last_score(app.take_hint().tap("New Game")));
    assert!(!has_last_score(app.choose("Huge")) && has_last_score(app.choose("Classic")));
}

#[test]
fn a_shared_link_deals_the_same_game_on_any_screen() {
    let mut app = on_desktop();
    let cells = app.choose("Expert").choose("Down").choose("Share").cells();
    let Some(Effect::CopyLink(link)) = app.effects.pop() else { panic!("no link") };
    let mut friend = TestApp::open(TestHost::with(&[]), PHONE, &link);
    assert_eq!(friend.resize(DESKTOP).cells(), cells);
    assert!(friend.shows("Expert · Relaxed · Gravity down"));
}
