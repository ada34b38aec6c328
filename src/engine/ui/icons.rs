//! Phosphor's icons, as the glyphs of a small font. `assets/fonts/icons.py` makes it.

use super::{Color, Font, Shape, Style, Ui};
use crate::engine::geometry::{Direction, Rect, Vec2};

/// In the order of the font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Left,
    Right,
    Up,
    Down,
    Tiles,
    Paw,
    Paddle,
    Menu,
    Sound,
    Muted,
    Close,
    Back,
    Onward,
    More,
    Play,
    Pause,
    Add,
    Undo,
    Redo,
    Hint,
    Calendar,
    Review,
    Share,
    Robot,
    Library,
    Statistics,
    Help,
    Settings,
    Star,
    Starred,
    Delete,
    Export,
    Import,
    Vibrate,
    Arrows,
}

impl Icon {
    pub fn arrow(direction: Direction) -> Self {
        [Self::Left, Self::Right, Self::Up, Self::Down][direction as usize]
    }

    fn character(self) -> char {
        char::from_u32(0xe000 + self as u32).unwrap_or_default()
    }
}

impl Ui<'_> {
    pub fn icon(&mut self, icon: Icon, center: Vec2, size: f32, color: Color) {
        let rect = Rect::around(center, Vec2::splat(size));
        let style = Style::new(Font::Icons, size, color);
        self.shape(Shape::Text { text: icon.character().into(), rect, style });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_ends_with_the_last_icon() {
        let font = Font::Icons.outlines();
        assert_eq!(font.lookup_glyph_index(Icon::Arrows.character()), font.glyph_count() - 1);
    }
}
