//! What the buttons and fields of the screen do.

use super::command::Command;
use super::dial::Mark;
use super::mode::Mode;
use super::new_game::Form;
use super::review::Review;
use super::session::Session;
use super::terms::Terms;
use super::{ChessScreen, Dialog, manners, save, text};
use crate::chess::remote;
use crate::chess::rules::record::{GameResult, NodeId, Record};
use crate::chess::rules::{Color, Position};
use crate::chess::saves::kept::Diagram;
use crate::chess::ui::distant::{self, Entry};
use crate::chess::ui::table::Reason;
use crate::chess::worker::Level;
use crate::game::{Common, Context, Effect, Env, Event, PasteDialog};

impl ChessScreen {
    /// Tells whether the event is one of these commands.
    pub(super) fn command(&mut self, event: &Event, cx: &mut Context) -> bool {
        if let (Some(Mark::Level(number)), Some(Dialog::NewGame(form))) = (Mark::of(event), &mut self.dialog)
        {
            form.set_level(Level::new(number));
            return true;
        }
        match (Command::of(event), Entry::of(event)) {
            (Some(command), _) => {
                self.change_game(&command, cx)
                    || self.start_another(&command, cx)
                    || self.assist(&command, cx)
                    || self.go_to_exercises(&command, cx)
                    || self.open_dialog(&command, cx)
            }
            (_, Some(entry)) => {
                self.go_to_friend(entry, cx);
                true
            }
            _ => Common::of(event) == Some(Common::Close) && self.dialog.take().is_some(),
        }
    }

    fn change_game(&mut self, command: &Command, cx: &mut Context) -> bool {
        let is_open = self.is_open_for_play();
        let session = &mut self.session;
        match command {
            Command::Undo if session.can_undo() => session.undo(cx),
            Command::Redo => session.redo(cx),
            Command::Pause if session.has_live_clock() => session.paused = !session.paused,
            Command::MainLine if self.mode == Mode::Play => session.promote_line(),
            Command::ResignWhite | Command::ResignBlack if is_open => {
                self.dialog = None;
                let winner = if *command == Command::ResignWhite { Color::Black } else { Color::White };
                session.finish(GameResult::Win(winner), Reason::Resignation, cx);
            }
            Command::DrawAgreed if is_open => {
                self.dialog = None;
                let (record, outlook) = (session.table.record(), session.outlook);
                if session
                    .computer
                    .is_none_or(|computer| manners::accepts_draw(record, computer.color, outlook))
                {
                    session.finish(GameResult::Draw, Reason::Agreement, cx);
                } else {
                    cx.notice(text::DRAW_DECLINED);
                }
            }
            _ => return false,
        }
        true
    }

    fn start_another(&mut self, command: &Command, cx: &mut Context) -> bool {
        match (command, &self.dialog) {
            (Command::Restart, _) if self.mode.is_for_readers() => {
                self.session.table.browse(Some(NodeId::START), cx)
            }
            (Command::PreviousGame | Command::NextGame, _) => {
                return self.turn_game(*command == Command::NextGame, cx);
            }
            (Command::Restart | Command::Rematch, _) => self.restart(*command == Command::Rematch, cx),
            (Command::Undo, _) => {
                let Some(session) = self.replaced.take() else { return false };
                self.begin_in_place(session, cx);
                cx.announce(self.table().quotation(cx));
            }
            (&Command::Level(number), _) => {
                let terms = Terms { opponent: Level::new(number), ..self.terms_as_chosen(cx) };
                self.begin_own(terms.start(cx), terms, cx);
            }
            (Command::Start | Command::Minutes | Command::Increment, Some(Dialog::NewGame(_))) => {
                if let Some((start, terms)) = self.next_game(cx) {
                    self.begin_own(start, terms, cx);
                }
            }
            (&Command::Choose(index), _) => self.choose(index, cx),
            (Command::Edit, _) => {
                let diagram = Diagram {
                    setup: self.table().position().setup(),
                    bottom: self.table().bottom,
                    is_edited: false,
                };
                cx.request(Effect::Push(diagram.write().record));
            }
            _ => return false,
        }
        true
    }

    fn restart(&mut self, swaps_sides: bool, cx: &mut Context) {
        let terms = self.session.terms();
        let side = terms.side.map(|side| if swaps_sides { !side } else { side });
        let fresh = Session::fresh(Record::new(self.session.start()), Terms { side, ..terms }, cx);
        // It is kept with its clock stopped, so that the frame knows it again if it comes back.
        self.session.paused = true;
        self.session.settle(cx);
        cx.request(Effect::Keep(save::write(&self.session, self.mode, self.author.draft, cx)));
        self.mode = Mode::Play;
        let earlier = self.replaced.take();
        self.replaced = Some(self.begin_in_place(fresh, cx)).filter(Session::can_undo).or(earlier);
        cx.announce(if self.replaced.is_some() { text::RESTARTED } else { text::NEW_GAME });
    }

    /// The game's terms, but with a side to be drawn by lot if that is what the player chose.
    fn terms_as_chosen(&self, env: &Env) -> Terms {
        let terms = self.session.terms();
        Terms { side: save::chosen_terms(&env.store).side.and(terms.side), ..terms }
    }

    /// Its terms are remembered for the next.
    fn begin_own(&mut self, start: Position, terms: Terms, cx: &mut Context) {
        save::remember_terms(terms, cx);
        self.begin(Session::fresh(Record::new(start), terms, cx), cx);
        cx.announce(text::NEW_GAME);
    }

    /// With the present settings, or those of the "New game" form, which this closes.
    fn go_to_friend(&mut self, entry: Entry, cx: &mut Context) {
        if let Some((start, terms)) = self.next_game(cx) {
            self.dialog = None;
            let side = terms.side.unwrap_or(Color::ALL[cx.random_seed() as usize % 2]);
            cx.request(Effect::Cover(distant::write_start(&(
                entry,
                remote::Terms { start, side, clock: terms.clock },
            ))));
        }
    }

    /// What a new game would be: as the open form says, or else like the present one.
    fn next_game(&self, env: &Env) -> Option<(Position, Terms)> {
        match &self.dialog {
            Some(Dialog::NewGame(form)) => {
                let terms = form.terms()?;
                Some((if form.from_here { *self.table().position() } else { terms.start(env) }, terms))
            }
            _ => Some((self.session.start(), self.session.terms())),
        }
    }

    pub(super) fn assist(&mut self, command: &Command, cx: &mut Context) -> bool {
        match command {
            _ if !cx.assist => return false,
            Command::Hint => {
                self.session.is_helped |= self.table().can_move();
                self.analyst.ask_for_hint(&self.session);
            }
            Command::Evaluation if self.mode.is_for_readers() => self.reader.asks_engine ^= true,
            Command::Evaluation => set_flag(save::EVALUATION, !self.evaluates(cx), cx),
            &Command::Line(rank) => self.press_line(rank, cx),
            Command::Review if self.analyst.review.is_some() => {
                self.analyst.appraisal = self.analyst.review.take()
            }
            Command::Review => {
                if self.mode != Mode::Play {
                    self.set_mode(Mode::Play, cx);
                }
                let begun = self.analyst.appraisal.take();
                self.analyst.review = Some(begun.unwrap_or_else(|| Review::new(self.table().record())));
            }
            _ => return false,
        }
        true
    }

    fn open_dialog(&mut self, command: &Command, cx: &mut Context) -> bool {
        self.dialog = Some(match command {
            Command::New => Dialog::NewGame(Form::new(self.terms_as_chosen(cx))),
            Command::Paste => Dialog::Paste(PasteDialog::default()),
            Command::FileGames if self.has_file(cx) => {
                self.fetch_library(cx);
                Dialog::Games
            }
            Command::Resign if self.is_open_for_play() => Dialog::Resign,
            Command::Draw if self.is_open_for_play() => Dialog::Draw,
            _ => return false,
        });
        true
    }

    fn is_open_for_play(&self) -> bool {
        self.mode == Mode::Play && !self.table().is_finished()
    }

    /// Tells whether the event was for that dialog.
    pub(super) fn use_paste_dialog(&mut self, event: &Event, cx: &mut Context) -> bool {
        let Some(Dialog::Paste(dialog)) = &mut self.dialog else { return false };
        let Some(text) = dialog.submitted(event) else { return dialog.take_typing(event) };
        if let (Err(fault), Some(Dialog::Paste(dialog))) = (self.read_text(&text, cx), &mut self.dialog) {
            dialog.fault = Some(fault);
        }
        true
    }

    /// Tells whether the field is one of these.
    pub(super) fn input(&mut self, key: &str, value: &str, cx: &mut Context) -> bool {
        match (key, &mut self.dialog) {
            ("face-to-face", _) => set_flag(save::FACE_TO_FACE, value == "1", cx),
            (_, Some(Dialog::NewGame(form))) => form.input(key, value),
            _ => return false,
        }
        true
    }
}

fn set_flag(key: &str, on: bool, cx: &mut Context) {
    if on { cx.save(key, "on") } else { cx.forget(key) }
}
