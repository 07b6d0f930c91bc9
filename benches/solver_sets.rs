//! How many levels of public collections the solver solves in time. It takes about five minutes.

#[path = "../tests/solver/collection.rs"]
mod collection;

use std::time::Instant;

use gridcade::sokoban::rules::lurd;
use gridcade::sokoban::solver::{self, Budget, Verdict};

/// The collection, the seconds for each level, and what Festival 3.1 solves on a build machine.
const ROWS: [(&str, u64, &str); 6] = [
    ("Microban", 1, "152"),
    ("Microban", 10, "155"),
    ("Sasquatch", 5, "27"),
    ("XSokoban", 10, "85"),
    ("Holland", 3, ""),
    ("Grigr2002", 3, ""),
];

fn main() {
    println!(
        "| set | limit a level | solved | Festival 3.1 | not found in time |\n| --- | --- | --- | --- | --- |"
    );
    for (name, seconds, festival) in ROWS {
        let Some(levels) = collection::public(&name.to_lowercase()) else { continue };
        let mut missed = Vec::new();
        for (number, level) in (1..).zip(&levels) {
            let began = Instant::now();
            match solver::solve(
                level,
                &mut Budget::new(Budget::MEGABYTES, &mut |_| began.elapsed().as_secs() < seconds),
            ) {
                Verdict::Solved(solution) => {
                    let replay = lurd::replay(level, &lurd::write(&solution.moves)).expect("legal moves");
                    assert!(level.is_solved(&replay.position), "{name} {number} is not won");
                }
                Verdict::NotFound => missed.push(number.to_string()),
                Verdict::Unsolvable => panic!("{name} {number} is called unsolvable"),
            }
        }
        let (count, solved) = (levels.len(), levels.len() - missed.len());
        println!("| {name}, {count} | {seconds} s | {solved} | {festival} | {} |", missed.join(", "));
    }
}
