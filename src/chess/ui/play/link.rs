//! The game that a link sets up.

use super::library::Library;
use super::mode::Mode;
use super::session::Session;
use super::terms::{Terms, asks_for_chess960};
use super::text;
use crate::chess::format::read_moves;
use crate::chess::rules::record::{NodeId, Record};
use crate::chess::rules::{Color, Position};
use crate::chess::saves::packed;
use crate::chess::ui::table::sketches_in;
use crate::game::{Env, Options};

/// The games that a link holds.
pub fn library(link: &Options) -> Option<Library> {
    if let Some(file) = link.file() {
        return link.read("src", |_| Library::read(&file.text));
    }
    let unpack = |text: &str| Library::read(&packed::read(text).ok_or(text::DAMAGED_LINK)?);
    link.read(packed::PACKED, unpack).or_else(|| link.read(packed::PLAIN, Library::read))
}

/// The side that a link names.
pub(super) fn side(link: &Options) -> Option<Color> {
    link.get("side").and(Terms::read(link).side)
}

/// The game that a link's parameters set up; none where all of them are bad.
pub(super) fn session(options: &Options, env: &Env) -> Option<(Session, Option<Library>)> {
    let (mode, terms) = (Mode::of_link(options), Terms::read(options));
    let terms = if mode.is_for_readers() { Terms { opponent: None, clock: None, ..terms } } else { terms };
    let library = library(options);
    let from_file = library.as_ref().and_then(|library| game_of_file(library, options, terms, env));
    let mut session = from_file.or_else(|| game_of_moves(options, terms, mode, env))?;
    if mode.is_for_readers() {
        session.study();
    }
    if mode == Mode::Read {
        session.table.show(NodeId::START, None);
    }
    session.turn_to(options);
    let arrows = options.read("arrows", |list| {
        let sketches: Vec<_> = sketches_in(list).collect();
        if sketches.len() == list.split(',').count() { Ok(sketches) } else { Err(text::BAD_ARROWS.into()) }
    });
    if let Some(arrows) = arrows {
        session.table.set_sketches(&arrows);
    }
    Some((session, library))
}

fn game_of_file(library: &Library, options: &Options, terms: Terms, env: &Env) -> Option<Session> {
    if let Some(complaint) = library.complaint() {
        let name = ["src", packed::PACKED].into_iter().find(|name| options.get(name).is_some());
        options.refuse(name.unwrap_or(packed::PLAIN), &complaint);
    }
    let index = options.number("index", 1, library.len() as u64).map_or(0, |place| place as usize - 1);
    let record = library.record(index)?;
    let oriented = record.orientation().filter(|_| options.get("side").is_none());
    let mut session = Session::read(record, Terms { side: oriented.or(terms.side), ..terms }, env);
    if let Some(side) = side(options) {
        session.table.bottom = side;
    }
    session.source = library.place_of(index);
    Some(session)
}

/// The position and the moves that a link gives, if it has either.
pub fn record(options: &Options) -> Option<Record> {
    let is_chess960 = asks_for_chess960(options);
    let start =
        options.read("fen", |fen| Position::from_fen_of(fen, is_chess960).map_err(|error| error.to_string()));
    let played = options.read("moves", |moves| {
        if is_chess960 && start.is_none() {
            return Err(text::MOVES_NEED_FEN.into());
        }
        let entry = read_moves(start.unwrap_or(Position::start()), moves);
        entry.error.map_or(Ok(entry.record), |error| Err(error.problem.to_string()))
    });
    played.or(start.map(Record::new))
}

fn game_of_moves(options: &Options, terms: Terms, mode: Mode, env: &Env) -> Option<Session> {
    let has_terms = terms != Terms::PLAIN
        || options.get("opponent") == Some("human")
        || options.get("side") == Some("white")
        || options.get("variant") == Some("standard")
        || mode.is_for_readers();
    let record = record(options).or(has_terms.then(|| Record::new(terms.start(env))))?;
    // Today's date is that of a game which is played, not of one that is shown.
    Some(if mode.is_for_readers() {
        Session::new(record, terms, env)
    } else {
        Session::fresh(record, terms, env)
    })
}
