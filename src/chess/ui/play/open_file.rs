//! Opening a file or a paste, and choosing among its games.

use super::command::Command;
use super::library::Library;
use super::session::Session;
use super::terms::Terms;
use super::view::PUZZLE;
use super::{ChessScreen, Dialog, save, text};
use crate::chess::rules::Letters;
use crate::chess::saves::files;
use crate::game::{self, Common, Context, Effect, Env, Event, Options, Reading, Widget};

crate::commands! {
    enum Answer { English = "letters:english", Own = "letters:own" }
}

crate::texts! {
    LETTERS = "Piece letters" | "Letras das peças" | "Letras de las piezas";
    WHICH = "These moves are legal in English and in your language. Which piece is R?"
        | "Estes lances são legais em inglês e em português. Que peça é R?"
        | "Estas jugadas son legales en inglés y en español. ¿Qué pieza es R?";
    KING = "The king (your language)" | "O rei (português)" | "El rey (español)";
    ROOK = "The rook (English)" | "A torre (inglês)" | "La torre (inglés)";
    STOPPED = "Reading was cancelled. The list has the first {0} games."
        | "A leitura foi cancelada. A lista tem as primeiras {0} partidas."
        | "Se canceló la lectura. La lista tiene las primeras {0} partidas.";
    EARLIER_READING = "The game as you changed it stays in My games."
        | "A partida como você a alterou fica em Meus jogos."
        | "La partida tal como la cambiaste queda en Mis partidas.";
}

impl ChessScreen {
    /// Tells whether the event was about a file, and changed what is shown.
    pub(super) fn take_file_event(&mut self, event: &Event, cx: &mut Context) -> bool {
        let shows_list = matches!(self.dialog, Some(Dialog::Games));
        let is_asking = shows_list && self.library.as_ref().is_some_and(|library| library.rival.is_some());
        match *event {
            Event::File { text, .. } => self.read_text(text, cx).unwrap_or_else(|fault| cx.notice(fault)),
            Event::Reading(reading) => return self.read_slice(reading, cx),
            Event::Stored if shows_list => self.fetch_library(cx),
            Event::Command(..) if is_asking && Common::of(event) == Some(Common::Close) => {
                self.settle_letters(false, cx)
            }
            Event::Command(..) if is_asking && Answer::of(event).is_some() => {
                self.settle_letters(Answer::of(event) == Some(Answer::Own), cx);
            }
            _ => return shows_list && self.library.as_mut().is_some_and(|list| list.update(event)),
        }
        true
    }

    pub(super) fn file_dialog(&self) -> game::Dialog {
        match &self.library {
            Some(library) if library.rival.is_some() => {
                let answers = vec![Widget::button(Answer::Own, KING), Widget::button(Answer::English, ROOK)];
                game::Dialog::new(LETTERS, vec![Widget::text(WHICH), Widget::row(answers)])
            }
            Some(library) => {
                let mut dialog = library.dialog(self.session.index_in_file().unwrap_or(0));
                if self.is_meant_to_be_solved() {
                    dialog.body.insert(
                        0,
                        Widget::action(Command::Solve, PUZZLE, text::SOLVE).primary().for_full_page(),
                    );
                }
                dialog
            }
            None => game::Dialog::new(text::GAME_LIST, vec![Widget::text(text::FETCHING)]),
        }
    }

    pub(super) fn read_text(&mut self, text: &str, cx: &mut Context) -> Result<(), String> {
        match Options::of_link(text) {
            Some(link) => cx.request(Effect::Visit(link)),
            None => self.open_library(text, None, cx)?,
        }
        Ok(())
    }

    fn open_library(&mut self, text: &str, letters: Option<Letters>, cx: &mut Context) -> Result<(), String> {
        let library = Library::open(text.into(), letters)?;
        let has_dialog = library.len() > 1 || library.rival.is_some();
        self.library = Some(library);
        cx.request(Effect::SetAddress(Options::default()));
        self.open_game(0, cx);
        self.dialog = has_dialog.then_some(Dialog::Games);
        self.follow_reading(cx);
        Ok(())
    }

    /// English stands, unless the player says that the letters are their own.
    fn settle_letters(&mut self, are_own: bool, cx: &mut Context) {
        let Some(library) = &mut self.library else { return };
        match library.rival.take().filter(|_| are_own) {
            Some(letters) => {
                let text = library.pgn.clone();
                self.open_library(&text, Some(letters), cx).unwrap_or_else(|fault| cx.notice(fault));
            }
            None if library.len() == 1 => self.dialog = None,
            None => {}
        }
    }

    /// Tells whether reading is over.
    fn read_slice(&mut self, reading: Reading, cx: &mut Context) -> bool {
        if reading == Reading::Withdrawn && self.session.is_own && self.table().revision() > 0 {
            cx.request(Effect::Confirm(EARLIER_READING.into()));
        }
        let Some(library) = self.library.as_mut().filter(|library| library.progress().is_some()) else {
            return false;
        };
        if reading == Reading::GoOn {
            library.read_on();
        } else {
            library.stop();
        }
        if reading == Reading::Cancel {
            cx.notice(STOPPED.with(&[&library.len()]));
        }
        self.follow_reading(cx)
    }

    /// Keeps a new file as far as it has been read and, at its end, tells of its faults. Returns whether that is reached.
    fn follow_reading(&mut self, cx: &mut Context) -> bool {
        let Some(library) = &mut self.library else { return true };
        if let Some(percent) = library.progress() {
            library.pieces.iter_mut().for_each(|pieces| pieces.keep_up(&library.pgn, percent, cx));
            return false;
        }
        let Some(mut pieces) = library.pieces.take() else { return true };
        if let Some(complaint) = library.complaint() {
            cx.notice(complaint);
        }
        cx.request(Effect::Warn(std::mem::take(&mut library.warnings)));
        if library.len() > 1 {
            files::keep(&library.id, &library.pgn, &mut pieces, cx);
        }
        true
    }

    /// As [`Self::open_game`], and tells of any fault in it.
    pub(super) fn choose(&mut self, index: usize, cx: &mut Context) {
        if let Some(error) = self.library.as_ref().and_then(|library| library.error(index)) {
            cx.notice(error);
        }
        self.open_game(index, cx);
    }

    /// Opens a game of the file, with what the player has added to it.
    fn open_game(&mut self, index: usize, cx: &mut Context) {
        let Some((library, record)) =
            self.library.as_ref().and_then(|library| Some((library, library.record(index)?)))
        else {
            return;
        };
        let source = library.place_of(index);
        let studied = source.as_ref().and_then(|place| save::latest_of(&place.file, index, cx));
        let session = studied.unwrap_or_else(|| {
            let mut session = Session::read(record, Terms::PLAIN, cx);
            // A lone game is kept as it came; one of many is in its file.
            (session.is_own, session.source) = (source.is_none(), source);
            session
        });
        self.begin_in_place(session, cx);
    }

    pub(super) fn has_file(&self, env: &Env) -> bool {
        let is_kept = self.session.file().is_some_and(|file| files::is_kept(file, &env.store));
        is_kept || self.library.as_ref().is_some_and(|library| library.len() > 1)
    }

    /// Reads the file that the game is from. That takes a while, so it waits until the list is asked for.
    pub(super) fn fetch_library(&mut self, env: &Env) {
        if let Some(file) = self.session.file()
            && self.library.as_ref().is_none_or(|library| library.id != file)
        {
            self.library = files::text(file, &env.store).and_then(|text| Library::reopen(file, text));
        }
    }
}
