//! What the app needs from the world, and what it asks the world to do.

use crate::engine::geometry::{Rect, Vec2};

/// Time, chance and storage. A browser, a desktop and the tests each provide one.
pub trait Host {
    /// Seconds on a clock that never goes back.
    fn now(&self) -> f64;
    /// When the display began this frame, on the same clock. Unlike `now`, it does not depend on
    /// how busy the machine was, so motion timed by it is even.
    fn frame_time(&self) -> f64 {
        self.now()
    }
    /// The local calendar date, as days since 1970-01-01.
    fn today(&self) -> u32;
    /// A number that differs from run to run, from which all games are seeded.
    fn entropy(&self) -> u64;
    fn store(&self) -> &dyn Store;
}

/// The longest value that is read or written, in bytes.
pub const LARGEST_VALUE: usize = 2 * 1024 * 1024;

/// Text kept under keys. A write either happens whole or not at all.
///
/// A store may accept a change and make it later. Reads then see it at once, and the store keeps
/// trying until it is made. Such a store makes no removal before the writes accepted ahead of it.
pub trait Store {
    /// Every key, other programs' among them, in no particular order.
    fn keys(&self) -> Result<Vec<String>, StoreError>;
    fn read(&self, key: &str) -> Result<Option<String>, StoreError>;
    fn write(&self, key: &str, value: &str) -> Result<(), StoreError>;
    /// Removing a key that is not there succeeds.
    fn remove(&self, key: &str) -> Result<(), StoreError>;
    /// Moves a value, even one that cannot be read. If it fails, the value stays where it was.
    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError>;

    /// Removes a key to make room, without waiting for the writes that need the room.
    fn discard(&self, key: &str) -> Result<(), StoreError> {
        self.remove(key)
    }

    /// What has become of the changes accepted so far.
    fn backlog(&self) -> Backlog {
        Backlog::Empty
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backlog {
    Empty,
    Writing,
    Stuck(StoreError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// There is no room.
    Full,
    /// Storage is blocked or read-only.
    Refused,
    /// The value is longer than [`LARGEST_VALUE`], or is not text.
    Unusable,
}

/// Where the app is shown, and what its player has asked of the system.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Screen {
    /// In CSS pixels, like every length in the app.
    pub size: Vec2,
    /// The part that no notch or system bar covers.
    pub safe_area: Rect,
    pub prefers_dark: bool,
    pub prefers_contrast: bool,
    pub prefers_reduced_motion: bool,
}

impl Screen {
    /// A screen with no notch and no preferences.
    pub fn plain(size: Vec2) -> Self {
        Self { size, safe_area: Rect::new(0.0, 0.0, size.x, size.y), ..Self::default() }
    }
}

/// Something for the platform to do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Have a screen reader say this.
    Announce(String),
    /// Play these mono samples, at [`SAMPLE_RATE`](crate::engine::sound::SAMPLE_RATE).
    Play(Vec<f32>),
    /// Put a link on the clipboard, and answer with [`Event::Copied`](crate::engine::input::Event::Copied).
    /// This is the part after the `#`.
    CopyLink(String),
}
