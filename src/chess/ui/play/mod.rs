//! Chess on one device: two people, the computer, or a game to look through.

mod analyst;
mod command;
mod commands;
mod library;
mod opening;
mod review;
mod save;
mod screen;
mod session;
mod terms;
pub mod text;
mod view;

use analyst::Analyst;
use command::Command;
use library::Library;
use session::Session;
use terms::Form;

use crate::chess::rules::Position;
use crate::chess::rules::record::Record;
use crate::chess::ui::distant::DistantPlay;
use crate::chess::ui::table::Table;
use crate::game::{Away, Context, Effect, Env, Event, Millis, Options, PasteDialog, Reply, Undoing};

/// The link parameters that set up a game here.
pub const PARAMETERS: [&str; 8] = ["fen", "pgn", "moves", "ply", "node", "opponent", "side", "clock"];

enum Dialog {
    NewGame(Form),
    Paste(PasteDialog),
    Games,
    Resign,
    Draw,
}

pub fn sets_up(options: &Options, env: &Env) -> bool {
    save::from_link(options, env).is_some()
}

pub struct ChessScreen {
    session: Session,
    analyst: Analyst,
    library: Option<Library>,
    dialog: Option<Dialog>,
    distant: &'static dyn DistantPlay,
    hidden: bool,
}

impl ChessScreen {
    pub fn open(distant: &'static dyn DistantPlay, options: &Options, cx: &mut Context) -> Self {
        let own =
            || (Session::fresh(Record::new(Position::start()), save::chosen_terms(&cx.store), cx), None);
        let (session, library) = save::from_link(options, cx).unwrap_or_else(own);
        Self::new(distant, session, library, cx)
    }

    pub fn resume(
        distant: &'static dyn DistantPlay,
        record: &str,
        link: Option<&Options>,
        cx: &mut Context,
    ) -> Option<Self> {
        let library = link.and_then(|link| Library::read(link.get("pgn")?).ok());
        Some(Self::new(distant, save::read(record, cx)?, library, cx))
    }

    fn new(
        distant: &'static dyn DistantPlay,
        session: Session,
        library: Option<Library>,
        cx: &mut Context,
    ) -> Self {
        let mut screen =
            Self { session, analyst: Analyst::default(), library, dialog: None, distant, hidden: false };
        screen.settle(cx);
        screen
    }

    fn table(&self) -> &Table {
        &self.session.table
    }

    fn take(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let mut reply = Reply::Ignored;
        if self.session.check_flag(cx) {
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Resign | Dialog::Draw));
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
        if self.take_file_event(event, cx) {
            return Reply::Changed;
        }
        if let Event::Key(press) = event
            && let Some(way) = press.undo_or_redo()
        {
            let command = if way == Undoing::Undo { Command::Undo } else { Command::Redo };
            self.answer(&Event::Command(&crate::game::Command::text(&command), ""), cx);
            return Reply::Changed;
        }
        match *event {
            Event::Command(..) | Event::Input(..) if self.use_paste_dialog(event, cx) => {}
            Event::Command(..) if self.command(event, cx) => {}
            Event::Returned(text) => self.take_back(&Options::parse(text), cx),
            Event::Input(key, value) if self.input(key, value, cx) => {}
            Event::Thought { text, done } => {
                self.analyst.hear(text, done, &mut self.session, cx);
                self.let_computer_move(cx);
            }
            Event::ThoughtFailed => self.analyst.give_up(),
            Event::Wake => self.let_computer_move(cx),
            Event::Stored => {}
            Event::Away(Away::Hidden) => {
                self.session.table.update(event, cx);
                self.hidden = true;
                self.session.paused = self.session.has_live_clock();
            }
            Event::Back(Away::Hidden) => self.hidden = false,
            _ => {
                let (reply, chosen) = match &mut self.analyst.review {
                    Some(review) => review.update(event, &mut self.session.table, cx),
                    None => self.session.table.update(event, cx),
                };
                if let Some(mv) = chosen {
                    self.session.play(mv, cx);
                }
                return reply;
            }
        }
        Reply::Changed
    }

    fn let_computer_move(&mut self, cx: &mut Context) {
        let Some(mv) = self.analyst.take_answer(cx.now) else { return };
        self.session.table.return_to_end();
        self.session.play(mv, cx);
        if let Some(premove) = self.session.table.take_premove() {
            self.session.play(premove, cx);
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

    /// Leaves the game on the board, and any link, for a game of the player's own.
    fn begin(&mut self, session: Session, cx: &mut Context) {
        cx.request(Effect::SetAddress(Options::default()));
        self.begin_in_place(session, cx);
    }

    /// As `begin`, but at a link it is the link's game.
    fn begin_in_place(&mut self, session: Session, cx: &mut Context) {
        cx.begin();
        self.analyst.stop(cx);
        (self.session, self.analyst, self.dialog) = (session, Analyst::default(), None);
    }

    /// Plays from the editor's position, or goes over a game with a friend.
    fn take_back(&mut self, returned: &Options, cx: &mut Context) {
        if let Some(start) = returned.get("fen").and_then(|fen| Position::from_fen(fen).ok()) {
            self.begin(Session::fresh(Record::new(start), self.session.terms(), cx), cx);
        } else if let Some(session) = returned.get("review").and_then(|record| save::read(record, cx)) {
            self.begin(session, cx);
            self.assist(&Command::Review, cx);
        }
    }
}
