//! How a solved level is marked.

use super::text;
use crate::game::{Icon, Widget};
use crate::sokoban::saves::bests::{Bests, Score};

pub fn describe(record: &Bests) -> String {
    record.best().map_or(text::WITH_HELP.into(), |best| text::BEST.with(&[&best.moves, &best.pushes]))
}

/// The mark of a solved level: its stars, a tick where it has no par, or a bulb for help.
pub fn medal(record: &Bests, par: Option<Score>) -> Widget {
    let Some(par) = par.filter(|_| record.best().is_some()) else {
        return Widget::icon(if record.best().is_some() { Icon::CHECK } else { Icon::HINT });
    };
    Widget::stars(record.stars(par))
}
