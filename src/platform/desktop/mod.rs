//! The game in a window on Linux, macOS and Windows.

mod arguments;
#[cfg(feature = "sound")]
mod audio;
mod backup;
mod calendar;
mod dialog;
mod events;
pub mod files;
pub mod icon;
mod keyboard;
mod pictures;
mod system;

use super::paint::Painter;
use crate::app::App;
use crate::engine::geometry::Vec2;
use crate::engine::host::{Effect, Host, Screen};
use crate::engine::input::Event;
use crate::engine::storage::Store;
use arguments::{Arguments, Command};
use calendar::Calendar;
use dialog::Dialog;
use events::Events;
use files::Files;
use macroquad::conf::UpdateTrigger;
use macroquad::miniquad::{CursorIcon, window};
use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// The published site, if this build knows of one, so that copied links open in a browser.
const SITE: Option<&str> = option_env!("QUADCADE_SITE");
/// Where no alarm can wake the event loop, we nap for this long between frames while a timer runs.
const LONGEST_NAP: Duration = Duration::from_millis(30);

pub fn run() {
    system::join_terminal();
    system::survive_file_size_limit();
    let Arguments { command, data_dir } = Arguments::from_command_line();
    let outcome = match command {
        Command::Play(link) => return open_window(link, &data_dir),
        Command::Export(file) => backup::export(&file, &data_dir),
        Command::Import(file) => backup::import(&file, &data_dir),
    };
    match outcome {
        Ok(report) => arguments::finish_with(&report),
        Err(reason) => arguments::fail_with(&reason, 1),
    }
}

fn open_window(link: String, data_dir: &Path) {
    let host = Desktop::new(Files::new(data_dir));
    let mut conf = super::conf();
    conf.miniquad_conf.icon = Some(icon::for_window());
    conf.miniquad_conf.platform.linux_wm_class = "quadcade";
    conf.update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        ..UpdateTrigger::default()
    });

    // miniquad panics if there is no display; until the window is up, that is what a panic means.
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().and_then(|text| text.lines().next()).unwrap_or_default();
        eprintln!("quadcade: cannot open a window; is there a display with OpenGL? ({cause})");
        std::process::exit(1);
    }));
    macroquad::Window::from_config(conf, play(host, link));
}

async fn play(host: Rc<Desktop<Files>>, link: String) {
    let mut painter = Painter::new();
    drop(std::panic::take_hook());
    let mut events = Events::subscribe();
    let mut system_window = system::Window::find();
    system_window.close_on_signals(2 * files::LONGEST_CLOSE);
    // X11 reads a cursor from the disk the first time that it is shown, so let that be now.
    window::set_mouse_cursor(CursorIcon::Pointer);
    let mut shown = screen();
    let app = Rc::new(RefCell::new(App::new(host.clone(), shown, &link)));
    let _on_exit = save_on_exit(app.clone(), host.clone());
    let mut dialog = Dialog::default();
    loop {
        let wake = {
            let app = &mut *app.borrow_mut();
            if std::mem::replace(&mut shown, screen()) != shown {
                app.handle(Event::Screen(shown));
            }
            for event in events.take().into_iter().chain(dialog.take_answer()) {
                app.handle(event);
            }
            show_frame(app, &mut painter, &mut system_window, &mut dialog)
        };
        let wake = wake.map(|seconds| host.started + Duration::from_secs_f64(seconds.max(0.0)));
        let wake = wake.into_iter().chain(dialog.next_check()).min();
        next_frame(wake, &system_window).await;
    }
}

/// Returns when the app wants the next one.
fn show_frame(
    app: &mut App,
    painter: &mut Painter,
    system_window: &mut system::Window,
    dialog: &mut Dialog,
) -> Option<f64> {
    app.frame();
    for effect in app.take_effects() {
        perform(effect, app, dialog);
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
    if app.is_stale() { Some(0.0) } else { frame.wake }
}

/// The loop ends with no last event, so this one lets a game save its clock.
fn save_on_exit(app: Rc<RefCell<App>>, host: Rc<Desktop<Files>>) -> system::OnExit {
    system::OnExit::new(move || {
        if let Ok(mut app) = app.try_borrow_mut() {
            app.handle(Event::Left);
        }
        host.store.close();
    })
}

/// Shows this frame, and returns on input or when `wake` comes, if not before.
async fn next_frame(wake: Option<Instant>, system_window: &system::Window) {
    let is_due = wake.is_some_and(|wake| wake <= Instant::now());
    let has_alarm = !is_due && system_window.set_alarm(wake);
    let Some(wake) = wake.filter(|_| !has_alarm) else {
        return macroquad::window::next_frame().await;
    };
    window::schedule_update();
    macroquad::window::next_frame().await;
    std::thread::sleep(wake.saturating_duration_since(Instant::now()).min(LONGEST_NAP));
}

fn perform(effect: Effect, app: &mut App, dialog: &mut Dialog) {
    match effect {
        Effect::CopyLink(fragment) => {
            window::clipboard_set(&format!("{}#{fragment}", SITE.unwrap_or_default()));
            app.handle(Event::Copied(true));
        }
        #[cfg(feature = "sound")]
        Effect::Play(samples) => audio::play(samples),
        #[cfg(not(feature = "sound"))]
        Effect::Play(_) => {}
        Effect::SaveFile { name, text } => dialog.save(name, text),
        Effect::OpenFile => dialog.open(),
        Effect::Announce(_) | Effect::Vibrate(_) | Effect::KeepStorage => {}
    }
}

fn screen() -> Screen {
    Screen::plain(Vec2::from(window::screen_size()) / window::dpi_scale())
}

struct Desktop<Saves> {
    started: Instant,
    calendar: Calendar,
    store: Saves,
}

impl<Saves> Desktop<Saves> {
    fn new(store: Saves) -> Rc<Self> {
        Rc::new(Self { started: Instant::now(), calendar: Calendar::new(), store })
    }
}

impl<Saves: Store> Host for Desktop<Saves> {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn today(&self) -> u32 {
        self.calendar.today()
    }

    fn timestamp(&self) -> u64 {
        chrono::Utc::now().timestamp_millis().max(0) as u64
    }

    fn entropy(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn store(&self) -> &dyn Store {
        &self.store
    }
}
