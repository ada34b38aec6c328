//! Saves of released formats. Those of format 1 were recorded by playing that release.

use crate::NOT_SAVED;
use crate::player::{contents, entries, visit};
use crate::support::{TestApp, TestHost};
use quadcade::engine::geometry::vec2;
use quadcade::engine::input::{Event, Key};
use serde_json::Value;
use std::collections::BTreeSet;
use std::rc::Rc;

const EVERYTHING: &str = include_str!("../fixtures/version-1/everything.json");
const VERSION_1: [&str; 4] = [
    include_str!("../fixtures/version-1/2048.json"),
    include_str!("../fixtures/version-1/match.json"),
    include_str!("../fixtures/version-1/pong.json"),
    EVERYTHING,
];

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap())
}

/// The storage that a recording left, on the day that it was made.
fn host_of(recording: &Value) -> Rc<TestHost> {
    let host = TestHost::with(&[]);
    host.date.set(20_821);
    host.launches.set(1000);
    for (key, text) in recording["storage"].as_object().unwrap() {
        host.set(key, text.as_str().unwrap());
    }
    host
}

fn open(host: &TestHost) -> TestApp {
    TestApp::open(host.copy(), vec2(1280.0, 860.0), "")
}

impl TestApp {
    /// `#link`, `Menu > Label`, `Undo ×3` or the label of a button.
    fn take_step(&mut self, step: &str) {
        match (step.strip_prefix('#'), step.strip_prefix("Menu > "), step.split_once(" ×")) {
            (Some(link), ..) => _ = self.follow(link),
            (_, Some(label), _) => _ = self.choose(label),
            (.., Some((label, times))) => {
                let key = if label == "Undo" { Key::Undo } else { Key::Redo };
                (0..times.parse().unwrap()).for_each(|_| _ = self.key_down(key));
            }
            _ => _ = self.tap(step),
        }
    }

    #[track_caller]
    fn assert_cells(&self, cells: &Value, name: &Value) {
        let expected = cells.as_str().unwrap().replace(" / ", " ");
        assert_eq!(self.cells().join(" ").replace("empty", "."), expected, "{name}");
    }

    /// How often a key changes the board when it is held.
    fn steps_by(&mut self, key: Key, word: &str) -> u64 {
        let mut steps = 0;
        loop {
            let before = self.cells();
            self.send(Event::KeyDown { key, repeat: true });
            if self.cells() == before {
                return steps;
            }
            assert!(self.announcements().iter().any(|said| said.starts_with(word)));
            steps += 1;
        }
    }
}

fn check_game(host: &TestHost, game: &Value) {
    let (mut app, name) = (open(host), &game["name"]);
    texts(&game["reach"]).for_each(|step| app.take_step(step));
    let kept =
        ["Score ", "Best ", "Time ", "Pairs left ", "Level ", "Shuffles ", "Hints ", "Player 1"];
    for label in texts(&game["labels"]).filter(|it| kept.iter().any(|start| it.starts_with(start)))
    {
        // The clock runs on the way there.
        let is_running = label.starts_with("Time ") && game["paused"] == false;
        let mut shown = app.frame().nodes.iter();
        let is_shown = shown.any(|node| {
            label.split(" · ").all(|part| node.label.split(" · ").any(|it| it == part))
        });
        assert!(is_shown || is_running, "{name} has no {label:?}");
    }
    if game["game"] == "pong" {
        return assert!(app.shows("PAUSED"));
    }
    if game["paused"] == true {
        app.tap("Resume");
    }
    app.assert_cells(&game["cells"], name);
    assert!(game["dialog"].as_str().is_none_or(|title| app.shows(title)), "{name}");
    if let Some(link) = game["link"].as_str() {
        assert_eq!(app.choose("Share").copied_link(), link[1..], "{name}");
    }
    let [undo, redo] = ["undo", "redo"].map(|field| game[field].as_u64().unwrap());
    assert_eq!(app.steps_by(Key::Undo, "Und"), undo, "{name}");
    if game["firstBoard"].is_string() {
        app.assert_cells(&game["firstBoard"], name);
    }
    assert_eq!(app.steps_by(Key::Redo, "M"), undo + redo, "{name}");
}

fn check_statistics(host: &TestHost, recording: &Value) {
    let mut app = open(host);
    for (name, lines) in recording["statistics"].as_object().unwrap() {
        let (route, size) = name.split_once(' ').unwrap_or((name, ""));
        app.follow(route);
        if !size.is_empty() {
            app.choose(size);
        }
        let shown = app.statistics();
        let is_figure = |line: &&str| line.contains(|it: char| it.is_ascii_digit() || it == '–');
        for line in texts(lines).filter(is_figure) {
            // Two things are worded anew.
            let line = line.replace(&format!("Games on {size}"), "Games");
            let line = line.trim().replace(". ", ", ");
            assert!(shown.contains(&line), "no {line:?} in {shown:?}");
        }
    }
}

#[test]
fn every_game_and_statistic_of_format_1_opens_whole() {
    for recording in VERSION_1 {
        let recording: Value = recording.parse().unwrap();
        let old = host_of(&recording);
        let upgraded = open(&old);
        assert_eq!(upgraded.announcements(), [""; 0]);
        assert_eq!(upgraded.frame().route, &recording["opens"]["link"].as_str().unwrap()[1..]);
        assert!(upgraded.shows(texts(&recording["opens"]["labels"]).next().unwrap()));
        let left = upgraded.host.stored();
        let is_old = |key: &&String| left[*key].starts_with(r#"{"version":1"#);
        assert!(left.keys().filter(is_old).all(|key| key == "quadcade.settings"), "{left:?}");
        for key in ["gameState", "bestScore"] {
            assert_eq!(upgraded.host.get(key), old.get(key));
        }
        for game in recording["games"].as_array().unwrap() {
            check_game(&upgraded.host, game);
        }
        check_statistics(&upgraded.host, &recording);
    }
}

#[test]
fn the_settings_and_options_of_format_1_are_kept() {
    let backup = contents(&open(&host_of(&EVERYTHING.parse().unwrap())).host);
    let chosen = [
        ("/settings/theme", "dark"),
        ("/settings/motion", "reduced"),
        ("/games/0/options/autoplaySpeed", "fast"),
        ("/games/2/options/difficulty", "hard"),
        ("/games/2/options/palette", "lime"),
    ];
    for (pointer, value) in chosen {
        assert_eq!(backup.pointer(pointer).unwrap(), value);
    }
    assert_eq!(backup["settings"]["sound"], false);
}

/// Every game, result and record, less the times, which depend on how long the visit took.
fn summary(host: &TestHost) -> BTreeSet<String> {
    let backup = contents(host);
    let fields = ["id", "start", "cursor", "board", "countsAs", "origin"];
    let game = |entry: &Value| {
        fields.map(|field| entry["about"][field].to_string()).join(" ")
            + &entry["moves"].to_string()
    };
    let mut lines: BTreeSet<String> = entries(&backup).into_iter().map(game).collect();
    for kind in backup["games"].as_array().unwrap() {
        let counts = ["records", "results"].map(|field| kind[field].as_array().unwrap());
        lines.extend(counts.into_iter().flatten().chain([&kind["dailies"]]).map(Value::to_string));
    }
    lines
}

fn differences(host: &TestHost, expected: &BTreeSet<String>) -> Vec<String> {
    summary(host).symmetric_difference(expected).cloned().collect()
}

/// After any interruption, the same is there as after an upgrade in one go with the same play.
fn check_interrupted(interrupt: impl Fn(&TestHost, usize)) {
    let old = host_of(&EVERYTHING.parse().unwrap());
    let play = |app: &mut TestApp| {
        app.follow("2048").choose("4×4").key(Key::Redo).choose("5×5").play(3);
    };
    let mut clean = visit(old.copy(), "");
    let (unplayed, opening) = (summary(&clean.host), clean.position());
    play(&mut clean);
    let played = summary(&clean.host);

    for step in 0.. {
        let host = old.copy();
        interrupt(&host, step);
        let mut app = visit(host.clone(), "");
        if !app.shows(NOT_SAVED) {
            return assert!(step > 20, "it was hardly interrupted");
        }
        assert_eq!(visit(host.copy(), "").position(), opening, "step {step}");
        assert_eq!(differences(&host, &unplayed), [""; 0], "step {step}");

        // The next visit is no luckier, but is played until storage recovers.
        app.reload();
        play(&mut app);
        host.writes_left.set(None);
        host.quota.set(None);
        assert!(!app.key(Key::Tab).shows(NOT_SAVED), "step {step}");
        assert_eq!(differences(&host, &played), [""; 0], "step {step}");
    }
}

#[test]
fn an_upgrade_cut_by_a_kill_after_any_write_loses_nothing() {
    check_interrupted(|host, writes| host.writes_left.set(Some(writes)));
}

#[test]
fn an_upgrade_cut_by_full_storage_loses_nothing() {
    check_interrupted(|host, step| host.quota.set(Some(host.bytes_used() + 300 * step)));
}

#[test]
fn play_that_was_saved_while_old_keys_remained_is_neither_lost_nor_doubled() {
    let old = host_of(&EVERYTHING.parse().unwrap());
    let mut app = visit(old.copy(), "2048");
    let position = app.choose("4×4").finish().position();
    let (statistics, before) = (app.statistics(), contents(&app.host));
    for (key, text) in old.stored().iter().filter(|(key, _)| key.starts_with("quadcade.2048.")) {
        app.host.set(key, text);
    }
    assert_eq!((app.reload().position(), app.statistics()), (position, statistics));
    // Its three undone moves may come back as a game of their own.
    assert!(entries(&contents(&app.host)).len() <= entries(&before).len() + 1);
}

#[test]
fn the_storage_and_the_backup_of_format_2_open_whole() {
    let recording: Value = include_str!("../fixtures/version-2/everything.json").parse().unwrap();
    let imported = visit(TestHost::with(&[]), "");
    imported.host.date.set(20_821);
    quadcade::app::backup::import(imported.host.clone(), &recording["backup"].to_string()).unwrap();
    for host in [host_of(&recording), imported.host] {
        let mut app = open(&host);
        assert_eq!(app.announcements(), [""; 0]);
        let games = recording["games"].as_array().unwrap();
        assert_eq!(app.my_games().len(), games.len());
        for game in games {
            let label = game["label"].as_str().unwrap();
            assert!(
                app.go_on_with(label).position().iter().eq(texts(&game["position"])),
                "{label}"
            );
            assert!(app.statistics().iter().eq(texts(&game["statistics"])), "{label}");
            assert_eq!(app.steps_by(Key::Undo, "Und"), game["undo"], "{label}");
            app = open(&host);
        }
    }
}
