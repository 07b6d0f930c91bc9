//! `gridcade sokoban check`.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, and all that was printed.
fn check(input: &[u8], flags: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridcade"));
    command.args(["sokoban", "check", "-"]).args(flags);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn each_level_is_listed_and_a_bad_one_sets_the_status() {
    let (status, output) = check(b"; Caf\xe9\r\n5#|#@$.#|5#\r\n\r\n; Bad\r\n6#|#@$$.#|6#", &["--json"]);
    let levels: Vec<serde_json::Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let error = "line 5: 2 boxes but 1 goal";
    let expected = serde_json::json!([
        { "index": 1, "title": "Café", "width": 5, "height": 3, "boxes": 1, "error": null,
          "warnings": [], "encoding": "windows-1252" },
        { "index": 2, "title": "Bad", "width": 6, "height": 3, "boxes": 2, "error": error,
          "warnings": [], "encoding": "windows-1252" },
    ]);
    assert_eq!((status, serde_json::Value::from(levels)), (1, expected));
}

#[test]
fn a_good_file_succeeds_and_one_without_levels_says_so() {
    let utf16: Vec<u8> = "\u{feff}#####\n#@$.#\n#####".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (status, output) = check(&utf16, &[]);
    assert!(status == 0 && output.ends_with("5x3, 1 box\n1 good, 0 bad\n"), "{output}");
    let (status, output) = check(b"", &[]);
    assert!(status == 1 && output.contains("No Sokoban level"), "{output}");
}
