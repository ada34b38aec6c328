//! Where the keyboard and a screen reader are, as screens come and go.

use crate::places::{self, BOARDS, CARDS, PAGES, QUESTIONS, everywhere};
use crate::support::TestApp;
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::Role;
use quadcade::games::GAMES;

fn tab_order(app: &mut TestApp, key: Key, presses: usize) -> Vec<String> {
    (0..presses).map(|_| app.key(key).focused_label().to_owned()).collect()
}

#[test]
fn tab_reaches_every_control_in_reading_order_and_then_leaves() {
    let mut order = vec!["New Game", "Game board", "Undo", "Redo", "Hint"];
    order.extend(GAMES.iter().map(|entry| entry.label));
    order.extend(["Mute", "Menu"]);
    let mut app = TestApp::new("");
    app.send(Event::Focused(None));
    assert_eq!(tab_order(&mut app, Key::Tab, order.len()), order);
    assert!(!app.app.handle(Event::KeyDown { key: Key::Tab, repeat: false }));
    order.reverse();
    assert_eq!(tab_order(&mut app, Key::ShiftTab, order.len()), order);
}

#[test]
fn tab_reaches_every_button_of_every_screen() {
    for place in everywhere() {
        let mut app = place.open();
        let mut unseen = app.buttons();
        for _ in 0..40 {
            let focus = app.key(Key::Tab).frame().focus;
            unseen.retain(|button| Some(button.0) != focus);
        }
        assert_eq!(unseen, [], "{place}");
    }
}

#[test]
fn a_page_loads_with_the_focus_on_something_that_says_what_it_is() {
    for (link, label) in [("2048", "Game board"), ("match", "Game board"), ("pong", "Play")] {
        let app = TestApp::new(link);
        assert_eq!(app.focused_label(), label);
        let focused = app.find(label).unwrap();
        assert!(focused.role == Role::Button || !focused.description.is_empty());
        let outermost = app.frame().lineage(focused).last().unwrap();
        assert_eq!((outermost.role, &*outermost.label), (Role::Application, app.frame().title));
    }
    let app = TestApp::new("games");
    assert_eq!((app.focused_label(), &*app.modal().unwrap().label), ("My games", "My games"));
}

#[test]
fn no_button_leaves_the_focus_on_nothing_or_behind_a_dialog() {
    for place in everywhere() {
        for (id, label) in place.open().buttons() {
            let mut app = place.open();
            app.send(Event::Focused(Some(id))).key(Key::Enter);
            let context = format!("{label} in {place}");
            let focused = app.frame().focus.and_then(|id| app.frame().node(id)).expect(&context);
            assert!(!focused.label.is_empty(), "{context}");
            assert!(app.modal().is_none() || app.is_in_modal(focused), "{context}");
        }
    }
}

#[test]
fn the_menu_is_named_on_opening_and_gives_the_focus_back_on_closing() {
    for place in everywhere().filter(|place| !place.open().is_menu_open()) {
        let mut app = place.open();
        let before = app.focused_label().to_owned();
        assert_eq!(app.key(Key::Char('m')).modal().unwrap().label, "Menu");
        assert!(app.buttons().iter().any(|button| Some(button.0) == app.frame().focus));
        app.key(Key::Escape);
        let expected = if app.shows("Resume") { "Resume" } else { &before };
        assert_eq!(app.focused_label(), expected);
    }
}

#[test]
fn no_page_shares_an_id_with_the_screen_beneath_it() {
    for place in everywhere().filter(|place| !place.open().is_menu_open()) {
        let mut app = place.open();
        app.tap("Menu").step(1.0).assert_tidy();
        for page in ["My games", "Statistics", "How to play", "Settings"] {
            app.tap(page).assert_tidy();
            app.send(Event::Back);
        }
    }
}

#[test]
fn a_page_takes_the_focus_and_gives_it_back_to_its_button() {
    let pages = [
        ("My games", "2048 · 4×4"),
        ("Statistics", "Statistics"),
        ("How to play", "How to play"),
        ("Settings", "Auto"),
    ];
    let mut app = places::twenty48();
    app.key(Key::Char('m'));
    for (page, first) in pages {
        app.send(Event::Focused(Some(app.button(page).id))).key(Key::Enter);
        assert_eq!(app.modal().unwrap().label, page);
        assert!(app.focused_label().starts_with(first), "{}", app.focused_label());
        assert_eq!(app.key(Key::Backspace).focused_label(), page);
    }
    assert_eq!(app.key(Key::Escape).focused_label(), "Game board");
}

#[test]
fn a_dialog_takes_the_focus_holds_it_and_gives_it_back() {
    let mut app = places::twenty48_won();
    assert_eq!(app.focused_label(), "Keep going");
    assert_eq!(tab_order(&mut app, Key::Tab, 3), ["New Game", "Keep going", "New Game"]);

    assert_eq!(app.key(Key::Char('m')).focused_label(), "Daily");
    assert_eq!(app.key(Key::Arrow(Down)).focused_label(), "Review");
    assert_eq!(app.key(Key::Escape).focused_label(), "New Game");
    assert_eq!(app.key(Key::ShiftTab).key(Key::Space).focused_label(), "Game board");
}

#[test]
fn tab_goes_round_in_every_dialog() {
    for place in [&CARDS[..], &QUESTIONS, &PAGES].concat() {
        let mut app = place.open();
        for key in [Key::Tab, Key::ShiftTab] {
            for _ in 0..app.buttons().len() + 2 {
                let focus = app.key(key).frame().focus.unwrap();
                assert!(app.is_in_modal(app.frame().node(focus).unwrap()), "{place}");
            }
        }
    }
}

#[test]
fn answering_a_card_leads_to_the_board_even_after_a_reload() {
    for place in CARDS {
        for reloads in [false, true] {
            let mut app = place.open();
            if reloads {
                app.reload();
            }
            assert_eq!(app.frame().focus, Some(app.buttons()[0].0));
            assert_eq!(app.key(Key::Enter).focused_label(), "Game board", "{place}");
        }
    }
}

#[test]
fn escape_steps_out_of_a_card_and_tab_goes_through_the_rest_and_back_in() {
    let ways: [fn(&mut TestApp) -> &mut TestApp; 2] = [
        |app| app.key(Key::Escape),
        |app| app.send(Event::Activated(app.button("Other controls").id)),
    ];
    for place in CARDS {
        for step_out in ways {
            let mut app = place.open();
            let (card, first) = (app.frame().modal, app.frame().focus);
            assert_eq!(step_out(&mut app).frame().modal, None);
            assert_eq!(app.labels(Role::AlertDialog).len(), 1);
            let mut reached = Vec::new();
            while app.frame().modal.is_none() {
                reached.push(app.focused_label().to_owned());
                assert!(reached.len() < 20, "{reached:?}");
                app.key(Key::Tab);
            }
            assert!(
                reached.ends_with(&["2048", "Match", "Pong", "Mute", "Menu"].map(String::from))
            );
            assert_eq!((app.frame().modal, app.frame().focus), (card, first));
        }
    }
}

#[test]
fn undo_and_the_menu_work_from_outside_a_card() {
    let press = |app: &mut TestApp, label| {
        app.send(Event::Focused(Some(app.button(label).id))).key(Key::Enter);
    };
    let mut app = places::twenty48_lost();
    press(app.key(Key::Escape), "Menu");
    assert_eq!(app.key(Key::Escape).focused_label(), "Menu");
    press(&mut app, "Undo");
    assert_eq!((app.shows("Game over!"), app.focused_label()), (false, "Undo"));
    assert_eq!(app.key(Key::Redo).modal().unwrap().label, "Game over!");
}

#[test]
fn a_card_that_was_stepped_out_of_does_not_free_another_games() {
    let mut app = places::relaxed_won();
    app.host
        .set("gameState", r#"{"grid":[[1024,1024,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"score":0}"#);
    app.tap("2048").key(Key::Arrow(Left)).key(Key::Escape);
    app.send(Event::Activated(app.button("Match").id));
    assert!(app.modal().is_some());
    assert_eq!(app.focused_label(), "Play Again");
}

#[test]
fn the_result_is_in_the_dialog() {
    let spoken = |app: TestApp| {
        let dialog = app.modal().unwrap();
        assert_eq!(dialog.role, Role::AlertDialog);
        format!("{} {}", dialog.label, dialog.description)
    };
    assert!(spoken(places::twenty48_won()).starts_with("You win! Score 2148 · Moves 1"));
    assert!(spoken(places::twenty48_lost()).starts_with("Game over! Score 100 · Moves 1"));
    assert!(spoken(places::pong_won()).contains("7 – 4 Longest rally 0"));
    let app = places::relaxed_won();
    let score = app.labels(Role::Status).remove(0);
    assert!(spoken(app).contains(&format!("{score} · Pairs 40 · Time 0:00")));
}

#[test]
fn the_focus_ring_shows_for_the_keyboard_only() {
    let mut app = TestApp::new("");
    let plain = app.frame().shapes.len();
    assert_eq!(app.key(Key::ShiftTab).frame().shapes.len(), plain + 1);
    let board = app.find("Game board").unwrap().rect;
    assert_eq!(app.tap_at(board.center()).frame().shapes.len(), plain);
}

#[test]
fn opening_a_game_without_a_pointer_puts_the_focus_in_it() {
    let mut app = TestApp::new("pong");
    assert_eq!(app.send(Event::Activated(app.button("2048").id)).focused_label(), "Game board");
    assert_eq!(app.send(Event::Activated(app.button("Pong").id)).focused_label(), "Play");
}

#[test]
fn a_key_brings_a_lost_focus_back_to_the_game() {
    for place in BOARDS {
        let mut app = place.open();
        let home = app.frame().focus;
        assert_eq!(app.send(Event::Focused(None)).key(Key::Arrow(Left)).frame().focus, home);
    }
}

#[test]
fn space_after_a_click_presses_nothing_that_the_keyboard_left_focused() {
    let mut app = TestApp::new("");
    let board = app.find("Game board").unwrap().rect;
    assert_eq!(app.key(Key::ShiftTab).focused_label(), "New Game");
    app.tap_at(board.center()).effects.clear();
    assert_eq!(app.key(Key::Space).last_announcement(), "");
}

#[test]
fn an_overlay_that_comes_and_goes_behind_the_menu_leaves_the_focus_alone() {
    let mut app = places::twenty48_lost();
    app.choose("5×5").key(Key::Char('m'));
    for size in ["4×4", "5×5"] {
        let id = app.button(size).id;
        assert_eq!(app.send(Event::Focused(Some(id))).key(Key::Enter).focused_label(), size);
    }
}
