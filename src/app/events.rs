//! Decides whose each event is: the menu's, the bar's, a button's or the game's.

use super::menu::{self, Tab};
use super::{APPLICATION, App, chrome};
use crate::engine::game::MenuRow;
use crate::engine::geometry::Direction;
use crate::engine::input::controls::Pointed;
use crate::engine::input::{Event, Input, Key, Phase, Pointer};
use crate::engine::ui::node::{Id, Role};

impl App {
    /// Acts on an event at once. Returns false if the browser should act on it instead.
    pub fn handle(&mut self, event: Event) -> bool {
        self.begin_step();
        let moving = matches!(event, Event::Pointer(Pointer { phase: Phase::Move, .. }));
        // Each event meets the screen that the one before it left, however many share a frame.
        if self.outdated && !moving {
            self.redraw();
        }
        let hovered = self.context.controls.hovered;
        // These two are frequent, and show nothing unless a game is already drawing every frame.
        let is_quiet =
            matches!(event, Event::KeyUp(_)) || (moving && !self.context.controls.is_dragging());
        let used = self.yields_to_other_tab(&event) || self.dispatch(event);
        if !is_quiet {
            self.context.saves.retry();
            self.settings_saves.retry();
        }
        self.finish_step();
        if !is_quiet || hovered != self.context.controls.hovered {
            (self.outdated, self.unshown) = (true, true);
        }
        used
    }

    /// Input aimed at a board that is out of date is dropped, and the board is brought up to date.
    fn yields_to_other_tab(&mut self, event: &Event) -> bool {
        match event {
            Event::KeyDown { .. }
            | Event::Activated(_)
            | Event::Pointer(Pointer { phase: Phase::Down, .. }) => self.adopt_saved_game(),
            Event::Returned | Event::Link(_) => {
                self.adopt_saved_settings();
                self.adopt_saved_game();
                false
            }
            _ => false,
        }
    }

    fn dispatch(&mut self, event: Event) -> bool {
        match event {
            Event::KeyDown { key, repeat } => return self.key_down(key, repeat),
            Event::KeyUp(key) => self.tell_game(Input::KeyUp(key)),
            Event::Pointer(pointer) => self.point(pointer),
            Event::Focused(id) => {
                let controls = &mut self.context.controls;
                controls.keyboard |= id.is_some() && id != controls.focus;
                controls.focus = id;
            }
            Event::Activated(id) => self.activate(id),
            Event::Screen(screen) => self.screen = screen,
            Event::Left => {
                self.context.controls.release();
                self.game.suspend(&mut self.context);
            }
            Event::Returned if self.menu.is_none() => self.game.resume(&mut self.context),
            Event::Returned => {}
            Event::Link(link) => self.follow(&link),
            Event::Copied(true) => self.context.notify("Link copied."),
            Event::Copied(false) => self.context.notify("The link could not be copied."),
        }
        true
    }

    fn key_down(&mut self, key: Key, repeat: bool) -> bool {
        let controls = &mut self.context.controls;
        controls.keyboard = true;
        let focused = controls.focus.and_then(|id| self.frame.node(id));
        let button = focused.filter(|node| node.role == Role::Button).map(|node| node.id);
        let in_menu = self.menu.is_some();
        match (key, button) {
            (Key::Tab | Key::ShiftTab, _) => {
                let stays_in_app = controls.step_focus(key == Key::Tab, &self.frame);
                self.tell_game(Input::KeyDown { key, repeat });
                return stays_in_app;
            }
            (Key::Enter | Key::Space, Some(_)) | (Key::Char('m'), _) if repeat => {}
            (Key::Enter | Key::Space, Some(id)) => self.activate(id),
            (Key::Escape | Key::Char('m'), _) if in_menu => self.close_menu(),
            (Key::Char('m'), _) => self.open_menu(),
            (Key::Arrow(direction), _) if in_menu => {
                let forward = matches!(direction, Direction::Right | Direction::Down);
                controls.step_focus(forward, &self.frame);
            }
            _ => self.tell_game(Input::KeyDown { key, repeat }),
        }
        true
    }

    fn point(&mut self, pointer: Pointer) {
        let panel = self.frame.node(menu::PANEL.into());
        let off_menu = panel.is_some_and(|panel| !panel.rect.contains(pointer.at));
        match self.context.controls.point(pointer, &self.frame) {
            Pointed::Pressed(id) => self.press(id),
            Pointed::Taken => {}
            Pointed::Free if off_menu && pointer.phase == Phase::Down => self.close_menu(),
            Pointed::Free => self.tell_game(Input::Pointer(pointer)),
        }
    }

    /// A press without a pointer. On opening a game, the focus goes too, and settles on its board.
    fn activate(&mut self, id: Id) {
        self.press(id);
        if id.name == chrome::OPEN_GAME {
            self.context.controls.focus = Some(APPLICATION.into());
        }
    }

    fn press(&mut self, id: Id) {
        if self.frame.node(id).is_none_or(|node| node.disabled) {
            return;
        }
        match (id.name, &mut self.menu) {
            (chrome::OPEN_GAME, _) => self.switch_to(id.index),
            (chrome::OPEN_MENU, _) => self.open_menu(),
            (menu::CLOSE, _) => self.close_menu(),
            (menu::TAB, Some(menu)) => (menu.tab, menu.page_turns) = (Tab::ALL[id.index], 0),
            (menu::MORE, Some(menu)) => menu.page_turns += 1,
            (_, Some(menu)) if menu.tab == Tab::Settings => {
                self.change_settings(|settings| settings.choose(id));
            }
            (_, Some(_)) => self.press_option(id),
            (_, None) => self.tell_game(Input::Press(id)),
        }
    }

    fn press_option(&mut self, id: Id) {
        let offers_action = |row: &MenuRow| match row {
            MenuRow::Actions(actions) => actions.iter().any(|&(action, _)| action == id),
            _ => false,
        };
        if self.menu_rows(Tab::Game).iter().any(offers_action) {
            self.close_menu();
        }
        self.game.input(Input::Press(id), &mut self.context);
    }

    fn tell_game(&mut self, input: Input) {
        if self.menu.is_none() {
            self.game.input(input, &mut self.context);
        }
    }
}
