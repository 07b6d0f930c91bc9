//! The levels that the player has drawn. Each names its set, so a set is there as long as it has a level.

use crate::game::{Context, Store};
use crate::sokoban::format::{self, Collection, Entry};

const MINE: &str = "sokoban/mine/";

pub struct OwnLevel {
    pub key: String,
    /// Empty for "My levels".
    pub set: String,
    /// Where it stands in its set, once that has been put in order. The others follow, by age.
    place: Option<usize>,
    pub entry: Entry,
}

impl OwnLevel {
    fn read(key: String, saved: &str) -> Option<Self> {
        let mut collection = format::read(saved).ok()?;
        let place = collection.property("Note").and_then(|note| note.strip_prefix("place ")?.parse().ok());
        Some(Self { key, place, entry: collection.entries.pop()?, set: collection.title })
    }

    fn save(&self, cx: &mut Context) {
        let notes = self.place.map(|place| format!("Note: place {place}")).unwrap_or_default();
        let collection = Collection {
            title: self.set.clone(),
            notes,
            entries: vec![self.entry.clone()],
            ..Collection::default()
        };
        cx.save(&self.key, &format::write(&collection));
    }

    /// Puts it at the end of another set.
    pub fn move_to(self, set: &str, cx: &mut Context) {
        let mut levels = of_set(set, cx);
        levels.retain(|level| level.key != self.key);
        levels.push(self);
        arrange(levels, set, cx);
    }
}

/// One that is damaged is set aside.
pub fn all(cx: &mut Context) -> Vec<OwnLevel> {
    let keys: Vec<_> = cx.store.under(MINE).map(|(id, _)| [MINE, id].concat()).collect();
    let mut levels: Vec<OwnLevel> = Vec::new();
    for level in keys.iter().filter_map(|key| cx.load(key, |saved| OwnLevel::read(key.clone(), saved))) {
        let rank = |level: &OwnLevel| level.place.unwrap_or(usize::MAX);
        levels.insert(levels.partition_point(|other| rank(other) <= rank(&level)), level);
    }
    levels
}

pub fn of_set(set: &str, cx: &mut Context) -> Vec<OwnLevel> {
    all(cx).into_iter().filter(|level| level.set == set).collect()
}

/// The names of the sets but for "My levels", in order.
pub fn set_names(store: &Store) -> Vec<String> {
    let mut names = Vec::new();
    for level in store.under(MINE).filter_map(|(_, saved)| OwnLevel::read(String::new(), saved)) {
        if let (Err(place), false) = (names.binary_search(&level.set), level.set.is_empty()) {
            names.insert(place, level.set);
        }
    }
    names
}

/// Makes these the levels of a set, in this order.
pub fn arrange(levels: Vec<OwnLevel>, set: &str, cx: &mut Context) {
    for (index, level) in levels.into_iter().enumerate() {
        OwnLevel { set: set.into(), place: Some(index + 1), ..level }.save(cx);
    }
}

/// Keeps a level in the place of the one under `earlier`, or of one with the same board and set, or else as a new
/// one. Returns its key, and what it has replaced. Keys start with the time, and end with the board's hash.
pub fn keep(
    entry: Entry,
    board_key: u64,
    set: &str,
    earlier: &str,
    cx: &mut Context,
) -> (String, Option<OwnLevel>) {
    let (ending, mut levels) = (format!("-{board_key:016x}"), all(cx));
    // With another title as well as another board, it is another level.
    let is_edited = |level: &OwnLevel| {
        level.key == earlier
            && (["", &entry.title].contains(&&*level.entry.title) || earlier.ends_with(&ending))
    };
    let is_twin = |level: &OwnLevel| level.key.ends_with(&ending) && level.set == set;
    let replaced =
        levels.iter().position(is_edited).or(levels.iter().position(is_twin)).map(|at| levels.remove(at));
    let time_of =
        |level: &OwnLevel| u64::from_str_radix(level.key.get(MINE.len()..MINE.len() + 16)?, 16).ok();
    // Later than all the others, even where the clock says otherwise.
    let now = levels
        .iter()
        .filter_map(time_of)
        .fold(cx.wall_clock as u64, |now, time| now.max(time.saturating_add(1)));
    let in_place = replaced.as_ref().filter(|level| level.set == set);
    let key = format!("{MINE}{:016x}{ending}", in_place.and_then(time_of).unwrap_or(now));
    OwnLevel { key: key.clone(), set: set.into(), place: in_place.and_then(|level| level.place), entry }
        .save(cx);
    replaced.iter().filter(|level| level.key != key).for_each(|level| cx.forget(&level.key));
    (key, replaced)
}
