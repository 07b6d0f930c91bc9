//! What a shared link opens.

use super::play::Play;
use super::{link, text};
use crate::game::{Options, Widget};

/// In the order of the choice.
#[derive(Clone, Copy)]
pub enum Sharing {
    Moves,
    Level,
    Set,
}

impl Sharing {
    pub const KEY: &str = "sharing";

    pub fn chosen(index: &str) -> Self {
        match index {
            "0" => Self::Moves,
            "1" => Self::Level,
            _ => Self::Set,
        }
    }

    pub fn choice(self, play: &Play) -> Widget {
        let mut choices = vec![text::WITH_MOVES.into(), text::LEVEL_ONLY.into()];
        let (range, offset) = (link::shared_range(&play.set, play.index), play.set.offset);
        if range.len() > 1 {
            choices.push(text::SOME_LEVELS.with(&[&(offset + range.start + 1), &(offset + range.end)]));
        }
        let chosen = (self as usize).min(choices.len() - 1);
        Widget::choice(Self::KEY, text::LINK_HOLDS, choices, chosen)
    }

    pub fn link(self, play: &Play) -> Options {
        let (set, index) = (&play.set, play.index);
        match self {
            Self::Moves => link::to_level(set, index).with_any("moves", &play.lurd()),
            Self::Set if set.entries().len() > 1 => link::to_set(set, link::shared_range(set, index)),
            _ => link::to_level(set, index),
        }
    }
}
