//! The open game: play on this device, the editor, a game with a friend, and the ways between them.

use super::distant::{self, DistantPlay, Exit, RemoteScreen, Start};
use super::editor::Editor;
use super::play;
use super::play::Play;
use crate::game::{Away, Context, Env, Event, Options, Painter, Purpose, Reply, Screen, State, View};

/// The game on this device, which waits as if hidden while the editor or a game with a friend is over it.
pub struct Room {
    play: Play,
    editor: Option<Editor>,
    remote: Option<Box<dyn RemoteScreen>>,
    distant: &'static dyn DistantPlay,
}

impl Room {
    pub fn open(distant: &'static dyn DistantPlay, options: &Options, cx: &mut Context) -> Self {
        let mut room = Self { play: Play::open(distant, options, cx), editor: None, remote: None, distant };
        if !options.only(&distant::PARAMETERS).is_empty() {
            room.open_remote(options, None, cx);
        }
        room
    }

    fn open_remote(&mut self, link: &Options, start: Option<Start>, cx: &mut Context) {
        // Play stops first, so that its timer doesn't replace the other's.
        self.play.update(&Event::Away(Away::Hidden), cx);
        self.remote = self.distant.enter(link, start, cx);
        if self.remote.is_none() {
            self.close_remote(Exit::Leave, cx);
        }
    }

    fn close_remote(&mut self, exit: Exit, cx: &mut Context) {
        self.remote = None;
        self.play.update(&Event::Stored, cx);
        self.play.update(&Event::Back(Away::Hidden), cx);
        if let Exit::Review(record, bottom) = exit {
            self.play.review(*record, bottom, cx);
        }
    }

    /// The screen that hides the game on this device. A mere dialog doesn't.
    fn cover(&self) -> Option<&dyn Screen> {
        match (&self.remote, &self.editor) {
            (Some(remote), _) if remote.has_game() => Some(&**remote),
            (_, Some(editor)) => Some(editor),
            _ => None,
        }
    }

    fn close_editor(&mut self, cx: &mut Context) {
        self.editor = None;
        self.play.update(&Event::Back(Away::Hidden), cx);
    }
}

impl Screen for Room {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        if let Some(remote) = &mut self.remote {
            let is_file =
                matches!(event, Event::File { name, text } if !name.is_empty() || play::recognises(text));
            let reply = remote.update(if is_file { &Event::Command("leave", "") } else { event }, cx);
            let Some(exit) = remote.take_exit() else { return reply };
            self.close_remote(exit, cx);
            if !is_file {
                return Reply::Changed;
            }
        }
        match (*event, &mut self.editor) {
            (Event::Command(name, _), None) if distant::COMMANDS.contains(&name) => {
                let command = distant::COMMANDS.into_iter().find(|&command| command == name);
                if let Some(start) = command.zip(self.play.take_distant_terms(cx)) {
                    self.open_remote(&Options::default(), Some(start), cx);
                }
            }
            (Event::Command("edit", _), None) => {
                self.play.update(&Event::Away(Away::Hidden), cx);
                self.editor =
                    Some(Editor::new(self.play.table().position().setup(), self.play.table().bottom));
            }
            (Event::Command("cancel", _), Some(_)) => self.close_editor(cx),
            (Event::Command("done" | "fen", _), Some(editor)) => match editor.position() {
                Ok(position) => {
                    self.play.start_from(position, cx);
                    self.close_editor(cx);
                }
                Err(problem) => cx.notice(problem),
            },
            (Event::File { .. }, Some(editor)) => {
                if editor.update(event, cx) == Reply::Ignored {
                    self.close_editor(cx);
                    self.play.update(event, cx);
                }
            }
            (Event::Stored, _) | (_, None) => return self.play.update(event, cx),
            (_, Some(editor)) => return editor.update(event, cx),
        }
        Reply::Changed
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        match self.cover() {
            Some(cover) => cover.paint(painter, env),
            None => self.play.paint(painter, env),
        }
    }

    fn view(&self, env: &Env) -> View {
        if let Some(cover) = self.cover() {
            return cover.view(env);
        }
        let mut view = self.play.view(env);
        if let Some(remote) = &self.remote {
            view.dialog = remote.view(env).dialog;
        }
        view
    }

    fn is_moving(&self, env: &Env) -> bool {
        self.cover().map_or_else(|| self.play.table().is_moving(env), |cover| cover.is_moving(env))
    }

    fn state(&self, env: &Env) -> State {
        self.cover().map_or_else(|| self.play.state(env), |cover| cover.state(env))
    }

    fn link(&self, purpose: Purpose) -> Options {
        self.cover().map_or_else(|| self.play.link(), |cover| cover.link(purpose))
    }
}
