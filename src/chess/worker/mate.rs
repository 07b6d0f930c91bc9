//! Short mates, proved by trying every defence. The engine prunes, so it can miss the quiet move of a problem.

use crate::chess::rules::{Move, Position};

/// The search has looked at as many positions as it may.
struct Exhausted;

struct Prover {
    nodes_left: u32,
}

/// The longest defence of the side to move, up to its mate, if it is mated within so many moves
/// whatever it does. There is none where that takes more than `nodes` positions to prove.
pub fn longest_defence(position: &Position, moves: u32, nodes: u32) -> Option<Vec<Move>> {
    let mut line = Prover { nodes_left: nodes }.defend(position, moves).ok()??;
    line.reverse();
    Some(line)
}

// Lines are built from their end.
impl Prover {
    fn defend(&mut self, position: &Position, moves: u32) -> Result<Option<Vec<Move>>, Exhausted> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Exhausted)?;
        if !position.has_moves() {
            return Ok(position.in_check().then(Vec::new));
        }
        if moves == 0 {
            return Ok(None);
        }
        let mut longest = Vec::new();
        for defence in position.legal_moves() {
            let Some(mut line) = self.attack(&position.play(defence), moves)? else { return Ok(None) };
            line.push(defence);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Ok(Some(longest))
    }

    /// The shortest mate.
    fn attack(&mut self, position: &Position, moves: u32) -> Result<Option<Vec<Move>>, Exhausted> {
        let tries: Vec<_> = position.legal_moves().into_iter().map(|mv| (mv, position.play(mv))).collect();
        self.nodes_left = self.nodes_left.checked_sub(tries.len() as u32).ok_or(Exhausted)?;
        for moves_after in 0..moves {
            let checks = tries.iter().filter(|(_, after)| after.in_check());
            let quiet = tries.iter().filter(|(_, after)| moves_after > 0 && !after.in_check());
            for (mv, after) in checks.chain(quiet) {
                if let Some(mut line) = self.defend(after, moves_after)? {
                    line.push(*mv);
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_key_of_a_problem_mates_in_two() {
        // Morphy's: a quiet sacrifice that leaves Black in zugzwang.
        let start = Position::from_fen("kbK5/pp6/1P6/8/8/8/8/R7 w").unwrap();
        let keys = |nodes| -> Vec<_> {
            let defence = |mv| Some((format!("{mv}"), longest_defence(&start.play(mv), 1, nodes)?.len()));
            start.legal_moves().into_iter().filter_map(defence).collect()
        };
        assert_eq!(keys(10_000), [("a1a6".into(), 2)]);
        assert_eq!(keys(20), []);
    }
}
