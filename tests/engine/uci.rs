//! `gridcade chess uci` and `gridcade chess perft`, run as a user would.

use std::io::{BufRead, BufReader, Write};

use crate::common::{START, game, run, start};

/// All that the engine says to some commands.
fn talk(input: &str) -> String {
    let output = run(&["uci"], input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_lists_its_options() {
    let said = talk("\u{feff}uci\r\nisready\r\nquit\r\n");
    assert!(said.contains("option name Hash type spin default 16 min 1 max 1024\n"));
    assert!(said.contains("option name Level type spin default 8 min 1 max 8\n"));
    assert!(said.ends_with("uciok\nreadyok\n"));
}

#[test]
fn every_kind_of_go_ends_in_a_legal_move() {
    let after = game(START, "h2h4 e7e5");
    for limit in
        ["depth 4", "nodes 1", "movetime 30", "movetime 0", "wtime 900 btime 1 winc 9", "wtime -5", "mate 1"]
    {
        let said =
            talk(&format!("setoption name hash value 1\nposition startpos moves h2h4 e7e5\ngo {limit}\n"));
        let (info, mv) = said.split_once("bestmove ").unwrap();
        assert!(after.position().uci_move(mv.trim()).is_some(), "{limit}: {said}");
        assert!(info.starts_with("info depth ") && info.contains(" pv "), "{limit}: {said}");
    }
}

#[test]
fn info_lines_give_mates_and_respect_the_limits() {
    let said =
        talk("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 3\ngo depth 2 searchmoves e1e2\n");
    assert!(said.contains("info depth 3 score mate 1 nodes ") && !said.contains("depth 4"), "{said}");
    assert!(said.contains("bestmove a1a8\n") && said.ends_with("bestmove e1e2\n"), "{said}");
    assert!(!talk("setoption name Level value 1\ngo depth 9\n").contains("depth 2"));
}

#[test]
fn an_infinite_search_answers_isready_and_moves_only_at_stop() {
    // The second position's search ends by itself at once, and must wait all the same.
    for fen in [START, "6k1/5ppp/8/8/8/8/8/R3K3 w"] {
        let mut child = start(&["uci"]);
        let mut input = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut exchange = |command: &str, awaited: &str| {
            writeln!(input, "{command}").unwrap();
            let line = lines.find(|line| line.starts_with(awaited) || line.starts_with("bestmove")).unwrap();
            assert!(line.starts_with(awaited), "{command}: {line}");
        };
        exchange(&format!("position fen {fen}\ngo infinite"), "info depth 8");
        exchange("isready", "readyok");
        exchange("stop", "bestmove");
        writeln!(input, "quit").unwrap();
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn bad_input_is_named_and_the_engine_goes_on() {
    let said = talk(
        "dance\nsetoption name Level value 9\ngo depth x\nposition startpos moves e2e4 e2e4\ngo depth 1\nisready\n",
    );
    let expected = [
        "info string unknown command dance",
        "info string Level runs from 1 to 8, not “9”",
        "info string go: depth needs a whole number",
        "info string position: move 2 of the list, e2e4, is not legal",
        "bestmove 0000",
        "readyok",
    ];
    assert_eq!(said.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_finished_game_gets_the_null_move() {
    let said = talk("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 5\n");
    assert!(said.contains("score mate 0") && said.ends_with("bestmove 0000\n"), "{said}");
}

#[test]
fn perft_prints_the_count_alone_or_names_the_fault() {
    assert_eq!(run(&["perft", "3"], "").stdout, b"8902\n");
    assert_eq!(run(&["perft", "6", "--fen", "4k3/8/8/8/8/8/8/4K2R w K -"], "").stdout, b"764643\n");
    let x_fen = ["perft", "1", "--fen", "k7/8/8/8/8/8/7P/6KR w K", "--chess960"];
    assert_eq!([run(&x_fen[..4], "").stdout, run(&x_fen, "").stdout], [b"5\n", b"6\n"]);
    let refused = run(&["perft", "1", "--fen", "8/8"], "");
    assert_eq!(refused.status.code(), Some(1));
    assert_eq!(String::from_utf8_lossy(&refused.stderr), "gridcade: --fen: The FEN has 2 ranks, not 8.\n");
    assert_eq!(run(&["perft", "deep"], "").status.code(), Some(2));
}
