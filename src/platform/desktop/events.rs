//! Turns miniquad's input into the app's, in order. Polling would lose both order and repeats.

use crate::engine::geometry::vec2;
use crate::engine::input::{Event, Keystroke, Phase, Pointer};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

const MOUSE: u32 = u32::MAX;

pub struct Events {
    subscriber: usize,
    queue: Vec<Event>,
}

impl Events {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), queue: Vec::new() }
    }

    /// Everything since the last call.
    pub fn take(&mut self) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps typed characters until someone takes them.
        macroquad::input::clear_input_queue();
        self.skip_unseen_return();
        std::mem::take(&mut self.queue)
    }

    /// A sleeping loop may hear that the player left and came back only with the next key. Told
    /// then, the app would take up another window's game and play that key on a board never seen.
    fn skip_unseen_return(&mut self) {
        let has = |wanted: fn(&Event) -> bool| self.queue.iter().any(wanted);
        if has(|event| matches!(event, Event::Left))
            && has(|event| matches!(event, Event::Returned))
            && has(|event| matches!(event, Event::KeyDown { .. }))
        {
            self.queue.retain(|event| !matches!(event, Event::Left | Event::Returned));
        }
    }

    fn key_down(&mut self, code: &str, character: Option<char>, mods: KeyMods, repeat: bool) {
        let (shift, command, alt) = (mods.shift, mods.ctrl || mods.logo, mods.alt);
        let meaning = Keystroke { code, character, shift, command, alt }.meaning();
        self.queue.extend(meaning.map(|key| Event::KeyDown { key, repeat }));
    }

    fn point(&mut self, id: u32, phase: Phase, x: f32, y: f32) {
        let at = vec2(x, y) / window::dpi_scale();
        self.queue.push(Event::Pointer(Pointer { id, phase, at, touch: id != MOUSE }));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        // With Ctrl or Cmd down, platforms send no character or a control code.
        let shortcut = (key == KeyCode::Z && (mods.ctrl || mods.logo)).then_some('z');
        self.key_down(web_code(key), shortcut, mods, repeat);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        if character.is_ascii_graphic() && !mods.ctrl && !mods.logo {
            self.key_down("", Some(character), mods, repeat);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        let meaning = Keystroke { code: web_code(key), ..Keystroke::default() }.meaning();
        self.queue.extend(meaning.map(Event::KeyUp));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(MOUSE, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(MOUSE, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point(MOUSE, Phase::Up, x, y),
            // The mouse has come back with no button down, so any release happened outside.
            MouseButton::Unknown => self.point(MOUSE, Phase::Cancel, x, y),
            MouseButton::Middle | MouseButton::Right => {}
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(id as u32, phase, x, y);
    }

    fn window_minimized_event(&mut self) {
        self.queue.push(Event::Left);
    }

    fn window_restored_event(&mut self) {
        self.queue.push(Event::Returned);
    }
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
        KeyCode::Tab => "Tab",
        _ => "",
    }
}
