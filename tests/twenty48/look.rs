use crate::support::{DESKTOP, PHONE, SCREENS, TestApp};
use crate::{EVERY_TILE, NEARLY_LOST, NEARLY_WON, game_state};
use quadcade::engine::geometry::{Direction::Left, Rect, Vec2};
use quadcade::engine::input::Key;

/// Runs `check` on boards, overlays, hints, side games, the review and each tab of the menu.
fn on_every_screen(prepare: impl Fn(&mut TestApp), check: impl Fn(&TestApp)) {
    for board in [NEARLY_WON, NEARLY_LOST, EVERY_TILE] {
        let mut app = TestApp::with_board(board);
        prepare(&mut app);
        check(app.key(Key::Arrow(Left)).settle());
        app.key(Key::Char('m'));
        for page in ["Statistics", "How to play", "Settings"] {
            check(app.tap(page).settle());
            app.key(Key::Backspace);
        }
    }
    for link in ["2048?seed=18446744073709551615&size=3", "2048?seed=1", "2048?seed=1&size=8"] {
        let mut app = TestApp::new(link);
        prepare(&mut app);
        check(app.settle());
        check(app.play_round(20).key(Key::Char('?')).settle());
        check(app.choose("Review").settle());
        check(app.tap("Done").choose("Daily").settle());
    }
}

#[test]
fn nothing_overlaps_or_is_cut_off_at_any_size() {
    for size in SCREENS {
        on_every_screen(|app| _ = app.resize(size), TestApp::assert_tidy);
    }
}

#[test]
fn all_text_is_readable_in_dark_and_high_contrast() {
    for theme in ["Dark", "High contrast"] {
        on_every_screen(|app| _ = app.set(theme), TestApp::assert_readable);
    }
}

#[test]
fn sizes_are_exact_on_the_two_reference_screens() {
    let check = |size: Vec2, board: f32, text_sizes: [(&str, f32); 5]| {
        let mut app = TestApp::with_board(EVERY_TILE);
        let rect = app.resize(size).find("Game board").unwrap().rect;
        assert_eq!(
            (rect.size(), rect.center().x.floor()),
            (Vec2::splat(board), (size.x / 2.0).round())
        );
        assert_eq!(app.board().to_string(), EVERY_TILE);
        for (text, expected) in text_sizes {
            let drawn = app.texts().into_iter().find(|drawn| drawn.0 == text).unwrap();
            assert_eq!(drawn.2.size, expected, "{text} at {size}");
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
    app.resize(Vec2::new(667.0, 375.0));
    assert!(app.button("New Game").rect.right() < app.find("Game board").unwrap().rect.x);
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
    for size in [Vec2::new(844.0, 390.0), Vec2::new(480.0, 320.0), Vec2::new(320.0, 480.0)] {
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
