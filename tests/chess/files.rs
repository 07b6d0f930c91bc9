//! Games and positions from a paste or a link.

use gridcade::chess::Chess;
use gridcade::game::{Game, Options};

use crate::player::Player;

const ANNOTATED: &str =
    "[White \"Ann\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n\n1. e4 {Best by test} e5 (1... c5 $1) 2. Nf3 1-0";

#[test]
fn a_loaded_game_can_be_played_on_from_any_move_and_loses_nothing() {
    let mut player = Player::new("");
    player.paste(ANNOTATED);
    assert_eq!([player.get("moves"), player.view().message], ["e4 e5 Nf3", "White wins"]);
    player.play("Nc6");
    player.commands("first next");
    assert_eq!(player.view().hint, "1. e4 Best by test");
    player.play("c5 c3");
    assert_eq!(player.movetext(), "1. e4 {Best by test} 1... e5 (1... c5 $1 2. c3) 2. Nf3 (2. Nf3 Nc6) 1-0");
    player.commands("undo undo undo");
    assert_eq!(player.movetext(), "1. e4 {Best by test} 1... e5 (1... c5 $1) 2. Nf3 (2. Nf3 Nc6) 1-0");
}

#[test]
fn a_game_that_went_on_past_a_repetition_keeps_its_result() {
    let player = Player::new("pgn=Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 0-1");
    assert_eq!(player.ending(), "0-1");
}

#[test]
fn several_games_give_a_list_and_a_fault_costs_only_its_own_moves() {
    let mut player = Player::new("");
    player.paste("[White \"Ann\"]\ne4 *\n[White \"Bo\"]\nd4 d5 Zf3 *\n[White \"Cy\"]\nc4 *");
    assert!(player.notice().starts_with("Game 2, line 4: Move 2. “Zf3”"));
    player.input("search", "bo");
    let list = format!("{:?}", player.view().dialog);
    assert!(list.contains("choose:1") && !list.contains("choose:2"));
    player.commands("choose:1");
    assert_eq!((&player.get("moves")[..], player.view().dialog), ("d4 d5", None));
    player.commands("file-games choose:2");
    assert_eq!(player.get("moves"), "c4");
}

#[test]
fn a_position_is_read_however_it_is_wrapped() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 b - -";
    for form in ["#", "\n # 0 1 \n", "FEN: \"#\"", "[FEN \"#\"]", "# bm Kd7; id \"x\";", "#\n#"] {
        let (mut player, text) = (Player::new(""), form.replace('#', fen));
        assert!(Chess::WHOLE.recognises(&text), "{form}");
        player.paste(&text);
        assert_eq!(
            [player.get("fen"), player.notice().to_string()],
            [format!("{fen} 0 1"), String::new()],
            "{form}"
        );
    }
    assert!(
        !Chess::WHOLE.recognises("; 1\n#####\n#@$.#\n#####")
            && !Chess::WHOLE.recognises("https://example.com/a/b/c")
    );
}

#[test]
fn a_text_without_a_game_changes_nothing() {
    let faults =
        [("8/8/8/8 w", "4 ranks"), ("shopping list", "“shopping” is not a move"), ("", "No chess game")];
    for (text, cause) in faults {
        let mut player = Player::new("moves=e4");
        player.paste(text);
        assert!(player.notice().contains(cause), "{}", player.notice().to_string());
        assert_eq!(player.get("moves"), "e4");
    }
}

#[test]
fn a_bad_parameter_is_named_and_left_out() {
    let faults = [
        ("fen", "8/8"),
        ("moves", "e4 e4"),
        ("pgn", "1. Zf3"),
        ("opponent", "9"),
        ("side", "red"),
        ("clock", "0"),
    ];
    for (name, value) in faults {
        let player = Player::new("").visit(&format!("{name}={value}"));
        assert!(player.faults.len() == 1 && player.faults[0].contains(name), "{:?}", player.faults);
        assert_eq!(player.get("fen"), Player::new("").get("fen"));
    }
}

#[test]
fn a_link_opens_the_same_game_at_the_same_move() {
    let annotated = Options::default().with("pgn", ANNOTATED).write();
    let cases = [
        ("moves=e4 d5 Bb5", "flip"),
        ("fen=4k3/8/8/8/8/8/4P3/4K3 b - - 3 9&moves=Kd7 e4", "previous"),
        ("moves=e4", "resign:black"),
        (&annotated, "goto:3"),
    ];
    for (link, commands) in cases {
        let mut player = Player::new(link);
        player.commands(commands);
        let mut friend = Player::new(&player.link());
        assert_eq!((friend.state(), friend.movetext()), (player.state(), player.movetext()), "{link}");
    }
    assert_eq!(Player::new("moves=e2e4,e7e5").link(), "moves=e4+e5");
}
