//! Opening a file or a paste, and choosing among its games.

use super::library::Library;
use super::session::Session;
use super::terms::Terms;
use super::{ChessScreen, Dialog, save, text};
use crate::chess::saves::files;
use crate::game::{self, Context, Effect, Env, Event, Options, Widget};

impl ChessScreen {
    /// Tells whether the event was about a file.
    pub(super) fn take_file_event(&mut self, event: &Event, cx: &mut Context) -> bool {
        let shows_list = matches!(self.dialog, Some(Dialog::Games));
        match *event {
            Event::File { text, .. } => self.read_text(text, cx).unwrap_or_else(|fault| cx.notice(fault)),
            Event::Stored if shows_list => self.fetch_library(cx),
            _ => return shows_list && self.library.as_mut().is_some_and(|list| list.update(event)),
        }
        true
    }

    pub(super) fn file_dialog(&self) -> game::Dialog {
        match &self.library {
            Some(library) => library.dialog(self.session.source.as_ref().map_or(0, |source| source.1)),
            None => game::Dialog::new(text::GAME_LIST, vec![Widget::text(text::FETCHING)]),
        }
    }

    pub(super) fn read_text(&mut self, text: &str, cx: &mut Context) -> Result<(), String> {
        let library = Library::read(text)?;
        if let Some(complaint) = library.complaint() {
            cx.notice(complaint);
        }
        let has_several = library.len() > 1;
        if has_several {
            files::keep(&library.id, &library.pgn, cx);
        }
        self.library = Some(library);
        cx.request(Effect::SetAddress(Options::default()));
        self.choose(0, cx);
        self.dialog = has_several.then_some(Dialog::Games);
        Ok(())
    }

    /// Opens a game of the file, with what the player has added to it.
    pub(super) fn choose(&mut self, index: usize, cx: &mut Context) {
        let Some((library, record)) =
            self.library.as_ref().and_then(|library| Some((library, library.record(index)?)))
        else {
            return;
        };
        let source = library.place_of(index);
        let studied = source
            .as_ref()
            .and_then(|(file, _)| save::read(&cx.latest("chess", &save::topic(file, index))?, cx));
        let session = studied.unwrap_or_else(|| {
            let mut session = Session::read(record, Terms::PLAIN, cx);
            // A lone game is kept as it came; one of many is in its file.
            (session.is_own, session.source) = (source.is_none(), source);
            session
        });
        self.begin_in_place(session, cx);
    }

    pub(super) fn has_file(&self, env: &Env) -> bool {
        let is_kept = self.session.source.as_ref().is_some_and(|(file, _)| files::is_kept(file, &env.store));
        is_kept || self.library.as_ref().is_some_and(|library| library.len() > 1)
    }

    /// Reads the file that the game is from. That can take seconds, so it waits until the list is asked for.
    pub(super) fn fetch_library(&mut self, env: &Env) {
        if let Some((file, _)) = &self.session.source
            && self.library.as_ref().is_none_or(|library| library.id != *file)
        {
            self.library = files::text(file, &env.store).and_then(|text| Library::read(text).ok());
        }
    }
}
