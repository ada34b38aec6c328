//! Saves as files, one `<key>.json` each. quad-storage is not used here: it keeps everything in
//! one file, and loses it if the game is killed in mid-write.

use crate::engine::host::{LARGEST_VALUE, Store, StoreError};
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

/// A value is written whole to a file whose name starts with this, which then takes its place.
const DRAFT_PREFIX: &str = ".quadcade-draft-";
/// A draft as old as this was left by a game that was killed, and not by one that is running.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

pub struct Files {
    directory: PathBuf,
    /// Waiting for the disk can take longer than a frame, so another thread does it.
    to_flush: SyncSender<File>,
}

impl Files {
    pub fn new(directory: &Path) -> Self {
        remove_abandoned_drafts(directory);
        let (to_flush, written) = mpsc::sync_channel::<File>(64);
        std::thread::spawn(move || written.iter().for_each(|file| drop(file.sync_all())));
        Self { directory: directory.to_owned(), to_flush }
    }

    fn path(&self, key: &str) -> PathBuf {
        self.directory.join(format!("{key}.json"))
    }

    fn replace(&self, key: &str, value: &str) -> io::Result<()> {
        fs::create_dir_all(&self.directory)?;
        let mut draft = tempfile::NamedTempFile::with_prefix_in(DRAFT_PREFIX, &self.directory)?;
        draft.write_all(value.as_bytes())?;
        // When the disk is far behind, the system's own flush will come sooner than ours.
        drop(self.to_flush.try_send(draft.persist(self.path(key))?));
        Ok(())
    }
}

impl Store for Files {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        let entries = fs::read_dir(&self.directory).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        Ok(names.filter_map(|name| Some(name.strip_suffix(".json")?.to_owned())).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        let mut bytes = Vec::new();
        let limit = LARGEST_VALUE as u64 + 1;
        match File::open(self.path(key)).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
            Ok(length) if length > LARGEST_VALUE => Err(StoreError::Unusable),
            Ok(_) => {
                // Windows editors save as UTF-16, which the byte-order mark gives away.
                let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
                if damaged { Err(StoreError::Unusable) } else { Ok(Some(text.into_owned())) }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(_) => Err(StoreError::Refused),
        }
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.replace(key, value).or(Err(StoreError::Refused))
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        match fs::remove_file(self.path(key)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(StoreError::Refused),
            _ => Ok(()),
        }
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        fs::rename(self.path(from), self.path(to)).or(Err(StoreError::Refused))
    }
}

fn remove_abandoned_drafts(directory: &Path) {
    let age = |entry: &DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && age(&entry) > Some(ABANDONED_AFTER) {
            // One that cannot be removed does no harm.
            drop(fs::remove_file(entry.path()));
        }
    }
}
