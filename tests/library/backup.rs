//! "Export saves" and "Import saves".

use crate::player::{ROUTES, a_bit_of_everything, contents, entries, on_device, visit};
use crate::support::{TestApp, TestHost, backup_of_many, long_2048_game, mangle};
use crate::{GAVE_WAY, NOT_SAVED};
use quadcade::engine::input::{Event, Key};
use quadcade::engine::library::LARGEST_BACKUP;
use quadcade::engine::rng::Rng;
use serde_json::{Value, json};

const NOTHING_NEW: &str = "Saves imported. No game was new.";

#[test]
fn everything_is_carried_to_another_device() {
    let mut home = a_bit_of_everything();
    home.step(1.0).follow(&long_2048_game(5000).0).options_of("8×8").tap("Star").key(Key::Escape);
    let file = home.export();
    let mut away = on_device(1, "2048");
    assert_eq!(away.import(&file), "Saves imported. Games added: 9.");
    assert_eq!(contents(&away.host), file.parse::<Value>().unwrap());
    assert_eq!(away.frame().background, home.frame().background);
    assert_eq!(away.my_games(), home.my_games());
    for route in ROUTES {
        assert_eq!(away.follow(route).position(), home.follow(route).position(), "{route}");
        assert_eq!(away.statistics(), home.statistics(), "{route}");
    }
}

#[test]
fn a_second_import_changes_not_one_byte() {
    let mut home = a_bit_of_everything();
    let file = home.export();
    let mut diverged = visit(home.host.copy(), "2048");
    diverged.key(Key::Undo).key(Key::Undo).play(9).choose("4×4").play(5);
    for mut app in [on_device(1, "2048"), diverged, home] {
        app.import(&file);
        let stored = app.host.stored();
        assert_eq!(app.import(&file), NOTHING_NEW);
        assert_eq!(app.host.stored(), stored);
    }
}

#[test]
fn a_game_that_has_gone_further_elsewhere_goes_on_from_there() {
    for route in ROUTES {
        let mut home = TestApp::new(route);
        let older = home.begin().play(3).export();
        let mut away = visit(home.host.copy(), route);
        let further = away.play(2).position();
        assert_eq!(home.import(&away.export()), "Saves imported. Games added: 1.");
        assert_eq!(home.position(), further, "{route}");
        assert_eq!(home.import(&older), NOTHING_NEW);
        assert_eq!(home.reload().position(), further, "{route}");
        assert_eq!(home.my_games().len(), 1, "{route}");
    }
}

#[test]
fn copies_that_have_parted_ways_are_both_kept_and_count_as_one() {
    let mut home = TestApp::new("2048");
    let mut away = visit(home.play(21).host.copy(), "2048");
    away.key(Key::Undo).key(Key::Undo);
    for moves in [5, 5, usize::MAX, 0] {
        home.play(moves).import(&away.play(moves).export());
        away.import(&home.export());
    }
    let ends = [home.score(), away.score()];
    assert_ne!(ends[0], ends[1]);
    for app in [&mut home, &mut away] {
        assert_eq!((app.my_games().len(), app.statistic("Games").as_str()), (2, "1"));
        for score in ends {
            assert!(app.go_on_with(&format!("Score {score},")).shows("Game over!"));
        }
    }
}

#[test]
fn an_import_adds_to_what_is_here_and_leaves_the_open_game_and_settings() {
    let mut away = on_device(1, "2048");
    let open = away.set("Vivid").finish().begin().play(9).position();
    let page = away.frame().background;
    away.import(&a_bit_of_everything().export());
    assert_eq!((away.reload().position(), away.frame().background), (open, page));
    assert_eq!(entries(&contents(&away.host)).len(), 2 + 8);
    assert_eq!(away.statistic("Games"), "3");
}

#[test]
fn a_file_that_other_tools_have_handled_is_as_good_as_a_clean_one() {
    fn through_floats(value: &mut Value) {
        match value {
            Value::Number(number) => *value = json!(number.as_f64().unwrap() as u64),
            Value::Array(items) => items.iter_mut().for_each(through_floats),
            Value::Object(fields) => fields.values_mut().for_each(through_floats),
            _ => {}
        }
    }
    let file = a_bit_of_everything().follow("2048?seed=18446744073709551615").play(5).export();
    // Going through `Value` also sorts the keys.
    let mut value: Value = file.parse().unwrap();
    through_floats(&mut value);
    value["comment"] = json!({"by": ["an editor"]});
    let handled = format!("\u{feff}{value:#}\n").replace('\n', "\r\n").replace('–', "\\u2013");
    assert_eq!(TestHost::with_backup(&handled).stored(), TestHost::with_backup(&file).stored());
}

#[test]
fn a_bad_file_is_told_why_and_changes_nothing() {
    let file = a_bit_of_everything().export();
    let changed = |pointer: &str, to: Value| {
        let mut value: Value = file.parse().unwrap();
        *value.pointer_mut(pointer).unwrap() = to;
        value.to_string()
    };
    let not_ours = "That is not a file of Quadcade saves.";
    let bad_record = "A record or setting in that file is damaged.";
    let long_start = format!("seed=1&x={}", "1".repeat(3_000_000));
    let cases = [
        (" \n".to_owned(), "That file is empty."),
        ("\u{89}PNG".to_owned(), not_ours),
        (r#"{"name":"a package","version":"1.0.0"}"#.to_owned(), not_ours),
        (changed("/format", json!("other-saves")), not_ours),
        ("[".repeat(100_000), not_ours),
        (
            file[..file.floor_char_boundary(file.len() / 2)].to_owned(),
            "That file is cut short. Copy it again.",
        ),
        (changed("/version", json!(3)), "That file is from a newer version of Quadcade."),
        (file.clone() + &" ".repeat(LARGEST_BACKUP), "A file of saves can be 32 MB at most."),
        (
            file.replacen("\"records\"", "\n\nrecords", 1),
            "That file is damaged at line 3, column 1.",
        ),
        (
            file.replacen("\"entries\":", "\n\"entries\":7,\"x\":", 1),
            "That file is damaged at line 2, column 11.",
        ),
        (changed("/games/1/game", json!("2048")), bad_record),
        (changed("/games/0/dailies/days", (0..400_000).collect()), bad_record),
        (changed("/games/0/entries/1/moves", json!("llllllll")), "Game 2 in that file is damaged."),
        (
            changed("/games/1/entries/0/about/start", json!(long_start)),
            "Game 5 in that file is damaged.",
        ),
        (changed("/games/1/entries/1/moves", json!("a1-a1 ")), "Game 6 in that file is damaged."),
        (
            changed("/games/2/entries/1/about/state/leftScore", json!(99)),
            "Game 8 in that file is damaged.",
        ),
        (changed("/games/0/records/0/variant", json!("../9")), bad_record),
        (changed("/settings/theme", json!("plaid")), bad_record),
    ];
    let mut app = on_device(1, "2048");
    let stored = app.play(9).host.stored();
    for (text, message) in cases {
        assert_eq!(app.import(&text), message);
        assert_eq!(app.host.stored(), stored, "{message}");
    }
}

#[test]
fn with_too_little_room_it_says_what_was_left_out_and_no_game_gives_way() {
    let file = backup_of_many(60, true);
    for room in [0, 2000, 12_000, 20_000, 20_300] {
        let mut app = on_device(1, "2048");
        let own = contents(&app.finish().begin().finish().begin().play(9).host);
        app.host.quota.set(Some(app.host.bytes_used() + room));
        assert!(app.import(&file).starts_with("Storage could not take every game."), "{room}");
        let stored = app.host.stored();
        app.import(&file);
        assert_eq!(app.host.stored(), stored, "{room}");
        let after = contents(&app.host);
        assert!(entries(&own).iter().all(|game| entries(&after).contains(game)), "{room}");
        assert!(!app.has_said(GAVE_WAY), "{room}");
        assert!(room < 12_000 || !app.play(20).shows(NOT_SAVED), "{room}");
    }
}

#[test]
fn an_import_cut_by_a_kill_is_completed_by_the_next() {
    let file = a_bit_of_everything().export();
    let expected = contents(&TestHost::with_backup(&file));
    for writes in 0.. {
        let mut app = on_device(1, "2048");
        app.host.writes_left.set(Some(writes));
        app.import(&file);
        if app.host.writes_left.take() > Some(0) {
            break;
        }
        app.reload().import(&file);
        assert_eq!(contents(&app.host), expected, "cut after {writes} writes");
    }
}

#[test]
fn no_mangled_file_panics_or_spoils_what_is_here() {
    let file = a_bit_of_everything().export();
    let home = on_device(1, "2048").play(9).host.clone();
    let own = contents(&home);
    let mut rng = Rng::new(4);
    let mut taken = 0;
    for _ in 0..1500 {
        let text = mangle(&file, &mut rng);
        let mut app = visit(home.copy(), "2048");
        if !app.import(&text).starts_with("Saves imported.") {
            assert_eq!(app.host.stored(), home.stored(), "{text}");
            continue;
        }
        taken += 1;
        assert!(entries(&contents(&app.host)).contains(&entries(&own)[0]), "{text}");
        for route in ROUTES {
            app.follow(route).key(Key::Undo).key(Key::Redo).statistics();
        }
        app.my_games();
        assert_eq!(app.host.keys_with("damaged"), [""; 0], "{text}");
    }
    assert!((50..1000).contains(&taken), "{taken} were taken");
}

#[test]
fn an_export_that_lacks_a_newer_versions_games_says_so() {
    let mut app = a_bit_of_everything();
    for key in app.host.keys_with("match.entry") {
        app.host.set(&key, r#"{"version":3}"#);
    }
    app.reload().export();
    let said = app.send(Event::FileSaved(true)).last_announcement();
    assert_eq!(said, "Saves exported, apart from some that cannot be read here.");
}
