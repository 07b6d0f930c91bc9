//! The browser's two kinds of storage, as the frame sees them.

/// `localStorage`, with whole keys.
pub trait LocalStorage {
    /// False where the browser forbids it, and IndexedDB with it.
    fn is_allowed(&self) -> bool;

    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// `None` removes the key. Returns false where storage is full or forbidden.
    fn set(&self, key: &str, value: Option<&str>) -> bool;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Database {
    #[default]
    Archive,
    /// Where the first release put its large values.
    Old,
}

/// Work for IndexedDB, done in this order, wholly or not at all. Its answer is what was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transaction {
    pub database: Database,
    pub delete: Vec<String>,
    /// The starts of keys.
    pub delete_under: Vec<String>,
    pub put: Vec<(String, String)>,
    pub read_under: Vec<String>,
}
