//! Moving pieces by pointer and by key, and how games end.

use gridcade::game::{Effect, Event, Phase, Point, Pointer, Rect, Rng, Status};

use crate::player::Player;

const CASTLES: &str = "fen=r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "fen=8/P7/7p/7k/8/8/8/K7 w - - 0 1";

#[test]
fn a_click_selects_moves_reselects_or_cancels() {
    let mut player = Player::new("");
    player.click("e2");
    assert_eq!([player.get("selected"), player.get("targets")], ["e2", "e3 e4"]);
    player.click("g1");
    assert_eq!(player.get("selected"), "g1");
    for other in ["g1", "g5", "e7", "j4"] {
        player.click(other);
        assert_eq!(player.get("selected"), "", "{other}");
        player.click("g1");
    }
    player.click("f3");
    assert_eq!([player.get("moves"), player.view().score], ["Nf3", "Black to move"]);
    assert_eq!(player.announcement(), "White: knight g1 to f3");
}

#[test]
fn a_drag_moves_from_either_side_and_a_bad_drop_does_not() {
    let mut player = Player::new("");
    player.drag("e2", "e5");
    player.drag("e2", "j4");
    player.drag("e2", "e4");
    player.commands("flip");
    player.drag("c7", "c5");
    assert_eq!(player.get("moves"), "e4 c5");
}

#[test]
fn a_second_finger_does_not_disturb_a_drag() {
    let mut player = Player::new("");
    player.point(Phase::Down, "e2");
    for phase in [Phase::Down, Phase::Up] {
        player.send(Event::Pointer(Pointer {
            phase,
            id: 2,
            touch: true,
            at: player.place("e3"),
            ..Pointer::default()
        }));
    }
    player.point(Phase::Up, "e4");
    assert_eq!(player.get("moves"), "e4");
}

#[test]
fn the_king_castles_by_two_steps_or_onto_its_rook() {
    let mut player = Player::new(CASTLES);
    player.click("e1 h1");
    player.drag("e8", "a8");
    assert_eq!(player.get("moves"), "O-O O-O-O");
    player.commands("restart");
    player.drag("e1", "c1");
    assert_eq!(player.get("moves"), "O-O-O");
}

#[test]
fn the_king_shows_only_when_check_is_what_forbids_a_move() {
    let is_shown = |clicks| {
        let mut player = Player::new("fen=4r1k1/8/8/8/8/1P6/4N1b1/R3K2R w KQ - 0 1");
        player.click(clicks);
        player.view().hint == "The king would be in check."
    };
    assert_eq!(["e2 c3", "e1 f1", "e1 g1"].map(is_shown), [true; 3]);
    assert_eq!(["e2 e4", "b3 c4", "h1 c1"].map(is_shown), [false; 3]);
}

#[test]
fn promotion_offers_four_pieces() {
    for (square, san) in [("a8", "a8=Q"), ("a7", "a8=R"), ("a6", "a8=B"), ("a5", "a8=N")] {
        let mut player = Player::new(PROMOTES);
        player.drag("a7", "a8");
        assert_eq!(player.get("moves"), "");
        player.click(square);
        assert_eq!(player.get("moves"), san);
    }
    let mut player = Player::new(PROMOTES);
    assert!(player.refuses("a7a8"));
    player.click("a7 a8");
    player.keys("n");
    assert_eq!(player.get("moves"), "a8=N");
}

#[test]
fn promotion_can_be_left_and_never_outlives_its_position() {
    let ways_out: [fn(&mut Player); 5] = [
        |player| player.click("e4"),
        |player| player.keys("Escape"),
        |player| player.commands("undo"),
        |player| player.commands("restart"),
        |player| player.play("Kb1"),
    ];
    for leave in ways_out {
        let mut player = Player::new(PROMOTES);
        player.click("a7 a8");
        assert!(player.offers("promote:q"));
        leave(&mut player);
        assert!(!player.offers("promote:q"));
        player.commands("promote:q");
        assert!(!player.get("moves").contains("a8"));
    }
}

#[test]
fn moves_are_made_by_cursor_by_typing_and_by_the_readable_squares() {
    let mut player = Player::new("");
    player.keys("ArrowUp Enter");
    assert_eq!(player.announcement(), "e2, white pawn, can go to e3, e4");
    player.keys("ArrowUp ArrowUp Enter Escape e 5 Enter N f 4 Backspace 3 Enter b 8 c 6 Enter");
    player.commands("square:f1 square:b5");
    assert_eq!(player.get("moves"), "e4 e5 Nf3 Nc6 Bb5");
    player.keys("K e 6 Enter");
    assert_eq!(player.view().hint, "“Ke6” is illegal here.");
}

#[test]
fn keys_go_through_the_moves_and_an_earlier_move_starts_a_variation() {
    let mut player = Player::new("moves=e4 e5 Nf3");
    player.keys("Home ArrowRight");
    player.play("c5");
    assert_eq!(player.movetext(), "1. e4 e5 (1... c5) 2. Nf3 *");
    player.commands("main-line");
    assert_eq!(player.movetext(), "1. e4 c5 (1... e5 2. Nf3) *");
    player.commands("goto:3 previous");
    assert_eq!(player.get("moves"), "e4 e5");
}

#[test]
fn every_ending_is_named_and_stops_the_moves() {
    let endings = [
        ("moves=f3 e5 g4", "Qh4", "0-1 checkmate", "Black wins by checkmate"),
        ("fen=7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "1/2-1/2 stalemate", "Draw by stalemate"),
        ("moves=Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8", "1/2-1/2 repetition", "Draw by threefold repetition"),
        ("fen=7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", "1/2-1/2 fifty-moves", "Draw by the fifty-move rule"),
        ("fen=7k/8/8/8/8/8/1r6/K7 w - - 0 1", "Kxb2", "1/2-1/2 material", "Draw by insufficient material"),
    ];
    for (link, last, ending, message) in endings {
        let mut player = Player::new(link);
        let fen = player.get("fen");
        player.play(last);
        assert_eq!([player.ending(), player.view().message], [ending, message]);
        assert_eq!(player.state().status, Status::Over);
        assert!(player.refuses("e4") && player.refuses("Kh7"));
        player.commands("undo");
        assert_eq!([player.ending(), player.view().message, player.get("fen")], ["*", "", &fen]);
        player.commands("redo");
        assert_eq!(player.ending(), ending);
    }
}

#[test]
fn resigning_and_agreeing_ask_first_and_can_be_taken_back() {
    let mut player = Player::new("moves=e4");
    player.commands("resign");
    assert!(player.view().dialog.is_some() && player.ending() == "*");
    player.commands("resign:black");
    assert_eq!(player.ending(), "1-0 resignation");
    assert!(player.refuses("e5"));
    player.commands("undo");
    assert_eq!([player.ending(), player.get("moves")], ["*", "e4"]);
    player.commands("draw draw:agreed");
    assert_eq!(player.ending(), "1/2-1/2 agreement");
    player.commands("rematch");
    assert_eq!([player.get("moves"), player.get("bottom")], ["", "black"]);
}

#[test]
fn moves_captures_and_checks_sound_different() {
    let mut player = Player::new("moves=e4");
    player.play("d5 exd5 Nf6 Bb5");
    let sounds: Vec<_> = player.effects.iter().filter(|effect| matches!(effect, Effect::Sound(_))).collect();
    assert!(
        sounds[0] == sounds[2] && sounds[0] != sounds[1] && sounds[0] != sounds[3] && sounds[1] != sounds[3]
    );
    assert_eq!(player.state().score, 1);
}

#[test]
fn pieces_glide_briefly_unless_motion_is_reduced() {
    let mut player = Player::new("");
    player.play("e4");
    assert!(player.is_moving());
    player.wait(150.0);
    assert!(!player.is_moving());
    player.env.device.reduced_motion = true;
    player.play("e5");
    assert!(!player.is_moving());
}

#[test]
fn a_right_drag_draws_an_arrow_and_the_same_again_removes_it() {
    let mut player = Player::new("");
    let bare = player.picture();
    for is_drawn in [true, false] {
        for (phase, square) in [(Phase::Down, "e2"), (Phase::Up, "e4")] {
            player.send(Event::Pointer(Pointer {
                phase,
                at: player.place(square),
                secondary: true,
                ..Pointer::default()
            }));
        }
        assert_eq!((player.picture() != bare, &player.get("moves")[..]), (is_drawn, ""));
    }
}

#[test]
fn pieces_agree_in_gender_with_their_colour() {
    let mut player = Player::new("lang=pt");
    player.keys("ArrowUp ArrowDown");
    assert_eq!(player.announcement(), "e1, rei branco");
    player.keys("ArrowLeft");
    assert_eq!(player.announcement(), "d1, dama branca");
}

#[test]
fn the_board_fits_any_canvas() {
    let mut player = Player::new("clock=5");
    for (width, height) in [(280.0, 180.0), (390.0, 460.0), (500.0, 500.0), (3500.0, 2000.0)] {
        player.env.area = Rect::new(0.0, 0.0, width, height);
        let layout = player.state().layout;
        let far = layout.square(7.0, 7.0);
        assert!(
            layout.left >= 0.0
                && layout.top >= 0.0
                && far.x + far.width <= width
                && far.y + far.height <= height
        );
        assert!(layout.cell * 8.0 >= width.min(height) * 0.88 && layout.cell.fract() == 0.0);
    }
}

#[test]
fn no_storm_of_events_panics_or_saves_a_game_that_cannot_be_loaded() {
    let commands: Vec<_> = "undo undo redo restart rematch pause hint evaluation review next-fault better first previous previous \
        next last goto:3 goto:9 flip main-line resign:white draw:agreed new start close previous-game edit done cancel clear \
        promote:q choose:1 games"
        .split(' ')
        .collect();
    let links = [
        "",
        "opponent=1&clock=0.1%2B1&side=random",
        "clock=0.2",
        "pgn=e4 e5 (c5 -- d6) Nf3 1-0 d4 *",
        PROMOTES,
    ];
    let mut rng = Rng::new(8);
    for round in 0..40 {
        let link = links[round % links.len()];
        let mut player = Player::new(link);
        for _ in 0..250 {
            match rng.below(10) {
                0..=2 => player.commands(rng.pick(&commands).unwrap()),
                3 => player.wait(rng.below(3000) as f64),
                4 => {
                    let phase = *rng.pick(&[Phase::Down, Phase::Move, Phase::Up]).unwrap();
                    let at = Point::new(rng.below(800) as f32, rng.below(600) as f32);
                    player.send(Event::Pointer(Pointer {
                        phase,
                        at,
                        secondary: rng.below(5) == 0,
                        ..Pointer::default()
                    }));
                }
                5 => player.answer_at_random(&mut rng),
                _ => {
                    let Ok(position) = gridcade::chess::rules::Position::from_fen(&player.get("fen")) else {
                        continue;
                    };
                    if let Some(mv) = rng.pick(&position.legal_moves()) {
                        player.send(Event::Play(&mv.to_string()));
                    }
                }
            }
            player.view();
            player.picture();
        }
        assert_eq!([player.visit(link).notice(), player.visit("").notice()], ["", ""]);
        player.commands("cancel");
        assert_eq!(Player::new(&player.link()).get("fen"), player.get("fen"));
    }
}
