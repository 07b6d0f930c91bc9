//! What a step sounds and feels like, and what screen readers hear of it.

use super::names;
use super::paint::Look;
use super::session::Session;
use super::text;
use crate::game::{Context, Note, Wave};
use crate::snake::{Kind, Round, Serpent};

const EATING: &[Note] = &[Note::slide(Wave::Sine, 480, 880, 80)];
/// In the garden each bite is a step higher, on a pentatonic scale.
static RISING: [[Note; 1]; 10] = [
    bite(392),
    bite(440),
    bite(494),
    bite(587),
    bite(659),
    bite(784),
    bite(880),
    bite(988),
    bite(1175),
    bite(1319),
];
const OTHERS_BITE: &[Note] = &[Note::slide(Wave::Sine, 330, 262, 70)];
const UNLOCKING: &[Note] = &[Note::tone(1319, 50), Note::tone(1760, 110)];
const SPLINTERING: &[Note] = &[Note::slide(Wave::Square, 220, 90, 90)];
const SICKENING: &[Note] = &[Note::slide(Wave::Triangle, 330, 150, 240)];
pub const COUNTING: &[Note] = &[Note::tone(587, 60)];

const fn bite(hertz: u16) -> [Note; 1] {
    [Note::slide(Wave::Sine, hertz - hertz / 4, hertz, 110)]
}

/// Gives the cues for what was taken since so many steps had been made, and tells whether anything was.
pub fn after_steps(session: &Session, ticks_before: usize, cx: &mut Context) -> bool {
    let round = &session.play.round;
    let is_news = |kind| round.traces().iter().any(|trace| trace.kind == kind && trace.since > ticks_before);
    let is_bitten = |snake: &Serpent| {
        round.traces().iter().any(|trace| trace.kind == Kind::Poison && trace.cell == snake.head())
    };
    let sound = if is_news(Kind::Food) {
        match session.outfit().look {
            _ if round.settings().rival.is_some() && !round.snakes()[0].ate => OTHERS_BITE,
            Look::Garden => &RISING[round.score().saturating_sub(1) % RISING.len()],
            _ => EATING,
        }
    } else if is_news(Kind::Key) {
        UNLOCKING
    } else if is_news(Kind::Box) {
        SPLINTERING
    } else if is_news(Kind::Poison) && round.snakes().iter().any(is_bitten) {
        SICKENING
    } else {
        return false;
    };
    cx.sound(sound);
    if !session.play.is_watched() {
        announce_aim(round, cx);
        cx.vibrate(10);
    }
    true
}

fn announce_aim(round: &Round, cx: &mut Context) {
    if let Some(aim) = round.aims().next_back() {
        let (x, y) = round.board().xy(aim.cell);
        cx.announce(text::AIM_AT.with(&[
            &round.score(),
            &names::AIMS.item(aim.kind as usize),
            &(x + 1),
            &(y + 1),
        ]));
    }
}
