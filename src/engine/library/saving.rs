//! The order in which changes reach storage, and what gives way when they do not fit.

use super::Library;
use super::entries::entry_key;
use super::entry::{Entry, MOVES_WORTH_KEEPING, Origin};
use super::id::GameId;
use crate::engine::storage::{Backlog, Failure, Storage, StoreError, Trouble};

/// Room is made for this many bytes more than a write needs, so that it is not made at every move.
const SPARE_BYTES: usize = 4096;
const SPARE_KEY: &str = "quadcade.spare";

/// Something that the player should be told once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Repaired,
    GaveWay,
}

#[derive(Default)]
pub(super) struct Saving {
    /// Whether a game has changed since the last flush.
    has_changes: bool,
    is_failing: bool,
    /// Nothing can give way, or it did not help. Looking again at every move would be slow.
    is_out_of_room: bool,
    /// Removing games did not help, so no more go until a write has succeeded.
    is_hopeless: bool,
    /// An earlier format is stored beside its copy, and will free its room by itself.
    pub is_upgrading: bool,
    has_something_to_lose: bool,
    news: Option<News>,
}

impl Saving {
    pub(crate) fn note_change(&mut self, entry: &Entry) {
        self.has_changes = true;
        self.has_something_to_lose |= entry.standing.moves >= MOVES_WORTH_KEEPING;
        self.is_out_of_room &= !entry.standing.over;
    }

    /// A game that was left may now give way.
    pub(crate) fn look_for_room_again(&mut self) {
        self.is_out_of_room = false;
    }

    /// Nothing gives way until a write has succeeded, or the player ends or leaves a game.
    pub(crate) fn keep_every_game(&mut self) {
        self.is_out_of_room = true;
    }
}

impl Library {
    /// Writes all that is unsaved. What fails is kept, and is tried again with the next change, or
    /// by a call with `retries`.
    pub(crate) fn flush(&mut self, retries: bool) {
        let has_news =
            self.storage.take_untried() || self.saving.has_changes || self.storage.met_damage;
        if self.saving.is_failing && !retries && !has_news {
            return;
        }
        if self.storage.met_damage {
            for game in self.games() {
                self.recount(game);
                self.kind_mut(game).is_outdated = true;
            }
            self.storage.met_damage = false;
            self.saving.news = Some(News::Repaired);
        }
        let mut outcome = self.write_all();
        while let Err(Failure { shortfall: Some(bytes) }) = outcome
            && self.give_way(bytes, true)
        {
            let before = std::mem::replace(&mut outcome, self.write_all());
            self.saving.is_hopeless = outcome == before;
        }
        // A store that writes later reports a full disk later.
        let backlog = self.storage.backlog();
        if backlog == Backlog::Stuck(StoreError::Full) && self.give_way(1, false) {
            self.saving.is_hopeless = true;
        }
        self.saving.is_failing = outcome.is_err();
        self.saving.has_changes = false;
        self.storage.take_untried();
        if outcome.is_ok() && backlog == Backlog::Empty {
            self.saving.is_out_of_room = false;
            self.saving.is_hopeless = false;
        }
    }

    /// Why the saves under `quadcade.<owner>` are not being kept, if they are not.
    pub(crate) fn trouble(&self, owner: &str) -> Option<Trouble> {
        let is_stuck = matches!(self.storage.backlog(), Backlog::Stuck(_));
        self.storage
            .lock(owner)
            .or((self.saving.is_failing || is_stuck).then_some(Trouble::Refused))
    }

    pub(crate) fn take_news(&mut self) -> Option<News> {
        self.saving.news.take()
    }

    pub(crate) fn has_something_to_lose(&self) -> bool {
        self.saving.has_something_to_lose
    }

    /// Results go first, so that a game that is stored as finished has been counted. Then games,
    /// then what leads to them or copies them, and last whatever is no longer needed.
    pub(super) fn write_all(&mut self) -> Result<(), Failure> {
        let counted = self.storage.flush(|key| key.contains(".results."));
        let games = self.write_games();
        // With one game unsaved, `gameState` can still keep its latest board. With more, it may be
        // the only stored copy of one, which the board of another must not replace.
        let rest = match self.unsaved.iter().filter(|&&id| self.is_writable(id)).take(2).count() {
            0 | 1 => self.storage.flush(|key| !key.contains(".results.")),
            _ => Ok(()),
        };
        counted.and(games).and(rest)?;
        self.storage.flush_removals()?;
        self.saving.is_upgrading = false;
        Ok(())
    }

    /// The latest first, and no further than the first that fails.
    pub(super) fn write_games(&mut self) -> Result<(), Failure> {
        while let Some(&id) = self.unsaved.iter().rfind(|&&id| self.is_writable(id)) {
            self.write(id)?;
        }
        Ok(())
    }

    /// Runs `fill` with some room held back, so that play can still be saved afterwards. It is
    /// told whether there was even that much.
    pub(super) fn with_room_to_spare(&mut self, fill: &mut dyn FnMut(&mut Self, bool)) {
        let held_back = self.storage.write_now(SPARE_KEY, &" ".repeat(SPARE_BYTES), None);
        fill(self, !matches!(held_back, Err(Failure { shortfall: Some(_) })));
        self.storage.discard(SPARE_KEY);
    }

    fn is_writable(&self, id: GameId) -> bool {
        self.held(id).is_some_and(|entry| self.storage.lock(&entry.game).is_none())
    }

    /// Removes the oldest finished games to free at least `bytes`. If they cannot free that much,
    /// none goes. With `probe`, none goes either unless the store still takes a write that needs
    /// no room, since some call themselves full whatever is removed.
    fn give_way(&mut self, bytes: usize, probe: bool) -> bool {
        let Saving { is_out_of_room, is_hopeless, is_upgrading, .. } = self.saving;
        if is_out_of_room || is_hopeless || is_upgrading {
            return false;
        }
        let (leaving, freed) = self.oldest_finished(bytes + SPARE_BYTES);
        let can_help = leaving.first().is_some_and(|first| !probe || self.rewrite(first));
        if freed < bytes || !can_help {
            self.saving.is_out_of_room = true;
            return false;
        }
        for entry in &leaving {
            // A game that cannot go now stays: by the time that it could, there may be room.
            if !self.storage.try_discard(&entry_key(&entry.game, entry.id)) {
                return false;
            }
            self.count_finished(&entry.game, &[entry]);
            self.remove(entry.id, Storage::discard);
            if !entry.is_slight() {
                self.saving.news = Some(News::GaveWay);
            }
        }
        true
    }

    /// As many as add up to `bytes`, or all that there are, and what they add up to.
    fn oldest_finished(&mut self, bytes: usize) -> (Vec<Entry>, usize) {
        let newest_first: Vec<GameId> = self.load_all().iter().map(|entry| entry.id).collect();
        let mut leaving = Vec::new();
        let mut freed = 0;
        for id in newest_first.into_iter().rev() {
            let Some(held) = self.held.get(&id).filter(|held| !held.is_unsaved) else { continue };
            let (entry, length) = (&held.entry, held.stored_length());
            let is_spent = (entry.standing.over || entry.is_slight()) && !entry.starred;
            if freed >= bytes || !is_spent || self.is_open(entry) || !self.is_writable(id) {
                continue;
            }
            let entry = entry.clone();
            // The player's latest game on each board is what that board opens on.
            let latest = self.latest(&entry.game, Origin::Own, &entry.variant);
            if latest.is_none_or(|latest| latest.id != id) {
                freed += length;
                leaving.push(entry);
            }
        }
        (leaving, freed)
    }

    fn rewrite(&mut self, entry: &Entry) -> bool {
        let stored = self.held.get(&entry.id).and_then(|held| held.stored.as_ref());
        let key = entry_key(&entry.game, entry.id);
        stored.is_some_and(|text| self.storage.write_now(&key, text, Some(text.len())).is_ok())
    }
}
