//! The board and its tiles.

use super::layout::Grid;
use super::palette::{glow_color, tile_colors};
use crate::engine::geometry::{Direction, Rect, Vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::frame::{Finish, Shape};
use crate::engine::ui::node::{Id, Node, Role};
use crate::engine::ui::text::Style;
use crate::games::twenty48::animation::{Animation, Sprite};
use crate::games::twenty48::rules::Board;
use crate::games::twenty48::speech::cell_name;

const BOARD: &str = "board";
pub const BOARD_RADIUS: f32 = 6.0;
const TILE_RADIUS: f32 = 3.0;
/// A tile of this width, or wider, has the whole glow.
const FULL_GLOW_WIDTH: f32 = 57.0;

pub fn view(ui: &mut Ui, grid: &Grid, board: &Board, animation: &Animation) {
    ui.panel(grid.rect, BOARD_RADIUS, ui.theme.board);
    ui.focus_ring(BOARD.into(), grid.rect, BOARD_RADIUS);
    let node = Node { focusable: true, ..Node::new(BOARD, Role::Grid, "Game board", grid.rect) };
    ui.group(node, |ui| view_cells(ui, grid, board));

    let sprites = animation.sample(board, ui);
    let place = |sprite: &Sprite| {
        let (from, to) = (grid.cell(sprite.from), grid.cell(sprite.to));
        from.moved((to.corner() - from.corner()) * sprite.along)
    };
    // Glows go under all the tiles, so that none tints a neighbour.
    for sprite in &sprites {
        view_glow(ui, sprite, place(sprite));
    }
    for sprite in sprites.iter().filter(|sprite| sprite.scale > 0.0) {
        view_tile(ui, grid, sprite, place(sprite));
    }
}

/// An arrow at the edge that the tiles should go to, between two of them so as to hide no number.
pub fn view_arrow(ui: &mut Ui, grid: &Grid, direction: Direction) {
    let radius = (grid.rect.width * 0.05).max(14.0);
    let way = direction.unit();
    let middle = grid.rect.center() + way.perp() * grid.center_to_gap();
    let center = middle + way * (grid.rect.width / 2.0 - radius * 0.65);
    let disc = Rect::around(center, Vec2::splat(2.0 * radius));
    ui.fill(disc.inset(-3.0), 2.0 * radius, ui.theme.page);
    ui.fill(disc, 2.0 * radius, ui.theme.accent);
    let reach = radius * 0.48;
    let tip = center + way * reach;
    for tail in [-way, way.perp() * 0.85 + way * 0.15, way.perp() * -0.85 + way * 0.15] {
        ui.line(center + tail * reach, tip, radius * 0.18, ui.theme.page);
    }
    ui.node(Node::new(
        "arrow",
        Role::Image,
        format!("Arrow: {}", direction.name()),
        disc.inset(radius * 0.2),
    ));
}

fn view_cells(ui: &mut Ui, grid: &Grid, board: &Board) {
    for (row, tiles) in board.cells().chunks(board.size()).enumerate() {
        ui.group(Node::new(Id::nth("row", row), Role::Row, "", grid.row(row)), |ui| {
            for (cell, &tile) in (row * board.size()..).zip(tiles) {
                let rect = grid.cell(cell);
                ui.fill(rect, TILE_RADIUS, ui.theme.empty_cell);
                ui.node(Node::new(Id::nth("cell", cell), Role::Cell, cell_name(tile), rect));
            }
        });
    }
}

fn view_glow(ui: &mut Ui, sprite: &Sprite, cell: Rect) {
    let reach = (cell.width / FULL_GLOW_WIDTH).min(1.0);
    ui.shape(Shape::Box {
        rect: cell.inset(-10.0 * reach).scaled(sprite.scale),
        radius: TILE_RADIUS,
        color: glow_color(sprite.tile, ui.theme.look),
        finish: Finish::Shadow(30.0 * reach),
    });
}

fn view_tile(ui: &mut Ui, grid: &Grid, sprite: &Sprite, cell: Rect) {
    let (fill, ink) = tile_colors(sprite.tile, ui.theme.look);
    let number = cell_name(sprite.tile);
    let style = Style { scale: sprite.scale, ..Style::bold(grid.number_size(number.len()), ink) };
    ui.panel(cell.scaled(sprite.scale), TILE_RADIUS, fill);
    let rim = Color::WHITE.faded(glow_color(sprite.tile, ui.theme.look).alpha * 0.6);
    ui.outline(cell.scaled(sprite.scale), TILE_RADIUS, 1.0, rim);
    ui.text(&number, cell.scaled(0.88), style);
}
