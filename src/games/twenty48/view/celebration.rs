//! A ring and a little confetti, round a player's first tile of a size.

use super::palette::tile_colors;
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::ui::Ui;
use crate::engine::ui::timeline::ease_out;
use crate::games::twenty48::animation::SLIDE_SECONDS;
use crate::games::twenty48::rules::Tile;

const SECONDS: f64 = 0.75;
const PIECES: usize = 18;

pub fn view(ui: &mut Ui, tile: Rect, merged_at: f64) {
    let progress = ui.progress(merged_at + SLIDE_SECONDS, SECONDS);
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    let (flown, left) = (ease_out(progress), 1.0 - progress);
    let ring = tile.scaled(1.0 + 0.45 * flown);
    ui.outline(ring, ring.width * 0.14, tile.width * 0.05 * left, ui.theme.highlight.faded(left));

    let mut rng = Rng::new(merged_at.to_bits());
    let mut way = Vec2::X;
    for piece in 0..PIECES {
        // A turn of 20°, with no trigonometry to download.
        way = way.rotate(vec2(0.9397, 0.342));
        let reach = tile.width * (0.55 + flown * rng.between(0.25, 0.65));
        let at = tile.center() + way * reach + vec2(0.0, tile.width * 0.18 * progress * progress);
        let size = tile.width * rng.between(0.07, 0.12) * left.sqrt();
        let tile = Tile::from_value(8 << (piece % 9)).unwrap_or_default();
        ui.fill(Rect::around(at, Vec2::splat(size)), size, tile_colors(tile, ui.theme.look).0);
    }
}
