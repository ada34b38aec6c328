//! Seeded nonsense against the whole app. `QUADCADE_EVENTS=1000000` makes a long run.

use crate::support::{FRAME_SECONDS, SCREENS, TestApp, mangle};
use quadcade::engine::geometry::{Direction, Vec2, vec2};
use quadcade::engine::input::{Event, Key, Phase};
use quadcade::engine::rng::Rng;
use quadcade::engine::ui::{Node, Role};
use quadcade::games::GAMES;
use serde_json::Value;
use std::collections::BTreeMap;

/// Each monkey starts afresh, so that first visits are tried as well as long ones.
const EVENTS_A_MONKEY: usize = 10_000;

fn events() -> usize {
    std::env::var("QUADCADE_EVENTS").map_or(30_000, |count| count.parse().unwrap())
}

#[test]
fn no_panic_no_invalid_state_and_no_lost_best_score() {
    let mut kinds_of_record = 0;
    for seed in 0..events().div_ceil(EVENTS_A_MONKEY) {
        let mut monkey = Monkey::new(seed as u64);
        let mut records = BTreeMap::new();
        for event in 0..EVENTS_A_MONKEY {
            monkey.act();
            monkey.check_frame();
            if event % 10 == 0 {
                monkey.check_storage(&mut records);
            }
        }
        kinds_of_record = kinds_of_record.max(records.len());
    }
    assert!(kinds_of_record >= 5, "the monkeys hardly played");
}

#[test]
fn no_mangled_save_stops_a_game() {
    let mut monkey = Monkey::new(99);
    (0..5000).for_each(|_| monkey.act());
    let stored = monkey.app.host.values.borrow().clone();
    let keys: Vec<&String> = stored.keys().collect();
    let mut set_aside = 0;
    for round in 0..events() / 20 {
        let key = keys[round % keys.len()];
        monkey = Monkey::new(round as u64);
        *monkey.app.host.values.borrow_mut() = stored.clone();
        monkey.app.host.set(key, &mangle(&stored[key], &mut monkey.rng));
        let owner = GAMES.iter().find(|entry| key.contains(entry.route())).unwrap_or(&GAMES[0]);
        monkey.app.reload().send(Event::Link(owner.route.to_owned()));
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
    rng: Rng,
    seed: u64,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        Self { app: TestApp::new(""), other: None, rng: Rng::new(seed), seed }
    }

    fn pick<Item: Clone>(&mut self, items: &[Item]) -> Item {
        items[self.rng.below(items.len())].clone()
    }

    fn place(&mut self) -> Vec2 {
        self.app.screen.size * vec2(self.rng.between(-0.1, 1.1), self.rng.between(-0.1, 1.1))
    }

    fn act(&mut self) {
        self.app.effects.clear();
        match self.rng.below(100) {
            0..45 => self.type_something(),
            45..75 => self.point_at_something(),
            75..94 => {
                let seconds = self.pick(&[FRAME_SECONDS, FRAME_SECONDS, 0.1, 1.0, 30.0]);
                self.app.step(seconds);
            }
            94..96 => self.follow_a_hint(),
            _ => self.disturb(),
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
            // With no frame after it, as when keys come faster than frames.
            1 => _ = self.app.app.handle(Event::KeyDown { key, repeat: false }),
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

    /// Random taps would hardly ever clear a pair in Animal Match.
    fn follow_a_hint(&mut self) {
        self.app.key(Key::Char('?')).step(FRAME_SECONDS);
        let words = self.app.last_announcement().split(' ');
        let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        let rows = self.app.labels(Role::Row).len();
        let nodes = self.app.frame().nodes.iter();
        let cells: Vec<Node> = nodes.filter(|node| node.role == Role::Cell).cloned().collect();
        if self.app.last_announcement().starts_with("Hint") {
            for place in numbers.chunks_exact(2) {
                // A notice about saving may have just taken the room that turned the board.
                if let Some(cell) = cells.get((place[0] - 1) * (cells.len() / rows) + place[1] - 1)
                {
                    self.app.tap_at(cell.rect.center());
                }
            }
        }
    }

    fn disturb(&mut self) {
        let host = self.app.host.clone();
        match self.rng.below(14) {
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
                let (route, seed) = (GAMES[self.rng.below(GAMES.len())].route, self.rng.below(9));
                self.app.send(Event::Link(format!("{route}?seed={seed}&size={seed}")));
            }
            6 => host.writes_left.set(Some(self.rng.below(4))),
            7 => host.quota.set(Some(self.rng.below(6000))),
            8 => {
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

    fn check_frame(&self) {
        let (frame, at) = (self.app.frame(), (self.seed, self.rng.draws));
        let mut ids: Vec<_> =
            frame.nodes.iter().map(|node| (node.id.index, node.id.name)).collect();
        ids.sort_unstable();
        assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "a repeated id at {at:?}");
        for node in &frame.nodes {
            assert!((node.rect.corner() + node.rect.size()).is_finite(), "{node:?} at {at:?}");
        }
        let focused = frame.focus.map(|id| frame.node(id).is_some_and(|node| node.focusable));
        let in_dialog = frame.nodes.iter().any(|node| node.role.is_dialog());
        assert!(focused.unwrap_or(!in_dialog), "the focus is lost at {at:?}");
    }

    /// All that was written loads, and no stored record has gone down or missing.
    fn check_storage(&self, records: &mut BTreeMap<String, u64>) {
        let at = (self.seed, self.rng.draws);
        let mut stored = BTreeMap::new();
        for (key, text) in self.app.host.values.borrow().iter() {
            assert!(!key.contains("damaged"), "{key} = {text} at {at:?}");
            if names_a_record(key) || names_a_record(text) {
                collect_records(key.clone(), &serde_json::from_str(text).unwrap(), &mut stored);
            }
        }
        for (path, before) in records.iter() {
            assert!(stored.get(path) >= Some(before), "{path} fell at {at:?}");
        }
        *records = stored;
    }
}

fn collect_records(path: String, value: &Value, found: &mut BTreeMap<String, u64>) {
    match value {
        Value::Object(fields) => {
            // A best time improves by going down.
            for (name, field) in fields.iter().filter(|(name, _)| !name.contains("time")) {
                collect_records(format!("{path}/{name}"), field, found);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                collect_records(format!("{path}/{index}"), item, found);
            }
        }
        Value::Number(number) if names_a_record(&path) => {
            found.insert(path, number.as_u64().unwrap());
        }
        _ => {}
    }
}

fn names_a_record(text: &str) -> bool {
    text.contains("best") || text.contains("longest")
}
