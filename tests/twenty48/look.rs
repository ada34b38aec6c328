use crate::support::{DESKTOP, PHONE, SCREENS, TestApp};
use crate::{EVERY_TILE, NEARLY_LOST, NEARLY_WON};
use quadcade::engine::geometry::{Direction::Left, Vec2};
use quadcade::engine::input::Key;

/// Runs `check` on the board, both overlays and each tab of the menu.
fn on_every_screen(prepare: impl Fn(&mut TestApp), check: impl Fn(&TestApp)) {
    for board in [NEARLY_WON, NEARLY_LOST, EVERY_TILE] {
        let mut app = TestApp::with_board(board);
        prepare(&mut app);
        check(app.key(Key::Arrow(Left)).settle());
        app.key(Key::Char('m'));
        for tab in ["Game", "Statistics", "How to play", "Settings"] {
            check(app.tap(tab).settle());
        }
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
        on_every_screen(|app| _ = app.choose("Settings", theme), TestApp::assert_readable);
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
