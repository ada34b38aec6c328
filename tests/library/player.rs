//! Plays the three games as a person would: by what the screen shows.

use crate::support::{DESKTOP, FRAME_SECONDS, TestApp, TestHost};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::host::Effect;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::{Node, Role};
use serde_json::Value;
use std::rc::Rc;

pub const ROUTES: [&str; 3] = ["2048", "match", "pong"];

/// A first visit on a device whose games and ids differ from those of any other `device`.
pub fn on_device(device: u64, link: &str) -> TestApp {
    let host = TestHost::with(&[]);
    host.launches.set(device * 1000);
    TestApp::open(host, DESKTOP, link)
}

/// One finished and one unfinished game of each kind, and some settings.
pub fn a_bit_of_everything() -> TestApp {
    let mut app = TestApp::new("2048");
    app.set("Dark").choose("Fast");
    for route in ROUTES {
        app.follow(route).begin().finish().begin().play(4);
    }
    app.follow("2048").choose("Daily").finish().choose("5×5").play(30).key(Key::Undo);
    app
}

/// The backup of a copy of `host`, so that looking changes nothing.
pub fn contents(host: &TestHost) -> Value {
    quadcade::app::backup::export(host.copy()).unwrap().parse().unwrap()
}

/// Every game in a backup.
pub fn entries(backup: &Value) -> Vec<&Value> {
    let kinds = backup["games"].as_array().unwrap().iter();
    kinds.flat_map(|kind| kind["entries"].as_array().unwrap()).collect()
}

pub fn visit(host: Rc<TestHost>, link: &str) -> TestApp {
    TestApp::open(host, DESKTOP, link)
}

impl TestApp {
    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.send(Event::Link(link.to_owned()))
    }

    /// Starts a game of the open kind. In Animal Match it is on the smallest board.
    pub fn begin(&mut self) -> &mut Self {
        self.step(1.0);
        match self.frame().route {
            "2048" => self.tap("New Game"),
            "match" => self.choose("Pocket").choose("New Game"),
            _ => {
                if self.shows("Main Menu") {
                    self.tap("Main Menu");
                }
                self.tap("Play").tap("Solo vs AI").tap("Hard")
            }
        }
    }

    /// Makes this many moves, pairs or points, or fewer if the game ends. Pong is left paused.
    pub fn play(&mut self, count: usize) -> &mut Self {
        for made in 0..count {
            let has_moved = match self.frame().route {
                "2048" => self.slide(made),
                "match" => self.join_by_hint(),
                _ => self.stand_for_a_point(),
            };
            if !has_moved {
                break;
            }
        }
        if self.shows("Court") { self.key(Key::Char('p')) } else { self }
    }

    pub fn finish(&mut self) -> &mut Self {
        self.play(usize::MAX).step(1.0)
    }

    fn slide(&mut self, turn: usize) -> bool {
        if self.shows("You win!") {
            self.key(Key::Enter);
        }
        let before = self.cells();
        [Left, Down, Right, Up].into_iter().cycle().skip(turn % 4).take(4).any(|way| {
            self.host.pass(0.01);
            self.key_down(Key::Arrow(way)).cells() != before
        })
    }

    fn join_by_hint(&mut self) -> bool {
        let said = self.effects.len();
        self.key(Key::Char('?'));
        let hint = self.effects[said..].iter().find_map(|effect| match effect {
            Effect::Announce(text) => text.strip_prefix("Hint"),
            _ => None,
        });
        let words = hint.unwrap_or_default().split(' ');
        let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        let [row, column, other_row, other_column] = numbers[..] else { return false };
        let width = self.cells().len() / self.labels(Role::Row).len();
        let before = self.cells();
        self.join([(row - 1) * width + column - 1, (other_row - 1) * width + other_column - 1]);
        self.cells() != before
    }

    /// Taps two cells, numbered in reading order.
    pub fn join(&mut self, pair: [usize; 2]) -> &mut Self {
        for number in pair {
            let mut cells = self.frame().nodes.iter().filter(|node| node.role == Role::Cell);
            if let Some(cell) = cells.nth(number) {
                self.tap_at(cell.rect.center());
            }
        }
        self.step(1.5)
    }

    fn stand_for_a_point(&mut self) -> bool {
        if self.shows("Resume") {
            self.key(Key::Char('p'));
        }
        let before = self.labels(Role::Text);
        while self.shows("Court") && self.labels(Role::Text) == before {
            self.step(6.0 * FRAME_SECONDS);
        }
        self.shows("Court")
    }

    pub fn cells(&self) -> Vec<String> {
        self.labels(Role::Cell)
    }

    /// What tells one game from another: its cells, or Pong's score.
    pub fn position(&self) -> Vec<String> {
        let mut lines = self.labels(Role::Text);
        lines.retain(|line| line.starts_with("Player 1"));
        [self.cells(), lines].concat()
    }

    pub fn score(&self) -> u64 {
        self.after("Score ").unwrap().parse().unwrap()
    }

    /// The rest of the first label that is `name` and then a figure.
    pub fn after(&self, name: &str) -> Option<String> {
        let rests = self.frame().nodes.iter().filter_map(|node| node.label.strip_prefix(name));
        rests.map(str::to_owned).find(|rest| !rest.starts_with(char::is_alphabetic))
    }

    #[track_caller]
    pub fn statistic(&mut self, name: &str) -> String {
        let start = format!("{name} ");
        let mut lines = self.statistics().into_iter();
        let found = lines.find_map(|line| {
            let rest = line.strip_prefix(&start)?;
            (!rest.starts_with(char::is_alphabetic)).then(|| rest.to_owned())
        });
        found.expect(name)
    }

    /// Every line of the open game's statistics.
    pub fn statistics(&mut self) -> Vec<String> {
        self.key(Key::Char('m')).tap("Statistics");
        let nodes = self.frame().nodes.iter().skip_while(|node| node.role != Role::Dialog);
        let nodes = nodes.filter(|node| node.id != "toast".into());
        let lines = nodes.map(|node| node.label.to_string()).collect();
        self.key(Key::Escape);
        lines
    }

    pub fn copied_link(&self) -> String {
        let link = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::CopyLink(link) => Some(link.clone()),
            _ => None,
        });
        link.expect("nothing was copied")
    }

    pub fn has_said(&self, sentence: &str) -> bool {
        self.announcements().contains(&sentence)
    }

    /// The games that "My games" is showing.
    pub fn lines(&self) -> Vec<&Node> {
        let nodes = self.frame().nodes.iter();
        nodes.filter(|node| node.role.is_pressable() && node.label.contains(", Score ")).collect()
    }

    /// The labels in "My games", which must be few enough to be drawn at once.
    pub fn my_games(&mut self) -> Vec<String> {
        let lines = self.follow("games").lines();
        let labels = lines.iter().map(|line| line.label.to_string()).collect();
        self.key(Key::Escape);
        labels
    }

    /// Opens the first game in "My games" whose label has `words` in it.
    #[track_caller]
    pub fn go_on_with(&mut self, words: &str) -> &mut Self {
        let label = self.follow("games").line_with(words).label.to_string();
        self.tap(&label).step(1.0)
    }

    /// Opens the page of the first game in "My games" whose label has `words` in it.
    #[track_caller]
    pub fn options_of(&mut self, words: &str) -> &mut Self {
        let line = self.follow("games").step(1.0).line_with(words).id;
        let mut from_line = self.frame().nodes.iter().skip_while(|node| node.id != line);
        let options = from_line.find(|node| node.label == "Options").unwrap().id;
        self.send(Event::Activated(options)).step(1.0)
    }

    #[track_caller]
    fn line_with(&self, words: &str) -> &Node {
        let found = self.lines().into_iter().find(|line| line.label.contains(words));
        found.unwrap_or_else(|| panic!("no {words:?} among {:?}", self.labels(Role::Button)))
    }

    pub fn export(&mut self) -> String {
        self.set("Export saves");
        let file = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::SaveFile { text, .. } => Some(text.clone()),
            _ => None,
        });
        file.expect("nothing was exported")
    }

    /// Returns what the player is told.
    pub fn import(&mut self, file: &str) -> String {
        self.send(Event::FileOpened(Ok(file.to_owned()))).last_announcement().to_owned()
    }
}
