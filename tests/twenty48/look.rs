//! The sizes of 2048's board and numbers. `tests/arcade/look.rs` has what all screens share.

use crate::support::{DESKTOP, PHONE, SCREENS, TestApp};
use crate::{EVERY_TILE, game_state};
use quadcade::engine::geometry::{Direction::Left, Rect, Vec2, vec2};
use quadcade::engine::input::Key;

fn board_rect(app: &TestApp) -> Rect {
    app.find("Game board").unwrap().rect
}

fn text_size(app: &TestApp, text: &str) -> f32 {
    app.texts().into_iter().find(|drawn| drawn.0 == text).unwrap().2.size
}

#[test]
fn side_games_hints_and_reviews_fit_with_every_setting_and_size_of_board() {
    for settings in [&[][..], &["Original size"], &["Move buttons"]] {
        for link in ["2048?seed=18446744073709551615&size=3", "2048?seed=1", "2048?seed=1&size=8"] {
            let mut app = TestApp::new(link);
            settings.iter().for_each(|setting| _ = app.set(setting));
            let check = |app: &mut TestApp| {
                SCREENS.into_iter().for_each(|size| app.resize(size).assert_tidy());
            };
            check(app.play_round(10).key(Key::Char('?')).settle());
            check(app.choose("Review").settle());
            check(app.tap("Done").choose("Daily").settle());
        }
    }
}

#[test]
fn the_board_fills_a_phone_and_grows_on_larger_screens() {
    let mut app = TestApp::with_board(EVERY_TILE);
    for phone in [vec2(360.0, 640.0), PHONE, vec2(412.0, 915.0)] {
        assert_eq!(board_rect(app.resize(phone)).width, phone.x - 24.0);
    }
    for (screen, least) in [(vec2(820.0, 1180.0), 700.0), (vec2(1920.0, 1080.0), 650.0)] {
        assert!(board_rect(app.resize(screen)).width >= least, "at {screen}");
    }
}

#[test]
fn six_digits_can_be_read_on_a_phone() {
    let mut app = TestApp::with_board(EVERY_TILE);
    assert!(text_size(app.resize(PHONE), "131072") >= 18.0);
}

#[test]
fn original_size_is_exact_on_the_two_reference_screens() {
    let check = |size: Vec2, board: f32, text_sizes: [(&str, f32); 5]| {
        let mut app = TestApp::with_board(EVERY_TILE);
        let rect = board_rect(app.set("Original size").resize(size));
        assert_eq!(rect.size(), Vec2::splat(board));
        assert_eq!(rect.center().x.floor(), (size.x / 2.0).round());
        for (text, expected) in text_sizes {
            assert_eq!(text_size(&app, text), expected, "{text} at {size}");
        }
    };
    check(
        DESKTOP,
        500.0,
        [("2048", 80.0), ("8", 55.0), ("64", 45.0), ("512", 35.0), ("1024", 25.0)],
    );
    check(PHONE, 280.0, [("2048", 45.0), ("8", 30.0), ("64", 25.0), ("512", 20.0), ("1024", 14.0)]);
}

#[test]
fn the_header_moves_beside_the_board_on_a_landscape_phone() {
    let mut app = TestApp::with_board(EVERY_TILE);
    app.resize(vec2(667.0, 375.0));
    assert!(app.button("New Game").rect.right() < board_rect(&app).x);
}

#[test]
fn long_numbers_fit_their_boxes() {
    let mut app = TestApp::with_saves("2048", &[("gameState", &game_state(EVERY_TILE, 3_932_100))]);
    app.resize(PHONE);
    for (text, label) in [("131072", "131072"), ("3932100", "Score 3932100")] {
        let drawn = app.texts().into_iter().find(|drawn| drawn.0 == text).unwrap().1;
        assert!(drawn.width < app.find(label).unwrap().rect.width - 4.0, "{text}");
    }
}

#[test]
fn a_notch_and_the_notice_about_saving_still_leave_room() {
    for size in [vec2(844.0, 390.0), vec2(480.0, 320.0), vec2(320.0, 480.0)] {
        let mut app = TestApp::with_board(EVERY_TILE);
        app.host.writes_left.set(Some(0));
        app.resize(size).arrow(Left).play_round(1).settle();
        if size.x > 800.0 {
            app.change_screen(|screen| screen.safe_area = Rect::new(47.0, 0.0, 750.0, 369.0));
        }
        assert!(app.shows("Progress is not being saved."));
        app.assert_tidy();
    }
}
