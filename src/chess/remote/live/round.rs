//! The game that two pages of acts amount to. All that crosses in the post is settled here.

use super::act::{Act, Deed, Offer};
use super::fields::MAX_NUMBER;
use super::terms::Terms;
use crate::chess::remote::History;
use crate::chess::rules::{Color, Outcome};

/// A take-back skips a number, which belongs to the move that may have crossed it.
const TAKE_BACK_STEPS: u32 = 2;
/// Each side's first move is free, so that nobody loses time before they have arrived.
const FREE_PLIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Rules(Outcome),
    Resignation {
        winner: Color,
    },
    Agreement,
    /// No winner where the side with time left could never mate.
    Time {
        winner: Option<Color>,
    },
}

/// One game of a series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    terms: Terms,
    number: u32,
    step: u32,
    history: History,
    left_ms: Vec<u32>,
    ending: Option<Ending>,
    /// By colour, what was done in the present position.
    deeds: [Vec<Deed>; 2],
}

impl Round {
    /// Replays White's and Black's acts. `None` where one of them breaks the rules.
    pub(super) fn replay(terms: Terms, number: u32, mut acts: [&[Act]; 2]) -> Option<Self> {
        let history = History::new(terms.start);
        let deeds = [Vec::new(), Vec::new()];
        let mut round = Self { terms, number, step: 0, history, left_ms: Vec::new(), ending: None, deeds };
        loop {
            let step = round.step;
            for (deeds, acts) in round.deeds.iter_mut().zip(&mut acts) {
                deeds.clear();
                while let Some(act) = acts.first().filter(|act| act.step <= step) {
                    if act.step == step {
                        deeds.push(act.deed);
                    }
                    *acts = &acts[1..];
                }
            }
            round.advance()?;
            if round.step == step {
                break;
            }
        }
        // Acts can lie beyond the end only where an ending overruled a move or a take-back.
        // Of those, what was said of a rematch still counts.
        for (deeds, acts) in round.deeds.iter_mut().zip(acts) {
            for act in acts {
                round.ending?;
                if let Deed::Offer(Offer::Rematch) | Deed::Decline(Offer::Rematch) = act.deed {
                    deeds.push(act.deed);
                }
            }
        }
        Some(round)
    }

    /// Applies the deeds of one position. The order is the rule for those that cross: an ending,
    /// a take-back, the move, and last a claim on time.
    fn advance(&mut self) -> Option<()> {
        let mover = self.history.turn();
        let move_of =
            |color: Color| self.deeds[color.index()].iter().find(|deed| matches!(deed, Deed::Move(..)));
        let flagged = self.did(mover, Deed::Flag) || self.did(!mover, Deed::Flag);
        if move_of(!mover).is_some() || (flagged && !self.is_timed()) {
            return None;
        }
        let played = move_of(mover).copied();
        let on_time = Ending::Time { winner: self.history.position().could_mate(!mover).then_some(!mover) };
        if let Some(outcome) = self.history.outcome() {
            self.ending = Some(Ending::Rules(outcome));
        } else if self.did(mover, Deed::Flag) {
            self.ending = Some(on_time);
        } else if let Some(loser) = [mover, !mover].into_iter().find(|&color| self.did(color, Deed::Resign)) {
            self.ending = Some(Ending::Resignation { winner: !loser });
        } else if self.both_offered(Offer::Draw) {
            self.ending = Some(Ending::Agreement);
        } else if let Some(owner) = self.agreed_take_back() {
            let plies = self.plies_before_last_move(owner)?;
            self.history.truncate(plies);
            self.left_ms.truncate(plies);
            self.step += TAKE_BACK_STEPS;
        } else if let Some(Deed::Move(chosen, left_ms)) = played {
            (left_ms <= self.left_after_move(0)).then_some(())?;
            self.history.play(chosen)?;
            self.left_ms.push(left_ms);
            self.step += 1;
        } else if flagged {
            self.ending = Some(on_time);
        }
        Some(())
    }

    /// Whose move goes back. Where each asked for their own, it is the last move, which both wanted undone.
    fn agreed_take_back(&self) -> Option<Color> {
        let last = !self.history.turn();
        let asked = |color: Color| {
            self.deeds[color.index()].iter().find_map(|deed| match deed {
                Deed::Offer(Offer::TakeBack(owner)) => Some(*owner),
                _ => None,
            })
        };
        let (white, black) = (asked(Color::White)?, asked(Color::Black)?);
        Some(if white == black { white } else { last })
    }

    fn plies_before_last_move(&self, owner: Color) -> Option<usize> {
        self.history.moves().len().checked_sub(1 + usize::from(owner == self.history.turn()))
    }

    fn did(&self, color: Color, deed: Deed) -> bool {
        self.deeds[color.index()].contains(&deed)
    }

    pub(super) fn both_offered(&self, offer: Offer) -> bool {
        Color::ALL.into_iter().all(|color| self.did(color, Deed::Offer(offer)))
    }

    /// Whether this player's offer awaits an answer.
    pub fn is_offered(&self, by: Color, offer: Offer) -> bool {
        self.is_possible(offer) && self.did(by, Deed::Offer(offer)) && !self.is_declined(by, offer)
    }

    /// Whether this player's offer was turned down in this position.
    pub fn is_declined(&self, by: Color, offer: Offer) -> bool {
        self.did(!by, Deed::Decline(offer))
    }

    fn is_possible(&self, offer: Offer) -> bool {
        match offer {
            Offer::Draw => self.ending.is_none(),
            Offer::TakeBack(owner) => self.ending.is_none() && self.plies_before_last_move(owner).is_some(),
            Offer::Rematch => self.ending.is_some(),
        }
    }

    /// Whether a player may do this now. Nothing is done twice in one position, so nobody can be pestered.
    pub fn allows(&self, color: Color, deed: Deed) -> bool {
        let playing = self.ending.is_none();
        !self.did(color, deed)
            && match deed {
                Deed::Move(chosen, _) => {
                    playing && self.history.turn() == color && self.history.position().is_legal(chosen)
                }
                Deed::Offer(offer) => self.is_possible(offer),
                Deed::Decline(offer) => self.is_offered(!color, offer),
                Deed::Resign => playing,
                Deed::Flag => self.running_clock().is_some(),
            }
    }

    fn is_timed(&self) -> bool {
        self.terms.clock.is_some() && self.history.moves().len() >= FREE_PLIES
    }

    /// The colour whose time is passing.
    pub(crate) fn running_clock(&self) -> Option<Color> {
        (self.is_timed() && self.ending.is_none()).then(|| self.history.turn())
    }

    /// A player's time at the start of this position. A take-back gives time back too.
    pub(crate) fn banked_ms(&self, color: Color) -> u32 {
        self.plies_before_last_move(color).map_or(self.terms.times().base_ms, |ply| self.left_ms[ply])
    }

    /// What the side to move has left after a move that took so long.
    pub(super) fn left_after_move(&self, spent_ms: u32) -> u32 {
        let banked = self.banked_ms(self.history.turn());
        if self.is_timed() {
            (banked.saturating_sub(spent_ms) + self.terms.times().increment_ms).min(MAX_NUMBER)
        } else {
            banked
        }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The number of this game in the series and of the position in this game.
    pub fn place(&self) -> (u32, u32) {
        (self.number, self.step)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
