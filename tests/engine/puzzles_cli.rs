//! `gridcade chess puzzles`, run as a user would.

use serde_json::{Value, json};

use crate::common::run;
use crate::puzzles::built_in;

const BACK_RANK: &str = "r5k1/5ppp/8/8/8/8/8/1R2K3 b - - 0 1";

/// The exit status, and the object of each line.
fn list(arguments: &[&str], input: &str) -> (i32, Vec<Value>) {
    let output = run(&[&["puzzles", "--json"], arguments].concat(), input);
    let text = String::from_utf8(output.stdout).unwrap();
    (output.status.code().unwrap(), text.lines().map(|line| line.parse().unwrap()).collect())
}

#[test]
fn the_built_in_puzzles_are_listed_from_the_solvers_move() {
    let ((status, rows), puzzles) = (list(&[], ""), built_in());
    assert_eq!((status, rows.len()), (0, puzzles.len()));
    let (row, puzzle) = (&rows[6], &puzzles[6]);
    assert_eq!([&row["index"], &row["rating"]], [7, puzzle.rating]);
    assert_eq!(row["fen"], puzzle.start.play(puzzle.moves[0]).fen());
    assert_eq!(row["moves"], json!(puzzle.moves[1..].iter().map(ToString::to_string).collect::<Vec<_>>()));
}

#[test]
fn the_estimates_ignore_what_a_file_says_and_its_format() {
    let csv = |rating, themes| {
        format!("PuzzleId,FEN,Moves,Rating,Themes\nx,{BACK_RANK},a8a7 b1b8,{rating},{themes}")
    };
    let (status, rows) = list(&["-"], &csv(2900, "fork"));
    let rating = rows[0]["rating"].as_u64().unwrap();
    let expected = json!({
        "index": 1, "fen": "6k1/r4ppp/8/8/8/8/8/1R2K3 w - - 1 2", "moves": ["b1b8"], "rating": rating,
        "themes": ["backRankMate", "mateIn1"], "error": null, "warnings": [], "encoding": null,
    });
    assert!(status == 0 && rating < 1000 && rows == [expected], "{rows:?}");
    assert_eq!(list(&["-"], &csv(400, "pin")).1, rows);
    assert_eq!(list(&["-"], &format!("[FEN \"{BACK_RANK}\"]\n\n1... Ra7 2. Rb8#")).1, rows);
}

#[test]
fn people_get_the_solution_in_algebraic_notation() {
    let output = run(&["puzzles", "-"], "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.ends_with("  backRankMate mateIn1\n      6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n      Ra8#\n"),
        "{text}"
    );
}

#[test]
fn a_damaged_puzzle_is_named_and_the_others_are_rated() {
    let (status, rows) = list(&["-"], &format!("FEN,Moves\n{BACK_RANK},a8a7 b1c8\n{BACK_RANK},a8a7 b1b8\n"));
    assert!(status == 1 && rows[0]["rating"].is_null() && rows[1]["rating"].is_u64(), "{rows:?}");
    assert!(rows[0]["error"].as_str().unwrap().starts_with("Game 1, line 2: "), "{rows:?}");
}

#[test]
fn a_position_without_a_solution_is_a_warning_and_an_empty_file_an_error() {
    let (status, rows) = list(&["-"], BACK_RANK);
    assert!(status == 0 && rows[0]["rating"].is_null(), "{rows:?}");
    assert!(rows[0]["warnings"][0].as_str().unwrap().contains("no solution"), "{rows:?}");
    assert_eq!(list(&["-"], ""), (1, Vec::new()));
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn the_ratings_are_near_those_of_lichess() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/chess/lichess-puzzles-themes.csv");
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<_> = text.lines().take(101).collect();
    let (status, rows) = list(&["-"], &lines.join("\n"));
    let error = |(row, line): (&Value, &&str)| {
        row["rating"].as_u64().unwrap().abs_diff(line.split(',').nth(3).unwrap().parse().unwrap())
    };
    let mean = rows.iter().zip(&lines[1..]).map(error).sum::<u64>() / 100;
    assert!(status == 0 && rows.len() == 100 && mean < 250, "{mean}");
}
