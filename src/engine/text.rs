//! Fonts, and how wide text is. Views and the painter share these measures.

use super::{color::Color, frame::Finish};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    /// Wide display letters.
    Arcade,
}

impl Font {
    /// The outlines, parsed when first needed.
    pub fn face(self) -> &'static fontdue::Font {
        static FILES: [&[u8]; 3] = [
            include_bytes!("../../assets/fonts/ClearSans-Regular.ttf"),
            include_bytes!("../../assets/fonts/ClearSans-Bold.ttf"),
            include_bytes!("../../assets/fonts/arcade.ttf"),
        ];
        static FACES: [OnceLock<fontdue::Font>; 3] = [const { OnceLock::new() }; 3];
        FACES[self as usize].get_or_init(|| {
            // Curves are flattened once, finely enough for the largest text.
            let settings = fontdue::FontSettings { scale: 200.0, ..Default::default() };
            fontdue::Font::from_bytes(FILES[self as usize], settings).expect("a valid font")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// How a piece of text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub font: Font,
    /// In pixels. Each size is drawn afresh, so animate `scale` instead.
    pub size: f32,
    pub color: Color,
    pub align: Align,
    /// Grows the text about its center.
    pub scale: f32,
    /// Extra space between letters, as a share of `size`.
    pub spacing: f32,
    /// Solid or blurred; text has no outline.
    pub finish: Finish,
}

impl Style {
    /// Centered, solid text.
    pub const fn new(font: Font, size: f32, color: Color) -> Self {
        let (align, finish) = (Align::Center, Finish::Solid);
        Self { font, size, color, align, scale: 1.0, spacing: 0.0, finish }
    }

    pub const fn regular(size: f32, color: Color) -> Self {
        Self::new(Font::Regular, size, color)
    }

    pub const fn bold(size: f32, color: Color) -> Self {
        Self::new(Font::Bold, size, color)
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Calls `place` with each character and its distance from the start, and returns the width.
    pub fn lay_out(&self, text: &str, place: &mut dyn FnMut(char, f32)) -> f32 {
        let face = self.font.face();
        let mut pen = 0.0;
        let mut previous = None;
        for character in text.chars() {
            if let Some(previous) = previous {
                let kerning = face.horizontal_kern(previous, character, self.size);
                pen += kerning.unwrap_or(0.0) + self.spacing * self.size;
            }
            place(character, pen);
            pen += face.metrics(character, self.size).advance_width;
            previous = Some(character);
        }
        pen
    }

    pub fn width(&self, text: &str) -> f32 {
        self.lay_out(text, &mut |_, _| {})
    }

    pub fn capital_height(&self) -> f32 {
        self.font.face().metrics('E', self.size).bounds.height
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(&self) -> f32 {
        (self.size * 1.35).round()
    }

    /// This style, made smaller if `text` would be wider than `width`.
    pub fn fitted(self, text: &str, width: f32) -> Self {
        let room = width / self.width(text);
        if room < 1.0 { Self { size: (self.size * room).floor().max(1.0), ..self } } else { self }
    }

    /// Breaks `text` at spaces into lines no wider than `width`.
    pub fn wrap<'a>(&self, mut text: &'a str, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let mut ends = text.match_indices(' ').map(|(end, _)| end).chain([text.len()]);
            let first = ends.next().unwrap_or_default();
            let fitting = ends.take_while(|&end| self.width(&text[..end]) <= width).last();
            let (line, rest) = text.split_at(fitting.unwrap_or(first));
            lines.push(line);
            text = rest.strip_prefix(' ').unwrap_or(rest);
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::bold(20.0, Color::BLACK);

    #[test]
    fn wrapping_keeps_every_word_and_never_splits_one() {
        assert_eq!(STYLE.wrap("aa bb cc", STYLE.width("aa bb")), ["aa bb", "cc"]);
        assert_eq!(STYLE.wrap("aa bb", 1.0), ["aa", "bb"]);
    }

    #[test]
    fn fitting_only_ever_shrinks() {
        assert_eq!(STYLE.fitted("2", 57.0), STYLE);
        assert!(STYLE.fitted("131072", 57.0).width("131072") <= 57.0);
    }
}
