//! A level as a card of the browser.

use crate::game::{Command, Env, Widget};
use crate::sokoban::saves::bests::Bests;
use crate::sokoban::saves::library::Set;
use crate::sokoban::ui::medal::{describe, medal};
use crate::sokoban::ui::{paint, text};

pub fn level(command: impl Command, set: &Set, index: usize, env: &Env) -> Widget {
    let (entry, name) = (&set.entries()[index], Widget::text(set.shown_name(index, env)));
    let level = match entry.level() {
        Ok(level) => level,
        Err(cause) => {
            let fault = Widget::text(text::BAD_LEVEL.with(&[&(index + 1), &entry.line, &cause]));
            return Widget::card(command, vec![name, fault.quiet()]).disabled(true);
        }
    };
    let mut parts =
        vec![Widget::picture("", 96, 80, |painter, area| paint::thumbnail(painter, area, &level)), name];
    if let Some(bests) = Bests::of(&level, &env.store) {
        parts.extend([medal(&bests, set.par(index)), Widget::text(describe(&bests)).quiet()]);
    }
    if !entry.solutions.is_empty() {
        parts.push(Widget::text(text::IN_FILE.with(&[&entry.solutions.len()])).quiet());
    }
    Widget::card(command, parts)
}
