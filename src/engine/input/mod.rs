//! What the player does, in terms that are the same on every platform.

pub mod controls;
pub mod swipe;

use crate::engine::geometry::{Direction, Vec2};
use crate::engine::host::Screen;
use crate::engine::ui::node::Id;

/// Something that happened, as the platform tells the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown {
        key: Key,
        repeat: bool,
    },
    KeyUp(Key),
    Pointer(Pointer),
    /// The page moved the focus to this node, or off all of them.
    Focused(Option<Id>),
    /// A screen reader or voice control pressed this node.
    Activated(Id),
    /// The size or a system preference changed.
    Screen(Screen),
    /// The window lost the focus or was hidden.
    Left,
    /// The window got the focus back.
    Returned,
    /// The player followed a link. This is the part after the `#`.
    Link(String),
    /// Whether the link reached the clipboard.
    Copied(bool),
}

/// What is left for a game once the app has dealt with buttons, focus and the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    KeyDown {
        key: Key,
        repeat: bool,
    },
    KeyUp(Key),
    /// Any pointer event that no button took.
    Pointer(Pointer),
    /// A node of this game was pressed, on its screen or in the menu.
    Press(Id),
}

/// A mouse or a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The same from `Down` to `Up`, and different for each finger.
    pub id: u32,
    pub phase: Phase,
    pub at: Vec2,
    pub touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    /// A mouse also moves while it is not down.
    Move,
    Up,
    /// The system took the gesture, or the mouse left the page.
    Cancel,
}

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
            "Tab" if self.shift => Key::ShiftTab,
            "Tab" => Key::Tab,
            _ => return None,
        })
    }
}

impl Key {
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
