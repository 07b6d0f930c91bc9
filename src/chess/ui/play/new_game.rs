//! The form that sets the terms of a new game.

use super::terms::{FIRST_OPPONENT, Terms};
use super::{dial, text};
use crate::chess::rules::Color;
use crate::chess::rules::clock::TimeControl;
use crate::chess::ui::text::{BLACK, WHITE};
use crate::chess::worker::Level;
use crate::game::Widget;

const PRESETS: [&str; 8] = ["1+0", "2+1", "3+0", "3+2", "5+3", "10+0", "15+10", "30+0"];
const SIDES: [Option<Color>; 3] = [Some(Color::White), Some(Color::Black), None];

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
    pub fn widget(&self, here: bool) -> Widget {
        let Terms { opponent, clock, .. } = self.terms;
        let opponents = vec![text::TWO_PLAYERS.into(), text::COMPUTER.into()];
        let mut who = vec![Widget::choice("opponent", text::OPPONENT, opponents, opponent.is_some().into())];
        who.extend(opponent.map(dial::widget));
        let sides = vec![WHITE.into(), BLACK.into(), text::RANDOM.into()];
        let mut how =
            vec![Widget::choice("side", text::YOUR_SIDE, sides, self.terms.side.map_or(2, Color::index))];
        let mut clocks = vec![text::NO_CLOCK.into()];
        PRESETS.iter().for_each(|&preset| clocks.push(String::from(preset)));
        clocks.push(text::CUSTOM.into());
        let preset = clock.and_then(|clock| clocks.iter().position(|name| *name == clock.text()));
        let chosen = if self.custom.is_some() { clocks.len() - 1 } else { preset.unwrap_or(0) };
        how.push(Widget::select("clock", text::CLOCK, clocks, chosen));
        if let Some([minutes, seconds]) = &self.custom {
            let minutes = Widget::field("minutes", text::MINUTES, minutes);
            how.push(Widget::row(vec![minutes, Widget::field("increment", text::INCREMENT, seconds)]));
        }
        let mut widgets = vec![Widget::column(who), Widget::column(how)];
        widgets.push(Widget::switch("chess960", text::SHUFFLED, self.terms.is_chess960));
        if here {
            widgets.push(Widget::switch("from-here", text::FROM_HERE, self.from_here));
        }
        if self.terms().is_none() {
            widgets.push(Widget::warning(text::BAD_CLOCK));
        }
        Widget::element("div").class("terms").holding(widgets)
    }
}

fn fields(clock: TimeControl) -> [String; 2] {
    let text = clock.text();
    let (minutes, seconds) = text.split_once('+').unwrap_or_default();
    [minutes.into(), seconds.into()]
}
