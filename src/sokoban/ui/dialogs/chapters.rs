//! The path in the level browser: where to go on, the chapters, and the levels of one.

use std::rc::Rc;

use super::cards;
use crate::game::{Env, Event, Icon, Store, Widget};
use crate::sokoban::format::Collection;
use crate::sokoban::saves::library::{Set, Source};
use crate::sokoban::saves::path::{self, Chapter};
use crate::sokoban::ui::text;

crate::commands! {
    enum Choice {
        Chapter(usize) = "chapter",
        /// By its place in the chapter.
        Level(usize) = "level",
        GoOn = "go-on",
    }
}

crate::texts! {
    PATH = "The path" | "O caminho" | "El camino";
    GO_ON = "Next on the path: {0}" | "A seguir: {0}" | "Siguiente: {0}";
}

pub(super) struct Chapters {
    all: &'static [Chapter],
    shown: usize,
    /// The number of the built-in level in play.
    current: Option<usize>,
}

impl Chapters {
    pub fn new(current: Option<usize>, store: &Store) -> Self {
        let (all, at) = (path::chapters(), current.or_else(|| path::first_unsolved(store)));
        let shown = all.iter().position(|chapter| at.is_some_and(|at| chapter.numbers.contains(&at)));
        Self { all, shown: shown.unwrap_or(0), current }
    }

    /// Returns whether the event chose another chapter.
    pub fn choose(&mut self, event: &Event) -> bool {
        let Some(Choice::Chapter(index)) = Choice::of(event) else { return false };
        self.shown = index.min(self.all.len() - 1);
        true
    }

    /// The level that the event asks for.
    pub fn level(&self, event: &Event, store: &Store) -> Option<(Rc<Set>, usize)> {
        path::level(match Choice::of(event)? {
            Choice::Level(index) => *self.all[self.shown].numbers.get(index)?,
            Choice::GoOn => path::first_unsolved(store)?,
            Choice::Chapter(_) => return None,
        })
    }

    /// The chapter that is shown, to be exported.
    pub fn as_set(&self) -> Rc<Set> {
        let chapter = &self.all[self.shown];
        let levels = chapter.numbers.iter().filter_map(|&number| path::level(number));
        let entries = levels.map(|(set, index)| set.entries()[index].clone()).collect();
        Set::new(Source::Link, Collection { title: chapter.title().into(), entries, ..Collection::default() })
    }

    pub fn widgets(&self, env: &Env) -> Vec<Widget> {
        let progress = |chapter: &Chapter| {
            let solved =
                chapter.numbers.iter().filter(|&&number| path::is_solved(number, &env.store)).count();
            (solved, text::PROGRESS.with(&[&solved, &chapter.numbers.len()]))
        };
        let stop = |(index, chapter): (usize, &Chapter)| {
            let (solved, words) = progress(chapter);
            let share = format!("--done:{}%", 100 * solved / chapter.numbers.len().max(1));
            let stop = Widget::button(Choice::Chapter(index), (index + 1).to_string()).with("style", &share);
            stop.pressed(index == self.shown).named(format!("{}. {}: {words}", index + 1, chapter.title()))
        };
        let (chapter, next) = (&self.all[self.shown], path::first_unsolved(&env.store));
        let card = |(place, &number): (usize, &usize)| {
            let (set, index) = path::level(number)?;
            let card = cards::level(Choice::Level(place), &set, index, env);
            // The dialog doesn't scroll to it, so that the way on stays in sight.
            Some(if self.current == Some(number) { card.class("in-play") } else { card })
        };
        let go_on = next.and_then(path::level).map(|(set, index)| {
            Widget::row(vec![
                Widget::action(Choice::GoOn, Icon::PLAY, GO_ON.with(&[&set.shown_name(index, env)]))
                    .primary(),
            ])
            .class("go-on")
        });
        let widgets = [
            Widget::row(self.all.iter().enumerate().map(stop).collect()).class("trail"),
            Widget::heading(format!("{} · {}", chapter.title(), progress(chapter).1)),
            Widget::gallery(chapter.numbers.iter().enumerate().filter_map(card).collect()),
        ];
        go_on.into_iter().chain(widgets).collect()
    }
}
