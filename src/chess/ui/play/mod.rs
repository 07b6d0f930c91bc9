//! Chess on one device: two people, the computer, or a game to look through.

mod analyst;
mod commands;
mod distant;
mod library;
mod review;
mod save;
mod session;
mod terms;
pub mod text;
mod view;

use analyst::Analyst;
use library::Library;
pub use library::recognises;
pub use save::own_record;
use session::Session;
use terms::{Form, Terms};
pub use view::EQUALS;

use super::distant::DistantPlay;
use super::table::Table;
use crate::chess::rules::record::Record;
use crate::chess::rules::{Move, Position};
use crate::game::{Away, Context, Effect, Env, Event, Millis, Options, Reply, fingerprint, linked};

/// The link parameters that set up a game here.
pub const PARAMETERS: [&str; 8] = ["fen", "pgn", "moves", "ply", "node", "opponent", "side", "clock"];

enum Dialog {
    NewGame(Form),
    /// What has been typed or pasted, and why it was refused.
    Paste(String, Option<String>),
    Games,
    Resign,
    Draw,
}

pub struct Play {
    session: Session,
    /// Where it is saved: as the player's own game, or apart as a link's.
    key: String,
    /// A fingerprint of what is saved there, to tell another tab's change from our own.
    saved: Option<u64>,
    analyst: Analyst,
    library: Option<Library>,
    dialog: Option<Dialog>,
    distant: &'static dyn DistantPlay,
    hidden: bool,
}

impl Play {
    pub fn open(distant: &'static dyn DistantPlay, options: &Options, cx: &mut Context) -> Play {
        let (session, library, key) = match save::from_link(options, cx) {
            Some((session, library)) => {
                let key = save::link_key(&options.only(&PARAMETERS));
                if options.is_fresh() {
                    cx.forget(&key);
                }
                (save::load(&key, cx).unwrap_or(session), library, key)
            }
            None => (save::own_game(cx), None, save::OWN_GAME.into()),
        };
        let analyst = Analyst::default();
        let mut play =
            Play { session, key, saved: None, analyst, library, dialog: None, distant, hidden: false };
        play.saved = play.stored(cx);
        play.settle(cx);
        play
    }

    pub fn table(&self) -> &Table {
        &self.session.table
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let mut reply = Reply::Ignored;
        if self.session.check_flag(cx) {
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Resign | Dialog::Draw));
            self.save(cx);
            self.settle(cx);
            reply = Reply::Changed;
            if matches!(event, Event::Play(_)) {
                // The move came too late. The wake that was asked for shows the result.
                cx.wake_in(0.0);
                return Reply::Ignored;
            }
        }
        reply = reply.max(self.answer(event, cx));
        if reply == Reply::Changed {
            self.settle(cx);
        }
        reply
    }

    fn answer(&mut self, event: &Event, cx: &mut Context) -> Reply {
        if matches!(self.dialog, Some(Dialog::Games))
            && self.library.as_mut().is_some_and(|list| list.update(event))
        {
            return Reply::Changed;
        }
        if let Event::Key(press) = event
            && let Some(command) = press.undo_or_redo()
        {
            self.answer(&Event::Command(command, ""), cx);
            return Reply::Changed;
        }
        match *event {
            Event::Command(name, argument) if self.command(name, argument, cx) => {}
            Event::Input(key, value) if self.input(key, value, cx) => {}
            Event::File { text, .. } => {
                if let Err(complaint) = self.read_text(text, cx) {
                    cx.notice(complaint);
                }
            }
            Event::Thought { text, done } => {
                self.analyst.hear(text, done, &self.session, cx);
                self.let_computer_move(cx);
            }
            Event::ThoughtFailed => self.analyst.give_up(),
            Event::Wake => self.let_computer_move(cx),
            Event::Stored if self.stored(cx) != self.saved => self.follow_store(cx),
            Event::Stored => {}
            Event::Away(Away::Hidden) => {
                self.session.table.update(event, cx);
                self.hidden = true;
                if self.session.has_live_clock() && !self.session.paused {
                    self.command("pause", "", cx);
                }
            }
            Event::Back(Away::Hidden) => self.hidden = false,
            _ => {
                let bottom = self.table().bottom;
                let (reply, chosen) = match &mut self.analyst.review {
                    Some(review) => review.update(event, &mut self.session.table, cx),
                    None => self.session.table.update(event, cx),
                };
                if let Some(mv) = chosen {
                    self.play(mv, cx);
                } else if self.table().bottom != bottom {
                    self.save(cx);
                }
                return reply;
            }
        }
        Reply::Changed
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.session.play(mv, cx);
        self.save(cx);
    }

    fn let_computer_move(&mut self, cx: &mut Context) {
        let Some(mv) = self.analyst.take_answer(cx.now) else { return };
        self.session.table.return_to_end();
        self.play(mv, cx);
        if let Some(premove) = self.session.table.take_premove() {
            self.play(premove, cx);
        }
    }

    fn evaluates(&self, env: &Env) -> bool {
        env.assist && env.store.get(save::EVALUATION).is_some()
    }

    /// Makes the table, the worker and the timer follow whatever has changed.
    fn settle(&mut self, cx: &mut Context) {
        self.session.settle(cx);
        let evaluates = self.evaluates(cx);
        if self.hidden {
            self.analyst.stop(cx);
        } else {
            self.analyst.attend(&self.session, evaluates, cx);
        }
        self.session.table.advice = self.analyst.advice(&self.session, evaluates);
        self.session.table.face_to_face = self.session.computer.is_none()
            && self.session.studied.is_none()
            && cx.store.get(save::FACE_TO_FACE).is_some();
        let tick =
            self.session.clock.and_then(|clock| clock.face(self.session.turn(), cx.now).next_change_ms());
        let answer = self.analyst.due().map(|due| (due - cx.now).max(1.0));
        if let Some(delay) = answer.or(tick.map(Millis::from)) {
            cx.wake_in(delay);
        }
    }

    fn stored(&self, env: &Env) -> Option<u64> {
        env.store.get(&self.key).map(|saved| fingerprint(saved.as_bytes()))
    }

    fn save(&mut self, cx: &mut Context) {
        let is_blank = !self.session.has_moves() && self.session.start() == Position::start();
        if is_blank && self.key == save::OWN_GAME {
            cx.forget(&self.key);
        } else {
            let saved = save::write(&self.session, cx);
            linked::save(cx, &self.key, &saved);
        }
        self.saved = self.stored(cx);
    }

    /// Takes up what another tab or an import has put under this game's key.
    fn follow_store(&mut self, cx: &mut Context) {
        let session =
            if self.key == save::OWN_GAME { Some(save::own_game(cx)) } else { save::load(&self.key, cx) };
        if let Some(session) = session {
            self.replace(session, cx);
        }
        self.saved = self.stored(cx);
    }

    fn replace(&mut self, session: Session, cx: &mut Context) {
        self.analyst.stop(cx);
        (self.session, self.analyst, self.dialog) = (session, Analyst::default(), None);
    }

    /// Starts the player's own game anew. The one that it replaces can be had back from the menu.
    fn begin(&mut self, session: Session, cx: &mut Context) {
        if self.key != save::OWN_GAME {
            self.key = save::OWN_GAME.into();
            cx.request(Effect::SetAddress(Options::default()));
        }
        self.begin_in_place(session, cx);
    }

    /// As `begin`, but a link's game stays the link's.
    fn begin_in_place(&mut self, session: Session, cx: &mut Context) {
        let replaced = cx
            .store
            .get(&self.key)
            .filter(|saved| save::is_worth_keeping(saved, &cx.store))
            .map(String::from);
        if let Some(replaced) = replaced {
            cx.save(save::PREVIOUS_GAME, &replaced);
        }
        self.replace(session, cx);
        self.save(cx);
    }

    /// Starts a game from a position, against the present opponent.
    pub fn start_from(&mut self, start: Position, cx: &mut Context) {
        self.begin(Session::fresh(Record::new(start), self.session.terms(), cx), cx);
        self.settle(cx);
    }

    /// Opens a game to be looked through.
    fn study(&mut self, record: Record, cx: &mut Context) {
        self.begin(Session::read(record, Terms::PLAIN, cx), cx);
    }

    fn read_text(&mut self, text: &str, cx: &mut Context) -> Result<(), String> {
        let library = Library::read(text)?;
        if let Some(record) = library.record(0) {
            self.study(record, cx);
        }
        if let Some(complaint) = library.complaint() {
            cx.notice(complaint);
        }
        self.dialog = (library.len() > 1).then_some(Dialog::Games);
        self.library = Some(library);
        Ok(())
    }
}
