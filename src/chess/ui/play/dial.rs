//! The dial that sets the computer's strength.

use super::command::Command;
use crate::chess::ui::levels;
use crate::chess::worker::Level;
use crate::game::{Command as _, Widget};

crate::texts! {
    STRENGTH = "Strength" | "Força" | "Fuerza";
    RATING = "Rating roughly {0}, as engines are rated." | "Rating de cerca de {0}, na escala dos motores."
        | "Elo de unos {0}, en la escala de los motores.";
}

pub(super) const KEY: &str = "strength";

crate::commands! {
    /// The numbers under the dial, which are easier to hit than their places on it. Keys use the slider.
    pub enum Mark { Level(u8) = "mark" }
}

pub(super) fn level_at(place: usize) -> Option<Level> {
    Level::of_tenths(u8::try_from(place).ok()?.checked_add(Level::WEAKEST.tenths())?)
}

/// On its slider, Enter starts the game, and Page Up and Page Down go to the next marks.
pub(super) fn widget(chosen: Level) -> Widget {
    let place = |level: Level| usize::from(level.tenths() - Level::WEAKEST.tenths());
    let title = levels::title(chosen);
    let rating =
        chosen.measured_rating().map(|rating| RATING.with(&[&((rating + 25) / 50 * 50)])).unwrap_or_default();
    let about = format!("{} {rating}", levels::manner(chosen));
    let spoken = format!("{title}. {about}");
    let mut slider =
        Widget::slider(KEY, format!("{STRENGTH}: {title}"), place(chosen), place(Level::STRONGEST));
    let (above, below) = (Mark::Level(chosen.number() + 1), Mark::Level((chosen.tenths() - 1) / 10));
    let control = slider.children.pop().map(|control| {
        let control = control.named(STRENGTH).with("aria-valuetext", spoken.trim_end());
        let control = control.with("data-enter", &Command::Start.text());
        control.with("data-page-up", &above.text()).with("data-page-down", &below.text())
    });
    slider.children.extend(control);
    let mark = |level: Level| {
        Widget::chip(Mark::Level(level.number()), level.to_string())
            .named(levels::title(level))
            .pressed(level == chosen)
            .with("tabindex", "-1")
    };
    let marks = Widget::element("div").class("marks").holding(Level::marks().map(mark).collect());
    Widget::element("div").class("dial").holding(vec![slider, marks, Widget::text(about).quiet()])
}
