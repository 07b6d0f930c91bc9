//! What a set and its levels are called, and what their authors say of them.

use super::library::{LONGEST_COMMENT, Set, Source, built_in_count, one_line, short};
use super::{path, text};
use crate::game::{Env, Lang, append, date_text, excerpt, shared_text};

/// The letters that two lines of a phone's frame hold.
const LONGEST_CAPTION: usize = 84;
/// What two wider lines hold.
const LETTERS_A_PIXEL: f32 = 0.25;

impl Set {
    pub fn title(&self) -> String {
        let own = &self.collection.title;
        match self.source {
            Source::BuiltIn(_) => self.collection.property(&translated("Collection")).unwrap_or(own).into(),
            Source::Mine(_) if own.is_empty() => text::MY_LEVELS.into(),
            Source::Daily => self
                .day()
                .map_or(text::DAILY.into(), |day| format!("{} · {}", text::DAILY, date_text(day, '-'))),
            Source::Draft => text::EDITOR.into(),
            _ if own.is_empty() => text::SHARED.into(),
            _ => short(own),
        }
    }

    /// The level's own title, which may be empty.
    pub fn level_title(&self, index: usize) -> String {
        let entry = &self.entries()[index];
        let title = entry.property(&translated("Title")).unwrap_or(&entry.title);
        let is_just_its_number = title == self.number(index).to_string();
        if is_just_its_number { String::new() } else { short(title) }
    }

    /// The level's number and title.
    pub fn level_name(&self, index: usize) -> String {
        let (number, title) = (self.number(index), self.level_title(index));
        match (title.is_empty(), self.entries().len()) {
            (true, 1) if self.source == Source::Daily => self.title(),
            (true, _) => text::LEVEL.with(&[&number]),
            _ if self.is_built_in() => format!("{number}. {title}"),
            _ => title,
        }
    }

    /// The full page leads along the path. An embed's author has chosen by number.
    pub fn is_on_path(&self, env: &Env) -> bool {
        self.is_built_in() && !env.embedded
    }

    /// The level's number as the player sees it.
    pub fn shown_number(&self, index: usize, env: &Env) -> String {
        let number = self.number(index);
        self.is_on_path(env).then(|| path::label(number)).flatten().unwrap_or_else(|| number.to_string())
    }

    /// The level's name as the player sees it. Scripts and files get [`Self::level_name`].
    pub fn shown_name(&self, index: usize, env: &Env) -> String {
        if !self.is_built_in() {
            return self.level_name(index);
        }
        format!("{}. {}", self.shown_number(index, env), self.level_title(index))
    }

    pub fn tip(&self, index: usize) -> Option<&str> {
        let entry = &self.entries()[index];
        entry.property(&translated("Tip")).or(entry.property("Tip")).filter(|_| self.is_built_in())
    }

    /// What the author of a level that was drawn or linked says of it. A file's notes are too often of another kind.
    pub fn comment(&self, index: usize) -> String {
        let is_shown = matches!(self.source, Source::Mine(_) | Source::Link | Source::Draft);
        if is_shown { one_line(&self.entries()[index].notes, LONGEST_COMMENT) } else { String::new() }
    }

    /// The set's title, unless it is the level's too, and the level's author.
    pub fn byline(&self, index: usize) -> String {
        let title = Some(self.title()).filter(|title| *title != self.level_title(index));
        credited(title.unwrap_or_default(), self.author(index))
    }

    /// The level's title, its set and its author, as far as they are given and leave room for the advice.
    /// The set is the first to go.
    pub fn caption(&self, index: usize, advice: &str, width: f32) -> String {
        let (level, set) = (self.level_title(index), self.title());
        if self.is_built_in() || self.source == Source::Daily {
            return self.level_name(index);
        }
        let mut with_set = level.clone();
        if set != level && set != text::SHARED.get() {
            append(&mut with_set, " · ", &excerpt(&set, 32));
        }
        let most = LONGEST_CAPTION.max((width * LETTERS_A_PIXEL) as usize);
        let fits = |caption: &String| caption.chars().chain(advice.chars()).count() <= most;
        let captions = [with_set, level.clone()].map(|front| credited(front, self.author(index)));
        captions.into_iter().find(fits).unwrap_or(level)
    }

    /// Such as "3 of 50", unless it is alone. The built-in sets count as one.
    pub fn place(&self, index: usize) -> String {
        let count = if self.is_built_in() { built_in_count() } else { self.entries().len() };
        if count < 2 { String::new() } else { shared_text::PLACE.with(&[&self.number(index), &count]) }
    }

    pub fn author(&self, index: usize) -> &str {
        let own = &self.entries()[index].author;
        if own.is_empty() { &self.collection.author } else { own }
    }
}

fn translated(key: &str) -> String {
    [key, "-", Lang::current().code()].concat()
}

pub(crate) fn credited(mut front: String, author: &str) -> String {
    if !author.is_empty() {
        append(&mut front, " · ", &text::BY.with(&[&short(author)]));
    }
    front
}
