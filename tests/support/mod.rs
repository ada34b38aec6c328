//! The whole app with no window: feed it events and time, find nodes by label, read the frame.

// Each test program uses its own part of this.
#![allow(dead_code, unused_imports)]

mod host;
mod inspect;
mod long_game;
mod mangle;

pub use host::TestHost;
pub use inspect::SCREENS;
pub use long_game::long_2048_game;
pub use mangle::mangle;

use quadcade::app::App;
use quadcade::engine::geometry::{Rect, Vec2, vec2};
use quadcade::engine::host::{Effect, Host, Screen};
use quadcade::engine::input::{Event, Key, Phase, Pointer};
use quadcade::engine::ui::frame::{Frame, Shape};
use quadcade::engine::ui::node::{Node, Role};
use quadcade::engine::ui::text::Style;
use std::rc::Rc;

pub const FRAME_SECONDS: f64 = 1.0 / 60.0;
pub const DESKTOP: Vec2 = vec2(1000.0, 860.0);
pub const PHONE: Vec2 = vec2(375.0, 667.0);

pub struct TestApp {
    pub app: App,
    pub host: Rc<TestHost>,
    pub screen: Screen,
    /// Every effect so far.
    pub effects: Vec<Effect>,
}

impl TestApp {
    /// A first visit to `link`, on a desktop.
    pub fn new(link: &str) -> Self {
        Self::open(TestHost::with(&[]), DESKTOP, link)
    }

    /// A visit to `link` with these keys already stored.
    pub fn with_saves(link: &str, saves: &[(&str, &str)]) -> Self {
        Self::open(TestHost::with(saves), DESKTOP, link)
    }

    /// A visit to `link` with what a fixture stores: a JSON object of keys and their values.
    pub fn with_fixture(link: &str, fixture: &str) -> Self {
        let host = TestHost::with(&[]);
        let stored: serde_json::Map<_, _> = serde_json::from_str(fixture).unwrap();
        stored.iter().for_each(|(key, value)| host.set(key, &value.to_string()));
        Self::open(host, DESKTOP, link)
    }

    pub fn open(host: Rc<TestHost>, size: Vec2, link: &str) -> Self {
        let screen = Screen::plain(size);
        let app = App::new(host.clone(), screen, link);
        let mut app = Self { app, host, screen, effects: Vec::new() };
        app.step(0.0);
        app
    }

    /// Another tab on the same storage.
    pub fn second_tab(&self) -> Self {
        Self::open(self.host.clone(), self.screen.size, self.frame().route)
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = self.second_tab();
        self
    }

    /// Handles an event and draws a frame, with no time passing.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.step(0.0)
    }

    /// One frame, `seconds` after the last.
    pub fn step(&mut self, seconds: f64) -> &mut Self {
        self.host.pass(seconds);
        self.app.frame();
        self.effects.extend(self.app.take_effects());
        self
    }

    /// Frames at 60 Hz for this long.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / FRAME_SECONDS).round() as u64 {
            self.step(FRAME_SECONDS);
        }
        self
    }

    /// Whether it wants the very next frame.
    pub fn is_animating(&self) -> bool {
        self.frame().wake.is_some_and(|wake| wake <= self.host.now() + FRAME_SECONDS)
    }

    /// Frames until nothing moves. Panics if that never happens.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..100_000 {
            if !self.is_animating() {
                return self;
            }
            self.step(FRAME_SECONDS);
        }
        panic!("the app never stopped asking for frames");
    }

    pub fn change_screen(&mut self, change: impl FnOnce(&mut Screen)) -> &mut Self {
        change(&mut self.screen);
        self.send(Event::Screen(self.screen))
    }

    pub fn resize(&mut self, size: Vec2) -> &mut Self {
        let safe_area = Screen::plain(size).safe_area;
        self.change_screen(|screen| *screen = Screen { size, safe_area, ..*screen })
    }

    pub fn key_down(&mut self, key: Key) -> &mut Self {
        self.send(Event::KeyDown { key, repeat: false })
    }

    /// Presses a key and lets it go.
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.key_down(key).send(Event::KeyUp(key))
    }

    pub fn mouse(&mut self, phase: Phase, at: Vec2) -> &mut Self {
        self.send(Event::Pointer(Pointer { id: 0, phase, at, touch: false }))
    }

    pub fn finger(&mut self, id: u32, phase: Phase, at: Vec2) -> &mut Self {
        self.send(Event::Pointer(Pointer { id, phase, at, touch: true }))
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.finger(1, Phase::Down, at).finger(1, Phase::Up, at)
    }

    /// Taps the middle of the topmost button with this label.
    #[track_caller]
    pub fn tap(&mut self, label: &str) -> &mut Self {
        self.tap_at(self.button(label).rect.center())
    }

    /// Drags a finger in a straight line.
    pub fn swipe(&mut self, from: Vec2, offset: Vec2) -> &mut Self {
        self.finger(1, Phase::Down, from);
        for step in 1..=4 {
            self.finger(1, Phase::Move, from + offset * step as f32 / 4.0);
        }
        self.finger(1, Phase::Up, from + offset)
    }

    /// Opens a tab of the menu, taps an option, and closes the menu.
    #[track_caller]
    pub fn choose(&mut self, tab: &str, option: &str) -> &mut Self {
        self.key(Key::Char('m')).tap(tab);
        while let (Some(more), false) = (self.more_pages(), self.menu_offers(option)) {
            self.tap(&more);
        }
        self.tap(option);
        if self.shows("Close") { self.tap("Close") } else { self }
    }

    /// The label of the menu's "More" button, unless this is the last page.
    pub fn more_pages(&self) -> Option<String> {
        let label = self.labels(Role::Button).pop()?;
        let (page, pages) = label.strip_prefix("More (")?.strip_suffix(')')?.split_once(" of ")?;
        (page != pages).then_some(label)
    }

    fn menu_offers(&self, option: &str) -> bool {
        let in_menu = self.frame().nodes.iter().skip_while(|node| node.role != Role::Dialog);
        in_menu.into_iter().any(|node| node.label == option)
    }

    pub fn frame(&self) -> &Frame {
        self.app.last_frame()
    }

    /// The topmost button with this label.
    #[track_caller]
    pub fn button(&self, label: &str) -> &Node {
        let mut nodes = self.frame().nodes.iter();
        let found = nodes.rfind(|node| node.role == Role::Button && node.label == label);
        let Some(button) = found else {
            panic!("no button {label:?} among {:?}", self.labels(Role::Button))
        };
        button
    }

    /// The topmost node with this label.
    pub fn find(&self, label: &str) -> Option<&Node> {
        self.frame().nodes.iter().rfind(|node| node.label == label)
    }

    pub fn shows(&self, label: &str) -> bool {
        self.find(label).is_some()
    }

    pub fn labels(&self, role: Role) -> Vec<String> {
        let nodes = self.frame().nodes.iter().filter(|node| node.role == role);
        nodes.map(|node| node.label.to_string()).collect()
    }

    /// Empty if nothing has the focus.
    pub fn focused_label(&self) -> &str {
        self.frame().focus.and_then(|id| self.frame().node(id)).map_or("", |node| &node.label)
    }

    /// Every line of text in the picture, from back to front.
    pub fn texts(&self) -> Vec<(&str, Rect, Style)> {
        let shapes = self.frame().shapes.iter();
        shapes
            .filter_map(|shape| match shape {
                Shape::Text { text, rect, style } => Some((text.as_str(), *rect, *style)),
                _ => None,
            })
            .collect()
    }

    pub fn announcements(&self) -> Vec<&str> {
        let effects = self.effects.iter();
        effects
            .filter_map(|effect| match effect {
                Effect::Announce(text) => Some(text.as_str()),
                _ => None,
            })
            .collect()
    }

    /// Empty if nothing has been announced.
    pub fn last_announcement(&self) -> &str {
        self.announcements().pop().unwrap_or_default()
    }

    pub fn sounds_played(&self) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, Effect::Play(_))).count()
    }
}
