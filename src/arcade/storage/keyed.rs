//! A map in order of key. `BTreeMap` would add 9 KB, gzipped, to every page.

pub struct Keyed<T>(Vec<(String, T)>);

/// A set of keys.
pub type Keys = Keyed<()>;

impl<T> Default for Keyed<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Keyed<T> {
    pub fn get(&self, key: &str) -> Option<&T> {
        self.find(key).ok().map(|index| &self.0[index].1)
    }

    pub fn contains(&self, key: &str) -> bool {
        self.find(key).is_ok()
    }

    pub fn set(&mut self, key: &str, value: T) {
        match self.find(key) {
            Ok(index) => self.0[index].1 = value,
            Err(place) => self.0.insert(place, (key.into(), value)),
        }
    }

    pub fn remove(&mut self, key: &str) {
        _ = self.find(key).map(|index| self.0.remove(index));
    }

    pub fn iter(&self) -> std::slice::Iter<'_, (String, T)> {
        self.0.iter()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| entry.0.as_str().cmp(key))
    }
}

impl Keys {
    pub fn insert(&mut self, key: &str) {
        self.set(key, ());
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| entry.0.as_str())
    }

    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let rest = &self.0[self.find(prefix).unwrap_or_else(|place| place)..];
        rest.iter().map(|entry| entry.0.as_str()).take_while(move |key| key.starts_with(prefix))
    }

    pub fn pop_first(&mut self) -> Option<String> {
        (!self.is_empty()).then(|| self.0.remove(0).0)
    }

    /// Moves all of the other's keys here.
    pub fn append(&mut self, other: &mut Self) {
        std::mem::take(other).keys().for_each(|key| self.insert(key));
    }
}
