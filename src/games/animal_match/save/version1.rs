//! Takes in format 1, which kept up to three games for each board and mode.

use super::notation::{Variant, read_step};
use super::round::{GAME, Round, RoundState};
use crate::engine::library::{Best, Collection, GameId, Library, Origin, Records};
use crate::engine::storage::{Format, Storage};
use crate::games::animal_match::rules::{Gravity, Journey, Mode};
use serde::{Deserialize, Serialize};

const PROFILE_KEY: &str = "quadcade.match";
const VARIANTS: usize = 8;

/// The records are listed in the order of [`Variant::all`], and `slot` is a place in it.
#[derive(Default, Serialize, Deserialize)]
struct Profile {
    slot: usize,
    #[serde(default)]
    on_link: bool,
    /// Of whichever board and mode.
    last_score: u32,
    best_scores: [u32; VARIANTS],
    /// In seconds, or 0 if it has never been won.
    best_times: [u32; VARIANTS],
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    seed: u64,
    /// In Relaxed, the gravity. In a Journey, 1 if it began on a turned board.
    variant: usize,
    moves: String,
    /// How many of the last moves are undone.
    undone: usize,
    milliseconds: u32,
    level_start: u32,
    #[serde(default)]
    paused: bool,
}

impl Format for Profile {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.slot < VARIANTS
    }
}

impl Format for SavedRound {
    const VERSION: u32 = 1;
}

/// The profile's, or a game's such as `.pocket.relaxed.linked`, but not `.records.pocket.relaxed`.
pub fn is_key(rest: &str) -> bool {
    let mut parts = rest.split('.');
    rest.is_empty()
        || (parts.next() == Some("") && matches!(parts.nth(1), Some("relaxed" | "journey")))
}

pub fn upgrade(library: &mut Library, mut keys: Vec<String>) {
    // The profile is removed last, because it puts the games in order.
    keys.retain(|key| key != PROFILE_KEY);
    keys.push(PROFILE_KEY.to_owned());

    let profile: Profile = library.storage.load(PROFILE_KEY).unwrap_or_default();
    let mut collection = Collection::default();
    let variants: Vec<Variant> = Variant::all().collect();
    let others = (0..VARIANTS).filter(|&slot| slot != profile.slot);
    for slot in [profile.slot].into_iter().chain(others) {
        let mut rounds = load_rounds(variants[slot], &mut library.storage);
        if slot == profile.slot {
            // It is known to be this board's only if it could be.
            if let Some(own) =
                rounds[0].as_mut().filter(|_| profile.last_score <= profile.best_scores[slot])
            {
                own.state.last_score = profile.last_score;
            }
            if profile.on_link {
                rounds.rotate_right(1);
            }
        }
        collection.entries.extend(rounds.into_iter().flatten().map(Round::into_entry));
        collection.records.push(Records {
            score: Best::unattributed(profile.best_scores[slot].into()),
            seconds: Best::unattributed(profile.best_times[slot].into()),
            ..Records::none(&variants[slot].name())
        });
    }
    // Format 1 kept no dates, so this only puts them in order.
    for (entry, played) in collection.entries.iter_mut().zip((1..=100).rev()) {
        entry.played = played;
    }
    library.upgrade(GAME, collection, keys);
}

/// The player's own game, the one that it replaced, and the last one that a link dealt.
fn load_rounds(variant: Variant, storage: &mut Storage) -> [Option<Round>; 3] {
    let [mut own, replaced, mut linked] = ["", ".replaced", ".linked"].map(|suffix| {
        let key = format!("{PROFILE_KEY}.{}{suffix}", variant.name());
        let saved: SavedRound = storage.load(&key)?;
        let round = saved.restore(&key, variant);
        if round.is_none() {
            storage.set_aside(&key);
        }
        Some((round?, saved.seed))
    });
    if let (Some((own, _)), Some((replaced, _))) = (&mut own, &replaced) {
        own.entry.previous = Some(replaced.entry.id);
    }
    if let Some((linked, seed)) = &mut linked {
        linked.entry.origin = Origin::link(&format!("seed={seed}"));
    }
    [own, replaced, linked].map(|round| round.map(|(round, _)| round))
}

impl SavedRound {
    /// `None` unless it is a game that could have been played.
    fn restore(&self, key: &str, variant: Variant) -> Option<Round> {
        let mode = match (variant.is_journey, self.variant, self.undone) {
            (true, 0, 0) => Mode::Journey(Journey::start(Gravity::ALL)),
            (true, 1, 0) => Mode::Journey(Journey::start(Gravity::ALL.map(Gravity::turned_back))),
            (true, ..) => return None,
            (false, gravity, _) => Mode::Relaxed(*Gravity::ALL.get(gravity)?),
        };
        let id = GameId::from_text(&format!("{key} {} {}", self.seed, self.variant));
        let mut round = Round::dealt(id, Origin::Own, variant.size, mode, self.seed);
        for word in self.moves.split_ascii_whitespace() {
            round.play(read_step(word)?).then_some(())?;
        }
        round.seek(round.history().cursor().checked_sub(self.undone)?);
        round.entry.milliseconds = self.milliseconds;
        // Format 1 did not note hints, so no game with a pair in it is known to be unaided.
        round.entry.assisted = !self.moves.is_empty();
        round.state =
            RoundState { level_start: self.level_start, paused: self.paused, last_score: 0 };
        (self.level_start <= self.milliseconds).then_some(round)
    }
}
