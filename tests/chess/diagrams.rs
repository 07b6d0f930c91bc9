//! `view=diagram`, and positions as pictures.

use std::process::Command;

use gridcade::game::{Effect, Emphasis};

use crate::player::Player;

const FEN: &str = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";

fn diagram(arguments: &[&str]) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_gridcade")).args(["chess", "diagram"]).args(arguments).output().unwrap()
}

#[test]
fn a_diagram_is_the_board_alone_and_takes_no_moves() {
    let mut reader = Player::new(&format!("view=diagram&fen={FEN}&arrows=Ge2e4"));
    let view = reader.view();
    assert_eq!((view.emphasis, &view.score[..]), (Emphasis::Picture, "Black to move"));
    assert!(view.toolbar.is_empty() && view.panel.is_empty());
    assert!(format!("{:?}", view.squares).contains("arrow from e2 to e4"));
    reader.click("e8 e7");
    assert!(reader.refuses("Ke7") && reader.get("fen") == FEN);
    assert!(reader.visit("view=diagram&arrows=e2e4").faults[0].contains("arrows"));
    assert!(reader.visit("view=write").faults[0].contains("read, diagram, puzzle."));
}

#[test]
fn any_position_of_a_game_is_embedded_as_a_diagram_with_its_arrows() {
    let mut author = Player::with_pgn("e4 {[%cal Rd1h5] Hm} e5 *", "ply=1&side=black");
    author.input("embed-form", "2");
    let mut reader = author.embedded();
    assert_eq!(reader.view().emphasis, Emphasis::Picture);
    author.commands("download-svg");
    reader.commands("download-svg");
    assert_eq!(reader.last("download"), author.last("download"));
    assert!(reader.last("download").contains("#a02020"));
}

#[test]
fn the_command_line_writes_the_svg_that_the_page_downloads() {
    let mut player = Player::new(&format!("fen={FEN}&side=black&arrows=Bd5,Ge2e4"));
    player.run_for_script("download-svg");
    player.run_for_script("download-png");
    player.settle();
    let svg = String::from_utf8(diagram(&[FEN, "--side", "black", "--arrows", "Bd5,Ge2e4"]).stdout).unwrap();
    assert_eq!(svg, player.last("download"));
    assert!(svg.contains(">Black to move</text>"));
    let Some(Effect::DownloadPicture { picture, area, .. }) = player.effects.last() else {
        panic!("no picture")
    };
    assert!(svg.ends_with(&(picture.svg(*area).split_once('>').unwrap().1.to_owned() + "\n")));
    assert_eq!(
        [diagram(&["8/8"]), diagram(&[FEN, "--arrows", "x"])].map(|run| run.status.code()),
        [Some(1), Some(2)]
    );
}

#[test]
fn the_editor_downloads_a_position_that_could_not_be_played() {
    let mut player = Player::new("");
    player.commands("edit clear square:e4 download-svg");
    assert!(player.last("download").contains("FEN: 8/8/8/8/4P3/8/8/8 w"));
}
