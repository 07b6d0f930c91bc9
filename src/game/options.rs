//! The parameters of a link, or of `gridcade.open`.

use std::cell::RefCell;
use std::rc::Rc;

use super::{decode, excerpt, shared_text, start_of};

/// Named texts, and the faults found while reading them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pairs: Vec<(String, String)>,
    faults: RefCell<Vec<String>>,
    fresh: bool,
    file: Option<Rc<LinkedFile>>,
}

/// The file that the parameter `src` names.
#[derive(Debug, PartialEq, Eq)]
pub struct LinkedFile {
    pub name: String,
    pub text: String,
    /// The text's fingerprint.
    pub id: u64,
}

impl Options {
    /// Reads a query or a fragment, with or without its `?` or `#`. As in a form, `+` is a space.
    pub fn parse(encoded: &str) -> Self {
        let mut options = Self::default();
        let pairs = encoded.trim_start_matches(['?', '#']).split('&').filter_map(|pair| pair.split_once('='));
        // More than any link needs, and a bound on the work that one can cause.
        for (mut name, value) in pairs.take(100) {
            // A snippet that went through an HTML editor has `&amp;` between its parameters.
            while let Some(rest) = name.strip_prefix("amp;") {
                name = rest;
            }
            options.set(name, &unescape(value));
        }
        options
    }

    /// The parameters of a text that is little more than a link to a game, on any site, or the iframe that embeds it.
    pub fn of_link(text: &str) -> Option<Self> {
        let text = text.trim();
        let source =
            text.strip_prefix("<iframe").and_then(|tag| tag.split_once("src=\"")?.1.split('"').next());
        let is_address =
            |link: &&str| ["http://", "https://", "file://"].iter().any(|scheme| link.starts_with(scheme));
        let line = source
            .unwrap_or(text)
            .lines()
            .next()
            .map(|line| line.trim_matches(['<', '>', '"']))
            .filter(is_address);
        let link = line.or_else(|| {
            start_of(text, 200)
                .split([' ', '\n', '<', '('])
                .find(is_address)
                .and_then(|start| text[text.find(start)?..].split([' ', '\n', '>']).next())
        })?;
        // A few words may come with it, but no game and no level.
        let is_chat = |words: &str| words.len() < 200 && !words.contains(['[', '#']) && !words.contains("1.");
        if source.is_none()
            && !text.split_once(link).is_some_and(|(before, after)| is_chat(before) && is_chat(after))
        {
            return None;
        }
        let (page, fragment) = link.split_once('#').unwrap_or((link, ""));
        let (path, query) = page.split_once('?').unwrap_or((page, ""));
        let named = path.rsplit('/').next()?.strip_suffix(".html").filter(|&name| name != "index");
        let options = Self::default().with_any("game", named.unwrap_or_default());
        let options = options.merged(&Self::parse(query)).merged(&Self::parse(fragment));
        options.get("game").is_some().then_some(options)
    }

    /// As a query or a fragment, without the `?` or `#`.
    pub fn write(&self) -> String {
        let mut encoded = String::new();
        for (name, value) in &self.pairs {
            if !encoded.is_empty() {
                encoded.push('&');
            }
            encoded += name;
            encoded.push('=');
            escape(value, &mut encoded);
        }
        encoded
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.set(name, value);
        self
    }

    /// As [`Self::with`], but an empty value is left out.
    pub(crate) fn with_any(self, name: &str, value: &str) -> Self {
        if value.is_empty() { self } else { self.with(name, value) }
    }

    /// With `name=1`, if `on`.
    pub(crate) fn with_flag(self, name: &str, on: bool) -> Self {
        self.with_any(name, if on { "1" } else { "" })
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.pairs.retain(|pair| pair.0 != name);
        self.pairs.push((name.into(), value.into()));
    }

    /// These options with those of `other`, which win.
    pub fn merged(mut self, other: &Self) -> Self {
        self.file = other.file.clone().or(self.file);
        other.pairs.iter().fold(self, |options, (name, value)| options.with(name, value))
    }

    /// The options with one of these names.
    pub fn only(&self, names: &[&str]) -> Self {
        let pairs = self.pairs.iter().filter(|pair| names.contains(&pair.0.as_str())).cloned().collect();
        Self { pairs, file: self.file.clone().filter(|_| names.contains(&"src")), ..Self::default() }
    }

    pub fn without(mut self, name: &str) -> Self {
        self.pairs.retain(|pair| pair.0 != name);
        self
    }

    pub(crate) fn with_file(self, file: LinkedFile) -> Self {
        Self { file: Some(Rc::new(file)), ..self }
    }

    /// The frame has fetched it by the time that a game sees `src`.
    pub fn file(&self) -> Option<&LinkedFile> {
        self.file.as_deref()
    }

    /// Marks the options as a script's.
    pub(crate) fn fresh(self) -> Self {
        Self { fresh: true, ..self }
    }

    /// Whether to start at what the options give. A link resumes the game played from it; a script doesn't.
    pub(crate) fn is_fresh(&self) -> bool {
        self.fresh
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    pub(crate) fn pairs(&self) -> &[(String, String)] {
        &self.pairs
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// Reads an option. Where `read` gives a cause, the option counts as absent, and the frame
    /// shows a message that names it, or `gridcade.open` throws.
    pub fn read<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        read(self.get(name)?).map_err(|cause| self.refuse(name, &cause)).ok()
    }

    /// Reads an option that is one of a few words, and gives its index.
    pub(crate) fn one_of(&self, name: &str, words: &[&str]) -> Option<usize> {
        self.read(name, |value| {
            let index = words.iter().position(|word| word.eq_ignore_ascii_case(value.trim()));
            index.ok_or_else(|| shared_text::NOT_ONE_OF.with(&[&words.join(", ")]))
        })
    }

    /// Reads an option that is a whole number from `least` to `most`.
    pub fn number(&self, name: &str, least: u64, most: u64) -> Option<u64> {
        self.read(name, |value| {
            let number = value.trim().parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| shared_text::NOT_IN_RANGE.with(&[&least, &most]))
        })
    }

    /// Records that an option is bad, and why.
    pub(crate) fn refuse(&self, name: &str, cause: &str) {
        let shown = excerpt(self.get(name).unwrap_or_default(), 40);
        let (fault, mut faults) =
            (shared_text::BAD_OPTION.with(&[&name, &shown, &cause]), self.faults.borrow_mut());
        if !faults.contains(&fault) {
            faults.push(fault);
        }
    }

    /// The messages for the bad options found so far.
    pub(crate) fn take_faults(&self) -> Vec<String> {
        self.faults.take()
    }
}

fn escape(value: &str, encoded: &mut String) {
    for (index, byte) in value.bytes().enumerate() {
        // Chat programs take closing punctuation to be the end of the sentence, not of the link.
        let is_inner = index + 1 < value.len();
        match byte {
            b' ' if is_inner => encoded.push('+'),
            b'-' | b'_' | b'.' | b'~' | b'/' | b',' | b':' if is_inner => encoded.push(byte.into()),
            _ if byte.is_ascii_alphanumeric() => encoded.push(byte.into()),
            _ => encoded.extend(['%', hex_digit(byte >> 4), hex_digit(byte & 15)]),
        }
    }
}

fn hex_digit(value: u8) -> char {
    b"0123456789ABCDEF"[usize::from(value)].into()
}

pub fn unescape(value: &str) -> String {
    let source = value.as_bytes();
    let digit = |at: usize| char::from(*source.get(at)?).to_digit(16);
    let (mut bytes, mut at) = (Vec::new(), 0);
    while let Some(&byte) = source.get(at) {
        let (decoded, length) = match (byte, digit(at + 1), digit(at + 2)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 3),
            (b'+', ..) => (b' ', 1),
            _ => (byte, 1),
        };
        bytes.push(decoded);
        at += length;
    }
    decode::text(&bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rng;

    #[test]
    fn any_value_survives_a_link() {
        let alphabet: Vec<char> = "a1 +%&=#|.-é♞\n\"<".chars().collect();
        let mut rng = Rng::new(3);
        for _ in 0..2000 {
            let value: String = (0..rng.below(12)).filter_map(|_| rng.pick(&alphabet)).collect();
            let options = Options::default().with("board", &value).with("level", "2");
            assert_eq!(Options::parse(&options.write()), options);
        }
    }

    #[test]
    fn a_link_as_people_type_it_reads() {
        let options = Options::parse("#game=sokoban&amp;board=###|#@%2|100%");
        assert_eq!(options.get("board"), Some("###|#@%2|100%"));
    }

    #[test]
    fn a_fault_names_the_parameter_its_value_and_the_cause() {
        let options = Options::parse("level=0");
        assert_eq!(options.number("level", 1, 9), None);
        assert_eq!(options.take_faults(), ["Bad “level” (0): It must be a whole number from 1 to 9."]);
    }
}
