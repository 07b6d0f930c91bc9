//! An author's comments, glyphs, arrows, variations and tags.

use gridcade::game::Rng;

use crate::player::Player;

const GAME: &str = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) d6) 2. Nf3 {[%clk 0:05:00]} 1-0";

type Change = fn(&mut Player);

fn author(link: &str) -> Player {
    let mut author = Player::with_pgn(GAME, link);
    author.commands("annotate");
    author
}

impl Player {
    /// A letter at a time, as a field reports it.
    fn type_in(&mut self, key: &str, text: &str) {
        text.char_indices().for_each(|(at, letter)| self.input(key, &text[..at + letter.len_utf8()]));
    }
}

#[test]
fn all_that_an_author_does_reaches_the_pgn_the_link_and_the_embed_and_can_be_undone() {
    let changes: [(Change, &str); 9] = [
        (
            |author| author.type_in("comment", "Natural {and} good "),
            "2. Nf3 {[%clk 0:05:00] Natural (and) good}",
        ),
        (|author| author.commands("glyph:16"), "Nf3 $16"),
        (|author| author.commands("glyph:2"), "Nf3 $2 $16"),
        (|author| author.commands("glyph:1"), "Nf3 $1 $16"),
        (|author| author.commands("pen:1 square:f3 square:e5 drop-pen"), "[%cal Rf3e5]"),
        (|author| author.type_in("White", "Zoë \"Z\""), "[White \"Zoë \\\"Z\\\"\"]"),
        (|author| author.commands("goto:6 promote-variation"), "c5 2. c3 (2. Nf3 d6) 2... d5"),
        (|author| author.commands("goto:7 delete-variation"), "(1... c5 2. c3 d5)"),
        (|author| author.input("result", "2"), "1/2-1/2"),
    ];
    let mut author = author("");
    let mut stages = vec![author.pgn()];
    for (change, trace) in changes {
        change(&mut author);
        let pgn = author.pgn();
        assert!(pgn.replace('\n', " ").contains(trace), "{trace} in {pgn}");
        assert_eq!([&Player::new(&author.link()).pgn(), &author.embedded().pgn()], [&pgn; 2]);
        stages.push(pgn);
    }
    for (command, expected) in stages
        .iter()
        .rev()
        .skip(1)
        .map(|pgn| ("undo", pgn))
        .chain(stages[1..].iter().map(|pgn| ("redo", pgn)))
    {
        author.commands(command);
        assert_eq!(author.pgn(), *expected);
    }
}

#[test]
fn a_pen_draws_arrows_and_circles_that_stay_and_moves_no_piece() {
    let mut author = author("ply=0");
    author.commands("take-pen");
    author.drag("e2", "e4");
    author.click("d5 c5 c5");
    assert_eq!(author.announcement(), "circle on d5, arrow from e2 to e4");
    author.commands("next previous");
    assert!(author.movetext().starts_with("{[%csl Gd5] [%cal Ge2e4]} 1. e4"), "{}", author.movetext());
    author.commands("wipe");
    assert!(author.movetext().starts_with("1. e4"));
}

#[test]
fn more_than_ten_arrows_are_all_read_back() {
    let mut author = author("ply=0");
    author.commands("take-pen");
    for file in 'a'..='h' {
        author.drag(&format!("{file}2"), &format!("{file}4"));
        author.drag(&format!("{file}7"), &format!("{file}5"));
    }
    assert_eq!(author.pgn().matches("[%cal").count(), 2);
    assert_eq!(format!("{:?}", Player::new(&author.link()).view().squares).matches("arrow from").count(), 16);
}

#[test]
fn a_game_is_written_from_nothing_and_outlasts_a_reload_in_mid_sentence() {
    let mut author = Player::new("");
    author.commands("annotate");
    author.play("e4 e5");
    author.type_in("comment", "Symmetr");
    author.crash_and_reload();
    author.input("comment", "Symmetry.");
    author.play("Nf3");
    assert_eq!(author.movetext(), "1. e4 e5 {Symmetry.} 2. Nf3 *");
    author.commands("annotated");
    assert!(Player::new(&author.link()).panel().contains("Symmetry."));
}

#[test]
fn typing_at_the_end_of_a_finished_game_keeps_one_game_and_a_rewrite_the_original_too() {
    let mut author = Player::new("");
    author.paste("f3 e5 g4 Qh4# 0-1");
    author.commands("annotate");
    author.type_in("comment", "The quickest mate.");
    author.commands("glyph:3 undo");
    assert_eq!(author.kept(Player::movetext), ["1. f3 e5 2. g4 Qh4# {The quickest mate.} 0-1"]);
    author.crash_and_reload();
    author.type_in("comment", "Fool's mate.");
    assert_eq!(author.my_games().len(), 2);
}

#[test]
fn two_tabs_that_annotate_apart_keep_both_texts() {
    let mut first = Player::new("");
    first.play("e4");
    first.commands("annotate");
    let mut second = first.new_tab("game=chess");
    first.type_in("comment", "Bold.");
    second.type_in("comment", "Rash.");
    first.hear();
    let mut texts = first.kept(Player::movetext);
    texts.sort();
    assert_eq!(texts, ["1. e4 {Bold.} *", "1. e4 {Rash.} *"]);
}

#[test]
fn delete_cuts_the_main_line_at_the_move_and_undo_restores_it() {
    let mut author = author("");
    let whole = author.pgn();
    author.commands("delete-variation");
    assert_eq!(author.toasts.last().unwrap(), "Deleted. Undo brings it back.");
    assert_eq!(author.movetext(), "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) *");
    author.commands("undo");
    assert_eq!(author.pgn(), whole);
}

#[test]
fn a_game_against_the_clock_or_the_computer_is_annotated_only_once_it_is_over() {
    let mut player = Player::new("opponent=1&moves=e4 e5");
    assert!(!player.offers("annotate"));
    player.commands("resign:white annotate delete-moves");
    player.input("result", "0");
    assert_eq!(player.movetext(), "1. e4 e5 0-1");
}

#[test]
fn no_storm_of_reading_and_annotating_panics_or_saves_what_cannot_be_loaded() {
    let commands: Vec<_> = "annotate annotate annotated read analyse undo undo redo first previous next last goto:4 branch:3 \
        glyph:1 glyph:200 take-pen pen:9 drop-pen wipe square:e4 square:d5 promote-variation delete-variation delete-moves \
        main-line autoplay engine back-to-text review next-game previous-game notes details show-text close restart unfold:2"
        .split_whitespace()
        .collect();
    let mut rng = Rng::new(5);
    for round in 0..30 {
        let mut player =
            Player::with_pgn(&[GAME, "d4 *"].join("\n\n"), ["", "view=read", "view=diagram"][round % 3]);
        for _ in 0..150 {
            match rng.below(8) {
                0 => {
                    let key =
                        rng.pick(&["comment", "introduction", "Event", "result", "embed-file"]).unwrap();
                    player.input(key, rng.pick(&["", "1", "}", "[%cal", "é\n\n;\"", "[#]"]).unwrap());
                }
                1 => {
                    let position = gridcade::chess::rules::Position::from_fen(&player.get("fen")).unwrap();
                    rng.pick(&position.legal_moves())
                        .into_iter()
                        .for_each(|mv| _ = player.refuses(&mv.to_string()));
                }
                2 => player.wait(900.0),
                _ => player.commands(rng.pick(&commands).unwrap()),
            }
            player.page();
            player.picture();
        }
        let fen = player.get("fen");
        assert_eq!([Player::new(&player.link()).get("fen"), player.embedded().notice().into()], [&fen, ""]);
        player.crash_and_reload();
        assert_eq!([player.get("fen"), player.notice().into()], [&fen, ""]);
    }
}

#[test]
#[cfg_attr(not(feature = "with-pgn-extract"), ignore = "needs pgn-extract")]
fn pgn_extract_reads_the_annotations_back() {
    let mut author = author("ply=1");
    author.type_in("comment", "Best {by} test");
    author.commands("glyph:3 glyph:14 pen:2 square:e4 square:e5 square:d5 square:d5 drop-pen");
    author.play("e6");
    author.input("introduction", "Solid is");
    author.input("Event", "Club night");
    let file = format!("{}/annotated.pgn", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, author.pgn()).unwrap();
    let output = std::process::Command::new("pgn-extract").args(["-s", "-w1000", &file]).output().unwrap();
    let read = String::from_utf8(output.stdout).unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    for part in [
        "[Event \"Club night\"]",
        "e4 $3 $14 { [%csl Bd5] [%cal Be4e5] Best (by) test }",
        "{ Solid is } 1... e6",
    ] {
        assert!(read.contains(part), "{part} in {read}");
    }
}

#[test]
fn a_line_that_is_promoted_again_has_its_result_back() {
    let mut author = Player::new("pgn=1. e4 e5 2. Nf3 (2. f4) Nc6 1-0");
    author.commands("annotate goto:4 promote-variation");
    assert!(author.movetext().ends_with('*'));
    author.commands("goto:3 promote-variation");
    assert_eq!(author.movetext(), "1. e4 e5 2. Nf3 (2. f4) 2... Nc6 1-0");
}
