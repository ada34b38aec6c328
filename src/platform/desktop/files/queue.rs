//! The changes that have been accepted and not yet made: which, in what order, and when.

use super::Value;
use crate::engine::storage::StoreError;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A change waits this long for the rest of its move. The wait doubles with each failure.
const FIRST_WAIT: Duration = Duration::from_millis(10);
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// Windows refuses a file for a moment while another program has it open. That needs no notice.
const FAILURES_UNTIL_STUCK: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Write { key: Arc<str>, text: Arc<str> },
    Rename { from: Arc<str>, to: Arc<str>, value: Value },
    Remove { key: Arc<str> },
    Discard { key: Arc<str> },
    Sync,
}

/// Changes are made stage by stage, and within a stage in the order that they came.
///
/// Nothing is made after a change that fails, so a failed write never lets a removal through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Discards,
    Writes,
    Removals,
    Sync,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub stage: Stage,
    number: u64,
}

#[derive(Default)]
pub struct Queue {
    changes: BTreeMap<Place, Change>,
    /// The last change to each key, and what the key will hold after it.
    latest: HashMap<Arc<str>, (Place, Value)>,
    accepted: u64,
    due: Option<Instant>,
    /// How many attempts in a row have failed, and why the last one did.
    failures: u32,
    error: Option<StoreError>,
}

impl Change {
    /// The key whose stored value this change replaces or takes away.
    pub fn key(&self) -> Option<&str> {
        match self {
            Self::Write { key, .. } | Self::Remove { key } | Self::Discard { key } => Some(key),
            Self::Rename { from, .. } => Some(from),
            Self::Sync => None,
        }
    }

    /// What each key that it touches holds afterwards.
    pub fn results(&self) -> Vec<(Arc<str>, Value)> {
        match self.clone() {
            Self::Write { key, text } => vec![(key, Ok(Some(text)))],
            Self::Rename { from, to, value } => vec![(from, Ok(None)), (to, value)],
            Self::Remove { key } | Self::Discard { key } => vec![(key, Ok(None))],
            Self::Sync => Vec::new(),
        }
    }

    fn stage(&self) -> Stage {
        match self {
            Self::Discard { .. } => Stage::Discards,
            Self::Write { .. } | Self::Rename { .. } => Stage::Writes,
            Self::Remove { .. } => Stage::Removals,
            Self::Sync => Stage::Sync,
        }
    }
}

impl Queue {
    /// Adds a change, in place of an earlier one that it makes pointless. A rename is never
    /// pointless, and neither is the write whose value it moves.
    pub fn push(&mut self, change: Change) {
        self.accepted += 1;
        let place = Place { stage: change.stage(), number: self.accepted };
        for (key, value) in change.results() {
            let is_moved = matches!(&change, Change::Rename { from, .. } if *from == key);
            if let Some((earlier, _)) = self.latest.insert(key, (place, value))
                && !is_moved
                && !matches!(self.changes.get(&earlier), Some(Change::Rename { .. }))
            {
                self.changes.remove(&earlier);
            }
        }
        self.changes.insert(place, change);
        self.due.get_or_insert_with(|| Instant::now() + FIRST_WAIT);
    }

    /// Removes a key ahead of everything else, unless that would overtake a rename of it.
    pub fn discard(&mut self, key: &str) {
        let key: Arc<str> = key.into();
        let renames_it = |change: &Change| match change {
            Change::Rename { from, to, .. } => *from == key || *to == key,
            _ => false,
        };
        let must_wait = self.changes.values().any(renames_it);
        self.push(if must_wait { Change::Remove { key } } else { Change::Discard { key } });
        self.try_afresh();
    }

    pub fn sync(&mut self) {
        self.push(Change::Sync);
        self.try_afresh();
    }

    /// Drops our changes to a key that someone else has written. The removals go too, since one of
    /// them may have counted on a write that will now never be made.
    pub fn give_way(&mut self, key: &str) {
        let is_ours = |change: &Change| change.key() == Some(key);
        if self.latest.contains_key(key) && self.changes.values().any(is_ours) {
            self.changes.retain(|place, change| !is_ours(change) && place.stage != Stage::Removals);
            self.latest.retain(|_, (place, _)| self.changes.contains_key(place));
        }
    }

    /// What the key will hold, if it is going to change.
    pub fn value(&self, key: &str) -> Option<&Value> {
        self.latest.get(key).map(|(_, value)| value)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.latest.keys().map(Arc::as_ref)
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn stuck(&self) -> Option<StoreError> {
        self.error.filter(|_| self.failures >= FAILURES_UNTIL_STUCK)
    }

    /// When the next attempt should start.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Everything that is waiting, in order. An attempt works from this copy, so that fast play
    /// cannot keep a key at the back of the queue.
    pub fn start_attempt(&mut self) -> Vec<(Place, Change)> {
        self.due = None;
        self.changes.clone().into_iter().collect()
    }

    pub fn made(&mut self, place: Place) {
        let Some(change) = self.changes.remove(&place) else { return };
        for (key, _) in change.results() {
            if self.latest.get(&key).is_some_and(|(latest, _)| *latest == place) {
                self.latest.remove(&key);
            }
        }
    }

    pub fn end_attempt(&mut self, outcome: io::Result<()>) {
        let Err(error) = outcome else {
            self.failures = 0;
            if !self.is_empty() {
                self.due.get_or_insert_with(Instant::now);
            }
            return;
        };
        self.error = Some(match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
            _ => StoreError::Refused,
        });
        self.failures = self.failures.saturating_add(1);
        let wait = FIRST_WAIT * 2u32.saturating_pow(self.failures);
        self.due = Some(Instant::now() + wait.min(LONGEST_WAIT));
    }

    /// Brings an attempt at once. The queue is stuck again only if new attempts fail.
    pub fn try_afresh(&mut self) {
        self.failures = 0;
        self.due = Some(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(key: &str, text: &str) -> Change {
        Change::Write { key: key.into(), text: text.into() }
    }

    fn remove(key: &str) -> Change {
        Change::Remove { key: key.into() }
    }

    fn rename(from: &str, to: &str) -> Change {
        Change::Rename { from: from.into(), to: to.into(), value: Err(StoreError::Unusable) }
    }

    fn queue_of(changes: &[Change]) -> Queue {
        let mut queue = Queue::default();
        changes.iter().for_each(|change| queue.push(change.clone()));
        queue
    }

    fn order(queue: &mut Queue) -> Vec<Change> {
        queue.start_attempt().into_iter().map(|(_, change)| change).collect()
    }

    #[test]
    fn the_last_write_of_each_key_comes_in_order_and_then_the_removals() {
        let (old, new) = (write("a", "old"), write("a", "new"));
        let mut queue = queue_of(&[remove("y"), old, write("b", ""), remove("x"), new.clone()]);
        assert_eq!(order(&mut queue), [write("b", ""), new, remove("y"), remove("x")]);
    }

    #[test]
    fn a_rename_keeps_its_place_among_the_writes_of_its_key() {
        let changes = [write("a", "old"), rename("a", "b"), write("a", "new")];
        assert_eq!(order(&mut queue_of(&changes)), changes);
        assert_eq!(order(&mut queue_of(&[remove("b"), rename("a", "b")])), [rename("a", "b")]);
    }

    #[test]
    fn a_discard_overtakes_everything_but_a_rename_of_its_key() {
        let mut queue = queue_of(&[rename("a", "b")]);
        queue.discard("a");
        queue.discard("c");
        let discard = Change::Discard { key: "c".into() };
        assert_eq!(order(&mut queue), [discard, rename("a", "b"), remove("a")]);
    }

    #[test]
    fn a_write_that_comes_during_an_attempt_is_left_for_the_next() {
        let mut queue = queue_of(&[write("a", "old")]);
        let (place, _) = queue.start_attempt()[0];
        queue.push(write("a", "new"));
        queue.made(place);
        assert_eq!(queue.value("a"), Some(&Ok(Some("new".into()))));
        assert_eq!(order(&mut queue), [write("a", "new")]);
    }

    #[test]
    fn only_repeated_failure_is_stuck_and_only_a_lack_of_room_is_full() {
        for (kind, error) in [
            (ErrorKind::StorageFull, StoreError::Full),
            (ErrorKind::QuotaExceeded, StoreError::Full),
            (ErrorKind::FileTooLarge, StoreError::Refused),
            (ErrorKind::PermissionDenied, StoreError::Refused),
        ] {
            let mut queue = queue_of(&[write("a", "")]);
            queue.end_attempt(Err(kind.into()));
            assert_eq!(queue.stuck(), None);
            (0..100).for_each(|_| queue.end_attempt(Err(kind.into())));
            assert_eq!(queue.stuck(), Some(error));
            queue.discard("b");
            assert_eq!(queue.stuck(), None);
        }
    }
}
