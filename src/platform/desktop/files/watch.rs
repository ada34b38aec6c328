//! Hears from the system when something changes in the folder, and tells when it is another folder.

use super::folder::{self, Folder};
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use same_file::Handle;
use std::path::PathBuf;

/// What may have changed. Our own writes are reported too.
pub enum Changed {
    Keys(Vec<String>),
    Anything,
}

pub struct Watch {
    folder: Folder,
    /// `None` if the system has none to spare. Another window's write is then found only when we
    /// come to change the same key.
    watcher: Option<RecommendedWatcher>,
    target: Option<Target>,
}

/// The folder or, while there is none, the nearest one above it, where it will appear.
#[derive(PartialEq)]
struct Target {
    path: PathBuf,
    /// Tells this directory from a new one of the same name.
    identity: Option<Handle>,
}

impl Watch {
    pub fn new(folder: Folder, report: impl Fn(Changed) + Send + 'static) -> Self {
        let on_event = move |event: notify::Result<Event>| match event {
            Ok(event) if !event.need_rescan() => {
                let names = event.paths.iter().filter_map(|path| path.file_name());
                report(Changed::Keys(names.filter_map(folder::key_of).collect()));
            }
            _ => report(Changed::Anything),
        };
        // Without the mask each of our reads would be reported, and so bring another.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        Self { folder, watcher: RecommendedWatcher::new(on_event, config).ok(), target: None }
    }

    /// Whether the folder was there at the last [`follow`](Self::follow).
    pub fn has_folder(&self) -> bool {
        self.target.as_ref().is_some_and(|target| target.path == self.folder.path())
    }

    /// Moves the watch if the folder has come, gone or been replaced. Returns whether it has.
    pub fn follow(&mut self) -> bool {
        let mut has_moved = false;
        // It may change again before the new watch is in place, so look until it holds still.
        while let Some(target) = self.find_target()
            && self.target.as_ref() != Some(&target)
        {
            if let Some(watcher) = &mut self.watcher {
                if let Some(old) = &self.target {
                    drop(watcher.unwatch(&old.path));
                }
                drop(watcher.watch(&target.path, RecursiveMode::NonRecursive));
            }
            self.target = Some(target);
            has_moved = true;
        }
        has_moved
    }

    fn find_target(&self) -> Option<Target> {
        let path = self.folder.path().ancestors().find(|path| path.is_dir())?;
        Some(Target { path: path.to_owned(), identity: Handle::from_path(path).ok() })
    }
}
