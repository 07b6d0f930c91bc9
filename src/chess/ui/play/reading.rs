//! Reading a game: swipes, autoplay, the engine, and the way back to the text.

use super::command::Command;
use super::mode::Mode;
use super::{ChessScreen, Dialog};
use crate::chess::rules::record::NodeId;
use crate::game::{Away, Context, Event, Key, Millis, Phase, Pointer};

/// How long autoplay shows a move, and how much longer for each letter of its comment.
const MOVE_MS: Millis = 1100.0;
const LETTER_MS: Millis = 50.0;
const LONGEST_MS: Millis = 30_000.0;
/// How far a finger goes sideways to turn a move, in pixels.
const SWIPE_LENGTH: f32 = 36.0;

impl ChessScreen {
    /// Tells whether the event was a reader's.
    pub(super) fn take_reader_event(&mut self, event: &Event, cx: &mut Context) -> bool {
        let is_study = self.session.studied.is_some() && self.mode != Mode::Write;
        match (Command::of(event), *event) {
            (Some(Command::Autoplay), _) if is_study => self.toggle_autoplay(cx),
            (_, Event::Key(_)) if self.table().is_prompting() => return false,
            (_, Event::Key(press)) if press.key == Key::Space && is_study => {
                if !press.repeat {
                    self.toggle_autoplay(cx);
                }
            }
            (_, Event::Key(press)) if press.key == Key::Escape && self.has_left_text() => {
                self.return_to_text(cx);
            }
            (Some(Command::BackToText), _) => self.return_to_text(cx),
            (Some(Command::AskEngine), _) if cx.assist => self.reader.asks_engine ^= true,
            (Some(Command::ShowText), _) => self.dialog = Some(Dialog::Text),
            (Some(Command::Read), _) if self.session.studied.is_some() => self.set_mode(Mode::Read, cx),
            (Some(Command::Analyse), _) if self.mode.is_for_readers() => self.set_mode(Mode::Play, cx),
            (_, Event::Wake) if self.reader.due().is_some_and(|due| cx.now >= due) => self.autoplay_move(cx),
            (_, Event::Away(Away::Hidden | Away::Stalled | Away::ScrolledOff)) => {
                self.reader.autoplay = None;
                return false;
            }
            _ => return false,
        }
        true
    }

    fn has_left_text(&self) -> bool {
        self.mode == Mode::Read && (self.session.trial.is_some() || self.reader.asks_engine)
    }

    fn return_to_text(&mut self, cx: &mut Context) {
        self.reader.asks_engine = false;
        self.session.end_trial(cx);
        cx.announce(self.table().quotation(cx));
    }

    /// At the end of a line, it starts again.
    fn toggle_autoplay(&mut self, cx: &mut Context) {
        if self.reader.autoplay.take().is_some() {
            return;
        }
        self.session.end_trial(cx);
        if self.table().record().next(self.table().shown()).is_some() {
            return self.autoplay_move(cx);
        }
        self.session.table.browse(Some(NodeId::START), cx);
        self.reader.autoplay = Some((NodeId::START, cx.now + MOVE_MS));
    }

    fn autoplay_move(&mut self, cx: &mut Context) {
        let table = &mut self.session.table;
        table.browse(table.record().next(table.shown()), cx);
        let pause = (MOVE_MS + LETTER_MS * table.comment().chars().count() as Millis).min(LONGEST_MS);
        self.reader.autoplay = table.record().next(table.shown()).map(|_| (table.shown(), cx.now + pause));
    }

    /// A reader who goes to a move of the text has left their trial, and one who goes anywhere, autoplay.
    pub(super) fn follow_reader(&mut self, cx: &mut Context) {
        if !self.session.is_off_the_text() {
            self.session.end_trial(cx);
        }
        let shown = self.table().shown();
        self.reader.autoplay.take_if(|(reached, _)| *reached != shown);
    }

    /// Steps through a game that is read, where a finger has gone sideways and made no move of it.
    pub(super) fn follow_finger(&mut self, pointer: Pointer, has_moved: bool, cx: &mut Context) -> bool {
        let can_swipe =
            pointer.touch && !has_moved && self.session.studied.is_some() && self.mode != Mode::Write;
        let down = self.reader.finger;
        match pointer.phase {
            Phase::Down => self.reader.finger = can_swipe.then_some(pointer),
            Phase::Move => {}
            Phase::Up | Phase::Cancel => self.reader.finger = None,
        }
        let is_lifted = |down: &Pointer| can_swipe && pointer.phase == Phase::Up && down.id == pointer.id;
        let Some(down) = down.filter(is_lifted) else { return false };
        let (across, upright) = (pointer.at.x - down.at.x, pointer.at.y - down.at.y);
        let table = &mut self.session.table;
        let is_on_graph = table.places(cx).graph.contains(down.at);
        if across.abs() < SWIPE_LENGTH.max(2.0 * upright.abs()) || is_on_graph || !table.put_down() {
            return false;
        }
        let (record, shown) = (table.record(), table.shown());
        table.browse(if across < 0.0 { record.next(shown) } else { record.parent(shown) }, cx);
        true
    }
}
