//! A computer snake that errs as people do: it notices new food late, turns a step late, and the
//! weaker it is, the less it thinks of traps. It sees what a player sees, and so neither the food to
//! come nor the other snake's next turn.

mod outlook;

use self::outlook::{Outlook, Prospect};
use super::rules::round::Round;
use crate::game::{Dir, Rng};

#[derive(Clone, Copy)]
pub struct Rival {
    /// The steps that pass before it notices a new food.
    reaction: usize,
    /// Of a thousand turns, those that come a step late where that does no harm, and where it may kill.
    late: usize,
    fatally_late: usize,
    /// It avoids a way with less room than this, or than its own length.
    foresight: usize,
    /// For so many steps it allows for wherever the other snake might go.
    anticipation: usize,
}

impl Rival {
    /// It makes no slips. It sets the stages' pars.
    pub const FLAWLESS: Self =
        Self { reaction: 0, late: 0, fatally_late: 0, foresight: usize::MAX, anticipation: 6 };
    const STRENGTHS: [Self; 3] = [
        Self { reaction: 4, late: 220, fatally_late: 38, foresight: 4, anticipation: 1 },
        Self { reaction: 2, late: 110, fatally_late: 10, foresight: 9, anticipation: 3 },
        Self { reaction: 1, late: 20, fatally_late: 1, foresight: usize::MAX, anticipation: 6 },
    ];

    /// From 1 to 3.
    pub fn of_strength(strength: usize) -> Self {
        Self::STRENGTHS[strength.clamp(1, Self::STRENGTHS.len()) - 1]
    }

    /// Its next move. Its luck comes from the round's seed and step, so a reload changes nothing.
    pub fn steer(self, round: &Round, player: usize) -> Dir {
        let luck = round.settings().seed.rotate_left(20) ^ (2 * round.ticks() + player) as u64;
        self.steer_with(round, player, &mut Rng::new(luck.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }

    pub fn steer_with(self, round: &Round, player: usize, luck: &mut Rng) -> Dir {
        let (snake, outlook) =
            (&round.snakes()[player], Outlook::new(round, player, self.reaction, self.anticipation));
        let wanted_room = self.foresight.min(2 * snake.body.len());
        let turns = Dir::ALL.into_iter().filter(|&dir| dir != snake.heading.opposite());
        let ways = turns.filter_map(|dir| Some((dir, outlook.prospect(dir, wanted_room)?)));
        let best = ways.min_by_key(|&(dir, Prospect { room, distance, is_contested, is_costly })| {
            let lacking_room = wanted_room.saturating_sub(room);
            // People like straight lines.
            let bother = luck.below(3) + usize::from(dir != snake.heading) * 2;
            (is_contested, lacking_room, is_costly, distance, bother)
        });
        // A turn that follows another at once is the hardest to time.
        let haste = 1 + usize::from(snake.body[snake.body.len() - 2].dir != snake.heading);
        let is_fatal = outlook
            .prospect(snake.heading, wanted_room)
            .is_none_or(|on| on.is_contested || on.room < wanted_room);
        let is_late = luck.below(1000) < haste * if is_fatal { self.fatally_late } else { self.late };
        best.filter(|_| !is_late).map_or(snake.heading, |best| best.0)
    }
}
