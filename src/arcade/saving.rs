//! The frame's side of storage: it saves after each event, and tells the player what came of it.

use super::storage::News;
use super::{Arcade, Request, text};
use crate::game::{Options, Reply, kept_shelf, shared_text};

impl Arcade {
    /// Writes what has changed, and returns what the browser's side is to do. Call it before drawing,
    /// so that a move is safe once it shows.
    pub fn take_requests(&mut self) -> Vec<Request> {
        loop {
            self.storage.flush(&mut self.env);
            if self.storage.news.is_empty() && (self.saving.errand.is_none() || self.storage.is_reading()) {
                break;
            }
            self.hear_news(false);
            if let Some(errand) = self.saving.errand.take_if(|_| !self.storage.is_reading()) {
                self.run_errand(errand);
            }
        }
        if let Some(confirmation) = self.saving.confirmation.take_if(|_| self.storage.is_all_saved()) {
            self.requests.push(Request::Toast(confirmation));
        } else if self.saving.confirmation.is_some() && !self.storage.is_sweeping() {
            self.saving_failed();
        }
        let transactions = self.storage.transactions.drain(..);
        self.requests
            .extend(transactions.map(|(ticket, transaction)| Request::Transact(ticket, transaction)));
        std::mem::take(&mut self.requests)
    }

    /// Another tab has given a key of `localStorage` this value. No key means that it cleared them all.
    pub fn stored_elsewhere(&mut self, key: Option<&str>, value: Option<&str>) {
        self.storage.hear(key, value, &mut self.env);
        self.hear_news(true);
    }

    /// With what was read, or `None` if it failed.
    pub fn transaction_ended(&mut self, ticket: u32, answer: Option<Vec<(String, String)>>) {
        self.storage.answered(ticket, answer, &mut self.env);
        self.hear_news(false);
    }

    /// Whether what is on screen may yet change, for saves that are on their way.
    pub fn is_reading(&self) -> bool {
        self.storage.is_reading()
    }

    /// Says something once all is safe. What could not be saved before gets another try.
    pub(super) fn confirm(&mut self, text: String) {
        self.storage.retry();
        self.saving.confirmation = Some(text);
    }

    /// Storage is full or forbidden. The player hears of it once, and whenever they have asked for a save.
    pub fn saving_failed(&mut self) {
        if self.saving.confirmation.take().is_some() {
            self.notify(text::NOT_SAVED.get());
        } else if !self.saving.has_failed {
            self.notify(text::NO_SAVING.get());
        }
        self.saving.has_failed = true;
    }

    pub(super) fn hear_news(&mut self, is_from_a_tab: bool) {
        let mut has_new_settings = false;
        for news in std::mem::take(&mut self.storage.news) {
            match news {
                News::Changed(key) => {
                    has_new_settings |= key.starts_with("frame/");
                    for slot in
                        self.slots.iter_mut().filter(|slot| key.is_empty() || key.starts_with(slot.game.id()))
                    {
                        (slot.is_stale, slot.has_heard_a_tab) = (true, slot.has_heard_a_tab || is_from_a_tab);
                    }
                    self.damage = Reply::Changed;
                    if let Some(index) = self.slots.iter().position(|slot| key == kept_shelf(slot.game.id()))
                    {
                        self.trim(index);
                    }
                }
                News::SetAside(key) => self.notify(&shared_text::SET_ASIDE.with(&[&key])),
                News::NotSaved => self.saving_failed(),
                News::NotRead if std::mem::replace(&mut self.saving.has_told_of_archive, true) => {
                    self.damage = Reply::Changed
                }
                News::NotRead => self.notify(text::NO_ARCHIVE.get()),
                // Only all of them together show which are too old.
                News::Swept => {
                    self.game().into_iter().for_each(|game| self.env.store.wish_for(&kept_shelf(game)))
                }
                News::Erased => self.start_over(),
            }
        }
        if has_new_settings {
            self.load_settings();
        }
        // A game that is out of sight catches up when the player turns to it.
        if let Some(index) = self.current.filter(|_| !self.is_hidden) {
            self.follow_store(index);
        }
        self.update_list();
        self.update_statistics();
    }

    pub(super) fn erase(&mut self) {
        self.storage.erase(&mut self.env);
        self.start_over();
    }

    fn start_over(&mut self) {
        for index in 0..self.slots.len() {
            self.drop_screens(index);
            let slot = &mut self.slots[index];
            (slot.address, slot.detour) =
                (if self.env.embedded { slot.home.clone() } else { Options::default() }, None);
        }
        (self.saving.errand, self.saving.confirmation) = (None, None);
        self.load_settings();
        self.go_to(self.current);
        self.requests.push(Request::Toast(text::ERASED.into()));
    }
}
