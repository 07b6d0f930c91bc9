//! The last files of several games that were opened, so that their lists outlast a reload.

use crate::game::{Context, Store};

const FILES: &str = "chess/file/";
/// Their ids, the latest first.
const ORDER: &str = "chess/files";
const MOST_FILES: usize = 10;

pub fn keep(id: &str, pgn: &str, cx: &mut Context) {
    let order = cx.store.get(ORDER).unwrap_or_default().to_string();
    let ids: Vec<_> =
        [id].into_iter().chain(order.split(' ').filter(|other| *other != id && !other.is_empty())).collect();
    let (kept, dropped) = ids.split_at(ids.len().min(MOST_FILES));
    dropped.iter().for_each(|id| cx.forget(&[FILES, id].concat()));
    cx.save(&[FILES, id].concat(), pgn);
    cx.save(ORDER, &kept.join(" "));
}

pub fn is_kept(id: &str, store: &Store) -> bool {
    store.get(ORDER).is_some_and(|order| order.split(' ').any(|kept| kept == id))
}

pub fn text<'a>(id: &str, store: &'a Store) -> Option<&'a str> {
    store.get(&[FILES, id].concat())
}
