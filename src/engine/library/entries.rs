//! Entries in storage: a key for each, and one for each full page of its moves.

use super::Library;
use super::entry::{Entry, SavedEntry};
use super::id::{GameId, fingerprint};
use crate::engine::storage::{Failure, Format, Storage, StoreError, Unreadable, decode, encode};
use serde::{Deserialize, Serialize};

/// An entry in memory, and what storage has of it.
pub(super) struct Held {
    pub entry: Entry,
    pub is_unsaved: bool,
    /// Its key's text as we last read or wrote it. Any other text is another tab's doing.
    pub stored: Option<String>,
    /// The fingerprints of its pages in storage.
    stored_pages: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct SavedPage {
    moves: String,
}

impl Format for SavedPage {
    fn is_valid(&self) -> bool {
        self.moves.is_ascii()
    }
}

/// Entries that are still to be read, so that a long list can be read over several frames.
pub(crate) struct Unread(Vec<(&'static str, GameId)>);

impl Held {
    /// The bytes that removing it would free, at least.
    pub(crate) fn stored_length(&self) -> usize {
        let pages: usize = self.entry.moves.pages.iter().map(|page| page.text.len()).sum();
        self.stored.as_ref().map_or(0, |text| text.len() + pages)
    }
}

impl Library {
    /// An entry as it now stands, in storage or waiting to be written.
    pub fn load(&mut self, game: &str, id: GameId) -> Option<&Entry> {
        if !self.held.get(&id).is_some_and(|held| held.is_unsaved) {
            // If storage cannot be read just now, what we hold is the best there is.
            _ = self.read(game, id);
        }
        self.held(id).filter(|entry| entry.game == game)
    }

    /// An entry as it was last read.
    pub(crate) fn held(&self, id: GameId) -> Option<&Entry> {
        self.held.get(&id).map(|held| &held.entry)
    }

    /// Every entry, newest first.
    pub fn load_all(&mut self) -> Vec<&Entry> {
        let mut unread = self.list_unread();
        while self.read_next(&mut unread) {}
        self.newest_first()
    }

    /// The entries that have been read so far.
    pub(crate) fn newest_first(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.held.values().map(|held| &held.entry).collect();
        entries.sort_unstable_by_key(|entry| (!entry.played, entry.id));
        entries
    }

    /// Those that we hold are listed too, to find out whether another tab has deleted them.
    pub(crate) fn list_unread(&self) -> Unread {
        let mut unread = Vec::new();
        let keys = self.storage.keys("quadcade.");
        for game in self.games() {
            let prefix = format!("quadcade.{game}.entry.");
            let stored = keys.iter().filter_map(|key| key.strip_prefix(&prefix)?.parse().ok());
            let new = stored.map(GameId).filter(|id| !self.held.contains_key(id));
            let held = self.held.values().filter(|held| held.entry.game == game);
            unread.extend(new.chain(held.map(|held| held.entry.id)).map(|id| (game, id)));
        }
        Unread(unread)
    }

    /// Returns false once there is none left.
    pub(crate) fn read_next(&mut self, unread: &mut Unread) -> bool {
        unread.0.pop().inspect(|&(game, id)| _ = self.load(game, id)).is_some()
    }

    /// Moves an entry that its game cannot open out of the library.
    pub fn set_aside(&mut self, game: &str, id: GameId) {
        self.unsaved.retain(|&unsaved| unsaved != id);
        if self.held.remove(&id).is_some_and(|held| held.stored.is_some()) {
            self.storage.set_aside(&entry_key(game, id));
        }
    }

    /// Adds a game from elsewhere. If another copy of it is here and their moves part ways, both
    /// are kept. Returns its id, unless it brought nothing new.
    pub(super) fn take_in(&mut self, incoming: &Entry) -> Option<GameId> {
        let id = self.place_for(incoming);
        let known = self.held(id);
        let merged = known.and_then(|known| known.merged_with(incoming));
        let merged = merged.unwrap_or_else(|| incoming.under(id));
        if known == Some(&merged) {
            return None;
        }
        if !known.is_some_and(|known| known.plays_like(&merged)) {
            self.mark_outdated(&merged.game, id);
        }
        self.hold_unsaved(merged);
        Some(id)
    }

    /// The id of the copy here that a game continues or is continued by, or else a vacant one.
    fn place_for(&mut self, incoming: &Entry) -> GameId {
        let mut vacant = None;
        for id in incoming.possible_ids() {
            self.load(&incoming.game, id);
            match self.held(id) {
                Some(known) if known.merged_with(incoming).is_some() => return id,
                Some(_) => {}
                None if id == incoming.id && incoming.fork_of.is_none() => return id,
                None => vacant = vacant.or(Some(id)),
            }
        }
        vacant.unwrap_or_else(|| self.fresh_id())
    }

    pub(super) fn hold_unsaved(&mut self, entry: Entry) {
        let id = entry.id;
        let known = self.held.remove(&id);
        if known.as_ref().is_some_and(|known| known.is_unsaved) {
            self.unsaved.retain(|&unsaved| unsaved != id);
        }
        self.unsaved.push(id);
        self.saving.note_change(&entry);
        let (stored, stored_pages) =
            known.map(|known| (known.stored, known.stored_pages)).unwrap_or_default();
        self.held.insert(id, Held { entry, is_unsaved: true, stored, stored_pages });
    }

    /// Writes an entry: first its new pages, then its own key, and last it
    /// removes the pages that it no longer has. Cut short anywhere, the old or the new one loads.
    pub(super) fn write(&mut self, id: GameId) -> Result<(), Failure> {
        let Some(held) = self.held.get_mut(&id) else { return Ok(()) };
        let Entry { game, moves, .. } = &held.entry;
        let key = entry_key(game, id);
        let stored = self.storage.read(&key)?;
        if stored.is_none() && held.stored.take().is_some() {
            held.stored_pages.clear();
        }
        if stored != held.stored || self.storage.lock(game).is_some() {
            return self.resolve_conflict(id);
        }

        let pages: Vec<u64> = moves.pages.iter().map(|page| page.fingerprint).collect();
        let has_same_pages = pages == held.stored_pages;
        for page in moves.pages.iter().filter(|_| !has_same_pages) {
            if !held.stored_pages.contains(&page.fingerprint) {
                let text = encode(&SavedPage { moves: page.text.as_ref().to_owned() });
                self.storage.write_now(&page_key(game, id, page.fingerprint), &text, None)?;
                held.stored_pages.push(page.fingerprint);
            }
        }
        let saved = SavedEntry { about: held.entry.clone(), pages, moves: moves.tail.clone() };
        let text = encode(&saved);
        self.storage.write_now(&key, &text, stored.map(|old| old.len()))?;
        for &page in held.stored_pages.iter().filter(|_| !has_same_pages) {
            if !saved.pages.contains(&page) {
                self.storage.save_text(&page_key(game, id, page), None);
            }
        }
        held.stored = Some(text);
        held.stored_pages = saved.pages;
        held.is_unsaved = false;
        self.unsaved.retain(|&unsaved| unsaved != id);
        if !self.is_last_open(&saved.about.game, id) {
            self.bookmark_if_open(id);
        }
        Ok(())
    }

    /// Another tab has written a game that we changed too. Its copy stands, and ours joins it.
    fn resolve_conflict(&mut self, id: GameId) -> Result<(), Failure> {
        let Some(ours) = self.held.remove(&id) else { return Ok(()) };
        if let Err(error) = self.read(&ours.entry.game, id) {
            self.held.insert(id, ours);
            return Err(error.into());
        }
        if !self.held.get(&id).is_some_and(|theirs| theirs.is_unsaved) {
            self.unsaved.retain(|&unsaved| unsaved != id);
        }
        self.take_in(&ours.entry);
        Ok(())
    }

    /// Forgets an entry, and has `remove_key` remove each of its keys, its own first.
    pub(super) fn remove(&mut self, id: GameId, remove_key: fn(&mut Storage, &str)) {
        self.unsaved.retain(|&unsaved| unsaved != id);
        let Some(Held { entry, stored_pages, .. }) = self.held.remove(&id) else { return };
        remove_key(&mut self.storage, &entry_key(&entry.game, id));
        for page in stored_pages {
            remove_key(&mut self.storage, &page_key(&entry.game, id, page));
        }
        self.remove_bookmark(&entry, remove_key);
    }

    /// Brings what we hold of an entry up to date with storage.
    fn read(&mut self, game: &str, id: GameId) -> Result<(), StoreError> {
        let key = entry_key(game, id);
        let text = self.storage.read(&key)?;
        if text.as_ref() == self.held.get(&id).and_then(|held| held.stored.as_ref()) {
            return Ok(());
        }
        let format = self.kind(game).format;
        let belongs = |saved: SavedEntry| {
            let Entry { game, variant, .. } = &saved.about;
            let fits = saved.about.id == id && game == format.game && (format.is_variant)(variant);
            if fits { Ok(saved) } else { Err(Unreadable::Damaged) }
        };
        let decoded = text.as_ref().map(|text| decode(text).and_then(belongs));
        let Some(saved) = decoded.and_then(|decoded| self.storage.accept(&key, decoded)) else {
            self.note_vanished(game, id);
            return Ok(());
        };

        let SavedEntry { about: mut entry, pages, moves } = saved;
        let intact_pages = self.read_pages(&mut entry, &pages)?;
        let is_whole = intact_pages == pages.len();
        if is_whole {
            entry.moves.push(&moves);
        }
        if !self.held(id).is_some_and(|known| known.plays_like(&entry)) {
            self.mark_outdated(game, id);
        }
        let stored_pages = pages[..intact_pages].to_vec();
        self.held.insert(id, Held { entry, is_unsaved: false, stored: text, stored_pages });
        if !is_whole {
            self.storage.met_damage = true;
            match self.held(id).and_then(format.restore) {
                Some(rebuilt) => self.hold_unsaved(rebuilt),
                None => self.set_aside(game, id),
            }
        }
        Ok(())
    }

    /// Adds pages to an entry's moves, as far as they are intact, and returns how many were.
    fn read_pages(&mut self, entry: &mut Entry, pages: &[u64]) -> Result<usize, StoreError> {
        for (index, &page) in pages.iter().enumerate() {
            let key = page_key(&entry.game, entry.id, page);
            let Some(text) = self.storage.read(&key)? else { return Ok(index) };
            let decoded = decode(&text).and_then(|SavedPage { moves }| {
                if fingerprint(&moves) == page { Ok(moves) } else { Err(Unreadable::Damaged) }
            });
            match self.storage.accept(&key, decoded) {
                Some(moves) => entry.moves.push(&moves),
                None if self.storage.lock(&entry.game).is_some() => {
                    return Err(StoreError::Refused);
                }
                None => return Ok(index),
            }
        }
        Ok(pages.len())
    }

    /// Storage no longer has an entry. If it is the one on the screen, it is saved again.
    fn note_vanished(&mut self, game: &str, id: GameId) {
        if let Some(held) = self.held.remove(&id).filter(|_| self.kind(game).open == Some(id)) {
            self.kind_mut(game).counted = None;
            self.records(game, &held.entry.variant);
            self.count(&held.entry);
            self.hold_unsaved(held.entry);
        }
    }
}

pub(super) fn entry_key(game: &str, id: GameId) -> String {
    format!("quadcade.{game}.entry.{}", id.0)
}

fn page_key(game: &str, id: GameId, fingerprint: u64) -> String {
    format!("quadcade.{game}.moves.{}.{fingerprint}", id.0)
}
