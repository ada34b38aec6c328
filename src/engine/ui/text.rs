//! Fonts, and how wide text is. Views and the painter share these measures.

use super::{Color, Finish};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    /// Wide display letters.
    Arcade,
    /// The pictures of [`Icon`](super::Icon).
    Icons,
}

impl Font {
    pub fn outlines(self) -> &'static fontdue::Font {
        &self.face().outlines
    }

    /// Parsed when first needed.
    fn face(self) -> &'static Face {
        static FILES: [&[u8]; 4] = [
            include_bytes!("../../../assets/fonts/ClearSans-Regular.ttf"),
            include_bytes!("../../../assets/fonts/ClearSans-Bold.ttf"),
            include_bytes!("../../../assets/fonts/arcade.ttf"),
            include_bytes!("../../../assets/fonts/icons.ttf"),
        ];
        static FACES: [OnceLock<Face>; 4] = [const { OnceLock::new() }; 4];
        FACES[self as usize].get_or_init(|| Face::parse(FILES[self as usize]))
    }
}

/// A font, with the measures that every frame needs at hand. They are for a size of 1.
struct Face {
    outlines: fontdue::Font,
    ascii: Vec<Glyph>,
    capital_height: f32,
}

#[derive(Clone, Copy)]
struct Glyph {
    index: u16,
    advance: f32,
}

impl Face {
    fn parse(file: &[u8]) -> Self {
        // Curves are flattened once, finely enough for the largest text.
        let settings = fontdue::FontSettings { scale: 200.0, ..Default::default() };
        let outlines = fontdue::Font::from_bytes(file, settings).expect("a valid font");
        // Icons have no capitals, and fill the whole square.
        let capital_height =
            if outlines.has_glyph('E') { outlines.metrics('E', 1.0).bounds.height } else { 1.0 };
        let mut face = Self { outlines, ascii: Vec::new(), capital_height };
        face.ascii = ('\0'..='~').map(|character| face.glyph(character)).collect();
        face
    }

    fn glyph(&self, character: char) -> Glyph {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| {
            let index = self.outlines.lookup_glyph_index(character);
            Glyph { index, advance: self.outlines.metrics_indexed(index, 1.0).advance_width }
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

    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Calls `place` with each character and its distance from the start, and returns the width.
    pub fn lay_out(&self, text: &str, place: &mut dyn FnMut(char, f32)) -> f32 {
        let face = self.font.face();
        let mut pen = 0.0;
        let mut previous = None;
        for character in text.chars() {
            let glyph = face.glyph(character);
            if let Some(previous) = previous.replace(glyph.index) {
                let kerning = face.outlines.horizontal_kern_indexed(previous, glyph.index, 1.0);
                pen += (kerning.unwrap_or(0.0) + self.spacing) * self.size;
            }
            place(character, pen);
            pen += glyph.advance * self.size;
        }
        pen
    }

    pub fn width(&self, text: &str) -> f32 {
        self.lay_out(text, &mut |_, _| {})
    }

    pub fn capital_height(&self) -> f32 {
        self.font.face().capital_height * self.size
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(&self) -> f32 {
        (self.size * 1.35).round()
    }

    /// The height of `text` when it is wrapped to `width`.
    pub fn height(&self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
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
