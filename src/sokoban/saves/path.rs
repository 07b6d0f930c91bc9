//! The path: all built-in levels in the order in which to play them, in chapters.

use std::rc::Rc;
use std::sync::LazyLock;

use super::bests::Bests;
use super::library::Set;
use crate::game::{Lang, Store, shared_text};

/// A chapter is a line of its titles, and a line of its levels' numbers.
const PATH: &str = include_str!("../../../levels/path.txt");

pub struct Chapter {
    titles: &'static str,
    /// From 1.
    pub numbers: Vec<usize>,
}

impl Chapter {
    pub fn title(&self) -> &'static str {
        self.titles.split(" | ").nth(Lang::current() as usize).unwrap_or_default()
    }
}

pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let lines: Vec<_> = PATH.lines().filter(|line| !line.is_empty() && !line.starts_with(';')).collect();
        let chapter = |pair: &[&'static str]| Chapter {
            titles: pair[0],
            numbers: pair[1].split(' ').filter_map(|number| number.parse().ok()).collect(),
        };
        lines.chunks_exact(2).map(chapter).collect()
    });
    &CHAPTERS
}

fn numbers() -> impl Iterator<Item = usize> {
    chapters().iter().flat_map(|chapter| &chapter.numbers).copied()
}

/// The set of the built-in level with this number, and its index there.
pub fn level(number: usize) -> Option<(Rc<Set>, usize)> {
    let set = Set::built_in().into_iter().rfind(|set| set.offset < number)?;
    Some(number - 1 - set.offset).filter(|&index| index < set.entries().len()).map(|index| (set, index))
}

/// The level after this one, or the one before it.
pub fn beside(number: usize, forward: bool) -> Option<usize> {
    let place = numbers().position(|other| other == number)?;
    numbers().nth(if forward { place + 1 } else { place.checked_sub(1)? })
}

pub fn is_solved(number: usize, store: &Store) -> bool {
    level(number).and_then(|(set, index)| set.key(index)).is_some_and(|key| Bests::exists(key, store))
}

pub fn first_unsolved(store: &Store) -> Option<usize> {
    numbers().find(|&number| !is_solved(number, store))
}

/// The level's chapter, and the numbers of both on the path, from 1.
fn find(number: usize) -> Option<(&'static Chapter, usize, usize)> {
    chapters().iter().zip(1..).find_map(|(chapter, ordinal)| {
        let index = chapter.numbers.iter().position(|&other| other == number)?;
        Some((chapter, ordinal, index + 1))
    })
}

/// Such as "2-4", which nobody takes for the number that links use.
pub fn label(number: usize) -> Option<String> {
    find(number).map(|(_, chapter, place)| format!("{chapter}-{place}"))
}

/// Such as "Apprentice · 4 of 21".
pub fn place(number: usize) -> Option<String> {
    let (chapter, _, place) = find(number)?;
    Some(format!("{} · {}", chapter.title(), shared_text::PLACE.with(&[&place, &chapter.numbers.len()])))
}
