//! The game on the screen as a kept game, and the screen's settings.

use super::library::FilePlace;
use super::mode::Mode;
use super::session::Session;
use super::terms::Terms;
use crate::chess::rules::Color;
use crate::chess::saves::kept::{self, Draft};
use crate::chess::saves::{files, side};
use crate::chess::ui::table::bookmark;
use crate::game::{Context, Env, Options, Save, Store, append};

/// The terms that were last chosen for a new game.
pub(super) const TERMS: &str = "chess/terms";
pub(super) const EVALUATION: &str = "chess/evaluation";
pub(super) const FACE_TO_FACE: &str = "chess/face-to-face";

/// A reader's trial is kept as its moves, beside the text as the author left it.
pub(super) fn write(session: &Session, mode: Mode, draft: Option<Draft>, env: &Env) -> Save {
    let table = &session.table;
    let (record, shown) =
        session.trial.as_ref().map_or((table.record(), table.shown()), |text| (&text.record, text.shown));
    let mut tried = String::new();
    session.tried_moves().for_each(|mv| append(&mut tried, ",", &mv.to_string()));
    let mut header = session.terms().write().merged(&bookmark(record, shown));
    header.set("bottom", table.bottom.name());
    if let Some(clock) = session.clock {
        for color in Color::ALL {
            header.set(color.pick("white-ms", "black-ms"), &clock.face(color, env.now).left_ms.to_string());
        }
    }
    header = header.with_flag("study", session.studied.is_some()).with_flag("own", session.is_own);
    header = header.with_flag("helped", session.is_helped);
    header = header.with_any("outlook", &session.outlook.map(|share| share.to_string()).unwrap_or_default());
    header = draft
        .into_iter()
        .fold(header.merged(&mode.write()).with_any("tried", &tried), |header, draft| draft.write(header));
    let is_worth_keeping = session.is_own && (session.has_moves() || table.is_annotated());
    let Some(FilePlace { file, index }) = &session.source else {
        return Save::new(kept::write(&header, record), is_worth_keeping);
    };
    let header = header.with("file", file).with("index", &index.to_string());
    let header = header.with("games", &session.file_length.to_string());
    Save::new(kept::write(&header, record), is_worth_keeping).about(&topic(file, *index))
}

fn topic(file: &str, index: usize) -> String {
    format!("{file}.{index}")
}

/// What the player last made of one game of a file.
pub(super) fn latest_of(file: &str, index: usize, cx: &Context) -> Option<Session> {
    read(&cx.latest("chess", &topic(file, index))?, cx)
}

pub(super) fn read(saved: &str, env: &Env) -> Option<Session> {
    let (header, record) = kept::split(saved)?;
    let newest = record.newest();
    let mut session = Session::new(record, Terms::read(&header), env);
    session.studied = header.get("study").map(|_| newest);
    session.table.bottom = side::read(&header, "bottom")?;
    (session.is_own, session.is_helped) = (header.get("own").is_some(), header.get("helped").is_some());
    session.outlook = header.number("outlook", 0, 1000).map(|share| share as u32);
    session.source = files::id_in(&header)
        .zip(header.number("index", 0, u32::MAX.into()))
        .map(|(file, index)| FilePlace { file: file.into(), index: index as usize });
    session.file_length = header.number("games", 0, u32::MAX.into()).unwrap_or(0) as usize;
    session.turn_to(&header);
    if let Some(clock) = &mut session.clock {
        let left = |name| header.number(name, 0, u32::MAX.into()).map(|left| left as u32);
        clock.set([left("white-ms")?, left("black-ms")?]);
    }
    header.take_faults().is_empty().then_some(session)
}

pub(super) fn chosen_terms(store: &Store) -> Terms {
    Terms::read(&Options::parse(store.get(TERMS).unwrap_or_default()))
}

pub(super) fn remember_terms(terms: Terms, cx: &mut Context) {
    cx.save(TERMS, &terms.write().write());
}
