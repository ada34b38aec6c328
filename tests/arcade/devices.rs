//! Keys, help and layout that fit the device in use.

use crate::places::{self, everywhere};
use crate::support::TestApp;
use quadcade::engine::geometry::{Direction::*, vec2};
use quadcade::engine::input::{Event, Key, Keystroke, Letters, Phase};
use quadcade::engine::ui::{Finish, Shape};
use quadcade::games::GAMES;

/// Each word that is shown, or that a screen reader is given.
fn vocabulary(app: &TestApp) -> Vec<String> {
    let nodes = app.frame().nodes.iter().flat_map(|node| [&*node.label, &*node.description]);
    let lines = nodes.chain(app.texts().into_iter().map(|(text, ..)| text));
    let words = lines.flat_map(|line| line.split([' ', ',', '.', '/', ':']));
    words.map(str::to_owned).collect()
}

fn help(link: &str, letters: Letters) -> Vec<String> {
    let mut app = TestApp::new(link);
    app.change_screen(|screen| screen.letters = letters).key(Key::Char('m'));
    vocabulary(app.send(Event::Activated(app.button("How to play").id)))
}

#[test]
fn ctrl_y_redoes_in_both_games_that_have_undo() {
    let stroke =
        Keystroke { code: "KeyY", character: Some('y'), command: true, ..Default::default() };
    for mut app in [places::twenty48(), places::relaxed()] {
        let cells = app.cells();
        assert_ne!(app.key(Key::Undo).cells(), cells);
        assert_eq!(app.key(stroke.meaning().unwrap()).cells(), cells);
    }
}

#[test]
fn under_a_finger_no_screen_names_a_key() {
    let names = ["key", "keys", "enter", "esc", "escape", "space", "wasd", "hjkl", "ctrl+z"];
    for place in everywhere() {
        let mut app = place.open();
        let mute = app.button("Mute").rect.center();
        if !app.is_menu_open() {
            app.finger(1, Phase::Down, mute).finger(1, Phase::Cancel, mute);
        }
        // "When space runs short" is not about a key.
        let is_key = |word: &&String| *word != "space" && names.contains(&&*word.to_lowercase());
        assert_eq!(vocabulary(&app).iter().find(is_key), None, "{place}");
    }
}

#[test]
fn a_touch_screen_starts_without_keys_and_names_them_once_one_is_pressed() {
    let hint = "ARROW KEYS to navigate, ENTER to select";
    let mut app = TestApp::new("pong");
    assert!(!app.change_screen(|screen| screen.is_touch = true).shows(hint));
    assert!(app.key(Key::Arrow(Down)).shows(hint));
    assert!(!app.tap_at(vec2(1.0, 1.0)).shows(hint));
}

#[test]
fn on_azerty_help_names_the_keys_as_they_are_marked() {
    let azerty = Letters::typing("zqsdhjkl");
    let has = |words: &[String], word: &str| words.iter().any(|other| other == word);
    for link in ["2048", "match"] {
        let (usual, french) = (help(link, Letters::QWERTY), help(link, azerty));
        assert!(has(&usual, "WASD") && has(&usual, "Z"), "{link}");
        assert!(has(&french, "ZQSD") && has(&french, "Ctrl+Z"), "{link}");
        assert!(!has(&french, "WASD") && !has(&french, "Z"), "{link}");
    }
    assert!(has(&help("pong", azerty), "Z") && !has(&help("pong", azerty), "W"));
    let mut app = TestApp::new("pong");
    app.change_screen(|screen| screen.letters = azerty).key(Key::Enter).key(Key::Char('2'));
    assert!(has(&vocabulary(&app), "Z") && !has(&vocabulary(&app), "W"));
}

#[test]
fn an_open_page_follows_a_change_of_device() {
    let mut app = TestApp::new("");
    assert!(!app.tap("Menu").tap("Settings").shows("Haptics"));
    assert!(app.change_screen(|screen| screen.can_vibrate = true).shows("Haptics"));

    let mut app = TestApp::new("match");
    assert!(app.tap("Menu").shows("Huge"));
    assert!(!app.resize(vec2(320.0, 480.0)).shows("Huge"));
}

#[test]
fn larger_text_makes_every_page_longer_and_leaves_it_tidy() {
    for info in GAMES {
        for page in ["How to play", "Settings"] {
            let length = |app: &TestApp| app.frame().nodes.iter().find_map(|node| node.scroll);
            let mut app = TestApp::new(info.route());
            let usual = length(app.resize(vec2(375.0, 667.0)).tap("Menu").tap(page)).unwrap();
            app.change_screen(|screen| screen.text_scale = 2.0).assert_tidy();
            assert!(length(&app).unwrap().content > 1.3 * usual.content, "{page}");
        }
    }
}

#[test]
fn nothing_overlaps_in_a_window_zoomed_to_400_percent() {
    for place in everywhere() {
        let mut app = place.open();
        app.resize(vec2(320.0, 200.0)).assert_tidy();
        app.resize(vec2(740.0, 280.0)).assert_tidy();
    }
}

#[test]
fn every_game_can_be_played_on_a_screen_that_is_scaled_down() {
    let small = vec2(320.0, 200.0);
    let mut app = places::twenty48();
    app.resize(small).swipe(vec2(160.0, 60.0), vec2(0.0, 40.0));
    assert_eq!(app.cells(), places::twenty48().key(Key::Arrow(Down)).cells());

    assert!(places::relaxed().resize(small).take_hint().shows("Pairs left 38"));

    let mut app = places::pong();
    app.resize(small).tap("Play").tap("2-Player Local").step(1.0);
    let court = app.find("Court").unwrap().rect;
    app.finger(1, Phase::Down, court.corner() + court.size() * vec2(0.6, 0.75)).wait(0.5);
    // Only the paddles and the ball have a soft core.
    let height = |shape: &Shape| match shape {
        Shape::Box { rect, finish: Finish::Shadow(_), .. } => Some(rect.center().y),
        _ => None,
    };
    let paddles: Vec<f32> = app.frame().shapes.iter().filter_map(height).collect();
    assert!((paddles[0] - court.center().y).abs() < 0.1);
    assert!((paddles[1] - court.y - 0.75 * court.height).abs() < 0.1);
}
