//! A table in storage. Its moves go in pages that are written once, and a small head holds the
//! rest, so a move costs the same to save however long the game is.

use crate::engine::geometry::Direction;
use crate::engine::host::LARGEST_VALUE;
use crate::engine::library::history::History;
use crate::engine::storage::{Format, Saves};
use crate::games::twenty48::notation::{read_moves, read_position, write_moves, write_position};
use crate::games::twenty48::record::{Marks, Record};
use crate::games::twenty48::rules::Position;
use crate::games::twenty48::table::{Seat, Slot, Table};
use serde::{Deserialize, Serialize};
use std::ops::Range;

const PAGE_MOVES: usize = 1024;
/// A game's pages add up to about [`LARGEST_VALUE`] at most; then the oldest goes.
const MOST_PAGES: usize = LARGEST_VALUE / (PAGE_MOVES / 2 + 32);

pub struct Archive {
    slot: Slot,
    /// The pages in storage, for each game's id.
    extents: Vec<(u32, Range<u64>)>,
}

#[derive(Serialize, Deserialize)]
struct Head {
    games: Vec<SavedGame>,
    current: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedGame {
    id: u32,
    start: String,
    first_page: u32,
    pages: usize,
    /// The moves after the last page.
    moves: String,
    cursor: usize,
    /// Where the moves lead, so that the game outlives the loss of a page.
    position: String,
    keep_playing: bool,
    assisted: bool,
    unranked: bool,
    win_counted: bool,
    number: u32,
}

#[derive(Serialize, Deserialize)]
struct Page {
    moves: String,
}

impl Format for Head {
    const VERSION: u32 = 1;
}

impl Format for Page {
    const VERSION: u32 = 1;
}

impl Archive {
    pub fn load(slot: Slot, saves: &mut Saves) -> (Self, Option<Table>) {
        let mut archive = Self { slot, extents: Vec::new() };
        let table = saves.load(&archive.head_key(), |head| archive.checked(head)).map(|checked| {
            let (games, current) = checked;
            let seat = |(saved, position)| archive.load_game(&saved, position, saves);
            Table { games: games.into_iter().map(seat).collect(), current }
        });
        (archive, table)
    }

    fn checked(&self, head: Head) -> Option<(Vec<(SavedGame, Position)>, usize)> {
        let are_in_order = match &head.games[..] {
            [_] => true,
            [earlier, later] => earlier.id != later.id,
            _ => false,
        };
        let with_position = |saved: SavedGame| {
            let position = read_position(&saved.position)?;
            let fits = !matches!(self.slot, Slot::Own(size) if size != position.board.size());
            (fits && saved.pages <= MOST_PAGES).then_some((saved, position))
        };
        let games: Vec<_> = head.games.into_iter().map(with_position).collect::<Option<_>>()?;
        (are_in_order && head.current < games.len()).then_some((games, head.current))
    }

    fn load_game(&mut self, saved: &SavedGame, position: Position, saves: &mut Saves) -> Seat {
        let &SavedGame { id, keep_playing, assisted, unranked, win_counted, number, .. } = saved;
        let marks = Marks { keep_playing, assisted, unranked, win_counted, number };
        let first_page = u64::from(saved.first_page);
        let pages = first_page..first_page + saved.pages as u64;
        self.extents.push((id, pages.clone()));
        let history = self.load_moves(saved, pages, saves).and_then(|moves| {
            let mut history = History::replay(read_position(&saved.start)?, moves)?;
            history.seek(saved.cursor);
            (*history.current() == position).then_some(history)
        });
        let stored = if history.is_some() { saved.pages * PAGE_MOVES } else { 0 };
        let record = Record { history: history.unwrap_or_else(|| History::new(position)), marks };
        Seat { record, id, forgotten: first_page * PAGE_MOVES as u64, stored }
    }

    fn load_moves(
        &self,
        saved: &SavedGame,
        pages: Range<u64>,
        saves: &mut Saves,
    ) -> Option<Vec<Direction>> {
        let whole = |page: Page| read_moves(&page.moves).filter(|moves| moves.len() == PAGE_MOVES);
        let mut moves = Vec::new();
        for page in pages {
            let key = self.page_key(saved.id, page);
            let page = saves.load(&key, whole);
            saves.unwatch(&key);
            moves.extend(page?);
        }
        moves.extend(read_moves(&saved.moves).filter(|tail| tail.len() < PAGE_MOVES)?);
        Some(moves)
    }

    /// Writes new pages, then the head, then removes old pages: cut short anywhere, it still loads.
    pub fn save(&mut self, table: &mut Table, saves: &mut Saves) -> bool {
        table.games.iter_mut().all(|seat| self.save_pages(seat, saves))
            && self.save_head(table, saves)
            && self.remove_pages_outside(table.games.iter().map(extent).collect(), saves)
    }

    /// For when space is short: saves where the game stands, in place of how it got there.
    pub fn save_without_history(&mut self, table: &mut Table, saves: &mut Saves) -> bool {
        table.games.iter_mut().for_each(|seat| seat.stored = 0);
        let game = table.game();
        let bare = Table::new(Record { marks: game.marks, ..Record::new(*game.position()) });
        self.remove_pages_outside(Vec::new(), saves) && self.save_head(&bare, saves)
    }

    /// For when space is shorter still, and the game is in `gameState` too.
    pub fn remove_head(&self, saves: &mut Saves) -> bool {
        saves.save_text(&self.head_key(), None)
    }

    fn save_pages(&mut self, seat: &mut Seat, saves: &mut Saves) -> bool {
        let history = &mut seat.record.history;
        while history.moves().len() / PAGE_MOVES > MOST_PAGES && history.cursor() >= PAGE_MOVES {
            history.forget_oldest(PAGE_MOVES);
            seat.forgotten += PAGE_MOVES as u64;
            seat.stored = seat.stored.saturating_sub(PAGE_MOVES);
        }
        let first_page = seat.forgotten / PAGE_MOVES as u64;
        let pages = history.moves().chunks_exact(PAGE_MOVES).enumerate();
        for (index, moves) in pages.skip(seat.stored / PAGE_MOVES) {
            let page = first_page + index as u64;
            let key = self.page_key(seat.id, page);
            let written = saves.save(&key, &Page { moves: write_moves(moves) });
            saves.unwatch(&key);
            if !written {
                return false;
            }
            self.extents.push((seat.id, page..page + 1));
            seat.stored = (index + 1) * PAGE_MOVES;
        }
        true
    }

    fn save_head(&self, table: &Table, saves: &mut Saves) -> bool {
        let head =
            Head { games: table.games.iter().map(saved_game).collect(), current: table.current };
        saves.save(&self.head_key(), &head)
    }

    fn remove_pages_outside(&mut self, kept: Vec<(u32, Range<u64>)>, saves: &mut Saves) -> bool {
        for (id, pages) in self.extents.iter().filter(|extent| !kept.contains(extent)) {
            let is_kept =
                |page: &u64| kept.iter().any(|kept| kept.0 == *id && kept.1.contains(page));
            for page in pages.clone().filter(|page| !is_kept(page)) {
                let key = self.page_key(*id, page);
                let removed = saves.save_text(&key, None);
                saves.unwatch(&key);
                if !removed {
                    return false;
                }
            }
        }
        self.extents = kept;
        true
    }

    fn head_key(&self) -> String {
        match self.slot {
            Slot::Own(size) => format!("quadcade.2048.game.{size}"),
            Slot::Daily => "quadcade.2048.game.daily".to_owned(),
            Slot::Side => "quadcade.2048.game.side".to_owned(),
        }
    }

    fn page_key(&self, id: u32, page: u64) -> String {
        format!("{}.{id}.{page}", self.head_key())
    }
}

/// A game's id, and the pages that its moves fill.
fn extent(seat: &Seat) -> (u32, Range<u64>) {
    let first = seat.forgotten / PAGE_MOVES as u64;
    (seat.id, first..first + (seat.record.history.moves().len() / PAGE_MOVES) as u64)
}

fn saved_game(seat: &Seat) -> SavedGame {
    let Record { history, marks } = &seat.record;
    let Marks { keep_playing, assisted, unranked, win_counted, number } = *marks;
    let pages = history.moves().len() / PAGE_MOVES;
    SavedGame {
        id: seat.id,
        start: write_position(history.start()),
        first_page: extent(seat).1.start as u32,
        pages,
        moves: write_moves(&history.moves()[pages * PAGE_MOVES..]),
        cursor: history.cursor(),
        position: write_position(history.current()),
        keep_playing,
        assisted,
        unranked,
        win_counted,
        number,
    }
}
