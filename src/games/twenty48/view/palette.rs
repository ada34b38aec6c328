//! The colours of the tiles.
//!
//! Outside Classic, tiles warm as they grow, from green through blue, violet and red to gold at
//! 2048. Larger ones go round those hues again. Lightness steps between neighbours, for players who
//! cannot tell the hues apart.

#[cfg(test)]
mod tests;

use crate::engine::ui::{Color, Look};
use crate::games::twenty48::rules::Tile;

/// Fill and number for 2, 4, 8 and so on. The last is for every larger tile too.
type Palette = &'static [(u32, u32)];

const CLASSIC: Palette = &[
    (0xeee4da, 0x776e65), // 2
    (0xede0c8, 0x776e65), // 4
    (0xf2b179, 0xf9f6f2), // 8
    (0xf59563, 0xf9f6f2), // 16
    (0xf67c5f, 0xf9f6f2), // 32
    (0xf65e3b, 0xf9f6f2), // 64
    (0xedcf72, 0xf9f6f2), // 128
    (0xedcc61, 0xf9f6f2), // 256
    (0xedc850, 0xf9f6f2), // 512
    (0xedc53f, 0xf9f6f2), // 1024
    (0xedc22e, 0xf9f6f2), // 2048
    (0x3c3a32, 0xf9f6f2), // 4096
];

/// Past 2048 come jewels with gold numbers.
const VIVID: Palette = &[
    (0xffffff, 0x2b3556), // 2
    (0xcaf7bf, 0x24502a), // 4
    (0x85deb2, 0x0b4632), // 8
    (0x3fbce3, 0x06344f), // 16
    (0x1e74dc, 0xffffff), // 32
    (0x4c3cc0, 0xffffff), // 64
    (0xbe7cf4, 0x2e0a54), // 128
    (0xd02680, 0xffffff), // 256
    (0xff6f66, 0x4a0a14), // 512
    (0xffa23e, 0x4d2200), // 1024
    (0xffdc3a, 0x4a3000), // 2048
    (0x0b7a4e, 0xfff3b8), // 4096
    (0x0a4f60, 0xffe88a), // 8192
    (0x18226e, 0xffe27a), // 16384
    (0x72258f, 0xffe27a), // 32768
    (0x7c1028, 0xffe27a), // 65536
    (0x14141f, 0xffd84d), // 131072
];

/// The smallest tiles are dim, so that a new board does not glare. Past 2048 come pearls.
const DARK: Palette = &[
    (0x4c536d, 0xf4f6fc), // 2
    (0x2f8068, 0xffffff), // 4
    (0x50c193, 0x06281c), // 8
    (0x61d2f5, 0x05283a), // 16
    (0x2c74d5, 0xffffff), // 32
    (0x543dc0, 0xffffff), // 64
    (0xb878ee, 0x26084a), // 128
    (0xd03686, 0xffffff), // 256
    (0xf4736a, 0x330609), // 512
    (0xfca044, 0x381900), // 1024
    (0xffd838, 0x3a2600), // 2048
    (0x9ce5a7, 0x0a4424), // 4096
    (0xbcf9ff, 0x06424f), // 8192
    (0xa4b8ff, 0x15206a), // 16384
    (0xf0ccff, 0x4f1270), // 32768
    (0xffa6b4, 0x5c0a20), // 65536
    (0xfffdf0, 0x6b4a00), // 131072
];

/// Every number reaches 7:1.
const HIGH_CONTRAST: Palette = &[
    (0xffffff, 0x000000), // 2
    (0xd3f38d, 0x000000), // 4
    (0x51d493, 0x000000), // 8
    (0x5ee4ff, 0x000000), // 16
    (0x459eff, 0x000000), // 32
    (0x4837e7, 0xffffff), // 64
    (0xc37aea, 0x000000), // 128
    (0xae0063, 0xffffff), // 256
    (0xff7468, 0x000000), // 512
    (0xffac30, 0x000000), // 1024
    (0xffec00, 0x000000), // 2048
    (0x00663e, 0xffffff), // 4096
    (0x08455d, 0xffffff), // 8192
    (0x46008d, 0xffffff), // 16384
    (0x851bab, 0xffffff), // 32768
    (0x980c14, 0xffffff), // 65536
    (0xffc4e8, 0x000000), // 131072
];

/// The fill of a tile, and the colour of its number.
pub fn tile_colors(tile: Tile, look: Look) -> (Color, Color) {
    let palette = match look {
        Look::Classic => CLASSIC,
        Look::Vivid => VIVID,
        Look::Dark => DARK,
        Look::HighContrast => HIGH_CONTRAST,
    };
    let (fill, number) = palette[usize::from(tile.rank()).clamp(1, palette.len()) - 1];
    (Color::hex(fill), Color::hex(number))
}

/// The light round a tile, which is transparent below 128.
pub fn glow_color(tile: Tile, look: Look) -> Color {
    let (fill, _) = tile_colors(tile, look);
    match (look, tile.value()) {
        (Look::HighContrast, _) | (_, ..128) => fill.faded(0.0),
        (Look::Classic, _) => Color::hex(0xf3d774).faded(0.4),
        // On a pale board, a glow must be paler still or it looks like a stain.
        (Look::Vivid, 2048..) => Color::hex(0xfffaec).faded(0.65),
        (Look::Vivid, _) => fill.toward(Color::WHITE, 0.75).faded(0.4),
        (Look::Dark, 2048..) => fill.faded(0.26),
        (Look::Dark, _) => fill.faded(0.16),
    }
}
