//! Reading and writing PGN.

use std::path::Path;

use gridcade::chess::format::{Entry, Games, Problem, write_pgn, write_short_pgn};
use gridcade::chess::rules::record::Record;
use gridcade::game::decode;

pub fn only_game(text: &str) -> Record {
    let mut games: Vec<Entry> = Games::new(text).collect();
    assert_eq!(games.len(), 1, "{text}");
    assert_eq!(games[0].error, None, "{text}");
    games.remove(0).record
}

/// The games of `text` come out as `expected`: one a line, each followed by its error.
fn check(text: &str, expected: &str) {
    let describe = |entry: Entry| {
        let error = entry.error.map(|error| format!(" => {error}")).unwrap_or_default();
        write_short_pgn(&entry.record).replace('\n', " ") + &error
    };
    assert_eq!(Games::new(text).map(describe).collect::<Vec<_>>().join("\n"), expected);
}

#[test]
fn move_numbers_and_separators_come_in_any_style() {
    for text in ["1.e4 e5 2.Nf3", "e4 e5 Nf3", "1 e4 1… e5\u{a0}2 ♘f3", "1e4 e5 2Nf3", "e2e4,e7e5,g1f3"] {
        check(text, "1. e4 e5 2. Nf3");
    }
    check("\u{feff}1. e4\r% escaped\r1. ... e5 ; why\r2. Nf3\u{1a}", "1. e4 e5 {why} 2. Nf3");
}

#[test]
fn signs_become_glyphs() {
    check(
        "1. e4! e5?! 2. Nf3+- Nc6 ± 3. Bb5$14 a6 N (=)",
        "1. e4 $1 e5 $6 2. Nf3 $18 Nc6 $16 3. Bb5 $14 a6 $146 $10",
    );
}

#[test]
fn en_passant_and_promotion_have_old_spellings() {
    for capture in ["exd6 e.p.", "exd6e.p.", "exd6 ep"] {
        check(&format!("1. e4 a6 2. e5 d5 3. {capture} a5"), "1. e4 a6 2. e5 d5 3. exd6 a5");
    }
    let record = only_game("[FEN \"8/4P3/8/8/8/8/k7/4K3 w - -\"] 1. e8(N) (1. e8Q)");
    assert_eq!(record.san(record.end()), "e8=N");
}

#[test]
fn results_come_in_any_style() {
    check("e4 1–0 d4 ½-½ c4 0:1 f4 1/2", "1. e4 1-0\n1. d4 1/2-1/2\n1. c4 0-1\n1. f4 1/2-1/2");
    check("1. e4 1-0 {Black resigns}", "1. e4 {Black resigns} 1-0");
}

#[test]
fn variations_comments_and_null_moves_are_kept() {
    let text = "{a} 1. e4 {b} {c} ({d} 1. d4 d5 (1... --) 2. c4) (1. c4) 1... -- 2. d4";
    check(text, text);
    assert_eq!(only_game(&write_pgn(&only_game("e4 ;a } b\ne5"))).tags.len(), 6);
}

#[test]
fn tags_survive_quotes_and_backslashes() {
    let record =
        only_game("[White \"A \"B\" C\"][Black \"x\\\"] y\"]\n[Site \"C:\\dir\\\"]\n[ Event “[é]” ] *");
    for record in [only_game(&write_pgn(&record)), record] {
        let values = ["White", "Black", "Site", "Event"].map(|name| record.tag(name).unwrap());
        assert_eq!(values, ["A \"B\" C", "x\"] y", "C:\\dir\\", "[é]"]);
    }
}

#[test]
fn games_part_without_results_or_tags() {
    check(
        "[Event \"a\"]\n[Event \"b\"] e4 [Event \"c\"] d4",
        "[Event \"a\"] *\n[Event \"b\"] 1. e4\n[Event \"c\"] 1. d4",
    );
    check("1. e4 e5\n\n1. d4 d5", "1. e4 e5\n1. d4 d5");
}

#[test]
fn prose_around_the_games_is_no_game() {
    check("My best games\n\n[Event \"a\"]\n1. e4 *\n\nSent from my phone", "[Event \"a\"] 1. e4");
    check("My best game\n\n1. e4 e5", "1. e4 e5");
    check("Dear Ann", "* => Game 1, line 1: Move 1. “Dear” is not a move.");
    check(" \n", "");
}

#[test]
fn a_bad_move_keeps_the_moves_before_it_and_the_other_games() {
    check(
        "1. e4 *\n\n1. d4 Nf6\n2. Zf3 d5 (2... e6) 0-1\n\n1. c4 *",
        "1. e4\n1. d4 Nf6 0-1 => Game 2, line 4: Move 2. “Zf3” names no piece: Z is not one of K, Q, R, B, N.\n1. c4",
    );
}

#[test]
fn a_bad_move_in_a_variation_costs_only_the_rest_of_that_variation() {
    check(
        "1. e4 (1. d4 d4 (1... d5) 2. c4) e5",
        "1. e4 (1. d4) 1... e5 => Game 1, line 1: Move 1... “d4” is illegal here.",
    );
}

#[test]
fn broken_structure_is_named_and_spares_the_next_game() {
    let next = "\n[Event \"b\"] d4 {fine} *";
    let faults = [
        ("e4 {oops", "A comment is never closed"),
        ("e4 (d4 *", "A variation is never closed"),
        ("e4 ) *", "A bracket is out of place"),
        ("[White Ann]\ne4 *", "[White Ann] is not a tag"),
        ("[Variant \"Atomic\"] e4 *", "Atomic is not supported"),
        ("[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"] e4 *", "king"),
        ("e4 f5 Qh5+ -- *", "in check"),
    ];
    for (text, message) in faults {
        let games: Vec<_> = Games::new(&format!("{text}{next}")).collect();
        assert!(games[0].error.as_ref().unwrap().to_string().contains(message), "{text}");
        assert_eq!(write_short_pgn(&games[1].record), "[Event \"b\"]\n1. d4 {fine}");
    }
}

#[test]
fn variations_nest_100_deep_and_no_deeper() {
    let nested = |depth| format!("e4 {}{} e5", "(d4 ".repeat(depth), ")".repeat(depth));
    only_game(&nested(100));
    for depth in [101, 100_000] {
        let entry = Games::new(&nested(depth)).next().unwrap();
        let error = entry.error.unwrap();
        assert_eq!(error.problem, Problem::TooDeep);
        assert!(error.to_string().contains("limit of 100"));
        assert_eq!(entry.record.ply(entry.record.end()), 2);
    }
}

#[test]
fn a_very_long_or_wide_game_reads_and_writes() {
    for text in ["Nf3 Nf6 Ng1 Ng8 ".repeat(25_000), format!("e4 {}", "(d4) ".repeat(99_999))] {
        assert_eq!(only_game(&write_pgn(&only_game(&text))).newest().index(), 100_000);
    }
}

#[test]
fn a_bookmark_reads_the_same_game_again() {
    let text = "e4 *\n\nd4 *\n\nc5 *";
    let third = Games::new(text).nth(2).unwrap();
    assert_eq!(Games::resume(text, third.bookmark.clone()).next().unwrap().error, third.error);
    assert_eq!(third.error.map(|error| (error.place.game, error.place.line)), Some((3, 5)));
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn real_files_give_their_expected_positions_and_lose_nothing() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/chess/pgn");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let text = decode::text(&std::fs::read(folder.join(rows[0][0])).unwrap());
        let games: Vec<_> = Games::new(&text).collect();
        assert_eq!(games.len(), rows.len(), "{}", rows[0][0]);
        let mut comments = 0;
        for (Entry { record, error, .. }, row) in games.iter().zip(rows) {
            assert_eq!(*error, None, "{row:?}");
            let end = record.end();
            let found =
                [record.ply(end).to_string(), record.position(end).fen(), record.result.as_str().into()];
            assert_eq!(found, row[2..], "{row:?}");
            let written = write_pgn(record);
            assert_eq!(write_pgn(&only_game(&written)), written);
            comments += written.matches('{').count();
        }
        assert_eq!(comments, text.matches('{').count(), "{}", rows[0][0]);
    }
}
