//! What each key, touch and button does.

use super::rules::Cell;
use super::state::State;
use super::{AnimalMatch, menu};
use crate::engine::game::Context;
use crate::engine::input::{Key, Phase, Pointer};
use crate::engine::ui::node::Id;

pub const BOARD: &str = "board";
pub const CELL: &str = "cell";
pub const UNDO: &str = "undo";
pub const REDO: &str = "redo";
pub const HINT: &str = "hint";
pub const PAUSE: &str = "pause";
pub const RESUME: &str = "resume";
pub const NEW_GAME: &str = "new-game";
/// A new game with no question asked.
pub const START_OVER: &str = "start-over";
pub const NEXT_LEVEL: &str = "next-level";
pub const OWN_GAME: &str = "own-game";

impl AnimalMatch {
    pub(super) fn press(&mut self, id: Id, context: &mut Context) {
        let is_precious = self.round().is_journey() && self.round().is_under_way();
        match id.name {
            NEW_GAME if is_precious => self.pause(State::Asking, context),
            NEW_GAME | START_OVER => self.new_game(self.position().gravity(), context),
            RESUME => self.unpause(context),
            NEXT_LEVEL => {
                self.shelf.round_mut().start_next_level();
                self.show_board(context);
            }
            OWN_GAME => {
                self.shelf.profile.on_link = false;
                self.show_board(context);
            }
            menu::BOARD | menu::MODE | menu::GRAVITY => menu::choose(self, id, context),
            _ if !self.state.is_in_play() => {}
            CELL => self.pick(self.grid(context).cell_numbered(id.index), context),
            UNDO => self.undo(context),
            REDO => self.redo(context),
            HINT => self.give_hint(context),
            PAUSE => self.pause(State::Paused, context),
            _ => {}
        }
    }

    pub(super) fn key_down(&mut self, key: Key, repeat: bool, context: &mut Context) {
        // Not every desktop says when the player is back.
        self.away = false;
        let button = match key {
            Key::Undo => UNDO,
            Key::Redo => REDO,
            Key::Enter | Key::Space | Key::Char('p' | '?') if repeat => return,
            Key::Escape | Key::Char('p') if self.state.hides_board() => RESUME,
            Key::Char('p') => PAUSE,
            Key::Char('?') => HINT,
            _ if self.state.is_in_play() => return self.key_on_board(key, context),
            _ => return,
        };
        self.press(button.into(), context);
    }

    /// A tile is picked as the finger lands, which is what makes fast play feel instant.
    pub(super) fn point(&mut self, pointer: Pointer, context: &mut Context) {
        if pointer.phase != Phase::Down || !self.state.is_in_play() {
            return;
        }
        self.away = false;
        let Some(cell) = self.grid(context).cell_at(pointer.at) else { return };
        if pointer.touch {
            self.animation.ripple(pointer.at, context.now);
        }
        // Under gravity the cell already belongs to another tile, which was not the one aimed at.
        if context.reduced_motion || !self.animation.is_vanishing(cell, context.now) {
            self.pick(cell, context);
        }
    }

    fn key_on_board(&mut self, key: Key, context: &mut Context) {
        let grid = self.grid(context);
        let cursor = self.cursor.unwrap_or(grid.cell_numbered(0));
        let Cell { column, row } = grid.on_screen(cursor);
        let (across, down) = match (key, key.direction()) {
            (_, Some(direction)) => (direction.unit().x as i8, direction.unit().y as i8),
            (Key::Home, _) => (-grid.columns, 0),
            (Key::End, _) => (grid.columns, 0),
            (Key::Char('n'), _) => return self.move_cursor(self.next_twin(cursor), context),
            (Key::Enter | Key::Space, _) => {
                self.move_cursor(cursor, context);
                return self.pick(cursor, context);
            }
            (Key::Escape, _) => return self.deselect(context),
            _ => return,
        };
        let column = (column + across).clamp(0, grid.columns - 1);
        let row = (row + down).clamp(0, grid.rows - 1);
        self.move_cursor(grid.on_board(Cell { column, row }), context);
    }

    /// The board takes the focus too, so that Enter picks a tile and does not press a button.
    fn move_cursor(&mut self, cell: Cell, context: &mut Context) {
        self.cursor = Some(cell);
        context.controls.focus = Some(BOARD.into());
    }

    /// The next tile like the one at `cursor` or, from an empty cell, the next tile of any kind.
    fn next_twin(&self, cursor: Cell) -> Cell {
        let board = &self.position().board;
        let mut cells = board.occupied();
        cells.retain(|&cell| board.get(cursor).is_none() || board.are_twins([cursor, cell]));
        let is_later = |cell: &&Cell| (cell.row, cell.column) > (cursor.row, cursor.column);
        *cells.iter().find(is_later).or(cells.first()).unwrap_or(&cursor)
    }
}
