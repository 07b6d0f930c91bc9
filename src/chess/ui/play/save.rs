//! The game on the screen as a kept game, and as a link gives it.

use super::library::Library;
use super::session::Session;
use super::terms::Terms;
use crate::chess::format::read_moves;
use crate::chess::rules::record::Record;
use crate::chess::rules::{Color, Position};
use crate::chess::saves::kept;
use crate::game::{Env, Options, Save, Store};

/// The terms that were last chosen for a new game.
pub(super) const TERMS: &str = "chess/terms";
pub(super) const EVALUATION: &str = "chess/evaluation";
pub(super) const FACE_TO_FACE: &str = "chess/face-to-face";

pub(super) fn write(session: &Session, env: &Env) -> Save {
    let (name, place) = session.table.bookmark();
    let mut header = session.terms().write().with(name, &place.to_string());
    header.set("bottom", session.table.bottom.pick("white", "black"));
    if let Some(clock) = session.clock {
        for color in Color::ALL {
            header.set(color.pick("white-ms", "black-ms"), &clock.face(color, env.now).left_ms.to_string());
        }
    }
    header = header.with_flag("study", session.studied.is_some()).with_flag("own", session.is_own);
    header = header.with_any("outlook", &session.outlook.map(|share| share.to_string()).unwrap_or_default());
    let Some((file, index)) = &session.source else {
        return Save::new(
            kept::write(&header, session.table.record()),
            session.is_own && session.has_moves(),
        );
    };
    let header = header.with("file", file).with("index", &index.to_string());
    Save::new(kept::write(&header, session.table.record()), session.is_own && session.has_moves())
        .about(&topic(file, *index))
}

/// What was made of one game of a file.
pub(super) fn topic(file: &str, index: usize) -> String {
    format!("{file}.{index}")
}

pub(super) fn read(saved: &str, env: &Env) -> Option<Session> {
    let (header, record) = kept::split(saved)?;
    let newest = record.newest();
    let mut session = Session::new(record, Terms::read(&header), env);
    session.studied = header.get("study").map(|_| newest);
    session.table.bottom = Color::ALL[header.one_of("bottom", &["white", "black"])?];
    session.is_own = header.get("own").is_some();
    session.outlook = header.number("outlook", 0, 1000).map(|share| share as u32);
    let file = header.get("file").filter(|file| file.bytes().all(|digit| digit.is_ascii_hexdigit()));
    session.source =
        file.map(String::from).zip(header.number("index", 0, u32::MAX.into()).map(|index| index as usize));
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

/// The game that a link's parameters set up; none where all of them are bad.
pub(super) fn from_link(options: &Options, env: &Env) -> Option<(Session, Option<Library>)> {
    let terms = Terms::read(options);
    if let Some(library) = options.read("pgn", Library::read) {
        if let Some(complaint) = library.complaint() {
            options.refuse("pgn", &complaint);
        }
        if let Some(record) = library.record(0) {
            let mut session = Session::read(record, terms, env);
            session.turn_to(options);
            session.source = library.place_of(0);
            return Some((session, Some(library)));
        }
    }
    let start = options.read("fen", |fen| Position::from_fen(fen).map_err(|error| error.to_string()));
    let played = options.read("moves", |moves| {
        let entry = read_moves(start.unwrap_or(Position::start()), moves);
        entry.error.map_or(Ok(entry.record), |error| Err(error.problem.to_string()))
    });
    let has_terms = terms != Terms::PLAIN
        || options.get("opponent") == Some("human")
        || options.get("side") == Some("white");
    let record = played.or(start.or(has_terms.then(Position::start)).map(Record::new))?;
    let mut session = Session::fresh(record, terms, env);
    session.turn_to(options);
    Some((session, None))
}
