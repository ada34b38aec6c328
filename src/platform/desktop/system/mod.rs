//! What miniquad leaves out, done by each system in its own way.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;
#[cfg(unix)]
mod signals;

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Lets a Windows program that has no console of its own print to the one that started it.
pub fn join_terminal() {
    // SAFETY: it takes no pointer, and fails harmlessly if there is no such console.
    #[cfg(windows)]
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Makes a write past `ulimit -f` fail like any other, where it would end the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    signals::survive_file_size_limit();
}

/// Shows a dialog and waits for it. Call it off the game's thread.
pub fn show_dialog<Answer: Send>(show: impl FnOnce() -> Answer + Send) -> Answer {
    // AppKit has dialogs only on the main thread, which takes this up between frames.
    #[cfg(target_os = "macos")]
    let show = || dispatch2::run_on_main(|_| show());
    show()
}

/// Does one last job: when it is dropped with the loop, or when macOS ends the program without that.
pub struct OnExit(Rc<Cell<Option<Job>>>);

type Job = Box<dyn FnOnce()>;

impl OnExit {
    pub fn new(job: impl FnOnce() + 'static) -> Self {
        let job: Rc<Cell<Option<Job>>> = Rc::new(Cell::new(Some(Box::new(job))));
        #[cfg(target_os = "macos")]
        native::before_termination({
            let on_exit = Self(job.clone());
            move || on_exit.run()
        });
        Self(job)
    }

    fn run(&self) {
        if let Some(job) = self.0.take() {
            job();
        }
    }
}

impl Drop for OnExit {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.run();
        }
    }
}

/// The game's window, as the system knows it.
pub struct Window {
    native: Option<native::Window>,
    title: &'static str,
}

impl Window {
    /// Call it inside macroquad's loop. If the window is not found, it keeps its first title.
    pub fn find() -> Self {
        Self { native: native::Window::find(), title: "" }
    }

    pub fn show_title(&mut self, title: &'static str) {
        if std::mem::replace(&mut self.title, title) != title
            && let Some(native) = &self.native
        {
            native.set_title(title);
        }
    }

    /// Has SIGTERM, SIGINT and SIGHUP close the window as a player would. If the program is still
    /// there after `patience`, the signal ends it after all.
    #[cfg_attr(windows, expect(unused_variables))]
    pub fn close_on_signals(&self, patience: Duration) {
        #[cfg(unix)]
        if let Some(native) = &self.native {
            signals::on_request_to_end(native.closer(), patience);
        }
    }

    /// Call it whenever the loop is about to sleep. Returns whether a frame will come at `time`.
    pub fn set_alarm(&self, time: Option<Instant>) -> bool {
        self.native.as_ref().is_some_and(|native| native.set_alarm(time))
    }
}
