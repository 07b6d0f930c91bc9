//! Chess on one device: two people, the computer, or a game to read or to annotate.

mod analyst;
mod annotating;
mod author;
mod author_view;
mod best_lines;
mod command;
mod commands;
mod dial;
mod dialogs;
mod embed_choices;
mod exercises;
mod file_games;
mod first_opponent;
mod library;
mod link;
mod manners;
mod mode;
mod new_game;
mod open_file;
mod reader;
mod reading;
mod result;
pub(super) mod review;
mod save;
mod screen;
mod session;
mod sharing;
mod shown_lines;
mod terms;
pub mod text;
mod view;

use analyst::Analyst;
use author::Author;
use command::Command;
use embed_choices::EmbedChoices;
pub(super) use library::Library;
pub(super) use link::{library as library_of_link, record as record_of_link};
use mode::Mode;
pub(super) use mode::asks_for_exercises;
use new_game::Form;
use reader::Reader;
use session::Session;
use terms::Terms;

use crate::chess::rules::record::{GameResult, NodeId, Record};
use crate::chess::rules::{Color, Move, Position};
use crate::chess::ui::distant::DistantPlay;
use crate::chess::ui::table::{Reason, Table, TableCommand};
use crate::game::{
    Away, Command as _, Context, Effect, Env, Event, Millis, Options, PasteDialog, Reply, Undoing,
};

/// The link parameters that set up a game here.
pub const PARAMETERS: [&str; 14] = [
    "fen", "pgn", "moves", "ply", "node", "opponent", "side", "clock", "pgz", "view", "index", "arrows",
    "src", "variant",
];

/// Those of them that give moves or a position.
pub(super) const GAME_PARAMETERS: [&str; 5] = ["fen", "pgn", "pgz", "moves", "src"];

enum Dialog {
    NewGame(Form),
    Paste(PasteDialog),
    Games,
    Resign,
    Draw,
    /// The moves, in a frame that has no room for them.
    Text,
    Notes,
    Details,
}

pub fn sets_up(options: &Options, env: &Env) -> bool {
    link::session(options, env).is_some()
}

pub struct ChessScreen {
    session: Session,
    /// The game that a restart has replaced. Undo brings it back, until the player moves.
    replaced: Option<Session>,
    analyst: Analyst,
    library: Option<Library>,
    dialog: Option<Dialog>,
    distant: &'static dyn DistantPlay,
    hidden: bool,
    /// A link has set the game up.
    is_linked: bool,
    mode: Mode,
    reader: Reader,
    author: Author,
    embed: EmbedChoices,
    /// The side that the link puts at the bottom, in every game of its file.
    side: Option<Color>,
    /// A game of the file that opens once that is at hand.
    wanted_game: Option<usize>,
    /// All that is unsaved is the place in a bulky game, which can wait until the page is hidden.
    puts_off_saving: bool,
}

impl ChessScreen {
    pub fn open(distant: &'static dyn DistantPlay, options: &Options, cx: &mut Context) -> Self {
        let terms = save::chosen_terms(&cx.store);
        let own = || (Session::fresh(Record::new(terms.start(cx)), terms, cx), None);
        let linked = link::session(options, cx);
        let is_linked = linked.is_some();
        let (session, library) = linked.unwrap_or_else(own);
        if session.terms().is_chess960 && options.only(&GAME_PARAMETERS).is_empty() {
            // The address can't give this start again, so it is saved before the first move.
            cx.begin();
        }
        library.iter().for_each(|library| cx.request(Effect::Warn(library.warnings.clone())));
        let screen = Self::new(distant, session, library, Mode::of_link(options));
        Self { side: link::side(options), is_linked, ..screen }.settled(cx)
    }

    pub fn resume(
        distant: &'static dyn DistantPlay,
        record: &str,
        link: Option<&Options>,
        cx: &mut Context,
    ) -> Option<Self> {
        let (session, header) = (save::read(record, cx)?, Options::parse(record.lines().next()?));
        let library = link.filter(|_| session.source.is_some()).and_then(link::library);
        let mut screen = Self::new(distant, session, library, Mode::of_save(&header)).settled(cx);
        (screen.side, screen.is_linked) =
            (link.and_then(link::side), link.is_some_and(|link| !link.is_empty()));
        for uci in header.get("tried").unwrap_or_default().split(',') {
            if let Some(mv) = screen.table().position().uci_move(uci) {
                // They were heard and announced when they were made.
                let heard = cx.effects.len();
                screen.session.try_move(mv, cx);
                cx.effects.truncate(heard);
            }
        }
        Some(screen)
    }

    fn new(
        distant: &'static dyn DistantPlay,
        session: Session,
        library: Option<Library>,
        mode: Mode,
    ) -> Self {
        Self {
            session,
            replaced: None,
            analyst: Analyst::default(),
            library,
            dialog: None,
            distant,
            hidden: false,
            is_linked: false,
            mode,
            reader: Reader::default(),
            author: Author::default(),
            embed: EmbedChoices::default(),
            side: None,
            wanted_game: None,
            puts_off_saving: false,
        }
    }

    fn settled(mut self, cx: &mut Context) -> Self {
        self.settle(cx);
        self
    }

    fn table(&self) -> &Table {
        &self.session.table
    }

    /// Handles an event, and settles what it has changed.
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Reply {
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
        let (revision, shown) = (self.table().revision(), self.table().shown());
        // Whatever must be saved at once says so meanwhile.
        let was_put_off = std::mem::replace(&mut self.puts_off_saving, true);
        reply = reply.max(self.dispatch(event, cx));
        if reply != Reply::Changed {
            self.puts_off_saving = was_put_off;
            return reply;
        }
        if self.table().shown() != shown {
            self.keep_file(cx);
        }
        let is_mere_step = self.table().revision() == revision && *event != Event::Away(Away::Hidden);
        self.puts_off_saving &= is_mere_step && self.session.studied.is_some() && self.table().is_bulky();
        self.pack_file(*event == Event::Stored, cx);
        self.settle(cx);
        reply
    }

    /// Offers the event to each part of the screen in turn, and last to the table.
    fn dispatch(&mut self, event: &Event, cx: &mut Context) -> Reply {
        if self.take_file_event(event, cx) {
            return Reply::Changed;
        }
        if self.mode == Mode::Diagram && is_play(event) {
            return Reply::Ignored;
        }
        if self.take_author_event(event, cx)
            || self.take_reader_event(event, cx)
            || self.take_embed_choice(event)
        {
            return Reply::Changed;
        }
        if let Event::Key(press) = event
            && let Some(way) = press.undo_or_redo()
        {
            let command = if way == Undoing::Undo { Command::Undo } else { Command::Redo };
            self.dispatch(&Event::Command(&command.text(), ""), cx);
            return Reply::Changed;
        }
        match *event {
            Event::Command(..) | Event::Input(..) if self.use_paste_dialog(event, cx) => {}
            Event::Command(..) if self.take_opponent_answer(event, cx) || self.command(event, cx) => {}
            Event::Returned(text) => self.take_returned(&Options::parse(text), cx),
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
            Event::Away(Away::ScrolledOff) => self.session.paused = self.session.has_live_clock(),
            Event::Back(Away::Hidden) => self.hidden = false,
            _ => {
                let (reply, chosen) = match &mut self.analyst.review {
                    Some(review) => review.update(event, &mut self.session.table, cx),
                    None => self.session.table.update(event, cx),
                };
                if let Some(mv) = chosen {
                    self.play(mv, cx);
                }
                if self.mode == Mode::Write {
                    self.keep_sketches(cx);
                }
                if let Some(TableCommand::Goto(_)) = TableCommand::of(event) {
                    self.dialog.take_if(|dialog| matches!(dialog, Dialog::Text));
                }
                let is_swipe = match *event {
                    Event::Pointer(pointer) => self.follow_finger(pointer, chosen.is_some(), cx),
                    _ => false,
                };
                if !is_swipe {
                    return reply;
                }
            }
        }
        Reply::Changed
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        match self.mode {
            Mode::Play | Mode::Puzzle => self.session.play(mv, cx),
            Mode::Read | Mode::Diagram => self.session.try_move(mv, cx),
            Mode::Write => self.write_move(mv, cx),
        }
    }

    /// Moves that a reader was trying stay, as a variation.
    fn set_mode(&mut self, mode: Mode, cx: &mut Context) {
        if self.mode == Mode::Write {
            self.end_annotating();
        }
        self.session.is_own |= self.session.trial.take().is_some();
        (self.session.table.last_of_text, self.reader, self.dialog) = (None, Reader::default(), None);
        self.analyst.review = None;
        match mode {
            Mode::Write => self.begin_annotating(),
            Mode::Read => self.session.study(),
            _ => {}
        }
        // The mode is saved at once, even with a bulky game.
        (self.mode, self.puts_off_saving) = (mode, false);
        cx.announce(self.table().quotation(cx));
    }

    fn let_computer_move(&mut self, cx: &mut Context) {
        let Some(mv) = self.analyst.take_answer(cx.now) else { return };
        self.session.table.return_to_end();
        if self.analyst.resigns() {
            self.session.finish(GameResult::Win(!self.session.turn()), Reason::Resignation, cx);
            return cx.announce(text::COMPUTER_RESIGNS);
        }
        self.session.play(mv, cx);
        if let Some(premove) = self.session.table.take_premove() {
            self.session.play(premove, cx);
        }
    }

    fn evaluates(&self, env: &Env) -> bool {
        let is_set = env.store.get(save::EVALUATION).is_some();
        env.assist && if self.mode.is_for_readers() { self.reader.asks_engine } else { is_set }
    }

    /// Makes the table, the worker and the timer follow whatever has changed.
    fn settle(&mut self, cx: &mut Context) {
        self.replaced.take_if(|_| self.session.is_own);
        self.follow_file(cx);
        self.follow_reader(cx);
        self.session.table.is_authoring = self.mode == Mode::Write;
        self.session.settle(cx);
        let evaluates = self.evaluates(cx);
        self.session.is_helped |= evaluates && self.session.studied.is_none() && !self.table().is_finished();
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
        let due = [self.analyst.due(), self.reader.due()].into_iter().flatten().reduce(Millis::min);
        let until_due = due.map(|due| (due - cx.now).max(1.0));
        if let Some(delay) = until_due.or(tick.map(Millis::from)) {
            cx.wake_in(delay);
        }
    }

    /// Leaves the game on the board, and any link, for a game of the player's own.
    fn begin(&mut self, session: Session, cx: &mut Context) {
        cx.request(Effect::SetAddress(Options::default()));
        (self.mode, self.side, self.is_linked) = (Mode::Play, None, false);
        self.begin_in_place(session, cx);
    }

    /// As `begin`, but at a link it is the link's game. A reader goes on reading, from its first position.
    /// Returns the game that was on the board.
    fn begin_in_place(&mut self, mut session: Session, cx: &mut Context) -> Session {
        let is_same_file = session.source.is_some() && session.file() == self.session.file();
        if let Some(side) = self.side.filter(|_| is_same_file) {
            session.table.bottom = side;
        }
        if self.mode.is_for_readers() {
            session.study();
        } else if !is_same_file {
            self.mode = Mode::Play;
        }
        if self.mode == Mode::Read {
            session.table.show(NodeId::START, None);
        }
        (self.reader, self.author, self.embed) = Default::default();
        (self.wanted_game, self.puts_off_saving) = (None, false);
        cx.begin();
        self.analyst.stop(cx);
        (self.replaced, self.analyst, self.dialog) = (None, Analyst::default(), None);
        std::mem::replace(&mut self.session, session)
    }

    /// Plays from the editor's position, or goes over a game with a friend.
    fn take_returned(&mut self, returned: &Options, cx: &mut Context) {
        if let Some(start) = returned.get("fen").and_then(|fen| Position::from_fen(fen).ok()) {
            let terms = Terms { is_chess960: start.is_chess960(), ..self.session.terms() };
            self.begin(Session::fresh(Record::new(start), terms, cx), cx);
        } else if let Some(session) = returned.get("review").and_then(|record| save::read(record, cx)) {
            self.begin(session, cx);
            self.assist(&Command::Review, cx);
        }
    }
}

/// Whether the event would move a piece or go to another position.
fn is_play(event: &Event) -> bool {
    matches!(
        event,
        Event::Pointer(_)
            | Event::Key(_)
            | Event::Steer { .. }
            | Event::Play(_)
            | Event::Command("square", _)
    )
}
