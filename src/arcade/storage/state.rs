//! What this tab knows of the browser's storage.

use std::rc::Rc;

use super::browser::{LocalStorage, Transaction};
use super::keyed::{Keyed, Keys};
use crate::game::{Game, Millis};

/// What the rest of the frame must hear of.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// This key has a value that this tab's screens didn't give it.
    Changed(String),
    /// This key's value could not be read, and was set aside.
    SetAside(String),
    /// Something is not saved, and nothing more can be done about it for now.
    NotSaved,
    /// The archive, or the first release's database, gave no answer.
    NotRead,
    /// Values have moved to the archive.
    Swept,
    /// Another tab has erased everything.
    Erased,
}

/// What a transaction was for.
pub(super) enum Job {
    /// With the starts of the keys.
    Read(Vec<String>),
    /// With the first release's keys.
    ReadOld(Vec<String>),
    /// With what was put into the archive.
    Sweep(Vec<(String, Rc<str>)>),
    /// With the key whose tombstone can go.
    Bury(String),
    Erase,
    Tidy,
}

/// A value in `localStorage`, as this tab last read or wrote it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Seen {
    pub hash: u64,
    pub length: usize,
    pub is_patch: bool,
}

/// A value of the first release. It goes once all that was made of it is safe.
pub(super) struct OldValue {
    pub key: String,
    pub stored: String,
    pub made: Vec<String>,
}

pub struct Storage {
    pub(super) local: Box<dyn LocalStorage>,
    pub(super) games: Vec<&'static dyn Game>,
    /// The page holds one game, and leaves the others' old values to a page that can upgrade them.
    pub(super) is_partial: bool,
    pub(super) seen: Keyed<Seen>,
    /// The keys whose values in the store are yet to be written.
    pub(super) dirty: Keys,
    /// Those for which that has failed, or was left to the archive.
    pub(super) unsaved: Keys,
    /// Keys, each with the fork that must be saved before it.
    pub(super) parted: Vec<(String, String)>,
    /// For a large value's key, the copies in the archive that a patch may name, by hash.
    pub(super) bases: Vec<(String, u64, Rc<str>)>,
    pub(super) old_values: Vec<OldValue>,
    /// The word, and when this tab learned it.
    pub(super) epoch: Option<(String, Millis)>,
    /// After a failure, the archive is left alone until then.
    pub(super) next_sweep: Millis,
    pub(super) jobs: Vec<(u32, Job)>,
    pub(super) last_ticket: u32,
    /// Copies in the archive that no rule of this page joins with the store's. An export takes them along.
    pub unjoined: Vec<(String, String)>,
    pub transactions: Vec<(u32, Transaction)>,
    pub news: Vec<News>,
}

impl Storage {
    pub fn new(local: Box<dyn LocalStorage>, games: &[&'static dyn Game], is_partial: bool) -> Self {
        Self {
            local,
            games: games.into(),
            is_partial,
            seen: Keyed::default(),
            dirty: Keys::default(),
            unsaved: Keys::default(),
            parted: Vec::new(),
            bases: Vec::new(),
            old_values: Vec::new(),
            epoch: None,
            next_sweep: Millis::MIN,
            jobs: Vec::new(),
            last_ticket: 0,
            unjoined: Vec::new(),
            transactions: Vec::new(),
            news: Vec::new(),
        }
    }

    /// The store's value for this key has changed, or is gone.
    pub fn changed(&mut self, key: &str) {
        self.dirty.insert(key);
    }

    pub fn retry(&mut self) {
        self.dirty.append(&mut self.unsaved);
        self.next_sweep = Millis::MIN;
    }

    pub fn is_all_saved(&self) -> bool {
        self.dirty.is_empty() && self.unsaved.is_empty()
    }

    pub fn is_reading(&self) -> bool {
        self.jobs.iter().any(|(_, job)| matches!(job, Job::Read(_) | Job::ReadOld(_)))
    }

    pub fn is_sweeping(&self) -> bool {
        self.jobs.iter().any(|(_, job)| matches!(job, Job::Sweep(_)))
    }

    pub(super) fn owner_of(&self, key: &str) -> Option<&'static dyn Game> {
        let id = key.split('/').next()?;
        self.games.iter().copied().find(|game| game.id() == id)
    }

    pub(super) fn transact(&mut self, job: Job, transaction: Transaction) {
        self.last_ticket += 1;
        self.jobs.push((self.last_ticket, job));
        self.transactions.push((self.last_ticket, transaction));
    }
}
