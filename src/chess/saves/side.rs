//! A side as saves, links and scripts name it.

use crate::chess::rules::Color;
use crate::game::Options;

const NAMES: [&str; 2] = ["white", "black"];
/// The values of a link's `side`.
const CHOICES: [&str; 3] = ["white", "black", "random"];

pub fn read(options: &Options, parameter: &str) -> Option<Color> {
    options.one_of(parameter, &NAMES).map(|index| Color::ALL[index])
}

/// The name of a side or, for `None`, of one to be drawn by lot.
pub fn choice_name(choice: Option<Color>) -> &'static str {
    choice.map_or(CHOICES[2], Color::name)
}

/// What a link's `side` chooses, if it has a good one.
pub fn read_choice(link: &Options) -> Option<Option<Color>> {
    link.one_of("side", &CHOICES).map(|index| Color::ALL.get(index).copied())
}
