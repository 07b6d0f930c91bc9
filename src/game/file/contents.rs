//! A file before and after it is opened.

use std::rc::Rc;

/// Starts the line that names each file, in the text of a zip that holds several.
pub(crate) const PART: char = '\u{1c}';

/// Decodes by a label of the WHATWG's Encoding Standard, if it knows that label.
pub type Decoder = fn(&str, &[u8]) -> Option<String>;

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub bytes: Rc<Vec<u8>>,
    /// The encoding that the user has chosen.
    pub encoding: Option<String>,
    pub decoder: Decoder,
}

#[derive(Debug, Default)]
pub struct Opened {
    /// With `\n` line ends.
    pub text: String,
    /// Unless it is Unicode.
    pub encoding: Option<Encoding>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Encoding {
    pub label: String,
    /// The first words that depend on it.
    pub sample: String,
}
