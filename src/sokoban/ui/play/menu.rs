//! The menu and the options of a game in play, and the offer to turn it.

use super::state::Play;
use crate::game::{Env, Icon, Point, Rect, Widget};
use crate::sokoban::saves::settings::{self, SPEEDS};
use crate::sokoban::ui::command::Command;
use crate::sokoban::ui::{paint, text};

const REVERSE: Icon = Icon("M20 8H5m4-4L5 8l4 4m-5 4h15m-4-4 4 4-4 4");
const TURN: Icon = Icon("M3 13h11v8H3zM9 4h5a6 6 0 0 1 6 6v3m-3-3 3 3 3-3");
const MARKS: Icon = Icon("M5 5h.01M12 5h.01M19 5h.01M5 12h.01M5 19h.01M11 11h9v9h-9z");

impl Play {
    pub(super) fn direction_button(&self) -> Widget {
        Widget::action(
            Command::Reverse,
            REVERSE,
            if self.history.is_reverse() { text::FORWARDS } else { text::BACKWARDS },
        )
    }

    pub(super) fn menu(&self, env: &Env) -> Vec<Widget> {
        let mut menu = vec![
            Widget::action(Command::Snapshots, Icon::CAMERA, text::SNAPSHOTS),
            Widget::action(Command::Marks, MARKS, text::MARKS).pressed(settings::MARKS.is_on(&env.store)),
            Widget::action(Command::Solutions, Icon::FLAG, text::SOLUTIONS),
            Widget::action(Command::Paste, Icon::OPEN, text::OPEN_LEVELS).for_full_page(),
            Widget::action(Command::EditLevel, Icon::EDIT, text::EDIT_LEVEL).for_full_page(),
        ];
        if self.watching && self.most_wanted(env) != Command::StopWatching {
            menu.insert(0, my_game_button());
        }
        if self.most_wanted(env) != Command::Reverse {
            menu.insert(0, self.direction_button());
        }
        if self.camera.gains_by_turning(env) && !self.offers_turn(env) {
            let label = if self.camera.orientation.is_turned { text::TURN_BACK } else { text::TURN };
            menu.push(Widget::action(Command::Turn, TURN, label));
        }
        if self.playback.is_some() && !self.stands_alone(env) {
            menu.push(levels_button());
        }
        menu.append(&mut self.camera.buttons(env));
        menu
    }

    fn offers_turn(&self, env: &Env) -> bool {
        self.history.played().is_empty()
            && !settings::TURN.is_chosen(&env.store)
            && self.camera.gains_by_turning(env)
    }

    /// Until the player has answered once, a level that would gain by it offers the turn with its picture.
    pub(super) fn turn_offer(&self, env: &Env) -> Vec<Widget> {
        if !self.offers_turn(env) {
            return Vec::new();
        }
        let picture = Widget::picture("", 72, 72, |painter, area| {
            painter.moved(Point::new(area.width, 0.0), std::f32::consts::FRAC_PI_2, |painter| {
                paint::thumbnail(painter, Rect::new(0.0, 0.0, area.height, area.width), self.level());
            });
        });
        vec![Widget::card(Command::Turn, vec![picture, Widget::text(text::TURN)]).named(text::TURN_OFFER)]
    }

    pub(super) fn choices(&self, env: &Env) -> Vec<Widget> {
        let speeds = SPEEDS.iter().map(|&speed| usize::from(speed).to_string()).collect();
        let mut choices = vec![
            Widget::switch("warnings", text::WARNINGS, settings::WARNINGS.is_on(&env.store)),
            Widget::choice("speed", text::SPEED, speeds, settings::speed(&env.store)),
        ];
        let look = |is_plain: bool| {
            let name = text::LOOKS.item(is_plain.into());
            let picture =
                Widget::picture(name, 130, 52, |painter, area| paint::sample(painter, area, is_plain));
            Widget::card(Command::Plain(is_plain), vec![picture])
                .pressed(is_plain == settings::PLAIN.is_on(&env.store))
        };
        choices
            .extend(env.shows_choices.then(|| Widget::swatches(text::LOOK, [false, true].map(look).into())));
        choices
    }
}

pub(super) fn levels_button() -> Widget {
    Widget::action(Command::Levels, Icon::GRID, text::LEVELS)
}

pub(super) fn my_game_button() -> Widget {
    Widget::action(Command::StopWatching, Icon::PERSON, text::MY_GAME)
}
