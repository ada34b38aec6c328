//! The tests' clock, with saves in memory or in real files, and a stopwatch.

// Each benchmark uses its own part of this.
#![allow(dead_code)]

use crate::support::TestHost;
use cpu_time::ThreadTime;
use quadcade::engine::host::Host;
use quadcade::engine::storage::{Store, StoreError};
use quadcade::platform::desktop::files::Files;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use tempfile::TempDir;

pub struct BenchHost {
    pub clock: Rc<TestHost>,
    pub memory: Memory,
    files: Option<Files>,
    directory: Rc<TempDir>,
}

/// Like a browser's storage, it costs the same however much it holds.
#[derive(Clone, Default)]
pub struct Memory {
    values: RefCell<HashMap<String, String>>,
    /// The bytes that are still free, if there is a limit.
    pub room: Cell<Option<usize>>,
    pub reads: Cell<usize>,
    pub writes: Cell<usize>,
}

impl BenchHost {
    pub fn new(in_files: bool) -> Rc<Self> {
        let directory = Rc::new(tempfile::tempdir().unwrap());
        let files = in_files.then(|| Files::new(directory.path()));
        Rc::new(Self { clock: TestHost::with(&[]), memory: Memory::default(), files, directory })
    }

    /// The same saves, as the next launch would find them: with no file read yet.
    pub fn relaunched(&self) -> Rc<Self> {
        self.finish_writing();
        Rc::new(Self {
            clock: self.clock.clone(),
            memory: self.memory.clone(),
            files: self.files.as_ref().map(|_| Files::new(self.directory.path())),
            directory: self.directory.clone(),
        })
    }

    pub fn finish_writing(&self) {
        self.files.iter().for_each(|files| files.finish().unwrap());
    }
}

impl Host for BenchHost {
    fn now(&self) -> f64 {
        self.clock.now()
    }

    fn today(&self) -> u32 {
        self.clock.today()
    }

    fn timestamp(&self) -> u64 {
        self.clock.timestamp()
    }

    fn entropy(&self) -> u64 {
        self.clock.entropy()
    }

    fn store(&self) -> &dyn Store {
        self.files.as_ref().map_or(&self.memory, |files| files)
    }
}

impl Store for Memory {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.values.borrow().keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.reads.update(|reads| reads + 1);
        Ok(self.values.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.writes.update(|writes| writes + 1);
        let mut values = self.values.borrow_mut();
        if let Some(room) = self.room.get() {
            let freed = values.get(key).map_or(0, String::len);
            self.room.set(Some((room + freed).checked_sub(value.len()).ok_or(StoreError::Full)?));
        }
        values.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        let freed = self.values.borrow_mut().remove(key).map_or(0, |value| value.len());
        self.room.set(self.room.get().map(|room| room + freed));
        Ok(())
    }

    fn rename(&self, _: &str, _: &str) -> Result<(), StoreError> {
        Err(StoreError::Refused)
    }
}

/// This thread's CPU time, in µs.
pub fn timed(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
