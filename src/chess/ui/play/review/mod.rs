//! The review of a game: the engine's verdict on each move, and the graph of them all.

mod graph;

use super::command::Command;
use super::text;
use crate::chess::rules::San;
use crate::chess::rules::record::{NodeId, Record};
use crate::chess::rules::{Color, Move};
use crate::chess::ui::notation::Notation;
use crate::chess::ui::table::{Advice, Table, flip_button};
use crate::chess::ui::text::side;
use crate::chess::worker;
use crate::chess::worker::{Fault, Score};
use crate::game::{Context, Env, Event, Icon, Painter, Phase, Reply, View, Widget};

const WARNING: Icon = Icon("M12 3 2 20h20zm0 7v4m0 3v.01");

/// Longer than any game that was played in earnest.
const MAX_PLIES: usize = 600;

/// The annotation glyphs `?!`, `?` and `??`, in the order of `Fault`.
const GLYPHS: [u8; 3] = [6, 2, 4];

/// A position of the main line.
struct Stage {
    node: NodeId,
    turn: Color,
    /// The move that was made in it.
    played: Option<Move>,
    verdict: Option<(Score, Option<Move>)>,
}

/// A review, which takes over the table's buttons and labels.
pub struct Review {
    stages: Vec<Stage>,
    /// The end of the game under review.
    end: NodeId,
    /// Whether a pointer is going along the graph.
    scrubbing: bool,
}

impl Review {
    /// The main line, up to its first null move.
    pub fn new(record: &Record) -> Review {
        let (mut stages, mut node, mut turn) = (Vec::new(), NodeId::START, record.start().turn());
        loop {
            let next = record.next(node).filter(|_| stages.len() < MAX_PLIES);
            let played = next.and_then(|next| record.move_to(next));
            stages.push(Stage { node, turn, played, verdict: None });
            let Some((next, _)) = next.zip(played) else {
                return Review { stages, end: record.end(), scrubbing: false };
            };
            (node, turn) = (next, !turn);
        }
    }

    fn ply_of(&self, node: NodeId) -> Option<usize> {
        self.stages.iter().position(|stage| stage.node == node)
    }

    /// What was wrong with the move that led to this ply, and the better one.
    fn fault(&self, ply: usize) -> Option<(Fault, Move)> {
        let before = &self.stages[ply.checked_sub(1)?];
        let ((score, best), (after, _)) = (before.verdict?, self.stages[ply].verdict?);
        Fault::of(before.turn, score, after).zip(best.filter(|_| best != before.played))
    }

    fn faults(&self) -> impl Iterator<Item = (usize, Fault)> {
        (0..self.stages.len()).filter_map(|ply| Some((ply, self.fault(ply)?.0)))
    }

    /// The moves that were worse than inaccurate, each with the better one, once all have been judged.
    pub fn mistakes(&self) -> impl Iterator<Item = (NodeId, Move)> {
        let plies = 0..if self.last_unjudged().is_none() { self.stages.len() } else { 0 };
        plies.filter_map(|ply| {
            let (_, better) = self.fault(ply).filter(|fault| fault.0 > Fault::Inaccuracy)?;
            Some((self.stages[ply].node, better))
        })
    }

    /// The move that should have been played instead of the one that led to `node`.
    fn better(&self, node: NodeId) -> Option<Move> {
        self.fault(self.ply_of(node)?).map(|(_, best)| best)
    }

    /// The first faulty move after this ply, or else the first of all.
    fn next_fault(&self, after: usize) -> Option<NodeId> {
        let (ply, _) = self.faults().find(|fault| fault.0 > after).or(self.faults().next())?;
        Some(self.stages[ply].node)
    }

    fn remark(&self, table: &Table, notation: Notation) -> Option<String> {
        if self.last_unjudged().is_some() {
            let judged = self.stages.iter().filter(|stage| stage.verdict.is_some()).count();
            return Some(text::REVIEWING.with(&[&judged, &self.stages.len()]));
        }
        let ply = self.ply_of(table.shown()).filter(|&ply| ply > 0)?;
        let judged = match (table.numbered(table.shown(), notation), self.stages[ply].verdict?.0) {
            (mate, Score::Mate { moves: 0, .. }) => mate,
            (played, score) => format!("{played} ({score})"),
        };
        let Some((fault, best)) = self.fault(ply) else { return Some(judged) };
        let name = [text::INACCURACY, text::MISTAKE, text::BLUNDER][fault as usize];
        let best = San::of(&table.record().position(self.stages[ply - 1].node), best);
        Some(text::WAS_BETTER.with(&[&judged, &name, &notation.spell(best.as_str())]))
    }

    /// How many faults of each kind each side made.
    fn summary(&self) -> String {
        let line = |color| {
            let count = |kind| {
                self.faults().filter(|&(ply, fault)| fault == kind && self.stages[ply].turn != color).count()
            };
            text::FAULTS.with(&[
                &side(color),
                &count(Fault::Inaccuracy),
                &count(Fault::Mistake),
                &count(Fault::Blunder),
            ])
        };
        Color::ALL.map(line).join("\n")
    }

    /// Both sides' accuracy, with room for it until it is known.
    fn accuracies(&self) -> String {
        let unknown = if self.last_unjudged().is_some() { "…" } else { "–" };
        let [white, black] = Color::ALL.map(|color| {
            self.accuracy(color).map_or(unknown.into(), |percent| text::PERCENT.with(&[&percent]))
        });
        text::ACCURACIES.with(&[&white, &black])
    }

    /// The last move of the game under review.
    pub fn end(&self) -> NodeId {
        self.end
    }

    /// The latest position that the engine has yet to judge.
    pub fn last_unjudged(&self) -> Option<NodeId> {
        self.stages.iter().rfind(|stage| stage.verdict.is_none()).map(|stage| stage.node)
    }

    /// How near a side's moves came to the best, in percent, once all have been judged.
    pub fn accuracy(&self, side: Color) -> Option<u32> {
        let moves = self.stages.windows(2).filter(|pair| pair[0].turn == side);
        let loss = |pair: &[Stage]| {
            let ((before, best), (after, _)) = (pair[0].verdict?, pair[1].verdict?);
            Some(if best == pair[0].played { 0 } else { before.loss(side, after) })
        };
        worker::accuracy(&moves.map(loss).collect::<Option<Vec<_>>>()?)
    }

    pub fn note(&mut self, reply: &worker::Analysis, record: &Record) {
        if let Some(stage) = self.stages.get_mut(reply.ply) {
            let best = reply.best().filter(|&mv| record.position(stage.node).is_legal(mv));
            stage.verdict = Some((reply.score, best));
        }
    }

    /// As [`Self::note`], and at the end it reads its summary out.
    pub fn note_aloud(&mut self, reply: &worker::Analysis, record: &Record, cx: &mut Context) {
        self.note(reply, record);
        if self.last_unjudged().is_none() {
            cx.announce([self.accuracies(), self.summary()].join("\n"));
        }
    }

    pub fn advice(&self, shown: NodeId) -> Advice {
        let score = self.ply_of(shown).and_then(|ply| self.stages[ply].verdict);
        Advice {
            arrow: self.better(shown),
            gauge: Some(score.map_or(500, |(score, _)| score.white_share())),
            glyphs: self
                .faults()
                .map(|(ply, fault)| (self.stages[ply].node, GLYPHS[fault as usize]))
                .collect(),
            graph: true,
        }
    }

    /// As [`Table::update`], with the graph and the review's own buttons.
    pub fn update(&mut self, event: &Event, table: &mut Table, cx: &mut Context) -> (Reply, Option<Move>) {
        let (graph, shown) = (table.places(cx).graph, table.shown());
        match *event {
            _ if Command::of(event) == Some(Command::NextFault) => {
                table.browse(self.next_fault(table.record().ply(shown)), cx);
                cx.announce(self.remark(table, Notation::of(cx)).unwrap_or_default());
            }
            _ if Command::of(event) == Some(Command::Better) => {
                if let Some((parent, better)) = table.record().parent(shown).zip(self.better(shown)) {
                    table.show(parent, None);
                    return (Reply::Changed, Some(better));
                }
            }
            Event::Pointer(pointer)
                if self.scrubbing || (pointer.phase == Phase::Down && graph.contains(pointer.at)) =>
            {
                self.scrubbing = matches!(pointer.phase, Phase::Down | Phase::Move);
                table.browse(self.node_at(graph, pointer.at), cx);
            }
            _ => return table.update(event, cx),
        }
        (Reply::Changed, None)
    }

    pub fn paint(&self, painter: &mut Painter, table: &Table, env: &Env) {
        self.paint_graph(painter, table.places(env).graph, table.shown(), env);
    }

    pub fn view(&self, table: &Table, env: &Env) -> View {
        let mut controls = table.navigation();
        let toolbar = vec![
            controls.remove(1),
            controls.remove(1),
            Widget::action(Command::NextFault, WARNING, text::NEXT_FAULT)
                .disabled(self.next_fault(0).is_none()),
            Widget::action(Command::Better, Icon::STAR, text::BETTER)
                .disabled(self.better(table.shown()).is_none()),
        ];
        // Beside a text, all of the row have their names.
        let close = Widget::action(Command::Review, Icon::CLOSE, text::CLOSE_REVIEW);
        controls.extend([flip_button(), if table.is_prose() { close } else { close.class("named") }]);
        let mut view = View { toolbar, ..table.view(env, controls) };
        view.panel.insert(0, Widget::text(self.summary()).quiet().roomy());
        let accuracies = Widget::text(self.accuracies()).class("accuracy");
        let has_little_to_say =
            table.shown() == self.end && self.last_unjudged().is_none() && self.better(self.end).is_none();
        view.panel.insert(0, if has_little_to_say { accuracies.or_in_hint() } else { accuracies });
        if let Some(remark) = self.remark(table, Notation::of(env)).filter(|_| !table.is_busy()) {
            view.hint = remark;
            view.message.clear();
        }
        view
    }
}
