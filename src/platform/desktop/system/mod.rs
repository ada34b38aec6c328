//! What miniquad leaves out, done by each system in its own way.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

use std::time::Instant;

/// Lets a Windows program that has no console of its own print to the one that started it.
pub fn join_terminal() {
    // SAFETY: it takes no pointer, and fails harmlessly if there is no such console.
    #[cfg(windows)]
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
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

    /// Call it whenever the loop is about to sleep. Returns whether a frame will come at `time`.
    pub fn set_alarm(&self, time: Option<Instant>) -> bool {
        self.native.as_ref().is_some_and(|native| native.set_alarm(time))
    }
}
