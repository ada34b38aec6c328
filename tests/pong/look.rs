//! Pong's neon. `tests/arcade/look.rs` has what all screens share.

use crate::TITLE;
use crate::menus::{HEADINGS, at};
use crate::support::TestApp;
use quadcade::engine::geometry::vec2;
use quadcade::engine::input::Phase;
use quadcade::engine::ui::{Color, Finish, Shape};

const PALETTES: [(&str, u32); 4] =
    [("Magenta", 0xff00cc), ("Cyan", 0x00ffff), ("Lime", 0x00ff00), ("White", 0xffffff)];

/// The screen with this heading in a palette, with a ball in flight if it has one.
fn painted(heading: &str, palette: &str) -> TestApp {
    let mut app = at(heading);
    app.choose(palette);
    if app.heading() != heading {
        app.tap("Resume");
    }
    app.wait(3.3);
    app
}

#[test]
fn words_stay_between_the_walls_of_an_upright_court() {
    for size in [vec2(320.0, 480.0), vec2(375.0, 553.0), vec2(412.0, 915.0)] {
        let court = TestApp::solo().resize(size).court();
        for heading in HEADINGS {
            for (text, rect, _) in at(heading).resize(size).texts() {
                let inside = rect.x > court.x + 4.0 && rect.right() < court.right() - 4.0;
                assert!(inside || rect.y > court.bottom(), "{text:?} at {size}");
            }
        }
    }
}

#[test]
fn a_window_of_any_shape_can_be_drawn_and_played() {
    for heading in HEADINGS {
        for size in [vec2(0.0, 0.0), vec2(1.0, 900.0), vec2(900.0, 50.0)] {
            let mut app = at(heading);
            assert_eq!(app.resize(size).tap_at(vec2(-5.0, -5.0)).wait(0.1).heading(), heading);
        }
    }
}

#[test]
fn all_text_is_readable_in_every_palette() {
    for (palette, _) in PALETTES {
        for heading in HEADINGS {
            painted(heading, palette).assert_readable();
        }
        let mut app = painted("SETTINGS", palette);
        let back = app.button("Back").rect.center();
        app.mouse(Phase::Move, back).assert_readable();
        app.mouse(Phase::Down, back).assert_readable();
        app.tap("Menu").settle().assert_readable();
    }
}

#[test]
fn no_colour_bypasses_the_palette() {
    for (palette, hex) in PALETTES {
        let ink = Color::hex(hex);
        for heading in HEADINGS {
            let app = painted(heading, palette);
            assert_eq!(app.frame().background, Color::BLACK);
            for shape in &app.frame().shapes {
                let color = match shape {
                    Shape::Box { color, .. } | Shape::Line { color, .. } => *color,
                    Shape::Text { style, .. } => style.color,
                    Shape::Picture { .. } => panic!("Pong has no pictures"),
                    Shape::Clip(_) => continue,
                };
                let opaque = Color { alpha: 1.0, ..color };
                let paleness = color.red.min(color.green).min(color.blue);
                let brightness = color.red.max(color.green).max(color.blue);
                let is_tint =
                    paleness < 1.0 && opaque.bytes() == ink.toward(Color::WHITE, paleness).bytes();
                let is_shade = opaque.bytes() == Color::BLACK.toward(ink, brightness).bytes();
                let is_dim_white = opaque == Color::WHITE && color.alpha < 0.6;
                assert!(is_tint || is_shade || is_dim_white, "{shape:?} on {heading} in {palette}");
            }
        }
    }
}

#[test]
fn text_has_its_full_size_on_a_desktop_and_only_the_chosen_item_glows() {
    let check = |heading: &str, text: &str, size: f32, glows: bool| {
        let app = at(heading);
        let styles: Vec<_> = app.texts().into_iter().filter(|drawn| drawn.0 == text).collect();
        assert_eq!(styles.last().unwrap().2.size, size, "{text}");
        assert_eq!(matches!(styles[0].2.finish, Finish::Light(_)), glows, "{text}");
    };
    check(TITLE, TITLE, 52.0, true);
    check(TITLE, "ARCADE EDITION", 18.0, false);
    check(TITLE, ">", 24.0, true);
    check(TITLE, "Play", 24.0, true);
    check(TITLE, "Settings", 20.0, false);
    check(TITLE, "ARROW KEYS to navigate, ENTER to select", 14.0, false);
    check("SETTINGS", "SETTINGS", 36.0, true);
}
