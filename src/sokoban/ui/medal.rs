//! How a solved level is marked.

use super::text;
use crate::game::{Icon, Widget};
use crate::sokoban::saves::bests::{Bests, Score};

pub fn describe(bests: &Bests) -> String {
    bests.best().map_or(text::WITH_HELP.into(), |best| text::BEST.with(&[&best.moves, &best.pushes]))
}

/// The mark of a solved level: its stars, a tick where it has no par, or a bulb for help.
pub fn medal(bests: &Bests, par: Option<Score>) -> Widget {
    let Some(par) = par.filter(|_| bests.best().is_some()) else {
        return Widget::icon(if bests.best().is_some() { Icon::CHECK } else { Icon::HINT });
    };
    Widget::stars(bests.stars(par))
}
