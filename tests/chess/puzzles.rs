//! The built-in puzzles on screen: the rating, themes, missed ones and runs.

use gridcade::chess::puzzle::{Bank, Puzzle, Theme};
use gridcade::game::{Rng, Status};

use crate::driver::Disk;
use crate::player::Player;

thread_local!(static BANK: Bank = Bank::new(include_str!("../../levels/puzzles.txt").into()));

impl Player {
    fn number(&self) -> usize {
        self.puzzle().split(' ').next().unwrap().parse().unwrap()
    }

    fn builtin(&self) -> Puzzle {
        BANK.with(|bank| bank.puzzle(self.number() - 1).unwrap())
    }

    fn solve(&mut self) {
        self.builtin().moves.iter().skip(1).step_by(2).for_each(|mv| self.play(&mv.to_string()));
    }

    /// Makes a first move that the engine calls lost.
    fn blunder(&mut self) {
        let Puzzle { start, moves, .. } = self.builtin();
        let position = start.play(moves[0]);
        let wrong =
            position.legal_moves().into_iter().find(|&mv| mv != moves[1] && position.play(mv).has_moves());
        self.play(&wrong.unwrap().to_string());
        let lead = position.turn().pick(500, -500);
        let benchmark = format!("more 1 1 1 cp {lead}");
        self.send(gridcade::game::Event::Thought { text: &benchmark, done: false });
        self.answer("", -lead);
        self.wait(2000.0);
    }

    fn rating(&self) -> i32 {
        self.view().best.trim_start_matches("You: ").parse().unwrap()
    }
}

#[test]
fn a_number_names_a_puzzle_and_next_is_the_one_after() {
    let mut player = Player::new("puzzle=7");
    assert_eq!(player.puzzle(), format!("7 {} false 0 false", BANK.with(Bank::len)));
    assert!(!player.panel().contains("rated"));
    player.solve();
    assert!(player.words_in("result").contains("Puzzle 7, rated about") && player.rating() > 1000);
    player.commands("next");
    assert_eq!((player.number(), player.address()), (8, "puzzle=8".into()));
    assert!(Player::new("puzzle=999999").notice().contains("There is no puzzle 999999"));
}

#[test]
fn the_first_mistake_or_hint_costs_rating_once_and_a_reload_does_not_undo_it() {
    let mut player = Player::new("");
    player.commands("puzzles");
    player.blunder();
    let (rating, number) = (player.rating(), player.number());
    player.crash_and_reload();
    player.commands("hint");
    player.solve();
    assert!(rating < 1000 && (player.rating(), player.number()) == (rating, number));
    player.commands("next hint");
    assert!(player.rating() < rating);
    player.commands("missed-puzzles");
    assert!(player.number() == number && player.panel().contains("You missed this one before."));
    player.commands("leave-puzzles");
    assert_eq!(player.puzzle(), "none");
}

#[test]
fn the_rating_finds_a_players_strength_and_missed_puzzles_come_again() {
    for strength in [800, 1700] {
        let (mut player, mut rng, mut seen) = (Player::new("puzzle=next"), Rng::new(1), Vec::new());
        for _ in 0..80 {
            let chance =
                1.0 / (1.0 + 10_f64.powf(f64::from(i32::from(player.builtin().rating) - strength) / 400.0));
            let solves = rng.below(1000) < (chance * 1000.0) as usize;
            seen.push((player.number(), solves));
            if solves {
                player.solve()
            } else {
                player.commands("hint")
            }
            player.commands("skip");
        }
        assert!((player.rating() - strength).abs() < 200, "{strength}: {}", player.rating());
        let earlier =
            |place: usize| seen[..place].iter().rfind(|other| other.0 == seen[place].0).map(|other| other.1);
        let repeats: Vec<_> = (0..seen.len()).filter_map(earlier).collect();
        assert!(repeats.len() > 5 && !repeats.contains(&true), "{repeats:?}");
    }
}

#[test]
fn a_theme_holds_for_the_puzzles_that_follow() {
    let mut player = Player::new("puzzle=next");
    player.commands("overview theme:mateIn1");
    for _ in 0..3 {
        assert!(player.builtin().themes.contains(Theme::MateIn1));
        player.crash_and_reload();
        player.commands("skip");
    }
}

#[test]
fn a_run_gets_harder_and_ends_at_the_third_mistake() {
    let mut player = Player::new("puzzle=next");
    player.commands("run");
    let first = player.builtin().rating;
    for solved in 0..8 {
        if solved % 4 == 1 {
            let missed = player.number();
            player.blunder();
            assert!(player.panel().starts_with("1 solved, 2 lives Not this time") || solved > 1);
            player.wait(3000.0);
            assert_ne!(player.number(), missed);
        }
        player.commands("hint skip");
        player.solve();
        player.crash_and_reload();
        player.wait(1000.0);
    }
    assert!(player.builtin().rating > first + 300 && player.view().best == "8 solved, 1 life");
    player.blunder();
    assert!(
        player.state().status == Status::Over
            && player.words_in("result").contains("Run over: 8 solved Your best: 8")
    );
    player.commands("next");
    assert_eq!(player.view().best, "0 solved, 3 lives");
    player.commands("theme:any");
    assert_eq!(player.rating(), 1000);
}

#[test]
fn an_import_joins_the_tries_of_two_devices() {
    let (mut phone, mut desktop) = (Player::new("puzzle=1"), Player::new("puzzle=2"));
    phone.solve();
    desktop.solve();
    let backup = phone.export();
    for _ in 0..2 {
        desktop.paste(&backup);
        desktop.commands("close overview");
        assert!(desktop.dialog().contains("with 2 solved"), "{}", desktop.dialog());
    }
}

#[test]
fn a_failed_download_is_said_and_can_be_tried_again() {
    let disk = Disk::default();
    disk.get().is_offline = true;
    let mut player = Player::with_disk(&disk, "puzzle=3");
    assert!(player.panel().contains("could not be downloaded") && player.puzzle() == "none");
    disk.get().is_offline = false;
    player.commands("fetch-again");
    disk.get().is_offline = true;
    player.commands("hint");
    player.crash_and_reload();
    player.solve();
    assert!(player.puzzle().starts_with("3 ") && player.puzzle().ends_with("true 0 true"));
}

#[test]
fn enter_goes_on_from_a_solved_puzzle_unless_it_is_all_that_an_embed_has() {
    for (link, number) in [("puzzle=7", 8), ("puzzle=7&embed=1", 7)] {
        let mut player = Player::new(link);
        player.solve();
        player.keys("Enter");
        assert_eq!(player.number(), number, "{link}");
    }
}
