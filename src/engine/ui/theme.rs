//! The colours that all screens share.

use crate::engine::ui::color::Color;

/// One of the three looks. A game picks colours of its own by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Classic,
    Dark,
    HighContrast,
}

impl Look {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Dark, Self::HighContrast];

    pub fn theme(self) -> Theme {
        [CLASSIC, DARK, HIGH_CONTRAST][self as usize]
    }
}

/// A colour for each part that a screen can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub look: Look,
    pub page: Color,
    pub text: Color,
    /// Behind quiet buttons and charts; `text` is readable on it.
    pub surface: Color,
    /// Boards and score boxes.
    pub board: Color,
    pub empty_cell: Color,
    /// A caption on `board`.
    pub board_label: Color,
    /// A number on `board`.
    pub board_text: Color,
    pub button: Color,
    pub button_text: Color,
    /// The focus ring and cursors.
    pub focus: Color,
    /// Marks that ask for attention: hints, costly moves, a clock running out.
    pub accent: Color,
    /// Edges for shapes that colour alone would not set apart. Transparent in most looks.
    pub outline: Color,
    /// Over the board when a game is lost or paused; `text` is readable on it.
    pub veil: Color,
    /// Over the board when a game is won.
    pub win_veil: Color,
    pub win_text: Color,
}

const CLASSIC: Theme = Theme {
    look: Look::Classic,
    page: Color::hex(0xfaf8ef),
    text: Color::hex(0x776e65),
    surface: Color::hex(0xf1ece0),
    board: Color::hex(0xbbada0),
    empty_cell: Color::hex(0xcdc1b4),
    board_label: Color::hex(0xeee4da),
    board_text: Color::hex(0xf9f6f2),
    button: Color::hex(0x8f7a66),
    button_text: Color::hex(0xf9f6f2),
    focus: Color::hex(0x3c3a32),
    accent: Color::hex(0xe04a26),
    outline: Color::BLACK.faded(0.0),
    veil: Color::hex(0xeee4da).faded(0.73),
    win_veil: Color::hex(0xedc22e).faded(0.5),
    win_text: Color::hex(0xf9f6f2),
};

const DARK: Theme = Theme {
    look: Look::Dark,
    page: Color::hex(0x1c1a18),
    text: Color::hex(0xe4dace),
    surface: Color::hex(0x332e2a),
    board: Color::hex(0x332e2a),
    empty_cell: Color::hex(0x413b36),
    board_label: Color::hex(0xbfb3a5),
    board_text: Color::hex(0xf9f6f2),
    button: Color::hex(0xd3b68f),
    button_text: Color::hex(0x241d15),
    focus: Color::hex(0xffffff),
    accent: Color::hex(0xff8a5c),
    outline: Color::BLACK.faded(0.0),
    veil: Color::hex(0x1c1a18).faded(0.8),
    win_veil: Color::hex(0x33270a).faded(0.84),
    win_text: Color::hex(0xffdf70),
};

const HIGH_CONTRAST: Theme = Theme {
    look: Look::HighContrast,
    page: Color::BLACK,
    text: Color::WHITE,
    surface: Color::hex(0x1f1f1f),
    board: Color::BLACK,
    empty_cell: Color::hex(0x262626),
    board_label: Color::WHITE,
    board_text: Color::WHITE,
    button: Color::hex(0xffe600),
    button_text: Color::BLACK,
    focus: Color::hex(0x00e5ff),
    accent: Color::hex(0xff6ec7),
    outline: Color::WHITE,
    veil: Color::BLACK.faded(0.88),
    win_veil: Color::BLACK.faded(0.88),
    win_text: Color::hex(0xffe600),
};
