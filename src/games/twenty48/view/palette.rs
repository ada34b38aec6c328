//! The colours of the tiles.

use crate::engine::ui::color::Color;
use crate::engine::ui::theme::Look;
use crate::games::twenty48::rules::Tile;

/// Fill and number for 2, 4, 8 and so on. The last is for everything above 2048.
type Palette = [(u32, u32); 12];

const CLASSIC: Palette = [
    (0xeee4da, 0x776e65),
    (0xede0c8, 0x776e65),
    (0xf2b179, 0xf9f6f2),
    (0xf59563, 0xf9f6f2),
    (0xf67c5f, 0xf9f6f2),
    (0xf65e3b, 0xf9f6f2),
    (0xedcf72, 0xf9f6f2),
    (0xedcc61, 0xf9f6f2),
    (0xedc850, 0xf9f6f2),
    (0xedc53f, 0xf9f6f2),
    (0xedc22e, 0xf9f6f2),
    (0x3c3a32, 0xf9f6f2),
];

const DARK: Palette = [
    (0x655b52, 0xf9f6f2),
    (0x7a6a4d, 0xfffaf0),
    (0xe3a265, 0x2b1c0c),
    (0xe88650, 0x2b1608),
    (0xea6f52, 0x26100a),
    (0xc93f1e, 0xffffff),
    (0xe6cf85, 0x2e2406),
    (0xeacb64, 0x2e2406),
    (0xedc544, 0x2e2406),
    (0xf2bd28, 0x2e2406),
    (0xffc400, 0x2e2406),
    (0xf6f0e4, 0x2e2406),
];

const HIGH_CONTRAST: Palette = [
    (0xffffff, 0x000000),
    (0xfff3a3, 0x000000),
    (0xffb84d, 0x000000),
    (0xff8f7a, 0x000000),
    (0xff9be0, 0x000000),
    (0xc7a6ff, 0x000000),
    (0x8ab8ff, 0x000000),
    (0x5fe6f2, 0x000000),
    (0x6ff0a8, 0x000000),
    (0xc4f54f, 0x000000),
    (0xffe600, 0x000000),
    (0x1a2fb8, 0xffffff),
];

/// The fill of a tile, and the colour of its number.
pub fn tile_colors(tile: Tile, look: Look) -> (Color, Color) {
    let palette = [&CLASSIC, &DARK, &HIGH_CONTRAST][look as usize];
    let (fill, number) = palette[usize::from(tile.rank()).clamp(1, palette.len()) - 1];
    (Color::hex(fill), Color::hex(number))
}

/// The light round a tile, which is transparent below 128.
pub fn glow_color(tile: Tile, look: Look) -> Color {
    let strength = if tile.value() < 128 { 0.0 } else { [0.4, 0.16, 0.0][look as usize] };
    Color::hex(0xf3d774).faded(strength)
}
