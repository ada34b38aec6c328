//! The browser's and the phone's Back, and the steps that a frame offers it.

use crate::places::{self, PAGES, everywhere};
use crate::support::TestApp;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::Role;

#[test]
fn back_takes_exactly_one_of_the_frames_steps_on_every_screen() {
    for place in everywhere() {
        let mut app = place.open();
        let mut steps = app.frame().steps.clone();
        while steps.pop().is_some() {
            let before = app.words();
            assert_eq!(app.send(Event::Back).frame().steps, steps, "{place}");
            assert_ne!(app.words(), before, "{place}");
        }
        let before = app.words();
        assert_eq!(app.send(Event::Back).words(), before, "{place}");
    }
}

#[test]
fn back_undoes_each_button_that_adds_a_step() {
    let title = |app: &TestApp| app.labels(Role::Heading).first().cloned();
    let mut checked = 0;
    for place in everywhere() {
        let before = place.open();
        for (id, label) in before.buttons() {
            let mut app = place.open();
            let steps = &app.send(Event::Activated(id)).frame().steps;
            if steps.len() > before.frame().steps.len() {
                let context = format!("{label} in {place}");
                assert_eq!(steps.len(), before.frame().steps.len() + 1, "{context}");
                assert_eq!(app.send(Event::Back).frame().steps, before.frame().steps, "{context}");
                // A match that has begun is not undone: Back pauses it.
                assert!(title(&app) == title(&before) || app.shows("PAUSED"), "{context}");
                checked += 1;
            }
        }
    }
    assert!(checked > 30, "only {checked} buttons add a step");
}

#[test]
fn backspace_and_the_back_button_do_the_same_in_the_menu() {
    for place in PAGES {
        let expected = place.open().send(Event::Back).words();
        assert_eq!(place.open().key(Key::Backspace).words(), expected);
        if place.1.last() != Some(&"Menu") {
            assert_eq!(place.open().tap("Back").words(), expected);
        }
    }
}

#[test]
fn back_leaves_the_pages_one_by_one_and_my_games_has_its_own_address() {
    let mut app = places::twenty48();
    app.tap("Menu").tap("Review").tap("Menu").tap("My games").tap("Options");
    assert_eq!(app.frame().steps, ["2048", "2048", "games", "games"]);
    for page in ["My games", "Menu"] {
        assert_eq!(app.send(Event::Back).labels(Role::Dialog), [page]);
    }
    assert!(app.send(Event::Back).shows("Moves made") && !app.is_menu_open());
    assert!(!app.send(Event::Back).shows("Moves made"));
}

#[test]
fn back_from_a_link_to_my_games_leads_to_the_game() {
    let mut app = TestApp::new("games");
    assert_eq!(app.frame().steps, ["games"]);
    assert_eq!(app.send(Event::Back).focused_label(), "Game board");
}

#[test]
fn back_pauses_a_rally_and_keeps_the_match() {
    let mut app = places::pong_paused();
    assert!(app.tap("Resume").send(Event::Back).shows("PAUSED"));
    assert!(app.send(Event::Back).shows("Continue"));
}

#[test]
fn back_answers_no_to_a_question() {
    let mut app = places::journey();
    let cells = app.cells();
    assert_eq!(app.tap("New Game").send(Event::Back).cells(), cells);
}
