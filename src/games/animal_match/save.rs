//! What is stored: a profile, and each game as its seed and its moves.
//!
//! Every game has a key of its own, so damage to one costs no other game and no record.

use super::round::Round;
use super::rules::{Cell, Gravity, Journey, Mode, Position, Size, Step};
use crate::engine::game::Context;
use crate::engine::storage::{Format, Saves};
use serde::{Deserialize, Serialize};

const PROFILE_KEY: &str = "quadcade.match";

/// A board and a mode. Each has its own game and records.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub size: Size,
    pub is_journey: bool,
}

impl Slot {
    pub const COUNT: usize = 2 * Size::ALL.len();
    pub const MODES: [&str; 2] = ["Relaxed", "Journey"];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::nth)
    }

    pub fn of(position: &Position) -> Self {
        Self { size: position.size, is_journey: position.journey().is_some() }
    }

    pub fn index(self) -> usize {
        2 * self.size as usize + usize::from(self.is_journey)
    }

    pub fn mode_name(self) -> &'static str {
        Self::MODES[usize::from(self.is_journey)]
    }

    fn nth(index: usize) -> Self {
        Self { size: Size::ALL[index / 2], is_journey: index % 2 == 1 }
    }

    /// The keys of its [`Games`].
    fn keys(self) -> [String; 3] {
        ["", ".replaced", ".linked"].map(|suffix| {
            let (size, mode) = (self.size.name(), self.mode_name());
            format!("{PROFILE_KEY}.{size}.{mode}{suffix}").to_ascii_lowercase()
        })
    }
}

/// The open slot and the records, which are listed by [`Slot::index`].
#[derive(Serialize, Deserialize)]
pub struct Profile {
    slot: u32,
    /// Whether the slot's linked game is open, rather than the player's own.
    #[serde(default)]
    pub on_link: bool,
    pub last_score: u32,
    best_scores: Vec<u32>,
    /// In seconds, or 0 if it has never been won.
    best_times: Vec<u32>,
}

impl Format for Profile {
    const VERSION: u32 = 1;
}

impl Profile {
    pub fn new(size: Size) -> Self {
        let slot = Slot { size, is_journey: false }.index() as u32;
        let zeros = vec![0; Slot::COUNT];
        Self { slot, on_link: false, last_score: 0, best_scores: zeros.clone(), best_times: zeros }
    }

    pub fn load(saves: &mut Saves) -> Option<Self> {
        saves.load(PROFILE_KEY, |profile: Self| {
            let lengths = [profile.best_scores.len(), profile.best_times.len()];
            (lengths == [Slot::COUNT; 2] && profile.slot < Slot::COUNT as u32).then_some(profile)
        })
    }

    pub fn save(&self, saves: &mut Saves) {
        saves.save(PROFILE_KEY, self);
    }

    pub fn slot(&self) -> Slot {
        Slot::nth(self.slot as usize)
    }

    pub fn choose(&mut self, slot: Slot) {
        self.slot = slot.index() as u32;
    }

    pub fn best_score(&self, slot: Slot) -> u32 {
        self.best_scores[slot.index()]
    }

    pub fn best_time(&self, slot: Slot) -> Option<u32> {
        Some(self.best_times[slot.index()]).filter(|&seconds| seconds > 0)
    }

    /// Keeps a score, and the time of a win, if they beat the records.
    pub fn record(&mut self, slot: Slot, score: u32, seconds: Option<u32>) {
        self.best_scores[slot.index()] = self.best_score(slot).max(score);
        if let Some(seconds) = seconds {
            let best = self.best_time(slot).unwrap_or(seconds);
            self.best_times[slot.index()] = best.min(seconds).max(1);
        }
    }
}

/// The games of one slot.
pub struct Games {
    pub own: Round,
    /// The Relaxed game that a new one replaced. Undo brings it back, until a pair is joined.
    pub replaced: Option<Round>,
    /// The last game that a link dealt while the player's own was under way.
    pub linked: Option<Round>,
}

impl Games {
    /// `deal` gives the player a game if they have none.
    pub fn load(slot: Slot, context: &mut Context, deal: fn(Slot, &mut Context) -> Round) -> Self {
        let load = |key: String| context.saves.load(&key, |saved: SavedRound| saved.restore(slot));
        let [own, replaced, linked] = slot.keys().map(load);
        Self { own: own.unwrap_or_else(|| deal(slot, context)), replaced, linked }
    }

    pub fn save(&self, slot: Slot, saves: &mut Saves) {
        let [own_key, replaced_key, linked_key] = slot.keys();
        // The old game is written first, so that being killed in between cannot lose it.
        if let Some(replaced) = &self.replaced {
            saves.save(&replaced_key, &SavedRound::of(replaced));
        }
        if saves.save(&own_key, &SavedRound::of(&self.own)) && self.replaced.is_none() {
            saves.save_text(&replaced_key, None);
        }
        if let Some(linked) = &self.linked {
            saves.save(&linked_key, &SavedRound::of(linked));
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    seed: u64,
    /// In Relaxed, the gravity. In a Journey, 1 if it began on a turned board.
    variant: u32,
    /// Words such as `a1-c10`, `hint` and `next`. A letter is a column and a number is a row.
    moves: String,
    /// How many of the last moves are undone.
    undone: u32,
    milliseconds: u32,
    level_start: u32,
    #[serde(default)]
    paused: bool,
}

impl Format for SavedRound {
    const VERSION: u32 = 1;
}

impl SavedRound {
    fn of(round: &Round) -> Self {
        let Round { seed, ref history, milliseconds, level_start, is_paused: paused } = *round;
        let variant = match history.start().mode {
            Mode::Relaxed(gravity) => gravity as u32,
            Mode::Journey(journey) => journey.turned.into(),
        };
        let mut moves = String::new();
        for &step in history.moves() {
            moves += if moves.is_empty() { "" } else { " " };
            moves += &write_step(step);
        }
        let undone = (history.moves().len() - history.cursor()) as u32;
        Self {
            seed,
            variant,
            moves,
            undone,
            milliseconds: milliseconds as u32,
            level_start,
            paused,
        }
    }

    /// `None` unless it is a game that could have been played.
    fn restore(self, slot: Slot) -> Option<Round> {
        let mode = match (slot.is_journey, self.variant, self.undone) {
            (true, turned @ 0..=1, 0) => Mode::Journey(Journey::start(turned == 1)),
            (true, ..) => return None,
            (false, gravity, _) => Mode::Relaxed(*Gravity::ALL.get(gravity as usize)?),
        };
        let mut round = Round::new(slot.size, mode, self.seed);
        for word in self.moves.split_ascii_whitespace() {
            round.history.play(read_step(word)?).then_some(())?;
        }
        round.history.seek(round.history.cursor().checked_sub(self.undone as usize)?);
        (round.milliseconds, round.level_start) = (self.milliseconds.into(), self.level_start);
        // A window can close without warning, and a Journey's time is too dear to run unasked.
        round.is_paused = self.paused || (slot.is_journey && self.milliseconds > self.level_start);
        (self.level_start <= self.milliseconds).then_some(round)
    }
}

fn write_step(step: Step) -> String {
    let name =
        |cell: Cell| format!("{}{}", char::from(b'a' + cell.column as u8), cell.row as u32 + 1);
    match step {
        Step::Join([first, second]) => format!("{}-{}", name(first), name(second)),
        Step::SpendHint => "hint".to_owned(),
        Step::NextLevel => "next".to_owned(),
    }
}

fn read_step(word: &str) -> Option<Step> {
    let cell = |name: &str| {
        let row = name.get(1..)?.parse::<u64>().ok()?.checked_sub(1)?;
        let column = name.as_bytes()[0].checked_sub(b'a')?;
        Some(Cell::new(column.try_into().ok()?, row.try_into().ok()?))
    };
    match word.split_once('-') {
        Some((first, second)) => Some(Step::Join([cell(first)?, cell(second)?])),
        None if word == "hint" => Some(Step::SpendHint),
        None => (word == "next").then_some(Step::NextLevel),
    }
}
