//! The position editor.

use crate::player::Player;

#[test]
fn pieces_are_dragged_stamped_typed_and_removed() {
    let mut player = Player::new("");
    player.commands("edit");
    player.drag("e2", "e4");
    player.drag("d8", "k4");
    player.click("a3 b3 b3");
    player.keys("ArrowUp ArrowUp n");
    player.input("turn", "1");
    player.input("white-long", "0");
    player.commands("done");
    assert_eq!(player.get("fen"), "rnb1kbnr/pppppppp/8/4n3/4P3/P7/PPPP1PPP/RNBQKBNR b Kkq - 0 1");
    player.play("Nd3+");
}

#[test]
fn changes_are_undone_and_redone_by_button_and_by_key() {
    let mut player = Player::new("");
    player.commands("edit");
    let start = player.get("fen");
    player.drag("e2", "e4");
    let moved = player.get("fen");
    player.commands("clear undo");
    assert_eq!(player.get("fen"), moved);
    player.keys("z z");
    assert_eq!(player.get("fen"), start);
    player.keys("y");
    assert_eq!(player.get("fen"), moved);
    player.commands("reset redo");
    assert_eq!(player.get("fen"), start);
}

#[test]
fn an_illegal_position_says_why_and_cannot_be_played() {
    let mut player = Player::new("moves=e4");
    player.commands("edit clear");
    assert_eq!(player.view().message, "White has no king.");
    player.paste("k6R/8/8/8/8/8/8/K7 w - - 0 1");
    player.commands("done");
    assert_eq!(player.notice(), "Black is in check, but it is the other side's move.");
    player.commands("cancel");
    assert_eq!(player.get("moves"), "e4");
}

#[test]
fn a_rook_that_leaves_takes_its_castling_along() {
    let mut player = Player::new("");
    player.commands("edit");
    player.drag("h8", "h5");
    assert!(player.get("fen").contains(" KQq "));
}

#[test]
fn a_script_sees_which_side_is_at_the_bottom() {
    let mut player = Player::new("");
    player.commands("edit flip");
    assert_eq!(player.get("bottom"), "black");
    player.drag("e2", "e4");
    assert!(player.get("fen").contains("/4P3/8/PPPP1PPP/"), "{}", player.get("fen"));
}
