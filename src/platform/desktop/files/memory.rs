//! The copy of the folder that reads are answered from. Nothing here touches the disk.

use super::Value;
use super::queue::{Change, Place, Queue};
use crate::engine::storage::{Backlog, StoreError};
use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// What the game's thread and the worker share. Neither holds the lock while it uses the disk.
#[derive(Default)]
pub struct Shared {
    memory: Mutex<Memory>,
    attempt_ended: Condvar,
}

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn end_attempt(&self, outcome: io::Result<()>) {
        let mut memory = self.lock();
        if outcome.is_ok() && !memory.lost.is_empty() {
            memory.queue.try_afresh();
        }
        memory.queue.end_attempt(outcome);
        self.attempt_ended.notify_all();
    }

    pub fn wait_while_writing(&self, limit: Duration) -> Backlog {
        let is_writing = |memory: &mut Memory| memory.backlog() == Backlog::Writing;
        let waited = self.attempt_ended.wait_timeout_while(self.lock(), limit, is_writing);
        let (memory, _) = waited.unwrap_or_else(PoisonError::into_inner);
        memory.backlog()
    }
}

#[derive(Default)]
pub struct Memory {
    pub queue: Queue,
    /// Each file as we last read or wrote it. The queue lies over this, so a read never goes back
    /// to a value that the game has since replaced.
    stored: HashMap<String, Value>,
    /// The keys that were there at the start. Any of them that is not in `stored` is still unread.
    listing: Option<Result<HashSet<String>, StoreError>>,
    /// Keys whose files went with the folder, and are to be written again.
    lost: HashSet<String>,
}

impl Memory {
    /// `None` if only the disk can tell.
    pub fn value(&self, key: &str) -> Option<Value> {
        self.queue.value(key).cloned().or_else(|| self.stored(key))
    }

    /// Takes what the game's thread read for itself, unless the worker has been quicker.
    pub fn value_or_insert(&mut self, key: &str, found: Value) -> Value {
        self.value(key).unwrap_or_else(|| {
            self.stored.insert(key.to_owned(), found.clone());
            found
        })
    }

    /// What we believe the file holds, whatever is queued for it.
    pub fn stored(&self, key: &str) -> Option<Value> {
        match (self.stored.get(key), &self.listing) {
            (Some(value), _) => Some(value.clone()),
            (None, Some(Ok(listing))) if !listing.contains(key) => Some(Ok(None)),
            (None, Some(Err(error))) => Some(Err(*error)),
            (None, _) => None,
        }
    }

    pub fn keys(&self) -> Result<Vec<String>, StoreError> {
        if let Some(Err(error)) = self.listing {
            return Err(error);
        }
        let mut keys = self.known_keys();
        keys.extend(self.queue.keys());
        keys.retain(|key| self.value(key) != Some(Ok(None)));
        Ok(keys.into_iter().map(str::to_owned).collect())
    }

    /// Every key that has, or had, a file.
    pub fn known_keys(&self) -> HashSet<&str> {
        let listed = self.listing.iter().flatten().flatten();
        listed.chain(self.stored.keys()).map(String::as_str).collect()
    }

    pub fn is_listed(&self) -> bool {
        self.listing.is_some()
    }

    /// Only the first listing that succeeds is kept. Files that come later are read by the worker
    /// before the game hears of them.
    pub fn set_listing(&mut self, listing: Result<HashSet<String>, StoreError>) {
        if !matches!(self.listing, Some(Ok(_))) {
            self.listing = Some(listing);
        }
    }

    /// Takes what the worker read from a file. Returns whether someone else has written it, in
    /// which case their value stands and our changes to it are dropped.
    pub fn observe(&mut self, key: &str, found: Value) -> bool {
        let is_there = matches!(found, Ok(Some(_)) | Err(StoreError::Unusable));
        let is_theirs = is_there && self.stored(key).is_some_and(|stored| stored != found);
        if is_theirs {
            self.queue.give_way(key);
        }
        self.store(key, found);
        is_theirs
    }

    pub fn made(&mut self, place: Place, change: &Change) {
        let was_lost = change.key().is_some_and(|key| self.lost.contains(key));
        for (key, value) in change.results() {
            self.store(&key, value);
        }
        if was_lost && let Change::Rename { to, .. } = change {
            // There was no file to move.
            self.lost.insert(to.to_string());
        }
        self.queue.made(place);
    }

    pub fn store(&mut self, key: &str, value: Value) {
        self.stored.insert(key.to_owned(), value);
        self.lost.remove(key);
    }

    pub fn lose_folder(&mut self) {
        let with_text = self.stored.iter().filter(|(_, value)| matches!(value, Ok(Some(_))));
        self.lost = with_text.map(|(key, _)| key.clone()).collect();
        self.queue.try_afresh();
    }

    pub fn is_lost(&self, key: &str) -> bool {
        self.lost.contains(key)
    }

    pub fn some_lost_keys(&self, count: usize) -> Vec<String> {
        self.lost.iter().take(count).cloned().collect()
    }

    pub fn backlog(&self) -> Backlog {
        if self.queue.is_empty() && self.lost.is_empty() {
            return Backlog::Empty;
        }
        self.queue.stuck().map_or(Backlog::Writing, Backlog::Stuck)
    }
}
