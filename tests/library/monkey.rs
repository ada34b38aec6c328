//! Seeded nonsense against the whole app. `QUADCADE_EVENTS=1000000` makes a long run.

use crate::player::{ROUTES, a_bit_of_everything, contents, entries};
use crate::support::{FRAME_SECONDS, SCREENS, TestApp, mangle};
use crate::{GAVE_WAY, NOT_SAVED};
use quadcade::engine::geometry::{Direction, Vec2, vec2};
use quadcade::engine::input::{Event, Key, Phase};
use quadcade::engine::rng::Rng;
use quadcade::engine::ui::{Node, Role};
use serde_json::Value;
use std::collections::{BTreeMap, HashSet};

/// Each monkey starts afresh, so that first visits are tried as well as long ones.
const EVENTS_A_MONKEY: usize = 4000;

fn events() -> usize {
    std::env::var("QUADCADE_EVENTS").map_or(16_000, |count| count.parse().unwrap())
}

#[test]
fn no_panic_no_lost_game_and_no_fallen_record() {
    let mut seen = Seen::default();
    for seed in 0..events().div_ceil(EVENTS_A_MONKEY) {
        let mut monkey = Monkey::new(seed as u64);
        monkey.ledger.seen = seen;
        for event in 1..=EVENTS_A_MONKEY {
            monkey.act();
            monkey.check_frame();
            monkey.check_storage();
            if event % 200 == 0 {
                monkey.check_that_games_open();
            }
        }
        seen = monkey.ledger.seen;
    }
    println!("{seen:?}");
    let Seen { long_games, deleted, gave_way, imports } = seen;
    assert!(long_games > events() / 400, "the monkeys hardly played: {seen:?}");
    assert!(deleted.min(gave_way).min(imports) > 0, "{seen:?}");
}

#[test]
fn no_mangled_save_stops_a_game() {
    let stored = a_bit_of_everything().host.stored();
    let keys: Vec<&String> = stored.keys().collect();
    let mut set_aside = 0;
    for round in 0..events() / 40 {
        let key = keys[round % keys.len()];
        let mut monkey = Monkey::new(round as u64);
        monkey.app.host.values.replace(stored.clone());
        monkey.app.host.launches.set(1000);
        monkey.app.host.set(key, &mangle(&stored[key], &mut monkey.rng));
        let owner = ROUTES.into_iter().find(|route| key.contains(&format!(".{route}.")));
        monkey.app.reload().follow(owner.unwrap_or("2048")).statistics();
        monkey.app.my_games();
        for _ in 0..20 {
            monkey.act();
            monkey.check_frame();
        }
        set_aside += usize::from(monkey.app.host.get(&format!("quadcade.damaged.{key}")).is_some());
    }
    assert!(set_aside > events() / 400, "only {set_aside} were found to be damaged");
}

struct Monkey {
    app: TestApp,
    /// Another tab on the same storage, which it sometimes turns to.
    other: Option<TestApp>,
    /// The backups that it has made.
    files: Vec<String>,
    ledger: Ledger,
    rng: Rng,
    seed: u64,
}

/// What storage has held, and so must go on holding.
#[derive(Default)]
struct Ledger {
    stored: BTreeMap<String, String>,
    /// By key, each game that has had 20 moves, or 3 points in Pong, as it was last stored.
    promised: BTreeMap<String, Value>,
    /// The route of each deletion that has yet to reach storage.
    deletions: Vec<&'static str>,
    seen: Seen,
}

/// How often the hard cases came up.
#[derive(Clone, Copy, Debug, Default)]
struct Seen {
    long_games: usize,
    deleted: usize,
    gave_way: usize,
    imports: usize,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let (app, rng) = (TestApp::new(""), Rng::new(seed));
        Self { app, other: None, files: Vec::new(), ledger: Ledger::default(), rng, seed }
    }

    fn pick<Item: Clone>(&mut self, items: &[Item]) -> Item {
        items[self.rng.below(items.len())].clone()
    }

    fn place(&mut self) -> Vec2 {
        self.app.screen.size * vec2(self.rng.between(-0.1, 1.1), self.rng.between(-0.1, 1.1))
    }

    fn act(&mut self) {
        self.app.effects.clear();
        let page = self.open_page();
        match self.rng.below(100) {
            0..40 => self.type_something(),
            40..70 => self.point_at_something(),
            70..86 => {
                let seconds = self.pick(&[FRAME_SECONDS, FRAME_SECONDS, 0.1, 1.0, 30.0]);
                self.app.step(seconds);
            }
            86..90 => self.play_in_earnest(),
            90..93 => self.press_something_that_matters(),
            _ => self.disturb(),
        }
        if !self.app.shows("Delete") && self.app.shows("Game deleted.") {
            self.ledger.deletions.extend(page);
        }
    }

    fn type_something(&mut self) {
        use Key::*;
        let way = self.pick(&Direction::ALL);
        let key = match self.rng.below(3) {
            0 => {
                self.pick(&[Enter, Space, Escape, Backspace, Home, End, Tab, ShiftTab, Undo, Redo])
            }
            _ if self.rng.below(8) == 0 => {
                Char(self.pick(&['?', 'b', 'm', 'p', 'r', '1', '2', '3']))
            }
            _ => self.pick(&[Arrow(way), Wasd(way), Hjkl(way)]),
        };
        match self.rng.below(10) {
            0 => _ = self.app.send(Event::KeyDown { key, repeat: true }),
            // With no frame between them, as when keys come faster than frames.
            1 => {
                self.app.app.handle(Event::KeyDown { key: Arrow(way), repeat: false });
                self.app.key_down(key);
            }
            _ => _ = self.app.key(key),
        }
    }

    fn point_at_something(&mut self) {
        let nodes = &self.app.frame().nodes;
        let role = if self.rng.below(3) == 0 { Role::Cell } else { Role::Button };
        let targets: Vec<Node> = nodes.iter().filter(|node| node.role == role).cloned().collect();
        let any = nodes[self.rng.below(nodes.len())].clone();
        let target = if targets.is_empty() { any.clone() } else { self.pick(&targets) };
        let (here, there) = (self.place(), self.place());
        let phase = self.pick(&[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]);
        match self.rng.below(10) {
            0..4 => self.app.tap_at(target.rect.center()),
            4 => self.app.send(Event::Activated(any.id)),
            5 => self.app.send(Event::Focused(Some(any.id))),
            6 => self.app.swipe(here, there - here),
            7 => self.app.mouse(phase, here),
            _ => self.app.finger(self.rng.below(3) as u32 + 1, phase, here),
        };
    }

    /// Random input would hardly ever make a long game, or finish one.
    fn play_in_earnest(&mut self) {
        let (route, before) = (self.app.frame().route, self.app.position());
        let count = self.pick(&[1, 22, 22, if route == "2048" { 150 } else { 45 }]);
        if self.app.shows("Close") {
            self.app.key(Key::Escape);
        }
        let is_2048_in_play = route == "2048" && self.app.shows("Hint");
        self.app.play(if route == "pong" { count.min(4) } else { count });
        let has_notice = self.app.labels(Role::Status).iter().any(|line| line.ends_with(NOT_SAVED));
        if is_2048_in_play && self.app.position() != before && !has_notice {
            let cells = self.app.cells().join("-").replace("empty", "0");
            let shows_it = |entry: &str| entry.contains(&format!("-{cells}\""));
            let is_stored = self.app.host.values.borrow().values().any(|text| shows_it(text));
            assert!(is_stored, "not saved, and no notice, at {:?}", self.at());
        }
    }

    fn press_something_that_matters(&mut self) {
        let labels = ["Delete", "Star", "Options", "Try again", "Play Again", "New Game", "Undo"];
        let offered: Vec<_> = labels.into_iter().filter(|label| self.app.shows(label)).collect();
        if self.app.shows("Close") && !offered.is_empty() {
            let label = offered[self.rng.below(3).min(offered.len() - 1)];
            let nodes = self.app.frame().nodes.iter().filter(|node| node.label == label);
            let ids: Vec<_> = nodes.map(|node| node.id).collect();
            let id = self.pick(&ids);
            self.app.step(1.0).send(Event::Activated(id));
        } else if self.rng.below(3) == 0 || offered.is_empty() {
            self.app.follow("games");
        } else {
            let label = self.pick(&offered);
            let id = self.app.find(label).unwrap().id;
            self.app.step(1.0).send(Event::Activated(id));
        }
    }

    /// The route of the game whose page in "My games" is showing.
    fn open_page(&self) -> Option<&'static str> {
        let names = ["2048 · ", "Match · ", "Pong · "];
        let lines = self.app.shows("Delete").then(|| self.app.labels(Role::Text))?;
        let kind = |line: &String| names.iter().position(|name| line.starts_with(name));
        Some(ROUTES[lines.iter().rev().find_map(kind)?])
    }

    fn disturb(&mut self) {
        let host = self.app.host.clone();
        match self.rng.below(20) {
            0 | 1 => _ = self.app.reload(),
            2 => _ = self.app.resize(SCREENS[self.rng.below(SCREENS.len())]),
            3 => {
                let size = vec2(self.rng.between(0.0, 30.0), self.rng.between(0.0, 30.0));
                let usual = self.app.screen.size;
                self.app.resize(size.floor().powf(2.0));
                self.check_frame();
                self.app.resize(usual);
            }
            4 => _ = self.app.send(Event::Left).step(5.0).send(Event::Returned),
            5 => {
                let (route, seed) = (self.pick(&ROUTES), self.rng.below(9));
                self.app.send(Event::Link(format!("{route}?seed={seed}&size={seed}")));
            }
            6 => host.writes_left.set(Some(self.rng.below(4))),
            7 => host.quota.set(Some(self.rng.below(6000))),
            11 | 12 => host.quota.set(Some(host.bytes_used() + self.rng.below(600))),
            13 => self.files.extend(quadcade::app::backup::export(host.copy())),
            14 if !self.files.is_empty() => {
                let file = &self.files[self.rng.below(self.files.len())];
                self.ledger.seen.imports += usize::from(self.app.import(file).contains("added"));
            }
            15 => {
                let route = self.pick(&ROUTES);
                self.app.follow(route);
            }
            8 | 16 => {
                let other = self.other.take().unwrap_or_else(|| self.app.second_tab());
                self.other = Some(std::mem::replace(&mut self.app, other));
            }
            9 => host.date.set(host.date.get() + 1),
            10 => _ = self.app.change_screen(|screen| screen.prefers_reduced_motion ^= true),
            _ => {
                host.writes_left.set(None);
                host.quota.set(None);
            }
        }
    }

    /// Where to look, to make a failure happen again.
    fn at(&self) -> (u64, u64) {
        (self.seed, self.rng.draws)
    }

    fn check_frame(&self) {
        let (frame, at) = (self.app.frame(), self.at());
        let mut ids = HashSet::new();
        for node in &frame.nodes {
            assert!(ids.insert(node.id), "two of {node:?} at {at:?}");
            assert!((node.rect.corner() + node.rect.size()).is_finite(), "{node:?} at {at:?}");
        }
        let can_hold = |node: &Node| node.focusable || node.role.is_pressable();
        let focused = frame.focus.map(|id| frame.node(id).is_some_and(can_hold));
        assert!(focused.unwrap_or(frame.modal.is_none()), "the focus is lost at {at:?}");
    }

    /// All that was written loads, no long game has gone without cause, and no figure has fallen.
    fn check_storage(&mut self) {
        let (at, stored) = (self.at(), self.app.host.values.borrow());
        let ledger = &mut self.ledger;
        let gone = ledger.promised.extract_if(.., |key, _| !stored.contains_key(key));
        for (key, game) in gone {
            // Its ending may have been written in the same step in which it gave way.
            let says_over = |text: &String| text.contains(r#""over":true"#);
            let is_over = self.app.host.removed.borrow().get(&key).is_some_and(says_over);
            let is_spent = is_over && game["starred"] != true;
            if is_spent && self.app.has_said(GAVE_WAY) {
                ledger.seen.gave_way += 1;
            } else if let Some(index) = ledger.deletions.iter().position(|&of| game["game"] == of) {
                ledger.deletions.swap_remove(index);
                ledger.seen.deleted += 1;
            } else {
                panic!("{key} = {game} was lost at {at:?}");
            }
        }
        if !self.other.iter().chain([&self.app]).any(|tab| tab.shows(NOT_SAVED)) {
            ledger.deletions.clear();
        }

        for (key, old) in ledger.stored.iter().filter(|&(key, old)| stored.get(key) != Some(old)) {
            let now = figures(key, stored.get(key).map_or("null", |text| text));
            for (name, before) in figures(key, old) {
                assert!(now.get(&name) >= Some(&before), "{name} in {key} fell at {at:?}");
            }
        }
        for (key, text) in stored.iter().filter(|&(key, new)| ledger.stored.get(key) != Some(new)) {
            assert!(!key.contains("damaged"), "{key} = {text} at {at:?}");
            if key.contains(".entry.") {
                let game = text.parse::<Value>().unwrap()["about"].take();
                let is_new = !ledger.promised.contains_key(key);
                let enough = if game["game"] == "pong" { 3 } else { 20 };
                let inherited = game["inherited"].as_u64().unwrap_or(0);
                if !is_new || game["cursor"].as_u64() >= Some(inherited + enough) {
                    ledger.seen.long_games += usize::from(is_new);
                    ledger.promised.insert(key.clone(), game);
                }
            }
        }
        if ledger.stored != *stored {
            ledger.stored = stored.clone();
        }
    }

    /// A backup holds only games that replay, and "My games" lists those with over two moves.
    fn check_that_games_open(&self) {
        let backup = contents(&self.app.host);
        let games = entries(&backup);
        for (key, game) in &self.ledger.promised {
            let found = games.iter().map(|it| &it["about"]).find(|it| it["id"] == game["id"]);
            let is_listed =
                found.is_some_and(|found| found["standing"]["moves"].as_u64() > Some(2));
            assert!(is_listed, "{key} = {game} cannot be opened at {:?}", self.at());
            assert_eq!(found.unwrap()["start"], game["start"], "{key} lost its history");
        }
    }
}

/// The records and totals under a key, each such that more is better.
fn figures(key: &str, text: &str) -> BTreeMap<String, i64> {
    let value = || text.parse::<Value>().unwrap();
    let mut found = BTreeMap::new();
    let mut note = |name: String, figure: Option<i64>| found.extend(figure.map(|it| (name, it)));
    if key == "bestScore" {
        note("best".to_owned(), value().as_i64());
    } else if key.ends_with(".dailies") {
        note("days".to_owned(), value()["days"].as_array().map(|days| days.len() as i64));
    } else if key.contains(".records.") {
        for (name, best) in value().as_object().into_iter().flatten() {
            let sign = if name.ends_with("econds") { -1 } else { 1 };
            note(name.clone(), best["value"].as_i64().map(|value| sign * value));
        }
    } else if key.contains(".results.") {
        for result in value()["results"].as_array().into_iter().flatten() {
            for name in ["games", "wins", "score", "peak"] {
                note(format!("{name} of {}", result["id"]), result[name].as_i64());
            }
        }
    }
    found
}
