//! The list of moves: the main line in two columns, with comments and variations between its rows.

use super::command::Command;
use super::{Control, Table};
use crate::chess::format::{describe_game, glyph_sign, number_text, prose};
use crate::chess::rules::Color;
use crate::chess::rules::record::{NodeId, Step};
use crate::chess::ui::text;
use crate::game::Widget;

/// A longer list shows only this many steps before and after the present move.
const REACH: usize = 600;

#[derive(Default)]
struct List {
    items: Vec<Widget>,
    /// What has come since the main line's latest move.
    aside: Vec<Widget>,
    /// Whether the latest item is a move, so that Black's answer needs no number.
    follows_move: bool,
}

impl List {
    fn remark(&mut self, text: String) {
        if !text.is_empty() {
            self.aside.push(Widget::text(text).quiet());
            self.follows_move = false;
        }
    }

    fn close_aside(&mut self) {
        if !self.aside.is_empty() {
            let mut aside = Widget::element("span").class("aside");
            aside.children = std::mem::take(&mut self.aside);
            self.items.push(aside);
        }
    }
}

impl Table {
    /// A move with its number and its glyphs: `12... Nf6?!`.
    pub(crate) fn numbered(&self, node: NodeId) -> String {
        let (number, mover) = self.record.number(node);
        format!("{} {}", number_text(number, mover), self.label(node))
    }

    fn label(&self, node: NodeId) -> String {
        let own = &self.record.notes(node).glyphs;
        let glyphs = match self.advice.glyphs.iter().find(|glyph| glyph.0 == node) {
            Some((_, advised)) if own.is_empty() => std::slice::from_ref(advised),
            _ => &own[..own.len().min(4)],
        };
        let mut label = String::from(self.record.san(node));
        for &glyph in glyphs {
            if let Some(sign) = glyph_sign(glyph) {
                // The first six judge the move, and cling to it.
                text::append(&mut label, if glyph <= 6 { "" } else { " " }, sign);
            }
        }
        label
    }

    pub(super) fn move_list(&self) -> Widget {
        let record = &self.record;
        let steps = record.steps();
        let here = steps.iter().position(|&step| step == Step::Move(self.shown)).unwrap_or(0);
        let mut list = List::default();
        if self.control == Control::Study {
            list.remark(describe_game(record));
            list.close_aside();
        }
        list.remark(prose(&record.notes(NodeId::START).comments));
        let mut depth = 0;
        for (index, &step) in steps.iter().enumerate().take(here + REACH) {
            depth += i32::from(step == Step::OpenVariation) - i32::from(step == Step::CloseVariation);
            match step {
                _ if index + REACH < here => {}
                Step::Move(node) => self.list_move(&mut list, node, depth > 0),
                Step::OpenVariation => {
                    if depth == 1 {
                        list.close_aside();
                    }
                    list.remark("(".into());
                }
                Step::CloseVariation => list.remark(")".into()),
            }
        }
        list.close_aside();
        if self.is_finished() {
            list.aside.push(Widget::text(record.result.as_str()).strong());
        }
        list.close_aside();
        Widget::flow(text::MOVES, list.items)
    }

    fn list_move(&self, list: &mut List, node: NodeId, in_variation: bool) {
        let notes = self.record.notes(node);
        list.remark(prose(&notes.before));
        let is_black = self.record.number(node).1 == Color::Black;
        let label = if is_black && list.follows_move { self.label(node) } else { self.numbered(node) };
        let chip = Widget::chip(Command::Goto(node.index()), label).current(node == self.shown);
        if in_variation {
            list.aside.push(chip.quiet());
        } else {
            list.close_aside();
            list.items.push(chip.class(if is_black && !list.follows_move { "half late" } else { "half" }));
        }
        list.follows_move = true;
        list.remark(prose(&notes.comments));
    }
}
