//! The events that any chess screen answers alike.

use super::command::Command;
use super::{Control, Table};
use crate::chess::format::write_pgn;
use crate::chess::rules::record::NodeId;
use crate::chess::rules::{Move, Role, Square};
use crate::chess::rules::{read_move, read_typed_move};
use crate::chess::ui::board::Press;
use crate::chess::ui::notation::{self, Notation};
use crate::chess::ui::picture::Download;
use crate::chess::ui::text;
use crate::game::{Context, Dir, Effect, Event, Key, KeyPress, Phase, Reply};

/// Longer than any spelling of a move.
const MAX_TYPED: usize = 10;

type Answer = (Reply, Option<Move>);

const IGNORED: Answer = (Reply::Ignored, None);

impl Table {
    /// Answers an event. A move that comes of it is legal in the position shown, and not yet played.
    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Answer {
        let grid = self.places(cx).grid;
        match *event {
            Event::Pointer(pointer) => {
                let reaches_for_piece =
                    pointer.phase == Phase::Down && !pointer.secondary && grid.bounds().contains(pointer.at);
                if reaches_for_piece && self.is_looking_back() {
                    return self.command(Command::Last, cx);
                }
                if reaches_for_piece {
                    self.typed.clear();
                    self.complaint.clear();
                }
                return self.board.point(&pointer, grid, cx);
            }
            Event::Key(press) => return self.key(press, cx),
            Event::Command(..) => {
                if let Some(form) = Download::of(event) {
                    self.diagram().download(&form, cx);
                    return (Reply::Changed, None);
                }
                return match (Command::of(event), Press::of(event)) {
                    (Some(command), _) => self.command(command, cx),
                    (_, Some(Press::Square(name))) => {
                        (Reply::Changed, Square::parse(&name).and_then(|square| self.board.press(square, cx)))
                    }
                    _ => IGNORED,
                };
            }
            Event::Play(text) => {
                let chosen = read_move(self.position(), text).ok().filter(|_| self.board.can_move());
                return (Reply::changed_if(chosen.is_some()), chosen);
            }
            Event::Steer { dir, .. } => self.board.move_cursor(grid, dir, cx),
            Event::Input("move", text) => self.typed = text.into(),
            Event::Input(key, value) if notation::take_input(key, value, cx) => {}
            Event::Away(_) | Event::Resize => self.board.let_go(),
            Event::Frame => return (Reply::Repaint, None),
            _ => return IGNORED,
        }
        (Reply::Changed, None)
    }

    fn key(&mut self, press: KeyPress, cx: &mut Context) -> Answer {
        let grid = self.places(cx).grid;
        let is_typing = !self.typed.is_empty();
        let has_cursor = self.board.has_cursor();
        let notation = Notation::of(cx);
        let command = match press.key {
            _ if press.ctrl => return IGNORED,
            Key::Char(letter) if self.board.is_promoting() => {
                return (Reply::Changed, self.board.promote(notation.role(letter), cx));
            }
            Key::Char('v' | 'V') => Command::Flip,
            Key::Char(letter) if is_typing || notation.starts_a_move(letter) => {
                self.typed.extend((self.typed.len() < MAX_TYPED).then_some(letter));
                return (Reply::Changed, None);
            }
            Key::Erase => return (Reply::changed_if(self.typed.pop().is_some()), None),
            Key::Escape => {
                self.typed.clear();
                return (
                    Reply::changed_if(is_typing || self.board.cancel() || self.board.hide_cursor()),
                    None,
                );
            }
            Key::Enter | Key::Space if is_typing => Command::Move,
            Key::Enter | Key::Space if press.repeat => return (Reply::Repaint, None),
            Key::Enter | Key::Space if has_cursor => return (Reply::Changed, self.board.press_cursor(cx)),
            Key::Arrow(Dir::Left) if !has_cursor => Command::Previous,
            Key::Arrow(Dir::Right) if !has_cursor => Command::Next,
            Key::Arrow(dir) if !has_cursor && self.control == Control::Study => {
                self.browse(self.other_line(dir == Dir::Down), cx);
                return (Reply::Changed, None);
            }
            Key::Enter | Key::Space | Key::Arrow(_) => {
                self.board.move_cursor(grid, press.steer.unwrap_or(Dir::Up), cx);
                return (Reply::Changed, None);
            }
            Key::PageUp => Command::Previous,
            Key::PageDown => Command::Next,
            Key::Home => Command::First,
            Key::End => Command::Last,
            Key::Char(_) => return IGNORED,
        };
        self.command(command, cx)
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Answer {
        let mut chosen = None;
        match command {
            Command::First => self.browse(Some(NodeId::START), cx),
            Command::Previous => self.browse(self.record.parent(self.shown), cx),
            Command::Next => {
                let next = self.record.next(self.shown);
                self.browse(next, cx);
                self.has_stepped_here |= next.is_some();
            }
            Command::Last => self.browse(Some(self.record.line_end(self.shown)), cx),
            Command::Goto(index) | Command::Branch(index) => self.browse(self.listed(index), cx),
            Command::Unfold(index) => {
                self.browse(self.listed(index), cx);
                self.unfolded = Some(self.shown);
            }
            Command::Promote(letter) => chosen = self.board.promote(Role::from_letter(letter), cx),
            Command::Move => chosen = self.enter_typed(cx),
            Command::Undo if self.board.cancel() => {}
            Command::Flip => self.bottom = !self.bottom,
            Command::CopyFen => cx.request(Effect::Copy(self.position().fen())),
            Command::CopyPgn => cx.request(Effect::Copy(write_pgn(&self.record))),
            Command::DownloadPgn | Command::SendPgn => {
                cx.request(Effect::Download { name: "game.pgn".into(), text: write_pgn(&self.record) })
            }
            _ => return IGNORED,
        }
        (Reply::Changed, chosen)
    }

    fn listed(&self, index: usize) -> Option<NodeId> {
        self.nodes().find(|node| node.index() == index)
    }

    /// Down, the next alternative to the last move or else the first at this fork. Up, the one before
    /// or else the line that this variation branches from.
    fn other_line(&self, is_down: bool) -> Option<NodeId> {
        let siblings =
            self.record.parent(self.shown).map(|fork| self.record.children(fork)).unwrap_or_default();
        let place = siblings.iter().position(|&node| node == self.shown).unwrap_or(0);
        if is_down {
            siblings.get(place + 1).copied().or(self.record.children(self.shown).get(1).copied())
        } else {
            place.checked_sub(1).map(|place| siblings[place]).or(self.replaced_move())
        }
    }

    /// Drops a piece that is held or chosen, unless it waits to be promoted. Tells whether it did not wait.
    pub(crate) fn put_down(&mut self) -> bool {
        let is_free = !self.board.is_promoting();
        if is_free {
            self.board.cancel();
        }
        is_free
    }

    /// Whether the hint and the keys are taken by a move that the player is making.
    pub(crate) fn is_prompting(&self) -> bool {
        self.is_busy() || self.board.has_cursor()
    }

    /// Goes to a position of the record, and reads out what the annotator says there.
    pub(crate) fn browse(&mut self, node: Option<NodeId>, cx: &mut Context) {
        let Some(node) = node.filter(|&node| node != self.shown) else { return };
        self.go_to(node, cx);
        let (mut words, mut choices) = (self.comment(), String::new());
        text::append(&mut words, " ", &self.describe_sketches());
        for choice in self.choices() {
            text::append(&mut choices, ", ", &self.numbered(choice, Notation::of(cx)));
        }
        if !choices.is_empty() {
            text::append(&mut words, " ", &text::CHOICES.with(&[&choices]));
        }
        if !words.is_empty() {
            cx.announce(words);
        }
    }

    fn enter_typed(&mut self, cx: &mut Context) -> Option<Move> {
        let typed = std::mem::take(&mut self.typed);
        match read_typed_move(self.position(), &typed, Notation::of(cx).letters) {
            _ if typed.trim().is_empty() => {}
            _ if !self.board.can_move() => self.refuse_move(cx),
            Ok(mv) => return Some(mv),
            Err(error) => self.complain(error.message(&typed), cx),
        }
        None
    }

    /// Whether it shows an earlier position of a game that is played only from its latest.
    pub(crate) fn is_looking_back(&self) -> bool {
        matches!(self.control, Control::Side(_) | Control::Both) && self.shown != self.record.end()
    }

    /// Says why no move can be made in the position that is shown.
    pub(crate) fn refuse_move(&mut self, cx: &mut Context) {
        let reason = if self.is_looking_back() { text::EARLIER_POSITION } else { text::NOT_YOUR_MOVE };
        self.complain(reason.into(), cx);
    }

    fn complain(&mut self, complaint: String, cx: &mut Context) {
        cx.announce(complaint.clone());
        self.complaint = complaint;
    }
}
