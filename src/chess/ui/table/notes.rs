//! What a record's notes say of the position that is shown: words, signs, arrows and an evaluation.

use super::Table;
use crate::chess::format::{arguments, command, glyph_sign, number_text, prose, shortened};
use crate::chess::rules::record::{NodeId, Step};
use crate::chess::rules::{Color, Move};
use crate::chess::ui::board::{Hue, Sketch};
use crate::chess::ui::notation::Notation;
use crate::chess::ui::picture::Picture;
use crate::chess::ui::text;
use crate::chess::worker::Score;
use crate::game;

/// The glyphs that judge a move, as `!`, `?`, `!!`, `??`, `!?` and `?!`. They cling to it.
pub const JUDGEMENTS: [u8; 6] = [1, 2, 3, 4, 5, 6];
/// `!`, `?` and `!?`.
pub const GOOD_MOVE: u8 = 1;
pub const BAD_MOVE: u8 = 2;
pub const INTERESTING_MOVE: u8 = 5;
const JUDGEMENT_COLORS: [u32; 6] = [0x1d7a2a, 0xa85d00, 0x0c7a72, 0xc4281f, 0x8a3fb8, 0x1f6fb5];
const MAX_GLYPHS: usize = 4;
/// How many of an annotator's arrows and circles are drawn.
const MAX_SKETCHES: usize = 100;
/// Of a longer comment only so many bytes are read, until the reader asks for the rest.
const FOLD: usize = 10_000;

/// The words of some comments, and whether they are cut short.
pub(super) fn folded_prose(comments: &[String]) -> (String, bool) {
    match shortened(comments, FOLD) {
        Some(start) => (prose(&start) + "…", true),
        None => (prose(comments), false),
    }
}

/// The arrows and circles of a list such as `Ge2e4,Rd5`.
pub fn sketches_in(list: &str) -> impl Iterator<Item = Sketch> {
    list.split(',').filter_map(Sketch::parse).take(MAX_SKETCHES)
}

/// Reads `0.35`, `-1.2,20` or `#-3`.
fn read_score(text: &str) -> Option<Score> {
    let text = text.split(',').next()?.trim();
    if let Some(moves) = text.strip_prefix('#') {
        let winner = if moves.starts_with('-') { Color::Black } else { Color::White };
        return Some(Score::Mate { winner, moves: moves.parse::<i32>().ok()?.unsigned_abs() });
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    [whole, [fraction, "00"].concat().get(..2)?].concat().parse().ok().map(Score::Centipawns)
}

impl Table {
    /// Whether anyone has said more of the game than its moves and its clocks.
    pub(crate) fn is_annotated(&self) -> bool {
        let is_clock =
            |comment: &String| comment.starts_with("[%clk") && comment.find(']') == Some(comment.len() - 1);
        self.nodes().map(|node| self.record.notes(node)).any(|notes| {
            !notes.glyphs.is_empty() || !notes.before.is_empty() || !notes.comments.iter().all(is_clock)
        })
    }

    /// The start and every move, in the order in which they are printed.
    pub(super) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let node = |step| if let Step::Move(node) = step { Some(node) } else { None };
        [NodeId::START].into_iter().chain(self.record.steps().into_iter().filter_map(node))
    }

    /// A move with its number and its glyphs: `12... Nf6?!`.
    pub(crate) fn numbered(&self, node: NodeId, notation: Notation) -> String {
        let (number, mover) = self.record.number(node);
        format!("{} {}", number_text(number, mover), self.label(node, notation))
    }

    pub(super) fn label(&self, node: NodeId, notation: Notation) -> String {
        let mut label = notation.spell(self.record.san(node));
        label += self.judgement(node).and_then(glyph_sign).unwrap_or_default();
        for &glyph in self.glyphs(node).iter().filter(|glyph| !JUDGEMENTS.contains(glyph)) {
            text::append(&mut label, " ", glyph_sign(glyph).unwrap_or_default());
        }
        label
    }

    fn glyphs(&self, node: NodeId) -> &[u8] {
        let own = &self.record.notes(node).glyphs;
        match self.advice.glyphs.iter().find(|glyph| glyph.0 == node) {
            Some((_, advised)) if own.is_empty() => std::slice::from_ref(advised),
            _ => &own[..own.len().min(MAX_GLYPHS)],
        }
    }

    pub(super) fn judgement(&self, node: NodeId) -> Option<u8> {
        self.glyphs(node).iter().copied().find(|glyph| JUDGEMENTS.contains(glyph))
    }

    /// The badge on the piece that has just moved.
    pub(super) fn verdict(&self) -> Option<(&'static str, game::Color)> {
        let glyph = self.judgement(self.shown)?;
        Some((glyph_sign(glyph)?, game::Color::rgb(JUDGEMENT_COLORS[usize::from(glyph) - 1])))
    }

    pub(super) fn recorded_score(&self, node: NodeId) -> Option<Score> {
        let comments = Some(&self.record.notes(node).comments).filter(|comments| !comments.is_empty())?;
        read_score(command(shortened(comments, FOLD).as_ref().unwrap_or(comments), "eval")?)
    }

    /// White's share of the bar, in a game that has evaluations: by the last one up to here.
    pub(super) fn recorded_gauge(&self) -> Option<u32> {
        let line = self.record.path(self.record.end());
        line.iter().rev().find_map(|&node| self.recorded_score(node))?;
        let latest =
            self.record.path(self.shown).into_iter().rev().find_map(|node| self.recorded_score(node));
        Some(latest.map_or(500, Score::white_share))
    }

    pub(super) fn recorded_sketches(&self) -> Vec<Sketch> {
        let comments = &self.record.notes(self.shown).comments;
        let lists = arguments(comments, "csl").chain(arguments(comments, "cal"));
        lists.flat_map(sketches_in).take(MAX_SKETCHES).collect()
    }

    /// The moves that a reader can choose from here, where there are several.
    pub(super) fn choices(&self) -> Vec<NodeId> {
        let mut choices = self.record.children(self.shown);
        choices.retain(|_| self.is_prose());
        if choices.len() > 1 { choices } else { Vec::new() }
    }

    /// Faint arrows for those moves, unless the author has drawn something here.
    pub(super) fn choice_sketches(&self) -> impl Iterator<Item = Sketch> {
        let moves = self.choices().into_iter().filter_map(|node| self.record.move_to(node));
        moves.take(MAX_SKETCHES).map(|Move { from, to, .. }| Sketch { from, to, hue: Hue::Faint })
    }

    pub(super) fn describe_sketches(&self) -> String {
        let mut words = String::new();
        for sketch in self.recorded_sketches() {
            let (from, to) = (&sketch.from, &sketch.to);
            let name =
                if sketch.is_circle() { text::CIRCLE.with(&[from]) } else { text::ARROW.with(&[from, to]) };
            text::append(&mut words, ", ", &name);
        }
        words
    }

    /// What the annotator says here.
    pub(crate) fn comment(&self) -> String {
        folded_prose(&self.record.notes(self.shown).comments).0
    }

    /// The position that is shown, with what the author and the player have drawn on it.
    pub(crate) fn diagram(&self) -> Picture {
        Picture {
            setup: self.position().setup(),
            bottom: self.bottom,
            sketches: [&self.recorded_sketches()[..], &self.board.sketches].concat(),
            ending: self.ending.map(|ending| ending.message()),
        }
    }
}
