use crate::player::{ROUTES, visit};
use crate::support::{TestApp, TestHost, backup_of_many};
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::Role;

#[test]
fn games_under_way_come_first_and_each_part_is_newest_first() {
    let mut app = TestApp::new("2048");
    let oldest = app.play(9).score();
    app.host.date.update(|day| day + 1);
    let lost = app.begin().finish().score();
    app.host.date.update(|day| day + 1);
    let pairs = app.follow("match").begin().play(3).score();
    app.follow("pong").begin().play(3);
    let [pong, rest @ ..] = &app.reload().my_games()[..] else { panic!("no games") };
    assert!(pong.starts_with("Pong · Hard, Score "), "{pong}");
    assert_eq!(
        rest,
        [
            format!("Match · Pocket, Score {pairs}, Today"),
            format!("2048 · 4×4, Score {oldest}, 2 Jan 2027"),
            format!("2048 · 4×4, Score {lost}, Yesterday"),
        ]
    );
    assert!(app.follow("games").shows("Under way") && app.shows("Finished"));
}

#[test]
fn a_first_visit_has_none_and_a_slight_game_shows_only_while_it_is_open() {
    let mut app = TestApp::new("games");
    assert!(app.shows("No games yet"));
    assert_eq!(app.key(Key::Escape).play(2).my_games().len(), 1);
    assert_eq!(app.begin().my_games().len(), 0);
}

#[test]
fn any_game_can_be_gone_on_with_from_any_other() {
    let mut app = TestApp::new("");
    let left = ROUTES.map(|route| app.follow(route).begin().play(4).position());
    for route in ROUTES {
        app.follow(route).begin();
    }
    for (name, position) in ["2048", "Match", "Pong"].into_iter().zip(left) {
        assert_eq!(app.options_of(name).tap("Go on").position(), position, "{name}");
        assert_ne!(app.step(1.0).play(1).position(), position, "{name}");
    }
}

#[test]
fn a_game_can_be_reviewed_and_shared_without_going_on() {
    let mut app = TestApp::new("2048");
    let end = app.finish().position();
    app.begin().follow("pong");
    let link = app.options_of("2048").tap("Share").copied_link();
    assert_eq!(TestApp::new(&link).position(), end);
    assert_eq!(app.tap("Review").labels(Role::Slider), ["Moves made"]);
    assert_eq!(app.key(Key::End).position(), end);
}

#[test]
fn a_star_outlasts_play_and_a_reload_until_it_is_removed() {
    for route in ROUTES {
        let mut app = TestApp::new(route);
        app.begin().play(3).options_of("Today").tap("Star").key(Key::Escape);
        assert!(app.step(1.0).play(1).reload().my_games()[0].ends_with(", starred"), "{route}");
        app.options_of("starred").tap("Remove star");
        assert!(app.reload().my_games()[0].ends_with("Today"), "{route}");
    }
}

#[test]
fn a_deleted_game_is_gone_for_good_and_its_result_stays() {
    for route in ROUTES {
        for is_open in [true, false] {
            let mut app = TestApp::new(route);
            let statistics = app.begin().finish().statistics();
            if !is_open {
                app.begin().play(0);
            }
            assert!(app.options_of("Today").tap("Delete").shows("Game deleted."));
            assert_eq!(app.key(Key::Escape).my_games(), [""; 0], "{route} {is_open}");
            assert_eq!(app.reload().my_games(), [""; 0], "{route} {is_open}");
            if route == "match" {
                app.choose("Pocket");
            }
            assert_eq!(app.statistics(), statistics, "{route} {is_open}");
        }
    }
}

#[test]
fn undo_brings_a_deleted_game_back_as_it_was() {
    for route in ROUTES {
        for which in ["Yesterday", "Today"] {
            let mut app = TestApp::new(route);
            app.begin().play(3).begin().host.date.update(|day| day + 1);
            let open = app.play(5).position();
            let games = app.my_games();
            assert_eq!(app.options_of(which).tap("Delete").lines().len(), 1);
            assert!(app.tap("Undo").focused_label().contains(which), "{route} {which}");
            assert_eq!(app.key(Key::Escape).position(), open, "{route} {which}");
            assert_eq!(app.second_tab().position(), open, "{route} {which}");
            assert_eq!(app.reload().my_games(), games, "{route} {which}");
        }
    }
}

#[test]
fn deleting_a_long_game_frees_all_its_keys() {
    let mut app = TestApp::new(&crate::support::long_2048_game(5000).0);
    assert_ne!(app.host.keys_with(".moves."), [""; 0]);
    app.options_of("8×8").tap("Delete").key(Key::Escape);
    assert_eq!([app.host.keys_with(".moves."), app.host.keys_with(".link.")].concat(), [""; 0]);
}

#[test]
fn of_a_thousand_games_only_those_in_view_are_drawn_and_the_last_can_be_opened() {
    let mut app = visit(TestHost::with_backup(&backup_of_many(1000, true)), "2048");
    app.host.lag.set(0.0001);
    assert!(app.follow("games").lines().is_empty(), "they were all read in one frame");
    assert!((5..30).contains(&app.settle().lines().len()));
    app.host.lag.set(0.0);
    let sheet = app.frame().scroller_of(app.lines()[0]).unwrap().id;
    let last = app.send(Event::Scrolled(sheet, 1e9)).lines().pop().unwrap().rect.center();
    assert!(app.step(1.0).tap_at(last).shows("Game over!"));
    assert!(app.host.get("quadcade.2048.bookmark.open").unwrap().ends_with(":1}"));
}

#[test]
fn a_start_and_a_move_read_no_more_with_a_thousand_games() {
    let reads = [1, 1000].map(|count| {
        let host = TestHost::with_backup(&backup_of_many(count, false));
        host.reads.set(0);
        let mut app = visit(host, "2048");
        let at_start = app.host.reads.take();
        (at_start, app.key(Key::Undo).host.reads.take())
    });
    assert_eq!(reads[0], reads[1]);
    assert!(reads[0].1 <= 6, "{reads:?}");
}

#[test]
fn looking_at_a_finished_game_leaves_the_one_under_way_in_its_place() {
    for (route, way_back) in [("2048", "Back to my game"), ("match", "My game")] {
        let mut app = TestApp::new(route);
        let finished = format!("Score {},", app.begin().finish().score());
        let mine = app.begin().play(9).position();
        let game_state = app.host.get("gameState");
        app.go_on_with(&finished).reload().step(1.0);
        assert_eq!(app.host.get("gameState"), game_state);
        assert_eq!(app.second_tab().position(), mine);
        assert_eq!(app.tap(way_back).position(), mine);
    }
    let mut app = TestApp::new("pong");
    let mine = app.begin().finish().begin().play(4).position();
    assert_eq!(app.go_on_with("– 7").tap("Main Menu").tap("Continue").position(), mine);
}

#[test]
fn a_finished_game_that_is_played_on_becomes_the_players_own() {
    let mut app = TestApp::new("2048");
    let finished = format!("Score {},", app.finish().score());
    let undone = app.begin().play(9).go_on_with(&finished).key(Key::Undo).position();
    assert!(!app.shows("Back to my game"));
    assert_eq!(app.second_tab().position(), undone);
}

#[test]
fn looking_at_a_finished_journey_keeps_its_date() {
    let mut app = TestApp::new("match");
    app.choose("Pocket").choose("Journey").play(3).step(1000.0).step(2.0).tap("Play Again");
    app.host.date.set(app.host.date.get() + 9);
    let before = app.my_games();
    assert_eq!(app.go_on_with("Journey").my_games(), before);
}

#[test]
fn a_side_game_is_listed_once_it_has_moves_of_its_own() {
    let mut app = TestApp::new("2048");
    app.play(30);
    for (moves, listed) in [(0, 1), (2, 1), (3, 2)] {
        app.choose("Review").key(Key::End).tap("Play from here").play(moves);
        assert_eq!(app.tap("Back to my game").my_games().len(), listed);
    }
}

#[test]
fn every_deletion_can_be_undone_even_after_the_list_was_closed() {
    let mut app = TestApp::new("2048");
    let games = app.play(30).begin().play(40).begin().play(50).my_games();
    for _ in 0..2 {
        app.options_of("4×4").tap("Delete").key(Key::Escape);
    }
    assert_eq!(app.follow("games").tap("Undo").key(Key::Undo).my_games(), games);
}
