//! The open game: a level in play or the editor, a dialog over it, and the ways between them.

use std::rc::Rc;

use super::dialogs::sheet::{LevelDialog, Outcome};
use super::editor::Editor;
use super::play::Play;
use super::{dialogs, intake, link, text};
use crate::game::{Away, Context, Effect, Env, Event, Key, KeyPress, Options, Painter, Purpose};
use crate::game::{Reply, Screen, State, View, Widget};
use crate::sokoban::rules::history::History;
use crate::sokoban::saves::builtin::SETS;
use crate::sokoban::saves::library;
use crate::sokoban::saves::library::{Set, Source};
use crate::sokoban::saves::slots;
use crate::sokoban::saves::slots::Slot;

/// What a shared link opens, in the order of the choice.
#[derive(Clone, Copy)]
enum Sharing {
    Moves,
    Level,
    Set,
}

pub struct SokobanScreen {
    play: Box<Play>,
    editor: Option<Editor>,
    /// The editor is on screen. It lives on while its level is tried.
    editing: bool,
    sheet: Option<Box<dyn LevelDialog>>,
    sharing: Sharing,
}

impl SokobanScreen {
    pub fn open(options: &Options, cx: &mut Context) -> Self {
        slots::migrate(cx);
        let play = link::open(options, cx).unwrap_or_else(|| own_game(cx));
        Self { play, editor: None, editing: false, sheet: None, sharing: Sharing::Moves }
    }

    /// Goes to a level, as the player left it unless it was won. Returns whether it can be played.
    fn go_to(&mut self, set: &Rc<Set>, index: usize, cx: &mut Context) -> bool {
        let Some(level) = set.level(index) else { return false };
        let mut address = Options::default();
        let slot = match set.source {
            Source::Link => {
                address = link::to_set(set, 0..set.entries().len()).with("level", &(index + 1).to_string());
                link::slot(&address)
            }
            Source::Draft => Slot::None,
            _ => Slot::Own,
        };
        self.leave(cx);
        let mut history = slot.load(&level, cx).unwrap_or_else(|| History::new(level));
        if history.is_won() {
            history.restart();
            slot.save(&history, cx);
        }
        slots::set_current(&set.source, index, cx);
        cx.request(Effect::SetAddress(address));
        cx.announce(set.level_name(index));
        (self.play, self.editing) = (Play::new(set.clone(), index, history, slot), false);
        true
    }

    /// Ends all that the screen in sight has under way.
    fn leave(&mut self, cx: &mut Context) {
        self.play.rest(cx);
        self.sheet = None;
        cx.request(Effect::StopThinking);
    }

    /// Goes to the nearest level that can be played in one direction, through the built-in sets too.
    fn turn(&mut self, forward: bool, cx: &mut Context) {
        let (set, mut index) = (self.play.set.clone(), self.play.index);
        let beside = |index: usize| if forward { index + 1 } else { index.wrapping_sub(1) };
        while beside(index) < set.entries().len() {
            index = beside(index);
            if self.go_to(&set, index, cx) {
                return;
            }
        }
        match set.source {
            Source::Draft => self.enter("edit", cx),
            Source::BuiltIn(number) if beside(number) < SETS.len() => {
                let set = &Set::built_in()[beside(number)];
                self.go_to(set, if forward { 0 } else { set.entries().len() - 1 }, cx);
            }
            _ => self.enter("levels", cx),
        }
    }

    /// Opens the editor or a dialog.
    fn enter(&mut self, command: &str, cx: &mut Context) {
        self.leave(cx);
        if let "edit" | "edit-level" = command {
            let editor = self.editor.get_or_insert_with(|| Editor::open(cx));
            let Play { set, index, .. } = &*self.play;
            if command == "edit-level" && set.source != Source::Draft {
                let text = &format!("{}\nTitle: {}", self.play.level(), set.level_title(*index));
                editor.update(&Event::File { name: "", text }, cx);
            }
            editor.update(&Event::Back(Away::Hidden), cx);
            self.editing = true;
        } else {
            self.sheet = Some(dialogs::open(command, &self.play, cx));
        }
    }

    /// Returns whether anything came of it.
    fn apply(&mut self, outcome: Outcome, cx: &mut Context) -> bool {
        match outcome {
            Outcome::Ignored => return false,
            Outcome::Changed if self.play.set.is_deleted(&cx.store) => {
                slots::set_current(&Source::BuiltIn(0), 0, cx);
                self.play = own_game(cx);
            }
            Outcome::Changed => {}
            Outcome::Closed => (self.sheet, self.editing) = (None, false),
            Outcome::Level(set, index) => _ = self.go_to(&set, index, cx),
        }
        true
    }

    /// Returns whether the command was one that changes the screen or the level.
    fn command(&mut self, name: &str, cx: &mut Context) -> bool {
        match (name, self.editor()) {
            ("close", _) if self.sheet.is_some() => self.leave(cx),
            ("try", Some(editor)) => match editor.draft() {
                Ok(set) => _ = self.go_to(&set, 0, cx),
                Err(fault) => cx.notice(fault),
            },
            ("done", Some(_)) => {
                self.leave(cx);
                self.editing = false;
                if self.play.set.source == Source::Draft {
                    self.play = own_game(cx);
                }
            }
            (_, Some(_)) => return false,
            ("next" | "previous", _) => self.turn(name == "next", cx),
            ("daily", _) => {
                if !library::daily(cx).is_some_and(|set| self.go_to(&set, 0, cx)) {
                    self.enter(name, cx);
                }
            }
            ("levels" | "paste" | "solutions" | "edit" | "edit-level", _) => self.enter(name, cx),
            ("copy-moves", _) => cx.request(Effect::Copy(self.play.lurd())),
            ("copy-level", _) => cx.request(Effect::Copy(format!("{}\n", self.play.level()))),
            _ => return false,
        }
        true
    }

    fn shortcut(&self, press: KeyPress) -> &'static str {
        match (press.key, press.shortcut) {
            _ if press.repeat || press.ctrl => "",
            (Key::Enter | Key::Space, _) if self.play.is_won() => "next",
            (_, Some('n')) => "next",
            (_, Some('p')) => "previous",
            (_, Some('l')) => "levels",
            _ => "",
        }
    }

    fn sharing_choice(&self) -> Widget {
        let set = &self.play.set;
        let mut choices = vec![text::WITH_MOVES.into(), text::LEVEL_ONLY.into()];
        let range = link::shared_range(set, self.play.index);
        if range.len() > 1 {
            let (first, last) = (set.offset + range.start + 1, set.offset + range.end);
            choices.push(text::SOME_LEVELS.with(&[&first, &last]));
        }
        let chosen = (self.sharing as usize).min(choices.len() - 1);
        Widget::choice("sharing", text::LINK_HOLDS, choices, chosen)
    }

    fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.editing)
    }
}

/// The level that the player was last at, as they left it, or the first.
fn own_game(cx: &mut Context) -> Box<Play> {
    let at = |(source, index): (Source, usize), cx: &mut Context| {
        let set = Set::open(&source, cx)?;
        let level = set.level(index)?;
        let history = Slot::Own.load(&level, cx).unwrap_or_else(|| History::new(level));
        Some(Play::new(set, index, history, Slot::Own))
    };
    let last = slots::current(cx).and_then(|place| at(place, cx));
    last.or_else(|| at((Source::BuiltIn(0), 0), cx)).expect("the first built-in level is sound")
}

impl Screen for SokobanScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let outcome = self.sheet.as_mut().map(|sheet| sheet.update(event, &mut self.play, cx));
        if outcome.is_some_and(|outcome| self.apply(outcome, cx)) {
            return Reply::Changed;
        }
        let editor = self.editor.as_mut().filter(|_| self.editing);
        match editor.map(|editor| editor.update(event, cx)) {
            None | Some(Reply::Ignored) => {}
            Some(reply) => return reply,
        }
        match *event {
            Event::Command(name, _) if self.command(name, cx) => {}
            Event::Key(press) if self.command(self.shortcut(press), cx) => {}
            Event::File { name, text } => {
                self.leave(cx);
                match intake::take(name, text, &mut self.play, cx) {
                    Ok(outcome) => _ = self.apply(outcome, cx),
                    Err(fault) => cx.notice(fault),
                }
            }
            Event::Input("sharing", "0") => self.sharing = Sharing::Moves,
            Event::Input("sharing", "1") => self.sharing = Sharing::Level,
            Event::Input("sharing", _) => self.sharing = Sharing::Set,
            _ if self.editing => return Reply::Ignored,
            _ => return self.play.update(event, cx),
        }
        Reply::Changed
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        match self.editor() {
            Some(editor) => editor.paint(painter, env),
            None => self.play.paint(painter, env),
        }
    }

    fn view(&self, env: &Env) -> View {
        if let Some(editor) = self.editor() {
            return editor.view(env);
        }
        let mut view = self.play.view(env);
        view.dialog = self.sheet.as_ref().map(|sheet| sheet.dialog(&self.play, env));
        view.sharing.insert(0, self.sharing_choice());
        view
    }

    fn is_moving(&self, env: &Env) -> bool {
        !self.editing && self.play.is_moving(env)
    }

    fn state(&self, env: &Env) -> State {
        let mut state = self.editor().map_or_else(|| self.play.state(env), |editor| editor.state(env));
        state.fields.push(("editing", self.editing.into()));
        state
    }

    fn link(&self, purpose: Purpose) -> Options {
        if let Some(editor) = self.editor() {
            return editor.link(purpose);
        }
        let (set, index, moves) = (&self.play.set, self.play.index, self.play.lurd());
        match (purpose, self.sharing) {
            (Purpose::Share, Sharing::Moves) if !moves.is_empty() => {
                link::to_level(set, index).with("moves", &moves)
            }
            (Purpose::Share, Sharing::Set) if set.entries().len() > 1 => {
                link::to_set(set, link::shared_range(set, index))
            }
            _ => link::to_level(set, index),
        }
    }
}
