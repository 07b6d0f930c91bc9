//! An author's tools and dialogs.

use super::annotating::{ASSESSMENTS, COMMENT, DETAILS, INTRODUCTION, REMARKS, RESULT, RESULTS};
use super::command::Command;
use super::{ChessScreen, text};
use crate::chess::format::{glyph_sign, prose};
use crate::chess::rules::record::NodeId;
use crate::chess::ui::board::Hue;
use crate::chess::ui::notation::Notation;
use crate::chess::ui::table::JUDGEMENTS;
use crate::game::{Common, Dialog, Env, Icon, Text, View, Widget, shared_text};

pub(super) const BUBBLE: Icon = Icon("M4 5h16v11h-9l-4 4v-4H4z");
const ARROW: Icon = Icon("M5 19 19 5m-9 0h9v9");
const UP: Icon = Icon("M12 20V8m-5 5 5-5 5 5M5 4h14");
const LONGEST_DETAIL: usize = 200;

/// What the glyphs of each group mean, in their order, with `;` between.
const GLYPH_GROUPS: [(&[u8], Text, Text); 3] = [
    (&JUDGEMENTS, text::THE_MOVE, text::JUDGEMENT_NAMES),
    (&ASSESSMENTS, text::THE_POSITION, text::ASSESSMENT_NAMES),
    (&REMARKS, text::OTHER_SIGNS, text::REMARK_NAMES),
];

impl ChessScreen {
    pub(super) fn author_view(&self, env: &Env) -> View {
        let (table, undo) = (self.table(), &self.author.undo);
        let mut view = table.view(env, Vec::new());
        view.toolbar = table.navigation().drain(1..3).collect();
        view.toolbar.extend([
            Widget::action(Command::Undo, Icon::UNDO, shared_text::UNDO).disabled(!undo.can_undo()),
            Widget::action(Command::StopAnnotating, Icon::CHECK, text::DONE).primary(),
        ]);
        if self.dialog.is_none() {
            view.panel.extend([self.comment_field(env).roomy(), self.glyph_row(0).roomy()]);
        }
        view.panel.push(Widget::row(self.tools()).class("tools").foremost());
        view.panel.push(Widget::action(Command::Notes, BUBBLE, text::COMMENT).icon_only().stand_in());
        view.menu
            .push(Widget::action(Command::Redo, Icon::REDO, shared_text::REDO).disabled(!undo.can_redo()));
        if table.pen().is_some() && view.hint.is_empty() {
            (view.hint, view.message) = (text::HOW_TO_DRAW.into(), String::new());
        }
        view
    }

    fn tools(&self) -> Vec<Widget> {
        let table = self.table();
        let Some(pen) = table.pen() else {
            let mut delete = Widget::action(Command::DeleteVariation, Icon::DELETE, shared_text::DELETE);
            if table.record().is_on_main_line(table.shown()) {
                delete = delete.with("title", text::DELETE_MOVES.get());
            }
            return vec![
                Widget::action(Command::Notes, BUBBLE, text::COMMENT),
                Widget::action(Command::TakePen, ARROW, text::ARROWS),
                Widget::action(Command::PromoteVariation, UP, text::PROMOTE).disabled(!self.can_promote()),
                Widget::action(Command::Details, Icon::PERSON, text::DETAILS),
                // Last, so that it never takes the place of Annotate.
                delete.disabled(!self.can_delete()),
            ];
        };
        let mut tools = Vec::new();
        for (index, (hue, name)) in Hue::IN_PGN.into_iter().zip(text::HUE_NAMES.get().split(';')).enumerate()
        {
            let swatch = Widget::picture("", 20, 20, |painter, area| {
                painter.circle(area.center(), 10.0, crate::game::Color::WHITE);
                painter.circle(area.center(), 8.5, hue.color().alpha(1.0));
            });
            let button = Widget::card(Command::Pen(index), vec![swatch]).named(name).with("title", name);
            tools.push(button.pressed(hue == pen));
        }
        tools.push(Widget::action(Command::Wipe, Icon::DELETE, text::WIPE).disabled(!table.has_sketches()));
        tools.push(Widget::action(Command::DropPen, Icon::CLOSE, text::STOP_DRAWING));
        tools
    }

    fn prose_field(&self, key: &str, label: String, comments: &[String]) -> Widget {
        match self.author.typed(key, self.table().shown()) {
            Some(typed) => Widget::prose_area(key, label, typed),
            None => Widget::prose_area(key, label, &prose(comments)),
        }
    }

    fn comment_field(&self, env: &Env) -> Widget {
        let (table, shown) = (self.table(), self.table().shown());
        let label = match shown {
            NodeId::START => text::OPENING_WORDS.into(),
            _ => text::COMMENT_ON.with(&[&table.numbered(shown, Notation::of(env))]),
        };
        self.prose_field(COMMENT, label, &table.record().notes(shown).comments)
    }

    fn glyph_row(&self, group: usize) -> Widget {
        let ((glyphs, title, names), shown) = (GLYPH_GROUPS[group], self.table().shown());
        let button = |(&glyph, name): (&u8, &str)| {
            let sign = glyph_sign(glyph).unwrap_or_default();
            let button = Widget::button(Command::Glyph(glyph), sign)
                .named(format!("{sign} {name}"))
                .with("title", name);
            button
                .pressed(self.table().record().notes(shown).glyphs.contains(&glyph))
                .disabled(shown == NodeId::START)
        };
        let buttons = glyphs.iter().zip(names.get().split(';')).map(button).collect();
        Widget::row(buttons).class("glyphs").with("role", "group").named(title)
    }

    pub(super) fn notes_dialog(&self, env: &Env) -> Dialog {
        let (record, shown) = (self.table().record(), self.table().shown());
        let mut body = vec![self.comment_field(env)];
        if shown != NodeId::START {
            body.push(Widget::column((0..GLYPH_GROUPS.len()).map(|group| self.glyph_row(group)).collect()));
        }
        if record.branch(shown) == Some(shown) {
            body.push(self.prose_field(INTRODUCTION, text::INTRODUCTION.into(), &record.notes(shown).before));
        }
        if self.can_delete() {
            body.push(Widget::action(Command::DeleteMoves, Icon::DELETE, text::DELETE_MOVES).danger());
        }
        body.push(done_button());
        Dialog::new(text::COMMENT, body).beside_board()
    }

    pub(super) fn details_dialog(&self) -> Dialog {
        let (record, shown) = (self.table().record(), self.table().shown());
        let field = |&(name, label): &(&str, Text)| {
            let value = self.author.typed(name, shown).or(record.tag(name)).unwrap_or_default();
            Widget::field(name, label, value).limited_to(LONGEST_DETAIL)
        };
        let mut body: Vec<_> =
            DETAILS.chunks(2).map(|pair| Widget::row(pair.iter().map(field).collect())).collect();
        if self.session.can_rearrange() {
            let chosen = RESULTS.iter().position(|&result| result == record.result).unwrap_or(0);
            let mut names: Vec<String> = RESULTS.map(|result| result.as_str().into()).into();
            names[0] = text::UNFINISHED.into();
            body.push(Widget::choice(RESULT, text::RESULT, names, chosen));
        }
        body.push(done_button());
        Dialog::new(text::DETAILS_TITLE, body)
    }
}

fn done_button() -> Widget {
    Widget::action(Common::Close, Icon::CHECK, text::DONE).primary()
}
