use crate::support::{DESKTOP, TestApp, TestHost};
use crate::{EVERY_TILE, game_state};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::rng::Rng;

const NOTICE: &str = "Progress is not being saved.";

#[test]
fn with_storage_blocked_play_goes_on_and_what_is_stored_is_safe() {
    let state = game_state(EVERY_TILE, 8);
    let host = TestHost::with(&[("gameState", &state), ("bestScore", "900")]);
    host.blocked.set(true);
    let mut app = TestApp::open(host, DESKTOP, "");
    let board = app.play_round(20).board();
    assert!(app.shows(NOTICE) && app.score() > 0);
    assert_eq!(app.choose("5×5").choose("4×4").board(), board);
    app.host.blocked.set(false);
    assert_eq!(app.play_round(1).reload().board().to_string(), EVERY_TILE);
    assert_eq!(app.best(), 900);
}

#[test]
fn the_notice_goes_once_writing_works_again() {
    let mut app = TestApp::new("2048");
    app.host.writes_left.set(Some(0));
    assert!(app.play_round(10).shows(NOTICE));
    app.host.writes_left.set(None);
    assert!(!app.play_round(1).shows(NOTICE));
    assert_eq!(app.second_tab().key(Key::Undo).key(Key::Redo).board(), app.board());
}

#[test]
fn when_space_runs_out_what_was_saved_stays_whole() {
    for (size, moves) in [("4×4", 20), ("8×8", 2040)] {
        let mut app = TestApp::new("2048");
        let first = app.choose(size).board();
        let score = app.play_round(moves).score();
        app.host.quota.set(Some(app.host.bytes_used() + 10));
        assert!(app.play_round(60).shows(NOTICE), "{size}");
        assert!(app.reload().score() >= score && app.best() >= score, "{size}");
        assert_eq!(app.choose("Review").key(Key::Home).board(), first, "{size}");
    }
}

#[test]
fn a_kill_between_any_two_writes_leaves_the_game_before_or_after() {
    let actions: [fn(&mut TestApp) -> &mut TestApp; 4] = [
        |app| app.play_round(1),
        |app| app.key(Key::Undo),
        |app| app.key(Key::Redo),
        |app| app.tap("New Game"),
    ];
    // A page holds 2,048 moves, so the last three fill one, reopen one and replace one.
    let games = [(4, 0, 0), (4, 30, 0), (4, 30, 2), (8, 2047, 0), (8, 2049, 3), (8, 2048, 1)];
    for (size, moves, undone) in games {
        let mut start = TestApp::new("2048");
        start.choose(&format!("{size}×{size}")).play_round(moves);
        (0..undone).for_each(|_| _ = start.key(Key::Undo));
        // A link holds the whole history.
        let before = start.shared_link();
        for (index, action) in actions.iter().enumerate() {
            for writes in 0.. {
                let at = format!("action {index} at move {moves}, cut after {writes} writes");
                let mut app = TestApp::open(start.host.copy(), DESKTOP, "");
                app.host.writes_left.set(Some(writes));
                let was_cut = action(&mut app).shows(NOTICE);
                let after = app.shared_link();
                app.host.writes_left.set(None);
                assert_eq!(app.reload().announcements(), [""; 0], "{at}");
                let found = app.shared_link();
                assert!(found == after || (was_cut && found == before), "{at}");
                assert!(app.best() >= start.best(), "{at}");
                if !was_cut {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_stale_tab_adopts_the_stored_game_and_drops_that_input() {
    let mut first = TestApp::new("2048");
    let mut second = first.second_tab();
    let (board, best) = (first.play_round(20).board(), first.best());
    assert_eq!((second.arrow(Left).board(), second.best()), (board, best));
    assert_eq!(second.play_round(5).board(), first.send(Event::Returned).board());

    second.play_round(5);
    assert_eq!(first.tap("New Game").board(), second.board());
}

#[test]
fn autoplay_in_a_stale_tab_stops_rather_than_overwrite() {
    let mut first = TestApp::new("2048");
    first.choose("Autoplay").wait(0.5);
    let board = first.second_tab().play_round(3).board();
    assert_eq!(first.wait(1.0).board(), board);
    assert_eq!(first.reload().board(), board);
}

#[test]
fn a_best_score_never_goes_down() {
    let mut app = TestApp::with_saves("2048", &[("bestScore", "5000")]);
    app.host.set("bestScore", "12");
    assert_eq!(app.send(Event::Returned).play_round(1).best(), 5000);
    assert_eq!(app.host.get("bestScore").unwrap(), "5000");
}

#[test]
fn a_link_opened_in_a_second_tab_leaves_the_first_on_its_own_game() {
    let mut first = TestApp::new("2048");
    let board = first.play_round(5).board();
    first.second_tab().follow("2048?seed=7").play_round(3);
    assert_eq!(first.send(Event::Returned).board(), board);
    assert_eq!(first.play_round(1).board(), first.reload().board());
}

#[test]
fn what_could_not_be_saved_is_saved_with_the_next_input() {
    let mut app = TestApp::new("2048");
    app.host.writes_left.set(Some(0));
    app.choose("Daily").choose("Fast").host.writes_left.set(None);
    assert!(!app.play_round(1).shows(NOTICE));
    assert_eq!(app.board(), app.reload().board());
}

#[test]
fn once_the_notice_has_gone_every_game_is_saved_with_its_history() {
    for (size, other_size) in [("4×4", "5×5"), ("5×5", "4×4")] {
        let mut app = TestApp::new("2048");
        app.choose(size).play_round(5).host.writes_left.set(Some(0));
        let before_last = app.play_round(9).board();
        let (board, best) = (app.play_round(1).board(), app.best());
        app.choose(other_size).host.writes_left.set(None);
        assert!(!app.key(Key::Tab).shows(NOTICE));
        assert_eq!((app.reload().choose(size).board(), app.best()), (board, best));
        assert_eq!(app.key(Key::Undo).board(), before_last, "{size}");
    }
}

#[test]
fn whenever_no_notice_shows_a_new_visit_finds_the_same_game() {
    let options = ["3×3", "4×4", "8×8", "Daily", "Autoplay"];
    for seed in 0..20 {
        let (mut rng, mut app) = (Rng::new(seed), TestApp::new("2048"));
        for step in 0..150 {
            match rng.below(12) {
                0 => app.host.writes_left.set([None, None, Some(rng.below(3))][rng.below(3)]),
                1 => app.host.quota.set([None, None, Some(rng.below(3000))][rng.below(3)]),
                2 => _ = app.choose(options[rng.below(options.len())]).wait(0.1),
                3 => _ = app.follow(&format!("2048?seed={step}&size={}", 3 + rng.below(3))),
                4 => _ = app.tap("New Game"),
                5 | 6 => _ = app.key([Key::Undo, Key::Redo][rng.below(2)]),
                _ => _ = app.key(Key::Tab).play_round(1 + rng.below(5)),
            }
            if !app.key(Key::Tab).shows(NOTICE) {
                let visit = TestApp::open(app.host.copy(), DESKTOP, "");
                assert_eq!(visit.board(), app.board(), "seed {seed}, step {step}");
                assert!(visit.best() >= app.best(), "seed {seed}, step {step}");
            }
        }
    }
}
