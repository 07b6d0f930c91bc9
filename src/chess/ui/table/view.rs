//! What the table shows beside the canvas, and what it tells scripts and links.

use super::command::Command;
use super::{Control, Table};
use crate::chess::format::{prose, write_short_pgn};
use crate::chess::rules::record::{GameResult, NodeId, Step};
use crate::chess::rules::{Color, Position, Role};
use crate::chess::ui::board::paint_diagram;
use crate::chess::ui::text;
use crate::game::{Env, Icon, Options, Painter, Rect, State, Status, Value, View, Widget};

pub fn flip_button() -> Widget {
    Widget::action(Command::Flip, Icon::FLIP, text::FLIP)
}

fn promotion_button(role: Role) -> Widget {
    let command = Command::Promote(role.letter().to_ascii_lowercase());
    Widget::button(command, text::role(role)).named(text::PROMOTE_TO.with(&[&text::role(role)]))
}

impl Table {
    /// The buttons that go through the moves: first, previous, next and last.
    pub fn navigation(&self) -> Vec<Widget> {
        let (at_start, at_end) = (self.shown == NodeId::START, self.record.next(self.shown).is_none());
        vec![
            Widget::action(Command::First, Icon::FIRST, text::FIRST).disabled(at_start),
            Widget::action(Command::Previous, Icon::PREVIOUS, text::BACK).disabled(at_start),
            Widget::action(Command::Next, Icon::NEXT, text::FORWARD).disabled(at_end),
            Widget::action(Command::Last, Icon::LAST, text::LAST).disabled(at_end),
        ]
    }

    /// Everything but the toolbar and the menu. `controls` go in a row below the moves, where
    /// only a primary one shows its name.
    pub fn view(&self, env: &Env, controls: Vec<Widget>) -> View {
        let mut row = Widget::row(Vec::new()).foremost();
        if self.board.is_promoting() {
            Role::PROMOTIONS.iter().for_each(|&role| row.children.push(promotion_button(role)));
        } else {
            for control in controls {
                row.children.push(if control.has_class("primary") { control } else { control.icon_only() });
            }
        }
        let grid = self.places(env).grid;
        let seats = format!("{}. {}", self.describe_seat(Color::White), self.describe_seat(Color::Black));
        View {
            score: self.score(),
            message: self
                .ending
                .filter(|_| !self.is_busy())
                .map(|ending| ending.message())
                .unwrap_or_default(),
            hint: self.hint(env),
            holds_touch: self.ending.is_none()
                && self.shown != NodeId::START
                && self.control != Control::Study,
            panel: vec![self.move_list(), row, Widget::field("move", text::TYPE_A_MOVE, &self.typed).roomy()],
            sharing: vec![Widget::row(vec![
                Widget::action(Command::CopyFen, Icon::COPY, text::COPY_FEN),
                Widget::action(Command::CopyPgn, Icon::COPY, text::COPY_PGN),
                Widget::action(Command::DownloadPgn, Icon::DOWNLOAD, text::DOWNLOAD_PGN),
            ])],
            squares: Some(grid.widget(&seats, &|square| self.board.describe(square))),
            ..View::default()
        }
    }

    fn score(&self) -> String {
        let position = self.position();
        match self.ending {
            Some(ending) => ending.result.as_str().into(),
            None if position.in_check() => text::IN_CHECK.with(&[&text::side(position.turn())]),
            None => text::TO_MOVE.with(&[&text::side(position.turn())]),
        }
    }

    /// Whether the hint is about something that the player is in the middle of.
    pub(crate) fn is_busy(&self) -> bool {
        self.board.is_promoting()
            || self.board.was_refused()
            || !self.typed.is_empty()
            || !self.complaint.is_empty()
    }

    fn hint(&self, env: &Env) -> String {
        let comment = prose(&self.record.notes(self.shown).comments);
        if self.board.is_promoting() {
            text::CHOOSE_PROMOTION.into()
        } else if !self.typed.is_empty() {
            text::TYPING.with(&[&self.typed])
        } else if !self.complaint.is_empty() {
            self.complaint.clone()
        } else if self.board.was_refused() {
            text::CHECK_FORBIDS.into()
        } else if self.board.has_cursor() {
            text::CURSOR_KEYS.into()
        } else if self.control == Control::Study && self.shown != NodeId::START {
            format!("{} {comment}", self.numbered(self.shown))
        } else if self.record.next(NodeId::START).is_none() && self.board.can_move() && comment.is_empty() {
            if env.device.touch { text::START_BY_TOUCH } else { text::START_BY_MOUSE }.into()
        } else {
            comment
        }
    }

    /// The position that is shown, as a small diagram.
    pub fn picture(&self, area: Rect) -> Painter {
        let mut painter = Painter::default();
        paint_diagram(&mut painter, area, self.bottom, &|square| self.position().piece_at(square));
        painter
    }

    /// The state of the position that is shown.
    pub fn state(&self, env: &Env) -> State {
        let status = match self.ending {
            Some(_) => Status::Over,
            None if self.record.next(NodeId::START).is_none() => Status::Ready,
            None => Status::Playing,
        };
        let (mut moves, mut targets, mut clocks) = (Vec::new(), Vec::new(), Vec::new());
        for node in self.record.path(self.shown) {
            moves.push(self.record.san(node).into());
        }
        for square in self.board.targets() {
            targets.push(square.to_string().into());
        }
        for color in Color::ALL {
            if let Some(face) = self.face(color) {
                clocks.push(Value::Number(face.left_ms.into()));
            }
        }
        let fields = vec![
            ("fen", self.position().fen().into()),
            ("moves", Value::List(moves)),
            ("selected", self.board.selected().map(|square| square.to_string()).into()),
            ("targets", Value::List(targets)),
            ("result", self.ending.map_or(GameResult::Open, |ending| ending.result).as_str().into()),
            ("reason", self.ending.and_then(|ending| Some(ending.reason?.name())).into()),
            ("bottom", self.bottom.pick("white", "black").into()),
            ("clocks", Value::List(clocks)),
        ];
        State { status, score: self.position().material_lead(), layout: self.places(env).grid.layout, fields }
    }

    /// The parameters that open this game at this move: its moves alone, where that is all of it.
    pub fn link(&self) -> Options {
        let record = &self.record;
        let mut options = Options::default();
        let (path, mut moves) = (record.path(record.end()), String::new());
        for &node in &path {
            text::append(&mut moves, " ", record.san(node));
        }
        if self.control == Control::Study || self.was_given_up() || record.steps().len() > path.len() {
            options.set("pgn", &write_short_pgn(record));
        } else {
            if *record.start() != Position::start() || moves.is_empty() {
                options.set("fen", &record.start().fen());
            }
            if !moves.is_empty() {
                options.set("moves", &moves);
            }
        }
        if self.shown != record.end() {
            let (name, place) = self.bookmark();
            options.set(name, &place.to_string());
        }
        if self.bottom == Color::Black {
            options.set("side", "black");
        }
        options
    }

    /// The position that is shown, as a `ply` of the main line or else as the `node` that it will
    /// be when the record is written and read again.
    pub(crate) fn bookmark(&self) -> (&'static str, usize) {
        if self.record.is_on_main_line(self.shown) {
            return ("ply", self.record.ply(self.shown));
        }
        let mut count = 0;
        for step in self.record.steps() {
            count += usize::from(matches!(step, Step::Move(_)));
            if step == Step::Move(self.shown) {
                break;
            }
        }
        ("node", count)
    }
}
