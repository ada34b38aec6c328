//! The four neon colours.

use crate::engine::ui::{Color, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Palette {
    #[default]
    Magenta,
    Cyan,
    Lime,
    White,
}

impl Palette {
    /// In the order of `palette as usize`.
    pub const ALL: [Self; 4] = [Self::Magenta, Self::Cyan, Self::Lime, Self::White];

    pub fn name(self) -> &'static str {
        ["Magenta", "Cyan", "Lime", "White"][self as usize]
    }

    /// This colour on black. Pong's own views take it from `text`, as the bar and the menu do.
    pub fn theme(self, chosen: Theme) -> Theme {
        let ink = Color::hex([0xff00cc, 0x00ffff, 0x00ff00, 0xffffff][self as usize]);
        Theme {
            page: Color::BLACK,
            card: Color::BLACK.toward(ink, 0.04),
            text: ink,
            heading: ink.toward(Color::WHITE, 0.7),
            muted: ink.toward(Color::WHITE, 0.25),
            divider: ink.faded(0.3),
            surface: Color::BLACK.toward(ink, 0.12),
            button: ink,
            button_text: Color::BLACK,
            highlight: ink,
            highlight_text: Color::BLACK,
            focus: ink.toward(Color::WHITE, 0.6),
            outline: ink.faded(0.35),
            ..chosen
        }
    }
}
