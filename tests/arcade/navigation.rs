use crate::support::{DESKTOP, TestApp, TestHost};
use quadcade::engine::geometry::{Direction::*, vec2};
use quadcade::engine::input::{Event, Key, Phase, Pointer};
use quadcade::engine::ui::Role;
use quadcade::games::GAMES;

#[test]
fn the_bar_opens_each_game_and_the_next_visit_opens_the_last_one() {
    let mut app = TestApp::new("");
    for entry in GAMES.iter().rev() {
        assert_eq!(app.tap(entry.label).frame().title, entry.title);
        assert_eq!(app.button(entry.label).selected, Some(true));
        assert_eq!(TestApp::open(app.host.clone(), DESKTOP, "").frame().route, entry.route());
    }
}

#[test]
fn a_link_opens_a_game_in_any_letter_case() {
    for entry in GAMES {
        let link = entry.route().to_uppercase();
        assert_eq!(TestApp::new(&link).frame().route, entry.route());
        assert_eq!(TestApp::new("").send(Event::Link(link)).frame().route, entry.route());
    }
}

#[test]
fn leaving_a_game_keeps_it_even_with_no_storage() {
    let host = TestHost::with(&[]);
    host.blocked.set(true);
    let mut app = TestApp::open(host, DESKTOP, "");
    let cells = app.key(Key::Arrow(Left)).key(Key::Arrow(Down)).labels(Role::Cell);
    assert_eq!(app.tap("Pong").tap("2048").labels(Role::Cell), cells);
}

#[test]
fn moves_made_over_the_menu_are_discarded() {
    let mut app = TestApp::new("");
    let cells = app.tap("Menu").labels(Role::Cell);
    let panel = app.button("Close").rect.center() - vec2(100.0, 0.0);
    app.key(Key::Wasd(Left)).key(Key::Arrow(Down)).swipe(panel, vec2(0.0, 80.0));
    assert_eq!(app.key(Key::Escape).settle().labels(Role::Cell), cells);
}

#[test]
fn a_tap_beside_the_menu_closes_it_and_presses_nothing_behind() {
    let mut app = TestApp::new("");
    assert!(!app.tap("Menu").tap("Pong").shows("Close"));
    assert_eq!(app.frame().route, "2048");
}

#[test]
fn a_button_fires_only_if_the_gesture_starts_and_ends_on_it() {
    let mut app = TestApp::new("");
    let (on, off) = (app.button("Menu").rect.center(), vec2(5.0, 5.0));
    assert!(!app.mouse(Phase::Down, on).mouse(Phase::Up, off).shows("Close"));
    assert!(!app.mouse(Phase::Down, off).mouse(Phase::Up, on).shows("Close"));
    assert!(!app.finger(1, Phase::Down, on).finger(1, Phase::Cancel, on).shows("Close"));
    assert!(!app.mouse(Phase::Down, on).send(Event::Left).mouse(Phase::Up, on).shows("Close"));
    assert!(
        !app.mouse(Phase::Down, on).mouse(Phase::Move, off).mouse(Phase::Up, on).shows("Close")
    );
    assert!(app.step(1.0).mouse(Phase::Down, on).mouse(Phase::Up, on).shows("Close"));
}

#[test]
fn a_button_looks_different_at_rest_under_the_mouse_and_held() {
    let mut app = TestApp::new("");
    let on = app.button("New Game").rect.center();
    let resting = app.frame().shapes.clone();
    let hovered = app.mouse(Phase::Move, on).frame().shapes.clone();
    let held = app.mouse(Phase::Down, on).frame().shapes.clone();
    assert!(resting != hovered && hovered != held && held != resting);
    assert!(app.frame().pointing);
}

#[test]
fn a_mouse_passing_over_nothing_and_a_key_coming_up_need_no_frame() {
    let mut app = TestApp::new("");
    let at = vec2(5.0, 5.0);
    app.app.handle(Event::Pointer(Pointer { id: 0, phase: Phase::Move, at, touch: false }));
    app.app.handle(Event::KeyUp(Key::Arrow(Left)));
    assert!(!app.app.is_stale());
}
