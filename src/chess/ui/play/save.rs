//! The game on the screen as a kept game, and as a link gives it.

use super::library::{FilePlace, Library};
use super::mode::Mode;
use super::session::Session;
use super::terms::{Terms, asks_for_chess960};
use super::text;
use crate::chess::format::read_moves;
use crate::chess::rules::record::{NodeId, Record};
use crate::chess::rules::{Color, Position};
use crate::chess::saves::kept::{self, Draft};
use crate::chess::saves::{files, packed, side};
use crate::chess::ui::table::{bookmark, sketches_in};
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
    header.set("bottom", side::name(table.bottom));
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
pub(super) fn from_link(options: &Options, env: &Env) -> Option<(Session, Option<Library>)> {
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
