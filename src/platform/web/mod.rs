//! The browser. The scripts in `web/` call [`events`] as things happen, and supply [`page`].

mod events;
mod graphics;
mod host;
mod mirror;
mod page;

use crate::app::App;
use crate::engine::{host::Effect, input::Event, library::LARGEST_BACKUP};
use graphics::Graphics;
use macroquad::{Window, window::next_frame};
use mirror::Mirror;
use sapp_jsutils::JsObject;
use std::{cell::RefCell, rc::Rc};

thread_local! {
    /// Outside the loop, so that an event is handled and saved at once, even in a hidden tab.
    static APP: RefCell<App> =
        RefCell::new(App::new(Rc::new(host::Browser), page::screen(), &page::text(page::link())));
}

/// Starts the loop and returns. From then on the page runs it, a frame at a time.
pub fn run() {
    Window::from_config(super::conf(), async {
        let (mut graphics, mut mirror) = (Graphics::default(), Mirror::default());
        loop {
            with_app(|app| {
                let frame = app.frame();
                graphics.paint(frame);
                mirror.show(frame);
                page::draw_at(frame.wake.unwrap_or(f64::INFINITY));
            });
            next_frame().await;
        }
    });
}

/// Gives the app an event, and tells whether it had a use for it.
fn send(event: Event) -> bool {
    with_app(|app| {
        let used = app.handle(event);
        if app.is_stale() {
            page::draw_at(0.0);
        }
        used
    })
}

/// Effects follow at once: browsers allow sound and copying only during the player's gesture.
fn with_app<T>(action: impl FnOnce(&mut App) -> T) -> T {
    APP.with_borrow_mut(|app| {
        let result = action(app);
        app.take_effects().into_iter().for_each(perform);
        result
    })
}

fn perform(effect: Effect) {
    match effect {
        Effect::Announce(text) => page::announce(JsObject::string(&text)),
        Effect::Play(samples) => page::play(&samples),
        Effect::Vibrate(pattern) => page::vibrate(pattern),
        Effect::SaveFile { name, text } => {
            page::save_file(JsObject::string(&name), JsObject::string(&text))
        }
        Effect::OpenFile => page::open_file(LARGEST_BACKUP),
        Effect::KeepStorage => page::keep_storage(),
        Effect::CopyLink(link) => page::copy_link(JsObject::string(&link)),
    }
}
