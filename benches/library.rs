//! What the library costs when it is empty, large and full, with saves in memory and in files.

mod host;
#[path = "../tests/support/mod.rs"]
mod support;

use host::{BenchHost, median, timed};
use quadcade::app::{App, backup};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::host::{Effect, Host, Screen};
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::Node;
use std::rc::Rc;
use std::time::Instant;
use support::{DESKTOP, backup_of_many};

const GAMES: u64 = 1000;
/// Few enough that no game ends.
const MOVES: usize = 50;
const REPEATS: usize = 11;

fn main() {
    let finished = backup_of_many(GAMES, true);
    let under_way = backup_of_many(GAMES, false);
    let cases = [
        ("memory", "none", None, false),
        ("memory", "1,000", Some(&finished), false),
        ("memory", "1,000 finished, and full", Some(&finished), true),
        ("memory", "1,000 under way, and full", Some(&under_way), true),
        ("files", "none", None, false),
        ("files", "1,000", Some(&finished), false),
    ];
    println!("CPU time of the game's thread. A move of 2048 on 4×4 includes its save.\n");
    println!("| Saves in | Games | Move, median µs | Mean µs | Reads | Writes | Start-up ms |");
    println!("|---|---|---|---|---|---|---|");
    for (store, games, backup, is_full) in cases {
        let host = host_with(backup, store);
        // The first launch makes a game, which the rest find.
        launch(&host);
        let start = repeated(&host, |host| _ = launch(host).frame());
        let host = host.relaunched();
        let mut app = launch(&host);
        host.memory.room.set(is_full.then_some(0));
        host.memory.reads.set(0);
        host.memory.writes.set(0);
        let times = time_moves(&mut app, &host);
        let a_move = |total: f64| total / times.len() as f64;
        let mean = a_move(times.iter().sum());
        let [reads, writes] = [&host.memory.reads, &host.memory.writes].map(|count| match store {
            "memory" => format!("{:.1}", a_move(count.get() as f64)),
            _ => "–".to_owned(),
        });
        let median = median(times);
        println!(
            "| {store} | {games} | {median:.1} | {mean:.1} | {reads} | {writes} | {start:.2} |"
        );
    }

    let times = time_to_disk(&host_with(Some(&finished), "files").relaunched());
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!("\nFrom a key to the disk: median {:.1} ms, worst {worst:.1} ms.", median(times));

    println!("\nWith 1,000 finished games, a backup of {} KB. Median ms.\n", finished.len() / 1000);
    println!("| Saves in | Start-up on My games | Export | Import |\n|---|---|---|---|");
    for store in ["memory", "files"] {
        let host = host_with(Some(&finished), store);
        let list = repeated(&host, |host| {
            App::new(host.clone(), Screen::plain(DESKTOP), "games").frame();
        });
        let export = repeated(&host, |host| _ = backup::export(host.clone()).unwrap());
        let import = |_| {
            let host = host_with(None, store);
            timed(|| _ = backup::import(host.clone(), &finished).unwrap()) / 1000.0
        };
        let import = median((0..3).map(import).collect());
        println!("| {store} | {list:.1} | {export:.1} | {import:.1} |");
    }
}

fn host_with(backup: Option<&String>, store: &str) -> Rc<BenchHost> {
    let host = BenchHost::new(store == "files");
    host.clock.launches.set(500);
    // Sound is synthesised at every move, and would hide the cost of the save.
    host.store().write("quadcade.settings", r#"{"version":2,"sound":false}"#).unwrap();
    if let Some(backup) = backup {
        backup::import(host.clone(), backup).unwrap();
    }
    host
}

fn launch(host: &Rc<BenchHost>) -> App {
    App::new(host.clone(), Screen::plain(DESKTOP), "2048")
}

/// The median time in ms of something that a fresh launch does.
fn repeated(host: &BenchHost, work: impl Fn(&Rc<BenchHost>)) -> f64 {
    let once = |_| {
        let host = host.relaunched();
        timed(|| work(&host)) / 1000.0
    };
    median((0..REPEATS).map(once).collect())
}

fn start_game(app: &mut App) {
    let starts = |node: &&Node| matches!(node.label.as_ref(), "New Game" | "Try again");
    let button = app.frame().nodes.iter().rfind(starts).unwrap().id;
    app.handle(Event::Activated(button));
}

/// The ms by the clock from each key until its move is on the disk: what a kill can lose.
fn time_to_disk(host: &Rc<BenchHost>) -> Vec<f64> {
    let mut app = launch(host);
    start_game(&mut app);
    let time = |way| {
        host.clock.pass(1.0);
        let start = Instant::now();
        app.handle(Event::KeyDown { key: Key::Arrow(way), repeat: false });
        host.finish_writing();
        start.elapsed().as_secs_f64() * 1000.0
    };
    [Left, Down, Right, Up].into_iter().cycle().take(MOVES).map(time).collect()
}

/// Plays one game after another. They grow, so full storage has to make room or refuse.
fn time_moves(app: &mut App, host: &BenchHost) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..60 {
        host.clock.pass(1.0);
        start_game(app);
        host.clock.pass(1.0);
        for way in [Left, Down, Right, Up].into_iter().cycle().take(MOVES) {
            host.clock.pass(0.2);
            app.frame();
            app.take_effects();
            let time =
                timed(|| _ = app.handle(Event::KeyDown { key: Key::Arrow(way), repeat: false }));
            let is_move =
                |it: &Effect| matches!(it, Effect::Announce(text) if text.starts_with("Moved"));
            times.extend(app.take_effects().iter().any(is_move).then_some(time));
        }
    }
    times
}
