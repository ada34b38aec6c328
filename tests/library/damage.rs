//! Values that cannot be used: damaged ones, and those of a newer version.

use crate::REBUILT;
use crate::player::{ROUTES, a_bit_of_everything, contents, entries, visit};
use crate::support::TestApp;
use quadcade::engine::input::Key;

impl TestApp {
    /// Reads every key that there is.
    fn look_everywhere(&mut self) -> [Vec<String>; 3] {
        self.follow("2048").choose("Daily").choose("4×4").choose("5×5");
        self.follow("match").choose("Pocket").my_games();
        ROUTES.map(|route| self.follow(route).statistics())
    }
}

#[test]
fn damage_to_any_key_costs_no_more_than_that_key_alone_held() {
    let whole = a_bit_of_everything().host;
    let games = entries(&contents(&whole)).len();
    let statistics = visit(whole.copy(), "").look_everywhere();
    for (key, value) in whole.stored() {
        let host = whole.copy();
        let cut = format!("{}]", &value[..value.len() / 2]);
        host.set(&key, &cut);
        let mut app = visit(host, "");
        // The 5×5 game made its best score with a move that has been undone.
        let is_only_copy = key == "quadcade.2048.records.5";
        assert_eq!(app.look_everywhere() == statistics, !is_only_copy, "{key}");
        let lost = games - entries(&contents(&app.host)).len();
        assert!(lost <= usize::from(key.contains(".entry.")), "{key}");
        // A bookmark that nothing has needed is simply written again.
        if !key.contains(".bookmark.") {
            assert!(app.has_said(REBUILT), "{key}");
            assert_eq!(app.host.get(&format!("quadcade.damaged.{key}")), Some(cut));
        }
        assert!(!app.reload().has_said(REBUILT), "{key}");
    }
}

#[test]
fn a_rebuilt_record_shows_at_once() {
    let mut app = TestApp::new("2048");
    let best = app.choose("3×3").finish().after("Best ");
    app.begin().host.set("quadcade.2048.records.3", "{");
    assert_eq!(app.reload().after("Best "), best);
}

#[test]
fn with_game_state_empty_or_missing_the_game_goes_on_from_its_history() {
    for text in [Some(""), None] {
        let mut app = TestApp::new("2048");
        let before_last = app.play(19).position();
        let last = app.play(1).position();
        let saved = app.host.values.borrow_mut().remove("gameState");
        text.inspect(|text| app.host.set("gameState", text));
        assert_eq!(app.reload().position(), last);
        assert!(app.shows(REBUILT));
        assert_eq!(app.host.get("gameState"), saved);
        assert_eq!(app.key(Key::Undo).position(), before_last);
    }
}

#[test]
fn a_newer_versions_keys_are_left_alone_and_the_other_games_are_saved() {
    let whole = a_bit_of_everything().host;
    for (route, other) in [("2048", "match"), ("match", "pong"), ("pong", "2048")] {
        let host = whole.copy();
        let keys = host.keys_with(&format!("quadcade.{route}."));
        for key in &keys {
            host.set(key, r#"{"version":3,"in":"a shape from the future"}"#);
        }
        let before = host.stored();
        let mut app = visit(host, route);
        app.begin().play(3).my_games();
        assert!(app.shows("Saved by a newer version. Progress is not being saved."), "{route}");
        let position = app.follow(other).begin().play(3).position();
        assert_eq!(app.reload().position(), position, "{route}");
        assert_eq!(app.host.keys_with(&format!("quadcade.{route}.")), keys);
        assert!(keys.iter().all(|key| app.host.get(key).as_ref() == before.get(key)), "{route}");
    }
}
