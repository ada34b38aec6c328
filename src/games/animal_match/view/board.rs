//! The board: its cells, its tiles as they move, and the marks on them.

use super::grid::Grid;
use super::{effects, tile};
use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::frame::{Finish, Shape};
use crate::engine::ui::node::{Id, Node, Role};
use crate::engine::ui::timeline::{HEAD_START, ease_in_out, ease_out, there_and_back};
use crate::games::animal_match::AnimalMatch;
use crate::games::animal_match::animation::Animation;
use crate::games::animal_match::controls::{BOARD, CELL};
use crate::games::animal_match::rules::{Cell, Pair};
use crate::games::animal_match::state::State;

pub const BOARD_RADIUS: f32 = 8.0;
const DEAL_SECONDS: f64 = 0.45;
const SELECT_SECONDS: f64 = 0.1;
const SHAKE_SECONDS: f64 = 0.2;
const RESTORE_SECONDS: f64 = 0.2;
const HINT_SECONDS: f64 = 0.8;
const SELECTED_GROWTH: f32 = 0.1;

pub fn view(game: &AnimalMatch, ui: &mut Ui, grid: &Grid) {
    ui.panel(grid.rect, BOARD_RADIUS, ui.theme.board);
    if game.state.hides_board() {
        return;
    }
    let cursor = game.cursor.unwrap_or(grid.cell_numbered(0));
    let node = Node {
        focusable: true,
        cursor: Some(Id::nth(CELL, grid.number_of(cursor))),
        ..Node::new(BOARD, Role::Grid, "Game board", grid.rect)
    };
    ui.group(node, |ui| view_cells(game, ui, grid));

    let motion = Motion::sample(&game.animation, ui, grid);
    effects::view_points(&game.animation, ui, grid);
    // Pale tiles leave "Game over!" easy to read.
    let opacity = if game.state == State::GameOver { 0.35 } else { 1.0 };
    ui.faded(opacity, |ui| view_tiles(game, ui, &motion));
    if game.state.is_in_play() {
        view_marks(game, ui, &motion);
        view_cursor(ui, grid.tile(cursor));
    }
    effects::view_over_tiles(game, ui, grid);
}

fn view_cells(game: &AnimalMatch, ui: &mut Ui, grid: &Grid) {
    let (columns, rows) = (grid.columns as usize, grid.rows as usize);
    for row in 0..rows {
        let strip = grid.cells().row(row, rows, 0.0);
        ui.group(Node::new(Id::nth("row", row), Role::Row, "", strip), |ui| {
            for number in row * columns..(row + 1) * columns {
                let cell = grid.cell_numbered(number);
                let (animal, rect) = (game.position().board.get(cell), grid.tile(cell));
                if animal.is_none() {
                    ui.fill(rect, tile::radius(rect), ui.theme.empty_cell.faded(0.5));
                }
                let name = animal.map_or("empty", |animal| animal.name());
                let node = Node::new(Id::nth(CELL, number), Role::Cell, name, rect);
                ui.node(node.selected(game.state == State::Selected(cell)));
            }
        });
    }
}

fn view_tiles(game: &AnimalMatch, ui: &mut Ui, motion: &Motion) {
    let board = &game.position().board;
    for cell in board.cells().filter(|&cell| game.state != State::Selected(cell)) {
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
        for cell in pair.into_iter().filter(|&cell| game.state != State::Selected(cell)) {
            let Some(animal) = board.get(cell) else { continue };
            let rect = motion.place(cell).scaled(1.0 + 0.16 * there_and_back(pulses));
            let width = tile::mark_width(rect);
            view_halo(ui, rect, palette.hint);
            tile::view(ui, animal, rect, 0.0);
            ui.outline(rect.inset(-width), tile::radius(rect) + width, 1.6 * width, palette.hint);
        }
    }
    if let State::Selected(cell) = game.state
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
    if ui.controls.keyboard && ui.controls.focus == Some(BOARD.into()) {
        let (radius, width) = (tile::radius(cell), tile::mark_width(cell));
        let ring = cell.inset(-2.0 * width);
        ui.outline(ring.inset(-1.5), radius + 2.0 * width + 1.5, width + 3.0, ui.theme.page);
        ui.outline(ring, radius + 2.0 * width, width, ui.theme.focus);
    }
}

/// How far along each of the tiles' movements is in this frame.
struct Motion<'a> {
    animation: &'a Animation,
    grid: &'a Grid,
    deal: f32,
    glide: f32,
    shake: Option<(Pair, f32)>,
    restore: Option<(Pair, f32)>,
}

impl<'a> Motion<'a> {
    fn sample(animation: &'a Animation, ui: &mut Ui, grid: &'a Grid) -> Self {
        Self {
            animation,
            grid,
            deal: ui.progress(animation.dealt_at, DEAL_SECONDS),
            glide: ease_in_out(ui.progress(animation.glide.at, animation.glide.seconds)),
            shake: animation.miss.map(|(pair, at)| (pair, ui.progress(at, SHAKE_SECONDS))),
            restore: animation.restored.map(|(pair, at)| (pair, ui.progress(at, RESTORE_SECONDS))),
        }
    }

    /// Where the tile that belongs in `cell` is drawn.
    fn place(&self, cell: Cell) -> Rect {
        let grid = self.grid;
        let mut rect = grid.tile(cell);
        let progress_of = |moving: Option<(Pair, f32)>| {
            moving.filter(|(pair, _)| pair.contains(&cell)).map(|(_, progress)| progress)
        };
        if self.deal < 1.0 {
            // A deal spreads like a wave from the top left corner.
            let offset = (rect.center() - grid.rect.corner()) / grid.rect.size();
            let grown = (2.0 * self.deal - (offset.x + offset.y) / 2.0).clamp(0.0, 1.0);
            rect = rect.scaled(ease_out(grown));
        }
        if self.glide < 1.0
            && let Some(travel) =
                self.animation.glide.travels.iter().find(|travel| travel.to == cell)
        {
            rect = rect.moved((grid.center(travel.from) - rect.center()) * (1.0 - self.glide));
        }
        if let Some(progress) = progress_of(self.shake) {
            let swing = (progress * 2.5 * std::f32::consts::TAU).sin() * (1.0 - progress);
            rect = rect.moved(vec2(0.14 * grid.pitch * swing, 0.0));
        }
        rect.scaled(progress_of(self.restore).map_or(1.0, ease_out))
    }
}
