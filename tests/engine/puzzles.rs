//! The built-in puzzles, and the estimates of any puzzle's rating and themes.

use std::collections::HashSet;

use gridcade::chess::engine::{Engine, Limits};
use gridcade::chess::puzzle::{Bank, Puzzle, Solution, Theme, Themes, rating, themes};
use gridcade::chess::rules::{Move, Position};
use gridcade::game::fingerprint;

use crate::common::{game, position};

pub fn built_in() -> Vec<Puzzle> {
    let bank = Bank::new(include_str!("../../levels/puzzles.txt").into());
    (0..bank.len()).map(|index| bank.puzzle(index).unwrap_or_else(|| panic!("line {}", index + 1))).collect()
}

/// The position after each move.
fn positions(puzzle: &Puzzle) -> Vec<Position> {
    let play = |position: &mut Position, &mv| {
        *position = position.play(mv);
        Some(*position)
    };
    puzzle.moves.iter().scan(puzzle.start, play).collect()
}

fn solution(fen: &str, moves: &str) -> Option<Solution> {
    let moves: Vec<_> = moves.split_whitespace().map(|word| Move::parse_uci(word).unwrap()).collect();
    Solution::new(position(fen), &moves)
}

#[test]
fn there_are_puzzles_of_every_difficulty_and_theme() {
    let puzzles = built_in();
    assert!(puzzles.len() >= 3000);
    for floor in (600..2200).step_by(200) {
        let count = puzzles.iter().filter(|puzzle| (floor..floor + 200).contains(&puzzle.rating)).count();
        assert!(count >= 200, "{count} from {floor}");
    }
    for theme in Theme::ALL.into_iter().filter(|theme| ![Theme::MateIn4, Theme::MateIn5].contains(theme)) {
        let count = puzzles.iter().filter(|puzzle| puzzle.themes.contains(theme)).count();
        assert!(count >= 50, "{count} of {theme:?}");
    }
}

#[test]
fn no_position_is_asked_twice() {
    let mut seen = HashSet::new();
    for puzzle in built_in() {
        let mut asked = positions(&puzzle).into_iter().step_by(2);
        assert!(asked.all(|position| seen.insert(position.key())), "{}", puzzle.line());
    }
}

#[test]
fn a_mate_is_tagged_with_its_length_and_no_other_move_mates_at_once() {
    for puzzle in built_in() {
        let positions = positions(&puzzle);
        let mates = positions.last().unwrap().is_checkmate();
        let tagged: Vec<_> =
            puzzle.themes.iter().filter(|theme| theme.name().starts_with("mateIn")).collect();
        let expected = Vec::from_iter(mates.then(|| Theme::mate_in(puzzle.moves.len() / 2)));
        assert_eq!(tagged, expected, "{}", puzzle.line());
        for (position, &answer) in positions.iter().zip(&puzzle.moves[1..]).step_by(2) {
            let others: Vec<_> = position.legal_moves().into_iter().filter(|&mv| mv != answer).collect();
            let another_mates = others.iter().any(|&mv| position.play(mv).is_checkmate());
            assert!(!others.is_empty() && !another_mates, "{}", puzzle.line());
        }
    }
}

#[test]
fn a_mate_in_two_is_forced() {
    let can_mate =
        |position: Position| position.legal_moves().iter().any(|&mv| position.play(mv).is_checkmate());
    for puzzle in built_in().iter().filter(|puzzle| puzzle.themes.contains(Theme::MateIn2)) {
        let defending = positions(puzzle)[1];
        assert!(defending.legal_moves().iter().all(|&mv| can_mate(defending.play(mv))), "{}", puzzle.line());
    }
}

#[test]
fn the_motifs_are_recognised_and_their_lookalikes_are_not() {
    let cases = [
        ("r3k3/7p/8/3N4/8/8/6PP/4K3 w", "d5c7 e8d7 c7a8", "fork"),
        // The knight attacks the king alone.
        ("4k3/7p/8/3N4/8/8/6PP/4K3 w", "d5f6 e8e7 f6h7", ""),
        ("4k3/7p/8/4n3/8/8/5PPP/4R1K1 w", "f2f4 e8d7 f4e5", "pin"),
        // The king is not behind this knight.
        ("6k1/7p/8/4n3/8/8/5PPP/4R1K1 w", "f2f4 g8g7 f4e5", ""),
        ("8/7p/2q5/3k4/8/8/4B1PP/6K1 w", "e2f3 d5c5 f3c6", "skewer"),
        ("4k3/3q3p/8/8/4N3/8/6PP/4R2K w", "e4c5 e8f8 c5d7", "discoveredAttack"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "backRankMate mateIn1"),
        // The other king, and no pawn, shuts this one in.
        ("6k1/8/6K1/8/8/8/8/R7 w", "a1a8", "mateIn1"),
        ("8/P6k/8/8/8/8/8/4K3 w", "a7a8q", "promotion"),
        ("r6k/6pp/7N/8/8/1Q6/8/6K1 w", "b3g8 a8g8 h6f7", "sacrifice mateIn2"),
        ("7k/8/8/8/8/8/6q1/7K w", "h1g2", "equality"),
    ];
    for (fen, moves, expected) in cases {
        let found: Vec<_> = themes(&solution(fen, moves).unwrap()).iter().map(Theme::name).collect();
        assert_eq!(found.join(" "), expected, "{fen}");
    }
}

#[test]
fn a_solution_is_legal_and_ends_on_the_solvers_move() {
    let length = |moves| solution("4k3/8/8/8/8/8/8/R3K3 w", moves).map(|solution| solution.moves().count());
    assert_eq!(["", "a1b2", "a1a7", "a1a7 e8d8"].map(length), [None, None, Some(1), Some(1)]);
}

#[test]
fn the_lines_that_links_and_dailies_rely_on_never_change() {
    let lines: String = built_in()[..3_562].iter().map(|puzzle| puzzle.line() + "\n").collect();
    assert_eq!(fingerprint(lines.as_bytes()), 0x6b32_3c44_4e63_5e79);
}

/// The file's estimates stay as they were made, while the engine behind them improves.
#[test]
fn the_ratings_and_themes_in_the_file_agree_with_the_present_estimates() {
    let by_rule =
        |themes: Themes| themes.iter().filter(|&theme| theme != Theme::Equality).collect::<Vec<_>>();
    let mut gaps = Vec::new();
    for puzzle in built_in().iter().step_by(50) {
        let solution = Solution::after_mistake(puzzle.start, &puzzle.moves).unwrap();
        gaps.push(u32::from(rating(&solution).abs_diff(puzzle.rating)));
        assert_eq!(by_rule(themes(&solution)), by_rule(puzzle.themes), "{}", puzzle.line());
    }
    // Half of an estimate's own mean error.
    let mean = gaps.iter().sum::<u32>() / gaps.len() as u32;
    assert!(mean <= 106, "they differ by {mean}: run `puzzles fit` after a change to the engine");
}

#[test]
fn a_goal_is_reached_only_by_a_move_that_scores_it() {
    let fork = game("r3k3/7p/8/3N4/8/8/6PP/4K3 w", "");
    let reach = |goal| Engine::new(1).reach(&fork, &Limits { depth: 6, ..Limits::NONE }, goal);
    assert_eq!([reach(200), reach(2000)], [Move::parse_uci("d5c7"), None]);
}
