//! Values under keys, safe from damage, failed writes, other tabs and other versions.
//!
//! A change is first queued, and reads see it from then on. [`Storage::flush`] makes it, and what
//! fails stays in the queue. So with storage blocked, everything simply runs from memory.

mod format;
mod store;

pub use format::{Format, Json, Merge};
pub(crate) use format::{Unreadable, VERSION, decode, encode, without_mark};
pub use store::{Backlog, LARGEST_VALUE, Store, StoreError};

use super::host::Host;
use std::rc::Rc;

const PREFIX: &str = "quadcade.";

/// Why progress is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked, full or read-only.
    Refused,
    /// A later release wrote this game's saves, and we must not overwrite them.
    NewerVersion,
}

/// A write that did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    /// If it failed for want of room: how many more bytes it needs, at most.
    pub shortfall: Option<usize>,
}

impl From<StoreError> for Failure {
    fn from(_: StoreError) -> Self {
        Self { shortfall: None }
    }
}

pub struct Storage {
    host: Rc<dyn Host>,
    queue: Vec<Change>,
    has_untried: bool,
    /// The keys that other programs use too, each as this tab last loaded or saved it.
    shared: Vec<(&'static str, Option<String>)>,
    /// The owners of values that we could not read and must not replace. None of their keys is
    /// written.
    locks: Vec<(String, Trouble)>,
    /// Whether a value has been set aside since this was last cleared.
    pub(crate) met_damage: bool,
}

struct Change {
    key: String,
    /// `None` removes the key.
    text: Option<String>,
    conflict: Conflict,
    has_failed: bool,
}

/// What a change does about a value that another tab stored in the meantime.
enum Conflict {
    /// Gives way, unless the key still holds this.
    Yield(Option<String>),
    /// Adds itself to it.
    Merge(fn(&str, &str) -> Result<String, Unreadable>),
}

impl Storage {
    pub(crate) fn new(host: Rc<dyn Host>) -> Self {
        Self {
            host,
            queue: Vec::new(),
            has_untried: false,
            shared: Vec::new(),
            locks: Vec::new(),
            met_damage: false,
        }
    }

    /// `None` if it is absent, from a newer version, or damaged, in which case it is set aside.
    pub fn load<Value: Format>(&mut self, key: &str) -> Option<Value> {
        let text = self.read(key).ok()??;
        self.accept(key, decode(&text))
    }

    /// Like [`load`](Self::load), for a key that other programs use too. It carries no version.
    pub fn load_shared<Value>(
        &mut self,
        key: &'static str,
        parse: fn(&str) -> Option<Value>,
    ) -> Option<Value> {
        let text = self.read(key).unwrap_or_default();
        let parsed = text.as_ref().map(|text| parse(without_mark(text)).ok_or(Unreadable::Damaged));
        let value = parsed.and_then(|parsed| self.accept(key, parsed));
        self.see(key, text.filter(|_| value.is_some()));
        value
    }

    /// Replaces a shared key's text, or with `None` removes the key.
    pub fn save_shared(&mut self, key: &'static str, text: Option<String>) {
        let seen = self.see(key, text.clone());
        if seen != text {
            self.replace(key, text, seen);
        }
    }

    /// Whether a shared key is as this tab last loaded or saved it.
    pub fn is_as_seen(&self, key: &str) -> bool {
        let mut shared = self.shared.iter();
        shared.any(|(known, seen)| *known == key && self.still_holds(key, seen))
    }

    pub(crate) fn has_shared_news(&self) -> bool {
        self.shared.iter().any(|(key, seen)| !self.still_holds(key, seen))
    }

    /// What is stored, with what we have yet to add to it.
    pub(crate) fn load_merged<Value: Merge>(&mut self, key: &str) -> Value {
        let stored = self.read_stored(key).ok().flatten();
        let mut value: Value =
            stored.and_then(|text| self.accept(key, decode(&text))).unwrap_or_default();
        if let Some(queued) = self.queued(key).and_then(|change| change.text.as_deref()) {
            value.merge(decode(queued).unwrap_or_default());
        }
        value
    }

    /// Replaces a value. Load it first, so that nothing is overwritten unread.
    pub fn save<Value: Format>(&mut self, key: &str, value: &Value) {
        self.save_text(key, Some(encode(value)));
    }

    /// Replaces a text, or with `None` removes its key.
    pub(crate) fn save_text(&mut self, key: &str, text: Option<String>) {
        match self.host.store().read(key) {
            Ok(stored) if stored == text => _ = self.unqueue(key),
            stored => self.replace(key, text, stored.unwrap_or_default()),
        }
    }

    /// Adds to a value, whatever it holds by the time that the write succeeds.
    pub(crate) fn merge<Value: Merge>(&mut self, key: &str, mut addition: Value) {
        if let Some(queued) = self.unqueue(key).and_then(|change| change.text) {
            addition.merge(decode(&queued).unwrap_or_default());
        }
        let conflict = Conflict::Merge(|stored, addition| {
            let mut value: Value = decode(stored)?;
            value.merge(decode(addition)?);
            Ok(encode(&value))
        });
        let text = Some(encode(&addition));
        self.enqueue(key, text, conflict);
    }

    /// The keys that start with `prefix`.
    pub(crate) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.host.store().keys().unwrap_or_default();
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Why nothing under `quadcade.<owner>` is written, if that is so.
    pub fn lock(&self, owner: &str) -> Option<Trouble> {
        self.locks.iter().find(|(locked, _)| locked == owner).map(|&(_, trouble)| trouble)
    }

    /// Moves a value that cannot be used to where a person can still find it.
    pub fn set_aside(&mut self, key: &str) {
        self.met_damage = true;
        if self.host.store().rename(key, &format!("{PREFIX}damaged.{key}")).is_err() {
            self.lock_owner_of(key, Trouble::Refused);
        }
    }

    /// Makes the queued writes that `wanted` picks by their keys.
    ///
    /// Each new one is tried. Those that have failed before are tried only until one fails again,
    /// so that a move costs no more however many are waiting.
    pub(crate) fn flush(&mut self, wanted: fn(&str) -> bool) -> Result<(), Failure> {
        let mut outcome = Ok(());
        let mut is_retrying = true;
        for mut change in std::mem::take(&mut self.queue) {
            let is_due = change.text.is_some() && wanted(&change.key);
            if is_due && !self.is_locked(&change.key) && (is_retrying || !change.has_failed) {
                let Err(failure) = self.make(&change) else { continue };
                outcome = outcome.and(Err(failure));
                is_retrying &= !change.has_failed;
                change.has_failed = true;
            }
            self.queue.push(change);
        }
        outcome
    }

    /// Makes the queued removals, in order. Call it only once every write has succeeded: what is
    /// removed may have been replaced by one of them.
    pub(crate) fn flush_removals(&mut self) -> Result<(), Failure> {
        while let Some(index) = self.queue.iter().position(|change| !self.is_locked(&change.key)) {
            let change = self.queue.remove(index);
            if let Err(failure) = self.make(&change) {
                self.queue.insert(index, change);
                return Err(failure);
            }
        }
        Ok(())
    }

    /// Writes past the queue, for a caller that handles conflicts and failure itself.
    /// `replaced` is the length of the value that it replaces.
    pub(crate) fn write_now(
        &mut self,
        key: &str,
        text: &str,
        replaced: Option<usize>,
    ) -> Result<(), Failure> {
        self.unqueue(key);
        if text.len() > LARGEST_VALUE {
            return Err(StoreError::Unusable.into());
        }
        let growth = replaced.map_or(key.len() + text.len(), |old| text.len().saturating_sub(old));
        let failure = |error| Failure { shortfall: (error == StoreError::Full).then_some(growth) };
        self.host.store().write(key, text).map_err(failure)
    }

    /// Removes a key without waiting for any write, since it may free the room for them.
    /// Returns whether it could.
    pub(crate) fn try_discard(&mut self, key: &str) -> bool {
        self.unqueue(key);
        !self.is_locked(key) && self.host.store().discard(key).is_ok()
    }

    /// Like [`try_discard`](Self::try_discard), but a removal that fails is queued.
    pub(crate) fn discard(&mut self, key: &str) {
        if !self.try_discard(key) {
            self.save_text(key, None);
        }
    }

    /// Whether anything has been queued since the last time that this was asked.
    pub(crate) fn take_untried(&mut self) -> bool {
        std::mem::take(&mut self.has_untried)
    }

    pub(crate) fn backlog(&self) -> Backlog {
        self.host.store().backlog()
    }

    /// The text of a key, as it will be once the queue is flushed.
    pub(crate) fn read(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        match self.queued(key) {
            Some(change) => Ok(change.text.clone()),
            None => self.read_stored(key),
        }
    }

    /// Passes a value on, or deals with the text that should have been one.
    pub(crate) fn accept<Value>(
        &mut self,
        key: &str,
        decoded: Result<Value, Unreadable>,
    ) -> Option<Value> {
        match decoded {
            Ok(value) => return Some(value),
            Err(_) if self.is_locked(key) => {}
            Err(Unreadable::Damaged) => self.set_aside(key),
            Err(Unreadable::NewerVersion) => self.lock_owner_of(key, Trouble::NewerVersion),
        }
        None
    }

    fn make(&mut self, change: &Change) -> Result<(), Failure> {
        let key = &change.key;
        let stored = self.read_stored(key)?;
        let merged = match (&change.conflict, &stored, &change.text) {
            (Conflict::Yield(expected), Some(_), _) if *expected != stored => return Ok(()),
            (Conflict::Merge(merge), Some(stored), Some(text)) => {
                self.accept(key, merge(stored, text))
            }
            _ => None,
        };
        match merged.as_ref().or(change.text.as_ref()) {
            _ if self.is_locked(key) => Err(StoreError::Refused.into()),
            text if text == stored.as_ref() => Ok(()),
            Some(text) => self.write_now(key, text, stored.map(|old| old.len())),
            None => Ok(self.host.store().remove(key)?),
        }
    }

    fn read_stored(&mut self, key: &str) -> Result<Option<String>, StoreError> {
        match self.host.store().read(key) {
            Err(StoreError::Unusable) => Ok(self.accept(key, Err(Unreadable::Damaged))),
            read => read,
        }
    }

    /// Notes what a shared key holds, and returns what it was known to hold before.
    fn see(&mut self, key: &'static str, text: Option<String>) -> Option<String> {
        let index = self.shared.iter().position(|(known, _)| *known == key);
        self.shared.push((key, text));
        self.shared.swap_remove(index?).1
    }

    fn still_holds(&self, key: &str, text: &Option<String>) -> bool {
        self.queued(key).is_some()
            || match self.host.store().read(key) {
                Ok(stored) => stored == *text,
                Err(error) => error != StoreError::Unusable,
            }
    }

    fn replace(&mut self, key: &str, text: Option<String>, stored: Option<String>) {
        // Behind a queued change, what is stored has not been read since that was queued.
        let conflict = self.unqueue(key).map_or(Conflict::Yield(stored), |queued| queued.conflict);
        self.enqueue(key, text, conflict);
    }

    fn enqueue(&mut self, key: &str, text: Option<String>, conflict: Conflict) {
        self.queue.push(Change { key: key.to_owned(), text, conflict, has_failed: false });
        self.has_untried = true;
    }

    fn queued(&self, key: &str) -> Option<&Change> {
        self.queue.iter().find(|change| change.key == key)
    }

    fn unqueue(&mut self, key: &str) -> Option<Change> {
        let index = self.queue.iter().position(|change| change.key == key)?;
        Some(self.queue.remove(index))
    }

    fn is_locked(&self, key: &str) -> bool {
        self.lock(owner_of(key)).is_some()
    }

    fn lock_owner_of(&mut self, key: &str, trouble: Trouble) {
        self.locks.push((owner_of(key).to_owned(), trouble));
    }
}

/// The `pong` of `quadcade.pong.options`. A key without the prefix is its own owner.
fn owner_of(key: &str) -> &str {
    key.strip_prefix(PREFIX).and_then(|rest| rest.split('.').next()).unwrap_or(key)
}
