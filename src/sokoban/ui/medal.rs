//! How a solved level is marked.

use super::{art, text};
use crate::game::{Icon, Rect, Widget};
use crate::sokoban::saves::bests::{Bests, Score};

pub fn describe(record: &Bests) -> String {
    record.best().map_or(text::WITH_HELP.into(), |best| text::BEST.with(&[&best.moves, &best.pushes]))
}

/// The mark of a solved level: its stars, a tick where it has no par, or a bulb for help.
pub fn medal(record: &Bests, par: Option<Score>) -> Widget {
    let Some(par) = par.filter(|_| record.best().is_some()) else {
        return Widget::icon(if record.best().is_some() { Icon::CHECK } else { Icon::HINT });
    };
    stars(record.stars(par))
}

pub fn stars(stars: usize) -> Widget {
    Widget::picture(&text::STARS.with(&[&stars]), 60, 20, |painter, _| {
        for star in 0..3 {
            art::star(painter, Rect::new(20.0 * star as f32, 0.0, 20.0, 20.0), star < stars);
        }
    })
}
