//! The menu: a sheet over the game, with pages that open one from another.

use super::action::{Action, Page};
use super::my_games::{self, MyGames};
use crate::engine::game::GameMenu;
use crate::engine::geometry::Rect;
use crate::engine::host::Screen;
use crate::engine::library::Library;
use crate::engine::ui::{Icon, Id, Item, Press, Row, Sheet, Ui};

/// The name of "My games" in links.
pub const MY_GAMES_ROUTE: &str = "games";
const UNDO_STRIP_HEIGHT: f32 = 60.0;

pub struct Menu {
    /// From the one that it opened on to the one that shows.
    pub pages: Vec<Page>,
    /// Those of the page that shows. They are made when something changes, not at every frame.
    pub rows: Vec<Row>,
    /// The control that takes the focus when the page appears.
    pub focus: Option<Press>,
    /// While "My games" is among the pages.
    pub my_games: Option<MyGames>,
    opened: f64,
}

impl Menu {
    pub fn new(now: f64) -> Self {
        Self { pages: Vec::new(), rows: Vec::new(), focus: None, my_games: None, opened: now }
    }

    pub fn page(&self) -> Page {
        self.pages.last().copied().unwrap_or(Page::Home)
    }

    /// Whether this press is one of the things to do, after which the menu closes.
    pub fn is_command(&self, press: &Press) -> bool {
        self.rows.iter().any(|row| matches!(row, Row::Command(item) if item.press == *press))
    }

    pub fn view(&self, ui: &mut Ui, screen: &Screen, library: &Library) {
        let page = self.page();
        let list = self.my_games.as_ref().filter(|_| page == Page::MyGames);
        if list.is_some_and(MyGames::is_reading) {
            ui.wake_at(ui.now);
        }
        let (name, title) = match page {
            Page::Home => ("Menu", "Quadcade"),
            Page::MyGames => ("My games", "My games"),
            Page::SavedGame(_) => ("Saved game", "Saved game"),
            Page::Statistics => ("Statistics", "Statistics"),
            Page::Help => ("How to play", "How to play"),
            Page::Settings => ("Settings", "Settings"),
        };
        let shows_undo = list.is_some() && library.deleted().is_some();
        let sheet = Sheet {
            id: Id::of(("page", page)),
            name,
            title,
            back: (self.pages.len() > 1).then(|| Action::Back.into()),
            close: Action::CloseMenu.into(),
            since: self.opened,
            has_controls: self.focus.is_some(),
            footer: if shows_undo { UNDO_STRIP_HEIGHT } else { 0.0 },
        };
        let width = Sheet::content_width(screen);
        let heights: Vec<f32> = self.rows.iter().map(|row| row.height(ui, width)).collect();
        let height = heights.iter().sum::<f32>() + list.map_or(0.0, |list| list.height(ui));
        let content = |ui: &mut Ui, mut rest: Rect, window| {
            for (index, (row, &height)) in self.rows.iter().zip(&heights).enumerate() {
                row.view(
                    ui,
                    Id::of(("page-row", page, index)),
                    rest.cut_top(height),
                    self.focus.as_ref(),
                );
            }
            if let Some(list) = list {
                list.view(ui, library, rest, window, self.focus.as_ref());
            }
        };
        let footer = |ui: &mut Ui, strip| my_games::view_undo(ui, strip, self.focus.as_ref());
        sheet.view(ui, screen, height, &content, &footer);
    }
}

/// Things to do come first, and settings after.
pub fn home_rows(GameMenu { commands, options }: GameMenu) -> Vec<Row> {
    let page =
        |page, icon, title, detail| Row::Page(Item::new(Action::Show(page), icon, title, detail));
    let mut rows = commands;
    if !rows.is_empty() {
        rows.push(Row::Divider);
    }
    rows.extend([
        page(Page::MyGames, Icon::Library, "My games", "Every game you have played."),
        page(Page::Statistics, Icon::Statistics, "Statistics", "Your records and results."),
        page(Page::Help, Icon::Help, "How to play", "The rules and the controls."),
        Row::Divider,
    ]);
    rows.extend(options);
    rows.push(page(Page::Settings, Icon::Settings, "Settings", "Theme, sound, and your saves."));
    rows
}
