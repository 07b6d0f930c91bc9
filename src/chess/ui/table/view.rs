//! What the table shows beside the canvas, and what it tells scripts and links.

use super::command::Command;
use super::{Control, Table};
use crate::chess::rules::record::{GameResult, NodeId};
use crate::chess::rules::{Color, Role};
use crate::chess::saves::results::Verdict;
use crate::chess::ui::board::paint_diagram;
use crate::chess::ui::notation::{self, Notation};
use crate::chess::ui::picture::download_buttons;
use crate::chess::ui::text;
use crate::game::{Emphasis, Env, Icon, Painter, Rect, ResultCard, State, Status, Value, View, Widget};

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

    /// For a frame in which a finished game's card hides the steps: Back, at this place of the toolbar,
    /// and Forward for one that never has room for them.
    pub fn add_steps(&self, view: &mut View, place: usize) {
        let mut steps = self.navigation();
        view.toolbar.insert(place, steps.remove(1).class("shortcut"));
        if self.record.next(self.shown).is_some() {
            view.panel.push(steps.remove(1).primary().stand_in().class("shortcut"));
        }
    }

    /// Everything but the toolbar. `controls` go in a row below the moves, where only one of the
    /// class `named` shows its name.
    pub fn view(&self, env: &Env, controls: Vec<Widget>) -> View {
        let (notation, is_prose) = (Notation::of(env), self.is_prose());
        let mut panel = vec![self.move_list(env)];
        panel.extend(self.signpost(notation));
        if self.board.is_promoting() {
            panel.push(Widget::row(Role::PROMOTIONS.map(promotion_button).into()).foremost());
        } else if !controls.is_empty() {
            let shorten =
                |control: Widget| if control.has_class("named") { control } else { control.icon_only() };
            let row = Widget::row(controls.into_iter().map(shorten).collect()).class("controls");
            panel.push(if self.control == Control::Study { row } else { row.foremost() });
        }
        let field =
            Widget::field("move", text::TYPE_A_MOVE.with(&[&notation.letters.spell("Nf3")]), &self.typed);
        panel.push(if is_prose { field.tucked_away() } else { field.roomy() }.last_in_menu());
        let mut caption =
            format!("{}. {}", self.describe_seat(Color::White), self.describe_seat(Color::Black));
        text::append(&mut caption, ". ", &self.describe_sketches());
        let copies = vec![
            Widget::action(Command::CopyFen, Icon::COPY, text::COPY_FEN),
            Widget::action(Command::CopyPgn, Icon::COPY, text::COPY_PGN),
            Widget::action(Command::DownloadPgn, Icon::DOWNLOAD, text::DOWNLOAD_PGN),
        ];
        View {
            emphasis: if is_prose { Emphasis::Prose } else { Emphasis::Moves },
            score: self.score(),
            best: if self.record.is_chess960() { text::CHESS960.into() } else { String::new() },
            message: self
                .ending
                .filter(|_| !self.is_busy())
                .map(|ending| ending.message())
                .unwrap_or_default(),
            hint: self.hint(env),
            holds_touch: self.is_authoring
                || self.ending.is_none() && self.shown != NodeId::START && self.control != Control::Study,
            panel,
            choices: vec![notation::setting(env)],
            sharing: vec![Widget::row([copies, download_buttons()].concat())],
            instead_of_link: Some(
                Widget::action(Command::SendPgn, Icon::DOWNLOAD, text::SEND_THE_FILE).primary(),
            ),
            has_costly_link: self.is_bulky(),
            squares: Some(self.places(env).grid.widget(&caption, &|square| self.board.describe(square))),
            ..View::default()
        }
    }

    /// The card of a finished game, for the player of this side if there is one. It belongs to the last position.
    pub fn result_card(&self, side: Option<Color>) -> Option<ResultCard> {
        let ending = self.ending.filter(|_| self.shown == self.record.end())?;
        let verdict =
            side.and_then(|side| Verdict::of(ending.result, side)).filter(|&it| it != Verdict::Drawn);
        let (title, standing) = match verdict {
            Some(Verdict::Won) => (text::YOU_WON.into(), ending.message()),
            Some(_) => (text::YOU_LOST.into(), ending.message()),
            None => (ending.message(), String::new()),
        };
        let (is_good, makes_way) = (verdict == Some(Verdict::Won), self.has_stepped_here);
        Some(ResultCard { title, standing, is_good, makes_way, ..ResultCard::default() })
    }

    /// The move that is shown, and what the annotator says of it.
    pub(crate) fn quotation(&self, env: &Env) -> String {
        let is_move = self.shown != NodeId::START;
        let mut quotation =
            if is_move { self.numbered(self.shown, Notation::of(env)) } else { String::new() };
        text::append(&mut quotation, " ", &self.comment().replace("\n\n", " "));
        quotation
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
            || self.board.refusal().is_some()
            || self.board.holds_shuffled_king()
            || !self.typed.is_empty()
            || !self.complaint.is_empty()
    }

    fn hint(&self, env: &Env) -> String {
        if self.board.is_promoting() {
            text::promotion_prompt(Notation::of(env).letters)
        } else if !self.typed.is_empty() {
            text::TYPING.with(&[&self.typed])
        } else if !self.complaint.is_empty() {
            self.complaint.clone()
        } else if let Some(reason) = self.board.refusal() {
            reason.into()
        } else if self.board.holds_shuffled_king() {
            text::HOW_TO_CASTLE.into()
        } else if self.board.has_cursor() {
            text::CURSOR_KEYS.into()
        } else if self.record.next(NodeId::START).is_none() && self.board.can_move() && !self.is_prose() {
            if env.device.touch { text::START_BY_TOUCH } else { text::START_BY_MOUSE }.into()
        } else {
            String::new()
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
            ("variant", if self.record.is_chess960() { "960" } else { "standard" }.into()),
            ("bottom", self.bottom.name().into()),
            ("clocks", Value::List(clocks)),
        ];
        State { status, score: self.position().material_lead(), layout: self.places(env).grid.layout, fields }
    }
}
