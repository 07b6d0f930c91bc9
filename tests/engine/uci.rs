//! `gridcade chess uci` and `gridcade chess perft`, run as a user would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use gridcade::game::Rng;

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
    assert!(!talk("setoption name Level value 1\ngo depth 9\n").contains("depth 5"));
}

/// Sends each command, and waits for the start of its answer. No move may come unasked.
fn converse(exchanges: &[(&str, &str)]) {
    let mut child = start(&["uci"]);
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for (command, awaited) in exchanges {
        writeln!(input, "{command}").unwrap();
        let line = lines.find(|line| line.starts_with(awaited) || line.starts_with("bestmove")).unwrap();
        assert!(line.starts_with(awaited), "{command}: {line}");
    }
    writeln!(input, "quit").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_infinite_or_pondering_search_answers_isready_and_moves_only_when_told() {
    // The second position's search ends by itself at once, and must wait all the same.
    for fen in [START, "6k1/5ppp/8/8/8/8/8/R3K3 w"] {
        for (go, end) in
            [("infinite", "stop"), ("ponder movetime 3", "stop"), ("ponder movetime 3", "ponderhit")]
        {
            let begin = format!("setoption name Threads value 2\nposition fen {fen}\ngo {go}");
            converse(&[(&begin, "info depth 8"), ("isready", "readyok"), (end, "bestmove")]);
        }
    }
}

#[test]
fn a_ponderhit_lets_the_search_go_on_to_its_limit() {
    let said = talk("setoption name Ponder value true\ngo ponder depth 9\nponderhit\n");
    let (info, answer) = said.rsplit_once("\nbestmove ").unwrap();
    let line = info.rsplit_once(" pv ").unwrap().1;
    assert!(
        info.contains("info depth 9 ") && line.starts_with(&answer.trim().replace("ponder ", "")),
        "{said}"
    );
    assert!(answer.contains(" ponder "), "{said}");
}

#[test]
fn without_arguments_a_pipe_gets_the_engine_and_no_input_gets_help() {
    for (input, status, start) in [("isready\n", 0, "readyok"), ("", 2, "Tools for")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridcade"));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!([output.stdout, output.stderr].concat().starts_with(start.as_bytes()));
    }
}

/// The numbers that follow a word, in each line that has it.
fn figures(said: &str, word: &str) -> Vec<Vec<i64>> {
    let numbers = |(_, rest): (&str, &str)| rest.split(' ').map_while(|number| number.parse().ok()).collect();
    said.lines().filter_map(|line| line.split_once(&format!(" {word} ")).map(numbers)).collect()
}

#[test]
fn every_depth_has_all_its_lines_in_order_even_when_cut_short() {
    let said = talk("setoption name MultiPV value 3\nsetoption name Threads value 2\ngo nodes 30000\n");
    let (places, depths) = (figures(&said, "multipv").concat(), figures(&said, "depth").concat());
    assert!(places.len() > 9 && places.chunks(3).all(|places| places == [1, 2, 3]), "{said}");
    assert!(depths.is_sorted() && depths.chunks(3).all(|depths| depths[0] == depths[2]), "{said}");
    let cornered = talk("setoption name MultiPV value 9\nposition fen k7/8/8/8/8/8/7P/7K b\ngo depth 1\n");
    assert_eq!(figures(&cornered, "multipv").concat(), [1, 2, 3]);
}

#[test]
fn the_chances_add_up_and_follow_the_score() {
    let chances = |fen| {
        let said = talk(&format!("setoption name UCI_ShowWDL value true\nposition fen {fen}\ngo depth 4\n"));
        figures(&said, "wdl").pop().unwrap()
    };
    assert_eq!(chances("6k1/5ppp/8/8/8/8/8/R3K3 w"), [1000, 0, 0]);
    assert_eq!(chances("7k/5Q2/6K1/8/8/8/8/8 b"), [0, 1000, 0]);
    assert!(chances("3qk3/pp6/8/8/8/8/PP6/4K3 w")[2] > 950);
    let even = chances(START);
    assert!(even.iter().sum::<i64>() == 1000 && even.iter().all(|&share| share > 50), "{even:?}");
}

#[test]
fn the_rating_counts_only_while_strength_is_limited() {
    let deepest = |limited| {
        let options =
            format!("setoption name UCI_Elo value 800\nsetoption name UCI_LimitStrength value {limited}");
        figures(&talk(&format!("{options}\ngo depth 7\n")), "depth").concat().pop().unwrap()
    };
    assert!(deepest("TRUE") < 4 && deepest("false") == 7);
}

#[test]
fn in_chess960_the_king_castles_onto_its_rook() {
    let castle = |is_chess960, fen, mv| {
        let said = talk(&format!(
            "setoption name UCI_Chess960 value {is_chess960}\nposition fen {fen}\ngo depth 1 searchmoves {mv}\n"
        ));
        said.rsplit_once("bestmove ").unwrap().1.trim().to_owned()
    };
    assert_eq!(castle(false, "4k3/8/8/8/8/8/8/4K2R w K", "e1h1"), "e1g1");
    assert_eq!(castle(true, "4k3/8/8/8/8/8/8/4K2R w K", "e1h1"), "e1h1");
    assert_eq!(castle(true, "k7/8/8/8/8/8/8/6KR w K", "g1h1"), "g1h1");
}

#[test]
fn a_null_move_passes_unless_in_check() {
    let said = talk(
        "position startpos moves f2f3 0000 g2g4 e7e5 0000\ngo depth 2\nposition startpos moves e2e4 f7f6 d1h5 0000\n",
    );
    assert!(
        said.contains("bestmove d8h4\n") && said.contains("move 4 of the list, 0000, is not legal"),
        "{said}"
    );
}

#[test]
fn no_jumble_of_commands_brings_it_down() {
    let words: Vec<_> = "position startpos fen moves e2e4 0000 8/8 k7/8/8/8/8/8/8/RK5R w HA b1a1 setoption name MultiPV Threads \
        UCI_Chess960 Move Overhead value true 0 3 -1 99999999999999999999 go ponder ponderhit wtime btime mate depth nodes \
        searchmoves infinite ucinewgame é"
        .split(' ')
        .collect();
    let (mut rng, mut input) = (Rng::new(6), String::from("setoption name Hash value 1\n"));
    for _ in 0..400 {
        let first = rng.below(words.len());
        let line: Vec<_> = words[first..].iter().take(10).filter(|_| rng.below(4) > 0).copied().collect();
        input += &format!("{}\nstop\n", line.join(" "));
    }
    assert!(talk(&(input + "isready\n")).ends_with("readyok\n"));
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
