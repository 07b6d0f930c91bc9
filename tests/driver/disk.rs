//! What a browser keeps, shared by its tabs: `localStorage` and the two databases, with their faults.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use gridcade::arcade::{LocalStorage, Transaction};

pub type Texts = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Health {
    #[default]
    Works,
    Fails,
    /// Transactions wait until it works again.
    Hangs,
}

#[derive(Clone, Default)]
pub struct Contents {
    pub local: Texts,
    /// The archive, then the first release's.
    pub databases: [Texts; 2],
    /// The most bytes in `localStorage`, if it has a limit.
    pub quota: Option<usize>,
    pub health: Health,
    /// The site's data files can't be fetched.
    pub is_offline: bool,
    /// The authors' files on the site, by address.
    pub hosted: BTreeMap<String, Vec<u8>>,
    /// Each write, with the tab that made it.
    pub log: Vec<(usize, String, Option<String>)>,
    tabs: usize,
}

#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<Contents>>);

impl Disk {
    /// With values as the first release stored them.
    pub fn with_old(values: &[(&str, &str)]) -> Self {
        let disk = Self::default();
        disk.get()
            .local
            .extend(values.iter().map(|(key, value)| (format!("gridcade/{key}"), format!("v1\n{value}"))));
        disk
    }

    pub fn get(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    /// The same contents in another browser.
    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(Contents { log: Vec::new(), ..self.get().clone() })))
    }

    pub fn used(&self) -> usize {
        self.get().local.iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn connect(&self) -> Connection {
        self.get().tabs += 1;
        Connection { disk: self.clone(), tab: self.get().tabs }
    }

    pub fn transact(&self, work: &Transaction) -> Option<Vec<(String, String)>> {
        let mut contents = self.get();
        if contents.health == Health::Fails {
            return None;
        }
        let store = &mut contents.databases[work.database as usize];
        work.delete.iter().for_each(|key| _ = store.remove(key));
        work.delete_under.iter().for_each(|start| store.retain(|key, _| !key.starts_with(start)));
        store.extend(work.put.iter().cloned());
        let under = |start: &String| {
            let entries = store.range(start.clone()..).take_while(|(key, _)| key.starts_with(start));
            entries.map(|(key, value)| (key.clone(), value.clone())).collect::<Vec<_>>()
        };
        Some(work.read_under.iter().flat_map(under).collect())
    }
}

/// One tab's `localStorage`.
#[derive(Clone)]
pub struct Connection {
    pub disk: Disk,
    pub tab: usize,
}

impl LocalStorage for Connection {
    fn is_allowed(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<String> {
        self.disk.get().local.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.disk.get().local.get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        let old = self.get(key);
        let size = |value: Option<&str>| value.map_or(0, |value| key.len() + value.len());
        let (before, after, quota) = (size(old.as_deref()), size(value), self.disk.get().quota);
        if after > before && quota.is_some_and(|quota| self.disk.used() + after - before > quota) {
            return false;
        }
        let mut contents = self.disk.get();
        match value {
            Some(value) => contents.local.insert(key.into(), value.into()),
            None => contents.local.remove(key),
        };
        if old.as_deref() != value {
            contents.log.push((self.tab, key.into(), value.map(String::from)));
        }
        true
    }
}
