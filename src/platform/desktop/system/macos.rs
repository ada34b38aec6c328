//! The window on macOS.

use objc2_app_kit::NSApplication;
use objc2_foundation::{MainThreadMarker, NSString};
use std::time::Instant;

pub struct Window(MainThreadMarker);

impl Window {
    pub fn find() -> Option<Self> {
        MainThreadMarker::new().map(Self)
    }

    pub fn set_title(&self, title: &str) {
        for window in NSApplication::sharedApplication(self.0).windows() {
            window.setTitle(&NSString::from_str(title));
        }
    }

    /// There is none here.
    pub fn set_alarm(&self, _: Option<Instant>) -> bool {
        false
    }
}
