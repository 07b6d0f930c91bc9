//! The solver's answers on tiny levels, against a search that tries everything.

use gridcade::game::{Dir, Rng};
use gridcade::sokoban::rules::level::{Level, Position};
use gridcade::sokoban::rules::step;
use gridcade::sokoban::rules::step::Move;
use gridcade::sokoban::solver::{self, Budget, Verdict};

use crate::{fewest_pushes, level, wins, within};

/// A walled room strewn with walls, goals and boxes. Boxes keep off the edge more often than not,
/// or hardly any level could be solved.
fn random_level(rng: &mut Rng) -> Option<Level> {
    let (width, height, boxes) = (4 + rng.below(3), 3 + rng.below(3), 1 + rng.below(3));
    let mut rows = vec![vec![b'#'; width + 2]; height + 2];
    for row in &mut rows[1..=height] {
        row[1..=width].fill_with(|| if rng.below(7) == 0 { b'#' } else { b' ' });
    }
    for &mark in [b".$".repeat(boxes), vec![b'@']].concat().iter() {
        let inset = usize::from(mark == b'$' && rng.below(8) != 0);
        let square =
            &mut rows[1 + inset + rng.below(height - 2 * inset)][1 + inset + rng.below(width - 2 * inset)];
        *square = match (*square, mark) {
            (b'.', b'$') => b'*',
            (b'.', b'@') => b'+',
            _ => mark,
        };
    }
    Level::parse(str::from_utf8(&rows.join(&b'|')).ok()?).ok()
}

fn random_levels(seed: u64) -> impl Iterator<Item = Level> {
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(move || random_level(&mut rng)).flatten()
}

fn wander(level: &Level, steps: usize, rng: &mut Rng) -> (Vec<Move>, Position) {
    let mut position = level.start().clone();
    let moves = (0..steps).filter_map(|_| step::step(level, &mut position, Dir::ALL[rng.below(4)])).collect();
    (moves, position)
}

#[test]
fn verdicts_and_fewest_pushes_agree_on_thousands_of_levels() {
    let (mut solvable, mut unsolvable) = (0, 0);
    for level in random_levels(1).take(3000) {
        match (within(u64::MAX, &level, solver::solve), fewest_pushes(&level)) {
            (Verdict::Solved(solution), Some(fewest)) => {
                assert!(wins(&level, &solution.moves), "\n{level}");
                assert_eq!((solution.pushes(), solution.has_fewest_pushes), (fewest, true), "\n{level}");
                solvable += 1;
            }
            (Verdict::Unsolvable, None) => unsolvable += 1,
            (verdict, fewest) => panic!("{verdict:?}, but the fewest pushes are {fewest:?}\n{level}"),
        }
    }
    assert!(solvable > 750 && unsolvable > 750, "{solvable} and {unsolvable} is no fair mix");
}

#[test]
fn a_lost_game_goes_back_to_just_before_the_fatal_push() {
    let (mut rng, mut lost) = (Rng::new(2), 0);
    for level in random_levels(2).filter(|level| fewest_pushes(level).is_some()).take(300) {
        let (moves, end) = wander(&level, 80, &mut rng);
        if fewest_pushes(&level.starting_at(&end)).is_some() {
            continue;
        }
        let (kept, rest) =
            solver::rescue(&level, &moves, &mut Budget::new(64, &mut |_| true)).expect("a way back");
        assert!(wins(&level, &[&moves[..kept], &rest.moves].concat()), "\n{level}");
        let mut position = end;
        moves[kept + 1..].iter().rev().for_each(|&step| step::unstep(&level, &mut position, step));
        assert_eq!(
            fewest_pushes(&level.starting_at(&position)),
            None,
            "one more move could be kept\n{level}"
        );
        lost += 1;
    }
    assert!(lost > 100);
}

#[test]
fn improving_never_adds_a_push_or_a_step() {
    let (mut rng, mut shortened) = (Rng::new(3), 0);
    for level in random_levels(3).take(800) {
        let (mut moves, position) = wander(&level, 25, &mut rng);
        let Verdict::Solved(rest) = within(u64::MAX, &level.starting_at(&position), solver::solve_roughly)
        else {
            continue;
        };
        moves.extend(rest.moves);
        let better =
            solver::improve(&level, &moves, &mut Budget::new(64, &mut |_| true)).expect("the moves win");
        assert!(wins(&level, &better.moves));
        assert!(
            better.moves.len() <= moves.len()
                && better.pushes() <= moves.iter().filter(|step| step.push).count()
        );
        assert_eq!(better.has_fewest_pushes, Some(better.pushes()) == fewest_pushes(&level), "\n{level}");
        shortened += usize::from(better.moves.len() < moves.len());
    }
    assert!(shortened > 100);
}

#[test]
fn odd_levels_get_the_right_verdict() {
    let pushes = |text| match within(u64::MAX, &level(text), solver::solve) {
        Verdict::Solved(solution) => Some(solution.pushes()),
        verdict => (verdict != Verdict::Unsolvable).then(|| panic!("no verdict on {text}")),
    };
    assert_eq!(pushes("####|#@*#|####"), Some(0), "solved from the start");
    assert_eq!(pushes("#####|#@#*#|#####"), Some(0), "the keeper has one square");
    assert_eq!(pushes("######|#*@$.#|######"), Some(1), "a box frozen on its goal");
    assert_eq!(pushes("#######|#@$.#*#|#######"), Some(1), "decoration outside the walls");
    assert_eq!(pushes("########|#@$.#$.#|########"), None, "a box sealed off");
    assert_eq!(pushes("#######|#@$ #.#|#######"), None, "a goal sealed off");
}
