//! The game in a window on Linux, macOS and Windows.

mod arguments;
mod events;
pub mod files;
pub mod icon;
mod pictures;
mod system;

use super::paint::Painter;
use crate::app::App;
use crate::engine::geometry::Vec2;
use crate::engine::host::{Effect, Host, Screen, Store};
use crate::engine::input::Event;
use arguments::Arguments;
use events::Events;
use files::Files;
use macroquad::conf::UpdateTrigger;
use macroquad::miniquad::{CursorIcon, window};
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The published site, if this build knows of one, so that copied links open in a browser.
const SITE: Option<&str> = option_env!("QUADCADE_SITE");
/// No timer can wake the event loop, so while one runs we nap for this long between frames.
const LONGEST_NAP_SECONDS: f64 = 0.03;

pub fn run() {
    system::join_terminal();
    let arguments = Arguments::from_command_line();
    let host = Rc::new(Desktop { started: Instant::now(), files: Files::new(&arguments.data_dir) });
    let mut conf = super::conf();
    conf.miniquad_conf.icon = Some(icon::for_window());
    conf.miniquad_conf.platform.linux_wm_class = "quadcade";
    conf.update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        touch: true,
        ..UpdateTrigger::default()
    });

    // miniquad panics if there is no display; until the window is up, that is what a panic means.
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or_default();
        eprintln!("quadcade: cannot open a window; is there a display with OpenGL? ({cause})");
        std::process::exit(1);
    }));
    macroquad::Window::from_config(conf, play(host, arguments.link));
}

async fn play(host: Rc<Desktop>, link: String) {
    let mut painter = Painter::new();
    drop(std::panic::take_hook());
    let mut events = Events::subscribe();
    let mut system_window = system::Window::find();
    let mut shown = screen();
    let mut app = App::new(host.clone(), shown, &link);
    loop {
        if std::mem::replace(&mut shown, screen()) != shown {
            app.handle(Event::Screen(shown));
        }
        for event in events.take() {
            app.handle(event);
        }
        app.frame();
        for effect in app.take_effects() {
            perform(effect, &mut app);
        }

        let frame = app.last_frame();
        system_window.show_title(frame.title);
        painter.paint(frame, window::dpi_scale());
        if painter.wants_pictures() {
            painter.set_pictures(pictures::load());
            painter.paint(frame, window::dpi_scale());
        }
        window::set_mouse_cursor(if frame.pointing {
            CursorIcon::Pointer
        } else {
            CursorIcon::Default
        });
        let wake = frame.wake;
        if wake.is_some() || app.is_stale() {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
        let wait = wake.map_or(0.0, |wake| wake - host.now());
        std::thread::sleep(Duration::from_secs_f64(wait.clamp(0.0, LONGEST_NAP_SECONDS)));
    }
}

fn perform(effect: Effect, app: &mut App) {
    match effect {
        Effect::CopyLink(fragment) => {
            window::clipboard_set(&format!("{}#{fragment}", SITE.unwrap_or_default()));
            app.handle(Event::Copied(true));
        }
        Effect::Announce(_) | Effect::Play(_) => {}
    }
}

fn screen() -> Screen {
    Screen::plain(Vec2::from(window::screen_size()) / window::dpi_scale())
}

struct Desktop {
    started: Instant,
    files: Files,
}

impl Host for Desktop {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn today(&self) -> u32 {
        chrono::Local::now().date_naive().to_epoch_days().max(0) as u32
    }

    fn entropy(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn store(&self) -> &dyn Store {
        &self.files
    }
}
