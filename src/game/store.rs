//! What is saved, as texts by key. It holds what this page has read so far.

use std::cell::RefCell;
use std::rc::Rc;

use super::fingerprint;

/// The first line of every stored value. A later format gets the next number.
const VERSION_LINE: &str = "v1\n";
pub(crate) const ASIDE: &str = "aside/";
/// With this many wishes for one shelf, all of it is read.
const MOST_WISHES: usize = 200;

/// The saved values. Games read it at once. A value that lies in the archive is missing at first:
/// asking for it has it fetched, and [`Event::Stored`](super::Event::Stored) follows.
#[derive(Clone, Debug, Default)]
pub struct Store {
    /// Sorted by key. The values are as stored, with their version line.
    entries: Vec<(Rc<str>, Rc<str>)>,
    /// The shelves, such as `snake/best/`, that have values in the archive.
    pub(crate) archived: Vec<String>,
    /// The starts of keys that have been asked for there.
    wishes: RefCell<Vec<(String, Wish)>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wish {
    New,
    Sent,
    Granted,
}

impl Store {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.wish_for(key);
        Self::unwrap(self.raw(key)?)
    }

    /// The values whose keys start with `prefix`, each with the rest of its key, in order of key.
    pub fn under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.wish_for(prefix);
        self.at_hand(prefix)
    }

    /// As [`Self::under`], but nothing is fetched.
    pub fn at_hand<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let (first, length) = (self.find(prefix).unwrap_or_else(|place| place), prefix.len());
        let count = self.entries[first..].partition_point(|(key, _)| key.starts_with(prefix));
        self.entries[first..first + count]
            .iter()
            .filter_map(move |(key, raw)| Some((&key[length..], Self::unwrap(raw)?)))
    }

    /// Whether no value whose key starts so is still to come.
    pub(crate) fn is_complete(&self, prefix: &str) -> bool {
        let grants = |(start, wish): &(String, Wish)| *wish == Wish::Granted && prefix.starts_with(start);
        !self.may_be_archived(prefix) || self.wishes.borrow().iter().any(grants)
    }

    /// Returns whether that changed anything.
    pub fn set(&mut self, key: &str, value: &str) -> bool {
        self.set_raw(key, &Self::wrap(value))
    }

    pub(crate) fn remove(&mut self, key: &str) -> bool {
        self.find(key).map(|index| self.entries.remove(index)).is_ok()
    }

    /// Keeps a text under a key that nothing else is saved under, and returns that key.
    pub(crate) fn set_aside(&mut self, key: &str, raw: &str) -> String {
        let aside = format!("{ASIDE}{:016x}/{key}", fingerprint(raw.as_bytes()));
        self.set_raw(&aside, raw);
        aside
    }

    pub(crate) fn is_aside(key: &str) -> bool {
        key.starts_with(ASIDE)
    }

    pub(crate) fn wrap(value: &str) -> String {
        [VERSION_LINE, value].concat()
    }

    /// The value in a stored text, unless that is damaged or of another version.
    pub(crate) fn unwrap(raw: &str) -> Option<&str> {
        raw.strip_prefix(VERSION_LINE)
    }

    pub(crate) fn raw(&self, key: &str) -> Option<&Rc<str>> {
        self.find(key).ok().map(|index| &self.entries[index].1)
    }

    /// Takes a text as storage has it, with its version line.
    pub(crate) fn set_raw(&mut self, key: &str, raw: &str) -> bool {
        match self.find(key) {
            Ok(index) if *self.entries[index].1 == *raw => return false,
            Ok(index) => self.entries[index].1 = raw.into(),
            Err(place) => self.entries.insert(place, (key.into(), raw.into())),
        }
        true
    }

    pub(crate) fn raw_entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, raw)| (&**key, &**raw))
    }

    pub(crate) fn wish_for(&self, prefix: &str) {
        let mut wishes = self.wishes.borrow_mut();
        if !self.may_be_archived(prefix) || wishes.iter().any(|(start, _)| prefix.starts_with(start)) {
            return;
        }
        let is_busy =
            |shelf: &&String| wishes.iter().filter(|wish| wish.0.starts_with(*shelf)).count() >= MOST_WISHES;
        let shelf = self.archived.iter().find(|shelf| prefix.starts_with(*shelf)).filter(is_busy);
        let start = shelf.map_or(prefix, |shelf| shelf);
        wishes.retain(|(earlier, wish)| *wish != Wish::New || !earlier.starts_with(start));
        wishes.insert(0, (start.into(), Wish::New));
    }

    /// The wishes that are new since this was last asked.
    pub(crate) fn take_wishes(&mut self) -> Vec<String> {
        let new = self.wishes.get_mut().iter_mut().filter(|wish| wish.1 == Wish::New);
        new.map(|(start, wish)| {
            *wish = Wish::Sent;
            start.clone()
        })
        .collect()
    }

    pub(crate) fn grant(&mut self, starts: &[String]) {
        for (_, wish) in self.wishes.get_mut().iter_mut().filter(|wish| starts.contains(&wish.0)) {
            *wish = Wish::Granted;
        }
    }

    /// Has what lies under this prefix fetched anew when it is next asked for.
    pub(crate) fn forget_wishes(&mut self, prefix: &str) {
        self.wishes.get_mut().retain(|(start, _)| !overlap(start, prefix));
    }

    fn may_be_archived(&self, prefix: &str) -> bool {
        self.archived.iter().any(|shelf| overlap(shelf, prefix))
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| (*entry.0).cmp(key))
    }
}

fn overlap(one: &str, other: &str) -> bool {
    one.starts_with(other) || other.starts_with(one)
}
