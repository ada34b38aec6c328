//! A turn-based game in play: its entry in the library, and its boards from first to last.

use super::Library;
use super::entry::{Entry, MOVES_WORTH_KEEPING, Origin, Standing};
use super::history::{History, Replay};
use super::id::GameId;
use super::records::Records;
use crate::engine::link::{Link, Refusal};
use crate::engine::storage::Json;
use serde::{Serialize, de::DeserializeOwned};

/// What the library needs to know of a turn-based game's position, to give it undo, saves, links,
/// statistics and backup.
pub trait TurnBased: Replay {
    /// The game's name in keys and links.
    const GAME: &'static str;
    /// What is saved beside the moves.
    type State: Clone + Default + Serialize + DeserializeOwned;

    /// The first position that a link's parameters deal.
    fn deal(parameters: &Link) -> Result<Self, Refusal>;
    /// Adds a move to a log, in ASCII.
    fn write_move(step: Self::Move, log: &mut String);
    /// The moves of a log, as far as they can be read.
    fn read_moves(log: &str) -> Vec<Self::Move>;
    /// Which records it counts for.
    fn variant(&self) -> String;
    fn standing(game: &OpenGame<Self>) -> Standing;
    /// The position as text, for its picture.
    fn board(&self) -> String;

    /// Parameters that deal a [`board`](Self::board), if a game can go on from that alone.
    fn parameters_of_board(_board: &str) -> Option<String> {
        None
    }
}

#[derive(Clone)]
pub struct OpenGame<Position: TurnBased> {
    pub entry: Entry,
    pub state: Position::State,
    /// The records of its variant, as of its last save.
    pub records: Records,
    history: History<Position>,
    is_only_visited: bool,
    /// Undone moves that would be missed, and that a new move has replaced, until it is saved.
    abandoned: Option<Entry>,
}

impl<Position: TurnBased> OpenGame<Position> {
    /// A game with no moves yet. It joins the library when it is first saved.
    pub fn deal(id: GameId, origin: Origin, parameters: String) -> Result<Self, Refusal> {
        let history = History::new(Position::deal(&Link::of(Position::GAME, &parameters))?);
        Ok(Self {
            entry: Entry::new(id, Position::GAME, origin, parameters),
            state: Position::State::default(),
            records: Records::default(),
            history,
            is_only_visited: false,
            abandoned: None,
        })
    }

    /// Replays an entry. If its moves do not lead to its board, the game goes on from that board
    /// where it can, and otherwise from as far as the moves go.
    pub fn restore(entry: &Entry) -> Option<Self> {
        let replay = |start: &str, log: &str| {
            let mut game = Self::deal(entry.id, entry.origin, start.to_owned()).ok()?;
            Position::read_moves(log).into_iter().all(|step| game.play(step));
            game.history.seek(entry.cursor);
            Some(game)
        };
        let replayed = replay(&entry.start, &entry.moves.text());
        let is_whole = replayed.as_ref().is_some_and(|game| game.position().board() == entry.board);
        let from_board = || replay(&Position::parameters_of_board(&entry.board)?, "");
        let mut game = if is_whole { replayed } else { from_board().or(replayed) }?;
        game.state = entry.state.parse()?;
        game.entry = Entry { start: game.entry.start, moves: game.entry.moves, ..entry.clone() };
        game.describe();
        Some(game)
    }

    /// Opens an entry, if there is one and it can be played.
    pub fn open(entry: Option<Entry>, library: &mut Library) -> Option<Self> {
        let entry = entry?;
        let Some(mut game) = Self::restore(&entry) else {
            library.set_aside(Position::GAME, entry.id);
            return None;
        };
        if game.entry.moves != entry.moves {
            library.set_aside(Position::GAME, entry.id);
        }
        game.refresh_records(library);
        game.save(library);
        Some(game)
    }

    /// The latest game that came about in this way, if it can be played.
    pub fn latest(origin: Origin, variant: &str, library: &mut Library) -> Option<Self> {
        Self::open(library.latest(Position::GAME, origin, variant).cloned(), library)
    }

    /// Where the player left a link, or else the game that it deals. A link to an unfinished game
    /// deals it again once the player has finished it.
    pub fn follow(mut linked: Self, library: &mut Library) -> Self {
        linked.describe();
        let Entry { origin, variant, standing, .. } = &linked.entry;
        let is_finished = standing.over;
        let left = library.latest(Position::GAME, *origin, variant).cloned();
        let is_spent = |left: &Entry| left.standing.over && !is_finished;
        if let Some(spent) = left.as_ref().filter(|left| is_spent(left)) {
            linked.entry.come_after(spent);
        }
        let goes_on = |left: &Entry| match left.is_untouched() {
            true => linked.entry.is_untouched() && left.start == linked.entry.start,
            false => !is_spent(left),
        };
        Self::open(left.filter(goes_on), library).unwrap_or_else(|| {
            linked.save(library);
            linked
        })
    }

    /// Whether it is the player's own game, rather than a side game or an earlier one.
    pub fn is_own(&self) -> bool {
        self.entry.origin == Origin::Own && !self.is_only_visited
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    pub fn history(&self) -> &History<Position> {
        &self.history
    }

    /// Makes a move in place of any undone ones. If those are many, or ended a starred game, they
    /// become a side game. Returns whether the move was allowed.
    pub fn play(&mut self, step: Position::Move) -> bool {
        let cursor = self.history.cursor();
        let undone = &self.history.moves()[cursor..];
        let are_many = undone.len() >= MOVES_WORTH_KEEPING as usize;
        let may_be_missed = are_many || (self.entry.starred && !undone.is_empty());
        if may_be_missed && self.position().after(step).is_some() {
            let line = self.branch(cursor + undone.len(), self.entry.id).into_entry();
            let starred = self.entry.starred && line.standing.over;
            self.abandoned =
                (are_many || starred).then_some(Entry { starred, inherited: 0, ..line });
        }
        let undone_length = log_of::<Position>(undone).len();
        let is_allowed = self.history.play(step);
        if is_allowed {
            self.entry.inherited = self.entry.inherited.min(cursor as u32);
            self.entry.moves.pop(undone_length);
            self.entry.moves.push(&log_of::<Position>(&[step]));
            self.entry.next = None;
        }
        is_allowed
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Position::Move> {
        self.history.undo().inspect(|_| self.entry.assisted = true)
    }

    /// Makes the next undone move again and returns it.
    pub fn redo(&mut self) -> Option<Position::Move> {
        self.history.redo()
    }

    /// Goes to the board after `cursor` moves, and keeps the rest to be redone.
    pub fn seek(&mut self, cursor: usize) {
        self.history.seek(cursor);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.entry.previous.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() || self.entry.next.is_some()
    }

    /// A new game that is this one up to `cursor`, and shares its result.
    pub fn branch(&self, cursor: usize, id: GameId) -> Self {
        let mut branch = self.clone();
        branch.history.seek(cursor);
        branch.history.forget_undone();
        branch.entry.moves.pop(log_of::<Position>(&self.history.moves()[cursor..]).len());
        branch.entry = Entry {
            id,
            origin: Origin::Branch,
            fork_of: None,
            previous: None,
            next: None,
            standing: Standing::default(),
            inherited: cursor as u32,
            starred: false,
            assisted: true,
            ..branch.entry
        };
        branch
    }

    /// Starts another game, from whose first board Undo leads back to this one.
    pub fn replace_with(&mut self, mut next: Self, library: &mut Library) {
        next.entry.come_after(&self.entry);
        if let Some(unwanted) = self.entry.next.take() {
            library.drop_if_slight(Position::GAME, unwanted);
        }
        // Games left after a move or two go once Undo no longer reaches them in one step.
        if self.entry.is_untouched() {
            next.entry.previous = self.entry.previous;
            library.drop_if_slight(Position::GAME, self.entry.id);
        } else {
            let dropped =
                self.entry.previous.and_then(|id| library.drop_if_slight(Position::GAME, id));
            if let Some(dropped) = dropped {
                self.entry.previous = dropped.previous;
            }
            next.entry.previous = Some(self.entry.id);
            self.save(library);
        }
        *self = next;
        self.save(library);
    }

    /// Goes back to the game that this one replaced. Returns whether it is still there.
    pub fn go_to_previous(&mut self, library: &mut Library) -> bool {
        let left = self.entry.id;
        let has_gone = self.go_to(|entry| &mut entry.previous, library);
        if has_gone {
            self.entry.next = Some(left);
            self.save(library);
        }
        has_gone
    }

    /// The opposite of [`go_to_previous`](Self::go_to_previous).
    pub fn go_to_next(&mut self, library: &mut Library) -> bool {
        self.go_to(|entry| &mut entry.next, library)
    }

    pub fn save(&mut self, library: &mut Library) {
        self.describe();
        library.save(&self.entry);
        // What is kept last is written first, so a kill cannot lose it.
        if let Some(abandoned) = self.abandoned.take() {
            let id = library.fresh_id();
            library.keep(&Entry { id, ..abandoned });
        }
        self.entry.starred = library.held(self.entry.id).is_some_and(|entry| entry.starred);
        self.is_only_visited = library.is_only_visited(self.entry.id);
        self.records = library.records_seen(Position::GAME, &self.entry.variant);
    }

    /// Takes up records that another tab or an import has brought.
    pub fn refresh_records(&mut self, library: &mut Library) {
        self.records = library.records(Position::GAME, &self.entry.variant);
    }

    /// Its entry, up to date.
    pub fn into_entry(mut self) -> Entry {
        self.describe();
        self.entry
    }

    fn go_to(
        &mut self,
        link: fn(&mut Entry) -> &mut Option<GameId>,
        library: &mut Library,
    ) -> bool {
        let entry = link(&mut self.entry).and_then(|id| library.load(Position::GAME, id).cloned());
        let Some(other) = Self::open(entry, library) else {
            *link(&mut self.entry) = None;
            return false;
        };
        *self = other;
        true
    }

    fn describe(&mut self) {
        self.entry.cursor = self.history.cursor();
        self.entry.variant = self.position().variant();
        self.entry.board = self.position().board();
        self.entry.state = Json::of(&self.state);
        let standing = Position::standing(self);
        // Undo and a new move must not make a long game look like one left after a move or two.
        let moves = standing.moves.max(self.entry.standing.moves);
        self.entry.standing = Standing { moves, ..standing };
    }
}

fn log_of<Position: TurnBased>(moves: &[Position::Move]) -> String {
    let mut log = String::new();
    for &step in moves {
        Position::write_move(step, &mut log);
    }
    log
}
