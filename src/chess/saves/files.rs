//! The last files of several games that were opened, so that their lists outlast a reload.

use std::borrow::Cow;

use crate::game::{Context, Options, Pieces, Store, forget_anywhere};

const FILES: &str = "chess/file/";
/// Their ids, the latest first, each with a colon and the number of its pieces.
const ORDER: &str = "chess/files";
const MOST_FILES: usize = 10;

pub fn pieces(id: &str) -> Pieces {
    Pieces::new("chess", id)
}

/// The file that a kept game is from.
pub fn id_in(header: &Options) -> Option<&str> {
    header.get("file").filter(|id| id.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn listed(store: &Store) -> impl Iterator<Item = (&str, &str)> {
    store.get(ORDER).unwrap_or_default().split(' ').filter_map(|file| file.split_once(':'))
}

pub fn keep(id: &str, pgn: &str, own: &mut Pieces, cx: &mut Context) {
    let saved = own.finish(pgn, cx);
    cx.save(&[FILES, id].concat(), &saved);
    let mut order = format!("{id}:{}", own.count());
    let others: Vec<_> = listed(&cx.store)
        .filter(|file| file.0 != id)
        .map(|(id, count)| (id.to_string(), count.to_string()))
        .collect();
    for (place, (id, count)) in others.iter().enumerate() {
        if place + 1 < MOST_FILES {
            order.extend([" ", id, ":", count]);
        } else {
            pieces(id).forget(count.parse().unwrap_or(0), cx);
            forget_anywhere(&[FILES, id].concat(), cx);
        }
    }
    cx.save(ORDER, &order);
}

pub fn is_kept(id: &str, store: &Store) -> bool {
    listed(store).any(|file| file.0 == id)
}

pub fn text<'a>(id: &str, store: &'a Store) -> Option<Cow<'a, str>> {
    pieces(id).join(store.get(&[FILES, id].concat())?, store)
}
