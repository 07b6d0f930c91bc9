//! The level browser: one set at a time, a page of thumbnails at a time.

use crate::sokoban::ui::command::Command;
use std::rc::Rc;

use super::contract::{LevelDialog, Outcome, notes};
use crate::game::{Common, Context, Dialog, Effect, Env, Event, Icon, Pager, Widget, shared_text};
use crate::sokoban::saves::bests::Bests;
use crate::sokoban::saves::library;
use crate::sokoban::saves::library::{Set, Source};
use crate::sokoban::ui::medal::{describe, medal};
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::{paint, text};

crate::commands! {
    enum Choice {
        Level(usize) = "level",
        ExportSet = "export-set",
        DeleteConfirmed = "delete:confirmed",
        Delete(usize) = "delete",
    }
}

pub(super) struct LevelBrowser {
    set: Rc<Set>,
    /// The sets to choose from.
    catalogue: Vec<(Source, String)>,
    pager: Pager,
    /// The level in play, while its set is the one shown.
    current: Option<usize>,
    /// The player is asked whether to delete this one of their levels, or else the whole set.
    deleting: Option<usize>,
    /// The set that was chosen, while it is on its way from the archive.
    awaited: Option<Source>,
}

impl LevelBrowser {
    /// At the level in play or, for a level that is in no set, at the set nearest to it.
    pub fn new(play: &Play, cx: &mut Context) -> Self {
        let source = match play.set.source {
            Source::Draft => Source::Mine,
            Source::Link | Source::Daily if play.set.entries().len() == 1 && !cx.embedded => {
                Source::BuiltIn(0)
            }
            _ => play.set.source.clone(),
        };
        let mut catalogue = library::catalogue(&cx.store);
        if cx.embedded {
            catalogue.retain(|(known, _)| play.set.is_built_in() && matches!(known, Source::BuiltIn(_)));
        }
        if catalogue.iter().all(|(known, _)| *known != source) {
            catalogue.push((source.clone(), play.set.title()));
        }
        let mut browser = Self {
            set: play.set.clone(),
            catalogue,
            pager: Pager::default(),
            current: None,
            deleting: None,
            awaited: None,
        };
        browser.show(&source, play, cx);
        browser
    }

    fn show(&mut self, source: &Source, play: &Play, cx: &mut Context) {
        // "My levels" may have changed since play began.
        self.current = (*source == play.set.source && *source != Source::Mine).then_some(play.index);
        let in_play = self.current.filter(|_| !play.set.is_stand_in).map(|_| play.set.clone());
        let set = in_play.or_else(|| Set::open(source, cx));
        self.awaited = (set.is_none() || *source == Source::Mine).then(|| source.clone());
        if let Some(set) = set {
            (self.set, self.pager) = (set, Pager::at(self.current.unwrap_or(0)));
        }
    }

    fn card(&self, index: usize, env: &Env) -> Widget {
        let (set, command) = (&self.set, Choice::Level(index));
        let entry = &set.entries()[index];
        let name = Widget::text(set.level_name(index));
        let level = match entry.level() {
            Ok(level) => level,
            Err(cause) => {
                let fault = Widget::text(text::BAD_LEVEL.with(&[&(index + 1), &entry.line, &cause]));
                return Widget::card(command, vec![name, fault.quiet()]).disabled(true);
            }
        };
        let picture = Widget::picture("", 84, 72, |painter, area| paint::thumbnail(painter, area, &level));
        let mut parts = vec![picture, name];
        if let Some(record) = Bests::of(&level, &env.store) {
            parts.push(medal(&record, set.par(index)));
            parts.push(Widget::text(describe(&record)).quiet());
        }
        let card = Widget::card(command, parts).current(self.current == Some(index));
        if set.source != Source::Mine {
            return card;
        }
        Widget::column(vec![card, Widget::action(Choice::Delete(index), Icon::DELETE, shared_text::DELETE)])
    }
}

impl LevelDialog for LevelBrowser {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome {
        let index = |text: &str| text.parse().unwrap_or(usize::MAX);
        match (Choice::of(event), *event) {
            (Some(Choice::Level(level)), _) => return Outcome::Level(self.set.clone(), level),
            (_, Event::Stored) => {
                let Some(source) = self.awaited.take() else { return Outcome::Ignored };
                self.show(&source, play, cx);
            }
            (_, Event::Input("set", chosen)) if index(chosen) < self.catalogue.len() => {
                self.show(&self.catalogue[index(chosen)].0.clone(), play, cx);
            }
            (Some(Choice::ExportSet), _) => {
                let name = self.set.title() + ".sok";
                cx.request(Effect::Download { name, text: self.set.export(&cx.store) });
            }
            (Some(Choice::DeleteConfirmed), _) => {
                let Some(index) = self.deleting.take() else { return Outcome::Ignored };
                self.set.delete(index, cx);
                self.catalogue = library::catalogue(&cx.store);
                let source = if self.set.source == Source::Mine { Source::Mine } else { Source::BuiltIn(0) };
                self.show(&source, play, cx);
            }
            (Some(Choice::Delete(level)), _) if level < self.set.entries().len() => {
                self.deleting = Some(level);
            }
            _ if Common::of(event) == Some(Common::Close) && self.deleting.is_some() => self.deleting = None,
            _ if self.pager.update(event) => {}
            _ => return Outcome::Ignored,
        }
        Outcome::Changed
    }

    fn awaited(&self) -> Option<&Source> {
        self.awaited.as_ref()
    }

    fn dialog(&self, _play: &Play, env: &Env) -> Dialog {
        let set = &self.set;
        if let Some(index) = self.deleting {
            let name = if set.source == Source::Mine { set.level_name(index) } else { set.title() };
            let action = Widget::button(Choice::DeleteConfirmed, shared_text::DELETE);
            return Dialog::confirm(shared_text::DELETE, text::DELETE_QUESTION.with(&[&name]), action);
        }
        let count = set.entries().len();
        let titles = self.catalogue.iter().map(|(_, title)| title.clone()).collect();
        let awaited = self.awaited.as_ref().filter(|awaited| **awaited != set.source);
        let chosen = self
            .catalogue
            .iter()
            .position(|(source, _)| source == awaited.unwrap_or(&set.source))
            .unwrap_or(0);
        let mut header = vec![match self.catalogue.len() {
            1 => Widget::text(set.title()).strong(),
            _ => Widget::select("set", text::COLLECTION, titles, chosen),
        }];
        let export = Widget::action(Choice::ExportSet, Icon::DOWNLOAD, text::EXPORT).icon_only();
        header.push(export.disabled(count == 0).for_full_page());
        if matches!(set.source, Source::Imported(_)) {
            header.push(
                Widget::action(Choice::Delete(0), Icon::DELETE, shared_text::DELETE)
                    .icon_only()
                    .for_full_page(),
            );
        }
        let progress = match count {
            0 => text::NO_LEVELS_YET.into(),
            _ => text::PROGRESS.with(&[&set.solved_count(&env.store), &count]),
        };
        let sources = vec![
            Widget::action(Command::Daily, Icon::CALENDAR, text::DAILY),
            Widget::action(Common::OpenFile, Icon::OPEN, shared_text::OPEN_FILE),
            Widget::action(Command::Paste, Icon::COPY, text::PASTE),
            Widget::action(Command::Edit, Icon::EDIT, text::EDITOR),
        ];
        let mut body = vec![
            Widget::row(sources).for_full_page(),
            Widget::bar(header),
            Widget::text(library::credited(progress, &set.collection.author)).quiet(),
        ];
        if awaited.is_some() {
            body[2] = Widget::text(text::FETCHING).quiet();
            return Dialog::new(text::LEVELS, body).wide();
        }
        body.extend(set.faults().map(Widget::warning));
        body.extend(self.pager.controls(count));
        body.push(Widget::grid(self.pager.range(count).map(|index| self.card(index, env)).collect()));
        body.extend(notes(&set.collection.notes).filter(|_| !set.is_built_in()));
        Dialog::new(text::LEVELS, body).wide()
    }
}
