//! The four ways to play, as pictures to choose from before a round.

use super::command::Command;
use super::names;
use super::paint::{self, Look, Outfit};
use super::play::Phase;
use super::session::Session;
use crate::game::{Env, Widget};
use crate::snake::saves::taste::Way;

pub fn widgets(session: &Session, env: &Env) -> Vec<Widget> {
    if session.play.phase != Phase::Ready || session.is_contest() {
        return Vec::new();
    }
    cards(session, env)
}

pub fn cards(session: &Session, env: &Env) -> Vec<Widget> {
    let card = |way: Way| {
        let look = if way == Way::Classic { Look::Classic } else { Look::Garden };
        let outfit = Outfit { look, ..session.outfit() };
        let picture =
            Widget::picture("", 56, 28, |painter, area| paint::emblem(painter, way, outfit, area, env));
        let card =
            Widget::card(Command::Begin(way), vec![picture, Widget::text(names::WAYS.item(way as usize))]);
        card.pressed(way == Way::of(&session.settings)).leaves_start()
    };
    Way::ALL.map(card).into()
}
