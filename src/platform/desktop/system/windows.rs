//! The window on Windows.

use std::time::Instant;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::{Gdi::WindowFromDC, OpenGL::wglGetCurrentDC};
use windows_sys::Win32::UI::WindowsAndMessaging::SetWindowTextW;

pub struct Window(HWND);

impl Window {
    /// The window that OpenGL draws in.
    pub fn find() -> Option<Self> {
        // SAFETY: each call gives null if there is nothing to find.
        let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
        (!handle.is_null()).then_some(Self(handle))
    }

    pub fn set_title(&self, title: &str) {
        let wide: Vec<u16> = title.encode_utf16().chain([0]).collect();
        // SAFETY: the text ends in a zero and outlives the call.
        unsafe { SetWindowTextW(self.0, wide.as_ptr()) };
    }

    /// There is none here.
    pub fn set_alarm(&self, _: Option<Instant>) -> bool {
        false
    }
}
