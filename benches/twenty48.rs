//! What 2048 costs early and late in a game, with saves in memory and in files.

mod host;
#[path = "../tests/support/mod.rs"]
mod support;

use host::{BenchHost, median, timed};
use quadcade::app::App;
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::host::Screen;
use quadcade::engine::input::{Event, Key};
use std::rc::Rc;
use support::{DESKTOP, FRAME_SECONDS, long_2048_game};

const REPEATS: usize = 201;

fn main() {
    println!("Median CPU time in µs, on 8×8. A move and an undo each include their save.\n");
    println!("| Saves in | At move | Move | Undo | Frame | Load |\n|---|---|---|---|---|---|");
    for in_files in [false, true] {
        for moves in [30, 30_000, 200_000] {
            let [play, undo, frame, load] = measure(BenchHost::new(in_files), moves);
            let store = if in_files { "files" } else { "memory" };
            println!("| {store} | {moves} | {play:.1} | {undo:.1} | {frame:.1} | {load:.0} |");
        }
    }
}

fn measure(host: Rc<BenchHost>, moves: usize) -> [f64; 4] {
    let open = |link: &str| App::new(host.clone(), Screen::plain(DESKTOP), link);
    let (link, position) = long_2048_game(moves);
    let way =
        [Left, Down, Right, Up].into_iter().find(|&way| position.play(way).is_some()).unwrap();
    let mut app = open(&link);
    let mut samples = [const { Vec::new() }; 4];
    for round in 0..REPEATS {
        for (kind, key) in [Key::Arrow(way), Key::Undo].into_iter().enumerate() {
            samples[kind].push(timed(|| _ = app.handle(Event::KeyDown { key, repeat: false })));
            host.clock.pass(FRAME_SECONDS);
            samples[2].push(timed(|| _ = app.frame()));
            app.take_effects();
        }
        if round % 20 == 0 {
            samples[3].push(timed(|| _ = open("").frame()));
        }
    }
    samples.map(median)
}
