//! What a platform provides for storage.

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
