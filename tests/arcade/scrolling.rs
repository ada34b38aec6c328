//! Sheets scroll by a drag, a flick, the wheel, keys and the focus.

use crate::places::{self, PAGES};
use crate::support::{FRAME_SECONDS, TestApp};
use quadcade::engine::geometry::{Direction::*, Rect, vec2};
use quadcade::engine::input::{Event, Key, Phase};
use quadcade::engine::ui::Node;

/// A page that is much longer than the screen.
fn on_page(labels: &[&str]) -> TestApp {
    let mut app = places::twenty48();
    app.resize(vec2(320.0, 480.0)).change_screen(|screen| screen.text_scale = 1.5).tap("Menu");
    for label in labels {
        app.tap(label);
    }
    app.step(1.0);
    app
}

impl TestApp {
    fn sheet(&self) -> &Node {
        self.frame().nodes.iter().find(|node| node.scroll.is_some()).unwrap()
    }

    fn offset(&self) -> f32 {
        self.scrolled().unwrap()
    }

    fn end(&self) -> f32 {
        (self.sheet().scroll.unwrap().content - self.sheet().rect.height).round()
    }

    /// Drags a finger up by 10 pixels a frame, and leaves it down.
    fn drag_up(&mut self, frames: u8) -> &mut Self {
        let mut at = self.sheet().rect.center();
        self.finger(1, Phase::Down, at);
        for _ in 0..frames {
            at.y -= 10.0;
            self.step(FRAME_SECONDS).finger(1, Phase::Move, at);
        }
        self
    }

    fn flick(&mut self) -> &mut Self {
        let end = self.sheet().rect.center() - vec2(0.0, 80.0);
        self.drag_up(8).finger(1, Phase::Up, end)
    }
}

#[test]
fn the_page_follows_a_finger_and_stays_where_it_rests() {
    let mut app = on_page(&[]);
    let words = app.words();
    assert_eq!(app.drag_up(8).offset(), 80.0);
    assert_eq!(app.frame().wake, None);
    let at = app.sheet().rect.center() - vec2(0.0, 80.0);
    assert_eq!(app.step(0.2).finger(1, Phase::Up, at).frame().wake, None);
    assert_eq!((app.step(1.0).offset(), app.words()), (80.0, words));
}

#[test]
fn a_flick_glides_on_ever_slower_and_then_asks_for_no_frames() {
    let mut app = on_page(&[]);
    let mut offsets = vec![app.flick().offset()];
    while app.is_animating() {
        offsets.push(app.step(0.1).offset());
    }
    let steps: Vec<f32> = offsets.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(steps[0] > 30.0 && steps.iter().rev().is_sorted(), "{steps:?}");
    assert_eq!(app.frame().wake, None);
}

#[test]
fn a_tap_that_stops_a_flick_presses_nothing() {
    let mut app = on_page(&[]);
    let words = app.words();
    let stopped = app.flick().step(0.1).offset();
    let at = app.sheet().rect.center();
    assert_eq!(app.tap_at(at).step(1.0).offset(), stopped);
    assert_eq!((app.words(), app.frame().wake), (words, None));
}

#[test]
fn under_reduced_motion_nothing_glides() {
    let mut app = on_page(&[]);
    app.change_screen(|screen| screen.prefers_reduced_motion = true);
    assert_eq!((app.flick().offset(), app.frame().wake), (80.0, None));
    assert_eq!((app.send(Event::Wheel(40.0)).offset(), app.frame().wake), (120.0, None));
}

#[test]
fn the_wheel_moves_it_in_the_first_frame_adds_up_and_stops_at_the_ends() {
    let mut app = on_page(&[]);
    assert!(app.send(Event::Wheel(100.0)).offset() > 0.0);
    assert_eq!(app.send(Event::Wheel(50.0)).settle().offset(), 150.0);
    assert_eq!(app.send(Event::Wheel(1e6)).settle().offset(), app.end());
    assert_eq!(app.send(Event::Wheel(-10.0)).settle().offset(), app.end() - 10.0);
    assert_eq!((app.send(Event::Wheel(-1e6)).settle().offset(), app.frame().wake), (0.0, None));
}

#[test]
fn a_mouse_drags_the_scroll_bar_the_way_that_it_goes() {
    let mut app = on_page(&["How to play"]);
    let Rect { y, height, .. } = app.sheet().rect;
    let x = app.sheet().rect.right() - 6.0;
    app.mouse(Phase::Down, vec2(x, y + 10.0)).mouse(Phase::Move, vec2(x, y + height));
    assert_eq!(app.offset(), app.end());
}

#[test]
fn keys_scroll_a_page_that_has_no_controls() {
    let mut app = on_page(&["How to play"]);
    let mut after = |key| app.key(key).step(1.0).offset();
    let line = after(Key::Arrow(Down));
    assert!(line > 0.0 && after(Key::Arrow(Up)) == 0.0);
    let page = after(Key::PageDown);
    assert!(page > 4.0 * line && after(Key::PageUp) == 0.0 && after(Key::Space) == page);
    assert_eq!(after(Key::Home), 0.0);
    assert_eq!((after(Key::End), app.frame().wake), (app.end(), None));
}

#[test]
fn the_focus_is_always_in_view() {
    for place in PAGES {
        let mut app = place.open();
        app.resize(vec2(480.0, 320.0));
        for key in [Key::Tab, Key::ShiftTab] {
            for _ in 0..app.buttons().len() + 1 {
                let focus = app.key(key).frame().focus.unwrap();
                let node = app.frame().node(focus).unwrap();
                let window = app.frame().scroller_of(node).unwrap_or(node).rect;
                let shown = node.rect.overlap(window).height;
                assert!(shown > node.rect.height - 1.0, "{} in {place}", node.label);
            }
        }
    }
}

#[test]
fn a_page_opens_at_its_top_and_back_finds_the_last_one_as_it_was_left() {
    let mut app = on_page(&[]);
    app.aim_at(app.button("How to play").id);
    let left = app.offset();
    assert_eq!(app.tap("How to play").offset(), 0.0);
    assert_eq!(app.key(Key::End).settle().tap("Back").offset(), left);
    assert_eq!(app.tap("How to play").offset(), 0.0);
    assert_eq!(app.tap("Close").tap("Menu").offset(), 0.0);
}

#[test]
fn a_button_that_is_scrolled_under_the_title_takes_no_tap() {
    let mut app = on_page(&[]);
    let distance = app.button("Daily").rect.center().y - app.sheet().rect.y + 20.0;
    let hidden = app.send(Event::Wheel(distance)).settle().button("Daily").rect.center();
    assert!(app.tap_at(hidden).is_menu_open());
}

#[test]
fn tab_walks_the_whole_of_a_list_that_draws_only_the_lines_in_view() {
    const GAMES: usize = 40;
    let mut app = TestApp::new("");
    for _ in 0..GAMES {
        for direction in [Left, Down, Right, Up].repeat(2) {
            app.key(Key::Arrow(direction));
        }
        app.tap("New Game");
    }
    app.tap("Menu").tap("My games");
    assert!(app.buttons().len() < GAMES);
    let mut reached = 0;
    while app.focused_label() != "Back" {
        reached += usize::from(app.key(Key::Tab).focused_label() == "Options");
    }
    assert_eq!(reached, GAMES);
}
