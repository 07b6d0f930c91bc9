//! The dialog of modes.

use super::command::Command;
use std::fmt::Display;

use super::paint::Look;
use super::session::Session;
use super::text;
use crate::game::{Context, Reply, Text, Widget};
use crate::snake::rules::settings::{Mode, Settings, Size, Speed};
use crate::snake::saves;

const SIZES: [Size; 3] = [Size::new(10, 9), Size::new(17, 15), Size::new(24, 21)];
/// In the order of [`Mode::ALL`].
pub const MODE_NAMES: [&dyn Display; 7] =
    [&text::CLASSIC, &text::WRAP, &text::MAZE, &text::PORTALS, &text::SPEEDUP, &text::PEACEFUL, &text::DUEL];

/// Each choice's key, label and options.
const CHOICES: [(&str, Text, &[&dyn Display]); 6] = [
    ("mode", text::MODE, &MODE_NAMES),
    ("maze", text::MAZE, &[&"1", &"2", &"3", &"4", &"5"]),
    ("speed", text::SPEED, &[&text::SLOW, &text::NORMAL, &text::FAST]),
    ("size", text::BOARD, &[&SIZES[0], &SIZES[1], &SIZES[2], &text::WHOLE_AREA]),
    ("foods", text::FOODS, &[&"1", &"3", &"5"]),
    ("look", text::LOOK, &[&text::CLASSIC, &text::SQUARES, &text::COLOUR_SAFE, &text::DUSK]),
];

pub fn widgets(session: &Session) -> Vec<Widget> {
    let Settings { mode, maze, speed, size, fit, foods, .. } = session.settings;
    // A size that only a link can ask for leaves none chosen.
    let listed = SIZES.iter().position(|&listed| listed == size).unwrap_or(usize::MAX);
    let size = if fit { SIZES.len() } else { listed };
    let chosen = [mode as usize, maze, speed as usize, size, foods / 2, session.look as usize];
    let mut widgets = Vec::new();
    for (&(key, label, options), &chosen) in CHOICES.iter().zip(&chosen) {
        if key != "maze" || mode == Mode::Maze {
            let choice =
                Widget::choice(key, label, options.iter().map(ToString::to_string).collect(), chosen);
            widgets.push(if matches!(key, "look" | "speed") { choice } else { choice.leaves_start() });
        }
    }
    if session.settings.choices().write() != session.play.round.settings().choices().write() {
        let start = Widget::button(Command::StartNow, text::START_NOW).primary();
        widgets.push(Widget::row(vec![Widget::text(text::NEXT_ROUND), start]));
    }
    widgets
}

/// Takes the new value of one of those widgets.
pub fn apply(session: &mut Session, key: &str, value: &str, cx: &mut Context) -> Reply {
    let Ok(index) = value.parse::<usize>() else { return Reply::Ignored };
    match key {
        "mode" if index < Mode::ALL.len() => {
            session.choose(&|it| (it.mode, it.maze) = (Mode::ALL[index], 0), cx)
        }
        "maze" if index < Settings::MAZES.len() && session.settings.mode == Mode::Maze => {
            session.choose(&|it| it.maze = if it.mode == Mode::Maze { index } else { 0 }, cx);
        }
        "speed" if index < Speed::ALL.len() => session.choose(&|it| it.speed = Speed::ALL[index], cx),
        "size" if index < SIZES.len() => session.choose(&|it| (it.size, it.fit) = (SIZES[index], false), cx),
        "size" => session.choose(&|it| it.fit = true, cx),
        "foods" if index < Settings::FOODS.len() => session.choose(&|it| it.foods = 1 + 2 * index, cx),
        "look" if index < Look::ALL.len() => {
            session.look = Look::ALL[index];
            cx.save(saves::LOOK, Look::NAMES[index]);
        }
        _ => return Reply::Ignored,
    }
    Reply::Changed
}
