//! Rounds to test with.

use gridcade::game::{Dir, Rng};
use gridcade::snake::{Fit, Mode, Round, Settings, Size, Speed, Twist, Twists};

pub const MODES: [&str; 7] = ["classic", "wrap", "maze", "portals", "speedup", "peaceful", "duel"];

/// `rules` names a mode and twists, with commas between.
pub fn settings(rules: &str, cols: usize, rows: usize, seed: u64) -> Settings {
    let has = |name| rules.split(',').any(|given| given == name);
    let mode = [("peaceful", Mode::Peaceful), ("duel", Mode::Duel)].into_iter().find(|mode| has(mode.0));
    Settings {
        mode: mode.map_or(Mode::Classic, |mode| mode.1),
        twists: Twist::ALL.into_iter().filter(|twist| has(twist.name())).fold(Twists::NONE, Twists::with),
        ..Settings::classic(Size::new(cols, rows), seed)
    }
}

pub fn random_settings(rules: &str, rng: &mut Rng) -> Settings {
    Settings {
        foods: 1 + 2 * rng.below(3),
        speed: *rng.pick(&Speed::ALL).unwrap(),
        fit: *rng.pick(&[Fit::Fixed, Fit::Area, Fit::Large]).unwrap(),
        maze: rng.below(Settings::MAZES),
        ..settings(rules, 4 + rng.below(14), 2 + rng.below(14), rng.next_u64())
    }
}

/// For each player a move that mostly heads for the food and mostly avoids death.
pub fn hungry_moves(round: &Round, rng: &mut Rng) -> Vec<Dir> {
    let board = round.board();
    let (food_x, food_y) = board.xy(round.foods()[0]);
    let mut choose = |head, heading: Dir| {
        let badness = |&dir: &Dir| match round.ahead(head, dir).map(|cell| board.xy(cell)) {
            Ok((x, y)) => x.abs_diff(food_x) + y.abs_diff(food_y) + rng.below(4),
            Err(_) => rng.below(3000),
        };
        Dir::ALL.into_iter().filter(|&dir| dir != heading.opposite()).min_by_key(badness).unwrap()
    };
    round.snakes().iter().map(|snake| choose(snake.head(), snake.heading)).collect()
}

pub fn play_hungrily(settings: Settings, most_steps: usize, rng: &mut Rng) -> Box<Round> {
    let mut round = Round::new(settings);
    while !round.is_over() && round.ticks() < most_steps {
        round.step(&hungry_moves(&round, rng));
    }
    round
}
