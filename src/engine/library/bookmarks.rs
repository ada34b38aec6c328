//! Which game is open, and which one a board size, a link or the Daily leads back to.
//!
//! A bookmark is only a shortcut. Losing one loses no game, and it is written after its game, so
//! that it never leads to one that storage did not take.

use super::Library;
use super::entry::{Entry, Origin};
use super::id::GameId;
use crate::engine::storage::{Format, Storage};
use serde::{Deserialize, Serialize};

/// The bookmark of the game that was last open, in any tab.
const OPEN: &str = "open";

#[derive(Serialize, Deserialize)]
struct Bookmark {
    entry: GameId,
}

impl Format for Bookmark {}

impl Library {
    /// The game to show: the one that this tab has open or had before a reload, or else the last
    /// one open anywhere.
    pub fn open_entry(&mut self, game: &str) -> Option<&Entry> {
        let noted = || Some(GameId(self.host.tab_note(game)?.parse().ok()?));
        let in_this_tab = self.kind(game).open.or_else(noted);
        let id = in_this_tab
            .filter(|&id| self.load(game, id).is_some())
            .or_else(|| self.follow_bookmark(game, OPEN));
        self.held(id?)
    }

    /// The latest game that came about in this way.
    pub fn latest(&mut self, game: &str, origin: Origin, variant: &str) -> Option<&Entry> {
        let id = self.follow_bookmark(game, &origin.bookmark(variant)?)?;
        self.held(id)
    }

    /// Like [`save`](Self::save), but the game only becomes the [`latest`](Self::latest) of its
    /// sort, and is not opened.
    pub fn save_as_latest(&mut self, entry: &Entry) {
        self.keep(entry);
        self.mark_outdated(&entry.game, entry.id);
        if let Some(name) = entry.bookmark() {
            self.set_bookmark(&key(&entry.game, &name), entry.id);
        }
    }

    /// Has a game show this entry from now on.
    pub fn switch_to(&mut self, game: &str, id: GameId) {
        if self.kind(game).open != Some(id) {
            self.kind_mut(game).is_outdated = true;
        }
        self.set_open(game, id);
    }

    /// Whether a game should be opened afresh, because another tab, an import or "My games" has
    /// changed what it shows. Unless asked to `look`, it goes by what has been read already.
    pub(crate) fn is_outdated(&mut self, game: &str, look: bool) -> bool {
        if look {
            if self.storage.has_shared_news() {
                self.sync(game);
            }
            if let Some(id) = self.kind(game).open {
                self.load(game, id);
            }
        }
        self.kind(game).is_outdated
    }

    /// The game has been opened afresh.
    pub(crate) fn mark_current(&mut self, game: &str) {
        self.kind_mut(game).is_outdated = false;
    }

    pub(crate) fn is_open(&self, entry: &Entry) -> bool {
        self.kind(&entry.game).open == Some(entry.id)
    }

    pub(super) fn set_open(&mut self, game: &str, id: GameId) {
        if self.kind_mut(game).open.replace(id) != Some(id) {
            self.host.set_tab_note(game, &id.0.to_string());
            self.saving.look_for_room_again();
        }
        self.bookmark_if_open(id);
    }

    pub(super) fn mark_outdated(&mut self, game: &str, id: GameId) {
        let kind = self.kind_mut(game);
        kind.is_outdated |= kind.open == Some(id);
    }

    pub(super) fn bookmark_if_open(&mut self, id: GameId) {
        if self.is_only_visited(id) {
            return;
        }
        let held = self.held.get(&id).filter(|held| !held.is_unsaved && self.is_open(&held.entry));
        for key in held.map(|held| bookmark_keys(&held.entry)).unwrap_or_default() {
            self.set_bookmark(&key, id);
        }
    }

    /// Whether it is a finished game whose place has been taken by one under way. Looking at it
    /// must not make it the player's game again.
    pub(super) fn is_only_visited(&mut self, id: GameId) -> bool {
        let finished = self.held(id).filter(|entry| entry.standing.over).cloned();
        finished.is_some_and(|entry| {
            let latest = self.latest(&entry.game, entry.origin, &entry.variant);
            latest.is_some_and(|latest| !latest.standing.over && !latest.is_untouched())
        })
    }

    /// Whether it was the last game to be opened or played in any tab.
    pub(super) fn is_last_open(&mut self, game: &str, id: GameId) -> bool {
        self.storage.load::<Bookmark>(&key(game, OPEN)).is_some_and(|mark| mark.entry == id)
    }

    /// Points an entry's bookmarks at it, where they lead to nothing or to an untouched deal.
    pub(super) fn bookmark_if_vacant(&mut self, game: &str, id: GameId) {
        for key in self.vacant_bookmarks(game, id) {
            self.set_bookmark(&key, id);
        }
    }

    pub(super) fn vacant_bookmarks(&mut self, game: &str, id: GameId) -> Vec<String> {
        let mut keys = self.held(id).map(bookmark_keys).unwrap_or_default();
        keys.retain(|key| {
            let marked = self.storage.load::<Bookmark>(key);
            marked.and_then(|mark| self.load(game, mark.entry)).is_none_or(Entry::is_untouched)
        });
        keys
    }

    pub(super) fn set_bookmark(&mut self, key: &str, id: GameId) {
        self.storage.save(key, &Bookmark { entry: id });
    }

    pub(super) fn remove_bookmark(&mut self, entry: &Entry, remove_key: fn(&mut Storage, &str)) {
        let Some(key) = entry.bookmark().map(|name| key(&entry.game, &name)) else { return };
        if self.storage.load::<Bookmark>(&key).is_some_and(|mark| mark.entry == entry.id) {
            remove_key(&mut self.storage, &key);
        }
    }

    fn follow_bookmark(&mut self, game: &str, name: &str) -> Option<GameId> {
        let fits = |entry: &Entry| {
            entry.game == game && (name == OPEN || entry.bookmark().as_deref() == Some(name))
        };
        let stored = self.storage.load::<Bookmark>(&key(game, name));
        let marked =
            stored.and_then(|mark| self.load(game, mark.entry)).filter(|entry| fits(entry));
        let marked = marked.map(|entry| (entry.played, entry.id));
        // A game that storage has yet to take has no bookmark, though it may be the latest.
        let unsaved = self.unsaved.iter().filter_map(|&id| self.held(id));
        let unsaved = unsaved.filter(|entry| fits(entry)).map(|entry| (entry.played, entry.id));
        if let Some((_, id)) = unsaved.chain(marked).max() {
            return Some(id);
        }
        if self.storage.met_damage {
            self.load_all();
        }
        let held = self.held.values().map(|held| &held.entry);
        let under_way = held.filter(|entry| !entry.standing.over && fits(entry));
        under_way.max_by_key(|entry| entry.played).map(|entry| entry.id)
    }
}

fn bookmark_keys(entry: &Entry) -> Vec<String> {
    let names = entry.bookmark().into_iter().chain([OPEN.to_owned()]);
    names.map(|name| key(&entry.game, &name)).collect()
}

fn key(game: &str, name: &str) -> String {
    format!("quadcade.{game}.bookmark.{name}")
}
