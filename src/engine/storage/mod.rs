//! Loading and saving that never loses anything: not to damage, another tab or another version.

use crate::engine::host::{Host, LARGEST_VALUE, StoreError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// A type that is stored as JSON.
pub trait Format: Serialize + DeserializeOwned {
    /// Written into the value as `"version"`.
    const VERSION: u32;
}

/// Why progress is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is blocked, full or read-only.
    Refused,
    /// A later release wrote this game's save, and we must not overwrite it.
    NewerVersion,
}

/// One game's keys in the store.
pub struct Saves {
    host: Rc<dyn Host>,
    /// Each key as we last read or wrote it.
    seen: Vec<(String, Option<String>)>,
    /// Keys whose last write failed, and what they should hold.
    unsaved: Vec<(String, Option<String>)>,
    /// Set when the store holds something that we could not read and must not replace.
    locked: Option<Trouble>,
    /// Whether someone else has written, if we have looked since [`Self::recheck`].
    stale: Option<bool>,
}

#[derive(Serialize)]
struct Stamped<'a, Value> {
    version: u32,
    #[serde(flatten)]
    value: &'a Value,
}

#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

impl Saves {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self { host, seen: Vec::new(), unsaved: Vec::new(), locked: None, stale: Some(false) }
    }

    /// Reads a value and has `validate` turn it into game state. `None` if it is absent, from a
    /// newer version, or damaged, in which case it is set aside.
    pub fn load<Saved: Format, State>(
        &mut self,
        key: &str,
        validate: impl FnOnce(Saved) -> Option<State>,
    ) -> Option<State> {
        let text = self.read_version(key, Saved::VERSION)?;
        let state = serde_json::from_str(&text).ok().and_then(validate);
        state.or_else(|| self.set_aside(key))
    }

    /// Like [`load`](Self::load), for a key whose format carries no version.
    pub fn load_text<State>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<State>,
    ) -> Option<State> {
        parse(&self.read(key)?).or_else(|| self.set_aside(key))
    }

    /// Returns whether it was written. If not, the player is told.
    pub fn save<Saved: Format>(&mut self, key: &str, value: &Saved) -> bool {
        let stamped = Stamped { version: Saved::VERSION, value };
        serde_json::to_string(&stamped).is_ok_and(|text| self.save_text(key, Some(text)))
    }

    /// Writes text as it is, or removes the key.
    pub fn save_text(&mut self, key: &str, text: Option<String>) -> bool {
        if self.locked.is_some() || self.is_stale() {
            return false;
        }
        let store = self.host.store();
        let written = match &text {
            _ if self.seen.iter().any(|(seen, old)| seen == key && *old == text) => true,
            Some(text) => text.len() <= LARGEST_VALUE && store.write(key, text).is_ok(),
            None => store.remove(key).is_ok(),
        };
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        if written {
            self.remember(key, text);
        } else {
            self.unsaved.push((key.to_owned(), text));
        }
        written
    }

    /// Tries the writes that failed again, since a record may not change again for a long time.
    pub fn retry(&mut self) {
        for (key, text) in self.unsaved.clone() {
            self.save_text(&key, text);
        }
    }

    /// Stops comparing a key with the store, and stops reporting a failure to write it. For bulk
    /// that only changes together with another key.
    pub fn unwatch(&mut self, key: &str) {
        self.seen.retain(|(seen, _)| seen != key);
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
    }

    /// Moves a value that cannot be used to where a person can still find it. Always `None`.
    pub fn set_aside<State>(&mut self, key: &str) -> Option<State> {
        match self.host.store().rename(key, &format!("quadcade.damaged.{key}")) {
            Ok(()) => self.remember(key, None),
            Err(_) => self.locked = Some(Trouble::Refused),
        }
        None
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.locked.or((!self.unsaved.is_empty()).then_some(Trouble::Refused))
    }

    /// Whether another tab or window has changed one of our keys. If so, nothing is written.
    pub fn is_stale(&mut self) -> bool {
        let store = self.host.store();
        let differs = |(key, seen): &(String, Option<String>)| match store.read(key) {
            Ok(stored) => stored != *seen,
            Err(error) => error == StoreError::Unusable,
        };
        self.locked.is_none() && *self.stale.get_or_insert_with(|| self.seen.iter().any(differs))
    }

    /// Whether a look already taken found that someone else has written.
    pub fn was_found_stale(&self) -> bool {
        self.stale == Some(true)
    }

    /// Time has passed, so look at the store again before the next write.
    pub fn recheck(&mut self) {
        self.stale = None;
    }

    fn read_version(&mut self, key: &str, known: u32) -> Option<String> {
        let text = self.read(key)?;
        match serde_json::from_str(&text) {
            Ok(Stamp { version }) if version > known => {
                self.locked = Some(Trouble::NewerVersion);
                None
            }
            Ok(_) => Some(text),
            Err(_) => self.set_aside(key),
        }
    }

    fn read(&mut self, key: &str) -> Option<String> {
        match self.host.store().read(key) {
            Ok(text) => {
                self.remember(key, text.clone());
                Some(text?.trim_start_matches('\u{feff}').to_owned())
            }
            Err(StoreError::Unusable) => self.set_aside(key),
            Err(StoreError::Refused | StoreError::Full) => {
                self.locked = Some(Trouble::Refused);
                None
            }
        }
    }

    fn remember(&mut self, key: &str, text: Option<String>) {
        match self.seen.iter_mut().find(|(seen, _)| seen == key) {
            Some((_, seen)) => *seen = text,
            None => self.seen.push((key.to_owned(), text)),
        }
    }
}
