use crate::support::{FRAME_SECONDS, PHONE, TestApp};
use crate::{NEARLY_LOST, NEARLY_WON, game_state};
use quadcade::engine::geometry::{Direction, Direction::*, Rect, Vec2, vec2};
use quadcade::engine::input::{Event, Key, Phase};
use quadcade::engine::rng::Rng;
use quadcade::engine::ui::Role;

const ONE_TILE: &str = ". . . . / . 8 . . / . . . . / . . . .";

/// The cell that the 8 of [`ONE_TILE`] is in after `act`.
fn eight_after(act: impl FnOnce(&mut TestApp) -> &mut TestApp) -> usize {
    let mut app = TestApp::with_board(ONE_TILE);
    let board = act(app.resize(PHONE)).board();
    assert!(board.empty_cells().count() >= 14, "more than one move was made");
    board.cells().iter().position(|tile| tile.value() == 8).unwrap()
}

fn drawn(app: &TestApp, text: &str) -> (Rect, f32) {
    let (_, rect, style) = app.texts().into_iter().rfind(|drawn| drawn.0 == text).unwrap();
    (rect, style.scale)
}

#[test]
fn a_first_visit_is_a_playable_board_that_draws_no_more_frames() {
    let app = TestApp::new("");
    assert_eq!(app.board().empty_cells().count(), 14);
    assert_eq!((app.frame().route, app.frame().wake), ("2048", None));
}

#[test]
fn arrows_wasd_and_hjkl_all_move() {
    for key in [Key::Arrow, Key::Wasd, Key::Hjkl] {
        assert_eq!(Direction::ALL.map(|way| eight_after(|app| app.key(key(way)))), [4, 7, 1, 13]);
    }
}

#[test]
fn a_swipe_anywhere_moves_once_along_its_longer_axis() {
    let swipe = |from: Vec2, offset: Vec2| eight_after(|app| app.swipe(from, offset));
    assert_eq!(swipe(vec2(80.0, 110.0), vec2(0.0, 200.0)), 13);
    assert_eq!(swipe(vec2(100.0, 590.0), vec2(-40.0, 0.0)), 4);
    assert_eq!(swipe(vec2(180.0, 350.0), vec2(30.0, -15.0)), 7);
    assert_eq!(swipe(vec2(180.0, 350.0), vec2(0.0, -11.0)), 1);
    assert_eq!(swipe(vec2(180.0, 350.0), vec2(9.0, 0.0)), 5);
    assert_eq!(
        eight_after(|app| app.swipe(app.button("New Game").rect.center(), vec2(0.0, 200.0))),
        13
    );
}

#[test]
fn a_mouse_moves_tiles_only_while_it_is_down() {
    let (from, to) = (vec2(180.0, 350.0), vec2(280.0, 350.0));
    assert_eq!(eight_after(|app| app.mouse(Phase::Move, from).mouse(Phase::Move, to)), 5);
    assert_eq!(eight_after(|app| app.mouse(Phase::Down, from).mouse(Phase::Up, to)), 7);
}

#[test]
fn space_does_nothing_even_after_a_click_on_new_game() {
    let mut app = TestApp::new("2048");
    let board = app.tap("New Game").board();
    assert_eq!(app.key(Key::Space).key(Key::Enter).board(), board);
}

#[test]
fn twenty_keys_in_one_frame_play_like_twenty_slow_ones() {
    let (mut fast, mut slow) = (TestApp::new("2048?seed=5"), TestApp::new("2048?seed=5"));
    let mut rng = Rng::new(1);
    for _ in 0..20 {
        let key = Key::Arrow(Direction::ALL[rng.below(4)]);
        fast.app.handle(Event::KeyDown { key, repeat: false });
        slow.key(key).settle();
    }
    assert!(slow.score() > 0);
    assert_eq!((fast.settle().board(), fast.score()), (slow.board(), slow.score()));
}

#[test]
fn a_tile_is_under_way_in_the_first_frame_and_there_after_100_ms() {
    let mut app = TestApp::with_board(ONE_TILE);
    let start = drawn(&app, "8").0;
    assert!(drawn(app.wait(60.0).arrow(Left), "8").0.x < start.x - 5.0);
    assert_eq!(drawn(app.step(0.1), "8").0.center(), app.find("8").unwrap().rect.center());
}

#[test]
fn a_merge_bounces_and_one_gain_floats_up_for_the_whole_move() {
    let mut app = TestApp::with_board("8 8 . . / 16 16 . . / . . . . / 64 . . .");
    let low = drawn(app.arrow(Left), "+48").0;
    assert!((drawn(app.step(0.2 - FRAME_SECONDS), "32").1 - 1.2).abs() < 0.001);
    assert!(drawn(&app, "+48").0.y < low.y);
    assert_eq!(drawn(app.step(0.42), "32").1, 1.0);
    assert!(app.texts().iter().all(|text| text.0 != "+48"));
    assert_eq!(app.frame().wake, None);
}

#[test]
fn under_reduced_motion_a_result_shows_at_once() {
    let mut app = TestApp::with_board(NEARLY_WON);
    app.change_screen(|screen| screen.prefers_reduced_motion = true).arrow(Left);
    assert_eq!(app.frame().wake, None);
    assert!(!app.tap("Keep going").shows("You win!"));
}

#[test]
fn winning_shows_once_and_moves_are_discarded_meanwhile() {
    let mut app = TestApp::with_board("1024 1024 . . / 512 512 . . / 512 512 . . / . . . .");
    let board = app.arrow(Left).settle().board();
    assert_eq!(app.focused_label(), "Keep going");
    assert_eq!(app.arrow(Right).swipe(vec2(20.0, 20.0), vec2(0.0, 90.0)).board(), board);
    assert_eq!(app.key(Key::Enter).settle().board(), board);
    assert_eq!(app.arrow(Down).labels(Role::Cell).iter().filter(|cell| *cell == "2048").count(), 2);
    assert!(!app.shows("You win!"));
}

#[test]
fn an_overlay_takes_no_tap_until_it_is_fully_in() {
    let mut app = TestApp::with_board(NEARLY_LOST);
    assert!(app.arrow(Left).wait(0.7).tap("Try again").shows("Game over!"));
    assert_eq!(app.focused_label(), "Try again");
    assert_eq!(app.wait(0.15).tap("Try again").board().empty_cells().count(), 14);
}

#[test]
fn a_winning_move_that_fills_the_board_is_a_win_and_then_a_game_over() {
    let mut app = TestApp::with_board("1024 1024 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128");
    assert!(app.arrow(Left).shows("You win!"));
    assert_eq!(app.key(Key::Enter).focused_label(), "Try again");
}

#[test]
fn best_follows_the_score_as_soon_as_it_is_passed() {
    let state = game_state("2 2 . . / 2 2 . . / . . . . / . . . .", 100);
    let mut app = TestApp::with_saves("2048", &[("gameState", &state), ("bestScore", "110")]);
    assert_eq!(app.arrow(Left).best(), 110);
    assert_eq!(app.arrow(Up).best(), app.score());
    assert!(app.tap("New Game").reload().best() >= 116);
}

#[test]
fn a_screen_reader_can_read_every_cell_and_hears_each_move() {
    let mut app = TestApp::with_board("2 2 . . / . . . . / . . . . / . . . .");
    assert_eq!(app.labels(Role::Cell)[..4], ["2", "2", "empty", "empty"]);
    assert_eq!((app.labels(Role::Row).len(), app.announcements().len()), (4, 0));
    assert!(
        app.key(Key::Char('b')).last_announcement().starts_with("Row 1: 2, 2, empty, empty. Row 2")
    );
    assert_eq!(app.arrow(Up).last_announcement(), "Cannot move up.");
    let said = app.arrow(Left).last_announcement().to_owned();
    let cell = (1..16).find(|&cell| !app.board().cells()[cell].is_empty()).unwrap();
    let (tile, row, column) = (app.board().cells()[cell].value(), cell / 4 + 1, cell % 4 + 1);
    assert_eq!(said, format!("Moved left, made 4. New {tile} in row {row}, column {column}."));
    assert_eq!(app.labels(Role::Status), ["Score 4"]);
}
