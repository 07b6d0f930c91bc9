//! What a game says of its end, for the frame's result card and for the player's friends.

use super::{Options, Painter, Text, Widget};

/// The link parameter with a friend's figure.
pub(crate) const TO_BEAT: &str = "beat";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ResultCard {
    /// What happened.
    pub title: String,
    pub is_good: bool,
    /// Stars, or the like.
    pub badge: Option<Widget>,
    /// How it compares with the player's best, or the par, in a line or two.
    pub standing: String,
    /// The one next step. The frame takes its like out of the toolbar and the panel.
    pub next: Option<Widget>,
    /// The player's own, by the view's [`Measure`].
    pub figure: Option<usize>,
    /// Where it was a game of the day.
    pub day: Option<u32>,
    /// Whether the screen has a [`Boast`].
    pub can_be_shared: bool,
    /// The player is busy with the panel, so the card stays away where it would take its place.
    pub makes_way: bool,
}

/// How friends compare their results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    /// Such as "{0} moves".
    pub unit: Text,
    pub is_more_better: bool,
}

/// A result for others. None of it may give a solution away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Boast {
    /// What was played.
    pub subject: String,
    pub outcome: String,
    /// Starts the same game afresh.
    pub link: Options,
    /// It fills `env.area`.
    pub picture: Painter,
}
