//! Plays the games of a day by the rules alone. Each function panics if its game can't be won.

use gridcade::chess::puzzle::{Bank, Puzzle};
use gridcade::game::Dir;
use gridcade::snake::{Round, Settings};
use gridcade::sokoban::generator;
use gridcade::sokoban::rules::lurd;

/// How many foods count as having played a round.
const FOODS: usize = 5;

/// The first step of a shortest way to a food.
fn way_to_food(round: &Round) -> Option<Dir> {
    let mut reached = vec![(round.snakes()[0].head(), None)];
    for next in 0.. {
        let &(cell, first) = reached.get(next)?;
        if round.foods().contains(&cell) {
            return first;
        }
        for dir in Dir::ALL {
            let to = round.ahead(cell, dir).ok().filter(|&to| reached.iter().all(|known| known.0 != to));
            reached.extend(to.map(|to| (to, first.or(Some(dir)))));
        }
    }
    None
}

pub fn snake(day: u32) -> Box<Round> {
    let mut round = Round::new(Settings::daily(day));
    while round.score() < FOODS {
        // Its own body may be in the way for a while.
        let any_way = || Dir::ALL.into_iter().find(|&dir| round.ahead(round.snakes()[0].head(), dir).is_ok());
        let dir = way_to_food(&round).or_else(any_way).unwrap_or_else(|| panic!("no way on, on day {day}"));
        round.step(&[dir]);
        assert!(!round.is_over() && round.ticks() < 1000, "day {day}");
    }
    round
}

pub fn sokoban(day: u32) -> generator::Puzzle {
    let puzzle = generator::daily(day);
    let end = lurd::replay(&puzzle.level, &lurd::write(&puzzle.par.moves)).unwrap().position;
    assert!(puzzle.level.is_solved(&end) && puzzle.par.pushes() > 0, "day {day}");
    puzzle
}

pub fn bank() -> Bank {
    Bank::new(include_str!("../../levels/puzzles.txt").into())
}

/// The bank gives none whose moves are illegal.
pub fn chess(bank: &Bank, day: u32) -> Puzzle {
    bank.daily(day).and_then(|index| bank.puzzle(index)).unwrap_or_else(|| panic!("no puzzle on day {day}"))
}
