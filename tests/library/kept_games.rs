//! Ordinary play that must not cost a game.

use crate::player::ROUTES;
use crate::support::{TestApp, TestHost};
use quadcade::engine::geometry::{Direction::*, vec2};
use quadcade::engine::host::Effect;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::Role;

impl TestApp {
    fn repeat(&mut self, key: Key, times: usize) -> &mut Self {
        for _ in 0..times {
            self.key(key);
        }
        self
    }

    /// The words by which "My games" knows the open game.
    fn score_label(&self) -> String {
        format!("Score {},", self.score())
    }
}

#[test]
fn new_games_never_push_out_a_long_one() {
    for route in ROUTES {
        let mut app = TestApp::new(route);
        let long = app.begin().play(5).position();
        app.begin().play(1).begin().play(1).begin().reload();
        assert_eq!(app.my_games().len(), 1, "{route}");
        assert_eq!(app.go_on_with("Today").position(), long, "{route}");
    }
}

#[test]
fn games_left_after_a_move_or_two_do_not_pile_up() {
    for route in ["2048", "match"] {
        let mut app = TestApp::new(route);
        for round in 0..20 {
            app.begin().play(round % 3);
        }
        assert!(app.host.keys_with(".entry.").len() <= 3, "{route}");
    }
}

#[test]
fn undone_moves_outlast_a_new_game_and_the_screen_offers_undo() {
    for route in ["2048", "match"] {
        let mut app = TestApp::new(route);
        let end = app.begin().play(20).position();
        let first = app.repeat(Key::Undo, 20).position();
        assert!(app.begin().last_announcement().starts_with("Undo brings back"), "{route}");
        assert_eq!(app.reload().key(Key::Undo).position(), first, "{route}");
        assert_eq!(app.repeat(Key::Redo, 20).position(), end, "{route}");
    }
}

#[test]
fn a_held_undo_stops_at_the_first_board_and_a_move_there_erases_no_game() {
    for route in ["2048", "match"] {
        let mut app = TestApp::new(route);
        let earlier = (app.begin().play(5).score_label(), app.position());
        let first = app.begin().position();
        let long = (app.play(22).score_label(), app.position());
        for _ in 0..40 {
            app.send(Event::KeyDown { key: Key::Undo, repeat: true });
        }
        assert_eq!(app.send(Event::KeyUp(Key::Undo)).position(), first, "{route}");
        app.play(1).begin().play(1).begin().reload();
        for (label, position) in [earlier, long] {
            assert_eq!(app.go_on_with(&label).position(), position, "{route}");
        }
    }
}

#[test]
fn a_long_game_stays_listed_however_it_is_whittled_down() {
    let mut app = TestApp::new("2048");
    app.play(25).repeat(Key::Undo, 15).play(1).repeat(Key::Undo, 11).play(1);
    assert_eq!(app.begin().play(1).begin().my_games().len(), 1);
}

#[test]
fn a_link_goes_on_where_it_was_left() {
    for link in
        ["2048?seed=7&moves=3-c1", "match?seed=7", "match?seed=7&board=pocket", "pong?seed=7"]
    {
        let mut app = TestApp::new(link);
        if link.starts_with("pong") {
            app.begin();
        }
        let left = app.play(4).position();
        assert_eq!(app.follow(link).follow(link).position(), left, "{link}");
        assert_eq!(app.follow("2048?seed=8").play(3).reload().follow(link).position(), left);
        assert_eq!(app.my_games().len(), 2, "{link}");
    }
}

#[test]
fn a_link_can_be_started_over_and_the_first_attempt_is_kept() {
    for (link, button) in [("2048?seed=7", "New Game"), ("match?seed=7", "Start over")] {
        let mut app = TestApp::new(link);
        let first = app.position();
        let left = app.play(5).position();
        if app.shows(button) {
            app.tap(button)
        } else {
            app.choose(button)
        };
        assert_eq!(app.follow(link).position(), first, "{link}");
        assert_eq!(app.go_on_with("Link").position(), left, "{link}");
    }
}

#[test]
fn play_from_here_is_kept_beside_the_game_that_it_came_from() {
    let mut app = TestApp::new("2048");
    let own = app.play(30).position();
    let side = app.choose("Review").key(Key::Home).tap("Play from here").play(9).position();
    assert_eq!(app.tap("Back to my game").reload().position(), own);
    assert_eq!(app.go_on_with("Side game").position(), side);
}

#[test]
fn autoplay_plays_a_copy_from_the_board_shown() {
    let mut app = TestApp::new("2048");
    let own = app.play(30).position();
    let best = app.after("Best ");
    let shown = app.choose("Review").key(Key::End).key(Key::Arrow(Left)).position();
    app.choose("Autoplay").wait(3.0).tap("Stop");
    assert!(app.score() > best.as_ref().unwrap().parse().unwrap());
    assert_eq!(app.choose("Review").key(Key::Home).position(), shown);
    assert_eq!(app.follow("games").key(Key::Escape).key(Key::Escape).after("Best "), best);
    assert_eq!(app.tap("Back to my game").position(), own);
    assert_eq!(app.play(20).after("Best "), Some(app.score().to_string()));
}

#[test]
fn a_change_of_gravity_keeps_the_game() {
    let mut app = TestApp::new("match");
    let (label, left) = (app.play(6).score_label(), app.position());
    app.choose("Up").choose("Down").play(1).reload();
    assert_eq!(app.go_on_with(&label).position(), left);
}

#[test]
fn a_linked_match_outlasts_a_change_of_board() {
    let mut app = TestApp::new("match?seed=7&board=classic");
    let left = app.play(4).position();
    assert_ne!(app.choose("Pocket").choose("Classic").position(), left);
    assert_eq!(app.go_on_with("Link").position(), left);
}

#[test]
fn a_board_under_way_can_be_reached_where_it_no_longer_fits() {
    let mut app = TestApp::new("match");
    let score = app.choose("Huge").play(4).score();
    app.resize(vec2(320.0, 480.0)).choose("Pocket").reload();
    assert_eq!(app.choose("Huge").score(), score);
}

#[test]
fn main_menu_keeps_a_match_and_the_title_offers_it() {
    let mut app = TestApp::new("pong");
    let left = app.begin().play(5).position();
    app.key(Key::Wasd(Down)).key(Key::Space);
    assert_eq!(app.tap("Continue").position(), left);
    assert_eq!(app.tap("Main Menu").reload().position(), left);
}

#[test]
fn each_tab_keeps_its_place() {
    let mut first = TestApp::new("2048");
    let own = first.play(20).position();
    let mut second = first.second_tab();
    first.choose("Review").send(Event::Left);
    let other = second.choose("5×5").play(5).position();
    assert_eq!(first.send(Event::Returned).labels(Role::Slider), ["Moves made"]);
    assert_eq!(first.reload().position(), own);
    assert_eq!(second.reload().position(), other);
}

#[test]
fn two_tabs_that_part_ways_while_nothing_is_saved_both_keep_their_game() {
    let mut first = TestApp::new("2048");
    let mut second = first.choose("5×5").play(20).second_tab();
    first.host.writes_left.set(Some(0));
    let one = (first.play(9).score_label(), first.position());
    first.host.writes_left.set(None);
    let other = (second.key(Key::Undo).key(Key::Undo).play(30).score_label(), second.position());
    first.key(Key::Tab).reload();
    for (label, position) in [one, other] {
        assert_eq!(first.go_on_with(&label).position(), position);
    }
}

#[test]
fn going_on_with_an_older_game_makes_it_the_one_that_a_visit_opens() {
    for route in ROUTES {
        let mut app = TestApp::new(route);
        let older = app.begin().play(3).position();
        app.begin().host.date.update(|day| day + 1);
        app.play(6).go_on_with("Yesterday");
        assert_eq!(app.second_tab().position(), older, "{route}");
    }
}

#[test]
fn the_browser_is_asked_to_keep_storage_once_there_is_something_to_lose() {
    let mut app = TestApp::open(TestHost::with(&[]), crate::support::PHONE, "2048");
    let asked = |app: &TestApp| app.effects.iter().filter(|&it| *it == Effect::KeepStorage).count();
    assert_eq!(asked(app.play(10)), 0);
    assert_eq!(asked(app.play(30)), 1);
}

#[test]
fn a_starred_games_ending_outlasts_undo_and_another_move() {
    let mut app = TestApp::new("2048");
    let ending = format!("Score {}, Today, starred", app.finish().score());
    app.options_of("4×4").tap("Star").key(Key::Escape);
    app.key(Key::Undo).key(Key::Undo).key(Key::Undo).play(1);
    assert!(app.my_games().iter().any(|line| line.ends_with(&ending)));
}

#[test]
fn a_link_that_was_started_over_goes_on_with_the_latest_try() {
    const LINK: &str = "2048?seed=7&moves=3-c1";
    let mut app = TestApp::new(LINK);
    let linked = app.position();
    assert_eq!(app.tap("New Game").follow(LINK).position(), linked);
    let again = app.play(39).tap("New Game").play(10).position();
    assert_eq!(app.follow(LINK).position(), again);
}

#[test]
fn autoplay_leads_back_to_the_game_that_it_copied() {
    let mut app = TestApp::new("2048");
    let daily = app.choose("Daily").play(30).position();
    app.choose("Autoplay").wait(1.0).key(Key::Tab);
    assert_eq!(app.tap("Back to my game").position(), daily);
}

#[test]
fn new_games_that_are_undone_do_not_pile_up() {
    let mut app = TestApp::new("2048");
    app.play(30);
    (0..20).for_each(|_| _ = app.begin().key(Key::Undo));
    assert_eq!(app.host.keys_with(".entry.").len(), 2);
}

#[test]
fn a_kill_gives_no_time_back() {
    let mut app = TestApp::new("match");
    let time = app.choose("Pocket").choose("Journey").play(1).wait(5.0).after("Time left ");
    assert_eq!(app.reload().after("Time left "), time);

    app.follow("pong").begin();
    for _ in 0..50 {
        let changes = app.host.changes.get();
        assert!(app.wait(0.1).host.changes.get() > changes);
    }
}
