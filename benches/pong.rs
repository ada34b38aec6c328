//! Plays an hour of Pong through the whole app at 60 Hz, with effects and sound on, and reports the
//! time that a frame takes and the memory in use.
//!
//! `cargo bench --bench pong`

#[path = "../tests/support/mod.rs"]
mod support;

use cpu_time::ThreadTime;
use quadcade::engine::input::{Event, Key, Phase, Pointer};
use quadcade::engine::ui::{Finish, Shape};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use std::alloc::System;
use support::{FRAME_SECONDS, TestApp};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const FRAMES_A_MINUTE: usize = 60 * 60;

fn main() {
    let mut milliseconds = Vec::with_capacity(60 * FRAMES_A_MINUTE);
    let mut app = TestApp::new("pong");
    let mut matches = 0;
    for minute in 1..=60 {
        for _ in 0..FRAMES_A_MINUTE {
            if !app.shows("Court") && !app.is_animating() {
                // From the title or a result, this starts a match against Medium.
                app.key(Key::Enter).key(Key::Char('1')).key(Key::Char('2'));
                matches += 1;
            }
            let drag = drag_to_ball(&app);
            let start = ThreadTime::now();
            drag.map(|pointer| app.app.handle(Event::Pointer(pointer)));
            app.step(FRAME_SECONDS);
            milliseconds.push(start.elapsed().as_secs_f64() * 1000.0);
            app.effects.clear();
        }
        if minute % 10 == 0 {
            let heap = HEAP.stats();
            let in_use = heap.bytes_allocated - heap.bytes_deallocated;
            let app_share = in_use - milliseconds.capacity() * size_of::<f64>();
            println!("minute {minute}: {} KB on the heap, match {matches}", app_share / 1000);
        }
    }
    milliseconds.sort_by(f64::total_cmp);
    for (name, share) in [("median", 0.5), ("99th percentile", 0.99), ("slowest", 1.0)] {
        let place = ((milliseconds.len() - 1) as f64 * share) as usize;
        println!("{name} frame: {:.3} ms", milliseconds[place]);
    }
}

/// A finger on the ball, which is the third thing drawn with a soft core.
fn drag_to_ball(app: &TestApp) -> Option<Pointer> {
    app.find("Court")?;
    let mut cores = app.frame().shapes.iter().filter_map(|shape| match shape {
        Shape::Box { rect, finish: Finish::Shadow(_), .. } => Some(rect.center()),
        _ => None,
    });
    Some(Pointer { id: 1, phase: Phase::Down, at: cores.nth(2)?, touch: true })
}
