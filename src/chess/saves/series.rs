//! A series of exercises as a kept game: a line of parameters with the solver's progress, then the file's text.

use crate::game::{Options, append};

const KIND: &str = "exercises";
/// The text is saved with every move, so a series takes no more of a file than this.
pub const MOST_BYTES: usize = 2_000_000;

/// How one exercise has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub mistakes: u32,
    pub is_helped: bool,
    pub is_solved: bool,
}

impl Mark {
    pub fn write(self) -> String {
        format!(
            "{}{}{}",
            self.mistakes,
            if self.is_helped { "h" } else { "" },
            if self.is_solved { "s" } else { "" }
        )
    }

    pub fn read(text: &str) -> Option<Mark> {
        let mistakes = text.trim_end_matches(['h', 's']).parse().ok()?;
        Some(Mark { mistakes, is_helped: text.contains('h'), is_solved: text.contains('s') })
    }

    fn follows(self, earlier: Mark) -> bool {
        self.mistakes >= earlier.mistakes
            && self.is_helped >= earlier.is_helped
            && self.is_solved >= earlier.is_solved
    }
}

/// The marks of the exercises that have been touched, in order of index.
#[derive(Clone, Debug, Default)]
pub struct Marks(Vec<(usize, Mark)>);

impl Marks {
    pub fn get(&self, index: usize) -> Mark {
        self.find(index).map_or(Mark::default(), |place| self.0[place].1)
    }

    /// The mark with which an exercise was first solved stands.
    pub fn set(&mut self, index: usize, mark: Mark) {
        match self.find(index) {
            Ok(place) if !self.0[place].1.is_solved => self.0[place].1 = mark,
            Err(place) if mark != Mark::default() => self.0.insert(place, (index, mark)),
            _ => {}
        }
    }

    fn find(&self, index: usize) -> Result<usize, usize> {
        self.0.binary_search_by_key(&index, |entry| entry.0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self, is_counted: fn(Mark) -> bool) -> usize {
        self.0.iter().filter(|entry| is_counted(entry.1)).count()
    }

    pub fn write(&self) -> String {
        let mut text = String::new();
        self.0.iter().for_each(|(index, mark)| append(&mut text, ",", &format!("{index}.{}", mark.write())));
        text
    }

    pub fn read(header: &Options) -> Option<Marks> {
        let mut marks = Marks::default();
        for entry in header.get("marks").into_iter().flat_map(|list| list.split(',')) {
            let (index, mark) = entry.split_once('.')?;
            marks.set(index.parse().ok()?, Mark::read(mark)?);
        }
        Some(marks)
    }
}

pub fn write(header: Options, text: &str) -> String {
    [&header.with("kind", KIND).write(), "\n", text].concat()
}

pub fn split(saved: &str) -> Option<(Options, &str)> {
    let (header, text) = saved.split_once('\n')?;
    Some((Options::parse(header), text)).filter(|(header, _)| header.get("kind") == Some(KIND))
}

/// What was made of the exercises of one file.
pub fn topic(file: &str) -> String {
    [file, ".exercises"].concat()
}

/// As much of a text as a series takes, cut between two games where it has any.
pub fn shortened(text: &str) -> &str {
    if text.len() <= MOST_BYTES {
        return text;
    }
    let start = (0..4).find_map(|less| text.get(..MOST_BYTES - less)).unwrap_or_default();
    let end = ["\n\n[", "\n"].iter().find_map(|joint| start.rfind(joint));
    &start[..end.unwrap_or(start.len())]
}

/// Whether the later one has all the progress of the earlier one, if either is a series.
pub fn continues(later: &str, earlier: &str) -> Option<bool> {
    let (later, earlier) = match (split(later), split(earlier)) {
        (None, None) => return None,
        (Some(later), Some(earlier)) if later.1 == earlier.1 => (later.0, earlier.0),
        _ => return Some(false),
    };
    let marks = Marks::read(&later).zip(Marks::read(&earlier));
    Some(marks.is_some_and(|(new, old)| old.0.iter().all(|&(index, mark)| new.get(index).follows(mark))))
}
