//! What presses a button and what does not, on every button of every screen.

use crate::places::{self, CARDS, PAGES, Place, QUESTIONS, everywhere};
use crate::support::TestApp;
use quadcade::engine::geometry::{Direction, Vec2, vec2};
use quadcade::engine::input::{Event, Key, Phase};
use quadcade::engine::ui::{Id, Role};

const DOUBLE_PRESS_GAP: f64 = 0.12;

/// What a press could have changed: the screen, the focus and what was said.
fn outcome(app: &TestApp) -> (Vec<String>, String, Vec<String>) {
    let said = app.announcements().into_iter().map(str::to_owned).collect();
    (app.words(), app.focused_label().to_owned(), said)
}

/// On each button that is gone or covered once pressed, `second` must add nothing to `first`.
fn check_double_presses(
    buttons: fn(&TestApp) -> Vec<(Id, String)>,
    first: fn(&mut TestApp, Vec2),
    second: fn(&mut TestApp, Vec2),
) {
    let mut checked = 0;
    for place in everywhere() {
        for (id, label) in buttons(&place.open()) {
            let pressed = || {
                let mut app = place.open();
                let at = app.send(Event::Focused(Some(id))).aim_at(id);
                first(&mut app, at);
                app.step(DOUBLE_PRESS_GAP);
                (app, at)
            };
            let (mut once, _) = pressed();
            if buttons(&once).iter().any(|button| button.0 == id) {
                continue;
            }
            let (mut twice, at) = pressed();
            second(&mut twice, at);
            let context = format!("{label} in {place}");
            assert_eq!(outcome(twice.step(0.1)), outcome(once.step(0.1)), "{context}");
            assert_eq!(twice.scrolled(), once.scrolled(), "{context}");
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} buttons change the screen");
}

#[test]
fn a_double_tap_is_one_press() {
    let tap = |app: &mut TestApp, at| _ = app.tap_at(at);
    let beside = |app: &mut TestApp, at| _ = app.tap_at(at + vec2(6.0, -5.0));
    check_double_presses(TestApp::tappable_buttons, tap, beside);
}

#[test]
fn a_double_click_is_one_press() {
    let click = |app: &mut TestApp, at| _ = app.mouse(Phase::Down, at).mouse(Phase::Up, at);
    check_double_presses(TestApp::tappable_buttons, click, click);
}

#[test]
fn a_double_enter_is_one_press() {
    let enter = |app: &mut TestApp, _| _ = app.key_down(Key::Enter).send(Event::KeyUp(Key::Enter));
    check_double_presses(TestApp::buttons, enter, enter);
}

#[test]
fn a_held_space_is_one_press() {
    let repeat = |app: &mut TestApp, _| {
        app.send(Event::KeyDown { key: Key::Space, repeat: true });
    };
    check_double_presses(TestApp::buttons, |app, _| _ = app.key_down(Key::Space), repeat);
}

#[test]
fn a_button_that_stays_takes_every_quick_press() {
    let mut app = places::twenty48();
    let undo = app.button("Undo").clone();
    let undone = |app: &TestApp| {
        app.announcements().into_iter().filter(|said| said.starts_with("Undid")).count()
    };
    app.tap_at(undo.rect.center()).step(0.05).tap_at(undo.rect.center());
    assert_eq!(undone(&app), 2);
    app.send(Event::Focused(Some(undo.id))).key_down(Key::Enter).step(0.05).key_down(Key::Enter);
    assert_eq!(undone(&app), 4);
}

#[test]
fn a_double_tap_beside_the_menu_presses_nothing_behind_it() {
    let mut app = TestApp::new("");
    let at = app.button("2048").rect.center() + vec2(96.0, 0.0);
    app.key(Key::Char('m')).step(1.0).tap_at(at).step(DOUBLE_PRESS_GAP).tap_at(at);
    assert_eq!((app.is_menu_open(), app.frame().route), (false, "2048"));
    assert_eq!(app.step(1.0).tap_at(at).frame().route, "match");
}

#[test]
fn a_drag_that_stays_on_a_button_does_not_press_it() {
    for place in everywhere() {
        for (id, label) in place.open().tappable_buttons() {
            let mut app = place.open();
            let from = app.aim_at(id) - vec2(0.0, 8.0);
            // In 2048 it is a swipe, and must do just what the same swipe does elsewhere.
            let mut expected = place.open();
            if expected.frame().route == "2048" && !expected.is_menu_open() {
                expected.swipe(Vec2::ONE, vec2(0.0, 16.0));
            }
            app.swipe(from, vec2(0.0, 16.0));
            assert_eq!(outcome(&app), outcome(&expected), "{label} in {place}");
        }
    }
}

#[test]
fn a_drag_from_any_button_of_2048_is_one_move() {
    let place = Place::of(places::twenty48);
    for (id, label) in place.open().buttons() {
        for direction in Direction::ALL {
            let mut app = place.open();
            let from = app.aim_at(id);
            app.swipe(from, direction.unit() * 70.0);
            assert_eq!(outcome(&app), outcome(place.open().key(Key::Arrow(direction))), "{label}");
        }
    }
}

#[test]
fn a_swipe_across_a_card_leaves_it_there_even_with_no_motion() {
    for start in [places::twenty48_won, places::twenty48_lost, places::relaxed_won] {
        let mut app = start();
        app.change_screen(|screen| screen.prefers_reduced_motion = true).step(0.4);
        let before = app.words();
        for (id, label) in app.buttons() {
            let from = app.aim_at(id) - vec2(35.0, 0.0);
            assert_eq!(app.swipe(from, vec2(70.0, 0.0)).words(), before, "{label}");
        }
    }
}

#[test]
fn a_shaky_tap_still_presses() {
    let mut app = places::twenty48();
    assert!(app.swipe(app.button("Menu").rect.center(), vec2(7.0, -7.0)).is_menu_open());
}

#[test]
fn a_card_that_is_fading_in_takes_no_tap() {
    let mut app = places::twenty48_won();
    let at = app.step(0.5).button("New Game").rect.center();
    assert!(app.tap_at(at).shows("You win!"));
    assert!(!app.step(1.0).tap("New Game").shows("You win!"));
}

#[test]
fn a_result_that_comes_unasked_takes_nothing_that_was_meant_for_play() {
    for start in [places::journey_lost, places::pong_won] {
        let mut app = start();
        app.change_screen(|screen| screen.prefers_reduced_motion = true).step(0.2);
        let before = outcome(&app);
        let at = app.button("Play Again").rect.center();
        for key in [Key::Arrow(Direction::Down), Key::Enter, Key::Space, Key::Escape] {
            assert_eq!(outcome(app.key_down(key)), before, "{key:?}");
        }
        assert_eq!(outcome(app.tap_at(at)), before);
        assert!(!app.step(0.3).key_down(Key::Enter).shows("Play Again"));
    }
}

#[test]
fn whatever_is_behind_a_dialog_is_inert_to_a_screen_reader() {
    for place in [&CARDS[..], &QUESTIONS, &PAGES].concat() {
        let mut app = place.open();
        let before = outcome(&app);
        let nodes = app.frame().nodes.iter().filter(|node| node.press.is_some());
        let behind: Vec<_> = nodes.filter(|node| !app.is_in_modal(node)).cloned().collect();
        assert!(behind.iter().any(|node| node.role == Role::Button));
        for node in behind {
            app.send(Event::Activated(node.id));
            assert_eq!(outcome(&app), before, "{} in {place}", node.label);
        }
    }
}

#[test]
fn on_a_screen_that_is_scaled_down_a_tap_does_what_a_screen_reader_does() {
    for place in everywhere() {
        let small = || {
            let mut app = place.open();
            app.resize(vec2(320.0, 200.0));
            app
        };
        for (id, label) in small().buttons() {
            let (mut tapped, mut activated) = (small(), small());
            let at = tapped.aim_at(id);
            activated.send(Event::Activated(id));
            assert_eq!(tapped.tap_at(at).words(), activated.words(), "{label} in {place}");
        }
    }
}
