//! What shows for a moment: a match's path, tiles and points, a touch's ripple, "Shuffling...".

use super::tile;
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::timeline::{ease_out, there_and_back};
use crate::engine::ui::{Color, Finish, Node, Role, Shape, Style, Ui};
use crate::games::animal_match::animation::{
    Animation, MATCH_SECONDS, Match, POINTS_SECONDS, SHUFFLE_SECONDS,
};
use crate::games::animal_match::layout::TileLayout;
use crate::games::animal_match::rules::Path;
use crate::games::animal_match::stage::Stage;
use crate::games::animal_match::state::AnimalMatch;

const RIPPLE_SECONDS: f64 = 0.3;

pub fn view_over_tiles(game: &AnimalMatch, ui: &mut Ui, tiles: &TileLayout) {
    for joined in &game.animation.matches {
        let progress = ui.progress(joined.at, MATCH_SECONDS);
        if progress < 1.0 {
            view_vanishing_tiles(ui, tiles, joined, progress);
            let drawn = ease_out((2.5 * progress).min(1.0));
            ui.faded((3.0 * (1.0 - progress)).min(1.0), |ui| {
                view_path(ui, tiles, &joined.path, drawn)
            });
        }
    }
    if let Some((point, at)) = game.animation.ripple {
        let progress = ui.progress(at, RIPPLE_SECONDS);
        let width = tiles.pitch * (0.6 + 1.4 * ease_out(progress));
        let color = tile::palette(ui.theme.look).glow.faded(0.4 * (1.0 - progress));
        ui.fill(Rect::around(point, Vec2::splat(width)), width, color);
    }
    if game.stage == Stage::Shuffling {
        ui.wake_at(game.since + SHUFFLE_SECONDS);
        let pill = Rect::around(tiles.rect.center(), vec2(170.0, 48.0));
        ui.fill(pill.inset(-4.0), pill.height, ui.theme.page);
        ui.fill(pill, pill.height, ui.theme.button);
        let node = Node::new("shuffling", Role::Text, "Shuffling...", pill);
        ui.label(node, Style::bold(22.0, ui.theme.button_text));
    }
}

/// The points of each match, in the cell that its second tile left.
pub fn view_points(animation: &Animation, ui: &mut Ui, tiles: &TileLayout) {
    for joined in &animation.matches {
        let progress = ui.progress(joined.at, POINTS_SECONDS);
        let rise = vec2(0.0, tiles.pitch * (0.15 - 0.3 * progress));
        let color = ui.theme.board_text.faded(there_and_back(progress).sqrt());
        let text = format!("+{}", joined.path.points());
        let place = tiles.tile(joined.path.ends()[1]).moved(rise);
        ui.text(&text, place, Style::bold((tiles.pitch * 0.36).floor(), color));
    }
}

/// A glow, a line and a bright core, which have run `drawn` of the way from one tile to the other.
pub fn view_path(ui: &mut Ui, tiles: &TileLayout, path: &Path, drawn: f32) {
    let glow = tile::palette(ui.theme.look).glow;
    let width = (tiles.pitch * 0.13).max(4.0);
    let strokes = [
        (2.2 * width, glow.faded(0.8), Finish::Shadow(2.5 * width)),
        (width, glow, Finish::Solid),
        (0.45 * width, Color::WHITE, Finish::Solid),
    ];
    let lines = || path.cells.windows(2).map(|line| (tiles.center(line[0]), tiles.center(line[1])));
    let length: f32 = lines().map(|(from, to)| from.distance(to)).sum();
    for &(width, color, finish) in &strokes {
        let mut left = length * drawn;
        for (from, end) in lines() {
            if left > 0.0 {
                let to = from.lerp(end, (left / from.distance(end)).min(1.0));
                ui.shape(Shape::Line { from, to, width, color, finish });
            }
            left -= from.distance(end);
        }
    }
}

/// Both are highlighted, swell a little, and shrink away.
fn view_vanishing_tiles(ui: &mut Ui, tiles: &TileLayout, joined: &Match, progress: f32) {
    let scale = 1.1 + 0.7 * progress - 1.4 * progress * progress;
    ui.faded(1.0 - progress.powi(3), |ui| {
        for cell in joined.path.ends() {
            tile::view(ui, joined.animal, tiles.tile(cell).scaled(scale), 1.0);
        }
    });
}
