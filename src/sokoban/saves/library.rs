//! The sets of levels: built in, imported, drawn by the player, and the day's.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::bests::{Bests, Score};
use super::builtin::SETS;
use super::snapshots::Snapshot;
use super::{own, text};
use crate::game::{Context, Pace, Pieces, Store, Task};
use crate::sokoban::format;
use crate::sokoban::format::{Collection, Entry, Solution};
use crate::sokoban::rules::level::Level;
use crate::sokoban::rules::lurd;
use crate::sokoban::rules::sketch::Sketch;

pub const IMPORTED: &str = "sokoban/set/";
/// The imported sets' titles, apart, so that listing them reads no set.
pub const LISTED: &str = "sokoban/listed/";
const DAILY: &str = "sokoban/daily";
/// The squares that are looked over when a set is opened: some 20,000 levels of the usual size.
const SURVEY_BUDGET: usize = 4_000_000;
/// What a level costs beyond its squares.
const LEVEL_WORK: usize = 50;

pub const LONGEST_NAME: usize = 80;
pub const LONGEST_COMMENT: usize = 240;
/// A longer text is read in slices.
pub const LARGE_TEXT: usize = 100_000;

thread_local! {
    static BUILT_IN: Vec<Rc<Set>> = Set::read_built_in();
    /// Reading a large set takes seconds, and following another tab opens it at each move.
    static LAST_IMPORTED: RefCell<Option<Rc<Set>>> = const { RefCell::new(None) };
}

/// Where a set comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(usize),
    /// With the fingerprint of its text.
    Imported(String),
    /// With the name of one of the player's sets, which is empty for "My levels".
    Mine(String),
    Daily,
    Link,
    /// The level in the editor, being tried.
    Draft,
}

impl Source {
    /// Its name in saves.
    pub fn write(&self) -> String {
        match self {
            Self::BuiltIn(index) => format!("built-in/{}", index + 1),
            Self::Imported(id) => ["set/", id].concat(),
            Self::Mine(name) if name.is_empty() => "mine".into(),
            Self::Mine(name) => ["mine/", name].concat(),
            Self::Daily => "daily".into(),
            Self::Link => "link".into(),
            Self::Draft => "draft".into(),
        }
    }

    pub fn read(name: &str) -> Option<Self> {
        match name.split_once('/').unwrap_or((name, "")) {
            ("built-in", number) => Some(Self::BuiltIn(number.parse::<usize>().ok()?.checked_sub(1)?)),
            ("set", id) => Some(Self::Imported(id.into())),
            ("mine", name) => Some(Self::Mine(name.into())),
            ("daily", "") => Some(Self::Daily),
            ("link", "") => Some(Self::Link),
            ("draft", "") => Some(Self::Draft),
            _ => None,
        }
    }
}

pub struct Set {
    pub source: Source,
    pub collection: Collection,
    /// How many built-in levels come before its first.
    pub offset: usize,
    /// It has just one level of a set that is gone or yet to be fetched; `offset` is that level's index there.
    pub is_stand_in: bool,
    /// The link parameter that it was read from, if any.
    pub link_text: String,
    keys: OnceCell<Vec<Option<u64>>>,
}

impl Set {
    pub fn new(source: Source, collection: Collection) -> Rc<Self> {
        Rc::new(Self::of(source, collection))
    }

    fn of(source: Source, collection: Collection) -> Self {
        Self {
            source,
            collection,
            offset: 0,
            is_stand_in: false,
            link_text: String::new(),
            keys: OnceCell::new(),
        }
    }

    pub fn stand_in(source: Source, index: usize, title: &str, level: &Level) -> Rc<Self> {
        let collection = Collection { entries: vec![entry(title, level)], ..Collection::default() };
        Rc::new(Self { offset: index, is_stand_in: true, ..Self::of(source, collection) })
    }

    /// The set of a link, all of whose levels must be sound.
    pub fn linked(text: &str) -> Result<Rc<Self>, String> {
        let collection = format::read(text).map_err(|cause| cause.to_string())?;
        let set = Self { link_text: text.into(), ..Self::of(Source::Link, collection) };
        set.faults().map_or_else(|| Ok(Rc::new(set)), Err)
    }

    pub fn single(source: Source, title: &str, level: &Level) -> Rc<Self> {
        Self::new(source, Collection { entries: vec![entry(title, level)], ..Collection::default() })
    }

    pub fn built_in() -> Vec<Rc<Self>> {
        BUILT_IN.with(Clone::clone)
    }

    fn read_built_in() -> Vec<Rc<Self>> {
        let (mut sets, mut offset) = (Vec::new(), 0);
        for (index, text) in SETS.iter().enumerate() {
            let collection = format::read(text).unwrap_or_default();
            let count = collection.entries.len();
            sets.push(Rc::new(Self { offset, ..Self::of(Source::BuiltIn(index), collection) }));
            offset += count;
        }
        sets
    }

    fn imported(id: &str, cx: &mut Context) -> Option<Rc<Self>> {
        let (source, key) = (Source::Imported(id.into()), [IMPORTED, id].concat());
        let saved = cx.store.get(&key)?;
        let is_current =
            |last: &Rc<Self>| last.source == source && saved.lines().next() == Some(&last.collection.title);
        let last = LAST_IMPORTED.with_borrow(Clone::clone).filter(is_current);
        if last.is_some() || saved.len() > LARGE_TEXT || piece_count(saved).is_some() {
            return last;
        }
        let set = cx.load(&key, |saved| {
            let (title, text) = saved.split_once('\n')?;
            Some(Self::new(source, Collection { title: title.into(), ..format::read(text).ok()? }))
        });
        set.inspect(Self::remember)
    }

    /// Has [`Self::open`] give this imported set, which was read in slices.
    pub fn remember(self: &Rc<Self>) {
        LAST_IMPORTED.set(Some(self.clone()));
    }

    /// A set that is built in or saved. One that lies in the archive is missing until it has been
    /// fetched, and a large one until it has been read: see [`super::import`].
    pub fn open(source: &Source, cx: &mut Context) -> Option<Rc<Self>> {
        let read = |text: &str| format::read(text).ok();
        let collection = match source {
            Source::BuiltIn(index) => return Self::built_in().get(*index).cloned(),
            Source::Imported(id) => return Self::imported(id, cx),
            Source::Mine(name) => {
                let entries = own::of_set(name, cx).into_iter().map(|level| level.entry).collect();
                Collection { title: name.clone(), entries, ..Collection::default() }
            }
            Source::Daily => cx.load(DAILY, read)?,
            Source::Link | Source::Draft => return None,
        };
        Some(Self::new(source.clone(), collection))
    }

    /// Where a level is now, that was at this index of a set. One of the player's may have moved to another.
    pub fn locate(
        source: &Source,
        level: &Level,
        index: usize,
        cx: &mut Context,
    ) -> Option<(usize, Rc<Self>)> {
        let mut sources = vec![source.clone()];
        if matches!(source, Source::Mine(_)) {
            sources.extend(own::set_names(&cx.store).into_iter().chain([String::new()]).map(Source::Mine));
        }
        sources
            .iter()
            .filter_map(|source| Self::open(source, cx))
            .find_map(|set| Some((set.find(level, index)?, set)))
    }

    pub fn is_mine(&self) -> bool {
        matches!(self.source, Source::Mine(_))
    }

    pub fn entries(&self) -> &[Entry] {
        &self.collection.entries
    }

    /// The level with this index, if there is one and it can be played.
    pub fn level(&self, index: usize) -> Option<Level> {
        self.entries().get(index)?.level().ok()
    }

    /// A level's number for the player, from 1. The built-in sets count on from each other.
    pub fn number(&self, index: usize) -> usize {
        self.offset + index + 1
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.source, Source::BuiltIn(_))
    }

    pub fn par(&self, index: usize) -> Option<Score> {
        Score::read(self.entries()[index].property("Par")?)
    }

    /// Each level's key, or `None` for a bad one. Of a huge set, only the first levels.
    fn keys(&self) -> &[Option<u64>] {
        self.keys.get_or_init(|| Task::new(|pace| async move { self.survey(&pace).await }).finish())
    }

    async fn survey(&self, pace: &Pace) -> Vec<Option<u64>> {
        let (mut keys, mut work) = (Vec::new(), 0);
        for entry in self.entries() {
            if work > SURVEY_BUDGET {
                break;
            }
            let sketch = Sketch::parse(&entry.board);
            let squares = sketch.as_ref().map_or(1000, |sketch| sketch.squares.len());
            keys.push(sketch.and_then(Level::check).ok().map(|level| level.key()));
            work += squares + LEVEL_WORK;
            pace.reach((90, 100), work.min(SURVEY_BUDGET), SURVEY_BUDGET);
            pace.spend(2 * (squares + LEVEL_WORK)).await;
        }
        keys
    }

    /// Looks the levels over now, in slices, rather than at first need.
    pub async fn check(&self, pace: &Pace) {
        _ = self.keys.set(self.survey(pace).await);
    }

    pub fn key(&self, index: usize) -> Option<u64> {
        *self.keys().get(index)?
    }

    pub fn index_of(&self, level_key: u64) -> Option<usize> {
        self.keys().iter().position(|&key| key == Some(level_key))
    }

    /// Where a level is now, that was at this index.
    pub fn find(&self, level: &Level, index: usize) -> Option<usize> {
        if self.level(index).as_ref() == Some(level) { Some(index) } else { self.index_of(level.key()) }
    }

    /// The day of a daily level, counted from 1970.
    pub fn day(&self) -> Option<u32> {
        self.entries().first().filter(|_| self.source == Source::Daily)?.property("Day")?.parse().ok()
    }

    /// The index of the first level that can be played, or else what is wrong with them.
    pub fn first_playable(&self) -> Result<usize, String> {
        self.keys().iter().position(Option::is_some).ok_or_else(|| self.faults().unwrap_or_default())
    }

    pub fn solved_count(&self, store: &Store) -> usize {
        self.keys().iter().flatten().filter(|&&key| Bests::exists(key, store)).count()
    }

    /// The first few bad levels, each with its line and cause.
    pub fn faults(&self) -> Option<String> {
        let bad = self.keys().iter().zip(self.entries()).enumerate().filter(|(_, (key, _))| key.is_none());
        let count = bad.clone().count();
        let mut list = text::BAD_LEVELS.with(&[&count]);
        for (index, (_, entry)) in bad.take(4) {
            list += "\n";
            list += &text::BAD_LEVEL.with(&[&(index + 1), &entry.line, &entry.level().err()?]);
        }
        (count > 0).then_some(list)
    }

    /// The set as SOK text, with the player's best solutions and snapshots.
    pub fn export(&self, store: &Store) -> String {
        let mut collection = Collection { title: self.title(), ..self.collection.clone() };
        for entry in &mut collection.entries {
            let Ok(level) = entry.level() else { continue };
            let bests = Bests::of(&level, store).unwrap_or_default().solutions.into_iter();
            let bests = bests.map(|moves| Solution {
                title: format!("Solution {}", Score::of(&moves)),
                moves: lurd::write(&moves),
            });
            for own in bests.chain(Snapshot::all(&level, store).iter().map(Snapshot::as_saved_game)) {
                if entry.solutions.iter().all(|saved| saved.moves != own.moves) {
                    entry.solutions.push(own);
                }
            }
        }
        format::write(&collection)
    }

    pub fn is_deleted(&self, store: &Store) -> bool {
        matches!(&self.source, Source::Imported(id) if store.get(&[LISTED, id].concat()).is_none())
    }

    /// Deletes an imported set, or one of the player's levels. Records stay.
    pub fn delete(&self, index: usize, cx: &mut Context) {
        match &self.source {
            Source::Imported(id) => forget(id, cx),
            _ => self.own_level(index, cx).into_iter().for_each(|level| cx.forget(&level.key)),
        }
    }

    /// One of the player's levels as it is stored now.
    pub fn own_level(&self, index: usize, cx: &mut Context) -> Option<own::OwnLevel> {
        let Source::Mine(name) = &self.source else { return None };
        let Entry { board, title, .. } = self.entries().get(index)?;
        // Joining two sets can bring one board in twice.
        let twins = own::of_set(name, cx).into_iter().filter(|level| level.entry.board == *board);
        twins.min_by_key(|level| level.entry.title != *title)
    }

    /// Gives an imported set, or one of the player's, another name, and returns where it is then.
    pub fn rename(&self, name: &str, cx: &mut Context) -> Source {
        match &self.source {
            Source::Mine(old) if old != name => {
                let mut levels = own::of_set(name, cx);
                levels.append(&mut own::of_set(old, cx));
                own::arrange(levels, name, cx);
                return Source::Mine(name.into());
            }
            Source::Imported(id) if !name.is_empty() => {
                let key = [IMPORTED, id].concat();
                if let Some((_, text)) = cx.store.get(&key).and_then(|saved| saved.split_once('\n')) {
                    cx.save(&key, &[name, "\n", text].concat());
                    cx.save(&[LISTED, id].concat(), name);
                    Self::new(
                        self.source.clone(),
                        Collection { title: name.into(), ..self.collection.clone() },
                    )
                    .remember();
                }
            }
            _ => {}
        }
        self.source.clone()
    }
}

pub fn built_in_count() -> usize {
    Set::built_in().iter().map(|set| set.entries().len()).sum()
}

pub fn pieces(id: &str) -> Pieces {
    Pieces::new("sokoban", id)
}

fn piece_count(saved: &str) -> Option<usize> {
    Pieces::count_in(saved.split_once('\n')?.1)
}

/// Deletes an imported set that is at hand.
pub fn forget(id: &str, cx: &mut Context) {
    let count = cx.store.get(&[IMPORTED, id].concat()).and_then(piece_count);
    pieces(id).forget(count.unwrap_or(0), cx);
    [LISTED, IMPORTED].iter().for_each(|shelf| cx.forget(&[shelf, id].concat()));
}

/// The sets to choose from, with their titles: the built-in ones, the player's, and the imported ones by title.
pub(crate) fn catalogue(store: &Store) -> Vec<(Source, String)> {
    let mut sets: Vec<_> = Set::built_in().iter().map(|set| (set.source.clone(), set.title())).collect();
    sets.push((Source::Mine(String::new()), text::MY_LEVELS.into()));
    sets.extend(own::set_names(store).into_iter().map(|name| (Source::Mine(name.clone()), name)));
    let first = sets.len();
    for (id, title) in store.under(LISTED).map(|(id, saved)| (id, short(saved))) {
        let place =
            sets[first..].partition_point(|set| set.1.to_ascii_lowercase() <= title.to_ascii_lowercase());
        sets.insert(first + place, (Source::Imported(id.into()), title));
    }
    sets
}

pub(crate) fn daily_set(day: u32, level: &Level, par: Score) -> Rc<Set> {
    let entries = vec![Entry { notes: format!("Day: {day}\nPar: {par}"), ..entry("", level) }];
    Set::new(Source::Daily, Collection { entries, ..Collection::default() })
}

pub(crate) fn keep_daily(day: u32, level: &Level, par: Score, cx: &mut Context) -> Rc<Set> {
    let set = daily_set(day, level, par);
    cx.save(DAILY, &format::write(&set.collection));
    set
}

/// A day's level, if it was the last to be made.
pub(crate) fn daily(day: u32, cx: &mut Context) -> Option<Rc<Set>> {
    Set::open(&Source::Daily, cx).filter(|set| set.day() == Some(day))
}

fn entry(title: &str, level: &Level) -> Entry {
    Entry { title: short(title), board: level.to_string(), ..Entry::default() }
}

/// A name from a file, cut to one line of a fair length.
pub(crate) fn short(name: &str) -> String {
    one_line(name, LONGEST_NAME)
}

/// The marks that override the direction of writing are left out, since they would act on the page's own text too.
pub(crate) fn one_line(text: &str, length: usize) -> String {
    let is_override = |letter: &char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = text.chars().map(|letter| if letter == '\n' { ' ' } else { letter });
    let shown = shown.filter(|letter| !letter.is_control() && !is_override(letter));
    String::from_iter(shown.skip_while(|letter| letter.is_whitespace()).take(length)).trim_end().into()
}
