//! "My games": the list of all that a player has played.

use super::action::{Action, Page, SavedGame};
use crate::engine::context::Context;
use crate::engine::game::Purpose;
use crate::engine::geometry::{Rect, Vec2};
use crate::engine::library::{Entry, Library, Unread};
use crate::engine::ui::design::{TOUCH_SIZE, Type, radius, space};
use crate::engine::ui::{Align, Icon, Id, Node, Press, Role, Row, Ui};
use crate::engine::words;
use crate::games::{GAMES, game_named};

/// The part of a frame that may go to reading the library.
const READING_SECONDS: f64 = 0.008;
const PICTURE_SIZE: f32 = 56.0;
/// Only the lines in view are drawn, and this many either side for Tab and screen readers to reach.
const SPARE_LINES: f32 = 4.0;

pub struct MyGames {
    unread: Option<Unread>,
    under_way: Vec<SavedGame>,
    finished: Vec<SavedGame>,
    today: u32,
}

impl MyGames {
    pub fn open(context: &mut Context) -> Self {
        let unread = Some(context.library.list_unread());
        let today = context.host.today();
        let mut list = Self { unread, under_way: Vec::new(), finished: Vec::new(), today };
        list.read_on(context);
        list
    }

    /// Another tab may have changed the library. The list stays as it is until all is read.
    pub fn read_again(&mut self, context: &Context) {
        self.unread = Some(context.library.list_unread());
    }

    pub fn is_reading(&self) -> bool {
        self.unread.is_some()
    }

    /// Reads for a part of a frame, and sorts the list once all is read.
    pub fn read_on(&mut self, context: &mut Context) {
        let Some(unread) = &mut self.unread else { return };
        while context.library.read_next(unread) {
            if context.host.now() > context.now + READING_SECONDS {
                return;
            }
        }
        self.unread = None;
        self.sort(&context.library);
    }

    pub fn sort(&mut self, library: &Library) {
        self.under_way.clear();
        self.finished.clear();
        for entry in library.newest_first() {
            let is_listed = !entry.is_slight() || (library.is_open(entry) && !entry.is_untouched());
            let list = if entry.standing.over { &mut self.finished } else { &mut self.under_way };
            let kind = game_named(&entry.game).filter(|_| is_listed);
            list.extend(kind.map(|kind| SavedGame { kind, id: entry.id }));
        }
    }

    /// The control that opens the first game.
    pub fn first_press(&self) -> Option<Press> {
        let &game = self.under_way.first().or(self.finished.first())?;
        Some(Action::Open(game, Purpose::Play).into())
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        let height =
            |games: &[SavedGame]| heading_height(ui) + games.len() as f32 * line_height(ui);
        self.sections().map(|(_, games)| height(games)).sum()
    }

    /// `wanted` is the control that should take the focus when it appears.
    pub fn view(
        &self,
        ui: &mut Ui,
        library: &Library,
        all: Rect,
        window: Rect,
        wanted: Option<&Press>,
    ) {
        // The focus needs its line to be there, wherever the list has been scrolled to.
        let pinned =
            [wanted, ui.controls.focus.press.as_ref()].map(|press| match press?.action()? {
                Action::Open(game, _) | Action::Show(Page::SavedGame(game)) => Some(game),
                _ => None,
            });
        let pitch = line_height(ui);
        let near = window.inset(-SPARE_LINES * pitch);
        let mut rest = all;
        for (name, games) in self.sections() {
            let id = Id::of(("section", games.first()));
            let heading = Node::new(id, Role::Heading, name, rest.cut_top(heading_height(ui)));
            ui.label(heading, ui.style(Type::Overline));
            for &game in games {
                let rect = rest.cut_top(pitch);
                if (near.contains(rect.center()) || pinned.contains(&Some(game)))
                    && let Some(entry) = library.held(game.id)
                {
                    let is_in_view = !rect.overlap(window).is_empty();
                    self.view_line(ui, game, entry, rect, is_in_view, wanted);
                }
            }
        }
    }

    fn sections(&self) -> impl Iterator<Item = (&'static str, &[SavedGame])> {
        let sections = [("Under way", &self.under_way[..]), ("Finished", &self.finished[..])];
        sections.into_iter().filter(|(_, games)| !games.is_empty())
    }

    fn view_line(
        &self,
        ui: &mut Ui,
        game: SavedGame,
        entry: &Entry,
        rect: Rect,
        is_in_view: bool,
        wanted: Option<&Press>,
    ) {
        let listing = &GAMES[game.kind].listing;
        let (name, score) = ((listing.name)(entry), (listing.score)(entry));
        let date = words::date(entry.day, self.today);
        let label = match entry.starred {
            true => format!("{name}, {score}, {date}, starred"),
            false => format!("{name}, {score}, {date}"),
        };
        let control = |ui: &Ui, action: Action, label: String, rect| {
            let node = ui.control(action, label, rect);
            Node { autofocus: node.press.as_ref() == wanted, ..node }
        };
        let mut main = rect.narrowed(-space::SMALL);
        let end = main.cut_right(TOUCH_SIZE);
        let options = control(ui, Action::Show(Page::SavedGame(game)), "Options".to_owned(), end);
        let options = options.described(label.clone());
        let node = control(ui, Action::Open(game, Purpose::Play), label, main);

        ui.focus_ring(&node, main.inset(space::TINY), radius::CONTROL);
        ui.custom_button(node, |ui, _, touch| {
            if !is_in_view {
                return;
            }
            ui.touch_plate(main, radius::ROW, touch);
            let mut rest = main.narrowed(space::SMALL);
            let square =
                Rect::around(rest.cut_left(PICTURE_SIZE).center(), Vec2::splat(PICTURE_SIZE));
            (listing.picture)(entry, ui, square);
            rest.cut_left(space::MEDIUM);
            if entry.starred {
                ui.icon(Icon::Starred, rest.cut_right(space::HUGE).center(), 18.0, ui.theme.button);
            }
            let [strong, quiet] = [Type::Strong, Type::Caption].map(|kind| ui.style(kind));
            rest.cut_top((rest.height - strong.line_height() - quiet.line_height()) / 2.0);
            ui.text(&name, rest.cut_top(strong.line_height()), strong);
            ui.text(&format!("{score} · {date}"), rest.cut_top(quiet.line_height()), quiet);
        });
        ui.icon_button(options, Icon::More);
    }
}

pub fn empty_rows() -> Vec<Row> {
    let icons = Row::picture(96.0, "No games yet", |ui, mut rest| {
        let title = rest.cut_bottom(30.0);
        ui.text("No games yet", title, ui.style(Type::Strong).aligned(Align::Center));
        let pitch = PICTURE_SIZE + space::SMALL;
        let size = Vec2::new(pitch * GAMES.len() as f32 - space::SMALL, PICTURE_SIZE);
        let row = Rect::around(rest.center(), size);
        for (index, info) in GAMES.iter().enumerate() {
            let plate = row.column(index, GAMES.len(), space::SMALL);
            ui.panel(plate, radius::ROW, ui.theme.surface);
            ui.icon(info.icon, plate.center(), 28.0, ui.theme.button);
        }
    });
    let promise = "Every game that you play is kept here, to go on with, review or share.";
    vec![icons, Row::Caption(promise.into())]
}

/// The strip that follows a deletion.
pub fn view_undo(ui: &mut Ui, strip: Rect, wanted: Option<&Press>) {
    let mut rest = strip;
    let place = rest.cut_right(ui.text_size(56.0) + 40.0);
    ui.label(
        Node::new("deleted", Role::Text, "Game deleted.", rest.narrowed(1.0)),
        ui.style(Type::Body),
    );
    let place = Rect::around(place.center(), Vec2::new(place.width, TOUCH_SIZE));
    let node = ui.control(Action::UndoDelete, "Undo", place).described("Game deleted.");
    let node = Node { autofocus: node.press.as_ref() == wanted, ..node };
    ui.quiet_button(node, Some(Icon::Undo), 15.0);
}

fn heading_height(ui: &Ui) -> f32 {
    ui.style(Type::Overline).line_height() + space::MEDIUM
}

fn line_height(ui: &Ui) -> f32 {
    let words = ui.style(Type::Strong).line_height() + ui.style(Type::Caption).line_height();
    words.max(PICTURE_SIZE) + space::MEDIUM
}
