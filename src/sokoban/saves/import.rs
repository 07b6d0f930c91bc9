//! Reading a collection from a file, or a large one from the store, a slice at a time.

use std::rc::Rc;

use super::library::{IMPORTED, LISTED, Set, Source, pieces, short};
use super::text;
use crate::game::{Context, Pace, Pieces, SLICE, Store, Task, fingerprint, fingerprint_on};
use crate::sokoban::format::{self, Collection, ReadError};

/// A set, and what its reader has guessed or skipped.
pub type Read = Result<(Rc<Set>, Vec<String>), ReadError>;

/// The id of an imported set.
pub async fn id_of(content: &str, pace: &Pace) -> String {
    let mut hash = fingerprint(&[]);
    for chunk in content.as_bytes().chunks(SLICE) {
        hash = fingerprint_on(hash, chunk);
        pace.spend(chunk.len() / 30).await;
    }
    format!("{hash:016x}")
}

/// The ids and titles of the sets that are kept.
pub fn listed(store: &Store) -> Vec<(String, String)> {
    store.under(LISTED).map(|(id, title)| (id.into(), title.into())).collect()
}

/// The title that the set is kept under, or else one that no other has.
pub fn title(id: &str, file_name: &str, collection: &Collection, listed: &[(String, String)]) -> String {
    if let Some((_, title)) = listed.iter().find(|set| set.0 == id) {
        return title.clone();
    }
    let first = collection.entries.first().map_or("", |entry| &entry.title);
    let title = first_of([&collection.title, format::stem(file_name), first, text::PASTED.get()]);
    let mut numbered =
        (1..).map(|number| if number == 1 { title.clone() } else { format!("{title} ({number})") });
    numbered.find(|title| listed.iter().all(|set| set.1 != *title)).unwrap_or_default()
}

fn first_of(names: [&str; 4]) -> String {
    short(names.into_iter().find(|name| !name.is_empty()).unwrap_or_default())
}

pub async fn read(id: &str, content: &str, title: impl FnOnce(&Collection) -> String, pace: &Pace) -> Read {
    let (mut collection, warnings) = format::read_in_slices(content, pace).await?;
    collection.title = title(&collection);
    let set = Set::new(Source::Imported(id.into()), collection);
    set.check(pace).await;
    Ok((set, warnings))
}

/// Reads the set of a link at once.
pub fn read_linked(file_name: &str, content: &str) -> Read {
    let id = format!("{:016x}", fingerprint(content.as_bytes()));
    let title = |collection: &Collection| {
        first_of([&collection.title, format::stem(file_name), "", text::SHARED.get()])
    };
    Task::new(|pace| async move { read(&id, content, title, &pace).await }).finish()
}

/// Reads a set that is saved, once its text is at hand.
pub fn read_saved(id: &str, store: &Store) -> Option<Task<'static, Read>> {
    let (title, saved) = store.get(&[IMPORTED, id].concat())?.split_once('\n')?;
    let (content, title, id) =
        (pieces(id).join(saved, store)?.into_owned(), String::from(title), String::from(id));
    Some(Task::new(|pace| async move { read(&id, &content, |_| title, &pace).await }))
}

pub fn is_kept(id: &str, store: &Store) -> bool {
    store.get(&[LISTED, id].concat()).is_some()
}

/// `own` are those of its pieces that are saved already.
pub fn keep(id: &str, title: &str, content: &str, own: &mut Pieces, cx: &mut Context) {
    let saved = own.finish(content, cx);
    cx.save(&[IMPORTED, id].concat(), &[title, "\n", &saved].concat());
    cx.save(&[LISTED, id].concat(), title);
}
