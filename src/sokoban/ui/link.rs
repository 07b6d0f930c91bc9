//! From a link's parameters to a game, and back.

use std::ops::Range;
use std::rc::Rc;

use super::text;
use crate::game::{Context, Effect, Embedding, Options, TO_BEAT, Widget, daily};
use crate::sokoban::format::{self, Collection, Entry};
use crate::sokoban::rules::history::{Credit, History};
use crate::sokoban::rules::level::Level;
use crate::sokoban::saves::import;
use crate::sokoban::saves::kept::LevelInPlay;
use crate::sokoban::saves::library::{self, Set, Source};
use crate::sokoban::saves::path;

pub const PARAMETERS: &[&str] =
    &["level", "board", "title", "set", "moves", "src", daily::PARAMETER, TO_BEAT];

/// The most levels that go into a link.
const MOST_SHARED: usize = 20;
/// The most bytes of levels that go into a post's code: about 400 of the usual size.
const LARGEST_EMBEDDED: usize = 100_000;
pub const EMBED_SET: &str = "embed-set";

/// The file's name and the text of the collection that the options give.
fn collection(options: &Options) -> Option<(&str, &str)> {
    options.file().map(|file| (&*file.name, &*file.text)).or_else(|| Some(("", options.get("set")?)))
}

/// That collection with its reader's warnings. A file, or a set too long to be saved with every
/// attempt, counts as imported.
fn read_set(options: &Options) -> Option<(Rc<Set>, Vec<String>)> {
    let (name, text) = collection(options)?;
    if options.file().is_none() {
        let set = options.read("set", Set::linked)?;
        if set.entries().len() <= MOST_SHARED {
            return Some((set, Vec::new()));
        }
    }
    options.read(if options.file().is_some() { "src" } else { "set" }, |_| {
        let (set, warnings) = import::read_linked(name, text).map_err(|cause| cause.to_string())?;
        set.first_playable()?;
        Ok((set, warnings))
    })
}

/// Keeps a link's collection if it counts as imported, since attempts only name it, and tells of its faults.
pub fn keep_set(options: &Options, cx: &mut Context) {
    let Some(((set, warnings), (_, text))) = read_set(options).zip(collection(options)) else { return };
    let Source::Imported(id) = &set.source else { return };
    if !import::is_kept(id, &cx.store) {
        import::keep(id, &set.collection.title, text, &mut library::pieces(id), cx);
    }
    set.remember();
    set.faults().into_iter().for_each(|faults| cx.notice(faults));
    cx.request(Effect::Warn(warnings));
}

/// The game that the options ask for, if they name a level or moves.
pub fn read(options: &Options) -> Option<LevelInPlay> {
    let board = options.read("board", |text| Level::parse(text).map_err(|cause| format!("{cause}.")));
    let shared = read_set(options).map(|(set, _)| set);
    let names_a_level = ["board", "set", "level", "src"].iter().any(|name| options.get(name).is_some());
    let (set, index) = if let Some(level) = board {
        (Set::single(Source::Link, options.get("title").unwrap_or_default(), &level), 0)
    } else if let Some(set) = shared {
        let number = options.number("level", 1, set.entries().len() as u64);
        let chosen = number.map(|number| number as usize - 1).filter(|&index| set.level(index).is_some());
        let index = chosen.or_else(|| set.first_playable().ok())?;
        (set, index)
    } else {
        let first = (!names_a_level && options.get("moves").is_some()).then_some(1);
        path::level(options.number("level", 1, library::built_in_count() as u64).or(first)? as usize)?
    };
    let mut game = LevelInPlay::new(set, index)?;
    let level = game.history.level().clone();
    let played = options.read("moves", |text| {
        History::of_moves(&level, text, Credit::Borrowed).map_err(|cause| format!("{cause}."))
    });
    if let Some(played) = played.filter(|played| played.is_reverse() || !played.moves().is_empty()) {
        game.history = played;
    }
    Some(game)
}

pub fn to_level(set: &Set, index: usize) -> Options {
    if set.is_built_in() && !set.is_stand_in {
        return Options::default().with("level", &set.number(index).to_string());
    }
    to_lone_level(set, index)
}

/// A link to a board has no place for its author or their comment.
fn to_lone_level(set: &Set, index: usize) -> Options {
    let is_signed = matches!(set.source, Source::Mine(_) | Source::Draft) && !set.author(index).is_empty();
    if is_signed || !set.comment(index).is_empty() {
        return to_set(set, index..index + 1);
    }
    let board = set.level(index).map(|level| level.one_line()).unwrap_or_default();
    Options::default().with("board", &board).with_any("title", &set.level_title(index))
}

/// The levels that a link to a set holds: all of a small one or of the player's own, or some from `index` on.
pub fn shared_range(set: &Set, index: usize) -> Range<usize> {
    let count = set.entries().len();
    if set.is_mine() {
        return 0..count;
    }
    let start = index.min(count.saturating_sub(MOST_SHARED));
    start..count.min(start + MOST_SHARED)
}

pub fn to_set(set: &Set, range: Range<usize>) -> Options {
    let entry = |index: usize| {
        let board = set.level(index)?.one_line();
        let author = library::short(&set.entries()[index].author);
        Some(Entry {
            title: set.level_title(index),
            author,
            notes: set.comment(index),
            board,
            ..Entry::default()
        })
    };
    let title = if set.source == Source::Draft { String::new() } else { set.title() };
    let author = library::short(&set.collection.author);
    let collection =
        Collection { title, author, notes: String::new(), entries: range.filter_map(entry).collect() };
    Options::default().with("set", format::write(&collection).trim_end())
}

/// One level, or its whole set. A built-in level leads on to the others unless the author says otherwise.
pub fn embedding(set: &Set, index: usize, wants_set: Option<bool>) -> Embedding {
    let (count, is_built_in) = (set.entries().len(), set.is_built_in() && !set.is_stand_in);
    let (wants_set, mut choices) = (wants_set.unwrap_or(is_built_in), Vec::new());
    if count > 1 {
        let all = if is_built_in { text::AND_THE_OTHERS.into() } else { text::WHOLE_SET.with(&[&count]) };
        choices.push(Widget::choice(
            EMBED_SET,
            text::EMBED_HOLDS,
            vec![text::THIS_LEVEL.into(), all],
            wants_set.into(),
        ));
    }
    let is_large =
        || set.entries().iter().map(|entry| entry.board.len() + 30).sum::<usize>() > LARGEST_EMBEDDED;
    let link = match wants_set && count > 1 {
        true if is_built_in => to_level(set, index),
        true if !is_large() => to_set(set, 0..count),
        is_refused => {
            choices.extend(is_refused.then(|| Widget::warning(text::SET_TOO_LARGE)));
            // A link to a board has no place for its author.
            if is_built_in || set.author(index).is_empty() {
                to_lone_level(set, index)
            } else {
                to_set(set, index..index + 1)
            }
        }
    };
    Embedding { link, choices, ..Embedding::default() }
}

/// The columns and rows of the levels that the reader of an embedded set comes to.
pub fn sizes_ahead(set: &Set) -> impl Iterator<Item = (usize, usize)> {
    /// A reader seldom gets further.
    const LEVELS: usize = 100;
    let count = if set.is_built_in() || set.entries().len() == 1 { 0 } else { LEVELS };
    (0..count).filter_map(|index| set.level(index)).map(|level| (level.width(), level.height()))
}
