//! Each twist's rule, and all of them together.

use std::collections::BTreeSet;

use gridcade::game::{Dir, Rng};
use gridcade::snake::{Autopilot, Cell, Kind, Mode, Obstacle, Rival, Round, Stage, Twist, format};

use crate::common::{random_settings, settings};
use crate::desk::Desk;

fn cells_of(round: &Round, kind: Kind) -> Vec<Cell> {
    round.things().iter().filter(|thing| thing.kind == kind).map(|thing| thing.cell).collect()
}

fn steps(round: &mut Round, letters: &str) {
    letters.chars().for_each(|letter| round.step(&[Dir::from_letter(letter).unwrap()]));
}

/// The small round that shows the twist, after these steps.
fn sample(twist: Twist, letters: &str) -> Box<Round> {
    let mut round = Round::of_stage(Stage::sample(twist as usize));
    steps(&mut round, letters);
    round
}

fn eat(round: &mut Round, score: usize) {
    while round.score() < score {
        assert!(!round.is_over() && round.ticks() < 2000, "{}", format::write(round));
        round.step(&[Rival::FLAWLESS.steer(round, 0)]);
    }
}

#[test]
fn only_the_speeding_twist_speeds_up_and_only_so_far() {
    let at = |mode, score| {
        let mut round = Round::new(settings(mode, 10, 10, 1));
        let mut autopilot = Autopilot::take_over(&round).unwrap();
        while round.score() < score {
            let dir = autopilot.steer(&round).unwrap();
            round.step(&[dir]);
        }
        round.step_millis()
    };
    assert_eq!([at("classic", 0), at("classic", 30)], [100.0, 100.0]);
    assert_eq!([0, 30, 45, 80].map(|score| at("speedup", score)), [100.0, 50.0, 40.0, 40.0]);
}

#[test]
fn a_wall_grows_by_a_block_with_each_food_and_kills() {
    let mut round = Round::new(settings("walls", 15, 15, 1));
    eat(&mut round, 8);
    let blocks = cells_of(&round, Kind::Wall);
    let touch = |pair: &[Cell]| Dir::ALL.iter().any(|&dir| round.board().step(pair[0], dir) == Some(pair[1]));
    assert!(blocks.len() == 8 && blocks.windows(2).filter(|pair| touch(pair)).count() >= 4, "{blocks:?}");
    let (from, dir) = if blocks[0] < 15 { (blocks[0] + 15, Dir::Up) } else { (blocks[0] - 15, Dir::Down) };
    assert_eq!(round.ahead(from, dir), Err(Obstacle::Wall));
}

#[test]
fn a_toadstool_costs_two_points_but_never_the_round() {
    assert_eq!(sample(Twist::Poison, "rrr").score(), 2);
    let bitten = sample(Twist::Poison, "rrrr");
    assert_eq!((bitten.score(), bitten.snakes()[0].body.len(), bitten.is_over()), (0, 3, false));
    let unfed = sample(Twist::Poison, "uuur");
    assert_eq!((unfed.score(), unfed.is_over(), cells_of(&unfed, Kind::Poison).len()), (0, false, 1));
}

#[test]
fn moving_food_hops_at_every_third_step() {
    let mut round = Round::new(settings("moving,wrap", 31, 31, 1));
    let hops: Vec<_> = (0..6)
        .map(|_| {
            let before = round.foods();
            steps(&mut round, "r");
            round.foods() != before
        })
        .collect();
    assert_eq!(hops, [false, false, true, false, false, true]);
}

#[test]
fn a_lock_kills_until_its_key_turns_it_into_food() {
    assert_eq!(sample(Twist::Keys, "ruuu").snakes()[0].hit, Some(Obstacle::Wall));
    let lock = cells_of(&sample(Twist::Keys, ""), Kind::Lock);
    let opened = sample(Twist::Keys, "rrrr");
    assert_eq!((opened.foods(), opened.score(), opened.things().len()), (lock, 0, 1));
}

#[test]
fn a_box_opens_on_its_goal_and_breaks_against_the_edge() {
    let goal = cells_of(&sample(Twist::Boxes, ""), Kind::Goal);
    assert_eq!(cells_of(&sample(Twist::Boxes, "rr"), Kind::Box), [goal[0] - 1]);
    assert_eq!(sample(Twist::Boxes, "rrr").foods(), goal);
    assert_eq!(sample(Twist::Boxes, "rrrr").score(), 1);
    let broken = sample(Twist::Boxes, "urrddd");
    assert_eq!((broken.is_over(), broken.score()), (false, 0));
    assert_eq!([Kind::Box, Kind::Goal].map(|kind| cells_of(&broken, kind).len()), [1, 1]);
    assert_ne!(cells_of(&broken, Kind::Goal), goal);
}

#[test]
fn head_and_tail_swap_at_a_food_and_the_next_step_is_slow() {
    let round = sample(Twist::Swap, "rrr");
    let snake = &round.snakes()[0];
    assert_eq!((snake.cells(), snake.heading, round.step_millis()), (vec![30, 29, 28, 27], Dir::Left, 400.0));
    assert_eq!(sample(Twist::Swap, "rrrl").step_millis(), 100.0);
}

#[test]
fn a_statue_stays_where_the_snake_ate_until_its_next_food() {
    let mut round = Round::new(settings("statues", 31, 31, 1));
    eat(&mut round, 1);
    let body = round.snakes()[0].cells();
    body.iter().for_each(|_| round.step(&[Rival::FLAWLESS.steer(&round, 0)]));
    assert_eq!((round.score(), cells_of(&round, Kind::Statue)), (1, body));
    eat(&mut round, 2);
    assert!(cells_of(&round, Kind::Statue).is_empty());
}

#[test]
fn darkness_falls_when_the_round_starts_and_changes_no_rule() {
    let [mut dark, mut light] =
        ["twists=dark", "twists=speedup"].map(|rules| Desk::open(&format!("{rules}&seed=1&size=9x9")));
    let marks = |desk: &Desk| desk.picture().marks().len();
    assert_eq!((marks(&dark), dark.field("food")), (marks(&light), light.field("food")));
    [&mut dark, &mut light].into_iter().for_each(|desk| desk.keys("ArrowUp"));
    assert!(marks(&dark) > marks(&light));
}

#[test]
fn a_snake_without_death_waits_at_a_wall() {
    let mut round = Round::new(settings("peaceful,maze", 9, 9, 1));
    steps(&mut round, "uuuu");
    assert_eq!((round.board().xy(round.snakes()[0].head()), round.is_over()), ((3, 3), false));
}

#[test]
fn a_lone_twist_that_is_also_a_mode_is_spelled_and_played_as_that() {
    for name in ["wrap", "maze", "portals", "speedup"] {
        let [old, new] =
            ["mode", "twists"].map(|parameter| Desk::open(&format!("{parameter}={name}&seed=1")));
        assert_eq!((old.state(), old.link()), (new.state(), new.link()));
    }
    let both = Desk::open("mode=portals&twists=Poison,+wrap&size=9x9&seed=1");
    assert_eq!(both.link(), "mode=classic&twists=wrap,portals,poison&speed=normal&foods=1&size=9x9&seed=1");
}

/// The cells that a head can walk to, were the snakes out of the way.
fn walkable(round: &Round) -> BTreeSet<Cell> {
    let blocks =
        round.things().iter().filter(|thing| !matches!(thing.kind, Kind::Food | Kind::Key | Kind::Goal));
    let blocked: BTreeSet<_> = blocks.map(|thing| thing.cell).chain(round.board().walls.clone()).collect();
    let (mut seen, mut stack) =
        (BTreeSet::new(), round.snakes().iter().map(|snake| snake.head()).collect::<Vec<_>>());
    while let Some(cell) = stack.pop() {
        if seen.insert(cell) {
            stack.extend(sides(round, cell).filter(|side| !blocked.contains(side)));
        }
    }
    seen
}

fn sides(round: &Round, cell: Cell) -> impl Iterator<Item = Cell> {
    Dir::ALL.into_iter().filter_map(move |dir| round.board().step(cell, dir))
}

fn check_board(round: &Round) {
    let (walkable, written) = (walkable(round), || format::write(round));
    let count = |kind| cells_of(round, kind).len();
    for thing in round.things() {
        let ways = sides(round, thing.cell).filter(|side| walkable.contains(side)).count();
        match thing.kind {
            Kind::Food | Kind::Key => {
                assert!(walkable.contains(&thing.cell) && ways >= 2, "{thing:?} in {}", written())
            }
            Kind::Box | Kind::Lock => assert!(ways >= 1, "{thing:?} in {}", written()),
            _ => {}
        }
    }
    assert_eq!([count(Kind::Key), count(Kind::Goal)], [count(Kind::Lock), count(Kind::Box)], "{}", written());
    let mut taken: BTreeSet<_> = round.board().walls.iter().chain(&round.board().portals).copied().collect();
    let mut things = round.things().iter().filter(|thing| thing.kind != Kind::Goal);
    assert!(things.all(|thing| taken.insert(thing.cell)), "{}", written());
    for snake in round.snakes() {
        assert!(snake.body.iter().all(|part| !taken.contains(&part.cell)), "{}", written());
        let is_joined = |pair: &[Cell]| sides(round, pair[0]).any(|side| side == pair[1]);
        assert!(snake.cells().windows(2).all(is_joined), "{}", written());
    }
    let is_plainly_peaceful =
        round.settings().mode == Mode::Peaceful && round.settings().twists.iter().count() == 0;
    let servings = count(Kind::Food) + count(Kind::Box) + count(Kind::Lock);
    assert!(servings > 0 || round.is_full() || is_plainly_peaceful, "nothing to eat in {}", written());
}

#[test]
fn any_twists_combine_with_food_in_reach_and_a_link_that_replays() {
    let (mut rng, mut scores) = (Rng::new(21), [0; Twist::ALL.len()]);
    for case in 0..400 {
        let density = 1 + rng.below(5);
        let twists =
            Twist::ALL.into_iter().filter(|_| rng.below(5) < density).map(Twist::name).collect::<Vec<_>>();
        let rules = format!(
            "{},{}",
            rng.pick(&["classic", "classic", "peaceful", "duel"]).unwrap(),
            twists.join(",")
        );
        let mut round = Round::new(random_settings(&rules, &mut rng));
        check_board(&round);
        while !round.is_over() && round.ticks() < 250 {
            // Now and then a blunder, which bites poison and breaks boxes.
            let moves: Vec<_> = (0..round.snakes().len())
                .map(|player| {
                    let (head, any) = (round.snakes()[player].head(), *rng.pick(&Dir::ALL).unwrap());
                    let blunders = rng.below(6) == 0 && round.ahead(head, any).is_ok();
                    if blunders { any } else { Rival::FLAWLESS.steer(&round, player) }
                })
                .collect();
            round.step(&moves);
            check_board(&round);
        }
        round.settings().twists.iter().for_each(|twist| scores[twist as usize] += round.score());
        assert_eq!(format::read(&format::write(&round)).as_ref(), Some(&round));
        let mut desk =
            Desk::open(&(format::link(&round).write() + if case % 2 == 0 { "&look=garden" } else { "" }));
        assert_eq!(
            (desk.state().score as usize, desk.number("ticks"), &desk.faults[..]),
            (round.score(), round.ticks(), &[][..])
        );
        if case % 5 == 0 {
            desk.command("replay");
            (0..200).for_each(|_| {
                desk.frame(90.0);
                desk.picture();
            });
        }
    }
    assert!(scores.iter().all(|&score| score > 500), "some twist was hardly played: {scores:?}");
}

#[test]
fn a_crowded_board_keeps_its_food_in_reach() {
    for seed in 0..4 {
        let mut round = Round::new(settings("peaceful,walls,keys,poison,statues", 9, 9, seed));
        while !round.is_over() && round.ticks() < 3000 {
            round.step(&[Rival::of_strength(1).steer(&round, 0)]);
            check_board(&round);
        }
    }
}
