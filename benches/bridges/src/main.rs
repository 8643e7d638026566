//! Times each bridge beside its library's own way of doing the same.
//!
//! With arguments, it runs only the rows whose names contain one of them. With `REPEAT=n` and
//! `SIDE=ours` or `SIDE=theirs` it runs that side `n` times, untimed, for a profiler.

mod requests;
mod templates;

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

const BATCHES: usize = 200;
const LEAST_BATCH_TIME: Duration = Duration::from_millis(2);

/// One operation, which returns its answer.
type Side = Box<dyn Fn() -> String>;

struct Row {
    name: String,
    ours: Side,
    theirs: Side,
    /// The most that our time may be, as a multiple of theirs.
    target: f64,
}

/// The processor time of `count` operations, which all run on this thread.
fn run(side: &Side, count: u32) -> Duration {
    let start = ThreadTime::now();
    for _ in 0..count {
        black_box(side());
    }
    start.elapsed()
}

/// The time of one operation on each side: the least of many batches, which are taken in turn.
fn measure(row: &Row) -> [Duration; 2] {
    let sides = [&row.ours, &row.theirs];
    let counts = sides.map(|side| {
        let mut count = 1;
        while run(side, count) < LEAST_BATCH_TIME {
            count *= 2;
        }
        count
    });
    let mut least = [Duration::MAX; 2];
    for _ in 0..BATCHES {
        for (index, side) in sides.iter().enumerate() {
            least[index] = least[index].min(run(side, counts[index]) / counts[index]);
        }
    }
    least
}

fn main() {
    let filters: Vec<String> = std::env::args().skip(1).collect();
    let mut rows = requests::rows();
    rows.extend(templates::rows());
    rows.retain(|row| filters.is_empty() || filters.iter().any(|part| row.name.contains(part)));

    if let Ok(count) = std::env::var("REPEAT") {
        let is_theirs = std::env::var("SIDE").is_ok_and(|side| side == "theirs");
        for row in &rows {
            let side = if is_theirs { &row.theirs } else { &row.ours };
            run(side, count.parse().expect("REPEAT is a number"));
        }
        return;
    }

    println!("| Operation | Bridge | The library's own | Ratio | Target |\n|---|---|---|---|---|");
    for row in &rows {
        assert_eq!((row.ours)(), (row.theirs)(), "{}", row.name);
        let [ours, theirs] = measure(row);
        let ratio = ours.as_secs_f64() / theirs.as_secs_f64();
        let verdict = if ratio <= row.target { "met" } else { "missed" };
        let (name, target) = (&row.name, row.target);
        println!("| `{name}` | {ours:.1?} | {theirs:.1?} | {ratio:.3} | {target}, {verdict} |");
    }
}
