//! Kept games: what a screen hands to the frame, and how that is stored.

use super::{Options, Store};

/// How many of the last writers a kept game remembers.
const WRITERS: usize = 8;

/// What is on a screen, for the frame to keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// What [`Game::resume`](super::Game::resume) reads. What changes at every move belongs in its
    /// first line or at its end: that keeps the saving of a large one small.
    pub record: String,
    /// Otherwise it is only there to come back to after a reload, and is in no list.
    pub is_worth_keeping: bool,
    /// Groups the games that [`Context::latest`](super::Context::latest) chooses from. It has no `-` or `/`.
    pub topic: String,
}

impl Save {
    pub fn new(record: String, is_worth_keeping: bool) -> Self {
        Self { record, is_worth_keeping, topic: String::new() }
    }

    pub fn about(self, topic: &str) -> Self {
        Self { topic: topic.into(), ..self }
    }
}

/// What becomes of a value that an earlier release stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Upgrade {
    /// A kept game, and the place that resumes it: [`OWN_PLACE`] or [`Game::old_place`](super::Game::old_place).
    Game(Save, Option<String>),
    /// A key and its value.
    Value(String, String),
    Damaged,
}

/// The place of the game that opens without a link.
pub(crate) const OWN_PLACE: &str = "own";

/// The start of the keys of a game's kept games.
pub fn kept_shelf(game: &str) -> String {
    [game, "/kept/"].concat()
}

/// The start of the keys that say which kept games each address resumes.
pub fn place_shelf(game: &str) -> String {
    [game, "/place/"].concat()
}

/// The ids of the kept games that a place's value names, from the bottom of their stack.
pub fn ids_in_place(value: &str) -> impl Iterator<Item = &str> {
    value.lines().nth(1).unwrap_or_default().split(' ').filter(|id| !id.is_empty())
}

/// What a kept game's key has in common with those of the games that have parted from it.
pub fn family(key: &str) -> &str {
    key.split('~').next().unwrap_or(key)
}

/// The record of the game that opens without a link.
pub fn own_record<'a>(game: &str, store: &'a Store) -> Option<&'a str> {
    let id = ids_in_place(store.get(&(place_shelf(game) + OWN_PLACE))?).next()?;
    Some(Kept::read(store.get(&(kept_shelf(game) + id))?)?.record)
}

/// A game's kept games with their ids, the latest first.
pub fn latest_first<'a>(games: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<(&'a str, Kept<'a>)> {
    let mut latest: Vec<(&str, Kept)> = Vec::new();
    for (id, kept) in games.filter_map(|(id, value)| Some((id, Kept::read(value)?))) {
        latest.insert(latest.partition_point(|other| other.1.time > kept.time), (id, kept));
    }
    latest
}

/// The records of all that is in "My games", the latest first. Those in the archive are sent for.
pub fn kept_records<'a>(game: &str, store: &'a Store) -> impl Iterator<Item = &'a str> + use<'a> {
    let games = latest_first(store.under(&kept_shelf(game))).into_iter();
    games.filter(|game| !game.1.is_blank).map(|game| game.1.record)
}

/// A kept game as it is stored: a line of parameters, then its record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept<'a> {
    pub record: &'a str,
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    /// The player's name for it, or nothing.
    pub name: String,
    pub is_blank: bool,
    /// It has reached its end, so what doesn't continue it is another game.
    pub is_over: bool,
    /// Each screen that wrote it and the count of its last write, the latest first. A copy that holds
    /// another's first entry was made from it, even where it is shorter, as after an undo.
    pub writers: Vec<(u32, u32)>,
}

impl<'a> Kept<'a> {
    pub fn read(value: &'a str) -> Option<Self> {
        let (header, record) = value.split_once('\n')?;
        let header = Options::parse(header);
        let writer = |entry: &str| {
            entry.split_once('.').and_then(|(id, count)| id.parse().ok().zip(count.parse().ok()))
        };
        Some(Self {
            record,
            time: header.get("time")?.parse().ok()?,
            name: header.get("name").unwrap_or_default().into(),
            is_blank: header.get("blank").is_some(),
            is_over: header.get("over").is_some(),
            writers: header.get("by").unwrap_or_default().split(',').filter_map(writer).collect(),
        })
    }

    pub fn write(&self) -> String {
        let writers: Vec<_> = self.writers.iter().map(|(id, count)| format!("{id}.{count}")).collect();
        let header =
            Options::default().with("time", &self.time.to_string()).with_any("by", &writers.join(","));
        let header = header.with_flag("blank", self.is_blank).with_flag("over", self.is_over);
        [&header.with_any("name", &self.name).write(), "\n", self.record].concat()
    }

    /// Notes a write. The count is the writer's own, as a merge may have dropped its last one here.
    pub fn sign(&mut self, (id, count): (u32, u32)) {
        self.writers.retain(|writer| writer.0 != id);
        self.writers.insert(0, (id, count));
        self.writers.truncate(WRITERS);
    }

    pub fn descends_from(&self, other: &Kept) -> bool {
        other.writers.first().is_some_and(|&(id, count)| self.count_of(id) >= Some(count))
    }

    /// Makes this a descendant of a copy that it has taken the place of.
    pub fn absorb(&mut self, other: &Kept) {
        self.is_over |= other.is_over;
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        if let Some(&last) = other.writers.first().filter(|_| !self.descends_from(other)) {
            self.writers.retain(|writer| writer.0 != last.0);
            self.writers.insert(self.writers.len().min(1), last);
            self.writers.truncate(WRITERS);
        }
    }

    fn count_of(&self, id: u32) -> Option<u32> {
        self.writers.iter().find(|writer| writer.0 == id).map(|writer| writer.1)
    }
}
