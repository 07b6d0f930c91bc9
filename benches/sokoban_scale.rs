//! Whether ten times the input costs at most twelve times the time and the memory.

mod common;

use std::process::ExitCode;

use gridcade::sokoban::advice::deadlock;
use gridcade::sokoban::advice::path::BoxPaths;
use gridcade::sokoban::format;
use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::saves::builtin;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const LIMIT: f64 = 12.0;
const RUNS: usize = 30;

/// The milliseconds of the quickest run, and the most kilobytes held at once.
fn measure(work: &dyn Fn()) -> (f64, f64) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let seconds = common::best_seconds(RUNS, work);
    (seconds * 1e3, (HEAP.peak_usage() - before) as f64 / 1e3)
}

/// Prints a row, and returns whether it is within the limit.
fn compare<T>(name: &str, [small, large]: [T; 2], work: fn(&T)) -> bool {
    let (small, large) = (measure(&|| work(&small)), measure(&|| work(&large)));
    let (time, memory) = (large.0 / small.0, large.1 / small.1);
    println!(
        "| {name} | {:.3} | {:.3} | {time:.1} | {:.0} | {:.0} | {memory:.1} |",
        small.0, large.0, small.1, large.1
    );
    time <= LIMIT && memory <= LIMIT
}

/// The first ten built-in levels over and over, with their notes, as SOK and as SLC.
fn collections(count: usize) -> [String; 2] {
    let mut collection = format::read(builtin::SETS[0]).unwrap();
    collection.entries = collection.entries[..10].iter().cycle().take(count).cloned().collect();
    let element = |entry: &format::Entry| {
        format!(
            "<Level Id=\"{}\">\n<L>{}</L>\n</Level>\n",
            entry.title,
            entry.board.replace('\n', "</L>\n<L>")
        )
    };
    [format::write(&collection), collection.entries.iter().map(element).collect()]
}

fn read_and_check(text: &impl AsRef<str>) {
    assert!(format::read(text.as_ref()).unwrap().entries.iter().all(|entry| entry.level().is_ok()));
}

/// Halls with 961 and 9,604 squares inside their walls; the second is the largest board there
/// is. A box stands near one corner and its goal near the other.
fn halls(filling: fn(usize, usize) -> char) -> [Level; 2] {
    [33, 100].map(|side| {
        let square = |x: usize, y: usize| match (x, y) {
            _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
            (1, 1) => '@',
            (2, 2) => '$',
            _ if (x, y) == (side - 3, side - 3) => '.',
            _ if x < 4 || y < 4 || x > side - 5 || y > side - 5 => ' ',
            _ => filling(x, y),
        };
        let rows: Vec<String> = (0..side).map(|y| (0..side).map(|x| square(x, y)).collect()).collect();
        Level::parse(&rows.join("\n")).unwrap()
    })
}

fn push_across(level: &Level) {
    let (origin, goal) = (2 * level.width() + 2, level.cells().len() - 2 * level.width() - 3);
    assert!(BoxPaths::new(level, level.start(), origin).moves_to(level, level.start(), goal).is_some());
}

fn look_for_deadlock(level: &Level) {
    assert_eq!(deadlock::find(level, level.start()), None);
}

fn main() -> ExitCode {
    let ([sok, slc], [large_sok, large_slc]) = (collections(1000), collections(10_000));
    let pillars = |x, y| if x % 3 == 0 && y % 3 == 0 { '#' } else { ' ' };
    let boxes = |x, y| if x % 2 == 0 && y % 2 == 0 { '*' } else { ' ' };
    println!("| work | small, ms | large, ms | ratio | small, KB | large, KB | ratio |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    let within_limit = [
        compare("Read and check SOK: 1,000 and 10,000 levels", [sok, large_sok], read_and_check),
        compare("Read and check SLC: 1,000 and 10,000 levels", [slc, large_slc], read_and_check),
        compare("Box paths, open hall: 33x33 and 100x100", halls(|_, _| ' '), push_across),
        compare("Box paths among pillars", halls(pillars), push_across),
        compare("Deadlock tests, a box on every fourth square", halls(boxes), look_for_deadlock),
    ];
    if within_limit.contains(&false) {
        eprintln!("A ratio is over the limit of {LIMIT}.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
