//! What the player does, in terms that are the same on every platform.

mod focus;
mod keys;
mod pointers;
mod scrolling;
mod swipe;

pub use focus::Focus;
pub use keys::{Key, Keystroke, Letters};
pub(crate) use pointers::{Gesture, Pointers};
pub(crate) use scrolling::Scrolling;
pub use swipe::Swipes;

use super::geometry::Vec2;
use super::host::Screen;
use super::library::BackupError;
use super::ui::{Id, Press};

/// A pointer that goes further than this is dragging, not tapping.
const TAP_SLOP: f32 = 10.0;
/// How long a player takes to notice that play has ended.
const SURPRISE_SECONDS: f64 = 0.5;

/// Something that happened, as the platform tells the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown {
        key: Key,
        repeat: bool,
    },
    KeyUp(Key),
    Pointer(Pointer),
    /// The mouse wheel asked to scroll down by this many pixels.
    Wheel(f32),
    /// The page scrolled this node to this offset.
    Scrolled(Id, f32),
    /// The page moved the focus to this node, or off all of them.
    Focused(Option<Id>),
    /// A screen reader or voice control pressed this node.
    Activated(Id),
    /// The browser's or the phone's Back.
    Back,
    /// The size or a system preference changed.
    Screen(Screen),
    /// The window lost the focus or was hidden.
    Left,
    /// The window got the focus back.
    Returned,
    /// The player followed a link. This is the part after the `#`.
    Link(String),
    /// Whether the link reached the clipboard.
    Copied(bool),
    /// Whether the file was handed over.
    FileSaved(bool),
    /// The text of the backup that the player chose.
    FileOpened(Result<String, BackupError>),
    /// A sentence for the player, about something that only this platform has.
    Notice(&'static str),
}

/// What is left for a game once the app has dealt with buttons, focus and the menu.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    KeyDown {
        key: Key,
        repeat: bool,
    },
    KeyUp(Key),
    /// Any pointer event that is not a tap on a button.
    Pointer(Pointer),
    /// A control of this game was pressed, on its screen or in the menu.
    Press(Press),
}

/// A mouse or a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The same from `Down` to `Up`, and different for each finger.
    pub id: u32,
    pub phase: Phase,
    pub at: Vec2,
    pub touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    /// A mouse also moves while it is not down.
    Move,
    Up,
    /// The system took the gesture, or the mouse left the page.
    Cancel,
}

/// The state of all controls, which outlives the frames that declare them.
#[derive(Default)]
pub struct Controls {
    pub focus: Focus,
    pub(crate) pointers: Pointers,
    pub(crate) scrolling: Scrolling,
    surprised_at: Option<f64>,
}

impl Controls {
    /// The screen has changed by itself, as when time runs out. Keys and taps that were already on
    /// their way are dropped, so that they cannot dismiss it unseen.
    pub fn note_surprise(&mut self, now: f64) {
        self.surprised_at = Some(now);
    }

    pub(crate) fn is_too_soon(&self, now: f64) -> bool {
        self.surprised_at.is_some_and(|at| now < at + SURPRISE_SECONDS)
    }
}
