use crate::support::TestApp;
use crate::{NEARLY_LOST, NEARLY_WON};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::Key;

#[test]
fn undo_and_redo_go_all_the_way_across_reloads() {
    let mut app = TestApp::new("2048");
    let mut trail = vec![(app.board(), 0)];
    trail.extend((0..40).map(|_| (app.play_round(1).board(), app.score())));
    for &expected in trail.iter().rev().skip(1) {
        assert_eq!((app.reload().tap("Undo").board(), app.score()), expected);
    }
    assert!(app.button("Undo").disabled);
    for &expected in &trail[1..] {
        assert_eq!((app.reload().key(Key::Redo).board(), app.score()), expected);
    }
    assert!(app.button("Redo").disabled);
}

#[test]
fn repeating_an_undone_move_gives_the_same_tile() {
    let mut app = TestApp::with_board(". 2 . . / . . . . / . . 4 . / . . . .");
    let board = app.arrow(Left).board();
    assert_eq!(app.key(Key::Undo).arrow(Down).key(Key::Undo).reload().arrow(Left).board(), board);
}

#[test]
fn undo_brings_back_a_game_lost_to_new_game() {
    let mut app = TestApp::new("2048");
    let before_last = app.play_round(19).board();
    let old = app.play_round(1).board();
    let new = app.tap("New Game").tap("New Game").play_round(1).board();
    assert_eq!(app.reload().key(Key::Undo).key(Key::Undo).board(), old);
    assert_eq!(app.reload().key(Key::Undo).board(), before_last);
    assert_eq!(app.key(Key::Redo).key(Key::Redo).key(Key::Redo).board(), new);
}

#[test]
fn a_game_saved_without_history_can_be_brought_back_too() {
    let mut app = TestApp::with_board(NEARLY_WON);
    assert_eq!(app.tap("New Game").reload().tap("Undo").board().to_string(), NEARLY_WON);
}

#[test]
fn undo_steps_back_from_game_over_and_keeps_the_best() {
    let mut app = TestApp::with_board(NEARLY_LOST);
    assert_eq!(app.arrow(Left).tap("Undo").board().to_string(), NEARLY_LOST);
    let mut app = TestApp::with_board(NEARLY_WON);
    assert_eq!((app.arrow(Left).key(Key::Undo).score(), app.best()), (0, 2048));
}

#[test]
fn a_new_line_of_play_replaces_stored_pages_and_leaves_none_behind() {
    let mut app = TestApp::new("2048");
    app.choose("8×8").play_round(4100);
    for _ in 0..10 {
        app.key(Key::Undo);
    }
    let link = app.arrow(Up).arrow(Up).arrow(Right).play_round(1).shared_link();
    assert_eq!(app.reload().shared_link(), link);
    assert_eq!(app.host.keys_with(".moves.").len(), 1);
    assert_eq!(app.play_round(20).host.keys_with(".moves.").len(), 2);
}

#[test]
fn each_size_has_its_own_game_and_best_score() {
    let mut app = TestApp::new("2048");
    let sizes = ["3×3", "4×4", "5×5", "6×6", "7×7", "8×8"];
    let games = sizes.map(|size| (app.choose(size).play_round(12).board(), app.best()));
    assert_eq!(app.reload().board().size(), 8);
    for (index, size) in sizes.into_iter().enumerate() {
        assert_eq!((app.choose(size).board(), app.best()), games[index]);
        assert_eq!(app.board().size(), index + 3);
    }
    assert!(app.choose("3×3").shows("Join the numbers and get to the 256 tile!"));
}
