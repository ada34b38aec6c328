//! Decides whose each event is: the menu's, the bar's, a button's or the game's.

use super::App;
use super::action::{Action, Page};
use super::menu::Menu;
use crate::engine::geometry::Direction;
use crate::engine::input::{Event, Gesture, Input, Key, Phase, Pointer};
use crate::engine::ui::{Id, Role, StepOut};

const MENU_KEY: Key = Key::Char('m');

impl App {
    /// Acts on an event at once. Returns false if the browser should act on it instead.
    pub fn handle(&mut self, event: Event) -> bool {
        self.context.now = self.context.host.now();
        let moving = matches!(event, Event::Pointer(Pointer { phase: Phase::Move, .. }));
        // Each event meets the screen that the one before it left, however many share a frame.
        if self.outdated && !moving {
            self.redraw();
        }
        let hovered = self.context.controls.pointers.hovered;
        // These two are frequent, and show nothing unless a game is already drawing every frame.
        let is_quiet = matches!(event, Event::KeyUp(_))
            || (moving && !self.context.controls.pointers.is_any_down());
        let used = self.comes_too_late(&event) || self.dispatch(event);
        self.finish_step(!is_quiet && !moving);
        if !is_quiet || hovered != self.context.controls.pointers.hovered {
            self.outdated = true;
            self.unshown = true;
        }
        used
    }

    /// Catches up with other tabs, and returns whether the event was aimed at a screen that has gone.
    fn comes_too_late(&mut self, event: &Event) -> bool {
        let is_aimed = match event {
            Event::KeyDown { .. }
            | Event::Activated(_)
            | Event::Pointer(Pointer { phase: Phase::Down, .. }) => {
                // Not every desktop says when the player is back.
                self.is_away = false;
                self.menu.is_none()
            }
            Event::Returned | Event::Link(_) | Event::Left => {
                self.reload_settings();
                false
            }
            _ => return false,
        };
        let has_changed = self.reopen_if_outdated(true);
        if has_changed {
            self.context.announce("Updated from another tab or window.");
        }
        self.update_suspension();
        is_aimed && (has_changed || self.context.controls.is_too_soon(self.context.now))
    }

    fn dispatch(&mut self, event: Event) -> bool {
        let (controls, now) = (&mut self.context.controls, self.context.now);
        match event {
            Event::KeyDown { key, repeat } => return self.key_down(key, repeat),
            Event::KeyUp(key) => self.tell_game(Input::KeyUp(key)),
            Event::Pointer(pointer) => self.point(pointer),
            Event::Wheel(pixels) => controls.scrolling.wheel(pixels, &self.frame, now),
            Event::Scrolled(id, offset) => {
                if let Some(sheet) = self.frame.node(id) {
                    controls.scrolling.jump(sheet, offset);
                }
            }
            Event::Focused(id) => controls.focus.move_to(id),
            Event::Activated(id) if controls.focus.can_reach(id, &self.frame) => self.press(id),
            Event::Activated(_) => {}
            Event::Back => self.go_back(),
            Event::Screen(screen) => {
                self.screen = screen;
                self.update_context();
                self.fill_menu();
            }
            Event::Left => {
                controls.pointers.release();
                controls.scrolling.release();
                self.is_away = true;
                self.update_suspension();
            }
            Event::Returned => {
                self.is_away = false;
                self.update_suspension();
                if let Some(list) = self.menu.as_mut().and_then(|menu| menu.my_games.as_mut()) {
                    list.read_again(&self.context);
                }
            }
            Event::Link(link) => self.follow(&link),
            Event::Copied(true) => self.context.notify("Link copied."),
            Event::Copied(false) => self.context.notify("The link could not be copied."),
            Event::FileSaved(true) if !self.context.library.exports_all() => {
                self.context.notify("Saves exported, apart from some that cannot be read here.");
            }
            Event::FileSaved(true) => self.context.notify("Saves exported."),
            Event::FileSaved(false) => self.context.notify("The file could not be written."),
            Event::FileOpened(file) => self.import(file),
            Event::Notice(text) => self.context.notify(text),
        }
        true
    }

    fn key_down(&mut self, key: Key, repeat: bool) -> bool {
        self.is_touching = Some(false);
        // These change the screen, and the next screen must not get the rest of the same press.
        let acts_once = key.confirms() || matches!(key, Key::Escape | Key::Backspace | MENU_KEY);
        if repeat && acts_once {
            return true;
        }
        let (controls, now) = (&mut self.context.controls, self.context.now);
        controls.focus.by_keyboard = true;
        if controls.focus.current.is_none() && !matches!(key, Key::Tab | Key::ShiftTab) {
            controls.focus.go_home();
            self.redraw();
        }

        let (controls, frame) = (&mut self.context.controls, &self.frame);
        if controls.focus.is_stray(key, now) {
            return true;
        }
        let button = controls.focus.current.filter(|_| controls.focus.press.is_some());
        let page = self.menu.as_ref().map(Menu::page);
        let in_menu = page.is_some();
        let is_forward = matches!(key.direction(), Some(Direction::Right | Direction::Down));
        let is_vertical = matches!(key.direction(), Some(Direction::Up | Direction::Down));
        match (key, button) {
            (Key::Tab | Key::ShiftTab, _) => {
                let stays_in_app = controls.focus.step(key == Key::Tab, frame);
                self.tell_game(Input::KeyDown { key, repeat });
                return stays_in_app;
            }
            (_, Some(id)) if key.confirms() => self.press(id),
            (MENU_KEY | Key::Escape, _) if in_menu => self.close_menu(),
            (MENU_KEY, _) => self.show_page(Page::Home),
            (Key::Backspace, _) if in_menu => self.go_back(),
            (Key::Undo, _) if page == Some(Page::MyGames) && !repeat => {
                self.act(Action::UndoDelete);
                self.fill_menu();
            }
            _ if in_menu && controls.scrolling.key(key, frame, now) => {}
            (Key::Arrow(_), _) if in_menu => _ = controls.focus.step(is_forward, frame),
            (Key::Escape, _) if controls.focus.step_out(frame) => {}
            _ => {
                // A key still held from play must not run through the list that follows.
                if is_vertical && !repeat {
                    controls.focus.step_in_list(is_forward, frame);
                }
                self.tell_game(Input::KeyDown { key, repeat });
            }
        }
        true
    }

    fn point(&mut self, pointer: Pointer) {
        let (controls, frame, now) = (&mut self.context.controls, &self.frame, self.context.now);
        if pointer.phase == Phase::Down {
            self.is_touching = pointer.touch.then_some(true);
            controls.focus.yield_to_pointer(pointer.at, frame);
        }
        let is_spent = controls.scrolling.point(pointer, frame, now);
        let sheet = frame.nodes.iter().find(|node| node.role == Role::Dialog);
        let is_beside_sheet = sheet.is_some_and(|sheet| !sheet.rect.contains(pointer.at));
        match controls.pointers.point(pointer, is_spent, frame, now) {
            Gesture::Pressed(id) => self.press(id),
            Gesture::Undecided => {}
            Gesture::Dragged(down) => {
                self.point_game(down);
                self.point_game(pointer);
            }
            Gesture::Free if is_beside_sheet && pointer.phase == Phase::Down => self.close_menu(),
            Gesture::Free => self.point_game(pointer),
        }
    }

    fn press(&mut self, id: Id) {
        let node = self.frame.node(id).filter(|node| !node.disabled);
        let Some(press) = node.and_then(|node| node.press.clone()) else { return };
        let focus = &mut self.context.controls.focus;
        focus.follow_press(id, &self.frame);
        if press.action::<StepOut>().is_some() {
            focus.step_out(&self.frame);
        } else if let Some(action) = press.action::<Action>() {
            self.act(action);
        } else {
            if self.menu.as_ref().is_some_and(|menu| menu.is_command(&press)) {
                self.close_menu();
                self.context.controls.focus.go_home();
            }
            self.game.input(Input::Press(press), &mut self.context);
        }
        self.fill_menu();
    }

    fn point_game(&mut self, pointer: Pointer) {
        let at = pointer.at / self.layout().zoom;
        self.tell_game(Input::Pointer(Pointer { at, ..pointer }));
    }

    fn tell_game(&mut self, input: Input) {
        if self.menu.is_none() {
            self.game.input(input, &mut self.context);
        }
    }
}
