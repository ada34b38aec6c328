//! Going about the arcade: between games, through the menu's pages, by links and by Back.

use super::action::{Action, Page, SavedGame};
use super::menu::{self, MY_GAMES_ROUTE, Menu};
use super::my_games::{self, MyGames};
use super::{App, saved_game, settings};
use crate::engine::game::Purpose;
use crate::engine::link::{Link, Refusal};
use crate::engine::ui::Row;
use crate::games::{GAMES, game_named};

impl App {
    pub(super) fn follow(&mut self, link: &str) {
        let followed = Link::parse(link).and_then(|link| -> Result<(), Refusal> {
            let index = match link.route() {
                "" | MY_GAMES_ROUTE => self.open,
                route => game_named(route).ok_or("That link names no game here.")?,
            };
            self.switch_to(index);
            match link.route() {
                MY_GAMES_ROUTE => self.show_page(Page::MyGames),
                _ if link.has_parameters() => self.game.follow(&link, &mut self.context)?,
                _ => {}
            }
            Ok(())
        });
        if let Err(refusal) = followed {
            self.context.notify(refusal);
        }
    }

    pub(super) fn switch_to(&mut self, index: usize) {
        self.close_menu();
        settings::set_last_game(&mut self.context.library.storage, GAMES[index].route());
        if index == self.open {
            return;
        }
        self.set_suspended(true);
        self.context.toast = None;
        self.context.controls.focus.go_home();
        self.context.library.is_outdated(GAMES[index].route(), true);
        let game =
            self.parked[index].take().unwrap_or_else(|| super::open(index, &mut self.context));
        self.parked[self.open] = Some(std::mem::replace(&mut self.game, game));
        self.open = index;
        self.reopen_if_outdated(false);
        // A game that has just been opened is running, whether or not the player is here.
        self.set_suspended(false);
        self.update_suspension();
    }

    pub(super) fn open_saved(&mut self, SavedGame { kind, id }: SavedGame, purpose: Purpose) {
        self.switch_to(kind);
        let route = GAMES[kind].route();
        if self.context.library.load(route, id).is_none() {
            return self.context.notify("That game is no longer here.");
        }
        self.context.library.switch_to(route, id);
        self.reopen_if_outdated(false);
        self.context.controls.focus.go_home();
        self.game.present(purpose, &mut self.context);
    }

    /// Opens the menu too, if it is closed.
    pub(super) fn show_page(&mut self, page: Page) {
        self.set_suspended(true);
        if self.menu.is_none() {
            self.context.controls.scrolling.reset();
        }
        let menu = self.menu.get_or_insert(Menu::new(self.context.now));
        menu.pages.push(page);
        menu.focus = None;
        if page == Page::MyGames {
            menu.my_games = Some(MyGames::open(&mut self.context));
        }
        self.fill_menu();
    }

    pub(super) fn close_menu(&mut self) {
        if self.menu.take().is_some() {
            self.reopen_if_outdated(false);
            self.update_suspension();
        }
    }

    /// One step: out of a page, out of the menu, or out of a screen of the game.
    pub(super) fn go_back(&mut self) {
        let Some(menu) = &mut self.menu else { return self.game.go_back(&mut self.context) };
        let Some(left) = menu.pages.pop().filter(|_| !menu.pages.is_empty()) else {
            return self.close_menu();
        };
        self.context.controls.scrolling.forget(&self.frame);
        menu.focus = Some(Action::Show(left).into());
        if left == Page::MyGames {
            menu.my_games = None;
            self.reopen_if_outdated(false);
        }
        self.fill_menu();
    }

    /// The address of each step that Back would undo.
    pub(super) fn steps(&self) -> Vec<&'static str> {
        let route = GAMES[self.open].route();
        let pages = self.menu.iter().flat_map(|menu| &menu.pages).map(|page| match page {
            Page::MyGames | Page::SavedGame(_) => MY_GAMES_ROUTE,
            Page::Home | Page::Statistics | Page::Help | Page::Settings => route,
        });
        std::iter::repeat_n(route, self.game.depth()).chain(pages).collect()
    }

    /// Makes the rows of the page that shows, as things now stand.
    pub(super) fn fill_menu(&mut self) {
        let Some(menu) = &mut self.menu else { return };
        let context = &mut self.context;
        let today = context.host.today();
        let list = menu.my_games.as_ref().filter(|_| menu.page() == Page::MyGames);
        let first_game = list.and_then(MyGames::first_press);
        menu.rows = match menu.page() {
            Page::Home => menu::home_rows(self.game.menu(context)),
            Page::MyGames if first_game.is_some() || list.is_some_and(MyGames::is_reading) => {
                Vec::new()
            }
            Page::MyGames => my_games::empty_rows(),
            Page::SavedGame(game) => {
                let entry = context.library.held(game.id);
                entry.map(|entry| saved_game::rows(game, entry, today)).unwrap_or_default()
            }
            Page::Statistics => self.game.statistics(&mut context.library, today),
            Page::Help => (GAMES[self.open].help)(&context.preferences),
            Page::Settings => {
                let trouble = context.library.trouble(settings::OWNER);
                let warning =
                    trouble.map(|_| Row::Note("These settings are not being saved.".into()));
                warning.into_iter().chain(self.settings.rows(&self.screen)).collect()
            }
        };
        if menu.focus.is_none() {
            menu.focus = first_game.or(menu.rows.iter().find_map(Row::first_press).cloned());
        }
    }
}
