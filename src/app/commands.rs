//! What each of the arcade's own actions does.

use super::action::{Action, Page, SavedGame};
use super::{App, settings};
use crate::engine::game::Purpose;
use crate::engine::host::Effect;
use crate::engine::library::BackupError;
use crate::engine::words;
use crate::games::{GAMES, game_named};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::OpenGame(index) => {
                self.switch_to(index);
                self.context.controls.focus.go_home();
            }
            Action::OpenMenu => self.show_page(Page::Home),
            Action::CloseMenu => self.close_menu(),
            Action::Show(page) => self.show_page(page),
            Action::Back => self.go_back(),
            Action::Set(setting) => self.change_setting(setting),
            Action::Export => self.export(),
            Action::Import => self.context.effects.push(Effect::OpenFile),
            Action::Open(game, purpose) => self.open_saved(game, purpose),
            Action::Share(SavedGame { kind, id }) => {
                if let Some(link) = self.context.library.held(id).map(GAMES[kind].listing.link) {
                    self.context.share(link);
                }
            }
            Action::ToggleStar(SavedGame { kind, id }) => {
                let library = &mut self.context.library;
                let starred = library.held(id).is_some_and(|entry| !entry.starred);
                library.set_starred(GAMES[kind].route(), id, starred);
                self.context.announce(if starred { "Starred." } else { "Star removed." });
            }
            Action::Delete(game) => self.delete(game),
            Action::UndoDelete => self.undo_delete(),
        }
    }

    pub(super) fn import(&mut self, file: Result<String, BackupError>) {
        let library = &mut self.context.library;
        let outcome = file.and_then(|text| library.import(&text, &settings::OPTIONS));
        self.reload_settings();
        self.context.notify(match outcome {
            Ok(imported) => imported.to_string(),
            Err(error) => error.to_string(),
        });
    }

    fn export(&mut self) {
        let name = format!("quadcade-saves-{}.json", words::iso_date(self.context.host.today()));
        match self.context.library.export(&settings::OPTIONS) {
            Ok(text) => self.context.effects.push(Effect::SaveFile { name, text }),
            Err(error) => self.context.notify(error.to_string()),
        }
    }

    fn delete(&mut self, SavedGame { kind, id }: SavedGame) {
        self.context.library.delete(GAMES[kind].route(), id);
        self.go_back();
        self.relist(Action::UndoDelete);
    }

    fn undo_delete(&mut self) {
        let Some(entry) = self.context.library.deleted() else { return };
        let restored = game_named(&entry.game).map(|kind| SavedGame { kind, id: entry.id });
        self.context.library.undo_delete();
        if let Some(game) = restored {
            self.relist(Action::Open(game, Purpose::Play));
        }
    }

    fn relist(&mut self, focus: Action) {
        let Some(menu) = &mut self.menu else { return };
        menu.focus = Some(focus.into());
        if let Some(list) = &mut menu.my_games {
            list.sort(&self.context.library);
        }
    }
}
