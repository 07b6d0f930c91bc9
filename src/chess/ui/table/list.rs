//! The moves as a text: runs of the main line, with comments and variations set off between them.

use super::command::Command;
use super::notes::folded_prose;
use super::{Control, Table};
use crate::chess::format::prose;
use crate::chess::rules::Color;
use crate::chess::rules::record::{GameResult, NodeId, Step};
use crate::chess::ui::notation::Notation;
use crate::chess::ui::text;
use crate::game::{Env, Icon, Widget, excerpt};

/// A longer game shows three parts of this many steps, so most steps leave the list as it is.
const PART: usize = 400;
/// Deeper variations run on in brackets, or they would be a word wide.
const DEEPEST_INDENT: usize = 3;
const LONGEST_TAG: usize = 200;
const MOST_CHOICES: usize = 12;

/// The text as it is put together.
#[derive(Default)]
struct List {
    /// The blocks so far.
    blocks: Vec<Widget>,
    /// The moves of the main line since the last block.
    run: Vec<Widget>,
    /// What is in each open variation, the innermost last.
    variations: Vec<Vec<Widget>>,
    /// Whether the latest item is a move, so that Black's answer needs no number.
    follows_move: bool,
}

impl List {
    fn add_move(&mut self, chip: Widget) {
        self.variations.last_mut().unwrap_or(&mut self.run).push(chip);
        self.follows_move = true;
    }

    /// Adds what interrupts the moves.
    fn add(&mut self, widget: Widget) {
        self.end_run();
        self.variations.last_mut().unwrap_or(&mut self.blocks).push(widget);
    }

    fn end_run(&mut self) {
        self.follows_move = false;
        if !self.run.is_empty() {
            self.blocks.push(Widget::element("div").class("run").holding(std::mem::take(&mut self.run)));
        }
    }

    fn open_variation(&mut self) {
        self.end_run();
        self.variations.push(Vec::new());
    }

    fn close_variation(&mut self) {
        let Some(items) = self.variations.pop().filter(|items| !items.is_empty()) else { return };
        let class = if self.variations.len() < DEEPEST_INDENT { "variation" } else { "bracketed" };
        self.add(
            Widget::element("div").class(class).with("role", "group").named(text::VARIATION).holding(items),
        );
    }
}

impl Table {
    /// Whether the moves are there to be read.
    pub(crate) fn is_prose(&self) -> bool {
        self.control == Control::Study || self.is_authoring || self.is_annotated()
    }

    pub(crate) fn move_list(&self, env: &Env) -> Widget {
        let (steps, notation, is_prose) = (self.record.steps(), Notation::of(env), self.is_prose());
        let part = steps.iter().position(|&step| step == Step::Move(self.shown)).unwrap_or(0) / PART;
        let first = part.saturating_sub(1) * PART;
        let mut list = List::default();
        if first == 0 && is_prose {
            list.add(self.heading());
            self.add_comment(&mut list, NodeId::START, false);
        }
        for (index, &step) in steps.iter().enumerate().take(first + 3 * PART) {
            match step {
                Step::OpenVariation => list.open_variation(),
                Step::CloseVariation => list.close_variation(),
                Step::Move(_) if index < first => {}
                Step::Move(node) => {
                    self.add_comment(&mut list, node, true);
                    let chip = self.chip(node, list.follows_move, notation);
                    // The arrow keys go through a text, and Tab past it.
                    list.add_move(if is_prose && node != self.shown {
                        chip.with("tabindex", "-1")
                    } else {
                        chip
                    });
                    self.add_comment(&mut list, node, false);
                }
            }
        }
        while !list.variations.is_empty() {
            list.close_variation();
        }
        list.end_run();
        let is_plain = list.blocks.len() <= 1 + usize::from(is_prose);
        if self.is_finished() && steps.len() <= first + 3 * PART {
            list.add(Widget::text(self.result_text()).class("result"));
        }
        let flow = Widget::flow(text::MOVES, list.blocks).with("id", "moves");
        if is_plain || !is_prose { flow.class("plain") } else { flow }
    }

    fn result_text(&self) -> &'static str {
        if self.record.result == GameResult::Draw { "½–½" } else { self.record.result.as_str() }
    }

    /// Where and when the game was played, and how it ended.
    fn heading(&self) -> Widget {
        let tag = |name| excerpt(self.record.tag(name).unwrap_or_default(), LONGEST_TAG);
        let worded = |name, row: crate::game::Text| self.record.tag(name).map(|_| row.with(&[&tag(name)]));
        let date = self.record.tag("Date").map_or_else(|| tag("UTCDate"), |_| tag("Date"));
        let details = [
            Some(tag("Site")).filter(|site| !site.contains("://")),
            Some(date.trim_end_matches(['?', '.']).replace('.', "\u{2011}")),
            worded("Round", text::ROUND),
            self.is_finished().then(|| self.result_text().replace('-', "\u{2011}")),
            Some(tag("Opening")),
            worded("Annotator", text::NOTES_BY).filter(|_| !tag("Annotator").contains("://")),
        ];
        let mut line = String::new();
        details.iter().flatten().for_each(|detail| text::append(&mut line, " · ", detail));
        let lines = [Widget::text(tag("Event")).strong(), Widget::text(line).quiet()];
        let lines = lines.into_iter().filter(|line| !line.text.is_empty()).collect();
        Widget::element("div").class("heading").holding(lines).current(self.shown == NodeId::START)
    }

    fn chip(&self, node: NodeId, follows_move: bool, notation: Notation) -> Widget {
        let is_black = self.record.number(node).1 == Color::Black;
        let label =
            if is_black && follows_move { self.label(node, notation) } else { self.numbered(node, notation) };
        let mut chip =
            Widget::chip(Command::Goto(node.index()), label).with("data-node", &node.index().to_string());
        if is_black {
            chip = chip.class("black");
        }
        if self.last_of_text.is_some_and(|last| node > last) {
            chip = chip.class("tried");
        }
        if let Some(glyph) = self.judgement(node) {
            chip = chip.with("data-glyph", &glyph.to_string());
        }
        if let Some(score) = self.recorded_score(node) {
            chip = chip.with("data-score", &score.to_string());
        }
        chip.current(node == self.shown)
    }

    /// Adds what is said after a move, or before it.
    fn add_comment(&self, list: &mut List, node: NodeId, is_before: bool) {
        let notes = self.record.notes(node);
        let comments = if is_before { &notes.before } else { &notes.comments };
        if comments.is_empty() {
            return;
        }
        let (words, is_folded) =
            if self.unfolded == Some(node) { (prose(comments), false) } else { folded_prose(comments) };
        if words.is_empty() {
            return;
        }
        let comment = Widget::text(words).class("comment").with("dir", "auto");
        let mark = if is_before { "leads-in" } else { "follows" };
        list.add(if node == self.shown { comment.class(mark) } else { comment });
        if is_folded {
            list.add(Widget::chip(Command::Unfold(node.index()), text::READ_ON).class("more"));
        }
    }

    /// The moves to choose from at a fork or, at the end of a variation, the way out of it.
    pub(super) fn signpost(&self, notation: Notation) -> Option<Widget> {
        let choice =
            |&node: &NodeId| Widget::chip(Command::Branch(node.index()), self.numbered(node, notation));
        let mut buttons: Vec<_> = self.choices().iter().take(MOST_CHOICES).map(choice).collect();
        if self.record.next(self.shown).is_none() && self.last_of_text.is_none() && !self.is_authoring {
            let replaced = self.replaced_move().filter(|_| self.is_prose())?;
            let label = text::LEAVE_VARIATION.with(&[&self.numbered(replaced, notation)]);
            buttons.push(Widget::action(Command::Branch(replaced.index()), Icon::UNDO, label));
        }
        (!buttons.is_empty()).then(|| Widget::row(buttons).class("choices").foremost())
    }

    /// The move that the variation on the board stands in place of.
    pub(super) fn replaced_move(&self) -> Option<NodeId> {
        self.record.next(self.record.parent(self.record.branch(self.shown)?)?)
    }
}
