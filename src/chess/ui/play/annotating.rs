//! Annotating a game. Each change can be undone, and a run of typing in one field is one change.

use super::command::Command;
use super::mode::Mode;
use super::{ChessScreen, Dialog, text};
use crate::chess::rules::record::{GameResult, NodeId};
use crate::chess::rules::{Color, Move};
use crate::chess::saves::kept::Draft;
use crate::chess::ui::board::Hue;
use crate::chess::ui::table::{JUDGEMENTS, Table};
use crate::game::{Context, Effect, Event, Text, UndoStack, Undoing};

pub(super) const COMMENT: &str = "comment";
pub(super) const INTRODUCTION: &str = "introduction";
pub(super) const RESULT: &str = "result";
pub(super) const RESULTS: [GameResult; 4] =
    [GameResult::Open, GameResult::Win(Color::White), GameResult::Draw, GameResult::Win(Color::Black)];

/// The glyphs that judge the position, from White's win to Black's.
pub(super) const ASSESSMENTS: [u8; 8] = [18, 16, 14, 10, 13, 15, 17, 19];
/// Those that go with any other.
pub(super) const REMARKS: [u8; 5] = [7, 146, 36, 40, 132];

/// The tags that can be edited. Each is the key of its field.
pub(super) const DETAILS: [(&str, Text); 9] = [
    ("White", crate::chess::ui::text::WHITE),
    ("WhiteElo", text::WHITE_RATING),
    ("Black", crate::chess::ui::text::BLACK),
    ("BlackElo", text::BLACK_RATING),
    ("Event", text::EVENT),
    ("Site", text::SITE),
    ("Date", text::DATE),
    ("Round", text::ROUND),
    ("Annotator", text::ANNOTATOR),
];

impl ChessScreen {
    /// Not while a clock or the computer waits for a move.
    pub(super) fn can_annotate(&self) -> bool {
        self.table().is_finished() || self.session.can_rearrange()
    }

    pub(super) fn begin_annotating(&mut self) {
        if self.author.left_at != self.table().revision() {
            self.author.undo = UndoStack::default();
        }
        self.session.forget_undone();
    }

    pub(super) fn end_annotating(&mut self) {
        (self.author.typing, self.author.left_at) = (None, self.table().revision());
        self.session.table.set_pen(None);
        if self.session.studied.is_some() {
            self.session.study();
        }
    }

    /// Tells whether the event was an author's.
    pub(super) fn take_author_event(&mut self, event: &Event, cx: &mut Context) -> bool {
        match (Command::of(event), *event) {
            (Some(Command::Annotate), _) if self.can_annotate() => self.set_mode(Mode::Write, cx),
            _ if self.mode != Mode::Write => return false,
            (Some(command), _) => return self.author_command(command, cx),
            (_, Event::Input(key, value)) => return self.author_input(key, value, cx),
            // Enter in a field of the details.
            (_, Event::Command(key, _)) if DETAILS.iter().any(|detail| detail.0 == key) => self.dialog = None,
            _ => return false,
        }
        true
    }

    fn author_command(&mut self, command: Command, cx: &mut Context) -> bool {
        let (shown, now) = (self.table().shown(), cx.now);
        let branch = self.table().record().branch(shown);
        match command {
            Command::StopAnnotating => self.set_mode(Mode::Play, cx),
            Command::Undo => self.step_back(Undoing::Undo, cx),
            Command::Redo => self.step_back(Undoing::Redo, cx),
            Command::Notes => {
                self.dialog = Some(Dialog::Notes);
                // A phone's keyboard would cover the glyphs.
                cx.effects.extend((!cx.device.touch).then_some(Effect::Focus(COMMENT)));
            }
            Command::Details => self.dialog = Some(Dialog::Details),
            Command::TakePen => self.session.table.set_pen(Some(Hue::Green)),
            Command::Pen(index) => self.session.table.set_pen(Hue::IN_PGN.get(index).copied()),
            Command::DropPen => self.session.table.set_pen(None),
            Command::Wipe => self.change(cx, &|table| table.set_sketches(&[])),
            Command::Glyph(glyph) if shown != NodeId::START => {
                let groups = [&JUDGEMENTS[..], &ASSESSMENTS];
                let rivals = groups.into_iter().find(|group| group.contains(&glyph)).unwrap_or_default();
                self.change(cx, &|table| table.toggle_glyph(glyph, rivals));
            }
            Command::PromoteVariation | Command::MainLine if self.can_promote() => {
                self.change(cx, &Table::promote_variation);
                cx.announce(text::PROMOTED);
            }
            Command::DeleteVariation | Command::DeleteMoves if self.can_delete() => {
                let first = branch.filter(|_| command == Command::DeleteVariation).unwrap_or(shown);
                self.change(cx, &|table| table.delete_from(first, now));
                self.dialog = None;
                cx.request(Effect::Confirm(text::DELETED.into()));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn can_promote(&self) -> bool {
        let record = self.table().record();
        let fork = record.branch(self.table().shown()).and_then(|branch| record.parent(branch));
        fork.is_some_and(|fork| self.session.can_rearrange() || !record.is_on_main_line(fork))
    }

    pub(super) fn can_delete(&self) -> bool {
        let shown = self.table().shown();
        shown != NodeId::START
            && (self.session.can_rearrange() || !self.table().record().is_on_main_line(shown))
    }

    fn author_input(&mut self, key: &str, value: &str, cx: &mut Context) -> bool {
        let write: &dyn Fn(&mut Table) = match key {
            COMMENT => &|table| table.set_comment(value),
            INTRODUCTION => &|table| table.set_introduction(value),
            "Date" => &|table| table.set_detail(key, &value.replace(['-', '/'], ".")),
            RESULT if self.session.can_rearrange() => {
                let result = value.parse().ok().and_then(|index: usize| RESULTS.get(index));
                self.change(cx, &|table| table.set_result(result.copied().unwrap_or_default()));
                return true;
            }
            _ if DETAILS.iter().any(|detail| detail.0 == key) => &|table| table.set_detail(key, value),
            _ => return false,
        };
        let shown = self.table().shown();
        if self.author.typed(key, shown).is_some() {
            write(&mut self.session.table);
            self.count_change(cx);
        } else {
            self.change(cx, write);
        }
        self.author.typing = Some((key.into(), shown, value.into()));
        true
    }

    /// A move that the record has already is only a step.
    pub(super) fn write_move(&mut self, mv: Move, cx: &mut Context) {
        let (before, revision) = (self.table().snapshot(), self.table().revision());
        self.session.play(mv, cx);
        if self.table().revision() != revision {
            self.author.undo.push(before);
            self.count_change(cx);
        }
    }

    /// What an author draws stays.
    pub(super) fn keep_sketches(&mut self, cx: &mut Context) {
        let drawn = self.session.table.take_sketches();
        if !drawn.is_empty() {
            self.author.undo.push(self.table().snapshot());
            let words = self.session.table.toggle_sketches(&drawn);
            cx.announce(if words.is_empty() { text::DELETED.into() } else { words });
            self.count_change(cx);
        }
    }

    fn change(&mut self, cx: &Context, change: &dyn Fn(&mut Table)) {
        self.author.undo.push(self.table().snapshot());
        change(&mut self.session.table);
        self.count_change(cx);
    }

    fn step_back(&mut self, way: Undoing, cx: &mut Context) {
        let present = self.table().snapshot();
        if let Some(snapshot) = self.author.undo.step(way, &present) {
            self.session.table.restore(snapshot, cx.now);
            self.count_change(cx);
            cx.announce(self.table().quotation(cx));
        }
    }

    fn count_change(&mut self, cx: &Context) {
        self.author.draft.get_or_insert_with(|| Draft { id: cx.random_seed(), changes: 0 }).changes += 1;
        (self.author.typing, self.session.is_own) = (None, true);
    }
}
