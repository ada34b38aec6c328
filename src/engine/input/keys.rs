//! Keys by what they mean, on any layout.

use crate::engine::geometry::Direction;

/// A key, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Wasd(Direction),
    Hjkl(Direction),
    Enter,
    Space,
    Escape,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    ShiftTab,
    Undo,
    Redo,
    /// Any other key that types a character, in lower case.
    Char(char),
}

/// Where Unicode's Greek begins, with the other scripts after it.
const FIRST_NON_LATIN: char = '\u{370}';

/// A key as the platform reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keystroke<'a> {
    /// Where the key is, as the web's `KeyboardEvent.code` names it.
    pub code: &'a str,
    /// What it types.
    pub character: Option<char>,
    pub shift: bool,
    /// Ctrl or Meta.
    pub command: bool,
    pub alt: bool,
}

impl Keystroke<'_> {
    /// What it means, or `None` if it belongs to the browser or the system.
    /// For a release, pass only the `code`: a modifier pressed since must not hide it.
    pub fn meaning(&self) -> Option<Key> {
        let character = self.shortcut_character().map(|character| character.to_ascii_lowercase());
        if self.command || self.alt {
            return match character {
                Some('z') if !self.alt && self.shift => Some(Key::Redo),
                Some('z') if !self.alt => Some(Key::Undo),
                Some('y') if !self.alt && !self.shift => Some(Key::Redo),
                _ => None,
            };
        }
        self.meaning_by_position().or(match character {
            Some('z') => Some(Key::Undo),
            Some('y') => Some(Key::Redo),
            other => other.map(Key::Char),
        })
    }

    /// A non-Latin layout types no Z or M, so there a letter goes by its position.
    fn shortcut_character(&self) -> Option<char> {
        match (self.character?, self.code.as_bytes()) {
            (FIRST_NON_LATIN.., &[b'K', b'e', b'y', letter]) => Some(letter.into()),
            (character, _) => Some(character),
        }
    }

    fn meaning_by_position(&self) -> Option<Key> {
        use Direction::*;
        Some(match self.code {
            "ArrowLeft" => Key::Arrow(Left),
            "ArrowRight" => Key::Arrow(Right),
            "ArrowUp" => Key::Arrow(Up),
            "ArrowDown" => Key::Arrow(Down),
            "KeyA" => Key::Wasd(Left),
            "KeyD" => Key::Wasd(Right),
            "KeyW" => Key::Wasd(Up),
            "KeyS" => Key::Wasd(Down),
            "KeyH" => Key::Hjkl(Left),
            "KeyL" => Key::Hjkl(Right),
            "KeyK" => Key::Hjkl(Up),
            "KeyJ" => Key::Hjkl(Down),
            "Enter" | "NumpadEnter" => Key::Enter,
            "Space" => Key::Space,
            "Escape" => Key::Escape,
            "Backspace" => Key::Backspace,
            "Home" => Key::Home,
            "End" => Key::End,
            "PageUp" => Key::PageUp,
            "PageDown" => Key::PageDown,
            "Tab" if self.shift => Key::ShiftTab,
            "Tab" => Key::Tab,
            _ => return None,
        })
    }
}

impl Key {
    /// Whether it presses what has the focus.
    pub fn confirms(self) -> bool {
        matches!(self, Self::Enter | Self::Space)
    }

    /// Where it points, if it is an arrow, one of WASD or one of hjkl.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) | Self::Wasd(direction) | Self::Hjkl(direction) => {
                Some(direction)
            }
            _ => None,
        }
    }
}

/// What the keys at the places of WASD and hjkl are marked with, for naming them in help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters([u8; 8]);

impl Letters {
    pub const QWERTY: Self = Self(*b"wasdhjkl");
    const AZERTY: Self = Self(*b"zqsdhjkl");

    /// From what those eight keys type, with a space for each that is not known.
    ///
    /// Keyboards for other scripts carry the Latin letters too, so those are named.
    pub fn typing(characters: &str) -> Self {
        let is_azerty = characters.starts_with('z') || characters.chars().nth(1) == Some('q');
        let mut letters = if is_azerty { Self::AZERTY } else { Self::QWERTY };
        for (letter, typed) in letters.0.iter_mut().zip(characters.chars()) {
            if typed.is_ascii_alphabetic() || matches!(typed, ',' | '.') {
                *letter = typed.to_ascii_lowercase() as u8;
            }
        }
        letters
    }

    /// "WASD", or "ZQSD" on AZERTY.
    pub fn wasd(self) -> String {
        self.0[..4].iter().map(|&letter| char::from(letter.to_ascii_uppercase())).collect()
    }

    pub fn hjkl(self) -> String {
        self.0[4..].iter().copied().map(char::from).collect()
    }

    /// The one of WASD that points this way.
    pub fn pointing(self, direction: Direction) -> char {
        self.0[[1, 3, 0, 2][direction as usize]].to_ascii_uppercase().into()
    }

    /// A plain Z undoes only where it does not move.
    pub fn undo(self) -> &'static str {
        if self.0.contains(&b'z') { "Ctrl+Z" } else { "Z" }
    }

    pub fn redo(self) -> &'static str {
        if self.0.contains(&b'y') { "Ctrl+Y" } else { "Y" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(code: &str, character: char) -> Keystroke<'_> {
        Keystroke { code, character: Some(character), ..Keystroke::default() }
    }

    #[test]
    fn moves_follow_position_and_shortcuts_follow_the_character() {
        let azerty_z = stroke("KeyW", 'z');
        assert_eq!(azerty_z.meaning(), Some(Key::Wasd(Direction::Up)));
        assert_eq!(Keystroke { command: true, ..azerty_z }.meaning(), Some(Key::Undo));
        assert_eq!(stroke("KeyY", 'z').meaning(), Some(Key::Undo));
    }

    #[test]
    fn ctrl_y_redoes() {
        assert_eq!(Keystroke { command: true, ..stroke("KeyY", 'y') }.meaning(), Some(Key::Redo));
    }

    #[test]
    fn one_key_gives_azerty_away_and_other_scripts_keep_the_latin_names() {
        let names = |typed| (Letters::typing(typed).wasd(), Letters::typing(typed).undo());
        assert_eq!(names(" q      "), ("ZQSD".to_owned(), "Ctrl+Z"));
        assert_eq!(names("цфывролд"), ("WASD".to_owned(), "Z"));
        assert_eq!(names(",aoedhtn"), (",AOE".to_owned(), "Z"));
    }

    #[test]
    fn caps_lock_changes_nothing() {
        assert_eq!(stroke("KeyH", 'H').meaning(), Some(Key::Hjkl(Direction::Left)));
        assert_eq!(stroke("KeyP", 'P').meaning(), Some(Key::Char('p')));
        assert_eq!(Keystroke { command: true, ..stroke("KeyZ", 'Z') }.meaning(), Some(Key::Undo));
    }

    #[test]
    fn other_shortcuts_are_left_to_the_browser() {
        assert_eq!(Keystroke { command: true, ..stroke("KeyL", 'l') }.meaning(), None);
        assert_eq!(
            Keystroke { code: "ArrowLeft", alt: true, ..Default::default() }.meaning(),
            None
        );
        assert_eq!(Keystroke { code: "F5", ..Default::default() }.meaning(), None);
    }
}
