//! The screen's side of the engine, with the test in the worker's place.

use gridcade::chess::rules::Move;
use gridcade::chess::worker::{Analysis, Request, Score, Task};
use gridcade::game::{Event, Purpose, Rng};

use crate::player::Player;

impl Player {
    pub fn request(&self) -> Option<Request> {
        Request::decode(self.question()?)
    }

    fn hear_engine(&mut self, ply: usize, centipawns: i32, line: Vec<Move>) {
        let score = Score::Centipawns(centipawns);
        let reply = Analysis { ply, score, depth: 1, nodes: 1, line, runners_up: Vec::new(), last: true };
        self.send(Event::Thought { text: &reply.encode(), done: true });
    }

    pub fn answer(&mut self, uci: &str, centipawns: i32) {
        self.hear_engine(0, centipawns, uci.split(' ').filter_map(Move::parse_uci).collect());
        self.wait(2_000.0);
    }

    pub fn answer_at_random(&mut self, rng: &mut Rng) {
        let Some(request) = self.request() else { return };
        let position = request.moves.iter().fold(request.start, |position, &mv| position.play(mv));
        let line = rng.pick(&position.legal_moves()).copied().into_iter().collect();
        self.hear_engine(request.moves.len(), rng.below(2000) as i32 - 1000, line);
    }
}

#[test]
fn the_computer_opens_as_white_and_its_pieces_are_not_the_players() {
    let mut player = Player::new("opponent=3&side=black");
    assert!(matches!(player.request().unwrap().task, Task::Play { level, .. } if level.number() == 3));
    assert!(player.refuses("e4"));
    player.answer("d2d4", 0);
    player.commands("undo");
    assert_eq!([player.get("moves"), player.get("bottom")], ["d4", "black"]);
}

#[test]
fn undo_takes_back_both_moves_and_redo_restores_them() {
    let mut player = Player::new("opponent=1");
    player.play("e4");
    player.answer("e7e5", 0);
    player.commands("undo");
    assert_eq!(player.get("moves"), "");
    player.commands("redo");
    assert_eq!(player.get("moves"), "e4 e5");
}

#[test]
fn an_answer_after_an_undo_or_a_new_game_is_dropped() {
    for command in ["undo", "restart"] {
        let mut player = Player::new("opponent=8");
        player.play("e4");
        player.commands(command);
        assert_eq!(player.request(), None);
        player.answer("e2e4", 0);
        assert_eq!(player.get("moves"), "");
    }
}

#[test]
fn an_illegal_answer_is_not_played() {
    let mut player = Player::new("opponent=8&moves=e4");
    player.answer("e8e1", 0);
    assert_eq!(player.get("moves"), "e4");
}

#[test]
fn a_premove_is_played_if_it_is_legal_when_its_turn_comes() {
    for (answer, moves) in [("d7d5", "e4 d5 exd5"), ("e7e5", "e4 e5")] {
        let mut player = Player::new("opponent=2&moves=e4");
        player.drag("e4", "d5");
        player.answer(answer, 0);
        assert_eq!(player.get("moves"), moves);
    }
}

#[test]
fn a_click_elsewhere_cancels_a_premove_and_a_held_piece_outlasts_the_reply() {
    let mut player = Player::new("opponent=2&moves=e4");
    player.click("g1 f3 a5 d2");
    player.answer("e7e5", 0);
    player.click("d4");
    assert_eq!(player.get("moves"), "e4 e5 d4");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse() {
    for (centipawns, ending) in [(-50, "*"), (500, "1/2-1/2 agreement")] {
        let mut player = Player::new("opponent=2&moves=e4");
        player.answer("e7e5", centipawns);
        player.commands("draw:agreed");
        assert_eq!(player.ending(), ending);
    }
}

#[test]
fn a_hint_and_the_evaluation_show_moves_and_go_with_their_position() {
    let mut player = Player::new("opponent=human");
    player.commands("hint");
    player.answer("g1f3", 0);
    assert_eq!([player.view().hint, player.get("moves")], ["Try Nf3: g1 to f3.", ""]);
    player.play("e4");
    player.commands("evaluation");
    assert_eq!(player.view().hint, "");
    player.answer("e7e5 g1f3", 35);
    assert_eq!(player.view().hint, "+0.35 · 1... e5 2. Nf3");
}

#[test]
fn without_assist_the_engine_only_plays() {
    let mut player = Player::new("");
    player.commands("evaluation");
    let mut player = player.visit("assist=0&moves=f3 e5 g4");
    for last_move in ["Qh4", ""] {
        assert!(!["hint", "evaluation", "review"].iter().any(|command| player.offers(command)));
        player.commands("hint evaluation review");
        assert_eq!(player.request(), None);
        player.send(Event::Play(last_move));
    }
}

#[test]
fn a_review_marks_the_blunder_and_one_press_plays_the_better_move() {
    let mut player = Player::new("moves=e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7");
    player.commands("review");
    player.let_the_worker_think();
    assert!(player.announcement().ends_with("1 blunder"), "{}", player.announcement());
    assert_eq!(player.view().hint, "4. Qxf7#");
    let said = player.announcement();
    let figures: Vec<u32> = said.split(['\u{a0}', '%']).filter_map(|word| word.parse().ok()).collect();
    assert!(figures[0] > figures[1] + 30 && player.panel().starts_with("Accuracy: White"), "{said}");
    player.commands("goto:5 next-fault");
    assert!(player.view().hint.starts_with("3... Nf6?? (#1) Blunder."), "{}", player.view().hint);
    player.commands("better");
    assert_eq!(player.get("moves").split(' ').count(), 6);
    assert!(player.movetext().contains("Nf6 (3... ") && player.movetext().ends_with("4. Qxf7# 1-0"));
}

#[test]
fn the_evaluation_has_three_lines_and_a_press_plays_one() {
    let mut player = Player::new("moves=e4");
    player.commands("evaluation line:0");
    assert_eq!(player.get("moves"), "e4");
    let text = "more 1 9 500 cp 35 e7e5 g1f3\ncp 41 c7c5\nwhite-mates 9 f7f6 d2d4";
    player.send(Event::Thought { text, done: false });
    assert!(
        player.panel().starts_with("+0.35 1... e5 2. Nf3 +0.41 1... c5 #9 1... f6 2. d4 "),
        "{}",
        player.panel()
    );
    player.wait(500.0);
    player.send(Event::Thought { text: "more 1 10 900 cp 30 c7c5\ncp 35 e7e5", done: false });
    player.wait(100.0);
    player.commands("line:7 line:1 line:1");
    assert_eq!(player.get("moves"), "e4 c5", "the line that was aimed at");
    player.send(Event::Thought { text: "more 2 1 9 cp 30 g1f3\ncp 20 b1c3", done: false });
    player.wait(300.0);
    player.commands("line:1");
    assert_eq!(player.get("moves"), "e4 c5", "the second press of a slow double");
    player.commands("evaluation");
    assert!(!player.offers("line:0"));
}

#[test]
fn any_point_of_the_dial_is_played_kept_and_shared() {
    let mut player = Player::new("opponent=2");
    player.commands("new mark:3");
    player.input("strength", "999");
    assert!(player.dialog().contains("Level 3 · Casual"), "{}", player.dialog());
    player.input("strength", "25");
    player.commands("start");
    player.play("e4");
    player.crash_and_reload();
    assert!(matches!(player.request().unwrap().task, Task::Play { level, .. } if level.tenths() == 35));
    assert!(player.link().contains("opponent=3.5"), "{}", player.link());
}

#[test]
fn a_sharp_position_takes_a_moment_but_a_recapture_does_not() {
    let sharp = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq";
    for (played, answer, is_quick) in [("Bxa6", "b4c3", false), ("dxe6", "e7e6", true)] {
        let mut player = Player::new(&format!("opponent=4&fen={sharp}"));
        player.play(played);
        player.send(Event::Thought { text: &format!("last 1 5 900 cp 0 {answer}"), done: true });
        player.wait(500.0);
        assert_eq!(player.get("moves") != played, is_quick, "{played}");
        player.wait(1_400.0);
        assert_ne!(player.get("moves"), played);
    }
}

#[test]
fn the_computer_resigns_a_lost_game_once_but_plays_out_a_set_position() {
    let robbed = "moves=e4 e5 Nf3 Qh4 Nxh4 Ba3 bxa3 a6";
    let set = "fen=rnb1k1nr/1ppp1ppp/p7/4p3/4P2N/P7/P1PP1PPP/RNBQKB1R w KQkq";
    for (link, ending) in [(robbed, "1-0 resignation"), (set, "*")] {
        let mut player = Player::new(&format!("opponent=3&{link}"));
        for (played, answer) in [("d3", "b7b6"), ("c3", "c7c6"), ("f3", "d7d6")] {
            assert_eq!(player.ending(), "*");
            player.play(played);
            player.answer(answer, 1_300);
        }
        assert_eq!(player.ending(), ending);
        if player.ending() != "*" {
            player.commands("undo");
            player.answer("d7d6", 1_300);
        }
        assert!(player.get("moves").ends_with("f3 d6") && player.ending() == "*");
    }
}

#[test]
fn a_level_has_the_decimal_mark_of_the_language_but_not_in_a_link() {
    for (lang, level, range) in [("en", "3.5", "3.9"), ("pt", "3,5", "3,9"), ("es", "3,5", "3,9")] {
        let mut player = Player::new(&format!("lang={lang}&opponent=3.5&moves=e4 e5"));
        assert!(player.link().contains("opponent=3.5") && player.pgn().contains("level 3.5"));
        player.commands("resign:white");
        assert!(player.words_in("result").contains(range), "{}", player.words_in("result"));
        assert!(player.screen().unwrap().summary(&player.env).title.ends_with(level));
        player.commands("new");
        assert!(player.dialog().contains(&format!("{level} · ")), "{}", player.dialog());
    }
}

#[test]
fn a_line_or_a_typed_move_in_an_earlier_position_says_why_it_is_not_played() {
    let ways: [fn(&mut Player); 2] = [|player| player.commands("line:0"), |player| player.keys("d 4 Enter")];
    for try_to_move in ways {
        let mut player = Player::new("opponent=2&moves=e4 e5");
        player.commands("first evaluation");
        player.answer("d2d4", 30);
        let line = player.view().panel.iter().find_map(|widget| widget.find("line:0").cloned()).unwrap();
        assert!(!format!("{line:?}").contains("aria-disabled"));
        try_to_move(&mut player);
        assert!(player.view().hint.starts_with("This is an earlier position."), "{}", player.view().hint);
        assert_eq!(player.movetext(), "1. e4 e5 *");
    }
}

#[test]
fn the_dials_keys_go_to_the_next_marks_and_start_the_game() {
    for (from, key, to) in
        [("3.5", "up", 4), ("3.5", "down", 3), ("3", "down", 2), ("1", "down", 1), ("8", "up", 8)]
    {
        let mut player = Player::new(&format!("opponent={from}"));
        player.commands("new");
        for attribute in [&format!("data-page-{key}"), "data-enter"] {
            let dialog = player.dialog();
            let (_, rest) = dialog.split_once(&format!("\"{attribute}\", \"")).unwrap();
            player.command(rest.split('"').next().unwrap());
        }
        assert!(player.view().dialog.is_none());
        assert_eq!(player.link_for(Purpose::Share).get("opponent"), Some(&*to.to_string()), "{from} {key}");
    }
}
