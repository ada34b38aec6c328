use crate::support::TestApp;
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key};
use quadcade::games::GAMES;

fn tab_order(app: &mut TestApp, key: Key, presses: usize) -> Vec<String> {
    (0..presses).map(|_| app.key(key).focused_label().to_owned()).collect()
}

#[test]
fn tab_reaches_every_control_in_reading_order_and_then_leaves() {
    let mut order = vec!["New Game", "Game board", "Undo", "Redo", "Hint"];
    order.extend(GAMES.iter().map(|entry| entry.label));
    order.push("Menu");
    let mut app = TestApp::new("");
    assert_eq!(tab_order(&mut app, Key::Tab, order.len()), order);
    assert!(!app.app.handle(Event::KeyDown { key: Key::Tab, repeat: false }));
    order.reverse();
    assert_eq!(tab_order(&mut app, Key::ShiftTab, order.len()), order);
}

#[test]
fn a_dialog_takes_the_focus_holds_it_and_gives_it_back() {
    let state = r#"{"grid":[[1024,1024,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"score":0}"#;
    let mut app = TestApp::with_saves("", &[("gameState", state)]);
    assert_eq!(app.key(Key::Tab).key(Key::Tab).focused_label(), "Game board");
    assert_eq!(app.key(Key::Arrow(Left)).focused_label(), "Keep going");
    assert_eq!(tab_order(&mut app, Key::Tab, 3), ["New Game", "Keep going", "New Game"]);

    assert_eq!(app.key(Key::Char('m')).focused_label(), "Game");
    assert_eq!(app.key(Key::Arrow(Right)).focused_label(), "Statistics");
    assert_eq!(app.key(Key::Escape).focused_label(), "New Game");
    assert_eq!(app.key(Key::ShiftTab).key(Key::Space).focused_label(), "Game board");
}

#[test]
fn a_held_enter_presses_once() {
    let mut app = TestApp::new("");
    app.key(Key::ShiftTab).key_down(Key::Enter).key(Key::ShiftTab);
    let focused = app.focused_label().to_owned();
    assert_eq!(app.send(Event::KeyDown { key: Key::Enter, repeat: true }).focused_label(), focused);
}

#[test]
fn the_focus_ring_shows_for_the_keyboard_only() {
    let mut app = TestApp::new("");
    let plain = app.frame().shapes.len();
    assert_eq!(app.key(Key::Tab).frame().shapes.len(), plain + 1);
    assert_eq!(
        app.tap_at(app.find("Game board").unwrap().rect.center()).frame().shapes.len(),
        plain
    );
}

#[test]
fn opening_a_game_without_a_pointer_puts_the_focus_in_it() {
    let mut app = TestApp::new("pong");
    assert_eq!(app.send(Event::Activated(app.button("2048").id)).focused_label(), "Game board");
    assert_eq!(app.send(Event::Activated(app.button("Pong").id)).focused_label(), "Play");
}

#[test]
fn space_after_a_click_presses_nothing_that_the_keyboard_left_focused() {
    let mut app = TestApp::new("");
    let board = app.find("Game board").unwrap().rect;
    app.key(Key::Tab).tap_at(board.center());
    assert_eq!(app.key(Key::Space).last_announcement(), "");
}

#[test]
fn an_overlay_that_comes_and_goes_behind_the_menu_leaves_the_focus_alone() {
    let state = r#"{"grid":[[2,4,2,4],[4,2,4,2],[2,4,2,4],[4,2,4,2]],"score":0}"#;
    let mut app = TestApp::with_saves("", &[("gameState", state)]);
    app.choose("5×5").key(Key::Char('m'));
    for size in ["4×4", "5×5"] {
        let id = app.button(size).id;
        assert_eq!(app.send(Event::Focused(Some(id))).key(Key::Enter).focused_label(), size);
    }
}
