//! A file or a pasted text: moves for the level in play, or levels.

use super::dialogs::contract::Outcome;
use super::play::Play;
use super::text;
use crate::game::{Context, Effect};
use crate::sokoban::format;
use crate::sokoban::saves::library::Set;

pub fn take(name: &str, content: &str, play: &mut Play, cx: &mut Context) -> Result<Outcome, String> {
    if let Some(moves) = format::bare_moves(content) {
        play.paste(moves, cx).map_err(|cause| text::BAD_MOVES.with(&[&cause]))?;
        return Ok(Outcome::Closed);
    }
    let set = Set::import(name, content, cx).map_err(|cause| cause.to_string())?;
    let faults = set.faults();
    let Some(first) = set.first_playable() else { return Err(faults.unwrap_or_default()) };
    if let Some(faults) = faults {
        cx.notice(faults);
    }
    cx.announce(text::IMPORTED.with(&[&set.title(), &set.entries().len()]));
    cx.request(Effect::Confirm(text::SAVED.with(&[&set.title()])));
    Ok(Outcome::Level(set, first))
}
