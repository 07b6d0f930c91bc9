//! Walks and box paths, against a plain search through the rules.

use std::collections::{HashMap, VecDeque};

use gridcade::game::Rng;
use gridcade::sokoban::advice::path;
use gridcade::sokoban::advice::path::BoxPaths;
use gridcade::sokoban::rules::level::{Cell, Level};
use gridcade::sokoban::rules::lurd;

use crate::common::{hall, level, random_level, successors};

/// The fewest pushes that bring the box on `origin` to each cell, while the others stay.
fn fewest_pushes(level: &Level, origin: Cell) -> HashMap<Cell, usize> {
    let (mut seen, mut fewest) = (HashMap::new(), HashMap::new());
    let mut open = VecDeque::from([(level.start().clone(), origin, 0)]);
    while let Some((position, cell, pushes)) = open.pop_front() {
        if seen.insert((position.keeper, cell), ()).is_some() {
            continue;
        }
        fewest.entry(cell).or_insert(pushes);
        for (next, is_push) in successors(level, &position) {
            if !is_push {
                open.push_front((next, cell, pushes));
            } else if next.keeper == cell {
                open.push_back((next, 2 * cell - position.keeper, pushes + 1));
            }
        }
    }
    fewest.remove(&origin);
    fewest
}

#[test]
fn a_box_reaches_just_what_it_can_and_in_the_fewest_pushes() {
    let mut rng = Rng::new(9);
    let mut compared = 0;
    for _ in 0..400 {
        let level = random_level(&mut rng, 9, 3);
        let start = level.start();
        for origin in start.box_cells().filter(|&cell| level.is_floor(cell)) {
            let (paths, expected) = (BoxPaths::new(&level, start, origin), fewest_pushes(&level, origin));
            for cell in level.cells() {
                assert_eq!(paths.reaches(cell), expected.contains_key(&cell), "{origin} to {cell}\n{level}");
                let Some(moves) = paths.moves_to(&level, start, cell) else {
                    assert!(!paths.reaches(cell));
                    continue;
                };
                let replay = lurd::replay(&level, &lurd::write(&moves)).unwrap();
                let mut boxes = start.boxes.clone();
                boxes.swap(origin, cell);
                assert_eq!((replay.pushes(), replay.position.boxes), (expected[&cell], boxes));
                compared += 1;
            }
        }
    }
    assert!(compared > 3000);
}

#[test]
fn a_box_crosses_the_largest_board_with_one_turn() {
    let level = level(&hall(100));
    let moves = BoxPaths::new(&level, level.start(), 202).moves_to(&level, level.start(), 9797).unwrap();
    assert_eq!(moves.len(), 1 + 95 + 2 + 95);
}

#[test]
fn a_walk_is_shortest_and_pushes_nothing() {
    let level = level("######|#@$ .#|#  ###|#    #|######");
    let walk = |cell| path::walk(&level, level.start(), cell).map(|moves| moves.len());
    assert_eq!([walk(22), walk(7), walk(8), walk(9), walk(0)], [Some(5), Some(0), None, None, None]);
}
