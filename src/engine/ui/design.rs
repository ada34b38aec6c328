//! The measures that every screen shares, so that they look like one arcade.

use super::{Align, Font, Style, Ui};

/// The least width and height of anything that can be pressed.
pub const TOUCH_SIZE: f32 = 44.0;

/// Gaps and padding.
pub mod space {
    pub const TINY: f32 = 4.0;
    pub const SMALL: f32 = 8.0;
    pub const MEDIUM: f32 = 12.0;
    pub const LARGE: f32 = 16.0;
    pub const HUGE: f32 = 24.0;
}

/// Corners.
pub mod radius {
    pub const CONTROL: f32 = 6.0;
    pub const ROW: f32 = 10.0;
    pub const CARD: f32 = 16.0;
}

/// The type scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// The numbers on a chart.
    Fine,
    /// The line under a title.
    Caption,
    /// The name of a section or a choice.
    Overline,
    Body,
    /// A row's title.
    Strong,
    /// A sheet's title, or a figure.
    Title,
}

impl Ui<'_> {
    /// Left-aligned text in the theme's colours, at the size that the player has asked for.
    pub fn style(&self, kind: Type) -> Style {
        let (font, size, color) = match kind {
            Type::Fine => (Font::Regular, 12.0, self.theme.muted),
            Type::Caption => (Font::Regular, 14.0, self.theme.muted),
            Type::Overline => (Font::Bold, 14.0, self.theme.muted),
            Type::Body => (Font::Regular, 16.0, self.theme.heading),
            Type::Strong => (Font::Bold, 16.0, self.theme.heading),
            Type::Title => (Font::Bold, 22.0, self.theme.heading),
        };
        Style::new(font, self.text_size(size), color).aligned(Align::Left)
    }

    /// A size of text, grown as the player has asked.
    pub fn text_size(&self, usual: f32) -> f32 {
        (usual * self.preferences.text_scale).round()
    }
}
