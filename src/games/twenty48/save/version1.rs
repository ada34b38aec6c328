//! Takes in format 1, which kept one or two games for each size, the Daily and side games, and
//! totals in place of results.

use super::link;
use super::notation::{read_moves, read_position};
use super::options::{self, Options};
use super::round::{DAILY_SEEDS, GAME, Round};
use crate::engine::geometry::Direction;
use crate::engine::library::{
    Best, Collection, Dailies, GameId, GameResult, Library, Origin, Records,
};
use crate::engine::storage::{Format, Storage};
use crate::games::twenty48::action::Speed;
use crate::games::twenty48::rules::SIZES;
use serde::{Deserialize, Serialize};

const PREFIX: &str = "quadcade.2048.";
/// The starts of its keys, in the order in which they are removed. The totals go first, because
/// they are split among the games that are found. The profile goes last, because it orders them.
const KEY_KINDS: [&str; 4] = ["statistics.", "game.", "best.", "profile"];
const PAGE_MOVES: usize = 1024;
const LONGEST_STREAK: u32 = 10_000;

#[derive(Serialize, Deserialize)]
struct Table {
    games: Vec<SavedGame>,
    current: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedGame {
    id: u32,
    start: String,
    first_page: u32,
    pages: u32,
    /// The moves after the last page.
    moves: String,
    cursor: usize,
    position: String,
    keep_playing: bool,
    assisted: bool,
    unranked: bool,
    win_counted: bool,
    /// Its place among the games in the totals, or 0 if it is not in them.
    number: u32,
}

#[derive(Serialize, Deserialize)]
struct Page {
    moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Totals {
    games: u32,
    wins: u32,
    best_tile: u64,
    /// The last games that ended: each one's number, score, and whether it was assisted.
    recent: Vec<(u32, u64, bool)>,
}

#[derive(Serialize, Deserialize)]
struct BestScore {
    best: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Profile {
    size: usize,
    /// `own`, `daily` or `side`.
    playing: String,
    autoplay_speed: usize,
    last_daily: u32,
    streak: u32,
    longest_streak: u32,
}

impl Format for Table {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        let have_boards = self.games.iter().all(|game| read_position(&game.position).is_some());
        self.games.len() <= 2 && self.current < self.games.len() && have_boards
    }
}

impl Format for Page {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        read_moves(&self.moves).is_some_and(|moves| moves.len() == PAGE_MOVES)
    }
}

impl Format for Totals {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.recent.len() <= 20
    }
}

impl Format for BestScore {
    const VERSION: u32 = 1;
}

impl Format for Profile {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        SIZES.contains(&self.size) && self.autoplay_speed < Speed::ALL.len()
    }
}

/// A game, and how format 1 had counted it.
struct OldGame {
    round: Round,
    number: u32,
    has_counted_win: bool,
}

pub fn is_key(rest: &str) -> bool {
    rest.strip_prefix('.').is_some_and(|name| KEY_KINDS.iter().any(|kind| name.starts_with(kind)))
}

pub fn upgrade(library: &mut Library, keys: Vec<String>) {
    let storage = &mut library.storage;
    let profile = storage.load::<Profile>(&format!("{PREFIX}profile"));
    let mut collection = Collection::default();
    let mut open_table = "4".to_owned();
    if let Some(profile) = profile {
        open_table = if profile.playing == "own" {
            profile.size.to_string()
        } else {
            profile.playing.clone()
        };
        collection.dailies = profile.dailies();
        if storage.load::<Options>(options::KEY).is_none() {
            let autoplay_speed = Speed::ALL[profile.autoplay_speed];
            Options::change(storage, |options| {
                *options = Options { size: profile.size, autoplay_speed }
            });
        }
    }

    let mut tables: Vec<String> = SIZES.map(|size| size.to_string()).collect();
    tables.extend(["daily", "side"].map(str::to_owned));
    let open_place = tables.iter().position(|table| *table == open_table).unwrap_or(0);
    tables[..=open_place].rotate_right(1);
    let mut games = Vec::new();
    for (place, table) in tables.iter().enumerate() {
        games.extend(load_table(table, 100 - 2 * place as u64, storage));
    }
    for size in SIZES {
        add_totals(size, &mut games, &mut collection, storage);
    }
    collection.entries = games.into_iter().map(|game| game.round.into_entry()).collect();

    let of_kind = |kind: &str| {
        let start = format!("{PREFIX}{kind}");
        let (heads, pages): (Vec<_>, Vec<_>) = keys
            .iter()
            .filter(|key| key.starts_with(&start))
            .partition(|key| key.split('.').count() <= 4);
        heads.into_iter().chain(pages).cloned()
    };
    library.upgrade(GAME, collection, KEY_KINDS.into_iter().flat_map(of_kind).collect());
}

impl Profile {
    fn dailies(&self) -> Dailies {
        let streak = self.streak.min(self.last_daily).min(LONGEST_STREAK);
        let days = (0..streak).map(|back| self.last_daily - back).collect();
        Dailies { days, earlier_streak: self.longest_streak }
    }
}

/// The table's current game, and then the other if there is one. Format 1 kept no dates, so
/// `played` only puts them in order.
fn load_table(name: &str, played: u64, storage: &mut Storage) -> Vec<OldGame> {
    let key = format!("{PREFIX}game.{name}");
    let Some(Table { games, current }) = storage.load(&key) else { return Vec::new() };
    let mut games: Vec<OldGame> =
        games.iter().filter_map(|saved| load_game(saved, name, &key, storage)).collect();
    if let [earlier, later] = &mut games[..] {
        later.round.entry.previous = Some(earlier.round.entry.id);
        earlier.round.entry.next = Some(later.round.entry.id);
    }
    if current == 1 {
        games.reverse();
    }
    for (game, age) in games.iter_mut().zip(0..) {
        game.round.entry.played = played - age;
    }
    games
}

fn load_game(saved: &SavedGame, table: &str, key: &str, storage: &mut Storage) -> Option<OldGame> {
    let id = GameId::from_text(&format!("{key} {} {}", saved.id, saved.start));
    let position = read_position(&saved.position)?;
    let mut replayed = || {
        let mut round = Round::from_position(id, Origin::Own, &read_position(&saved.start)?);
        let is_whole = load_moves(saved, key, storage)?.into_iter().all(|step| round.play(step));
        round.seek(saved.cursor);
        (is_whole && *round.position() == position).then_some(round)
    };
    let mut round = replayed().unwrap_or_else(|| Round::from_position(id, Origin::Own, &position));
    round.state.keep_playing = saved.keep_playing;
    let entry = &mut round.entry;
    entry.cursor = saved.cursor;
    entry.assisted = saved.assisted;
    entry.unranked = saved.unranked;
    entry.origin = match table {
        "daily" => Origin::Daily(position.rng.seed.wrapping_sub(DAILY_SEEDS) as u32),
        "side" if saved.unranked => link::origin(entry),
        "side" if saved.assisted => Origin::Branch,
        "side" => Origin::link(&entry.start),
        _ => Origin::Own,
    };
    let has_counted_win = saved.win_counted && !round.history().start().won;
    Some(OldGame { round, number: saved.number, has_counted_win })
}

fn load_moves(saved: &SavedGame, key: &str, storage: &mut Storage) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    for page in saved.first_page..saved.first_page.checked_add(saved.pages)? {
        let page: Page = storage.load(&format!("{key}.{}.{page}", saved.id))?;
        moves.extend(read_moves(&page.moves)?);
    }
    moves.extend(read_moves(&saved.moves)?);
    Some(moves)
}

/// Gives each game that is known by its number a result of its own, so that it is not counted
/// again when it ends, and leaves the rest of the totals in one more.
fn add_totals(
    size: usize,
    games: &mut [OldGame],
    collection: &mut Collection,
    storage: &mut Storage,
) {
    let variant = size.to_string();
    let best = storage.load(&format!("{PREFIX}best.{size}"));
    let mut records = Records::none(&variant);
    records.score = best.and_then(|BestScore { best }| Best::unattributed(best));
    if let Some(totals) = storage.load::<Totals>(&format!("{PREFIX}statistics.{size}")) {
        records.peak = Best::unattributed(totals.best_tile);
        // The totals differ from one device to the next, so their results add up in an import.
        let salt = serde_json::to_string(&totals).unwrap_or_default();
        let result = |number: u32| {
            GameResult::totals(
                GameId::from_text(&format!("{size} {number} {salt}")),
                &variant,
                1,
                0,
            )
        };
        let mut results = Vec::new();
        for (&(number, score, assisted), order) in totals.recent.iter().zip(1..) {
            results.push(GameResult { score, assisted, ended: Some(order), ..result(number) });
        }
        let mut winners: Vec<(u64, GameId)> = Vec::new();
        for game in games.iter_mut().filter(|game| game.round.size() == size) {
            count(game, result(game.number), &mut results, &mut winners);
        }
        let wins = results.iter().map(|result| result.wins).sum();
        let rest = GameResult {
            games: totals.games.saturating_sub(results.len() as u32),
            wins: totals.wins.saturating_sub(wins),
            ..result(0)
        };
        collection.results.extend(results.into_iter().chain([rest]));
    }
    collection.records.push(records);
}

/// `winners` has the seed and result of each win so far. A branch of one of them shares its win.
fn count(
    game: &mut OldGame,
    own: GameResult,
    results: &mut Vec<GameResult>,
    winners: &mut Vec<(u64, GameId)>,
) {
    let seed = game.round.position().rng.seed;
    let winner = winners.iter().find(|winner| winner.0 == seed).filter(|_| game.has_counted_win);
    if let Some(&(_, id)) = winner {
        game.round.entry.counts_as = id;
    } else if game.number > 0 {
        game.round.entry.counts_as = own.id;
        winners.extend(game.has_counted_win.then_some((seed, own.id)));
        match results.iter_mut().find(|result| result.id == own.id) {
            Some(result) => result.wins = game.has_counted_win.into(),
            None => results.push(GameResult { wins: game.has_counted_win.into(), ..own }),
        }
    }
}
