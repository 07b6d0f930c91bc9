//! Games in the store and in links. A saved game is a line of link parameters, then its PGN.

use super::library::Library;
use super::session::Session;
use super::terms::Terms;
use crate::chess::format::{Games, read_moves, write_short_pgn};
use crate::chess::rules::record::Record;
use crate::chess::rules::{Color, Position};
use crate::game::{Context, Env, Options, Store, fingerprint, linked};

pub(super) const OWN_GAME: &str = "chess/game";
/// The game that the latest new one replaced.
pub(super) const PREVIOUS_GAME: &str = "chess/previous";
/// The terms that were last chosen for a new game.
pub(super) const TERMS: &str = "chess/terms";
pub(super) const EVALUATION: &str = "chess/evaluation";
pub(super) const FACE_TO_FACE: &str = "chess/face-to-face";

pub(super) fn write(session: &Session, env: &Env) -> String {
    let (name, place) = session.table.bookmark();
    let mut header = session.terms().write().with(name, &place.to_string());
    header.set("bottom", session.table.bottom.pick("white", "black"));
    if let Some(clock) = session.clock {
        for color in Color::ALL {
            header.set(color.pick("white-ms", "black-ms"), &clock.face(color, env.now).left_ms.to_string());
        }
    }
    if session.studied.is_some() {
        header.set("study", "1");
    }
    format!("{}\n{}", header.write(), write_short_pgn(session.table.record()))
}

fn split(saved: &str) -> Option<(Options, Record)> {
    let (header, pgn) = saved.split_once('\n')?;
    let entry = Games::new(pgn).next().filter(|entry| entry.error.is_none())?;
    Some((Options::parse(header), entry.record))
}

/// Whether a game should become the previous one. The games of a file, which can be opened
/// again, never push out one that was played.
pub(super) fn is_worth_keeping(saved: &str, store: &Store) -> bool {
    split(saved).is_some_and(|(header, record)| {
        record.newest().index() > 0 && (header.get("study").is_none() || store.get(PREVIOUS_GAME).is_none())
    })
}

fn read(saved: &str, env: &Env) -> Option<Session> {
    let (header, record) = split(saved)?;
    let newest = record.newest();
    let mut session = Session::new(record, Terms::read(&header), env);
    session.studied = header.get("study").map(|_| newest);
    session.table.bottom = Color::ALL[header.one_of("bottom", &["white", "black"])?];
    session.turn_to(&header);
    if let Some(clock) = &mut session.clock {
        let left = |name| header.number(name, 0, u32::MAX.into()).map(|left| left as u32);
        clock.set([left("white-ms")?, left("black-ms")?]);
    }
    header.take_faults().is_empty().then_some(session)
}

/// The game under a key. One that is damaged is set aside.
pub(super) fn load(key: &str, cx: &mut Context) -> Option<Session> {
    let session = read(cx.store.get(key)?, cx);
    cx.load(key, |_| session)
}

pub(super) fn chosen_terms(store: &Store) -> Terms {
    Terms::read(&Options::parse(store.get(TERMS).unwrap_or_default()))
}

/// The player's own game, or a new one.
pub(super) fn own_game(cx: &mut Context) -> Session {
    load(OWN_GAME, cx)
        .unwrap_or_else(|| Session::fresh(Record::new(Position::start()), chosen_terms(&cx.store), cx))
}

pub fn own_record(store: &Store) -> Option<Record> {
    split(store.get(OWN_GAME)?).map(|(_, record)| record)
}

pub(super) fn link_key(link: &Options) -> String {
    linked::key("chess", &format!("{:016x}", fingerprint(link.write().as_bytes())))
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
