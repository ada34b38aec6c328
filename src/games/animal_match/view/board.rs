//! The board: its cells, its tiles as they move, and the marks on them.

use super::{effects, tile};
use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::timeline::{HEAD_START, ease_in_out, ease_out, there_and_back};
use crate::engine::ui::{Color, Finish, Id, Node, Role, Shape, Ui};
use crate::games::animal_match::action::Action;
use crate::games::animal_match::animation::Animation;
use crate::games::animal_match::layout::TileLayout;
use crate::games::animal_match::rules::{Board, Cell, Pair};
use crate::games::animal_match::stage::Stage;
use crate::games::animal_match::state::AnimalMatch;

pub const BOARD_RADIUS: f32 = 8.0;
const DEAL_SECONDS: f64 = 0.45;
const SELECT_SECONDS: f64 = 0.1;
const SHAKE_SECONDS: f64 = 0.2;
const RESTORE_SECONDS: f64 = 0.2;
const HINT_SECONDS: f64 = 0.8;
const SELECTED_GROWTH: f32 = 0.1;

pub fn view(game: &AnimalMatch, ui: &mut Ui, tiles: &TileLayout) {
    ui.panel(tiles.rect, BOARD_RADIUS, ui.theme.board);
    if game.stage.hides_board() {
        game.position().board.cells().for_each(|cell| view_empty(ui, tiles.tile(cell)));
        return;
    }
    let cursor = game.cursor.unwrap_or(tiles.cell_numbered(0));
    let description = match ui.preferences.touch {
        true => "In Animal Match, pick two tiles of one animal.",
        false => "In Animal Match, Enter picks a tile. N finds its twin.",
    };
    let node = Node {
        focusable: true,
        cursor: Some(cell_id(tiles.number_of(cursor))),
        ..Node::new(TileLayout::BOARD, Role::Grid, "Game board", tiles.rect).described(description)
    };
    ui.group(node, |ui| view_cells(game, ui, tiles));

    let motion = Motion::sample(&game.animation, ui, tiles);
    effects::view_points(&game.animation, ui, tiles);
    view_tiles(game, ui, &motion);
    if game.stage.is_in_play() {
        view_marks(game, ui, &motion);
        view_cursor(ui, tiles.tile(cursor));
    }
    effects::view_over_tiles(game, ui, tiles);
}

/// A board that is only a picture: it has no nodes, and nothing moves.
pub fn view_still(ui: &mut Ui, tiles: &TileLayout, board: &Board) {
    ui.panel(tiles.rect, (tiles.pitch * 0.5).clamp(2.0, BOARD_RADIUS), ui.theme.board);
    for cell in board.cells() {
        let rect = tiles.tile(cell);
        match board.get(cell) {
            Some(animal) => tile::view(ui, animal, rect, 0.0),
            None => view_empty(ui, rect),
        }
    }
}

fn view_empty(ui: &mut Ui, rect: Rect) {
    ui.fill(rect, tile::radius(rect), ui.theme.empty_cell.faded(0.5));
}

/// By its place in reading order.
fn cell_id(number: usize) -> Id {
    Id::of(("cell", number))
}

fn view_cells(game: &AnimalMatch, ui: &mut Ui, tiles: &TileLayout) {
    let (columns, rows) = (tiles.columns as usize, tiles.rows as usize);
    for row in 0..rows {
        let strip = tiles.cells().row(row, rows, 0.0);
        ui.group(Node::new(Id::of(("row", row)), Role::Row, "", strip), |ui| {
            for number in row * columns..(row + 1) * columns {
                let cell = tiles.cell_numbered(number);
                let (animal, rect) = (game.position().board.get(cell), tiles.tile(cell));
                if animal.is_none() {
                    view_empty(ui, rect);
                }
                let name = animal.map_or("empty", |animal| animal.name());
                let node = Node::new(cell_id(number), Role::Cell, name, rect);
                let press = Some(Action::Pick(cell).into());
                ui.node(Node { press, ..node.selected(game.stage == Stage::Selected(cell)) });
            }
        });
    }
}

fn view_tiles(game: &AnimalMatch, ui: &mut Ui, motion: &Motion) {
    let board = &game.position().board;
    for cell in board.cells().filter(|&cell| game.stage != Stage::Selected(cell)) {
        if let Some(animal) = board.get(cell) {
            tile::view(ui, animal, motion.place(cell), 0.0);
        }
    }
}

/// The hinted pair and the selected tile, which stand above their neighbours.
fn view_marks(game: &AnimalMatch, ui: &mut Ui, motion: &Motion) {
    let (board, palette) = (&game.position().board, tile::palette(ui.theme.look));
    if let Some(pair) = game.hint {
        let pulses = (2.0 * ui.progress(game.animation.hinted_at, HINT_SECONDS)).fract();
        for cell in pair.into_iter().filter(|&cell| game.stage != Stage::Selected(cell)) {
            let Some(animal) = board.get(cell) else { continue };
            let rect = motion.place(cell).scaled(1.0 + 0.16 * there_and_back(pulses));
            let width = tile::mark_width(rect);
            view_halo(ui, rect, palette.hint);
            tile::view(ui, animal, rect, 0.0);
            ui.outline(rect.inset(-width), tile::radius(rect) + width, 1.6 * width, palette.hint);
        }
    }
    if let Stage::Selected(cell) = game.stage
        && let Some(animal) = board.get(cell)
    {
        let highlight = ease_out(ui.progress(game.since - HEAD_START, SELECT_SECONDS));
        let rect = motion.place(cell).scaled(1.0 + SELECTED_GROWTH * highlight);
        view_halo(ui, rect, palette.glow.faded(highlight));
        tile::view(ui, animal, rect, highlight);
    }
}

fn view_halo(ui: &mut Ui, rect: Rect, color: Color) {
    let (radius, finish) = (tile::radius(rect), Finish::Shadow(rect.width * 0.3));
    ui.shape(Shape::Box { rect: rect.scaled(1.08), radius, color, finish });
}

/// A ring within a ring, so that one of them stands out on both tiles and empty cells.
fn view_cursor(ui: &mut Ui, cell: Rect) {
    if ui.controls.focus.shows_on(TileLayout::BOARD.into()) {
        let (radius, width) = (tile::radius(cell), tile::mark_width(cell));
        let ring = cell.inset(-2.0 * width);
        ui.outline(ring.inset(-1.5), radius + 2.0 * width + 1.5, width + 3.0, ui.theme.page);
        ui.outline(ring, radius + 2.0 * width, width, ui.theme.focus);
    }
}

/// How far along each of the tiles' movements is in this frame.
struct Motion<'a> {
    animation: &'a Animation,
    tiles: &'a TileLayout,
    deal: f32,
    glide: f32,
    shake: Option<(Pair, f32)>,
    restore: Option<(Pair, f32)>,
}

impl<'a> Motion<'a> {
    fn sample(animation: &'a Animation, ui: &mut Ui, tiles: &'a TileLayout) -> Self {
        Self {
            animation,
            tiles,
            deal: ui.progress(animation.dealt_at, DEAL_SECONDS),
            glide: ease_in_out(ui.progress(animation.glide.at, animation.glide.seconds)),
            shake: animation.miss.map(|(pair, at)| (pair, ui.progress(at, SHAKE_SECONDS))),
            restore: animation.restored.map(|(pair, at)| (pair, ui.progress(at, RESTORE_SECONDS))),
        }
    }

    /// Where the tile that belongs in `cell` is drawn.
    fn place(&self, cell: Cell) -> Rect {
        let tiles = self.tiles;
        let mut rect = tiles.tile(cell);
        let progress_of = |moving: Option<(Pair, f32)>| {
            moving.filter(|(pair, _)| pair.contains(&cell)).map(|(_, progress)| progress)
        };
        if self.deal < 1.0 {
            // A deal spreads like a wave from the top left corner.
            let offset = (rect.center() - tiles.rect.corner()) / tiles.rect.size();
            let grown = (2.0 * self.deal - (offset.x + offset.y) / 2.0).clamp(0.0, 1.0);
            rect = rect.scaled(ease_out(grown));
        }
        if self.glide < 1.0
            && let Some(travel) =
                self.animation.glide.travels.iter().find(|travel| travel.to == cell)
        {
            rect = rect.moved((tiles.center(travel.from) - rect.center()) * (1.0 - self.glide));
        }
        if let Some(progress) = progress_of(self.shake) {
            let swing = (progress * 2.5 * std::f32::consts::TAU).sin() * (1.0 - progress);
            rect = rect.moved(vec2(0.14 * tiles.pitch * swing, 0.0));
        }
        rect.scaled(progress_of(self.restore).map_or(1.0, ease_out))
    }
}
