//! The arcade: which game is open, and the clock, settings, bar and menu round it.
//!
//! A platform gives it [`Event`](crate::engine::input::Event)s and asks it for [`Frame`]s.

mod chrome;
mod clock;
mod events;
mod menu;
mod menu_rows;
mod settings;

use crate::engine::game::{Context, Game, MenuRow};
use crate::engine::host::{Effect, Host, Screen};
use crate::engine::link::Link;
use crate::engine::storage::Saves;
use crate::engine::ui::Ui;
use crate::engine::ui::frame::Frame;
use crate::engine::ui::node::{Node, Role};
use crate::games::{GAMES, game_named};
use chrome::Chrome;
use clock::Clock;
use menu::{Menu, Tab};
use settings::Settings;
use std::{mem, rc::Rc};

/// The node that holds the open game.
const APPLICATION: &str = "game";

pub struct App {
    game: Box<dyn Game>,
    /// The open game's place in [`GAMES`].
    open: usize,
    /// Games that were left, kept whole in case storage is not working.
    parked: Vec<Option<(Box<dyn Game>, Saves)>>,
    context: Context,
    settings: Settings,
    settings_saves: Saves,
    screen: Screen,
    menu: Option<Menu>,
    clock: Clock,
    frame: Frame,
    /// Whether `frame` is behind the state.
    outdated: bool,
    /// Whether the platform has yet to show the state.
    unshown: bool,
}

impl App {
    /// Opens the game that `link` names, or else the last one played.
    pub fn new(host: Rc<dyn Host>, screen: Screen, link: &str) -> Self {
        let mut settings_saves = Saves::new(host.clone());
        let settings = Settings::load(&mut settings_saves);
        let named = Link::parse(link).ok().and_then(|link| game_named(link.route()));
        let open = named.unwrap_or(settings.game);
        let mut context = Context::new(host);
        brief(&mut context, &settings, &screen);
        let mut app = Self {
            game: (GAMES[open].open)(&mut context),
            open,
            parked: GAMES.iter().map(|_| None).collect(),
            context,
            settings,
            settings_saves,
            screen,
            menu: None,
            clock: Clock::default(),
            frame: Frame::default(),
            outdated: true,
            unshown: true,
        };
        app.follow(link);
        app.finish_step();
        app
    }

    /// Brings the game up to the present, and draws it.
    pub fn frame(&mut self) -> &Frame {
        self.begin_step();
        for _ in 0..self.clock.ticks_until(self.context.host.frame_time()) {
            if self.game.is_ticking() {
                self.game.tick(&mut self.context);
            }
        }
        self.game.advance(&mut self.context);
        self.finish_step();
        self.redraw();
        self.unshown = false;
        &self.frame
    }

    pub fn last_frame(&self) -> &Frame {
        &self.frame
    }

    /// Whether an event has changed something since the last [`frame`](Self::frame).
    pub fn is_stale(&self) -> bool {
        self.unshown
    }

    /// What the platform should now do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.context.effects)
    }

    fn begin_step(&mut self) {
        self.context.now = self.context.host.now();
        self.context.saves.recheck();
        self.settings_saves.recheck();
    }

    fn finish_step(&mut self) {
        if self.context.saves.was_found_stale() {
            self.adopt_saved_game();
        }
        let sound = self.context.sound;
        if sound != self.settings.sound {
            self.change_settings(|settings| settings.sound = sound);
        }
        brief(&mut self.context, &self.settings, &self.screen);
        self.clock.set_running(self.game.is_ticking(), self.context.now);
    }

    /// Takes up what another tab or window saved, if anything. Returns whether the game changed.
    fn adopt_saved_game(&mut self) -> bool {
        let stale = self.context.saves.is_stale();
        if stale {
            self.context.saves = Saves::new(self.context.host.clone());
            self.game.reload(&mut self.context);
        }
        stale
    }

    fn adopt_saved_settings(&mut self) {
        if self.settings_saves.is_stale() {
            self.settings_saves = Saves::new(self.context.host.clone());
            self.settings = Settings::load(&mut self.settings_saves);
            self.context.sound = self.settings.sound;
        }
    }

    /// Changes the settings as they are now stored, so that two tabs do not undo each other.
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.adopt_saved_settings();
        let before = self.settings;
        change(&mut self.settings);
        if self.settings != before {
            self.settings.save(&mut self.settings_saves);
        }
        self.context.sound = self.settings.sound;
    }

    fn follow(&mut self, link: &str) {
        let followed = Link::parse(link).and_then(|link| {
            let index = match link.route() {
                "" => self.open,
                route => game_named(route).ok_or("That link names no game here.")?,
            };
            self.switch_to(index);
            if link.has_parameters() { self.game.follow(&link, &mut self.context) } else { Ok(()) }
        });
        if let Err(refusal) = followed {
            self.context.notify(refusal);
        }
    }

    fn switch_to(&mut self, index: usize) {
        self.close_menu();
        self.change_settings(|settings| settings.game = index);
        if index == self.open {
            return;
        }
        self.game.suspend(&mut self.context);
        let (game, saves) = self.parked[index].take().unzip();
        let saves = saves.unwrap_or_else(|| Saves::new(self.context.host.clone()));
        let left_saves = mem::replace(&mut self.context.saves, saves);
        let game = game.unwrap_or_else(|| (GAMES[index].open)(&mut self.context));
        self.parked[self.open] = Some((mem::replace(&mut self.game, game), left_saves));
        self.open = index;
        self.context.controls.focus = None;
        self.context.message = None;
        self.context.saves.recheck();
        self.adopt_saved_game();
        self.game.resume(&mut self.context);
    }

    fn open_menu(&mut self) {
        self.game.suspend(&mut self.context);
        self.menu = Some(Menu::new(self.context.now));
    }

    fn close_menu(&mut self) {
        if self.menu.take().is_some() {
            self.game.resume(&mut self.context);
        }
    }

    fn menu_rows(&self, tab: Tab) -> Vec<MenuRow> {
        let paragraph = |text: &&str| MenuRow::Paragraph((*text).to_owned());
        match tab {
            Tab::Game => self.game.options(&self.context),
            Tab::Statistics => self.game.statistics(&self.context),
            Tab::Help => GAMES[self.open].help.iter().map(paragraph).collect(),
            Tab::Settings => {
                let mut rows = self.settings.rows();
                let trouble = self.settings_saves.trouble();
                rows.extend(trouble.map(|_| paragraph(&"These settings are not being saved.")));
                rows
            }
        }
    }

    /// Draws, and draws again if what appeared has moved the focus or come under the mouse.
    fn redraw(&mut self) {
        let marked = |app: &Self| (app.context.controls.focus, app.context.controls.hovered);
        let before = marked(self);
        self.draw();
        self.context.controls.settle(&self.frame);
        let (focus, hovered) = marked(self);
        if (focus, hovered) != before {
            self.draw();
        }
        (self.frame.focus, self.frame.pointing) = (focus, hovered.is_some());
        self.outdated = false;
    }

    fn draw(&mut self) {
        let entry = &GAMES[self.open];
        (self.frame.title, self.frame.route) = (entry.title, entry.route);
        let menu = self.menu.as_ref().map(|menu| (menu, self.menu_rows(menu.tab)));
        let theme = self.game.theme(self.settings.look(&self.screen).theme());
        let chrome = Chrome::new(self.screen.safe_area, self.context.saves.trouble());

        let ui = &mut Ui::new(&mut self.frame, &self.context, theme, self.clock.blend());
        let application = Node::new(APPLICATION, Role::Application, entry.title, chrome.game);
        ui.group(application, |ui| self.game.view(ui));
        if self.game.is_ticking() {
            ui.wake_at(ui.now);
        }
        chrome.view(ui, self.open);
        if let Some((menu, rows)) = menu {
            menu.view(ui, &self.screen, &rows);
        }
        if let Some((text, since)) = self.context.message {
            chrome.view_message(ui, text, since);
        }
    }
}

/// Tells the game what the settings and the screen now mean for it.
fn brief(context: &mut Context, settings: &Settings, screen: &Screen) {
    context.area = Chrome::new(screen.safe_area, context.saves.trouble()).game;
    context.reduced_motion = settings.reduced_motion(screen);
    context.sound = settings.sound;
}
