//! Gives each press one meaning, though miniquad reports its key and its character apart.

use crate::engine::input::{Key, Keystroke};
use macroquad::miniquad::{KeyCode, KeyMods};

/// Which of a press's two reports comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    CharacterFirst,
    KeyFirst,
}

impl Order {
    pub const NATIVE: Self =
        if cfg!(target_os = "linux") { Self::CharacterFirst } else { Self::KeyFirst };
}

pub struct Keyboard {
    order: Order,
    /// A character whose key is still to come.
    typed: Option<char>,
    /// Whether the last key meant something by itself, so that its character must not.
    is_key_used: bool,
}

impl Keyboard {
    pub fn new(order: Order) -> Self {
        Self { order, typed: None, is_key_used: false }
    }

    pub fn press(&mut self, key: KeyCode, mods: KeyMods) -> Option<Key> {
        let meaning = self.keystroke(key, mods).meaning();
        self.is_key_used = meaning.is_some();
        meaning
    }

    pub fn type_character(&mut self, character: char, mods: KeyMods) -> Option<Key> {
        if !character.is_ascii_graphic() || is_command(mods) {
            return None;
        }
        match self.order {
            Order::CharacterFirst => {
                self.typed = Some(character);
                None
            }
            Order::KeyFirst if self.is_key_used => None,
            Order::KeyFirst => keystroke("", Some(character), mods).meaning(),
        }
    }

    fn keystroke(&mut self, key: KeyCode, mods: KeyMods) -> Keystroke<'static> {
        let typed = self.typed.take();
        // With Ctrl or Cmd down, platforms send no character or a control code.
        let character = match key {
            KeyCode::Y if is_command(mods) => Some('y'),
            KeyCode::Z if is_command(mods) => Some('z'),
            _ => typed,
        };
        keystroke(web_code(key), character, mods)
    }
}

pub fn release(key: KeyCode) -> Option<Key> {
    Keystroke { code: web_code(key), ..Keystroke::default() }.meaning()
}

fn keystroke(code: &str, character: Option<char>, mods: KeyMods) -> Keystroke<'_> {
    Keystroke { code, character, shift: mods.shift, command: is_command(mods), alt: mods.alt }
}

fn is_command(mods: KeyMods) -> bool {
    mods.ctrl || mods.logo
}

/// The web's name for each key that means something by its position.
fn web_code(key: KeyCode) -> &'static str {
    match key {
        KeyCode::Left => "ArrowLeft",
        KeyCode::Right => "ArrowRight",
        KeyCode::Up => "ArrowUp",
        KeyCode::Down => "ArrowDown",
        KeyCode::W => "KeyW",
        KeyCode::A => "KeyA",
        KeyCode::S => "KeyS",
        KeyCode::D => "KeyD",
        KeyCode::H => "KeyH",
        KeyCode::J => "KeyJ",
        KeyCode::K => "KeyK",
        KeyCode::L => "KeyL",
        KeyCode::Enter | KeyCode::KpEnter => "Enter",
        KeyCode::Space => "Space",
        KeyCode::Escape => "Escape",
        KeyCode::Backspace => "Backspace",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "PageUp",
        KeyCode::PageDown => "PageDown",
        KeyCode::Tab => "Tab",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::Direction::{Down, Left, Right, Up};

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const SHIFT: KeyMods = KeyMods { shift: true, ..PLAIN };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
    const CMD: KeyMods = KeyMods { logo: true, ..PLAIN };
    const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };

    /// Everything that one press comes to, which must be the same in either order.
    fn meanings(key: KeyCode, character: Option<char>, mods: KeyMods) -> Vec<Key> {
        let [on_x11, elsewhere] = [Order::CharacterFirst, Order::KeyFirst].map(|order| {
            let mut keyboard = Keyboard::new(order);
            // An earlier press must leave nothing behind.
            report(&mut keyboard, KeyCode::A, Some('a'), PLAIN);
            report(&mut keyboard, key, character, mods)
        });
        assert_eq!(on_x11, elsewhere);
        on_x11
    }

    fn report(
        keyboard: &mut Keyboard,
        key: KeyCode,
        typed: Option<char>,
        mods: KeyMods,
    ) -> Vec<Key> {
        let type_it = |keyboard: &mut Keyboard| keyboard.type_character(typed?, mods);
        let meanings = match keyboard.order {
            Order::CharacterFirst => [type_it(keyboard), keyboard.press(key, mods)],
            Order::KeyFirst => [keyboard.press(key, mods), type_it(keyboard)],
        };
        meanings.into_iter().flatten().collect()
    }

    #[test]
    fn a_key_that_goes_by_position_is_one_press_and_one_release() {
        for (key, character, meaning) in [
            (KeyCode::Left, None, Key::Arrow(Left)),
            (KeyCode::Right, None, Key::Arrow(Right)),
            (KeyCode::Up, None, Key::Arrow(Up)),
            (KeyCode::Down, None, Key::Arrow(Down)),
            (KeyCode::W, Some('w'), Key::Wasd(Up)),
            (KeyCode::A, Some('a'), Key::Wasd(Left)),
            (KeyCode::S, Some('s'), Key::Wasd(Down)),
            (KeyCode::D, Some('D'), Key::Wasd(Right)),
            (KeyCode::H, Some('h'), Key::Hjkl(Left)),
            (KeyCode::Space, Some(' '), Key::Space),
            (KeyCode::KpEnter, Some('\r'), Key::Enter),
            (KeyCode::Escape, Some('\u{1b}'), Key::Escape),
        ] {
            assert_eq!(meanings(key, character, PLAIN), [meaning]);
            assert_eq!(release(key), Some(meaning));
        }
        assert_eq!(meanings(KeyCode::Tab, Some('\t'), SHIFT), [Key::ShiftTab]);
    }

    #[test]
    fn any_other_key_goes_by_its_character_and_has_no_release() {
        assert_eq!(meanings(KeyCode::P, Some('P'), SHIFT), [Key::Char('p')]);
        assert_eq!(meanings(KeyCode::Slash, Some('?'), SHIFT), [Key::Char('?')]);
        assert_eq!(meanings(KeyCode::Y, Some('z'), PLAIN), [Key::Undo]);
        assert_eq!(meanings(KeyCode::F5, None, PLAIN), []);
        assert_eq!(release(KeyCode::P), None);
    }

    #[test]
    fn the_z_of_azerty_moves_up_and_does_not_also_undo() {
        assert_eq!(meanings(KeyCode::W, Some('z'), PLAIN), [Key::Wasd(Up)]);
    }

    #[test]
    fn ctrl_or_cmd_with_z_undoes_once_whatever_character_comes() {
        for character in [None, Some('z'), Some('\u{1a}')] {
            assert_eq!(meanings(KeyCode::Z, character, CTRL), [Key::Undo]);
            assert_eq!(meanings(KeyCode::Z, character, CMD), [Key::Undo]);
            assert_eq!(
                meanings(KeyCode::Z, character, KeyMods { shift: true, ..CTRL }),
                [Key::Redo]
            );
        }
    }

    #[test]
    fn ctrl_or_cmd_with_y_keeps_its_character() {
        for mods in [CTRL, CMD] {
            let keystroke = Keyboard::new(Order::NATIVE).keystroke(KeyCode::Y, mods);
            assert_eq!(keystroke.character, Some('y'));
            assert!(keystroke.command);
        }
    }

    #[test]
    fn other_shortcuts_are_left_to_the_system() {
        for mods in [CTRL, CMD, ALT] {
            assert_eq!(meanings(KeyCode::Left, None, mods), []);
            assert_eq!(meanings(KeyCode::S, Some('s'), mods), []);
            assert_eq!(meanings(KeyCode::P, Some('p'), mods), []);
        }
    }
}
