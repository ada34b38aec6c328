//! The window on macOS.

use objc2_app_kit::NSApplication;
use objc2_foundation::{MainThreadMarker, NSString};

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
}
