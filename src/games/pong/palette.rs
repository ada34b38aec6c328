//! The four neon colours.

use crate::engine::ui::color::Color;
use crate::engine::ui::theme::Theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub const NAMES: [&str; 4] = ["Magenta", "Cyan", "Lime", "White"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// This colour on black. Pong's own views take it from `text`, as the bar and the menu do.
    pub fn theme(self, chosen: Theme) -> Theme {
        let ink = Color::hex([0xff00cc, 0x00ffff, 0x00ff00, 0xffffff][self as usize]);
        Theme {
            page: Color::BLACK,
            text: ink,
            surface: Color::BLACK.toward(ink, 0.12),
            button: ink,
            button_text: Color::BLACK,
            focus: ink.toward(Color::WHITE, 0.6),
            outline: ink.faded(0.35),
            ..chosen
        }
    }
}
