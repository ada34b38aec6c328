//! Plays seeded games by the coach's advice, and reports how far they get and how long it thinks.
//!
//! `cargo bench --bench coach -- [quick|full] [games] [first seed] [size] [peer's ms a move]`

use cpu_time::ThreadTime;
use quadcade::engine::library::Replay;
use quadcade::games::twenty48::coach::{Coach, Effort};
use quadcade::games::twenty48::rules::{Position, SIZES};
use std::{env, error::Error, str::FromStr};

/// Games on the larger boards would go on for days.
const MOST_MOVES: usize = 50_000;

fn main() -> Result<(), Box<dyn Error>> {
    let effort = match argument(0)?.unwrap_or("quick".to_owned()).as_str() {
        "quick" => Effort::Quick,
        "full" => Effort::Full,
        _ => return Err("the effort is quick or full".into()),
    };
    let games: u64 = argument(1)?.unwrap_or(20);
    let first_seed: u64 = argument(2)?.unwrap_or(1);
    let size = argument(3)?.unwrap_or(4);
    let peer_time: Option<f64> = argument(4)?;
    if games == 0 || !SIZES.contains(&size) {
        return Err("play at least one game, on a size from 3 to 8".into());
    }

    let (mut coach, mut times) = (Coach::default(), Times::default());
    let ends: Vec<Position> = (0..games)
        .map(|game| Position::new(size, first_seed.wrapping_add(game)))
        .map(|start| play(start, &mut coach, effort, &mut times))
        .collect();

    println!("{effort:?}, {size}×{size}, {games} games from seed {first_seed}");
    report_strength(&ends);
    let move_time = report_times("move", &mut times.moves);
    report_times("slice", &mut times.slices);
    if let Some(peer_time) = peer_time {
        println!("{:.2} of the peer's time a move", move_time / peer_time);
    }
    Ok(())
}

fn argument<T: FromStr>(index: usize) -> Result<Option<T>, String> {
    let word = env::args().skip(1).filter(|word| word != "--bench").nth(index);
    word.map(|word| word.parse().map_err(|_| format!("cannot read {word}"))).transpose()
}

/// Milliseconds of this thread's processor time.
#[derive(Default)]
struct Times {
    moves: Vec<f64>,
    slices: Vec<f64>,
}

fn play(mut position: Position, coach: &mut Coach, effort: Effort, times: &mut Times) -> Position {
    for _ in 0..MOST_MOVES {
        let start = ThreadTime::now();
        let mut spent = 0.0;
        coach.ask(&position.board, effort);
        let advice = loop {
            let advice = coach.think();
            let now = start.elapsed().as_secs_f64() * 1000.0;
            times.slices.push(now - spent);
            spent = now;
            if let Some(advice) = advice {
                break advice;
            }
        };
        times.moves.push(spent);
        let Some(direction) = advice.best() else { break };
        position = position.after(direction).expect("the coach advises a legal move");
    }
    position
}

fn report_strength(ends: &[Position]) {
    let percent = |count: usize| 100.0 * count as f64 / ends.len() as f64;
    let largest: Vec<u64> = ends.iter().map(|end| end.board.largest().value()).collect();
    let mut tile = ends[0].board.goal().value();
    while let reached @ 1.. = largest.iter().filter(|&&value| value >= tile).count() {
        println!("{tile:>6} in {:.1}%", percent(reached));
        tile *= 2;
    }
    let unfinished = ends.iter().filter(|end| !end.board.is_stuck()).count();
    println!("still going after {MOST_MOVES} moves: {:.1}%", percent(unfinished));
    println!("mean score: {}", ends.iter().map(|end| end.score).sum::<u64>() / ends.len() as u64);
}

/// Returns the mean.
fn report_times(name: &str, times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let (nearly_all, worst) = (times[times.len() * 999 / 1000], times[times.len() - 1]);
    println!("ms a {name}: mean {mean:.3}, 99.9% within {nearly_all:.3}, worst {worst:.3}");
    mean
}
