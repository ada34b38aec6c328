//! Plays Animal Match as a person would: by what the screen shows.

use crate::support::{DESKTOP, PHONE, TestApp, TestHost};
use quadcade::engine::geometry::Vec2;
use quadcade::engine::input::Key;
use quadcade::engine::library::Replay;
use quadcade::engine::rng::Rng;
use quadcade::engine::ui::{Node, Role, Shape};
use quadcade::games::animal_match::rules::*;
use serde_json::{Value, json};

pub const PROFILE: &str = "quadcade.match";
pub const RELAXED: &str = "quadcade.match.pocket.relaxed";
pub const JOURNEY: &str = "quadcade.match.pocket.journey";

/// A game on the Pocket board, played on the rules alone.
#[derive(Clone)]
pub struct Script {
    pub seed: u64,
    pub position: Position,
    words: Vec<String>,
    mode: Mode,
}

impl Script {
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { seed, position: Position::new(Size::Pocket, mode, seed), words: Vec::new(), mode }
    }

    pub fn relaxed(gravity: Gravity) -> Self {
        Self::new(Mode::Relaxed(gravity), 1)
    }

    pub fn journey() -> Self {
        Self::new(Mode::Journey(Journey::start(Gravity::ALL)), 1)
    }

    /// Follows hints until one pair is left on this level.
    pub fn nearly_clear(mut self, level: u8) -> Self {
        let mut guide = Guide::default();
        let reached = |position: &Position| position.journey().map_or(1, |journey| journey.level);
        while self.position.board.pairs_left() > 1 || reached(&self.position) < level {
            self.play(guide.hint(&self.position).map_or(Step::NextLevel, Step::Join));
        }
        self
    }

    /// Plays at random, on one seed after another, up to a pair whose turn is `wanted`.
    pub fn just_before(mode: Mode, wanted: impl Fn(&Turn) -> bool) -> (Self, Pair) {
        for seed in 0.. {
            let (mut script, mut rng) = (Self::new(mode, seed), Rng::new(seed));
            while matches!(script.position.outcome(), None | Some(Outcome::LevelCleared)) {
                let pair = script.position.board.any_pair(rng.draw());
                match pair {
                    Some(pair) if wanted(&script.position.join(pair).unwrap()) => {
                        return (script, pair);
                    }
                    _ => script.play(pair.map_or(Step::NextLevel, Step::Join)),
                }
            }
        }
        unreachable!()
    }

    pub fn before_dead_end() -> (Self, Pair) {
        let is_early_shuffle =
            |turn: &Turn| turn.before_shuffle.is_some_and(|board| board.pairs_left() > 8);
        Self::just_before(Mode::Relaxed(Gravity::Down), is_early_shuffle)
    }

    pub fn any_pair(&self) -> Pair {
        self.position.board.any_pair(0).unwrap()
    }

    pub fn play(&mut self, step: Step) {
        self.position = self.position.after(step).unwrap();
        let name = |cell: Cell| format!("{}{}", char::from(b'a' + cell.column as u8), cell.row + 1);
        self.words.push(match step {
            Step::Join(pair) => pair.map(name).join("-"),
            Step::SpendHint => "hint".to_owned(),
            Step::NextLevel => "next".to_owned(),
        });
    }

    pub fn save(&self) -> Value {
        let variant = if let Mode::Relaxed(gravity) = self.mode { gravity as u8 } else { 0 };
        json!({
            "version": 1, "seed": self.seed, "variant": variant, "moves": self.words.join(" "),
            "undone": 0, "milliseconds": 0, "level_start": 0,
        })
    }

    /// The app on a phone, with this game saved.
    pub fn open(&self) -> TestApp {
        let is_journey = self.position.journey().is_some();
        let host = TestHost::with(&[(PROFILE, &profile(is_journey.into()).to_string())]);
        host.set(if is_journey { JOURNEY } else { RELAXED }, &self.save().to_string());
        TestApp::open(host, PHONE, "match")
    }
}

/// No records, and this board and mode open.
pub fn profile(slot: usize) -> Value {
    let zeros = [0; 8];
    json!({ "version": 1, "slot": slot, "last_score": 0, "best_scores": zeros, "best_times": zeros })
}

pub fn first_visit(screen: Vec2) -> TestApp {
    TestApp::open(TestHost::with(&[]), screen, "match")
}

pub fn on_desktop() -> TestApp {
    first_visit(DESKTOP)
}

/// What the cells of `board` are called, in reading order.
pub fn names(board: &Board) -> Vec<&'static str> {
    board.cells().map(|cell| board.get(cell).map_or("empty", Animal::name)).collect()
}

impl TestApp {
    pub fn cells(&self) -> Vec<String> {
        self.labels(Role::Cell)
    }

    /// Columns and rows, as seen.
    pub fn shape(&self) -> (usize, usize) {
        let rows = self.labels(Role::Row).len();
        (self.cells().len() / rows, rows)
    }

    pub fn cell(&self, cell: Cell) -> &Node {
        let mut cells = self.frame().nodes.iter().filter(|node| node.role == Role::Cell);
        cells.nth(cell.row as usize * self.shape().0 + cell.column as usize).unwrap()
    }

    pub fn pick(&mut self, cell: Cell) -> &mut Self {
        self.tap_at(self.cell(cell).rect.center())
    }

    pub fn join(&mut self, [first, second]: Pair) -> &mut Self {
        self.pick(first).pick(second)
    }

    pub fn selected(&self) -> Option<Cell> {
        self.cell_where(|node| node.selected == Some(true))
    }

    pub fn cursor(&self) -> Cell {
        let id = self.find("Game board").unwrap().cursor;
        self.cell_where(|node| Some(node.id) == id).unwrap()
    }

    /// Asks for a hint and reads the two cells out of its words.
    pub fn hint(&mut self) -> Pair {
        let words = self.key(Key::Char('?')).last_announcement().split(' ');
        let numbers: Vec<i8> = words.filter_map(|word| word.parse().ok()).collect();
        [0, 2].map(|start| Cell::new(numbers[start + 1] - 1, numbers[start] - 1))
    }

    pub fn take_hint(&mut self) -> &mut Self {
        let pair = self.hint();
        self.join(pair).settle()
    }

    /// Ends a pause, if there is one.
    pub fn resumed(&mut self) -> &mut Self {
        if self.shows("Resume") { self.tap("Resume") } else { self }
    }

    pub fn pictures(&self) -> usize {
        self.frame().shapes.iter().filter(|shape| matches!(shape, Shape::Picture { .. })).count()
    }

    pub fn dialog(&self) -> Option<String> {
        self.labels(Role::AlertDialog).pop()
    }

    fn cell_where(&self, wanted: impl Fn(&Node) -> bool) -> Option<Cell> {
        let mut cells = self.frame().nodes.iter().filter(|node| node.role == Role::Cell);
        let (number, columns) = (cells.position(wanted)?, self.shape().0);
        Some(Cell::new((number % columns) as i8, (number / columns) as i8))
    }
}
