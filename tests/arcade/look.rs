//! Every screen fits, at any size and size of text, and can be read in every theme that says so.

use crate::places::{Place, everywhere};
use crate::support::{SCREENS, TestApp};
use quadcade::engine::geometry::{Vec2, vec2};
use quadcade::engine::input::Event;

/// A laptop zoomed to 400%, and a phone on its side with the browser's bars showing.
const CRAMPED: [Vec2; 2] = [vec2(320.0, 200.0), vec2(740.0, 280.0)];

/// Runs `check` on what shows, and on each further screenful of a sheet that scrolls.
fn scroll_through(app: &mut TestApp, check: fn(&TestApp)) {
    let sheet = app.frame().nodes.iter().find_map(|node| Some((node.id, node.rect, node.scroll?)));
    let Some((id, window, scroll)) = sheet else { return check(app) };
    for screenful in 0..(scroll.content / window.height).ceil() as u32 {
        check(app.send(Event::Scrolled(id, screenful as f32 * window.height)));
    }
}

fn open(place: Place) -> TestApp {
    // A failed test shows what it printed, and so where it was.
    println!("{place}");
    place.open()
}

#[test]
fn nothing_overlaps_or_is_cut_off_at_any_size() {
    for place in everywhere() {
        let mut app = open(place);
        for size in SCREENS.into_iter().chain(CRAMPED) {
            scroll_through(app.resize(size), TestApp::assert_tidy);
        }
    }
}

#[test]
fn nothing_overlaps_or_is_cut_off_with_text_twice_the_size() {
    for place in everywhere() {
        let mut app = open(place);
        app.change_screen(|screen| screen.text_scale = 2.0);
        for size in SCREENS {
            scroll_through(app.resize(size), TestApp::assert_tidy);
        }
    }
}

#[test]
fn all_text_is_readable_in_vivid_dark_and_high_contrast() {
    for place in everywhere() {
        let mut app = open(place);
        for theme in ["vivid", "dark", "contrast"] {
            app.host.set("quadcade.settings", &format!(r#"{{"version":2,"theme":"{theme}"}}"#));
            scroll_through(app.send(Event::Returned), TestApp::assert_readable);
        }
    }
}
