//! The window on macOS.

use block2::RcBlock;
use dispatch2::DispatchQueue;
use objc2_app_kit::{NSApplication, NSApplicationWillTerminateNotification};
use objc2_foundation::{MainThreadMarker, NSNotificationCenter, NSString};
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

    /// Something that any thread can call to quit as Cmd+Q does. The main queue is served even
    /// while the loop sleeps.
    pub fn closer(&self) -> impl FnOnce() + Send + use<> {
        || {
            DispatchQueue::main().exec_async(|| {
                if let Some(main_thread) = MainThreadMarker::new() {
                    NSApplication::sharedApplication(main_thread).terminate(None);
                }
            });
        }
    }

    /// There is none here.
    pub fn set_alarm(&self, _: Option<Instant>) -> bool {
        false
    }
}

/// Cmd+Q, the Dock's Quit and logging out all send `terminate:`. miniquad agrees to it, and AppKit
/// then exits from inside the loop, so nothing is dropped. This notification comes just before.
pub fn before_termination(job: impl Fn() + 'static) {
    let block = RcBlock::new(move |_| job());
    // SAFETY: the name is AppKit's constant. With no queue given, the block runs on the thread
    // that posts the notification, which is the main thread, where it was made.
    let observer = unsafe {
        let name = Some(NSApplicationWillTerminateNotification);
        let center = NSNotificationCenter::defaultCenter();
        center.addObserverForName_object_queue_usingBlock(name, None, None, &block)
    };
    // It is needed for as long as the program runs.
    std::mem::forget(observer);
}
