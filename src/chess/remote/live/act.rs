//! One thing that a player did, and its text: `4:g1f3:298120`, `5:draw`, `5:no-draw`.

use std::fmt::{self, Display};

use super::fields::{field, number};
use crate::chess::rules::{Color, Move};

/// What happens once both players have asked for it in the same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    /// Back to before this colour's last move.
    TakeBack(Color),
    Rematch,
}

impl Offer {
    pub const ALL: [Self; 4] =
        [Self::Draw, Self::TakeBack(Color::White), Self::TakeBack(Color::Black), Self::Rematch];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A move, and the milliseconds that its player has left after it.
    Move(Move, u32),
    /// To accept an offer is to make it too.
    Offer(Offer),
    Decline(Offer),
    Resign,
    /// The side to move is out of time: an admission from that side, a claim from the other.
    Flag,
}

const WORDS: [(Deed, &str); 10] = [
    (Deed::Offer(Offer::Draw), "draw"),
    (Deed::Offer(Offer::TakeBack(Color::White)), "back-w"),
    (Deed::Offer(Offer::TakeBack(Color::Black)), "back-b"),
    (Deed::Offer(Offer::Rematch), "rematch"),
    (Deed::Decline(Offer::Draw), "no-draw"),
    (Deed::Decline(Offer::TakeBack(Color::White)), "no-back-w"),
    (Deed::Decline(Offer::TakeBack(Color::Black)), "no-back-b"),
    (Deed::Decline(Offer::Rematch), "no-rematch"),
    (Deed::Resign, "resign"),
    (Deed::Flag, "flag"),
];

/// A deed, and the number of the position in which it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Act {
    pub step: u32,
    pub deed: Deed,
}

impl Act {
    pub fn parse(mut text: &str) -> Option<Self> {
        let step = number(field(&mut text, ':'))?;
        let deed = match WORDS.iter().find(|(_, word)| *word == text) {
            Some(&(deed, _)) => deed,
            None => Deed::Move(Move::parse_uci(field(&mut text, ':'))?, number(text)?),
        };
        Some(Self { step, deed })
    }

    /// The earliest position in which the same player can act again: nobody acts behind their own move.
    pub fn next_step(self) -> u32 {
        self.step + u32::from(matches!(self.deed, Deed::Move(..)))
    }
}

impl Display for Act {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:", self.step)?;
        match self.deed {
            Deed::Move(played, left_ms) => write!(formatter, "{played}:{left_ms}"),
            other => formatter
                .write_str(WORDS.iter().find(|(deed, _)| *deed == other).map_or("", |(_, word)| word)),
        }
    }
}
