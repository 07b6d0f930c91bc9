use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

use gridcade::chess::engine::{Engine, Game, Limits, Unwatched, Verdict};
use gridcade::chess::rules::{Color, Piece, Position, Role, Setup};
use gridcade::game::Rng;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// The game after some UCI moves.
pub fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(fen));
    for text in moves.split_whitespace() {
        game.play(game.position().uci_move(text).unwrap_or_else(|| panic!("{text} is not legal")));
    }
    game
}

pub fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Verdict {
    engine.search(game, &Limits { nodes, ..Limits::NONE }, &mut Unwatched)
}

/// The positions of a game of random moves, of up to 200 half-moves.
pub fn random_game(rng: &mut Rng) -> Vec<Position> {
    random_game_from(Position::start(), rng)
}

pub fn random_game_from(start: Position, rng: &mut Rng) -> Vec<Position> {
    let step = |position: &Position| rng.pick(&position.legal_moves()).map(|&mv| position.play(mv));
    std::iter::successors(Some(start), step).take(200).collect()
}

/// The kings and these pieces, each on a random square of its own, with White to move.
pub fn scatter(pieces: &[Piece], rng: &mut Rng) -> Position {
    loop {
        let mut setup = Setup::EMPTY;
        let mut free: Vec<usize> = (0..64).collect();
        for &piece in Color::ALL.map(|color| Piece { color, role: Role::King }).iter().chain(pieces) {
            setup.squares[free.swap_remove(rng.below(free.len()))] = Some(piece);
        }
        if let Ok(position) = Position::from_setup(&setup) {
            return position;
        }
    }
}

/// Starts a subcommand of `gridcade chess`.
pub fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridcade"));
    command.arg("chess").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn run(arguments: &[&str], input: &str) -> Output {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}
