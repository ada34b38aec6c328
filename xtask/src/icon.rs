//! The site's icons.

use crate::picture::Picture;
use anyhow::Result;
use quadcade::engine::ui::Color;
use quadcade::engine::ui::mark::PLATE;

/// The plate fills the whole icon, because each launcher trims it to a shape of its own.
pub const BACKGROUND: Color = PLATE.color;

/// Keeps the Q inside the circle that any launcher leaves whole.
const SAFE_SCALE: f32 = 0.8;

pub fn png(side: u32) -> Result<Vec<u8>> {
    let mut picture = Picture::new(side, side, BACKGROUND);
    picture.mark(picture.area().scaled(SAFE_SCALE));
    picture.png()
}
