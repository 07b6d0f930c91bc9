//! The built-in levels beside Microban and XSokoban. These are counts, so they are the same on every machine.

#[path = "../tests/solver/collection.rs"]
mod collection;
#[path = "../tests/solver/measures.rs"]
mod measures;

use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::solver;
use measures::{NAMES, ROOMS, effort, measure, quartiles};

const ROOM_LIMIT: u64 = 1_000_000;
const WAREHOUSE_LIMIT: u64 = 100_000;

fn main() {
    let (Some(microban), Some(xsokoban)) = (collection::public("microban"), collection::public("xsokoban"))
    else {
        return;
    };
    let levels = measures::built_in();
    let (rooms, warehouses) = levels.split_at(ROOMS);

    let [theirs, ours] = [&microban[..], rooms]
        .map(|levels| levels.iter().map(|level| measure(level, ROOM_LIMIT)).collect::<Vec<_>>());
    print_table(
        NAMES,
        &[("Microban", &theirs), ("our 117 rooms", &ours), ("their last 30", &ours[ROOMS - 30..])],
    );

    let [theirs, ours] =
        [&xsokoban[..], warehouses].map(|levels| levels.iter().map(measure_warehouse).collect::<Vec<_>>());
    let names = ["boxes", "pushes", "box changes", "positions to a first solution"];
    print_table(names, &[("XSokoban", &theirs), ("our warehouses", &ours)]);
}

/// The best solution is out of reach, so both sides are measured by the one that a hint gives.
fn measure_warehouse(level: &Level) -> [u64; 4] {
    let [pushes, changes, _] = effort(level, WAREHOUSE_LIMIT, solver::solve);
    let [.., to_first] = effort(level, WAREHOUSE_LIMIT, solver::solve_roughly);
    [level.box_count() as u64, pushes, changes, to_first]
}

fn print_table(names: [&str; 4], columns: &[(&str, &[[u64; 4]])]) {
    let heads: Vec<_> = columns.iter().map(|&(head, _)| head).collect();
    println!("| least / first quartile / median / third quartile | {} |", heads.join(" | "));
    println!("|{}", " --- |".repeat(1 + columns.len()));
    for (which, name) in names.iter().enumerate() {
        let cell =
            |(_, levels): &(_, &[_])| quartiles(levels, which).map(|value| value.to_string()).join(" / ");
        println!("| {name} | {} |", columns.iter().map(cell).collect::<Vec<_>>().join(" | "));
    }
    println!();
}
