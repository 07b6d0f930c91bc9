//! Moves in the player's own piece letters.

use crate::player::Player;

#[test]
fn moves_are_typed_and_read_in_the_pages_language_but_exported_in_english() {
    let mut player = Player::new("lang=pt&moves=e4 e5");
    player.keys("C f 3 Enter r e 7 Enter t g 1 Enter");
    assert!(player.panel().contains("2. Cf3 Re7 3. Tg1") && player.panel().contains("(Cf3 ou g1f3)"));
    player.play("Nc6");
    assert_eq!(
        [player.get("moves"), player.link()],
        ["e4 e5 Nf3 Ke7 Rg1 Nc6", "moves=e4+e5+Nf3+Ke7+Rg1+Nc6"]
    );
    assert_eq!(player.movetext(), "1. e4 e5 2. Nf3 Ke7 3. Rg1 Nc6 *");
    player.commands("hint");
    player.answer("f1b5", 0);
    player.input("letters", "4");
    assert!(player.view().hint.starts_with("Tente Fb5"));
}

#[test]
fn the_setting_outlasts_a_reload_and_covers_promotion_and_the_engine() {
    let mut player = Player::new("fen=8/P7/7p/7k/8/8/8/K7 w - - 0 1");
    player.input("letters", "6");
    player.crash_and_reload();
    player.click("a7 a8");
    assert_eq!(player.view().hint, "Choose a queen (D), rook (T), bishop (L) or knight (S).");
    player.keys("s");
    assert!(player.get("moves") == "a8=N" && player.panel().contains("a8=S"));
    player.input("letters", "8");
    player.commands("evaluation");
    player.answer("h5g4 a8b6", 0);
    assert_eq!(player.view().hint, "0.00 · 1... ♔g4 2. ♘b6");
}
