//! Results and records in storage. Both only ever grow, so each can be handed in any number of
//! times, and what is lost of one can be rebuilt from the other and from the games.

use super::Library;
use super::entry::{Entry, Origin};
use super::records::{Dailies, Records};
use super::results::{GameResult, PAGES, ResultsPage};
use crate::engine::storage::Merge;

impl Library {
    pub fn records(&mut self, game: &str, variant: &str) -> Records {
        self.add_records(game, Records::none(variant))
    }

    /// The records as this tab last read or set them.
    pub(super) fn records_seen(&mut self, game: &str, variant: &str) -> Records {
        let seen = self.kind(game).records.iter().find(|seen| seen.variant == variant);
        seen.cloned().unwrap_or_else(|| self.records(game, variant))
    }

    /// Keeps whichever of these beat the records, and returns the records.
    pub fn add_records(&mut self, game: &str, addition: Records) -> Records {
        let key = format!("quadcade.{game}.records.{}", addition.variant);
        let mut stored = Records::none(&addition.variant);
        stored.merge(self.storage.load_merged(&key));

        let seen = &mut self.kind_mut(game).records;
        let mut records = stored.clone();
        if let Some(index) = seen.iter().position(|seen| seen.variant == addition.variant) {
            records.merge(seen.swap_remove(index));
        }
        records.merge(addition);
        seen.push(records.clone());
        if records != stored {
            self.storage.merge(&key, records.clone());
        }
        records
    }

    /// The results of every variant of a game.
    pub fn results(&mut self, game: &str) -> Vec<GameResult> {
        let page = |page| self.storage.load_merged::<ResultsPage>(&results_key(game, page)).results;
        (0..PAGES).flat_map(page).collect()
    }

    pub fn dailies(&mut self, game: &str) -> Dailies {
        self.storage.load_merged(&dailies_key(game))
    }

    pub(super) fn add_dailies(&mut self, game: &str, dailies: Dailies) {
        if dailies != Dailies::default() {
            self.storage.merge(&dailies_key(game), in_order(dailies));
        }
    }

    pub(super) fn add_results(&mut self, game: &str, results: &[GameResult]) {
        for page in 0..PAGES {
            let results: Vec<_> =
                results.iter().filter(|result| result.page() == page).cloned().collect();
            if !results.is_empty() {
                self.storage.merge(&results_key(game, page), in_order(ResultsPage { results }));
            }
        }
    }

    /// Hands in a game as it now stands.
    pub(super) fn count(&mut self, entry: &Entry) {
        // Most moves beat no record, and need not ask storage about that.
        let seen = self.records_seen(&entry.game, &entry.variant);
        let mut records = seen.clone();
        records.merge(entry.records());
        if records != seen {
            self.add_records(&entry.game, records);
        }
        let result = entry.result();
        if result.is_some() && result != self.kind(&entry.game).counted {
            self.kind_mut(&entry.game).counted = result;
            self.count_finished(&entry.game, &[entry]);
        }
    }

    /// Hands in the results of these games, and the Dailies among them.
    pub(super) fn count_finished(&mut self, game: &str, entries: &[&Entry]) {
        let results: Vec<GameResult> = entries.iter().filter_map(|entry| entry.result()).collect();
        self.add_results(game, &results);
        let day = |entry: &&Entry| match entry.origin {
            Origin::Daily(day) => entry.result().map(|_| day),
            Origin::Own | Origin::Link(_) | Origin::Branch | Origin::Autoplay => None,
        };
        let days = entries.iter().filter_map(day).collect();
        self.add_dailies(game, Dailies { days, earlier_streak: 0 });
    }

    /// Rebuilds the results from the games, and the records from both. Returns the records.
    pub(super) fn recount(&mut self, game: &str) -> Vec<Records> {
        let entries: Vec<Entry> =
            self.load_all().into_iter().filter(|entry| entry.game == game).cloned().collect();
        self.count_finished(game, &entries.iter().collect::<Vec<_>>());

        let prefix = format!("quadcade.{game}.records.");
        let keys = self.storage.keys(&prefix);
        let stored = keys.iter().map(|key| Records::none(&key[prefix.len()..]));
        let mut found: Vec<Records> = stored.chain(self.kind(game).records.clone()).collect();
        found.extend(entries.iter().rev().map(Entry::records));
        found.extend(self.results(game).iter().map(GameResult::records));

        let mut best: Vec<Records> = Vec::new();
        let is_variant = self.kind(game).format.is_variant;
        for records in found.into_iter().filter(|records| is_variant(&records.variant)) {
            match best.iter_mut().find(|best| best.variant == records.variant) {
                Some(best) => best.merge(records),
                None => best.push(records),
            }
        }
        let kept = best.into_iter().map(|records| self.add_records(game, records));
        kept.filter(|records| *records != Records::none(&records.variant)).collect()
    }
}

/// Sorted and without repeats, as merging leaves a value.
fn in_order<Value: Merge>(value: Value) -> Value {
    let mut tidy = Value::default();
    tidy.merge(value);
    tidy
}

fn results_key(game: &str, page: u64) -> String {
    format!("quadcade.{game}.results.{page}")
}

fn dailies_key(game: &str) -> String {
    format!("quadcade.{game}.dailies")
}
