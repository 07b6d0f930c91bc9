//! King and pawn against king, solved backwards. A search finds the wins, but takes a draw for a small lead.

use crate::chess::rules::{Color, Position, Role, Square};

/// A position with the pawn going up the board.
#[derive(Clone, Copy)]
struct Placing {
    pawn: Square,
    attacker: Square,
    defender: Square,
}

/// For one file of the pawn: whether each placing is won, with the attacker to move and with the defender.
struct Wins([Vec<bool>; 2]);

/// The result with best play, if this is that ending: the winner, or none for a draw.
pub fn solve(position: &Position) -> Option<Option<Color>> {
    let pawn = position.by_role(Role::Pawn).first().filter(|_| position.occupied().count() == 3)?;
    let side = position.piece_at(pawn)?.color;
    let [pawn, attacker, defender] =
        [pawn, position.king(side), position.king(!side)].map(|square| square.seen_by(side));
    let wins = Wins::of_file(pawn.file());
    Some(
        wins.0[usize::from(position.turn() != side)][Placing { pawn, attacker, defender }.index()]
            .then_some(side),
    )
}

fn steps(king: Square) -> impl Iterator<Item = Square> {
    let around = |line: u8| line.saturating_sub(1)..(line + 2).min(8);
    let block = around(king.file())
        .flat_map(move |file| around(king.rank()).map(move |rank| Square::new(file, rank)));
    block.filter(move |&square| square != king)
}

impl Placing {
    fn index(self) -> usize {
        (usize::from(self.pawn.rank()) * 64 + self.attacker.index()) * 64 + self.defender.index()
    }

    fn pawn_attacks(self, square: Square) -> bool {
        square.rank() == self.pawn.rank() + 1 && square.file().abs_diff(self.pawn.file()) == 1
    }

    fn is_possible(self) -> bool {
        self.attacker.distance(self.defender) > 1 && self.pawn != self.attacker && self.pawn != self.defender
    }

    fn pushed(self) -> Option<Placing> {
        let pushed = Placing { pawn: Square::new(self.pawn.file(), self.pawn.rank() + 1), ..self };
        pushed.is_possible().then_some(pushed)
    }
}

impl Wins {
    fn of_file(file: u8) -> Wins {
        let mut wins = Wins([vec![false; 8 * 64 * 64], vec![false; 8 * 64 * 64]]);
        // A pawn never goes back, so each rank needs only those above it.
        for pawn in (1..7).rev().map(|rank| Square::new(file, rank)) {
            let kings = |attacker| Square::all().map(move |defender| Placing { pawn, attacker, defender });
            let placings: Vec<_> =
                Square::all().flat_map(kings).filter(|placing| placing.is_possible()).collect();
            while placings.iter().fold(false, |has_grown, &placing| wins.learn(placing) | has_grown) {}
        }
        wins
    }

    /// Tells whether it has found a new win.
    fn learn(&mut self, placing: Placing) -> bool {
        let found = [self.attacker_wins(placing), self.defender_loses(placing)];
        (0..2).fold(false, |is_new, turn| {
            is_new | (std::mem::replace(&mut self.0[turn][placing.index()], found[turn]) != found[turn])
        })
    }

    fn attacker_wins(&self, placing: Placing) -> bool {
        let wins = |next: Placing| match next.pawn.rank() {
            // Where a queen would stalemate, a rook or a waiting move wins.
            7 => next.defender.distance(next.pawn) > 1 || next.attacker.distance(next.pawn) == 1,
            _ => self.0[1][next.index()],
        };
        let double = placing.pushed().filter(|_| placing.pawn.rank() == 1).and_then(Placing::pushed);
        let walks = steps(placing.attacker).map(|attacker| Placing { attacker, ..placing });
        !placing.pawn_attacks(placing.defender)
            && walks.filter(|next| next.is_possible()).chain(placing.pushed()).chain(double).any(wins)
    }

    fn defender_loses(&self, placing: Placing) -> bool {
        let is_safe =
            |&square: &Square| square.distance(placing.attacker) > 1 && !placing.pawn_attacks(square);
        let mut escapes = steps(placing.defender).filter(is_safe).peekable();
        escapes.peek().is_some() && escapes.all(|defender| self.0[0][Placing { defender, ..placing }.index()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The counts are those of the published tables of this ending.
    #[test]
    fn as_many_positions_are_won_as_is_known() {
        let count = |turn: usize| {
            (0..8).map(|file| Wins::of_file(file).0[turn].iter().filter(|&&won| won).count()).sum::<usize>()
        };
        assert_eq!([count(0), count(1)], [124_960, 97_604]);
    }
}
