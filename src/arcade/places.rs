//! Places: for each address, the kept games that it resumes.
//!
//! A place holds the time of its last change, the ids of a stack's kept games, and the address that
//! they stand for. Only an embed's place has another address than its own.

use super::Arcade;
use crate::game::{
    Cover, Game, OWN_PLACE, Options, Store, fingerprint, ids_in_place, kept_shelf, place_shelf,
};

/// How many of each game's places are kept. Their games outlast them.
const MOST_PLACES: usize = 400;

struct Place<'a> {
    time: u64,
    ids: Vec<&'a str>,
    address: &'a str,
}

fn read(value: &str) -> Option<Place<'_>> {
    let mut lines = value.splitn(3, '\n');
    Some(Place {
        time: lines.next()?.parse().ok()?,
        ids: ids_in_place(value).collect(),
        address: lines.nth(1)?,
    })
}

/// The same whatever the order of the parameters. A file that has changed has a place of its own.
fn name(game: &dyn Game, address: &Options) -> String {
    if address.is_empty() {
        return OWN_PLACE.into();
    }
    let in_order =
        game.parameters().iter().fold(Options::default(), |all, name| all.merged(&address.only(&[name])));
    format!("{:016x}", fingerprint(in_order.write().as_bytes()) ^ address.file().map_or(0, |file| file.id))
}

/// Whether any address resumes this kept game.
pub fn is_resumed(game: &str, id: &str, store: &Store) -> bool {
    store
        .at_hand(&place_shelf(game))
        .filter_map(|(_, value)| read(value))
        .any(|place| place.ids.contains(&id))
}

/// When the game that an address resumes was begun.
pub fn begun_at(game: &dyn Game, address: &Options, store: &Store) -> Option<u64> {
    let place = read(store.get(&(place_shelf(game.id()) + &name(game, address)))?)?;
    (!place.ids.is_empty()).then_some(place.time)
}

impl Arcade {
    /// The keys of the places that stand for what is open: an embed's own first.
    fn place_keys(&self, index: usize) -> Vec<String> {
        let (slot, mut names) = (&self.slots[index], Vec::new());
        if self.env.embedded {
            names.push(["embed-", &name(slot.game, &slot.home)].concat());
        }
        // What a reader starts in an author's embed doesn't push their own game out.
        if !self.env.embedded || slot.home.is_empty() || !slot.address.is_empty() {
            names.push(name(slot.game, &slot.address));
        }
        names.iter().map(|name| place_shelf(slot.game.id()) + name).collect()
    }

    fn old_place_key(&self, index: usize) -> Option<String> {
        let slot = &self.slots[index];
        Some(place_shelf(slot.game.id()) + &slot.game.old_place(&slot.address)?)
    }

    /// Opens the games that the address was left at, and returns whether it did.
    pub(super) fn resume_place(&mut self, index: usize) -> bool {
        let (slot, store) = (&self.slots[index], &self.env.store);
        let (game, mut keys) = (slot.game, self.place_keys(index));
        if slot.has_moved_on {
            keys = vec![place_shelf(game.id()) + &name(game, &slot.address)];
        }
        keys.extend(self.old_place_key(index));
        let Some((key, value)) = keys.iter().find_map(|key| Some((key, store.get(key)?.to_string()))) else {
            return false;
        };
        let Some(place) = read(&value) else {
            self.with_context(|cx| cx.set_aside(key));
            return false;
        };
        let has_gone_on = key.contains("/embed-");
        let link = if has_gone_on {
            self.with_known_file(Options::parse(place.address))
        } else {
            slot.address.clone()
        };
        let keys: Vec<_> = place.ids.iter().map(|id| kept_shelf(game.id()) + id).collect();
        // All are asked for, so that those in the archive come together.
        let at_hand = keys.iter().filter(|key| store.get(key).is_some()).count();
        if at_hand < keys.len() && !keys.iter().all(|key| store.is_complete(key))
            || at_hand == 0 && !has_gone_on
        {
            return false;
        }
        let layers: Vec<_> =
            keys.iter().filter_map(|key| self.resume_layer(index, key, Some(&link))).collect();
        let lacks_game = layers.first().is_none_or(|(layer, _)| layer.screen.covers() != Cover::Nothing);
        if layers.is_empty() && link == self.slots[index].address {
            return false;
        }
        self.drop_screens(index);
        self.slots[index].address = link.clone();
        let game =
            lacks_game.then(|| self.make_layer(index, &mut |game, cx| Some(game.open(&link, cx)))).flatten();
        for layer in game.into_iter().chain(layers) {
            self.push(index, layer);
        }
        true
    }

    /// Has the address resume what is open now.
    pub(super) fn write_place(&mut self, index: usize) {
        let (slot, shelf) = (&self.slots[index], kept_shelf(self.game_at(index)));
        let ids: Vec<_> =
            slot.layers.iter().filter_map(|layer| layer.key.as_ref()?.strip_prefix(&shelf)).collect();
        let mut changes = Vec::new();
        for key in self.place_keys(index) {
            let address = if key.contains("/embed-") { slot.address.write() } else { String::new() };
            let old = self.env.store.get(&key).and_then(read);
            let says_nothing = old.is_none()
                && ids.is_empty()
                && (address.is_empty() && !slot.has_moved_on || slot.address == slot.home);
            if !says_nothing && old.is_none_or(|old| old.ids != ids || old.address != address) {
                changes.push((key, format!("{}\n{}\n{address}", self.env.wall_clock as u64, ids.join(" "))));
            }
        }
        for (key, value) in changes {
            self.set_place(index, &key, Some(&value));
            self.trim_places(index);
        }
    }

    /// The address is to start afresh, after a reload too.
    pub(super) fn forget_place(&mut self, index: usize) {
        for key in self.place_keys(index).into_iter().chain(self.old_place_key(index)) {
            self.set_place(index, &key, None);
        }
    }

    fn set_place(&mut self, index: usize, key: &str, value: Option<&str>) {
        let (game, old) = (self.game_at(index), self.env.store.get(key).unwrap_or_default().to_string());
        self.with_context(|cx| match value {
            Some(value) => cx.save(key, value),
            None => cx.forget(key),
        });
        // A blank game is there only to be resumed.
        for id in read(&old).map(|place| place.ids).unwrap_or_default() {
            if !is_resumed(game, id, &self.env.store) {
                self.storage.discard_blank(&(kept_shelf(game) + id), &mut self.env);
            }
        }
    }

    fn trim_places(&mut self, index: usize) {
        let shelf = place_shelf(self.game_at(index));
        if self.env.store.at_hand(&shelf).count() > MOST_PLACES {
            let links = self.env.store.at_hand(&shelf).filter(|place| place.0 != OWN_PLACE);
            if let Some((oldest, _)) = links.min_by_key(|(_, value)| read(value).map(|place| place.time)) {
                self.set_place(index, &[&shelf, oldest].concat(), None);
            }
        }
    }
}
