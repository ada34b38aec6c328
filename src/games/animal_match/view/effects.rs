//! What shows for a moment: a match's path, tiles and points, a touch's ripple, "Shuffling...".

use super::grid::Grid;
use super::tile;
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::frame::{Finish, Shape};
use crate::engine::ui::node::{Node, Role};
use crate::engine::ui::text::Style;
use crate::engine::ui::timeline::{ease_out, there_and_back};
use crate::games::animal_match::AnimalMatch;
use crate::games::animal_match::animation::{
    Animation, MATCH_SECONDS, Match, POINTS_SECONDS, SHUFFLE_SECONDS,
};
use crate::games::animal_match::state::State;

const RIPPLE_SECONDS: f64 = 0.3;

pub fn view_over_tiles(game: &AnimalMatch, ui: &mut Ui, grid: &Grid) {
    for joined in &game.animation.matches {
        let progress = ui.progress(joined.at, MATCH_SECONDS);
        if progress < 1.0 {
            view_vanishing_tiles(ui, grid, joined, progress);
            view_path(ui, grid, joined, progress);
        }
    }
    if let Some((point, at)) = game.animation.ripple {
        let progress = ui.progress(at, RIPPLE_SECONDS);
        let width = grid.pitch * (0.6 + 1.4 * ease_out(progress));
        let color = tile::palette(ui.theme.look).glow.faded(0.4 * (1.0 - progress));
        ui.fill(Rect::around(point, Vec2::splat(width)), width, color);
    }
    if game.state == State::Shuffling {
        ui.wake_at(game.since + SHUFFLE_SECONDS);
        let pill = Rect::around(grid.rect.center(), vec2(170.0, 48.0));
        ui.fill(pill.inset(-4.0), pill.height, ui.theme.page);
        ui.fill(pill, pill.height, ui.theme.button);
        let node = Node::new("shuffling", Role::Text, "Shuffling...", pill);
        ui.label(node, Style::bold(22.0, ui.theme.button_text));
    }
}

/// The points of each match, in the cell that its second tile left.
pub fn view_points(animation: &Animation, ui: &mut Ui, grid: &Grid) {
    for joined in &animation.matches {
        let progress = ui.progress(joined.at, POINTS_SECONDS);
        let rise = vec2(0.0, grid.pitch * (0.15 - 0.3 * progress));
        let color = ui.theme.board_text.faded(there_and_back(progress).sqrt());
        let text = format!("+{}", joined.path.points());
        let place = grid.tile(joined.path.ends()[1]).moved(rise);
        ui.text(&text, place, Style::bold((grid.pitch * 0.36).floor(), color));
    }
}

/// A glow, a line and a bright core, which run from the first tile to the second and then fade.
fn view_path(ui: &mut Ui, grid: &Grid, joined: &Match, progress: f32) {
    let glow = tile::palette(ui.theme.look).glow;
    let width = (grid.pitch * 0.13).max(4.0);
    let strokes = [
        (2.2 * width, glow.faded(0.8), Finish::Shadow(2.5 * width)),
        (width, glow, Finish::Solid),
        (0.45 * width, Color::WHITE, Finish::Solid),
    ];
    let lines =
        || joined.path.cells.windows(2).map(|line| (grid.center(line[0]), grid.center(line[1])));
    let length: f32 = lines().map(|(from, to)| from.distance(to)).sum();
    ui.faded((3.0 * (1.0 - progress)).min(1.0), |ui| {
        for &(width, color, finish) in &strokes {
            let mut left = length * ease_out((2.5 * progress).min(1.0));
            for (from, end) in lines() {
                if left > 0.0 {
                    let to = from.lerp(end, (left / from.distance(end)).min(1.0));
                    ui.shape(Shape::Line { from, to, width, color, finish });
                }
                left -= from.distance(end);
            }
        }
    });
}

/// Both are highlighted, swell a little, and shrink away.
fn view_vanishing_tiles(ui: &mut Ui, grid: &Grid, joined: &Match, progress: f32) {
    let scale = 1.1 + 0.7 * progress - 1.4 * progress * progress;
    ui.faded(1.0 - progress.powi(3), |ui| {
        for cell in joined.path.ends() {
            tile::view(ui, joined.animal, grid.tile(cell).scaled(scale), 1.0);
        }
    });
}
