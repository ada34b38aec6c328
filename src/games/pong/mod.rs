//! Super Pong Next Gen.

mod palette;
pub mod rules;
mod save;
mod screens;
mod sounds;
mod steering;
mod table;
mod tape;
mod view;

use crate::engine::game::{Context, Entry, Game, MenuRow};
use crate::engine::input::{Input, Key};
use crate::engine::link::{BROKEN, Link, Refusal};
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::theme::Theme;
use crate::engine::ui::timeline::LONG_AGO;
use palette::Palette;
use rules::{Difficulty, ImpactKind, Intent, Match, Opponent, Side, TICKS_PER_SECOND};
use save::{Records, Settings};
use screens::{COLOR_SCHEME, DIFFICULTY, Screen};
use steering::Steering;
use table::Table;
use view::Layout;

pub const ENTRY: Entry = Entry {
    route: "pong",
    label: "Pong",
    title: "Super Pong Next Gen – Quadcade",
    help: &[
        "Get the ball past the other paddle. The first to 7 points wins.",
        "W and S move the left paddle, Up and Down the right one. Alone, either pair moves yours. By touch or mouse, drag in your half.",
        "The farther from the middle of your paddle you meet the ball, the steeper it leaves. Every hit makes it faster.",
        "P or Escape pauses, and M opens this menu.",
    ],
    page: Some(Color::BLACK),
    open: |context| Box::new(Pong::open(context)),
};

const DEMO_TICKS: u16 = 30 * TICKS_PER_SECOND;

struct Pong {
    screen: Screen,
    /// When the screen appeared.
    shown_at: f64,
    /// The item that the screen starts on.
    first_choice: usize,
    /// The match that is being played or has just ended; on the title screen, the demo.
    table: Table,
    steering: Steering,
    settings: Settings,
    records: Records,
    /// The ticks that the demo has still to run.
    demo_left: u16,
    /// Whether the player is in the arcade's menu or in another window.
    away: bool,
    /// The seed that a link has asked of the next match.
    next_seed: Option<u64>,
}

impl Pong {
    fn open(context: &mut Context) -> Self {
        let saved = save::load_match(&mut context.saves);
        Self {
            screen: if saved.is_some() { Screen::Paused } else { Screen::Title },
            shown_at: LONG_AGO,
            first_choice: 0,
            table: saved.unwrap_or_else(Table::demo),
            steering: Steering::default(),
            settings: Settings::load(&mut context.saves),
            records: Records::load(&mut context.saves),
            demo_left: if context.reduced_motion { 0 } else { DEMO_TICKS },
            away: false,
            next_seed: None,
        }
    }

    fn show(&mut self, screen: Screen, context: &mut Context) {
        self.first_choice = match (self.screen, screen) {
            (_, Screen::Difficulty) => self.settings.difficulty as usize,
            (Screen::Settings, Screen::Title) => 1,
            _ => 0,
        };
        let had_match = self.screen.has_match();
        (self.screen, self.shown_at) = (screen, context.now);
        self.steering = Steering::default();
        if screen == Screen::Title {
            self.table = Table::demo();
            self.demo_left = if context.reduced_motion { 0 } else { DEMO_TICKS };
        }
        if had_match || screen.has_match() {
            self.save(context);
        }
    }

    /// Starts a match against the computer, or with `None` one for two players.
    fn start(&mut self, difficulty: Option<Difficulty>, context: &mut Context) {
        let seed = self.next_seed.take().unwrap_or_else(|| context.fresh_seed());
        self.table = Table::new(Match::new(seed), difficulty.map(Opponent::new));
        self.show(Screen::Playing, context);
    }

    fn play_tick(&mut self, context: &mut Context) {
        let Some(impact) = self.table.tick(self.steering.take_intents()) else { return };
        self.records.note_rally(self.table.game.rally);
        sounds::play_impact(impact.kind, &self.table, context);
        if let ImpactKind::Point(_) = impact.kind {
            context.announce(self.table.spoken_score());
        }
        match self.table.game.winner() {
            Some(winner) => self.finish(winner, context),
            // A window can close without warning, so a save cannot wait for the pause.
            None if impact.kind != ImpactKind::Wall => self.save(context),
            None => {}
        }
    }

    fn finish(&mut self, winner: Side, context: &mut Context) {
        if let Some(opponent) = self.table.opponent() {
            self.records.count(opponent.difficulty, winner);
        }
        self.show(Screen::GameOver, context);
    }

    fn save(&self, context: &mut Context) {
        self.records.save(&mut context.saves);
        save::save_match(&mut context.saves, self.screen.has_match().then_some(&self.table));
    }

    fn steer(&mut self, input: Input, context: &mut Context) {
        let (layout, alone) = (Layout::new(context.area), self.table.opponent().is_some());
        match input {
            Input::KeyDown { key: Key::Char('p') | Key::Escape, repeat: false } => {
                self.go_back(context);
            }
            Input::KeyDown { key, .. } => self.steering.press(key, &layout, alone),
            Input::KeyUp(key) => self.steering.release(key),
            Input::Pointer(pointer) => self.steering.point(pointer, &layout, alone),
            Input::Press(_) => {}
        }
    }
}

impl Game for Pong {
    fn input(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Press(id) => self.press(id, context),
            _ if self.screen == Screen::Playing => self.steer(input, context),
            // A key still held from play must not run through the menu that follows.
            Input::KeyDown { key, repeat: false } => self.navigate(key, context),
            _ => {}
        }
    }

    fn view(&self, ui: &mut Ui) {
        view::view(self, ui);
    }

    fn reload(&mut self, context: &mut Context) {
        let longest_rally = self.records.longest_rally;
        *self = Self { away: self.away, next_seed: self.next_seed, ..Self::open(context) };
        self.records.note_rally(longest_rally);
    }

    fn follow(&mut self, link: &Link, context: &mut Context) -> Result<(), Refusal> {
        self.next_seed = Some(link.number("seed")?.ok_or(BROKEN)?);
        if self.screen.has_match() {
            context.notify("The seed is kept for your next match.");
        }
        Ok(())
    }

    fn suspend(&mut self, context: &mut Context) {
        self.away = true;
        if self.screen == Screen::Playing {
            self.show(Screen::Paused, context);
        }
    }

    fn resume(&mut self, _: &mut Context) {
        self.away = false;
    }

    fn is_ticking(&self) -> bool {
        let demo_runs = self.screen == Screen::Title && self.demo_left > 0 && !self.away;
        self.screen == Screen::Playing || demo_runs
    }

    fn tick(&mut self, context: &mut Context) {
        if self.screen == Screen::Playing {
            return self.play_tick(context);
        }
        self.table.tick([Intent::Stay; 2]);
        self.demo_left = if context.reduced_motion { 0 } else { self.demo_left - 1 };
    }

    fn theme(&self, chosen: Theme) -> Theme {
        self.settings.palette.theme(chosen)
    }

    fn options(&self, _: &Context) -> Vec<MenuRow> {
        let Settings { difficulty, palette } = self.settings;
        vec![
            MenuRow::choice(DIFFICULTY, &Difficulty::NAMES, difficulty as usize),
            MenuRow::choice(COLOR_SCHEME, &Palette::NAMES, palette as usize),
        ]
    }

    fn statistics(&self, _: &Context) -> Vec<MenuRow> {
        let figure = |name: &str, value| MenuRow::Figure(name.to_owned(), value);
        let mut rows = vec![figure("Longest rally", self.records.longest_rally.to_string())];
        for difficulty in Difficulty::ALL {
            rows.push(figure(difficulty.name(), self.records.summary(difficulty)));
        }
        rows
    }
}
