//! All of a chess screen but its buttons: the board, the players' seats and the list of moves,
//! around one record. Its owner decides who may move, and plays the moves that are chosen.

mod annotate;
mod command;
mod control;
mod earning;
mod ending;
mod input;
mod layout;
mod link;
mod list;
mod notes;
mod player_line;
mod seat;
mod sounds;
mod view;

pub(crate) use annotate::Snapshot;
pub(crate) use command::Command as TableCommand;
pub(crate) use control::Control;
use ending::TERMINATION;
pub use ending::{Ending, Reason};
pub(crate) use link::bookmark;
pub(crate) use notes::{BAD_MOVE, GOOD_MOVE, INTERESTING_MOVE, JUDGEMENTS, sketches_in};
pub(crate) use seat::Seat;
pub(crate) use view::flip_button;

use std::cell::OnceCell;

use super::board::Board;
use super::notation::Notation;
use super::text;
use crate::chess::format::command;
use crate::chess::rules::clock::parse_reading;
use crate::chess::rules::record::{GameResult, NodeId, Notes, Record};
use crate::chess::rules::{Color, Move, Position, Role};
use crate::game::{Context, Effect, Millis, Options};

/// What the engine has to say, where it is asked.
#[derive(Default)]
pub(crate) struct Advice {
    pub arrow: Option<Move>,
    /// White's share of the evaluation bar, in thousandths.
    pub gauge: Option<u32>,
    /// Annotation glyphs beyond the record's own.
    pub glyphs: Vec<(NodeId, u8)>,
    /// Leave a strip below the board for a graph.
    pub graph: bool,
}

pub(crate) struct Table {
    /// The side that is nearest the player.
    pub bottom: Color,
    /// White's, then Black's.
    pub seats: [Seat; 2],
    pub(crate) face_to_face: bool,
    /// The board takes the room of the players' lines.
    pub(crate) hides_players: bool,
    pub(crate) advice: Advice,
    /// The moves are laid out as a text, even before they have a comment.
    pub(crate) is_authoring: bool,
    /// The newest move of the author's, while a reader tries moves of their own.
    pub(crate) last_of_text: Option<NodeId>,
    /// It changes only through [`Table::edit`].
    record: Record,
    /// Counts those changes.
    revision: u32,
    /// The record as a link's parameter, which takes long to make.
    packed: OnceCell<Options>,
    control: Control,
    board: Board,
    /// The position that is shown; the next two fields are about it.
    shown: NodeId,
    ending: Option<Ending>,
    /// What White and Black have taken, the least first.
    captures: [Vec<Role>; 2],
    /// When the ending came into sight.
    ended: Millis,
    /// The ends of main lines that gave way to another, each with its result and its `Termination`.
    former_ends: Vec<(NodeId, GameResult, Option<String>)>,
    /// A move that is being typed.
    typed: String,
    /// Why the last move that was typed or picked from a list was refused.
    complaint: String,
    /// The move whose very long comment the reader has asked for.
    unfolded: Option<NodeId>,
    /// Forward has led to this position, and may well be pressed again.
    has_stepped_here: bool,
}

impl Table {
    /// At the end of the game's main line, with nobody to move yet.
    pub fn new(record: Record) -> Table {
        let mut table = Table {
            bottom: Color::White,
            seats: Default::default(),
            face_to_face: false,
            hides_players: false,
            advice: Advice::default(),
            is_authoring: false,
            last_of_text: None,
            revision: 0,
            packed: OnceCell::new(),
            unfolded: None,
            has_stepped_here: false,
            control: Control::Nobody,
            board: Board::new(*record.start()),
            shown: NodeId::START,
            ending: None,
            captures: Default::default(),
            ended: Millis::MIN,
            former_ends: Vec::new(),
            typed: String::new(),
            complaint: String::new(),
            record,
        };
        table.show(table.record.end(), None);
        table
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    fn edit(&mut self) -> &mut Record {
        (self.revision, self.packed) = (self.revision.wrapping_add(1), OnceCell::new());
        &mut self.record
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.edit().set_tag(name, value);
    }

    pub(crate) fn shown(&self) -> NodeId {
        self.shown
    }

    pub(crate) fn position(&self) -> &Position {
        self.board.position()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.record.result != GameResult::Open
    }

    /// Whether it ended by resignation, agreement or time.
    pub(crate) fn was_given_up(&self) -> bool {
        Ending::recorded(&self.record).is_some_and(|ending| ending.reason.is_some())
    }

    pub(crate) fn has_ended_by(&self, reason: Reason) -> bool {
        Ending::recorded(&self.record).is_some_and(|ending| ending.reason == Some(reason))
    }

    pub fn set_control(&mut self, control: Control) {
        self.control = control;
        let turn = self.position().turn();
        let is_live = self.ending.is_none();
        let is_latest = is_live && self.shown == self.record.end();
        self.board.set_mover(match control {
            Control::Side(color) if is_latest => Some(color),
            Control::Both if is_latest => Some(turn),
            Control::Anywhere if is_live => Some(turn),
            Control::Study if !self.ending.is_some_and(Ending::is_by_rules) => Some(turn),
            _ => None,
        });
    }

    pub(crate) fn can_move(&self) -> bool {
        self.board.can_move()
    }

    /// The premove, once it can be played.
    pub fn take_premove(&mut self) -> Option<Move> {
        self.board.take_premove()
    }

    /// Shows a position; the pieces glide if it is told the time.
    pub(crate) fn show(&mut self, node: NodeId, now: Option<Millis>) {
        let mut keys = Vec::new();
        self.captures = Default::default();
        let position = self.record.replay(node, &mut |before, mv| {
            keys.push(before.key());
            if let Some((_, role)) = mv.and_then(|mv| before.captured(mv)) {
                let taken = &mut self.captures[before.turn().index()];
                taken.insert(taken.iter().filter(|&&other| other < role).count(), role);
            }
        });
        let by_rules = position.outcome(&keys).filter(|_| self.record.next(node).is_none()).map(Ending::from);
        let mut ending = by_rules;
        if node == self.record.end() {
            // Over the board, players may play on where we would call a draw.
            let stands = by_rules.filter(|ending| {
                !position.has_moves() || [GameResult::Open, ending.result].contains(&self.record.result)
            });
            ending = stands.or(Ending::recorded(&self.record));
            if let Some(ending) = ending.filter(|_| !self.is_finished()) {
                self.edit().result = ending.result;
            }
        }
        (self.shown, self.ending, self.ended) = (node, ending, now.unwrap_or(Millis::MIN));
        self.complaint.clear();
        (self.unfolded, self.has_stepped_here) = (None, false);
        self.board.show(position, self.record.move_to(node), now);
        self.set_control(self.control);
    }

    /// Readies the table for the opponent's move, where the player was looking back.
    pub(crate) fn return_to_end(&mut self) {
        if self.shown != self.record.end() {
            self.show(self.record.end(), None);
        }
    }

    /// Shows a position and tells of it: with the sound of its move, if that is the next one.
    pub(crate) fn go_to(&mut self, node: NodeId, cx: &mut Context) {
        let is_step = self.record.parent(node) == Some(self.shown);
        self.show(node, Some(cx.now));
        let Some(parent) = self.record.parent(node) else { return cx.announce(text::START_POSITION) };
        let (before, mv) = (self.record.position(parent), self.record.move_to(node));
        cx.announce(text::spoken_move(&before, mv, self.position()));
        if is_step {
            cx.sound(sounds::of_move(&before, mv, self.position()));
        }
    }

    /// Plays a move in the position that is shown, following the record where it has that move.
    pub(crate) fn play(&mut self, mv: Move, cx: &mut Context) {
        let mut parent = self.shown;
        let mut node =
            self.record.children(parent).into_iter().find(|&id| self.record.move_to(id) == Some(mv));
        if node.is_none() {
            if parent == self.record.end() && self.is_finished() {
                self.branch_off();
                parent = self.shown;
            }
            let before = *self.position();
            node = self.edit().add(parent, &before, Some(mv)).map(|added| added.0);
        }
        let Some(node) = node else { return };
        self.go_to(node, cx);
        cx.request(Effect::Moved(self.record.san(node).into()));
        self.celebrate(cx);
    }

    /// Has the game keep its end: play goes on in a variation that repeats its last move.
    pub(crate) fn branch_off(&mut self) {
        let Some(parent) = self.record.parent(self.shown) else { return };
        let mv = self.record.move_to(self.shown);
        let mut twins = self.record.children(parent).into_iter().skip(1);
        let twin = twins.find(|&id| self.record.move_to(id) == mv);
        let before = self.record.position(parent);
        self.shown = twin.or_else(|| Some(self.edit().add(parent, &before, mv)?.0)).unwrap_or(self.shown);
    }

    pub(crate) fn shows_an_ending(&self) -> bool {
        self.ending.is_some()
    }

    fn celebrate(&self, cx: &mut Context) {
        if let Some(ending) = self.ending {
            cx.sound(sounds::of_result(ending.result, self.control));
            cx.vibrate(60);
        }
    }

    fn edit_notes(&mut self) -> &mut Notes {
        let shown = self.shown;
        self.edit().notes_mut(shown)
    }

    /// Adds a comment to the move that is shown.
    pub(crate) fn push_comment(&mut self, comment: String) {
        self.edit_notes().comments.push(comment);
    }

    /// A side's time in the position that is shown, where the record has it.
    pub(crate) fn recorded_time(&self, color: Color) -> Option<u32> {
        let has_just_moved = self.position().turn() != color;
        let node = if has_just_moved { self.shown } else { self.record.parent(self.shown)? };
        parse_reading(command(&self.record.notes(node).comments, "clk")?)
    }

    /// Ends the game after the last move of its main line.
    pub(crate) fn finish(&mut self, ending: Ending, cx: &mut Context) {
        self.edit().result = ending.result;
        if let Some(termination) = ending.reason.and_then(Reason::termination) {
            self.edit().set_tag(TERMINATION, termination);
        }
        self.show(self.record.end(), Some(cx.now));
        self.celebrate(cx);
    }

    /// Forgets the result. One that the rules decide comes back when its position is shown.
    pub(crate) fn reopen(&mut self) {
        self.edit().result = GameResult::Open;
        self.edit().remove_tag(TERMINATION);
    }

    /// Takes back the last move of a line. [`Table::put_back`] is the inverse.
    pub(crate) fn take_back(&mut self, node: NodeId, cx: &mut Context) {
        let Some(parent) = self.record.parent(node) else { return };
        if node == self.record.end() {
            self.reopen();
        }
        self.edit().detach(node);
        if self.record.next(parent).is_some() {
            // A variation may have become the main line, and its end the game's result.
            self.recall_result();
            self.show(self.record.end(), None);
        }
        self.show(parent, Some(cx.now));
        cx.announce(text::TAKEN_BACK.with(&[&Notation::of(cx).spell(self.record.san(node))]));
    }

    pub(crate) fn put_back(&mut self, node: NodeId, cx: &mut Context) {
        self.edit().attach(node);
        self.go_to(node, cx);
    }

    /// Makes the line that is shown the game's main line.
    pub(crate) fn promote_line(&mut self) {
        if !self.record.is_on_main_line(self.shown) {
            let shown = self.shown;
            self.former_ends.push((
                self.record.end(),
                self.record.result,
                self.record.tag(TERMINATION).map(String::from),
            ));
            self.edit().promote(shown);
            self.reopen();
            self.recall_result();
            self.show(self.record.end(), None);
            self.show(shown, None);
        }
    }

    /// A line that was the main line before brings its result back.
    fn recall_result(&mut self) {
        if let Some((_, result, termination)) =
            self.former_ends.iter().rfind(|former| former.0 == self.record.end()).cloned()
        {
            self.edit().result = result;
            termination.iter().for_each(|termination| self.edit().set_tag(TERMINATION, termination));
        }
    }

    /// Follows a game that is kept elsewhere: this is how it stands now.
    pub fn sync(&mut self, start: Position, moves: &[Move], ending: Option<Ending>, cx: &mut Context) {
        let known: Vec<_> =
            self.record.path(self.record.end()).iter().filter_map(|&id| self.record.move_to(id)).collect();
        let same_start = *self.record.start() == start;
        let is_stale = ending.is_none() && self.was_given_up();
        match moves.split_last() {
            _ if same_start && known == moves && !is_stale => {}
            Some((&last, earlier)) if same_start && known == earlier && !self.is_finished() => {
                self.return_to_end();
                self.play(last, cx);
            }
            _ => {
                self.reopen();
                let old = std::mem::replace(self.edit(), Record::from_moves(start, moves));
                self.edit().tags = old.tags;
                self.show(self.record.end(), Some(cx.now));
            }
        }
        if let Some(ending) = ending.filter(|ending| ending.result != self.record.result) {
            self.finish(ending, cx);
        }
    }
}
