//! A round at one instant between two steps.

use super::figure::Figure;
use super::look::Outfit;
use crate::game::{Dir, Millis};
use crate::snake::{Round, Thing};

pub struct Scene<'a> {
    pub round: &'a Round,
    pub outfit: Outfit,
    /// Where each snake goes next.
    pub next: [Dir; 2],
    /// How far the heads have crossed their cells, if they are gliding.
    pub glide: Option<f32>,
    /// How far the animation of the round's end has come, from 0 to 1.
    pub ending: f32,
    /// The time, for what moves by itself. With none, all of that is still.
    pub now: Option<Millis>,
    /// Darkness lifts before a round and after it.
    pub is_lit: bool,
}

impl<'a> Scene<'a> {
    pub fn still(round: &'a Round, outfit: Outfit) -> Self {
        let next = [0, round.snakes().len() - 1].map(|player| round.snakes()[player].heading);
        Self { round, outfit, next, glide: None, ending: 1.0, now: None, is_lit: true }
    }

    pub(super) fn figure(&self, player: usize) -> Figure<'a> {
        Figure::new(self.round, player, self.next[player], self.glide)
    }

    /// The steps since a thing came or went. At rest, and for what was there from the start, there is none.
    pub(super) fn age(&self, thing: &Thing) -> Option<f32> {
        self.glide.filter(|_| thing.since > 0).map(|share| (self.round.ticks() - thing.since) as f32 + share)
    }

    /// How far a cycle of this length has come, from 0 to 1.
    pub(super) fn cycle(&self, millis: Millis) -> Option<f32> {
        self.now.map(|now| (now / millis - (now / millis).floor()) as f32)
    }
}

/// From 0 up to 1 and back, as `share` goes from 0 to 1.
pub fn arc(share: f32) -> f32 {
    (4.0 * share * (1.0 - share)).max(0.0)
}

/// From 0 to 1, fast at first.
pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left
}
