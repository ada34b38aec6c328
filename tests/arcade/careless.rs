//! Play that does not wait its turn: held keys, two fingers, and interruptions in mid-gesture.

use crate::places::{self, PAGES, everywhere};
use crate::support::TestApp;
use quadcade::engine::geometry::{Direction::*, vec2};
use quadcade::engine::host::Effect;
use quadcade::engine::input::{Event, Key, Phase, Pointer};
use quadcade::engine::rng::Rng;
use quadcade::engine::ui::Role;

fn hold(app: &mut TestApp, key: Key) -> &mut TestApp {
    app.key_down(key);
    for _ in 0..20 {
        app.step(0.03).send(Event::KeyDown { key, repeat: true });
    }
    app.send(Event::KeyUp(key))
}

#[test]
fn a_held_key_that_changes_the_screen_does_so_once() {
    for place in everywhere() {
        for key in [Key::Escape, Key::Backspace, Key::Enter, Key::Char('m'), Key::Char('p')] {
            let mut once = place.open();
            once.key_down(key);
            (0..20).for_each(|_| _ = once.step(0.03));
            assert_eq!(hold(&mut place.open(), key).words(), once.words(), "{key:?} in {place}");
        }
    }
}

#[test]
fn a_held_undo_stops_at_the_first_board() {
    for start in [places::twenty48, places::relaxed] {
        let mut app = start();
        let (before, first) = (app.cells(), app.tap("New Game").cells());
        match app.frame().route {
            "2048" => app.key(Key::Arrow(Left)).key(Key::Arrow(Down)),
            _ => app.take_hint(),
        };
        assert_eq!(hold(&mut app, Key::Undo).cells(), first);
        assert_eq!(app.key(Key::Undo).cells(), before);
    }
}

#[test]
fn two_thumbs_that_overlap_make_two_moves() {
    let (one, other) = (vec2(100.0, 300.0), vec2(250.0, 300.0));
    let mut app = places::twenty48();
    app.finger(1, Phase::Down, one).finger(2, Phase::Down, other);
    app.finger(1, Phase::Move, one + vec2(0.0, 40.0)).finger(2, Phase::Up, other + vec2(40.0, 0.0));
    app.finger(1, Phase::Up, one + vec2(0.0, 90.0));
    assert_eq!(
        app.cells(),
        places::twenty48().key(Key::Arrow(Down)).key(Key::Arrow(Right)).cells()
    );
}

#[test]
fn of_two_fingers_on_two_buttons_the_second_does_not_press_through_the_menu() {
    let mut app = places::twenty48();
    let cells = app.cells();
    let [menu, new_game] = ["Menu", "New Game"].map(|label| app.button(label).rect.center());
    app.finger(1, Phase::Down, menu).finger(2, Phase::Down, new_game);
    app.finger(1, Phase::Up, menu).finger(2, Phase::Up, new_game);
    assert_eq!((app.is_menu_open(), app.cells()), (true, cells));
}

#[test]
fn a_gesture_that_is_interrupted_does_nothing() {
    let interruptions: [fn(&mut TestApp) -> &mut TestApp; 3] = [
        |app| app.send(Event::Left).send(Event::Returned),
        |app| app.key(Key::Char('m')).key(Key::Escape),
        |app| app.send(Event::Link("pong".into())).send(Event::Link("2048".into())),
    ];
    for interrupt in interruptions {
        for label in ["Game board", "Undo"] {
            for offset in [vec2(0.0, 0.0), vec2(0.0, 60.0)] {
                let mut app = places::twenty48();
                let (cells, at) = (app.cells(), app.find(label).unwrap().rect.center());
                interrupt(app.finger(1, Phase::Down, at));
                app.finger(1, Phase::Move, at + offset).finger(1, Phase::Up, at + offset);
                assert_eq!(app.cells(), cells, "{label}");
            }
        }
    }
}

#[test]
fn a_finger_that_came_down_on_the_menu_does_not_play_once_it_closes() {
    for start in [places::twenty48, places::relaxed] {
        let mut app = start();
        let before = app.words();
        let at = app.tap("Menu").step(1.0).button("Share").rect.center();
        app.finger(1, Phase::Down, at).key(Key::Escape);
        app.finger(1, Phase::Move, at + vec2(0.0, 60.0)).finger(1, Phase::Up, at + vec2(0.0, 60.0));
        assert_eq!(app.words(), before);
    }
}

#[test]
fn a_link_closes_any_page_and_leaves_the_game_running() {
    for place in PAGES {
        let mut app = place.open();
        app.send(Event::Link("match?board=pocket&seed=7".into()));
        assert_eq!((app.is_menu_open(), app.focused_label()), (false, "Game board"));
        assert!(app.take_hint().step(2.0).shows("Time 0:02"), "{place}");

        let mut app = place.open();
        assert_eq!(app.send(Event::Link("games".into())).labels(Role::Dialog), ["My games"]);
        assert!(!app.send(Event::Back).is_menu_open());
    }
}

#[test]
fn a_broken_link_leaves_the_screen_as_it_was() {
    for place in everywhere() {
        let mut app = place.open();
        let before = app.words();
        assert_eq!(app.send(Event::Link("chess".into())).words(), before);
        assert!(app.shows("That link names no game here."));
    }
}

#[test]
fn a_link_that_arrives_in_a_hidden_window_starts_no_clock() {
    let mut app = places::relaxed();
    app.tap("2048").send(Event::Left).send(Event::Link("match".into())).step(100.0);
    assert!(app.send(Event::Returned).step(1.0).shows("Time 0:01"));
}

#[test]
fn the_clock_stays_stopped_when_the_window_comes_back_to_an_open_menu() {
    let mut app = places::relaxed();
    app.key(Key::Char('m')).send(Event::Left).send(Event::Returned).step(100.0);
    assert!(app.key(Key::Escape).step(1.0).shows("Time 0:01"));
}

#[test]
fn an_open_page_takes_up_what_another_tab_did() {
    let mut app = places::twenty48();
    app.tap("Menu").tap("Settings").send(Event::Left);
    let mut other = app.second_tab();
    let cells = other.set("Dark").key(Key::Arrow(Down)).cells();
    assert_eq!(app.send(Event::Returned).button("Dark").selected, Some(true));
    assert_eq!((app.labels(Role::Dialog), app.cells()), (vec!["Settings".to_owned()], cells));
}

#[test]
fn my_games_takes_up_what_another_tab_did() {
    let mut app = places::twenty48();
    app.tap("Menu").tap("My games").send(Event::Left);
    app.second_tab().tap("Match").take_hint().take_hint().take_hint();
    let buttons = app.send(Event::Returned).labels(Role::Button);
    assert!(buttons.iter().any(|label| label.starts_with("Match · Pocket")), "{buttons:?}");
}

#[test]
fn a_command_in_the_menu_acts_on_the_game_as_another_tab_left_it() {
    let mut app = places::twenty48();
    app.tap("Menu");
    let mut other = app.second_tab();
    other.key(Key::Arrow(Down)).choose("Share");
    let link = |app: &TestApp| {
        app.effects.iter().find(|effect| matches!(effect, Effect::CopyLink(_))).cloned().unwrap()
    };
    assert_eq!(link(app.tap("Share")), link(&other));
}

#[test]
fn settings_show_what_an_import_brings() {
    let mut elsewhere = places::twenty48();
    elsewhere.set("Dark").set("Export saves");
    let file = elsewhere.effects.into_iter().find_map(|effect| match effect {
        Effect::SaveFile { text, .. } => Some(text),
        _ => None,
    });
    let mut app = TestApp::new("");
    app.tap("Menu").tap("Settings").send(Event::FileOpened(Ok(file.unwrap())));
    assert_eq!(app.button("Dark").selected, Some(true));
}

/// Events come in bursts with no frame between them, as they do on a busy machine.
#[test]
fn no_jumble_of_events_strands_the_focus_or_the_way_back() {
    let keys = [Key::Enter, Key::Escape, Key::Tab, Key::Undo, Key::Arrow(Down), Key::Char('m')];
    let phases = [Phase::Down, Phase::Down, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel];
    for (seed, place) in everywhere().enumerate() {
        let (mut app, mut rng) = (place.open(), Rng::new(seed as u64));
        let mut at = vec2(0.0, 0.0);
        for _ in 0..300 {
            let node = &app.frame().nodes[rng.below(app.frame().nodes.len())];
            at = if rng.below(3) == 0 { node.rect.center() } else { at };
            let event = match rng.below(16) {
                0 => Event::Back,
                1 => [Event::Left, Event::Returned][rng.below(2)].clone(),
                2 => Event::Link(["", "games", "match", "pong"][rng.below(4)].into()),
                3 => Event::Focused(Some(node.id)),
                4 | 5 => Event::Activated(node.id),
                6..10 => Event::KeyDown { key: keys[rng.below(6)], repeat: rng.below(4) == 0 },
                _ => {
                    let (id, phase) = (rng.below(2) as u32, phases[rng.below(6)]);
                    Event::Pointer(Pointer { id, phase, at, touch: true })
                }
            };
            app.app.handle(event);
            if rng.below(2) == 0 {
                continue;
            }
            app.step([0.0, 0.1, 0.5][rng.below(3)]);
            let focused = app.frame().focus.map(|id| app.frame().node(id).unwrap());
            assert!(app.modal().is_none() || app.is_in_modal(focused.unwrap()), "seed {seed}");
        }
        for _ in 0..app.step(1.0).frame().steps.len() {
            app.send(Event::Back);
        }
        assert!(app.frame().steps.is_empty() && !app.is_menu_open(), "seed {seed}");
    }
}
