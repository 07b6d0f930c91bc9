use std::collections::BTreeSet;

use gridcade::game::{Dir, Rng};
use gridcade::snake::{Cell, Obstacle, Round, Settings, format};

use crate::common::{MODES, hungry_moves, random_settings, settings};

fn play(settings: Settings, moves: &str) -> Box<Round> {
    format::replay(settings, moves).unwrap()
}

fn body(round: &Round, player: usize) -> Vec<(usize, usize)> {
    round.snakes()[player].cells().into_iter().map(|cell| round.board().xy(cell)).collect()
}

/// The first seed's round in which the moves are legal and the wish holds after them.
fn find(mode: &str, moves: &str, wish: impl Fn(&Round) -> bool) -> Box<Round> {
    let rounds = (0..100_000).filter_map(|seed| format::replay(settings(mode, 10, 9, seed), moves).ok());
    rounds.into_iter().find(|round| wish(round)).expect("no seed gives such a round")
}

fn picture(round: &Round) -> String {
    let board = round.board();
    let letter = |cell| match cell {
        _ if board.walls.contains(&cell) => '#',
        _ if board.portals.contains(&cell) => 'O',
        _ if round.snakes().iter().any(|snake| snake.body.iter().any(|segment| segment.cell == cell)) => 's',
        _ => '.',
    };
    let row = |y| (0..board.size.cols).map(|x| letter(board.cell(x, y))).collect::<String>();
    (0..board.size.rows).map(row).collect::<Vec<_>>().join("|")
}

#[test]
fn the_classic_start() {
    let round = play(settings("classic", 51, 30, 1), "");
    assert_eq!(body(&round, 0), [(3, 5), (4, 5), (5, 5)]);
    assert_eq!((round.snakes()[0].heading, round.score(), round.foods().len()), (Dir::Right, 0, 1));
}

#[test]
fn a_tiny_board_starts_where_the_snake_fits() {
    assert_eq!(picture(&play(settings("classic", 4, 2, 1), "")), "....|sss.");
    assert_eq!(picture(&play(settings("classic", 6, 3, 1), "")), "......|sss...|......");
}

#[test]
fn food_scores_and_grows_the_snake_on_that_step() {
    let round = find("classic", "r", |round| round.score() == 1);
    assert_eq!(body(&round, 0), [(3, 5), (4, 5), (5, 5), (6, 5)]);
}

#[test]
fn every_edge_kills_and_leaves_the_snake_on_the_board() {
    for (moves, head) in [("5r", (9, 5)), ("6u", (5, 0)), ("4d", (5, 8)), ("u6l", (0, 4))] {
        let round = play(settings("classic", 10, 9, 1), moves);
        assert_eq!((round.snakes()[0].hit, body(&round, 0).pop()), (Some(Obstacle::Wall), Some(head)));
    }
}

#[test]
fn the_tail_cell_kills() {
    let mut round = find("classic", "rul", |round| round.score() == 1 && !round.snakes()[0].ate);
    assert_eq!(body(&round, 0), [(5, 5), (6, 5), (6, 4), (5, 4)]);
    round.step(&[Dir::Down]);
    assert_eq!(round.snakes()[0].hit, Some(Obstacle::Snake));
}

#[test]
fn a_reversal_goes_straight_on_and_a_finished_round_stands_still() {
    let mut round = play(settings("classic", 10, 9, 1), "");
    (0..9).for_each(|_| round.step(&[Dir::Left]));
    assert_eq!((format::moves(&round).as_str(), round.ticks()), ("5r", 5));
}

#[test]
fn a_seed_keeps_its_food() {
    let mut settings = settings("classic", 17, 15, 42);
    settings.foods = 5;
    assert_eq!(Round::new(settings).foods(), [29, 211, 70, 13, 221]);
}

#[test]
fn food_falls_evenly_on_the_free_cells() {
    let mut counts = [0; 8];
    for seed in 0..10_000 {
        counts[Round::new(settings("classic", 4, 2, seed)).foods()[0]] += 1;
    }
    assert_eq!(counts[4..7], [0; 3]);
    assert!([0, 1, 2, 3, 7].iter().all(|&cell| (1850..2150).contains(&counts[cell])), "{counts:?}");
}

#[test]
fn a_full_board_wins() {
    let mut round = Round::new(settings("classic", 4, 2, 1));
    for letter in "rullldrr".chars().cycle().take(100) {
        round.step(&[Dir::from_letter(letter).unwrap()]);
    }
    assert!(round.is_full() && round.is_over() && round.foods().is_empty());
    assert_eq!((round.score(), round.snakes()[0].hit), (5, None));
}

#[test]
fn edges_wrap() {
    for (moves, head) in [("5r", (0, 5)), ("6u", (5, 8)), ("4d", (5, 0)), ("u6l", (9, 4))] {
        assert_eq!(body(&play(settings("wrap", 10, 9, 1), moves), 0).pop(), Some(head));
    }
}

#[test]
fn a_portal_leads_past_its_twin() {
    let round = play(settings("portals", 10, 9, 1), "2u2l");
    let start =
        "..........|..........|..O....O..|..........|.sss......|..........|..O....O..|..........|..........";
    assert_eq!(picture(&play(*round.settings(), "")), start);
    assert!(body(&round, 0).ends_with(&[(3, 2), (6, 6), (5, 6)]));
}

#[test]
fn a_board_with_portals_is_full_without_them() {
    // A round trip over all the floor, which passes portals in both directions.
    let tour = "uluuuurruuulluuuldddlllluurdrurrdldrdldrdldrddluldluldluldluldluuruluuuuurrrrdllldddrr";
    let mut round = Round::new(settings("portals", 10, 9, 1));
    for letter in tour.repeat(tour.len()).chars() {
        round.step(&[Dir::from_letter(letter).unwrap()]);
    }
    assert!(round.is_full());
    assert_eq!((round.snakes()[0].body.len(), round.snakes()[0].hit), (10 * 9 - 4, None));
}

/// Links replay on these very walls.
#[test]
fn walls_stay_thin_and_keep_their_places_on_a_larger_board() {
    let rows = [
        "......#..........",
        "......#..........",
        "......#..........",
        "......#..........",
        "......#..........",
        "......#.....#####",
        ".................",
        ".sss.............",
        ".................",
        "#####.....#......",
        "..........#......",
        "..........#......",
        "..........#......",
        "..........#......",
        "..........#......",
    ];
    assert_eq!(picture(&Round::new(Settings { maze: 2, ..settings("maze", 17, 15, 1) })), rows.join("|"));
}

#[test]
fn a_maze_stretches_and_its_walls_kill() {
    let round = play(Settings { maze: 1, ..settings("maze", 12, 9, 1) }, "3u");
    let rows: Vec<_> = picture(&round).split('|').map(String::from).collect();
    assert_eq!(rows[..3], ["............", ".####..####.", ".#.s......#."]);
    assert_eq!(round.snakes()[0].hit, Some(Obstacle::Wall));
}

#[test]
fn all_floor_is_reachable_and_none_is_a_dead_end() {
    let variants = (0..Settings::MAZES).map(|maze| ("maze", maze)).chain([("portals", 0)]);
    for (mode, maze) in variants {
        for (cols, rows) in (9..27).flat_map(|cols| (9..23).map(move |rows| (cols, rows))).chain([(51, 30)]) {
            let round = Round::new(Settings { maze, ..settings(mode, cols, rows, 1) });
            let board = round.board();
            let built: BTreeSet<_> = board.walls.iter().chain(&board.portals).copied().collect();
            assert!(
                !built.is_empty() && round.snakes()[0].body.iter().all(|part| !built.contains(&part.cell))
            );
            let mut stack = vec![round.snakes()[0].head()];
            let mut seen = vec![false; cols * rows];
            while let Some(cell) = stack.pop() {
                if !std::mem::replace(&mut seen[cell], true) {
                    let before = stack.len();
                    let steps = Dir::ALL.into_iter().filter_map(|dir| board.step(cell, dir));
                    stack.extend(steps.filter(|next| !built.contains(next)));
                    assert!(stack.len() - before >= 2, "{}", picture(&round));
                }
            }
            assert_eq!(seen.iter().filter(|&&seen| !seen).count(), built.len(), "{}", picture(&round));
        }
    }
}

#[test]
fn a_peaceful_snake_crosses_itself() {
    let round = find("peaceful", "2ruld", |round| round.score() == 2);
    assert!(!round.is_over());
    assert_eq!(body(&round, 0), [(6, 5), (7, 5), (7, 4), (6, 4), (6, 5)]);
}

#[test]
fn a_duel_goes_to_the_survivor_and_else_to_the_better_fed() {
    let unfed = |round: &Round| round.score() == 0;
    assert_eq!(find("duel", "4u-4l", unfed).winner(), Some(1));
    assert_eq!(find("duel", "4r-4d", unfed).winner(), Some(0));
    let head_on = find("duel", "d2r-u2l", unfed);
    assert!(head_on.snakes().iter().all(|snake| snake.hit == Some(Obstacle::Snake)));
    assert_eq!(head_on.winner(), None);
    let fed = find("duel", "d2r-u2l", |round| round.snakes()[1].score() > round.snakes()[0].score());
    assert_eq!(fed.winner(), Some(1));
}

#[test]
fn two_heads_cannot_share_a_cell() {
    let round = play(settings("duel", 9, 9, 1), "dr-ul");
    assert!(round.snakes().iter().all(|snake| snake.hit == Some(Obstacle::Snake)));
}

#[test]
fn in_every_mode_food_lies_on_free_cells_and_snakes_stay_whole() {
    let mut rng = Rng::new(1);
    for mode in MODES.repeat(30) {
        let mut round = Round::new(random_settings(mode, &mut rng));
        while !round.is_over() && round.ticks() < 300 {
            round.step(&hungry_moves(&round, &mut rng));
            let board = round.board();
            let mut taken: BTreeSet<Cell> = board.walls.iter().chain(&board.portals).copied().collect();
            for snake in round.snakes() {
                let mut pairs = snake.body.iter().zip(snake.body.iter().skip(1));
                assert!(pairs.all(|(from, to)| board.step(from.cell, to.dir) == Some(to.cell)));
                assert!(snake.body.iter().all(|segment| taken.insert(segment.cell) || mode == "peaceful"));
            }
            if !round.is_full() && mode != "peaceful" {
                assert_eq!(round.foods().len(), round.settings().foods.min(board.size.cells() - taken.len()));
            }
            assert!(round.foods().iter().all(|&food| taken.insert(food)));
            assert_eq!(round.foods().is_empty(), round.is_full());
        }
    }
}

#[test]
fn the_daily_round_depends_on_the_date_alone() {
    let line = |day| format::write(&Round::new(Settings::daily(day)));
    assert_eq!(line(20_800), "mode=classic&speed=normal&foods=1&size=17x15&seed=4294988096&moves=");
    assert_eq!(line(20_806), "mode=maze&maze=2&speed=normal&foods=1&size=17x15&seed=4294988102&moves=");
    assert_eq!([1, 6, 11, 16, 21, 26].map(|day| Settings::daily(day).maze), [0, 1, 2, 3, 4, 0]);
    assert_eq!(line(20_815), "mode=wrap&speed=slow&foods=1&size=15x21&seed=8589955407&moves=");
    assert_eq!(line(20_821), "mode=maze&maze=2&speed=fast&foods=1&size=15x21&seed=8589955413&moves=");
}
