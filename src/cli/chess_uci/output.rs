//! What the engine says.

use std::io::Write;
use std::time::Duration;

use super::command::NULL_MOVE;
use super::settings::Settings;
use super::wdl;
use crate::chess::engine::Verdict;
use crate::chess::rules::{Move, Position};

/// Takes a line of output, from either thread.
pub type Say = fn(&str);

/// Prints a line. If nobody listens any more, the input is about to end too.
pub fn print(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

/// An `info` for each of a verdict's lines. Programs wait for all of them, in order and at one depth.
pub fn infos(verdict: &Verdict, root: &Position, time: Duration, settings: &Settings) -> Vec<String> {
    let &Verdict { depth, nodes, .. } = verdict;
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let info = |(place, verdict): (usize, &Verdict)| {
        let mut info = format!("info depth {depth}");
        if settings.lines > 1 {
            info += &format!(" multipv {place}");
        }
        info += &verdict
            .mate_in()
            .map_or(format!(" score cp {}", verdict.score), |moves| format!(" score mate {moves}"));
        if settings.shows_wdl {
            let [win, draw, loss] = wdl::chances(verdict, root);
            info += &format!(" wdl {win} {draw} {loss}");
        }
        info += &format!(" nodes {nodes} nps {speed} time {}", time.as_millis());
        if !verdict.line.is_empty() {
            info += &format!(" pv {}", spell(&verdict.line, root, settings).join(" "));
        }
        info
    };
    (1..).zip(verdict.ranking()).map(info).collect()
}

pub fn best_move(verdict: &Verdict, root: &Position, settings: &Settings) -> String {
    match &spell(&verdict.line, root, settings)[..] {
        [] => format!("bestmove {NULL_MOVE}"),
        [best, reply, ..] if settings.ponders => format!("bestmove {best} ponder {reply}"),
        [best, ..] => format!("bestmove {best}"),
    }
}

/// With `UCI_Chess960` every castling is the king onto its rook.
fn spell(line: &[Move], root: &Position, settings: &Settings) -> Vec<String> {
    let mut position = *root;
    let spell_one = |&mv: &Move| {
        let castling = position.castling(mv).filter(|_| settings.is_chess960);
        position = position.play(mv);
        castling.map_or(mv, |castling| castling.onto_rook()).to_string()
    };
    line.iter().map(spell_one).collect()
}
