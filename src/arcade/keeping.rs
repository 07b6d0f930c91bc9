//! Kept games. Whatever a screen shows is saved under an identity of its own, which nothing else overwrites.

use super::places::is_resumed;
use super::slot::Layer;
use super::{Arcade, Request};
use crate::game::{
    Away, Effect, Event, Kept, Options, Reply, Save, Status, Store, family, kept_shelf, latest_first,
};

/// How many of each game's are kept, beside those that [`Arcade::trim`] spares.
const MOST_KEPT: usize = 500;

/// The key of the game under this prefix that has this very record.
fn find(store: &Store, prefix: &str, record: &str, blank_too: bool) -> Option<String> {
    let is_it = |value: &str| {
        value.ends_with(record)
            && Kept::read(value).is_some_and(|kept| kept.record == record && (blank_too || !kept.is_blank))
    };
    store.at_hand(prefix).find(|(_, value)| is_it(value)).map(|(rest, _)| [prefix, rest].concat())
}

impl Arcade {
    pub(super) fn begin(&mut self, index: usize, depth: usize) {
        if let Some(layer) = self.slots[index].layers.get_mut(depth) {
            (layer.key, layer.record, layer.stored) = (None, None, None);
        }
    }

    pub(super) fn keep_screen(&mut self, index: usize, depth: usize) {
        if let Some(save) = self.slots[index].layers.get(depth).and_then(|layer| layer.screen.save(&self.env))
        {
            self.keep(index, depth, save);
        }
    }

    pub(super) fn keep(&mut self, index: usize, depth: usize, save: Save) {
        let (game, store) = (self.slots[index].game, &self.env.store);
        let Some(layer) =
            self.slots[index].layers.get(depth).filter(|layer| layer.record.as_ref() != Some(&save.record))
        else {
            return;
        };
        let old = layer.key.as_ref().and_then(|key| Kept::read(store.get(key)?));
        // It may be written over only by its own continuation, or by what this screen made of it.
        let old = old.filter(|old| {
            let is_guarded = old.is_over || layer.is_guarded || !old.name.is_empty();
            let is_own = layer.stored.as_deref() == Some(old.record) && !is_guarded;
            old.is_blank || save.is_worth_keeping && (is_own || game.continues(&save.record, old.record))
        });
        let topic = [&kept_shelf(game.id()), &*save.topic, "-"].concat();
        let is_new = save.is_worth_keeping && old.as_ref().is_none_or(|old| old.is_blank);
        let is_unnamed =
            |key: &String| store.get(key).and_then(Kept::read).is_some_and(|kept| kept.name.is_empty());
        let twin = is_new.then(|| find(store, &topic, &save.record, false)).flatten().filter(is_unnamed);
        let is_guarded = twin.is_some() || layer.is_guarded && old.is_some();
        let writer = layer.writer.map_or_else(|| (self.env.random_seed(), 1), |(id, count)| (id, count + 1));
        let key = match twin {
            Some(twin) => twin,
            None => {
                let key = layer.key.clone().filter(|_| old.is_some()).unwrap_or_else(|| self.new_key(&topic));
                let mut kept = Kept {
                    record: &save.record,
                    is_blank: !save.is_worth_keeping,
                    ..old.unwrap_or_default()
                };
                kept.is_over = save.is_worth_keeping
                    && (kept.is_over || layer.screen.state(&self.env).status == Status::Over);
                kept.time = kept.time.max(self.env.wall_clock as u64);
                kept.sign(writer);
                let value = kept.write();
                self.with_context(|cx| cx.save(&key, &value));
                key
            }
        };
        let layer = &mut self.slots[index].layers[depth];
        (layer.is_guarded, layer.writer) = (is_guarded, Some(writer));
        (layer.key, layer.stored, layer.record) = (Some(key), Some(save.record.clone()), Some(save.record));
        self.write_place(index);
        if is_new {
            self.trim(index);
        }
        if save.is_worth_keeping
            && !self.browser.framed
            && !std::mem::replace(&mut self.saving.has_asked_to_persist, true)
        {
            self.requests.push(Request::Persist);
        }
    }

    /// Keeps a game that is on no screen.
    pub(super) fn shelve(&mut self, index: usize, save: &Save) {
        let topic = [&kept_shelf(self.game_at(index)), &*save.topic, "-"].concat();
        if find(&self.env.store, &topic, &save.record, false).is_none() {
            let value = self.signed(Kept {
                record: &save.record,
                time: self.env.wall_clock as u64,
                ..Kept::default()
            });
            let key = self.new_key(&topic);
            self.with_context(|cx| cx.save(&key, &value));
        }
    }

    fn new_key(&self, topic: &str) -> String {
        format!("{topic}{:08x}{:08x}", self.env.random_seed(), self.env.random_seed())
    }

    /// For a write that no screen makes.
    pub(super) fn signed(&self, mut kept: Kept) -> String {
        kept.sign((self.env.random_seed(), 1));
        kept.write()
    }

    /// Opens a kept game. One that is damaged is set aside.
    pub(super) fn resume_layer(
        &mut self,
        index: usize,
        key: &str,
        link: Option<&Options>,
    ) -> Option<(Layer, Vec<Effect>)> {
        let record = String::from(Kept::read(self.env.store.get(key)?)?.record);
        let Some((layer, effects)) = self.make_layer(index, &mut |game, cx| game.resume(&record, link, cx))
        else {
            self.with_context(|cx| cx.set_aside(key));
            return None;
        };
        Some((Layer { key: Some(key.into()), stored: Some(record), ..layer }, effects))
    }

    /// Drops the oldest games beyond the limit. It spares those with a name, those that an address
    /// resumes, and the last of each topic unless that has ended.
    pub(super) fn trim(&mut self, index: usize) {
        let (game, store) = (self.game_at(index), &self.env.store);
        let shelf = kept_shelf(game);
        if store.at_hand(&shelf).count() <= MOST_KEPT + MOST_KEPT / 10 || !store.is_complete(&shelf) {
            return;
        }
        let (mut topics, mut surplus, mut count) = (Vec::new(), Vec::new(), 0);
        for (id, kept) in latest_first(store.at_hand(&shelf)) {
            let topic = id.split('-').next();
            let is_last_of_topic = !kept.is_blank && !topics.contains(&topic);
            topics.extend(is_last_of_topic.then_some(topic));
            if !kept.name.is_empty() || is_last_of_topic && !kept.is_over || is_resumed(game, id, store) {
                continue;
            }
            count += usize::from(!kept.is_blank);
            surplus.extend((count > MOST_KEPT).then(|| [&shelf, id].concat()));
        }
        self.with_context(|cx| surplus.iter().for_each(|key| cx.forget(key)));
    }

    /// The player is at the game on screen. If they act, it stops following another tab.
    pub(super) fn turn_to_game(&mut self, is_acting: bool) {
        let Some(index) = self.current else { return };
        self.follow_store(index);
        if is_acting && std::mem::take(&mut self.slots[index].is_following) {
            self.tell(index, &Event::Back(Away::Hidden));
        }
    }

    /// Brings a game's screens into line with what another tab, an import or the archive has put into the store.
    pub(super) fn follow_store(&mut self, index: usize) {
        if !std::mem::take(&mut self.slots[index].is_stale) {
            return;
        }
        let is_untouched = |layer: &Layer| {
            layer.key.is_none() && layer.record.is_some() && !layer.screen.is_moving(&self.env)
        };
        let is_untouched = matches!(&self.slots[index].layers[..], [layer] if is_untouched(layer));
        let mut has_followed = is_untouched && self.resume_place(index);
        for depth in 0..self.slots[index].layers.len() {
            has_followed |= self.follow_layer(index, depth);
            self.tell_layer(index, depth, &Event::Stored);
        }
        if std::mem::take(&mut self.slots[index].has_heard_a_tab) && has_followed {
            // Or both tabs would play the computer's move.
            self.slots[index].is_following = true;
            self.tell(index, &Event::Away(Away::Hidden));
        }
        self.damage = Reply::Changed;
    }

    /// Returns whether the screen was replaced.
    fn follow_layer(&mut self, index: usize, depth: usize) -> bool {
        let (layers, store) = (&self.slots[index].layers, &self.env.store);
        let Some(Layer { key: Some(key), stored: Some(stored), screen, .. }) = layers.get(depth) else {
            return false;
        };
        let now = store.get(key).and_then(Kept::read);
        if now.as_ref().is_some_and(|now| now.record == stored) {
            return false;
        }
        let (key, is_top) = (key.clone(), depth + 1 == layers.len());
        if let Some(fork) = find(store, family(&key), stored, true) {
            self.slots[index].layers[depth].key = Some(fork);
            self.write_place(index);
            return false;
        }
        // A round that runs here is not taken from the player. It becomes a game of its own.
        if now.is_none() || screen.runs_by_itself() {
            return false;
        }
        let Some((layer, effects)) = self.resume_layer(index, &key, None) else { return false };
        self.slots[index].layers[depth] = layer;
        if is_top {
            self.hang_up(index);
            self.take_effects(index, depth, effects, false);
        } else {
            self.tell_layer(index, depth, &Event::Away(Away::Hidden));
        }
        is_top
    }
}
