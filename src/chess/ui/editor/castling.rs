//! The editor's switches for castling rights.

use crate::chess::rules::{Castling, Color, Setup, Wing};
use crate::chess::ui::text::{CASTLES_LONG, CASTLES_SHORT, side};
use crate::game::Widget;

crate::texts! {
    AS_IN_CHESS960 = "Castle as in Chess960" | "Roque como no Xadrez960" | "Enroque como en Ajedrez960";
}

const CHESS960: &str = "chess960";

/// Only those that the pieces make possible.
pub(super) fn switches(setup: &Setup) -> Vec<Widget> {
    let (mut switches, shuffled) = (Vec::new(), Setup { is_chess960: true, ..*setup });
    let gains = |&(color, wing): &(Color, Wing)| {
        shuffled.could_castle(color, wing) && !setup.could_castle(color, wing)
    };
    if setup.is_chess960 || Setup::WINGS.iter().any(gains) {
        switches.push(Widget::switch(CHESS960, AS_IN_CHESS960, setup.is_chess960));
    }
    for (color, wing) in Setup::WINGS.into_iter().filter(|&(color, wing)| setup.could_castle(color, wing)) {
        let label =
            format!("{}: {}", side(color), if wing == Wing::King { CASTLES_SHORT } else { CASTLES_LONG });
        switches.push(Widget::switch(key(color, wing), label, setup.may_castle(color, wing)));
    }
    switches
}

pub(super) fn take_input(setup: &mut Setup, switch: &str, is_on: bool) {
    if switch == CHESS960 {
        (setup.is_chess960, setup.castling) = (is_on, Castling::CORNERS);
    }
    for (color, wing) in Setup::WINGS {
        if switch == key(color, wing) || switch == CHESS960 && is_on {
            setup.allow_castling(color, wing, is_on);
        }
    }
}

fn key(color: Color, wing: Wing) -> &'static str {
    if wing == Wing::King {
        color.pick("white-short", "black-short")
    } else {
        color.pick("white-long", "black-long")
    }
}
