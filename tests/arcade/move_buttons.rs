//! The four buttons that play 2048 with no keyboard and no swipe.

use crate::places::{self, twenty48_at};
use crate::support::TestApp;
use quadcade::engine::geometry::Direction::{self, *};
use quadcade::engine::input::{Event, Key};

const MOVES: [(&str, Direction); 4] =
    [("Move left", Left), ("Move right", Right), ("Move up", Up), ("Move down", Down)];

fn start() -> TestApp {
    twenty48_at(". . . . / . 2 . . / . . 4 . / . . . .")
}

fn after(direction: Direction) -> Vec<String> {
    start().key(Key::Arrow(direction)).cells()
}

#[test]
fn a_screen_reader_can_always_press_them() {
    for (label, direction) in MOVES {
        let mut app = start();
        assert_eq!(app.send(Event::Activated(app.button(label).id)).cells(), after(direction));
        assert!(app.last_announcement().starts_with("Moved"));
    }
}

#[test]
fn one_shows_while_it_has_the_focus_and_keeps_it_through_a_move() {
    for (label, direction) in MOVES {
        let mut app = start();
        let plain = app.settle().frame().shapes.len();
        app.send(Event::Focused(Some(app.button(label).id)));
        assert!(app.frame().shapes.len() > plain);
        assert_eq!(app.key(Key::Enter).cells(), after(direction));
        assert_eq!(app.focused_label(), label);
        assert_eq!(app.key(Key::Tab).focused_label(), "Undo");
    }
}

#[test]
fn a_tap_never_hits_a_hidden_one() {
    let mut app = start();
    for (label, _) in MOVES {
        assert_eq!(app.tap(label).cells(), start().cells());
    }
}

#[test]
fn the_setting_shows_them_to_everyone() {
    for (label, direction) in MOVES {
        let mut app = start();
        app.set("Move buttons").reload().assert_tidy();
        assert!(app.button(label).focusable);
        assert_eq!(app.tap(label).cells(), after(direction));
    }
}

#[test]
fn they_are_disabled_once_the_game_is_over() {
    let app = places::twenty48_lost();
    assert!(MOVES.iter().all(|(label, _)| app.button(label).disabled));
}
