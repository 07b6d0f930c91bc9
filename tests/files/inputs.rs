//! The rows of `inputs/expected.tsv`, on the command line and in the page.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::driver::{Disk, Tab};

fn input(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/inputs").join(name)
}

fn run(arguments: &[&str], file: &Path) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gridcade")).args(arguments).arg(file).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

fn listed(game: &str, options: &[&str], file: &Path) -> (Option<i32>, Vec<Value>) {
    let (status, lines) =
        run(&[&["--json", game, if game == "chess" { "pgn" } else { "check" }], options].concat(), file);
    (status, lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn has_warnings(items: &[Value]) -> bool {
    items.iter().any(|item| !item["warnings"].as_array().unwrap().is_empty())
}

fn in_page(name: &str) -> Tab {
    let mut tab = Tab::at(&Disk::default(), "");
    tab.open_file(name, std::fs::read(input(name)).unwrap());
    tab
}

#[test]
fn every_row_reads_as_expected_in_both() {
    let table = std::fs::read_to_string(input("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [name, game, read, warns, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let ((status, items), tab) = (listed(game, &[], &input(name)), in_page(name));
        assert_eq!(tab.game(), Some(game), "{name}");
        if name == "threecheck.pgn" {
            let variant = "Three-check";
            assert!(
                status == Some(1)
                    && items[0]["error"].to_string().contains(variant)
                    && tab.notice().contains(variant)
            );
            continue;
        }
        let field = |item: &Value| item["title"].as_str().map_or(item["plies"].to_string(), String::from);
        assert!(read == "*" || items.iter().map(field).eq(read.split(';')), "{name}: {items:?}");
        assert_eq!(status, Some(0), "{name}: {items:?}");
        assert!(warns == "either" || has_warnings(&items) == (warns == "yes"), "{name}: {items:?}");
        assert_eq!(tab.notice().is_empty(), !has_warnings(&items), "{name}: {}", tab.notice());
        let field = if game == "chess" { "fen" } else { "title" };
        assert!(tab.text_of(field, "").ends_with(items[0][field].as_str().unwrap()), "{name}");
    }
}

#[test]
fn what_the_rows_say_further_holds() {
    let exports = [
        ("chessbase-marks.pgn", "[#]"),
        ("cp1251.pgn", "[White \"Белые\"]"),
        ("curly-quotes.pgn", "[Date \"2020.01.02\"]"),
        ("epd-bm.epd", "[Event \"back rank\"]"),
        ("epd-bm.epd", "[Solution \"Ra8#\"]"),
        ("epd-hmvc.epd", " w - - 98 70\"]"),
        ("fen-underscore.txt", " b KQkq - 0 1\"]"),
        ("fen-url.txt", "[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\"]"),
        ("late-variation.pgn", "2. Nf3 (2. d4 exd4) 2... Nc6 3. Bb5 a6"),
        ("puzzles.csv", "[Solver \"white\"]"),
        ("spanish-king.pgn", "1. Kf1 g6 2. Ra8+ Kg7"),
    ];
    for (name, part) in exports {
        let (_, export) = run(&["chess", "pgn", "--export"], &input(name));
        assert!(export.contains(part), "{name}: {export}");
    }
    for (name, index, size) in
        [("ampersand-keeper.txt", 0, [6, 4, 1]), ("x-walls.txt", 0, [6, 4, 1]), ("page.html", 1, [6, 5, 2])]
    {
        let level = &listed("sokoban", &[], &input(name)).1[index];
        assert_eq!(["width", "height", "boxes"].map(|field| level[field].as_u64().unwrap()), size, "{name}");
    }
    assert_eq!(in_page("orientation.pgn").text_of("bottom", ""), "black");
    assert!(!format!("{:?}", in_page("chessbase-marks.pgn").view()).contains("[#]"));
}

#[test]
fn a_list_passes_no_escape_sequence_to_the_terminal() {
    let (status, list) = run(&["chess", "pgn"], &input("escape-in-tag.pgn"));
    assert!(status == Some(0) && list.contains("Ann[2J") && !list.contains('\u{1b}'), "{list:?}");
}

#[test]
fn an_encoding_and_letters_can_be_named() {
    let (_, export) = run(&["chess", "pgn", "--export", "--encoding", "latin-1"], &input("cp1251.pgn"));
    assert!(export.contains("[White \"Áåëûå\"]"), "{export}");
    let (status, levels) = listed("sokoban", &["--encoding", "shift-jis"], &input("shift-jis.txt"));
    assert!(status == Some(0) && !has_warnings(&levels) && levels[1]["title"] == "二つの箱");
    assert_eq!(listed("chess", &["--encoding", "klingon"], &input("cp1251.pgn")).0, Some(2));
    assert_eq!(listed("chess", &["--letters", "en"], &input("german.pgn")).0, Some(1));
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn public_files_give_no_warning() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    for (game, folder) in [("chess", "chess"), ("chess", "chess/pgn"), ("sokoban", "sokoban")] {
        for file in std::fs::read_dir(data.join(folder)).unwrap().map(|entry| entry.unwrap().path()) {
            if file.extension().is_some_and(|ending| ending != "tsv")
                && !file.ends_with("semicolon-bad-move.pgn")
            {
                let (status, items) = listed(game, &[], &file);
                let faulty = items
                    .iter()
                    .find(|item| has_warnings(std::slice::from_ref(item)) || !item["error"].is_null());
                assert_eq!((status, faulty), (Some(0), None), "{file:?}");
            }
        }
    }
}
