//! All of the player's games and records. Every change here is saved before it returns.

use super::record::{Outcome, Record};
use super::rules::{Position, Turn};
use super::save::{archive::Archive, classic, profile::Profile, tally::Tally};
use super::table::{Slot, Step, Table};
use crate::engine::game::Context;
use crate::engine::geometry::Direction;
use crate::engine::storage::Saves;

const CLASSIC: Slot = Slot::Own(classic::SIZE);
/// Added to the day's number to give the Daily's seed.
const DAILY_SEEDS: u64 = 2_048_000_000;

pub struct Shelf {
    pub profile: Profile,
    /// The tables opened so far, the one in play first. They stay, in case storage is not working.
    tables: Vec<OpenTable>,
    /// Likewise, the one for the size in play first.
    tallies: Vec<Tally>,
}

struct OpenTable {
    slot: Slot,
    table: Table,
    archive: Archive,
}

impl Shelf {
    /// Opens the table at `slot`, or else the one last played at.
    pub fn load(slot: Option<Slot>, context: &mut Context) -> Self {
        let profile = Profile::load(&mut context.saves);
        let mut shelf = Self { profile, tables: Vec::new(), tallies: Vec::new() };
        shelf.bring_forward(slot.unwrap_or(shelf.profile.slot()), context);
        shelf
    }

    /// Loads what another tab saved, but stays at this table. A best score never goes down.
    pub fn reload(&mut self, context: &mut Context) {
        let old = std::mem::replace(self, Self::load(Some(self.slot()), context));
        if let Some(known) = old.tallies.iter().find(|known| known.size == self.tally().size) {
            self.tallies[0].best = self.tally().best.max(known.best);
        }
    }

    pub fn slot(&self) -> Slot {
        self.tables[0].slot
    }

    pub fn table(&self) -> &Table {
        &self.tables[0].table
    }

    pub fn game(&self) -> &Record {
        self.table().game()
    }

    pub fn tally(&self) -> &Tally {
        &self.tallies[0]
    }

    /// The day whose Daily is being played, if one is.
    pub fn daily_day(&self) -> Option<u32> {
        let day = self.game().seed().wrapping_sub(DAILY_SEEDS) as u32;
        (self.slot() == Slot::Daily).then_some(day)
    }

    /// Makes a move, for the player or for autoplay. `None` if it would change nothing.
    pub fn play(
        &mut self,
        direction: Direction,
        by_player: bool,
        context: &mut Context,
    ) -> Option<Turn> {
        let turn = self.tables[0].table.play(direction)?;
        let game = self.tables[0].table.game_mut();
        game.marks.unranked |= !by_player;
        self.tallies[0].note_move(game);
        self.save(context);
        let finished = !self.game().marks.unranked && self.game().outcome().is_some();
        if let (Some(day), true) = (self.daily_day(), finished) {
            self.profile.finish_daily(day, &mut context.saves);
        }
        Some(turn)
    }

    pub fn undo(&mut self, context: &mut Context) -> Option<Step> {
        self.tables[0].table.undo().inspect(|_| self.save(context))
    }

    pub fn redo(&mut self, context: &mut Context) -> Option<Step> {
        self.tables[0].table.redo().inspect(|_| self.save(context))
    }

    pub fn keep_going(&mut self, context: &mut Context) {
        self.tables[0].table.game_mut().marks.keep_playing = true;
        self.save(context);
    }

    pub fn note_hint(&mut self, context: &mut Context) {
        self.tables[0].table.game_mut().marks.assisted = true;
        self.save(context);
    }

    /// A new deal for the player's own game; another attempt at a side game.
    pub fn new_game(&mut self, context: &mut Context) {
        let record = match self.slot() {
            Slot::Side => self.game().branch(0),
            slot => first_game(slot, context),
        };
        self.start(record, context);
    }

    pub fn start_side_game(&mut self, record: Record, context: &mut Context) {
        self.go_to(Slot::Side, context);
        self.start(record, context);
    }

    /// Goes to today's Daily, unless an earlier one is still unfinished.
    pub fn open_daily(&mut self, context: &mut Context) {
        self.go_to(Slot::Daily, context);
        let (game, day) = (self.game(), self.daily_day().unwrap_or_default());
        let is_done_with = game.is_fresh()
            || game.outcome() == Some(Outcome::Lost)
            || day <= self.profile.last_daily;
        if day != context.host.today() && is_done_with {
            self.new_game(context);
        }
    }

    pub fn go_to(&mut self, slot: Slot, context: &mut Context) {
        self.bring_forward(slot, context);
        self.profile.return_to(slot, &mut context.saves);
    }

    fn start(&mut self, record: Record, context: &mut Context) {
        self.tallies[0].note_end(self.tables[0].table.game());
        self.tallies[0].save_totals(&mut context.saves);
        self.tables[0].table.start(record);
        self.write(true, context);
    }

    /// Brings a table to the front, from storage or with a first game if it is not open yet.
    fn bring_forward(&mut self, slot: Slot, context: &mut Context) {
        if let Some(index) = self.tables.iter().position(|open| open.slot == slot) {
            self.tables.swap(0, index);
            return self.bring_tally_forward(context);
        }
        let (archive, mut table) = Archive::load(slot, &mut context.saves);
        let stored = table.as_ref().map(|table| *table.game().position());
        if slot == CLASSIC {
            table = classic::reconcile(table, context.fresh_seed(), &mut context.saves);
        }
        let table = table.unwrap_or_else(|| Table::new(first_game(slot, context)));
        let was_just_dealt = table.game().is_fresh() && stored != Some(*table.game().position());
        self.tables.insert(0, OpenTable { slot, table, archive });
        self.bring_tally_forward(context);
        if was_just_dealt {
            self.write(true, context);
        }
    }

    fn bring_tally_forward(&mut self, context: &mut Context) {
        let size = self.game().size();
        match self.tallies.iter().position(|tally| tally.size == size) {
            Some(index) => self.tallies.swap(0, index),
            None => self.tallies.insert(0, Tally::load(size, &mut context.saves)),
        }
        self.tallies[0].note_score(self.tables[0].table.game());
    }

    fn save(&mut self, context: &mut Context) {
        self.write(false, context);
    }

    fn write(&mut self, just_dealt: bool, context: &mut Context) {
        // Side games of different sizes can follow one another.
        self.bring_tally_forward(context);
        let (tally, saves) = (&self.tallies[0], &mut context.saves);
        self.tables[0].write(just_dealt, tally, saves);
        tally.save_totals(saves);
        self.profile.return_to(self.slot(), saves);
    }
}

impl OpenTable {
    /// History goes first. If anything does not fit, it gives way to the game and the best score.
    fn write(&mut self, just_dealt: bool, tally: &Tally, saves: &mut Saves) {
        let Self { slot, table, archive } = self;
        let essentials = |table: &Table, saves: &mut _| {
            let game = (!just_dealt).then(|| table.game());
            let has_best = tally.save_best(saves);
            (*slot != CLASSIC || classic::save_game(saves, game)) && has_best
        };
        let saved = (archive.save(table, saves) && essentials(table, saves))
            || (archive.save_without_history(table, saves) && essentials(table, saves))
            || (*slot == CLASSIC && archive.remove_head(saves) && essentials(table, saves));
        // Failed writes are tried again later, so the last ones must be of everything.
        if !saved {
            essentials(table, saves);
            archive.save(table, saves);
        }
    }
}

fn first_game(slot: Slot, context: &mut Context) -> Record {
    Record::new(match slot {
        Slot::Own(size) => Position::new(size, context.fresh_seed()),
        Slot::Daily => Position::new(classic::SIZE, DAILY_SEEDS + u64::from(context.host.today())),
        Slot::Side => Position::new(classic::SIZE, context.fresh_seed()),
    })
}
