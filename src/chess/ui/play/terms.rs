//! What a game is played under: the opponent, the side, the clock and the variant. And the form that sets them.

use super::{dial, text};
use crate::chess::rules::clock::TimeControl;
use crate::chess::rules::{Color, Position};
use crate::chess::saves::side;
use crate::chess::ui::levels;
use crate::chess::ui::text::{BLACK, WHITE};
use crate::chess::worker::Level;
use crate::game::{Env, Options, Widget};

/// The level that a newcomer meets.
pub(super) const FIRST_OPPONENT: u8 = 2;
const PRESETS: [&str; 8] = ["1+0", "2+1", "3+0", "3+2", "5+3", "10+0", "15+10", "30+0"];
const SIDES: [Option<Color>; 3] = [Some(Color::White), Some(Color::Black), None];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Terms {
    /// The computer's level; none for two people.
    pub opponent: Option<Level>,
    /// The side that is nearest the player; none to draw lots.
    pub side: Option<Color>,
    pub clock: Option<TimeControl>,
    pub is_chess960: bool,
}

impl Terms {
    /// Two people, White at the bottom, and no clock.
    pub const PLAIN: Terms =
        Terms { opponent: None, side: Some(Color::White), clock: None, is_chess960: false };

    pub fn read(options: &Options) -> Terms {
        Terms {
            opponent: levels::opponent(options),
            side: side::read_choice(options).unwrap_or(Some(Color::White)),
            clock: options.read("clock", |text| TimeControl::parse(text).ok_or(text::BAD_CLOCK.into())),
            is_chess960: asks_for_chess960(options),
        }
    }

    pub fn write(self) -> Options {
        let mut options = Options::default().with("side", side::choice_name(self.side));
        if let Some(level) = self.opponent {
            options.set("opponent", &level.to_string());
        }
        if let Some(clock) = self.clock {
            options.set("clock", &clock.text());
        }
        options.with_any("variant", if self.is_chess960 { "960" } else { "" })
    }

    /// Chess960 draws lots for it.
    pub fn start(self, env: &Env) -> Position {
        if self.is_chess960 { Position::chess960(env.random_seed()) } else { Position::start() }
    }
}

pub(super) fn asks_for_chess960(options: &Options) -> bool {
    options.one_of("variant", &["standard", "960"]) == Some(1)
}

/// The fields of the "New game" dialog.
pub(super) struct Form {
    terms: Terms,
    /// The minutes and the increment as typed, where no preset is chosen.
    custom: Option<[String; 2]>,
    pub from_here: bool,
}

impl Form {
    pub fn new(terms: Terms) -> Form {
        let custom = terms.clock.filter(|clock| !PRESETS.contains(&&clock.text()[..]));
        Form { terms, custom: custom.map(fields), from_here: false }
    }

    /// None while the clock's fields make no sense.
    pub fn terms(&self) -> Option<Terms> {
        let Some([minutes, seconds]) = &self.custom else { return Some(self.terms) };
        let seconds = if seconds.trim().is_empty() { "0" } else { seconds };
        Some(Terms {
            clock: Some(TimeControl::parse(&format!("{}+{seconds}", minutes.trim()))?),
            ..self.terms
        })
    }

    pub fn set_level(&mut self, level: Option<Level>) {
        self.terms.opponent = level.or(self.terms.opponent);
    }

    pub fn input(&mut self, key: &str, value: &str) {
        let index: usize = value.parse().unwrap_or(0);
        match (key, &mut self.custom) {
            ("opponent", _) => self.terms.opponent = Level::new(if index == 0 { 0 } else { FIRST_OPPONENT }),
            (dial::KEY, _) => self.set_level(dial::level_at(index)),
            ("side", _) => self.terms.side = SIDES.get(index).copied().flatten(),
            ("clock", _) if index > PRESETS.len() => {
                self.custom = Some(self.terms.clock.map_or(["20".into(), "5".into()], fields));
            }
            ("clock", custom) => {
                *custom = None;
                self.terms.clock = index.checked_sub(1).and_then(|index| TimeControl::parse(PRESETS[index]));
            }
            ("minutes", Some([field, _])) | ("increment", Some([_, field])) => *field = value.into(),
            // A game has one start, so either switch turns the other off.
            ("chess960", _) => (self.terms.is_chess960, self.from_here) = (index == 1, false),
            ("from-here", _) => (self.from_here, self.terms.is_chess960) = (index == 1, false),
            _ => {}
        }
    }

    /// `here` tells whether the board holds a position of its own to start from.
    pub fn widgets(&self, here: bool) -> Vec<Widget> {
        let Terms { opponent, clock, .. } = self.terms;
        let opponents = vec![text::TWO_PLAYERS.into(), text::COMPUTER.into()];
        let mut widgets =
            vec![Widget::choice("opponent", text::OPPONENT, opponents, opponent.is_some().into())];
        widgets.extend(opponent.map(dial::widget));
        let sides = vec![WHITE.into(), BLACK.into(), text::RANDOM.into()];
        widgets.push(Widget::choice("side", text::YOUR_SIDE, sides, self.terms.side.map_or(2, Color::index)));
        let mut clocks = vec![text::NO_CLOCK.into()];
        PRESETS.iter().for_each(|&preset| clocks.push(String::from(preset)));
        clocks.push(text::CUSTOM.into());
        let preset = clock.and_then(|clock| clocks.iter().position(|name| *name == clock.text()));
        let chosen = if self.custom.is_some() { clocks.len() - 1 } else { preset.unwrap_or(0) };
        widgets.push(Widget::select("clock", text::CLOCK, clocks, chosen));
        if let Some([minutes, seconds]) = &self.custom {
            let minutes = Widget::field("minutes", text::MINUTES, minutes);
            widgets.push(Widget::row(vec![minutes, Widget::field("increment", text::INCREMENT, seconds)]));
        }
        widgets.push(Widget::switch("chess960", text::SHUFFLED, self.terms.is_chess960));
        if here {
            widgets.push(Widget::switch("from-here", text::FROM_HERE, self.from_here));
        }
        if self.terms().is_none() {
            widgets.push(Widget::warning(text::BAD_CLOCK));
        }
        widgets
    }
}

fn fields(clock: TimeControl) -> [String; 2] {
    let text = clock.text();
    let (minutes, seconds) = text.split_once('+').unwrap_or_default();
    [minutes.into(), seconds.into()]
}
