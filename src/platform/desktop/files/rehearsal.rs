//! A store that reads the folder, and holds back every change until it is told to make them.
//!
//! Merely opening the saves can change them: an earlier format is upgraded, and a damaged value is
//! set aside. An export must not do that, and nor must an import that fails.

use super::Files;
use super::folder::Folder;
use crate::engine::storage::{Store, StoreError};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;

type Value = Result<Option<String>, StoreError>;
type Change = Box<dyn FnOnce(&Files) -> Result<(), StoreError>>;

pub struct Rehearsal {
    folder: Folder,
    /// What the changed keys would now hold.
    changed: RefCell<HashMap<String, Value>>,
    changes: RefCell<Vec<Change>>,
}

impl Rehearsal {
    pub fn new(directory: &Path) -> Self {
        let folder = Folder::new(directory);
        Self { folder, changed: RefCell::default(), changes: RefCell::default() }
    }

    /// Makes the changes, and waits until they are on the disk.
    pub fn perform(&self) -> Result<(), StoreError> {
        let files = Files::new(self.folder.path());
        for change in self.changes.take() {
            change(&files)?;
        }
        files.finish()
    }

    fn pretend(&self, key: &str, value: Value) {
        self.changed.borrow_mut().insert(key.to_owned(), value);
    }

    fn hold_back(&self, change: impl FnOnce(&Files) -> Result<(), StoreError> + 'static) {
        self.changes.borrow_mut().push(Box::new(change));
    }
}

impl Store for Rehearsal {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let changed = self.changed.borrow();
        // In order, so that the same saves always export as the same file.
        let mut keys = BTreeSet::from_iter(self.folder.keys()?);
        keys.extend(changed.keys().cloned());
        Ok(keys.into_iter().filter(|key| changed.get(key) != Some(&Ok(None))).collect())
    }

    fn read(&self, key: &str) -> Value {
        match self.changed.borrow().get(key) {
            Some(value) => value.clone(),
            None => Ok(self.folder.read(key)?.as_deref().map(str::to_owned)),
        }
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let (key, value) = (key.to_owned(), value.to_owned());
        self.pretend(&key, Ok(Some(value.clone())));
        self.hold_back(move |files| files.write(&key, &value));
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        let key = key.to_owned();
        self.pretend(&key, Ok(None));
        self.hold_back(move |files| files.remove(&key));
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        let (from, to) = (from.to_owned(), to.to_owned());
        self.pretend(&to, self.read(&from));
        self.pretend(&from, Ok(None));
        self.hold_back(move |files| files.rename(&from, &to));
        Ok(())
    }
}
