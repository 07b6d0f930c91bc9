//! Exercises from a file, endings with a goal, and the player's own mistakes. The real engine judges.

use gridcade::chess::format::Games;
use gridcade::chess::puzzle::Exercise;
use gridcade::chess::rules::Position;
use gridcade::game::{Effect, Event, Options, Rng, Status, Value};

use crate::driver::Disk;
use crate::player::Player;

const LADDER: &str = "[FEN \"7k/8/8/8/8/8/RR6/6K1 w - - 0 1\"] 1.Ra7 Kg8 2.Rb8#";
const SCHOLAR: &str = "[FEN \"r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4\"] \
    4.Qxf7# (4.Qxe5+? {Greedy.} Nxe5 {The queen is gone.})";
const FORK: &str = "[FEN \"q3k3/7p/8/3N4/8/8/PP5P/6K1 w - - 0 1\"] [Result \"1-0\"] {Look for two targets.} \
    1.Nc7+ {A fork.} Kd7 {Now collect.} 2.Nxa8 {Well done.} (2.a3 {Too slow.}) 1-0";
const PAWN_ENDING: &str = "fen=8/8/4k3/8/8/4K3/4P3/8+w";

fn solver(games: &[&str]) -> Player {
    Player::with_pgn(&games.join(" *\n\n").replace("1-0 *", "1-0"), "view=puzzle")
}

impl Player {
    /// The fields of `state().puzzle`: index, count, solved, mistakes and helped.
    pub fn puzzle(&self) -> String {
        let Some(Value::Object(fields)) = self.state().field("puzzle").cloned() else { return "none".into() };
        let show = |(_, value): &(&str, Value)| match value {
            Value::Number(number) => number.to_string(),
            other => (*other == Value::Bool(true)).to_string(),
        };
        fields.iter().map(show).collect::<Vec<_>>().join(" ")
    }

    /// Lets the engine answer, and the pauses pass, until it is the player's turn.
    pub fn sit_out(&mut self) {
        for _ in 0..12 {
            if self.request().is_some() {
                let asked = self.effects.len();
                self.let_the_worker_think();
                self.effects.insert(asked, Effect::StopThinking);
            }
            self.wait(1300.0);
        }
    }

    pub fn tries(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            self.play(mv);
            self.sit_out();
        }
    }
}

#[test]
fn nothing_of_the_solution_is_there_until_it_is_earned() {
    let mut player = solver(&[FORK]);
    let all = |player: &mut Player| {
        player.commands("last copy-pgn");
        format!("{:?} {:?} {:?}", player.page(), player.state(), player.effects)
    };
    let seen = all(&mut player);
    assert!(seen.contains("White to play and win") && seen.contains("Look for two targets."));
    assert!(!["Nc7", "fork", "Nxa8", "1-0"].iter().any(|secret| seen.contains(secret)));
    player.tries("Nc7+");
    let seen = all(&mut player);
    assert!(seen.contains("A fork.") && seen.contains("Now collect.") && player.get("moves") == "Nc7+ Kd7");
    assert!(!["Nxa8", "Well done", "Too slow"].iter().any(|secret| seen.contains(secret)));
    player.tries("Nxa8");
    assert!(player.panel().contains("Solved!") && player.panel().contains("Too slow."));
    assert_eq!((player.puzzle(), player.state().status), ("1 1 true 0 false".into(), Status::Over));
    assert!(player.announcement().starts_with("Solved!"));
}

#[test]
fn a_wrong_move_is_shown_refuted_and_taken_back() {
    let mut player = solver(&[SCHOLAR]);
    player.play("Qxe5+");
    assert!(player.request().is_none() && player.get("moves") == "Qxe5+");
    player.wait(700.0);
    assert_eq!(player.get("moves"), "Qxe5+ Nxe5");
    player.sit_out();
    assert!(
        player.get("moves").is_empty()
            && player.panel().contains("Qxe5+ fails to 4... Nxe5. Greedy. The queen is gone.")
    );
    player.tries("Qxh7");
    assert!(
        player.get("moves").is_empty() && player.panel().contains("xh7. Try again."),
        "{}",
        player.panel()
    );
    // A script need not wait for the refutation.
    player.play("Qxe5+ Qxf7#");
    assert_eq!(player.puzzle(), "1 1 true 3 false");
}

#[test]
fn any_mate_in_as_many_moves_counts_and_a_slower_win_is_no_mistake() {
    let mut player = solver(&[LADDER]);
    assert!(player.panel().contains("White to play and mate in 2"));
    player.tries("Kf1");
    assert!(player.get("moves").is_empty() && player.panel().contains("Kf1 wins too"));
    player.tries("Rb7");
    player.crash_and_reload();
    assert_eq!(player.get("moves"), "Rb7 Kg8");
    player.tries("Ra8#");
    assert_eq!(player.puzzle(), "1 1 true 0 false");

    // The count is that of the task, though the engine's own line is shorter.
    let mut player = solver(&[&LADDER.replace("1.Ra7 Kg8 2.Rb8#", "1.Kf1 Kg8 2.Ra7 Kh8 3.Rb8#")]);
    player.tries("Rb7 Rc2 Rd2");
    assert!(player.panel().contains("Rd2 wins too") && player.get("moves").split(' ').count() == 4);
    player.tries("Rc8#");
    assert_eq!(player.puzzle(), "1 1 true 0 false");
}

#[test]
fn a_variation_counts_where_its_author_praises_it() {
    for (variation, is_right) in
        [("1.d4! d5", true), ("1.d4 d5 $18", true), ("1.d4?! d5", false), ("1.d4 d5", false)]
    {
        let mut player = solver(&[&format!("1.e4 ({variation}) e5 2.Nf3")]);
        player.tries("d4");
        assert_eq!(player.get("moves") == "d4 d5", is_right, "{variation}");
    }
    let mut player = solver(&["1.e4 e5 2.Ba6?? (2.Nf3! Nc6) bxa6"]);
    player.tries("e4 Ba6 Nf3");
    assert_eq!(player.puzzle(), "1 1 true 1 false");
}

#[test]
fn the_solver_is_the_side_that_the_file_means() {
    let fen = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1";
    for (text, solution) in [
        (format!("{fen} w - - bm Rb8#; c0 \"Rb8\";"), "b1b8"),
        (format!("PuzzleId,FEN,Moves\nx,{fen} b - - 0 1,a2a3 b1b8"), "b1b8"),
        (format!("[FEN \"{fen} b - -\"] 1...Ra3 2.Rb8#"), "b1b8"),
        (format!("[FEN \"{fen} w - -\"] [Orientation \"black\"] 1.Rb8#"), "b1b8"),
        (format!("[FEN \"{fen} b - -\"] [Result \"1-0\"] 1...h6 2.h3 Kh7 1-0"), "h7h6 h2h3 g8h7"),
        ("1.f3 e5 2.g4 Qh4# 0-1".into(), "e7e5 g2g4 d8h4"),
        ("1.e4 -- 2.d4".into(), "e2e4"),
    ] {
        let exercise = Exercise::of(&Games::new(&text).next().unwrap().record);
        assert_eq!(
            exercise.solution().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
            solution
        );
        let player = solver(&[&text].map(String::as_str));
        assert_eq!(player.get("bottom"), exercise.solver.pick("white", "black"));
        assert!(!player.panel().contains("Rb8"));
    }
}

#[test]
fn hints_give_the_piece_and_then_the_move() {
    let mut player = solver(&[FORK]);
    player.commands("hint");
    assert!(player.panel().contains("Look at the knight on d5.") && !player.panel().contains("c7"));
    player.commands("hint");
    assert!(player.announcement().starts_with("Play Nc7+") && player.puzzle().ends_with("true"));

    let mut player = Player::with_pgn(SCHOLAR, "view=puzzle&assist=0");
    player.commands("hint");
    player.tries("Qxh7");
    assert!(!player.offers("hint") && player.puzzle() == "1 1 false 1 false");
}

#[test]
fn a_series_keeps_its_progress_and_ends_in_a_summary() {
    let mut player = solver(&[SCHOLAR, FORK, LADDER]);
    player.commands("next");
    player.play("Qxe5+ Qxf7#");
    player.commands("next hint");
    player.tries("Nc7+");
    player.crash_and_reload();
    assert_eq!([player.puzzle(), player.get("moves")], ["2 3 false 0 true", "Nc7+ Kd7"]);
    assert!(player.panel().contains("2 of 3"));
    player.play("Nxa8");
    player.commands("next skip");
    assert!(
        player.dialog().contains("2 of 3 solved")
            && player.dialog().contains("After mistakes: 1. With help: 1.")
    );
    player.commands("exercise:0");
    player.play("Qxf7#");
    player.commands("overview");
    assert!(player.dialog().contains("At the first try: 0."));
    assert_eq!(player.kept(|tab| tab.puzzle()), ["1 3 true 0 false"]);
    assert_eq!(player.embedded().puzzle(), "1 3 false 0 false");
}

#[test]
fn two_tabs_lose_none_of_each_others_progress() {
    let mut first = solver(&[SCHOLAR, FORK, LADDER]);
    let mut second = first.new_tab(&format!("game=chess&{}", first.link()));
    first.play("Qxf7#");
    second.commands("skip");
    second.play("Nc7+ Nxa8");
    first.hear();
    assert_eq!(first.kept(|tab| tab.puzzle()).len(), 2);
}

#[test]
fn without_the_engine_an_unforeseen_move_counts_for_nothing() {
    let mut player = solver(&[FORK]);
    player.play("a3");
    player.send(Event::ThoughtFailed);
    player.play("a4");
    player.wait(11_000.0);
    assert!(player.panel().contains("could not judge a4") && player.puzzle() == "1 1 false 0 false");
    player.play("Nc7+");
}

#[test]
fn a_link_that_can_make_no_exercise_says_why() {
    for (link, cause) in [
        (format!("view=puzzle&{PAWN_ENDING}"), "needs a solution"),
        ("goal=win".into(), "needs a position"),
        (format!("goal=lose&{PAWN_ENDING}"), "win, draw"),
        ("puzzle=0".into(), "number"),
    ] {
        let player = Player::with_disk(&Disk::default(), &link);
        assert!(player.notice().contains(cause) && player.puzzle() == "none", "{link}: {}", player.notice());
    }
    assert!(
        Player::with_disk(&Disk::default(), &format!("goal=win&opponent=9&{PAWN_ENDING}"))
            .notice()
            .contains("opponent")
    );
    assert!(Player::with_disk(&Disk::default(), "view=puzzle&moves=e4&index=2").notice().contains("index"));
}

#[test]
fn an_ending_tells_of_the_move_that_throws_it_away() {
    let mut player = Player::new(&format!("{PAWN_ENDING}&opponent=8&goal=win"));
    player.tries("Kd2");
    assert!(player.get("moves").is_empty() && player.panel().contains("Kd2 throws the win away."));
    player.tries("Ke4");
    player.crash_and_reload();
    assert_eq!((player.get("moves").split(' ').count(), player.puzzle()), (2, "1 1 false 1 false".into()));
    assert_eq!(player.visit(&player.link()).get("bottom"), "white");

    let mut player = Player::new("fen=4k3/8/4P3/4K3/8/8/8/8+b&opponent=5&goal=draw");
    player.tries("Kd8");
    assert!(player.panel().contains("Kd8 throws the draw away."));

    let mut player = Player::new("fen=7k/8/6K1/8/8/8/8/5Q2+w&opponent=2&goal=win");
    player.tries("Qf7");
    assert!(player.panel().contains("Qf7 is stalemate."));
    player.commands("hint hint");
    player.sit_out();
    player.tries("Qf8#");
    assert_eq!(player.puzzle(), "1 1 true 1 true");
}

#[test]
fn an_ending_that_ends_the_wrong_way_can_be_taken_back() {
    let mut player = Player::new("fen=7k/8/8/8/8/8/r7/K7+w&goal=win");
    player.tries("Kxa2");
    assert!(
        player.panel().contains("Not this time") && player.screen().unwrap().outcome().won == Some(false)
    );
    player.commands("undo");
    assert_eq!((player.get("moves"), player.state().status), (String::new(), Status::Ready));
}

#[test]
fn the_players_own_mistakes_become_exercises() {
    let mut player = Player::new("moves=e4+e5+Qh5+Nc6+Bc4+Nf6+Qxf7%23");
    assert!(!player.offers("learn"));
    player.commands("review");
    player.let_the_worker_think();
    player.commands("learn");
    assert!(player.panel().contains("Black played Nf6. Find a better move"), "{}", player.panel());
    player.tries("Nf6");
    player.crash_and_reload();
    player.tries("Qe7");
    assert_eq!([player.puzzle(), player.get("bottom")], ["1 1 true 1 false", "black"]);
    player.commands("leave-puzzles");
    assert!(player.get("moves").ends_with("Qxf7#"));
}

#[test]
fn a_file_that_is_open_can_be_solved_and_embedded_as_exercises() {
    let mut player = Player::new("");
    player.paste(&"x,6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - - 0 1,a2a3 b1b8\n".repeat(4000));
    player.commands("exercises");
    player.play("Rb8#");
    player.commands("next leave-puzzles exercises");
    assert_eq!(player.puzzle(), "2 4000 false 0 false");
    player.paste(LADDER);
    player.commands("leave-puzzles");
    player.paste(FORK);
    player.input("embed-form", "3");
    assert!(player.embedded().panel().contains("White to play and win"));
}

#[test]
fn an_embedded_exercise_starts_at_the_move_on_the_board() {
    let mut author = Player::with_pgn("e4 {[#]} e5 Bc4 Nc6 Qh5 Nf6 {Too late.} Qxf7# 1-0", "ply=6");
    author.input("embed-form", "3");
    let mut reader = author.embedded();
    assert_eq!(reader.get("fen"), author.get("fen"));
    reader.play("Qxf7#");
    assert_eq!(reader.puzzle(), "1 1 true 0 false");
    author.input("embed-here", "0");
    assert_eq!(author.embedded().get("fen"), Player::new("moves=e4").get("fen"));
}

#[test]
fn whatever_is_pressed_a_reload_comes_back_to_the_same_exercise() {
    let file = Options::default()
        .with("pgn", &[SCHOLAR, FORK, "{Read me.}", LADDER].join(" *\n\n").replace("1-0 *", "1-0"));
    let links = [
        format!("view=puzzle&{}", file.write()),
        format!("{PAWN_ENDING}&goal=draw&side=black&opponent=1"),
        "puzzle=next".into(),
    ];
    let commands = [
        "hint", "restart", "next", "skip", "undo", "previous", "forward", "first", "run", "overview",
        "close", "flip",
    ];
    for seed in 0..30 {
        let (rng, mut player) = (&mut Rng::new(seed), Player::new(&links[seed as usize % 3]));
        for _ in 0..60 {
            match rng.below(6) {
                0 | 1 => {
                    let moves = Position::from_fen(&player.get("fen")).unwrap().legal_moves();
                    rng.pick(&moves).into_iter().for_each(|mv| _ = player.send(Event::Play(&mv.to_string())));
                }
                2 => player.answer_at_random(rng),
                3 => player.wait(rng.below(2000) as f64),
                4 => player.commands(rng.pick(&commands).unwrap()),
                _ => {
                    let before = player.puzzle();
                    player.crash_and_reload();
                    let (now, then) = (player.puzzle(), before.split(' ').next().unwrap());
                    assert!(
                        now.split(' ').next() == Some(then) && player.notice().is_empty(),
                        "seed {seed}: {before} / {now} {}",
                        player.notice()
                    );
                }
            }
        }
    }
}

#[test]
fn a_whole_game_starts_at_its_diagram_and_a_small_frame_quotes_what_is_earned() {
    let pgn = "[Event \"Legal\"] 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 {[#]} 5. Nxe5! {The point.} Bxd1 6. Bxf7+ Ke7 7. Nd5# {Pretty.} 1-0";
    let mut player = Player::with_pgn(pgn, "view=puzzle");
    assert_eq!([player.view().score, player.view().hint], ["White to play and mate in 3", ""]);
    assert!(!player.panel().contains("Legal") && !player.panel().contains("[#]"));
    player.commands("hint hint hint");
    player.wait(500.0);
    assert_eq!(player.view().hint, "The point. Nxe5 is right. Go on.");
    player.crash_and_reload();
    player.play("Bxf7+ Nd5#");
    assert!(player.view().hint.starts_with("Pretty.") && player.panel().contains("Legal"));
}

#[test]
fn a_goal_that_is_out_of_reach_is_said_to_be() {
    let mut player = Player::new("fen=4k3/8/4P3/4K3/8/8/8/8_w&goal=win");
    player.play("Kd6");
    player.let_the_worker_think();
    assert!(player.panel().contains("The engine sees no win in this position."));
}

#[test]
fn the_skip_button_rests_through_a_double_tap() {
    let mut player = solver(&[SCHOLAR, FORK, LADDER]);
    let rests = |player: &Player| format!("{:?}", player.view().toolbar.last()).contains("aria-disabled");
    player.commands("skip");
    assert!(rests(&player));
    player.wait(500.0);
    assert!(!rests(&player));
}

#[test]
fn the_board_takes_the_room_of_players_without_names() {
    let cell = |tags: &str| {
        let mut player = solver(&[&[tags, LADDER].concat()]);
        (player.env.area.width, player.env.area.height) = (400.0, 400.0);
        player.state().layout.cell
    };
    assert!(cell("") > cell("[White \"Ann\"]"));
}

#[test]
fn the_mistakes_of_a_loaded_game_are_not_called_the_readers() {
    let mut reader = Player::with_pgn("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#", "");
    reader.commands("review");
    reader.let_the_worker_think();
    assert!(reader.panel().contains("Learn from the mistakes"));
    reader.commands("learn");
    assert!(reader.panel().contains("Back to the game"));
}
