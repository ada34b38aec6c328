//! What answers the player: sound, haptics, motion and news, and stillness when there is none.

use crate::match_player::Script;
use crate::places::{self, BOARDS, PAGES, everywhere, twenty48_at};
use crate::support::TestApp;
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::host::{Effect, Host};
use quadcade::engine::input::{Event, Key};
use quadcade::games::animal_match::rules::Gravity;
use std::mem;

type Deed = fn(&mut TestApp) -> &mut TestApp;

/// In each game, a start and something that makes a sound and a buzz.
const HITS: [(fn() -> TestApp, Deed); 3] = [
    (|| with_pair(2), |app| app.key(Key::Arrow(Left))),
    (places::relaxed, TestApp::take_hint),
    (|| places::pong_at([-340.0, 0.0, -300.0, 0.0]), |app| app.tap("Resume").wait(0.2)),
];

fn with_pair(tile: u32) -> TestApp {
    twenty48_at(&format!("{tile} {tile} . . / . . . . / . . . . / . . . ."))
}

fn buzzes(app: &TestApp) -> usize {
    app.effects.iter().filter(|effect| matches!(effect, Effect::Vibrate(_))).count()
}

fn celebrations(app: &mut TestApp) -> Vec<String> {
    let said = app.announcements().into_iter().filter(|said| said.starts_with("Your first"));
    let said = said.map(str::to_owned).collect();
    app.effects.clear();
    said
}

#[test]
fn mute_silences_every_game_and_is_kept() {
    for (start, hit) in HITS {
        assert!(hit(&mut start()).sounds_played() > 0);
        let mut app = start();
        assert_eq!(app.tap("Mute").reload().button("Mute").selected, Some(true));
        assert_eq!(hit(&mut app).sounds_played(), 0);
    }
}

#[test]
fn mute_the_switch_and_pongs_setting_are_one() {
    let mut app = places::pong();
    assert!(app.tap("Settings").tap("Mute").shows("Sound: OFF"));
    assert_eq!(app.tap("Menu").tap("Settings").button("Sound").selected, Some(false));
    assert!(app.tap("Sound").tap("Close").shows("Sound: ON"));
    assert_eq!(app.tap("Sound: ON").button("Mute").selected, Some(true));
    assert_eq!(app.reload().button("Mute").selected, Some(true));
}

#[test]
fn a_phone_buzzes_in_every_game_until_its_own_switch_is_off() {
    for (start, hit) in HITS {
        let on_phone = || {
            let mut app = start();
            app.change_screen(|screen| screen.can_vibrate = true);
            app
        };
        assert_eq!(buzzes(hit(&mut start())), 0);
        assert_eq!(buzzes(hit(on_phone().tap("Mute"))), 1);
        let mut app = on_phone();
        assert_eq!(buzzes(hit(app.set("Haptics").reload())), 0);
        assert!(app.sounds_played() > 0);
    }
}

#[test]
fn a_larger_merge_is_a_higher_note() {
    let cycles = |rank: u32| {
        let tile = 1 << rank;
        let mut app = twenty48_at(&format!("{tile} {tile} . . / . . . . / . . . . / 1024 . . ."));
        let effects = mem::take(&mut app.key(Key::Arrow(Left)).effects);
        let Some(Effect::Play(samples)) =
            effects.into_iter().find(|effect| matches!(effect, Effect::Play(_)))
        else {
            panic!("no sound")
        };
        samples[..4000].windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count()
    };
    let cycles: Vec<usize> = (1..=9).map(cycles).collect();
    assert!(cycles.is_sorted_by(|lower, higher| lower < higher), "{cycles:?}");
}

#[test]
fn a_blocked_move_nudges_the_board_and_a_held_key_does_so_once() {
    let mut app = twenty48_at("2 4 . . / . . . . / . . . . / . . . .");
    let at_rest = app.settle().frame().shapes.clone();
    assert_ne!(app.key_down(Key::Arrow(Left)).frame().shapes, at_rest);
    for _ in 0..60 {
        app.step(0.03).send(Event::KeyDown { key: Key::Arrow(Left), repeat: true });
    }
    assert_eq!((app.announcements(), app.sounds_played()), (vec!["Cannot move left."], 1));
    assert_eq!(app.settle().frame().shapes, at_rest);
    assert_eq!(app.key(Key::Arrow(Left)).sounds_played(), 2);
}

#[test]
fn a_tile_is_celebrated_the_first_time_that_a_player_makes_it() {
    let mut app = twenty48_at("64 64 . . / 32 32 . . / . . . . / . . . .");
    assert_eq!(celebrations(app.key(Key::Arrow(Left))), ["Your first 128!"]);
    app.key(Key::Undo).key(Key::Redo).key(Key::Undo).reload().key(Key::Arrow(Right));
    assert!(celebrations(&mut app).is_empty());

    app.tap("New Game");
    for direction in [Left, Down, Right, Down].repeat(10) {
        app.key(Key::Arrow(direction));
    }
    assert!(app.shows("16") && celebrations(&mut app).is_empty());
}

#[test]
fn autoplays_tiles_are_not_celebrated_and_do_not_use_up_the_players() {
    let mut app = with_pair(64);
    app.choose("Autoplay");
    while !app.shows("128") {
        app.step(0.1);
    }
    assert!(celebrations(&mut app).is_empty());
    app.choose("Back to my game").key(Key::Arrow(Left));
    assert_eq!(celebrations(&mut app), ["Your first 128!"]);
}

#[test]
fn a_card_tells_of_the_records_that_its_game_set_and_of_no_others() {
    let news = |app: &TestApp| app.modal().unwrap().description.to_string();
    let mut app = places::twenty48_won();
    assert!(news(&app).contains("New best score") && news(&app).contains("Your first 2048"));
    assert!(app.step(1.0).shows("New best score"));
    let lost = r#"{"grid":[[0,8,16,32],[64,128,256,8],[8,16,32,64],[64,128,256,8]],"score":0}"#;
    app.host.set("gameState", lost);
    assert_eq!(news(app.reload().key(Key::Arrow(Left))), "Score 0 · Moves 1");

    let mut app = places::relaxed_won();
    assert!(news(&app).contains("New best score") && news(&app).contains("New best time"));
    app.step(1.0).tap("Play Again");
    while app.modal().is_none() {
        app.take_hint();
    }
    assert!(!news(&app).contains("time"), "{}", news(&app));
}

#[test]
fn the_first_frame_after_an_input_already_moves() {
    let script = Script::relaxed(Gravity::Down);
    let [first, second] = script.any_pair();
    type Input<'a> = &'a dyn Fn(&mut TestApp) -> &mut TestApp;
    let cases: [(TestApp, Input); 6] = [
        (with_pair(2), &|app| app.key(Key::Arrow(Down))),
        (places::twenty48(), &|app| app.key(Key::Undo)),
        (places::twenty48(), &|app| app.tap("New Game")),
        (places::twenty48(), &|app| app.key(Key::Char('m'))),
        (script.open(), &|app| app.pick(first)),
        (script.open(), &|app| app.pick(first).pick(second)),
    ];
    for (index, (mut app, input)) in cases.into_iter().enumerate() {
        let before = app.step(1.0).frame().shapes.clone();
        let shown = input(&mut app).frame().shapes.clone();
        assert!(shown != before && app.is_animating(), "case {index}");
        assert_ne!(app.step(1.0).frame().shapes, shown, "case {index}");
    }

    let place_of_tile = |app: &TestApp| app.texts().iter().find(|text| text.0 == "8").unwrap().1;
    let mut app = twenty48_at("8 . . . / . . . . / . . . . / . . . .");
    let start = place_of_tile(app.settle());
    assert!(place_of_tile(app.key(Key::Arrow(Right))).x > start.x);
}

#[test]
fn every_screen_comes_to_rest_and_asks_for_no_frames() {
    for place in everywhere().skip(BOARDS.len()).chain([BOARDS[0]]) {
        assert_eq!(place.open().wait(0.1).step(20.0).settle().frame().wake, None, "{place}");
    }
}

#[test]
fn a_page_asks_for_no_frames_as_soon_as_it_is_in() {
    for place in PAGES {
        assert_eq!(place.open().frame().wake, None, "{place}");
    }
}

#[test]
fn a_notice_costs_one_frame_to_take_away() {
    let mut app = TestApp::new("");
    let wake = app.send(Event::Copied(true)).settle().frame().wake.unwrap();
    assert!(app.shows("Link copied.") && wake > app.host.now() + 1.0);
    assert!(!app.step(wake - app.host.now() + 1e-6).shows("Link copied."));
    assert_eq!(app.frame().wake, None);
}
