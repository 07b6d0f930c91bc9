//! Seeded random games beside chess.js, which `chess_js.js` drives.

use std::io::Write;
use std::process::{Command, Stdio};

use gridcade::chess::Ending;
use gridcade::chess::rules::Position;
use gridcade::chess::rules::{San, read_move};
use gridcade::game::Rng;

const GAMES: u64 = 1000;

/// A game's moves in UCI, and a line for each: its SAN, the FEN after it and the result so far.
fn random_game(seed: u64) -> (String, Vec<String>) {
    let mut rng = Rng::new(seed);
    let (mut position, mut keys, mut moves, mut lines) =
        (Position::start(), Vec::new(), Vec::new(), Vec::new());
    loop {
        // A taste for captures keeps the games short enough for chess.js.
        let legal = position.legal_moves();
        let tries: Vec<_> = (0..4).map(|_| *rng.pick(&legal).unwrap()).collect();
        let mv = *tries.iter().find(|&&mv| position.captured(mv).is_some()).unwrap_or(&tries[0]);
        let san = San::of(&position, mv);
        assert_eq!(read_move(&position, san.as_str()), Ok(mv));
        keys.push(position.key());
        position = position.play(mv);
        let result = position.outcome(&keys).map_or("*", |outcome| Ending::from(outcome).result.as_str());
        moves.push(mv.to_string());
        lines.push(format!("{san} {} {result}", position.fen()));
        if result != "*" {
            return (moves.join(" ") + "\n", lines);
        }
    }
}

#[test]
#[cfg_attr(not(feature = "with-chess-js"), ignore = "needs chess.js")]
fn random_games_agree_with_chess_js_in_every_san_fen_and_result() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let (games, lines): (String, Vec<_>) = (0..GAMES).map(random_game).unzip();
    let mut node = Command::new("node");
    node.arg(root.join("tests/chess/chess_js.js")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = node.spawn().unwrap();
    child.stdin.take().unwrap().write_all(games.as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let mut theirs = output.lines();
    for (seed, game) in lines.iter().enumerate() {
        for ours in game {
            assert_eq!(Some(&ours[..]), theirs.next(), "seed {seed}");
        }
    }
}
