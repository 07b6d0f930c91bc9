//! Games in the forms that people write. In what is expected, `!` is a warning and `|` parts two games.

use gridcade::chess::format::Games;

use crate::common::games;

const FEN: &str = "6k1/5pp1/8/8/8/8/5PP1/R5K1 w - - 0 1";

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let start = format!("[SetUp \"1\"] [FEN \"{FEN}\"]");
    let misread = |(text, expected): &(&str, &str)| {
        let read = games(&text.replace("{FEN}", FEN)).replace(&start, "FEN");
        (read != *expected).then(|| format!("{text:?}\n   reads {read}\n  is not {expected}"))
    };
    let faults: Vec<_> = cases.iter().filter_map(misread).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn text_around_the_moves_changes_nothing() {
    let texts = [
        "# My game\n\n1.e4 e5 2.Nf3",
        "Round 3: Ann - Bo 1-0\n1.e4 e5 2.Nf3",
        "(1) Ann - Bo [C40]\nPorto, 12.03.2020\n1.e4 e5 2.Nf3",
        "1. Introduction\n\n1. e4 e5 2. Nf3",
        "Why I play 1.e4\n1.e4 e5 2.Nf3",
        "e4 for beginners\n1.e4 e5 2.Nf3",
        "White: Ann\nBlack: Bo\ne4 e5 Nf3",
        "Open game: 1.e4 e5 2.Nf3",
        "1.e4 e5 2.Nf3\n\nThanks for reading!",
        "1.e4 e5 2.Nf3\n-- \nAnn",
        "* * *\n\n1.e4 e5 2.Nf3\n\n---",
        "*1.e4* e5 __2.Nf3__",
        "- 1.e4 e5\n- 2.Nf3",
        "* 1.e4 e5\n* 2.Nf3",
        "> 1\\. e4 e5\n> 2\\. Nf3",
        "1) e4 e5 2) Nf3",
        "`1.e4 e5 2.Nf3`",
        "```pgn\n1.e4 e5 2.Nf3\n```",
        "~~~\n1.e4 e5 2.Nf3\n~~~",
        "| # | White | Black |\n|---|---|---|\n| 1 | e4 | e5 |\n| 2 | Nf3 | |",
        "[pgn height=400]1.e4 [b]e5[/b] 2.Nf3[/pgn]",
        "[quote=\"Ann\"][code]1.e4 e5 2.Nf3[/code][/quote]",
        "<h2>A game</h2><p>1.e4&nbsp;e5<br><b>2.Nf3</b></p><script>d4</script>",
        "[/codeÝ] is no tag\n1.e4 e5 2.Nf3",
        "https://lichess.org/analysis/pgn/e4_e5_Nf3",
        "id,white,black,moves\n1,Ann,Bo,e4 e5 Nf3",
        "<p>1.e4 e5 2.<img alt=\"N\" src=\"n.png\">f3</p>",
        "## 1. e4 openings\n1.e4 e5 2.Nf3",
        "e4 e5\nNf3",
        "“1.e4 – e5 2.Nf3”",
        "(1.e4 e5 2.Nf3)",
        "\u{202a}1.\u{200f}e\u{ad}4\u{200b}e5 2\u{2060}.N\u{200d}f3\u{202c}",
        "1. е4 1. e5 2. Ng1−f3",
        "position startpos moves e2e4 e7e5 g1f3",
    ];
    check(&texts.map(|text| (text, "1. e4 e5 2. Nf3")));
}

#[test]
fn tags_and_results_survive_a_word_processor() {
    check(&[
        ("[White „Ann“] [Black ‘Bo’] 1.e4 1 – 0", "[White \"Ann\"] [Black \"Bo\"] 1. e4 1-0"),
        ("\\[White \"Ann\"\\]\n1.e4 ½ - ½", "[White \"Ann\"] 1. e4 1/2-1/2"),
        ("<p>[White &#8220;Zo&euml;&#8221;]<br />\n1.e4 0&#8211;1</p>", "[White \"Zoë\"] 1. e4 0-1"),
        ("[Site \"<b>\"] 1.e4 {<br> &amp;}", "[Site \"<b>\"] 1. e4 {<br> &amp;}"),
        ("[Result \"1-0\"] 1.e4 0-1", "1. e4 1-0 !"),
        ("[Result \"0-0\"] e4 e5 Nf3 Nf6 Be2 Be7 0-0", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 !"),
        ("[White \"Ann\"][White \"Bo\"] *", "[White \"Ann\"] [White \"Bo\"] * !"),
    ]);
}

#[test]
fn words_among_the_moves_become_comments_or_faults() {
    check(&[
        ("1.e4 e5\nNow the e5 pawn hangs.\n2.Nf3 Nc6", "1. e4 e5 {Now the e5 pawn hangs.} 2. Nf3 Nc6 !"),
        ("1.e4 is best, and 1...e5 is solid 1-0", "1. e4 {is best, and} 1... e5 {is solid} 1-0 ! !"),
        ("It began 1.e4 e5 2.Nf3 and was drawn.", "1. e4 e5 2. Nf3 {and was drawn.} !"),
        ("1.e4 (best by test) e5", "1. e4 {best by test} 1... e5 !"),
        ("1.e4 foo e5 2.Nf3", "1. e4 => Move 1... “foo” is not a move."),
        ("1.e4 e5 2.Nf Nc6", "1. e4 e5 => Move 2. “Nf” is not a move."),
        ("e4 e5\nNf9 Nc6", "1. e4 e5 => Move 2. “Nf9” is not a move."),
        ("1.d4 *\n\n1. P-K4 P-K4 *", "1. d4 | * => Move 1. “P-K4” is not a move."),
        ("1.e4 1-0\n\n(Also 2.Nf3 Nc6 is good.)", "1. e4 1-0 !"),
        ("1.e4 e5 1-0\n\nBetter was 1... c5.", "1. e4 e5 1-0 !"),
        ("1.e4 e5 1-0 White threatens Qh5, and wins.\n\n1.d4", "1. e4 e5 1-0 ! | 1. d4"),
        (
            "[White \"A\"] 1.e4 1-0\nOr O-O first.\n[White \"B\"] 1.d4",
            "[White \"A\"] 1. e4 1-0 ! | [White \"B\"] 1. d4",
        ),
        ("1.e4 e5 1-0\n\nThe e5 pawn was weak.", "1. e4 e5 1-0"),
    ]);
}

#[test]
fn doubtful_spellings_and_joints_are_said() {
    let castles = "1. d4 d5 2. Nc3 Nc6 3. Bf4 Bf5 4. Qd2 Qd7 5. O-O-O";
    check(&[
        ("1. d4 N f6 2. ♘ f3 e7 - e6 3. nc3", "1. d4 Nf6 2. Nf3 e6 3. Nc3 !"),
        (&(castles.replace("O-O-O", "O-O-\nO")), &format!("{castles} !")),
        ("1. e4 e5 2. Nxf3 Nc6+ 3. Bb5#", "1. e4 e5 2. Nf3 Nc6 3. Bb5 ! ! !"),
        ("f3 e5 g4 Qh4# 1-0", "1. f3 e5 2. g4 Qh4# 1-0 !"),
        ("<p>1.<img src=\"n.png\">f3</p>", "* => Move 1. “\u{fffc}f3” is not a move."),
        ("e4 e5 Nf3 Nc6\n\nd4 d6", "1. e4 e5 2. Nf3 Nc6 3. d4 d6 !"),
        ("e4 e5 Nf3\ne4 c5", "1. e4 e5 2. Nf3 | 1. e4 c5"),
        ("1.e4 e5\n\nf4 would be wild\n\n2.Nf3", "1. e4 e5 {f4 would be wild} 2. Nf3 !"),
        ("1.e4 e5\n2. The Sicilian\n1.e4 c5", "1. e4 e5 | 1. e4 c5"),
        ("{FEN}\n1.g3\n\nNext\n1.g3 e5", "FEN 1. g3 ! | 1. g3 e5"),
        ("[White \"A\"]\n\n[White \"B\"]\n1.e4", "[White \"A\"] * | [White \"B\"] 1. e4"),
        (
            "1.e4 {oops\n\n[White \"B\"]\n1.d4 {fine}",
            "1. e4 => A comment is never closed. | [White \"B\"] 1. d4 {fine}",
        ),
        ("\"[White \"\"A\"\"]\"\n1.e4", "[White \"A\"] 1. e4"),
    ]);
}

#[test]
fn braces_and_brackets_are_repaired() {
    check(&[
        ("1.e4 {a {b} c} e5", "1. e4 ;a {b} c 1... e5 !"),
        ("1.e4 {a { b} e5 {c}", "1. e4 ;a { b 1... e5 {c} !"),
        ("1.e4 } e5", "1. e4 e5 !"),
        ("1.e4 [%clk 0:01:00] e5 [#]", "1. e4 {[%clk 0:01:00]} 1... e5 {[#]}"),
        ("1.e4 [1.d4 d5 (1...f5); 1.c4] e5", "1. e4 (1. d4 d5 (1... f5)) (1. c4) 1... e5"),
        ("1.e4 ; the best\ne5 ; 2.f4 is wild\n2.Nf3", "1. e4 {the best} 1... e5 {2.f4 is wild} 2. Nf3"),
        ("e4 ; e5 Nf3", "1. e4 {e5 Nf3} !"),
        ("1.e4 e5\n% for a program\n2.Nf3", "1. e4 e5 2. Nf3"),
    ]);
}

#[test]
fn numbers_place_variations_and_part_games() {
    check(&[
        ("1.e4 e5 (1.d4 d5) 2.Nf3", "1. e4 (1. d4 d5) 1... e5 2. Nf3 !"),
        ("1.e4 e5 2.Nf3 Nc6 (1...d6) 3.d4", "1. e4 e5 (1... d6) 2. Nf3 Nc6 3. d4 !"),
        ("1.e4 e5 (2.f4 exf4) 2.Nf3", "1. e4 e5 2. Nf3 (2. f4 exf4) !"),
        ("1.e4 e5 (2.f4) *", "1. e4 e5 (1... e5 2. f4) !"),
        ("1.e4 e5 (1. c5) 2.Nf3", "1. e4 e5 (1... c5) 2. Nf3"),
        ("1.e4 e5 2.Nf3 Nc6\n2.f4 exf4", "1. e4 e5 2. Nf3 (2. f4 exf4) 2... Nc6 !"),
        ("1.e4\n1.d4\n1.c4 e5", "1. e4 | 1. d4 | 1. c4 e5"),
        ("a) 1.e4 e5\nb) 1.d4 d5\nc) 1.c4 c5", "1. e4 e5 | 1. d4 d5 | 1. c4 c5"),
        ("Italian: 1.e4 e5 2.Bc4\nLondon: 1.d4 d5 2.Bf4", "1. e4 e5 2. Bc4 | 1. d4 d5 2. Bf4"),
        ("1. 1.e4 e5\n2. 1.d4 d5", "1. e4 e5 | 1. d4 d5"),
        ("1.e4 e5 1.e4 c5", "1. e4 e5 ! | 1. e4 c5"),
        ("1.e4 e5 3.Nf3 Nc6 4.d4", "1. e4 e5 2. Nf3 Nc6 3. d4 !"),
        ("12.Nf3 Nf6", "1. Nf3 Nf6 !"),
        ("[FEN \"{FEN}\"] 31.Ra8+ Kh7 32.Ra7\n31.Kf1", "FEN 1. Ra8+ Kh7 2. Ra7 | FEN 1. Kf1"),
    ]);
}

#[test]
fn the_whole_file_decides_the_piece_letters() {
    let spanish = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8 !";
    check(&[
        ("1.e4 e5 2.Cf3 Cc6 3.Bb5 De7 4.Re2 Tb8", spanish),
        ("1.e4 e5 2.Cf3 Cc6 3.Fb5 De7 4.Re2 Tb8", spanish),
        ("1.e4 e5 2.♘f3 Pc6 3.Lb5 De7 4.Ke2 Tb8", spanish),
        ("1.e4 e5 2.Pf3 Pc6", "1. e4 e5 2. Nf3 Nc6 !"),
        ("1.Pe4 Pe5 2.Pf3", "1. e4 e5 2. f3"),
        ("1.e4 e5 2.Re2", "1. e4 e5 2. Ke2 !"),
        ("[FEN \"{FEN}\"] 1.Rf1 *", "FEN 1. Rf1"),
        ("[FEN \"{FEN}\"] 1.Rf1 *\n\n1.Cf3 *", "FEN 1. Kf1 | 1. Nf3 !"),
        ("1.Nf3 Nf6 2.Sc3", "1. Nf3 Nf6 => Move 2. “Sc3” names no piece: S is not one of K, Q, R, B, N."),
        (
            "1.h4 g5 2.hxg5 h6 3.gxh6 a6 4.h7 a5 5.hxg8=D",
            "1. h4 g5 2. hxg5 h6 3. gxh6 a6 4. h7 a5 5. hxg8=Q !",
        ),
    ]);
    let late = "1.e4 e5 *\n\n".repeat(2000) + "1.Sf3 *";
    assert!(Games::new(&late).all(|entry| entry.error.is_none()));
}

#[test]
fn positions_come_in_lines_addresses_and_tables() {
    let address = FEN.replace(' ', "_");
    let puzzle = "[Event \"a1\"] [PuzzleRating \"900\"] FEN 1. Ra8+ Kh7";
    let puzzle = puzzle.replace("[Event", "[Solver \"black\"] [Orientation \"black\"] [Event");
    check(&[
        ("White to play\nFEN: {FEN}\n1.Ra8+", "FEN 1. Ra8+"),
        ("position fen {FEN} moves a1a8", "FEN 1. Ra8+"),
        ("6k1/5pp1/8/8/8/8/5PP1/R5K1 w - - 1. Ra8+", "FEN 1. Ra8+"),
        ("[fen]{FEN}[/fen]", "FEN *"),
        ("{FEN}\n{FEN}", "FEN * | FEN *"),
        ("1.e4\nrnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -\n1...e5", "1. e4 e5"),
        ("6k1/5pp1/8/8/8/8/5PP1/R5K1", "FEN * !"),
        ("6k1/5pp1/8/8/8/8/5PP1/R5K1 w KQ -", "FEN * !"),
        ("{FEN} id \"a; b\"; bm a1a8; dm 9;", "[Event \"a; b\"] [Solution \"Ra8+\"] [EPD \"dm 9;\"] FEN *"),
        ("{FEN} bm Qa8;", "FEN * !"),
        (&format!("https://lichess.org/editor/{address}?color=black"), "[Orientation \"black\"] FEN *"),
        (&format!("See lichess.org/analysis?fen={}", FEN.replace('/', "%2F").replace(' ', "%20")), "FEN *"),
        ("https://lichess.org/analysis/{FEN}", "FEN *"),
        ("a1,{FEN},a1a8 g8h7,900", &puzzle),
        ("Note,PuzzleId,FEN,Moves,Rating\n\"two\nlines\",a1,{FEN},a1a8 g8h7,9.00E+02", &puzzle),
        ("a1;{FEN};a1a8 g8h7;900,0", &puzzle),
        ("sep=;\nRating;Moves;\"FEN\";PuzzleId\n900;a1a8 g8h7;\"{FEN}\";a1\n;;;", &puzzle),
        (
            "My puzzles\t\t\nPuzzle ID\tfen\tmoves\trating\na1\t{FEN}\ta1a8 g8h7\t900\nTotal\t\t\t1",
            &(puzzle.clone() + " !"),
        ),
    ]);
    assert!(games("https://lichess.org/abcd1234").contains("nothing is fetched"));
}

#[test]
fn a_hash_that_starts_a_row_of_puzzles_is_no_sign_of_mate() {
    let csv = format!("#,FEN,Moves\n#1,{FEN},a1a8 g8h7\n#2,{FEN},a1a8 g8h7\n");
    let read: Vec<_> = Games::new(&csv).map(|entry| (entry.error, entry.warnings)).collect();
    assert_eq!(read, [(None, vec![]), (None, vec![])]);
}

#[test]
fn every_variant_but_chess960_is_refused_by_name() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    let tagged = ["King of the Hill", "3check", "Fairy", "losers"]
        .map(|name| (format!("[Variant \"{name}\"] e4"), name));
    let shown = [
        (format!("[FEN \"{start}[] w KQkq - 0 1\"] e4"), "Crazyhouse"),
        ("1.e4 d5 2.exd5 Qxd5 3.P@e4".into(), "Crazyhouse"),
        (format!("{start} w KQkq - 3+3 0 1"), "Three-check"),
        ("[FEN \"8/8/8/8/8/8/8/8 w - -\"][Variant \"Horde\"] e4".into(), "Horde"),
        (format!("https://lichess.org/analysis/atomic/{start}_w_KQkq_-_0_1"), "atomic"),
    ];
    for (text, name) in tagged.into_iter().chain(shown) {
        assert!(games(&text).ends_with(&format!("The variant {name} is not supported.")), "{}", games(&text));
    }
    check(&[("[Variant \"From Position\"] e4", "[Variant \"From Position\"] 1. e4")]);
}

#[test]
fn a_warning_names_its_game_and_the_line_of_the_source() {
    let warnings: Vec<_> =
        Games::new("<p>1.d4 *</p>\n<p>1.e4<br>e5\n3.Nf3</p>").flat_map(|entry| entry.warnings).collect();
    assert_eq!(warnings, ["Game 2, line 3: The move numbers jump: 3. Nf3 comes where 2. was due."]);
}
