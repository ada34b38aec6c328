//! Turns miniquad's input into the app's, in order. Polling would lose both order and repeats.

use super::keyboard::{self, Keyboard, Order};
use crate::engine::geometry::vec2;
use crate::engine::input::{Event, Phase, Pointer};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

const MOUSE: u32 = u32::MAX;
/// miniquad counts a notch of the wheel as 1 on X11 and as 120 on Windows, and gives pixels on macOS.
const WHEEL_PIXELS: f32 = if cfg!(target_os = "linux") { 80.0 } else { 1.0 };

pub struct Events {
    subscriber: usize,
    keyboard: Keyboard,
    queue: Vec<Event>,
}

impl Events {
    pub fn subscribe() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            keyboard: Keyboard::new(Order::NATIVE),
            queue: Vec::new(),
        }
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

    fn point(&mut self, id: u32, phase: Phase, x: f32, y: f32) {
        let at = vec2(x, y) / window::dpi_scale();
        self.queue.push(Event::Pointer(Pointer { id, phase, at, touch: id != MOUSE }));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        let meaning = self.keyboard.press(key, mods);
        self.queue.extend(meaning.map(|key| Event::KeyDown { key, repeat }));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        let meaning = self.keyboard.type_character(character, mods);
        self.queue.extend(meaning.map(|key| Event::KeyDown { key, repeat }));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.queue.extend(keyboard::release(key).map(Event::KeyUp));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(MOUSE, Phase::Move, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.queue.push(Event::Wheel(-up * WHEEL_PIXELS));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::Direction;
    use crate::engine::input::Key;

    fn on_x11() -> Events {
        Events { subscriber: 0, keyboard: Keyboard::new(Order::CharacterFirst), queue: Vec::new() }
    }

    #[test]
    fn a_held_key_is_a_press_then_repeats_then_a_release() {
        let mut events = on_x11();
        for repeat in [false, true] {
            events.char_event('w', KeyMods::default(), repeat);
            events.key_down_event(KeyCode::W, KeyMods::default(), repeat);
        }
        // A modifier pressed since must not hide the release.
        events.key_up_event(KeyCode::W, KeyMods { ctrl: true, ..KeyMods::default() });

        let key = Key::Wasd(Direction::Up);
        let down = |repeat| Event::KeyDown { key, repeat };
        assert_eq!(events.queue, [down(false), down(true), Event::KeyUp(key)]);
    }

    #[test]
    fn a_return_is_skipped_only_if_it_comes_with_the_leaving_and_a_key() {
        let mut events = on_x11();
        events.window_minimized_event();
        events.window_restored_event();
        events.skip_unseen_return();
        assert_eq!(events.queue, [Event::Left, Event::Returned]);

        events.key_down_event(KeyCode::Enter, KeyMods::default(), false);
        events.skip_unseen_return();
        assert_eq!(events.queue, [Event::KeyDown { key: Key::Enter, repeat: false }]);
    }
}
