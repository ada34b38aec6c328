use crate::support::TestApp;
use crate::{OPTIONS, TITLE, nearly_won, rally};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key, Key::*, Phase};
use quadcade::engine::rng::Rng;
use quadcade::engine::ui::Role;

const WON: &str = "PLAYER 1 WINS 7 – 4";

/// The app on the screen with this heading.
pub fn at(heading: &str) -> TestApp {
    let mut app = TestApp::new("pong");
    match heading {
        TITLE => {}
        "SELECT MODE" => _ = app.tap("Play"),
        "SELECT DIFFICULTY" => _ = app.tap("Play").tap("Solo vs AI"),
        "SETTINGS" => _ = app.tap("Settings"),
        "Solo vs AI" => app = TestApp::solo(),
        "2-Player Local" => app = TestApp::two_players(),
        "PAUSED" => app = TestApp::paused_at(&nearly_won()),
        _ => app = TestApp::game_over(&nearly_won()),
    }
    assert_eq!(app.heading(), heading);
    app
}

pub const HEADINGS: [&str; 8] = [
    TITLE,
    "SELECT MODE",
    "SELECT DIFFICULTY",
    "SETTINGS",
    "Solo vs AI",
    "2-Player Local",
    "PAUSED",
    WON,
];

/// A screen, one of its items, and the screen that it leads to.
const PATHS: [(&str, &str, &str); 11] = [
    (TITLE, "Play", "SELECT MODE"),
    (TITLE, "Settings", "SETTINGS"),
    ("SELECT MODE", "Solo vs AI", "SELECT DIFFICULTY"),
    ("SELECT MODE", "2-Player Local", "2-Player Local"),
    ("SELECT DIFFICULTY", "Easy", "Solo vs AI"),
    ("SELECT DIFFICULTY", "Medium", "Solo vs AI"),
    ("SELECT DIFFICULTY", "Hard", "Solo vs AI"),
    ("PAUSED", "Resume", "Solo vs AI"),
    ("PAUSED", "Main Menu", TITLE),
    (WON, "Play Again", "SELECT MODE"),
    (WON, "Main Menu", TITLE),
];

fn by_keys(app: &mut TestApp, item: &str, step: Key, confirm: Key) {
    for _ in 0..3 {
        if app.focused_label() != item {
            app.key(step);
        }
    }
    assert_eq!(app.focused_label(), item);
    app.key(confirm);
}

#[test]
fn every_item_leads_on_by_keys_mouse_finger_and_screen_reader() {
    let ways: [fn(&mut TestApp, &str); 5] = [
        |app, item| by_keys(app, item, Arrow(Down), Enter),
        |app, item| by_keys(app, item, Arrow(Up), Space),
        |app, item| _ = app.tap(item),
        |app, item| {
            let center = app.button(item).rect.center();
            app.mouse(Phase::Down, center).mouse(Phase::Up, center);
        },
        |app, item| _ = app.send(Event::Activated(app.button(item).id)),
    ];
    for (from, item, to) in PATHS {
        for choose in ways {
            let mut app = at(from);
            let sounds = app.step(1.0).sounds_played();
            choose(&mut app, item);
            assert_eq!(app.heading(), to, "{item} on {from}");
            assert!(app.sounds_played() > sounds);
        }
    }
}

#[test]
fn escape_backspace_and_the_back_button_go_back() {
    for (from, to, button) in [
        (TITLE, TITLE, None),
        ("SELECT MODE", TITLE, Some("Back")),
        ("SELECT DIFFICULTY", "SELECT MODE", Some("Back")),
        ("SETTINGS", TITLE, Some("Back")),
        ("PAUSED", "Solo vs AI", None),
        (WON, TITLE, None),
    ] {
        assert_eq!(at(from).key(Escape).heading(), to);
        assert_eq!(at(from).key(Backspace).heading(), to);
        if let Some(button) = button {
            assert_eq!(at(from).tap(button).heading(), to);
        }
    }
    assert_eq!(at("SETTINGS").key(Escape).focused_label(), "Settings");
}

#[test]
fn digits_and_r_are_shortcuts_on_their_own_screens() {
    assert_eq!(at("SELECT MODE").key(Char('1')).heading(), "SELECT DIFFICULTY");
    assert_eq!(at("SELECT MODE").key(Char('2')).heading(), "2-Player Local");
    assert_eq!(at("SELECT MODE").key(Char('3')).heading(), "SELECT MODE");
    for (digit, level) in [('1', "easy"), ('2', "medium"), ('3', "hard")] {
        assert_eq!(at("SELECT DIFFICULTY").key(Char(digit)).entry()["variant"], level);
    }
    assert_eq!(at("PAUSED").key(Char('2')).key(Char('r')).heading(), "PAUSED");
    assert!(at(WON).key(Char('r')).key(Char('2')).shows("Player 1 0, Player 2 0"));
}

#[test]
fn difficulty_starts_on_the_one_last_chosen() {
    let mut app = at("SELECT DIFFICULTY");
    assert_eq!(app.focused_label(), "Medium");
    app.tap("Hard").tap("Pause").reload().tap("Main Menu").tap("Play").tap("Solo vs AI");
    assert_eq!(app.focused_label(), "Hard");
}

#[test]
fn a_setting_changes_at_once_in_either_direction_and_is_saved() {
    let mut app = at("SETTINGS");
    assert_eq!(app.key(Arrow(Right)).focused_label(), "AI Difficulty: Hard");
    assert_eq!(app.key(Enter).focused_label(), "AI Difficulty: Easy");
    assert_eq!(app.key(Arrow(Down)).key(Space).focused_label(), "Sound: OFF");
    assert_eq!(app.key(Arrow(Down)).key(Arrow(Left)).focused_label(), "Color Scheme: White");
    app.tap("Color Scheme: White").tap("Color Scheme: Magenta");
    assert_eq!(app.last_announcement(), "Cyan");
    let buttons = app.reload().tap("Settings").labels(Role::Button);
    assert_eq!(buttons[..3], ["AI Difficulty: Easy", "Sound: OFF", "Color Scheme: Cyan"]);
}

#[test]
fn the_arcade_menu_holds_the_same_settings() {
    let mut app = at("SETTINGS");
    app.set("Sound").choose("Lime").choose("Hard");
    let buttons = app.labels(Role::Button);
    assert_eq!(buttons[..3], ["AI Difficulty: Hard", "Sound: OFF", "Color Scheme: Lime"]);
    assert_eq!(app.saved(OPTIONS)["palette"], "lime");
    app.effects.clear();
    app.key(Escape).tap("Play").tap("2-Player Local").wait(10.0);
    assert_eq!(app.sounds_played(), 0);
}

#[test]
fn keys_work_when_nothing_has_the_focus() {
    assert_eq!(at(TITLE).send(Event::Focused(None)).key(Enter).heading(), "SELECT MODE");
    assert_eq!(at(TITLE).send(Event::Focused(None)).key(Arrow(Down)).focused_label(), "Settings");
}

#[test]
fn the_result_names_the_winner_with_the_left_score_first() {
    let lost = rally([4, 6], (-250.0, 250.0), (-400.0, 30.0));
    assert_eq!(TestApp::game_over(&lost).labels(Role::AlertDialog), ["AI WINS 4 – 7"]);
    let mut together = lost;
    together["opponent"] = serde_json::json!([]);
    assert_eq!(TestApp::game_over(&together).heading(), "PLAYER 2 WINS 4 – 7");
}

#[test]
fn a_last_lunge_does_not_dismiss_the_result() {
    let mut app = at("PAUSED");
    app.tap("Resume").key_down(Arrow(Down)).wait(0.5);
    app.send(Event::KeyDown { key: Arrow(Down), repeat: true }).tap("Main Menu");
    assert_eq!((app.heading().as_str(), app.focused_label()), (WON, "Play Again"));
}

#[test]
fn a_key_pressed_as_the_last_point_lands_does_not_dismiss_the_result() {
    for key in [Space, Enter, Escape, Backspace, Char('r')] {
        for still in [false, true] {
            let mut app = at("PAUSED");
            app.change_screen(|screen| screen.prefers_reduced_motion = still);
            assert_eq!(app.tap("Resume").wait(0.5).heading(), WON);
            assert_eq!(app.key_down(key).heading(), WON, "{key:?}");
        }
    }
}

#[test]
fn main_menu_keeps_the_match_and_the_title_offers_continue() {
    let mut app = TestApp::paused_at(&rally([6, 5], (0.0, 0.0), (300.0, 0.0)));
    let left = app.entry()["state"].take();
    assert_eq!(app.key(Wasd(Down)).key(Space).heading(), TITLE);
    assert_eq!(app.wait(3.0).focused_label(), "Continue");
    assert!(app.key(Space).shows("Player 1: 6 · AI: 5"));
    assert_eq!(app.tap("Resume").snapshot(), left);
}

#[test]
fn the_title_offers_continue_only_while_a_match_waits() {
    assert!(!at(TITLE).shows("Continue"));
    assert!(!at(WON).tap("Main Menu").shows("Continue"));
}

#[test]
fn a_match_left_for_a_new_one_waits_in_my_games() {
    let mut app = TestApp::paused_at(&rally([6, 5], (0.0, 0.0), (300.0, 0.0)));
    app.tap("Main Menu").tap("Play").tap("2-Player Local").reload().tap("Menu").tap("My games");
    let buttons = app.labels(Role::Button);
    let left = buttons.iter().find(|label| label.contains("6 – 5")).expect("a line for it");
    assert!(app.tap(left).tap("Resume").shows("Player 1 6, AI 5"));
}

#[test]
fn still_screens_ask_for_no_frames() {
    for heading in ["SELECT MODE", "SELECT DIFFICULTY", "SETTINGS", "PAUSED"] {
        assert_eq!(at(heading).frame().wake, None, "{heading}");
    }
    assert_eq!(at(WON).wait(10.0).frame().wake, None);
    assert_eq!(at(TITLE).key(Char('m')).wait(1.0).frame().wake, None);
}

#[test]
fn the_demo_plays_silently_for_30_seconds() {
    let mut app = at(TITLE);
    let start = app.drawn();
    assert_ne!(app.wait(29.9).drawn(), start);
    assert!(app.is_animating());
    assert_eq!(app.wait(0.2).frame().wake, None);
    assert_eq!((app.effects.len(), app.entry_keys().len()), (0, 0));
}

#[test]
fn there_is_no_demo_under_reduced_motion() {
    let mut app = at(TITLE);
    assert_eq!(app.reduce_motion().wait(0.02).frame().wake, None);
    assert_eq!(app.tap("Settings").key(Escape).frame().wake, None);
    assert!(app.drawn().is_empty());
}

#[test]
fn whatever_is_pressed_the_screen_is_tidy_and_the_saves_open_again() {
    let moves = [Arrow(Up), Arrow(Down), Arrow(Left), Wasd(Up), Wasd(Down), Tab];
    let commands = [Enter, Enter, Space, Escape, Char('p'), Char('r'), Char('3'), Char('m')];
    for seed in 0..24 {
        let mut rng = Rng::new(seed);
        let mut app = at(HEADINGS[seed as usize % HEADINGS.len()]);
        for _ in 0..300 {
            match rng.below(20) {
                0 => app.reload(),
                1 => app.send(Event::Left).send(Event::Returned),
                2..5 => app.tap_at(app.screen.size * rng.between(0.3, 0.7)),
                5..9 => app.wait(0.4),
                9..14 => app.key_down(moves[rng.below(moves.len())]),
                _ => app.key(commands[rng.below(commands.len())]),
            };
            app.send(Event::Link("pong".into())).assert_tidy();
        }
        assert!(app.host.values.borrow().keys().all(|key| !key.contains("damaged")), "seed {seed}");
    }
}
