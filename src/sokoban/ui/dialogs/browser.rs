//! The level browser: the path, or one set at a time, a page of thumbnails at a time.

use std::rc::Rc;

use super::cards;
use super::chapters::{self, Chapters};
use super::contract::{LevelDialog, Outcome, notes};
use super::question::{self, Question};
use crate::game::{Common, Context, Dialog, Effect, Env, Event, Icon, Pager, Text, Widget, shared_text};
use crate::sokoban::saves::drawing::Drawing;
use crate::sokoban::saves::library::{self, Set, Source};
use crate::sokoban::saves::snapshots::Snapshot;
use crate::sokoban::saves::{naming, own};
use crate::sokoban::ui::command::Command;
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::text;

crate::commands! {
    enum Choice {
        Level(usize) = "level",
        ExportSet = "export-set",
        ShareSet = "share-set",
        EmbedSet = "embed-set",
        Rename = "rename-set",
        Delete(usize) = "delete",
        /// Swaps one of the player's levels with the one before it.
        Earlier(usize) = "earlier",
        Later(usize) = "later",
        Move(usize) = "move-level",
        Edit(usize) = "edit-own",
    }
}

crate::texts! {
    SHARE_SET = "Share the set" | "Compartilhar a série" | "Compartir la serie";
    EMBED_SET = "Embed the set" | "Incorporar a série" | "Insertar la serie";
    EARLIER = "Earlier in the set" | "Antes na série" | "Antes en la serie";
    LATER = "Later in the set" | "Depois na série" | "Después en la serie";
}

const MOVED: &str = "moved";

pub(super) struct LevelBrowser {
    set: Rc<Set>,
    /// Where the path is shown instead of that set.
    chapters: Option<Chapters>,
    /// The sets to choose from. The full page has the path before them, in place of the built-in ones.
    catalogue: Vec<(Source, String)>,
    pager: Pager,
    /// The level in play, while its set is the one shown.
    current: Option<usize>,
    question: Option<Question>,
    /// The button that moves the level that was last moved on in the same way. The focus follows it.
    moved: Option<Choice>,
    /// The set that was chosen, while it is on its way from the archive.
    awaited: Option<Source>,
}

impl LevelBrowser {
    /// At the level in play or, for a level that is in no set, at the set nearest to it.
    pub fn new(play: &Play, cx: &mut Context) -> Self {
        let source = match play.set.source {
            Source::Draft => Source::Mine(String::new()),
            Source::Link | Source::Daily if play.set.entries().len() == 1 && !cx.embedded => {
                Source::BuiltIn(0)
            }
            _ => play.set.source.clone(),
        };
        let mut browser = Self {
            set: play.set.clone(),
            chapters: None,
            catalogue: Vec::new(),
            pager: Pager::default(),
            current: None,
            question: None,
            moved: None,
            awaited: None,
        };
        Snapshot::send_for_all(&cx.store);
        browser.show(&source, play, cx);
        browser
    }

    fn show_path(&mut self, play: &Play, env: &Env) {
        let current = play.set.is_built_in().then(|| play.number());
        (self.chapters, self.awaited) = (Some(Chapters::new(current, &env.store)), None);
    }

    fn show(&mut self, source: &Source, play: &Play, cx: &mut Context) {
        self.catalogue = library::catalogue(&cx.store);
        let is_built_in = |source: &Source| matches!(source, Source::BuiltIn(_));
        self.catalogue.retain(|(known, _)| {
            if cx.embedded { play.set.is_built_in() && is_built_in(known) } else { !is_built_in(known) }
        });
        let is_listed = |catalogue: &[(Source, String)], source: &Source| {
            catalogue.iter().any(|known| known.0 == *source)
        };
        let is_mine = matches!(source, Source::Mine(_));
        if !is_listed(&self.catalogue, &play.set.source)
            && (play.set.source == *source && !is_mine && !is_built_in(source)
                || play.set.entries().len() > 1 && play.set.source == Source::Link)
        {
            self.catalogue.push((play.set.source.clone(), play.set.title()));
        }
        if is_built_in(source) && !cx.embedded {
            return self.show_path(play, cx);
        }
        // A set of the player's goes with its last level.
        let source = if is_mine && !is_listed(&self.catalogue, source) {
            &Source::Mine(String::new())
        } else {
            source
        };
        // The player's own sets may have changed since play began, and an imported one its name.
        self.current = (*source == play.set.source && !is_mine).then_some(play.index);
        let in_play = self.current.filter(|_| !play.set.is_stand_in).map(|_| play.set.clone());
        let set = if self.set.source == *source {
            Set::open(source, cx).or(in_play)
        } else {
            in_play.or_else(|| Set::open(source, cx))
        };
        (self.awaited, self.chapters) = ((set.is_none() || is_mine).then(|| source.clone()), None);
        if let Some(set) = set {
            if self.current.is_some() || set.source != self.set.source {
                self.pager = Pager::at(self.current.unwrap_or(0));
            }
            self.set = set;
        }
    }

    /// Changes the places of one of the player's levels and the next.
    fn swap(&mut self, first: usize, moved: Choice, play: &Play, cx: &mut Context) {
        let Source::Mine(name) = &self.set.source.clone() else { return };
        let mut levels = own::of_set(name, cx);
        if first < levels.len().saturating_sub(1) {
            levels.swap(first, first + 1);
            self.moved = Some(moved);
            cx.request(Effect::Focus(MOVED));
            own::arrange(levels, name, cx);
            self.show(&Source::Mine(name.clone()), play, cx);
        }
    }

    fn choose(&mut self, choice: Choice, play: &Play, cx: &mut Context) -> Outcome {
        let (set, count) =
            (self.chapters.as_ref().map_or(self.set.clone(), Chapters::as_set), self.set.entries().len());
        match choice {
            Choice::ExportSet => {
                cx.request(Effect::Download { name: set.title() + ".sok", text: set.export(&cx.store) })
            }
            _ if self.chapters.is_some() => return Outcome::Ignored,
            Choice::Level(index) => return Outcome::Level(set, index),
            Choice::ShareSet if count > 0 => return Outcome::ShareSet(set, Common::Share),
            Choice::EmbedSet if count > 0 => return Outcome::ShareSet(set, Common::Embed),
            Choice::Rename => self.question = Some(Question::Rename(set.collection.title.clone())),
            Choice::Delete(index) if index < count => self.question = Some(Question::Delete(index)),
            Choice::Move(index) if index < count => {
                self.question = Some(Question::Move(index, String::new()))
            }
            Choice::Earlier(index @ 1..) => self.swap(index - 1, Choice::Earlier(index - 1), play, cx),
            Choice::Later(index) if index < count => self.swap(index, Choice::Later(index + 1), play, cx),
            Choice::Earlier(_) => {}
            Choice::Edit(index) => {
                return set
                    .own_level(index, cx)
                    .map_or(Outcome::Ignored, |level| Outcome::Edit(Drawing::of_own(&level)));
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Changed
    }

    fn card(&self, index: usize, env: &Env) -> Widget {
        let card =
            cards::level(Choice::Level(index), &self.set, index, env).current(self.current == Some(index));
        if !self.set.is_mine() {
            return card;
        }
        let tool = |choice: Choice, icon, label: Text| {
            let is_moved = self.moved.as_ref() == Some(&choice);
            let button = Widget::action(choice, icon, label)
                .icon_only()
                .named(format!("{label}: {}", self.set.level_name(index)));
            if is_moved { button.with("data-key", MOVED) } else { button }
        };
        let tools = vec![
            tool(Choice::Earlier(index), Icon::PREVIOUS, EARLIER).disabled(index == 0),
            tool(Choice::Later(index), Icon::NEXT, LATER).disabled(index + 1 == self.set.entries().len()),
            tool(Choice::Edit(index), Icon::EDIT, text::EDIT),
            tool(Choice::Move(index), Icon::OPEN, question::MOVE),
            tool(Choice::Delete(index), Icon::DELETE, shared_text::DELETE),
        ];
        Widget::column(vec![card, Widget::row(tools)])
    }

    fn header(&self, env: &Env) -> Widget {
        let (set, has_path) = (&self.set, !env.embedded);
        let shown = self.awaited.as_ref().unwrap_or(&set.source);
        let chosen =
            self.catalogue.iter().position(|(source, _)| source == shown).filter(|_| self.chapters.is_none());
        let titles = has_path
            .then(|| chapters::PATH.into())
            .into_iter()
            .chain(self.catalogue.iter().map(|set| set.1.clone()));
        let mut header = vec![match self.catalogue.len() {
            1 if !has_path => Widget::text(set.title()).strong(),
            _ => Widget::select(
                "set",
                text::COLLECTION,
                titles.collect(),
                chosen.map_or(0, |at| at + usize::from(has_path)),
            ),
        }];
        let tool =
            |choice: Choice, icon, label| Widget::action(choice, icon, label).icon_only().for_full_page();
        let (is_set, is_empty) =
            (self.chapters.is_none(), self.chapters.is_none() && set.entries().is_empty());
        let is_imported = is_set && matches!(set.source, Source::Imported(_));
        header.extend(
            (is_imported || is_set && set.is_mine() && !is_empty)
                .then(|| tool(Choice::Rename, Icon::EDIT, question::RENAME)),
        );
        header.push(tool(Choice::ExportSet, Icon::DOWNLOAD, text::EXPORT).disabled(is_empty));
        header.extend(is_imported.then(|| tool(Choice::Delete(0), Icon::DELETE, shared_text::DELETE)));
        Widget::bar(header)
    }

    fn set_widgets(&self, env: &Env) -> Vec<Widget> {
        let (set, count) = (&self.set, self.set.entries().len());
        if self.awaited.as_ref().is_some_and(|awaited| *awaited != set.source) {
            return vec![Widget::text(text::FETCHING).quiet()];
        }
        let progress = match count {
            0 => text::NO_LEVELS_YET.into(),
            _ => text::PROGRESS.with(&[&set.solved_count(&env.store), &count]),
        };
        let mut body = vec![Widget::text(naming::credited(progress, &set.collection.author)).quiet()];
        if set.is_mine() && count > 0 {
            let share = Widget::action(Choice::ShareSet, Icon::SHARE, SHARE_SET);
            body.push(Widget::row(vec![share, Widget::action(Choice::EmbedSet, Icon::EMBED, EMBED_SET)]));
        }
        body.extend(set.faults().map(Widget::warning));
        body.extend(self.pager.controls(count));
        let cards = Widget::gallery(self.pager.range(count).map(|index| self.card(index, env)).collect());
        body.push(if set.is_mine() { cards.class("with-tools") } else { cards });
        body.extend(notes(&set.collection.notes).filter(|_| !set.is_built_in()));
        body
    }
}

impl LevelDialog for LevelBrowser {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome {
        if let Some(question) = &mut self.question {
            if let Some(source) = question.answer(event, &self.set, cx) {
                self.question = None;
                self.show(&source, play, cx);
            } else if !question.take_typing(event) {
                return Outcome::Ignored;
            }
            return Outcome::Changed;
        }
        if let Some((set, index)) =
            self.chapters.as_ref().and_then(|chapters| chapters.level(event, &cx.store))
        {
            return Outcome::Level(set, index);
        }
        match (Choice::of(event), *event) {
            (Some(choice), _) => return self.choose(choice, play, cx),
            (_, Event::Stored) => {
                let Some(source) = self.awaited.take() else { return Outcome::Ignored };
                self.show(&source, play, cx);
            }
            (_, Event::Input("set", "0")) if !cx.embedded => self.show_path(play, cx),
            (_, Event::Input("set", chosen)) => {
                let index = chosen
                    .parse::<usize>()
                    .ok()
                    .and_then(|index| index.checked_sub(usize::from(!cx.embedded)));
                let Some((source, _)) = index.and_then(|index| self.catalogue.get(index)) else {
                    return Outcome::Ignored;
                };
                self.show(&source.clone(), play, cx);
            }
            _ if self.chapters.as_mut().is_some_and(|chapters| chapters.choose(event))
                || self.pager.update(event) => {}
            _ => return Outcome::Ignored,
        }
        Outcome::Changed
    }

    fn awaited(&self) -> Option<&Source> {
        self.awaited.as_ref()
    }

    fn dialog(&self, _play: &Play, env: &Env) -> Dialog {
        if let Some(question) = &self.question {
            return question.dialog(&self.set, env);
        }
        let sources = vec![
            Widget::action(Command::Daily, Icon::CALENDAR, text::DAILY),
            Widget::action(Common::OpenFile, Icon::OPEN, shared_text::OPEN_FILE),
            Widget::action(Command::Paste, Icon::COPY, text::PASTE),
            Widget::action(Command::Edit, Icon::EDIT, text::EDITOR),
        ];
        let mut body = vec![Widget::row(sources).class("sources").for_full_page(), self.header(env)];
        body.extend(
            self.chapters.as_ref().map_or_else(|| self.set_widgets(env), |chapters| chapters.widgets(env)),
        );
        Dialog::new(text::LEVELS, body).wide()
    }
}
