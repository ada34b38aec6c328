//! The picture that chat apps and social sites show beside a link to the site.

use crate::picture::Picture;
use crate::site::PAGE;
use anyhow::Result;
use quadcade::engine::geometry::{Rect, Vec2, vec2};
use quadcade::engine::ui::mark::{PLATE, Piece, RING, TAIL};
use quadcade::engine::ui::{Font, Style};
use std::env;

pub const NAME: &str = "preview.png";

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 630;
/// Everything is stacked on this line, because some apps crop the picture to a square.
const MIDDLE: f32 = WIDTH as f32 / 2.0;

/// Each game has a piece of the Q's tail for its bullet.
const GAMES: [(Piece, &str); 3] = [(TAIL[0], "2048"), (TAIL[1], "Animal Match"), (TAIL[2], "Pong")];
const BULLET_SIDE: f32 = 28.0;
const BULLET_GAP: f32 = 12.0;
const GAME_GAP: f32 = 34.0;

/// Where the page says that the picture is, escaped for HTML. Many apps take only a whole
/// address, but there is none to give unless `QUADCADE_SITE` names the site.
pub fn address() -> String {
    let site = env::var("QUADCADE_SITE").unwrap_or_default();
    let folder = site.trim_end_matches(PAGE).trim_end_matches('/');
    if folder.is_empty() {
        return NAME.into();
    }
    format!("{folder}/{NAME}").replace('&', "&amp;").replace('"', "&quot;")
}

pub fn png() -> Result<Vec<u8>> {
    let mut picture = Picture::new(WIDTH, HEIGHT, PLATE.color);
    picture.mark(Rect::around(vec2(MIDDLE, 200.0), Vec2::splat(320.0)));
    draw_title(&mut picture, 458.0);
    draw_games(&mut picture, 546.0);
    picture.png()
}

fn draw_title(picture: &mut Picture, baseline: f32) {
    let title = "Quadcade";
    let style = Style::new(Font::Arcade, 116.0, RING.color);
    picture.text(title, vec2(MIDDLE - style.width(title) / 2.0, baseline), style);
}

fn draw_games(picture: &mut Picture, baseline: f32) {
    let style = Style::bold(36.0, RING.color);
    let width_of = |name| BULLET_SIDE + BULLET_GAP + style.width(name);
    let row_width = GAMES.iter().map(|(_, name)| width_of(name) + GAME_GAP).sum::<f32>() - GAME_GAP;
    let top = (baseline - (style.capital_height() + BULLET_SIDE) / 2.0).round();

    let mut left = MIDDLE - row_width / 2.0;
    for (piece, name) in GAMES {
        let rect = Rect::new(left.round(), top, BULLET_SIDE, BULLET_SIDE);
        let radius = piece.radius / piece.rect.width * BULLET_SIDE;
        picture.fill(Piece { rect, radius, ..piece });
        picture.text(name, vec2(rect.right() + BULLET_GAP, baseline), style);
        left += width_of(name) + GAME_GAP;
    }
}
