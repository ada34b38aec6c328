use crate::support::TestApp;
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::Look;

fn look(app: &TestApp) -> Look {
    Look::ALL.into_iter().find(|look| look.theme().page == app.frame().background).unwrap()
}

fn is_chosen(app: &mut TestApp, option: &str) -> bool {
    let chosen = app.tap("Menu").tap("Settings").button(option).selected;
    app.tap("Close");
    chosen == Some(true)
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut app = TestApp::new("");
    assert_eq!(look(&app), Look::Classic);
    assert_eq!(look(app.change_screen(|screen| screen.prefers_dark = true)), Look::Dark);
    assert_eq!(
        look(app.change_screen(|screen| screen.prefers_contrast = true)),
        Look::HighContrast
    );
    assert_eq!(look(app.set("Classic")), Look::Classic);
    assert_eq!(look(app.set("Dark").reload()), Look::Dark);
}

#[test]
fn the_motion_setting_overrides_the_system() {
    let animates =
        |app: &mut TestApp| app.key(Key::Arrow(Left)).key(Key::Arrow(Right)).is_animating();
    let mut app = TestApp::new("");
    assert!(!animates(app.set("Reduced").reload()));
    app.change_screen(|screen| screen.prefers_reduced_motion = true);
    assert!(animates(app.set("Full")));
}

#[test]
fn settings_of_format_1_open_whole() {
    let saved = include_str!("../fixtures/settings-v1.json");
    let mut app = TestApp::with_saves("", &[("quadcade.settings", saved)]);
    assert_eq!(app.frame().route, "pong");
    assert!(is_chosen(&mut app, "High contrast") && is_chosen(&mut app, "Reduced"));
    assert!(!is_chosen(&mut app, "Sound"));
}

#[test]
fn two_tabs_do_not_undo_each_others_settings() {
    let mut first = TestApp::new("");
    let mut second = first.second_tab();
    first.set("Dark");
    second.set("Sound");
    assert_eq!(look(first.send(Event::Returned)), Look::Dark);
    assert!(!is_chosen(&mut first, "Sound"));
}

#[test]
fn a_newer_versions_settings_are_left_alone_with_a_notice() {
    let newer = r#"{"version":3}"#;
    let mut app = TestApp::with_saves("", &[("quadcade.settings", newer)]);
    assert_eq!(look(app.set("Dark")), Look::Dark);
    assert_eq!(app.host.get("quadcade.settings").unwrap(), newer);
    assert!(app.tap("Menu").tap("Settings").shows("These settings are not being saved."));
}
