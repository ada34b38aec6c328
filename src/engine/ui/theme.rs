//! The colours that all screens share.

#[cfg(test)]
mod tests;

use crate::engine::ui::Color;

/// One of the four looks. A game picks colours of its own by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Classic,
    Vivid,
    Dark,
    HighContrast,
}

impl Look {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Vivid, Self::Dark, Self::HighContrast];

    pub fn theme(self) -> Theme {
        [CLASSIC, VIVID, DARK, HIGH_CONTRAST][self as usize]
    }
}

/// A colour for each part that a screen can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub look: Look,
    pub page: Color,
    /// Sheets and cards, which lie over the page.
    pub card: Color,
    pub text: Color,
    /// Strong text.
    pub heading: Color,
    /// Secondary text.
    pub muted: Color,
    /// Hairlines.
    pub divider: Color,
    /// Behind quiet buttons and charts; `text` is readable on it.
    pub surface: Color,
    /// Boards and score boxes.
    pub board: Color,
    /// A board in a picture, which lies on a sheet.
    pub pictured_board: Color,
    pub empty_cell: Color,
    /// A caption on `board`.
    pub board_label: Color,
    /// A number on `board`.
    pub board_text: Color,
    /// Also icons, switches and the bars of charts.
    pub button: Color,
    pub button_text: Color,
    /// The fill of a badge, such as "New best".
    pub highlight: Color,
    pub highlight_text: Color,
    /// The focus ring and cursors.
    pub focus: Color,
    /// Marks that ask for attention: hints, costly moves, a clock running out.
    pub accent: Color,
    /// Edges for shapes that colour alone would not set apart. Transparent in most looks.
    pub outline: Color,
    /// Tints the board when a game is lost or paused. The tiles show through.
    pub veil: Color,
    /// Tints the board when a game is won.
    pub win_veil: Color,
}

const CLASSIC: Theme = Theme {
    look: Look::Classic,
    page: Color::hex(0xfaf8ef),
    card: Color::hex(0xfffdf8),
    text: Color::hex(0x776e65),
    heading: Color::hex(0x4a433c),
    // No lighter than `text`, which itself falls short of 4.5:1 on `surface`.
    muted: Color::hex(0x6f6962),
    divider: Color::hex(0xe4dccf),
    surface: Color::hex(0xf1ece0),
    board: Color::hex(0xbbada0),
    pictured_board: Color::hex(0xbbada0),
    empty_cell: Color::hex(0xcdc1b4),
    board_label: Color::hex(0xeee4da),
    board_text: Color::hex(0xf9f6f2),
    button: Color::hex(0x8f7a66),
    button_text: Color::hex(0xf9f6f2),
    highlight: Color::hex(0xedc22e),
    highlight_text: Color::hex(0x4a3708),
    focus: Color::hex(0x3c3a32),
    accent: Color::hex(0xe04a26),
    outline: Color::BLACK.faded(0.0),
    veil: Color::hex(0xeee4da).faded(0.73),
    win_veil: Color::hex(0xedc22e).faded(0.5),
};

const VIVID: Theme = Theme {
    look: Look::Vivid,
    page: Color::hex(0xf7f9fd),
    card: Color::WHITE,
    text: Color::hex(0x38425f),
    heading: Color::hex(0x1a2142),
    muted: Color::hex(0x59637f),
    divider: Color::hex(0xdce2ee),
    surface: Color::hex(0xe9eef8),
    board: Color::hex(0xd9e1f0),
    pictured_board: Color::hex(0xd9e1f0),
    empty_cell: Color::hex(0xc7d1e6),
    board_label: Color::hex(0x4a5575),
    board_text: Color::hex(0x1a2142),
    button: Color::hex(0x3450d2),
    button_text: Color::WHITE,
    highlight: Color::hex(0xffdc3a),
    highlight_text: Color::hex(0x4a3000),
    focus: Color::hex(0x1a2142),
    accent: Color::hex(0xd01f5c),
    outline: Color::BLACK.faded(0.0),
    veil: Color::hex(0xd9e1f0).faded(0.55),
    // Gold over a blue board would turn khaki.
    win_veil: Color::hex(0xd9b0ff).faded(0.25),
};

const DARK: Theme = Theme {
    look: Look::Dark,
    page: Color::hex(0x13151d),
    card: Color::hex(0x212635),
    text: Color::hex(0xd7dcec),
    heading: Color::hex(0xf6f8fd),
    muted: Color::hex(0xa3abc4),
    divider: Color::hex(0x363c50),
    surface: Color::hex(0x30364a),
    board: Color::hex(0x232735),
    pictured_board: Color::hex(0x13151d),
    empty_cell: Color::hex(0x2f3446),
    board_label: Color::hex(0xa9b1ca),
    board_text: Color::hex(0xf6f8fd),
    button: Color::hex(0x9db2ff),
    button_text: Color::hex(0x111838),
    highlight: Color::hex(0xffd838),
    highlight_text: Color::hex(0x3a2600),
    focus: Color::WHITE,
    accent: Color::hex(0xff8a7a),
    outline: Color::BLACK.faded(0.0),
    veil: Color::BLACK.faded(0.5),
    win_veil: Color::hex(0x8a4cf0).faded(0.18),
};

const HIGH_CONTRAST: Theme = Theme {
    look: Look::HighContrast,
    page: Color::BLACK,
    card: Color::BLACK,
    text: Color::WHITE,
    heading: Color::WHITE,
    muted: Color::hex(0xd6d6d6),
    divider: Color::hex(0x8c8c8c),
    surface: Color::hex(0x262626),
    board: Color::BLACK,
    pictured_board: Color::BLACK,
    empty_cell: Color::hex(0x262626),
    board_label: Color::WHITE,
    board_text: Color::WHITE,
    button: Color::hex(0xffe600),
    button_text: Color::BLACK,
    highlight: Color::hex(0x5ff0a0),
    highlight_text: Color::BLACK,
    focus: Color::hex(0x00e5ff),
    accent: Color::hex(0xff6ec7),
    outline: Color::WHITE,
    veil: Color::BLACK.faded(0.55),
    win_veil: Color::BLACK.faded(0.25),
};
