//! What each key and touch means.

use super::action::Action;
use super::layout::{Layout, TileLayout};
use super::rules::Cell;
use super::stage::Stage;
use super::state::AnimalMatch;
use crate::engine::context::Context;
use crate::engine::input::{Input, Key, Phase, Pointer};

impl AnimalMatch {
    /// The action that an input asks for, if it asks for one. The cursor is moved here.
    pub(super) fn interpret(&mut self, input: Input, context: &mut Context) -> Option<Action> {
        let tiles = Layout::new(context.area, self.position().size).tiles;
        match input {
            Input::Press(press) => press.action(),
            Input::KeyDown { key, repeat } => self.key_down(key, repeat, &tiles, context),
            Input::Pointer(pointer) => self.point(pointer, &tiles, context),
            Input::KeyUp(_) => None,
        }
    }

    fn key_down(
        &mut self,
        key: Key,
        repeat: bool,
        tiles: &TileLayout,
        context: &mut Context,
    ) -> Option<Action> {
        let history = self.round.history();
        match key {
            // A held key stops at either end of a game, and does not run on into another.
            Key::Undo => (!repeat || history.can_undo()).then_some(Action::Undo),
            Key::Redo => (!repeat || history.can_redo()).then_some(Action::Redo),
            Key::Char('p' | '?') if repeat => None,
            Key::Escape | Key::Char('p') if self.stage.hides_board() => Some(Action::Resume),
            Key::Char('p') => Some(Action::Pause),
            Key::Char('?') => Some(Action::Hint),
            _ if self.stage.is_in_play() => self.key_on_board(key, tiles, context),
            _ => None,
        }
    }

    /// A tile is picked as the finger lands, which is what makes fast play feel instant.
    fn point(&mut self, pointer: Pointer, tiles: &TileLayout, context: &Context) -> Option<Action> {
        let is_pick = pointer.phase == Phase::Down && self.stage.is_in_play();
        let cell = tiles.cell_at(pointer.at).filter(|_| is_pick)?;
        if pointer.touch {
            self.animation.ripple(pointer.at, context.now);
        }
        // Under gravity the cell already belongs to another tile, which was not the one aimed at.
        let is_shown =
            context.preferences.reduced_motion || !self.animation.is_vanishing(cell, context.now);
        is_shown.then_some(Action::Pick(cell))
    }

    fn key_on_board(
        &mut self,
        key: Key,
        tiles: &TileLayout,
        context: &mut Context,
    ) -> Option<Action> {
        let cursor = self.cursor.unwrap_or(tiles.cell_numbered(0));
        let Cell { column, row } = tiles.on_screen(cursor);
        let moved = |across: i8, down: i8| {
            let column = (column + across).clamp(0, tiles.columns - 1);
            tiles.on_board(Cell { column, row: (row + down).clamp(0, tiles.rows - 1) })
        };
        let target = match (key, key.direction(), self.stage) {
            (_, Some(direction), _) => moved(direction.unit().x as i8, direction.unit().y as i8),
            (Key::Home, ..) => moved(-tiles.columns, 0),
            (Key::End, ..) => moved(tiles.columns, 0),
            (Key::Char('n'), ..) => self.next_twin(cursor),
            (Key::Enter | Key::Space, ..) => cursor,
            (Key::Escape, _, Stage::Selected(_)) => {
                self.deselect(context);
                return None;
            }
            _ => return None,
        };
        self.cursor = Some(target);
        // The board takes the focus too, so that Enter picks a tile and does not press a button.
        context.controls.focus.current = Some(TileLayout::BOARD.into());
        key.confirms().then_some(Action::Pick(target))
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
