//! Each search, alone, against a search that prunes nothing.
//!
//! The portfolio hides faults: whichever search is right first gives the answer.

use std::collections::HashSet;

use super::advisers::Style;
use super::features::Aim;
use super::fess::{Search, Turn};
use super::regions::Regions;
use super::tools::Tools;
use super::*;
use crate::game::Rng;

/// A room with some walls inside, and every box on its goal.
fn random_board(rng: &mut Rng) -> Option<Board> {
    let (width, height) = (5 + rng.below(3), 4 + rng.below(3));
    let mut squares: Vec<_> =
        (0..width * height).map(|_| if rng.below(4) == 0 { '#' } else { ' ' }).collect();
    for mark in std::iter::repeat_n('*', 2 + rng.below(3)).chain(['@']) {
        squares[rng.below(width * height)] = mark;
    }
    let wall = "#".repeat(width + 2);
    let rows: String = squares.chunks(width).map(|row| format!("#{}#|", String::from_iter(row))).collect();
    Board::new(&Level::parse(&format!("{wall}|{rows}{wall}")).ok()?).filter(|board| !board.goals.is_empty())
}

/// Every position that can be won, by pulling from the goals in every way.
fn winnable(board: &Board) -> Vec<board::State> {
    let (mut regions, mut seen, mut found) = (Regions::new(board), HashSet::new(), Vec::new());
    let with_keeper = |keeper| {
        let mut state = board.start.clone();
        state.keeper = keeper;
        state
    };
    let mut pending: Vec<_> =
        board.squares().filter(|&square| board.start.is_free(square)).map(with_keeper).collect();
    while let Some(mut state) = pending.pop() {
        let first = regions.find_keepers(board, &state);
        if !seen.insert(state.key(first).to_vec()) {
            continue;
        }
        for (&from, side) in state.boxes().iter().flat_map(|from| (0..4).map(move |side| (from, side))) {
            let (to, mut next) = (board.next(from, side), state.clone());
            if regions.reaches(to) && regions.reaches(board.next(to, side)) {
                next.shift(from, to);
                next.keeper = board.next(to, side);
                pending.push(next);
            }
        }
        found.push(state);
    }
    found
}

#[test]
fn no_winnable_position_is_called_a_deadlock() {
    let (mut rng, mut tested) = (Rng::new(1), 0);
    while tested < 50_000 {
        let Some(board) = random_board(&mut rng) else { continue };
        let direction = SearchDirection::forward(&board);
        let mut tools = Tools::new(&direction, &mut Budget::new(64, &mut |_| true)).expect("no limit");
        for mut state in winnable(&board).into_iter().take(500) {
            tools.load(state.key(state.keeper));
            assert!(!tools.deadlocks.is_stuck(&direction, &state));
            for &square in state.boxes() {
                assert!(!tools.deadlocks.is_fenced_in(&direction, &state, &tools.regions, square, 500));
            }
            tested += 1;
        }
    }
}

#[test]
fn each_direction_alone_reaches_the_other_end_of_a_winnable_level() {
    let (mut rng, mut tested, mut go_on) = (Rng::new(2), 0, |_| true);
    let budget = &mut Budget::new(64, &mut go_on);
    while tested < 1000 {
        let Some(mut board) = random_board(&mut rng) else { continue };
        let state = rng.pick(&winnable(&board)).expect("the goal is winnable").clone();
        let mut boxes = state.boxes().to_vec();
        boxes.sort_unstable();
        board.start = board.state_with(&boxes);
        board.start.keeper = state.keeper;
        let directions = [SearchDirection::forward(&board), SearchDirection::backward(&board)];
        let mut tools =
            directions.each_ref().map(|direction| Tools::new(direction, budget).expect("no limit"));
        for direction in 0..2 {
            let mut start = |direction: usize| {
                Search::new(
                    &mut tools[direction],
                    Aim::Targets,
                    Style { ventures: 2, ..Style::PLAIN },
                    budget,
                )
                .expect("no limit")
            };
            let (mut search, other_end, mut node) = (start(direction), start(1 - direction), 0);
            while boxes != board.goals && other_end.find(search.key(node)).is_none() {
                let Ok(Turn::Found(next)) = search.advance(&mut tools[direction], budget) else {
                    panic!("direction {direction} ran dry on level {tested}")
                };
                node = next;
            }
        }
        tested += 1;
    }
}

#[test]
fn a_macro_move_foresees_how_it_splits_the_floor() {
    let mut rng = Rng::new(3);
    for board in (0..300).filter_map(|_| random_board(&mut rng)) {
        let (direction, mut finder, mut regions) = (
            SearchDirection::backward(&board),
            macro_move::MacroMoveFinder::new(&board),
            Regions::new(&board),
        );
        let Some(state) = winnable(&board).pop() else { continue };
        let mut measure = |state: &board::State| {
            regions.find_keepers(&board, state);
            regions.find_corrals(&board);
            (regions.count(), regions.squares(0).len())
        };
        let (count, _) = measure(&state);
        let mut before = Regions::new(&board);
        before.find_keepers(&board, &state);
        for &from in state.boxes() {
            finder.explore(&direction, &state, &before, from);
            for stop in finder.stops() {
                let mut after = state.clone();
                macro_move::MacroMove::new(from, stop.square.into(), stop.side.into())
                    .apply(&board, &mut after);
                let foreseen = count + usize::from(stop.pieces) - usize::from(finder.stops()[0].pieces);
                assert_eq!(measure(&after), (foreseen, stop.room.into()));
            }
        }
    }
}

#[test]
fn an_enclosure_floods_as_the_whole_floor_does() {
    let (mut rng, mut closed) = (Rng::new(4), 0);
    for board in (0..300).filter_map(|_| random_board(&mut rng)) {
        let (mut regions, mut fence, mut enclosure) =
            (Regions::new(&board), corral::Fence::new(&board), enclosure::Enclosure::new(&board));
        let state = &board.start;
        regions.find_keepers(&board, state);
        regions.find_corrals(&board);
        board.squares().for_each(|square| fence.take_in(&board, state, &regions, square));
        assert!(enclosure.build(&board, &fence));
        enclosure.find_keepers(state);
        for square in board.squares() {
            assert_eq!(enclosure.reaches(square), regions.reaches(square));
        }
        closed += fence.inside.len();
    }
    assert!(closed > 100);
}
