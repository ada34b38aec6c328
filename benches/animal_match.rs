//! Times Animal Match's rules on the Huge board: `cargo bench --bench animal_match`.
//!
//! Each row is the worst case met in whole games of random play under all seven gravities.

use cpu_time::ThreadTime;
use quadcade::engine::rng::Rng;
use quadcade::games::animal_match::rules::{Deal, Gravity, Guide, Mode, Position, Size};
use std::hint::black_box;
use std::process::ExitCode;

const GAMES_PER_GRAVITY: u64 = 10;

fn main() -> ExitCode {
    let mut deals = Timings::new("deal", 2.0);
    let mut shuffles = Timings::new("shuffle", 2.0);
    let mut searches = Timings::new("search for a pair", 0.1);
    let mut hints = Timings::new("hint", 8.0);
    for gravity in Gravity::ALL {
        for seed in 0..GAMES_PER_GRAVITY {
            let deal = || Position::new(Size::Huge, Mode::Relaxed(gravity), seed);
            deals.time(deal);
            let (mut position, mut rng) = (deal(), Rng::new(seed));
            while let Some(pair) = position.board.any_pair(rng.draw()) {
                shuffles.time(|| Deal::new(&position.board, gravity, &mut Rng::new(seed)));
                hints.time(|| Guide::default().hint(&position));
                let turn = position.join(pair).expect("the search finds legal pairs");
                // A dead end is the slowest search, because it rules out every pair.
                let board = turn.before_shuffle.unwrap_or(turn.next.board);
                searches.time(|| black_box(&board).is_stuck());
                position = turn.next;
            }
        }
    }
    println!("{:18} {:>10} {:>10} {:>10}", "milliseconds", "median", "worst", "target");
    let met = [deals, shuffles, searches, hints].map(Timings::report);
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

struct Timings {
    name: &'static str,
    target: f64,
    milliseconds: Vec<f64>,
}

impl Timings {
    fn new(name: &'static str, target: f64) -> Self {
        Self { name, target, milliseconds: Vec::new() }
    }

    /// Keeps the fastest of three runs of the same work, in this thread's CPU time.
    fn time<T>(&mut self, work: impl Fn() -> T) {
        let run = |_| {
            let start = ThreadTime::now();
            black_box(work());
            start.elapsed().as_secs_f64() * 1000.0
        };
        self.milliseconds.push((0..3).map(run).fold(f64::INFINITY, f64::min));
    }

    /// Prints a row, and returns whether the target was met.
    fn report(mut self) -> bool {
        self.milliseconds.sort_by(f64::total_cmp);
        let count = self.milliseconds.len();
        let (median, worst) = (self.milliseconds[count / 2], self.milliseconds[count - 1]);
        println!("{:18} {median:10.4} {worst:10.4} {:10.1}", self.name, self.target);
        worst < self.target
    }
}
