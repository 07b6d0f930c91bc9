//! A game as PGN holds it: tags, a start, and a tree of moves with their notes.

use super::San;
use crate::chess::rules::{Color, Move, Position};

/// The tag of a game of Chess960, and its value.
pub(crate) const VARIANT: &str = "Variant";
pub(crate) const CHESS960: &str = "Chess960";

/// A position in a [`Record`], named by the move that leads to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before any move.
    pub const START: NodeId = NodeId(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Links use the start for "none", since it is nobody's child or sibling.
    fn link(self) -> Option<NodeId> {
        (self != NodeId::START).then_some(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameResult {
    #[default]
    Open,
    Win(Color),
    Draw,
}

impl GameResult {
    pub fn as_str(self) -> &'static str {
        match self {
            GameResult::Open => "*",
            GameResult::Win(color) => color.pick("1-0", "0-1"),
            GameResult::Draw => "1/2-1/2",
        }
    }
}

/// What an annotator said about one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Comments that open a variation.
    pub before: Vec<String>,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub glyphs: Vec<u8>,
    pub comments: Vec<String>,
}

impl Notes {
    pub(crate) fn is_empty(&self) -> bool {
        self.before.is_empty() && self.glyphs.is_empty() && self.comments.is_empty()
    }
}

static NO_NOTES: Notes = Notes { before: Vec::new(), glyphs: Vec::new(), comments: Vec::new() };

/// Positions are not kept, but replayed: a file may hold millions of moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
    ply: u32,
    mv: Option<Move>,
    san: San,
    notes: Option<Box<Notes>>,
}

/// One step of reading a record in the order in which it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(NodeId),
    OpenVariation,
    CloseVariation,
}

#[derive(Clone, Debug)]
pub struct Record {
    /// Every tag but `Result`, `SetUp` and `FEN`, which follow from the other fields.
    pub tags: Vec<(String, String)>,
    pub result: GameResult,
    start: Position,
    nodes: Vec<Node>,
}

impl Record {
    pub fn new(start: Position) -> Record {
        Record { tags: Vec::new(), result: GameResult::Open, start, nodes: vec![Node::default()] }
    }

    /// The game of these moves, as far as they are legal.
    pub(crate) fn from_moves(start: Position, moves: &[Move]) -> Record {
        let mut record = Record::new(start);
        let (mut node, mut position) = (NodeId::START, start);
        for &mv in moves {
            let Some(next) = record.add(node, &position, Some(mv)) else { break };
            (node, position) = next;
        }
        record
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// By its start or, since 18 of the 960 castle as standard chess does, by its tag.
    pub fn is_chess960(&self) -> bool {
        self.start.is_chess960() || self.tag(VARIANT) == Some(CHESS960)
    }

    /// Starts again from another position, keeping the tags and the opening comments.
    pub(crate) fn set_start(&mut self, start: Position) {
        self.start = start;
        self.nodes = vec![Node { notes: self.nodes[0].notes.take(), ..Node::default() }];
    }

    /// A tag's value, unless it is missing or says "unknown".
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(key, _)| key == name)?;
        value.contains(|letter| !matches!(letter, '?' | '.' | '-')).then_some(value)
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.remove_tag(name);
        self.tags.push((name.into(), value.into()));
    }

    pub(crate) fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(key, _)| key != name);
    }

    /// Adds a move (`None` passes) after `parent`, whose position is `before`. It becomes the last
    /// variation if a move follows already. Gives nothing for an illegal move.
    pub fn add(&mut self, parent: NodeId, before: &Position, mv: Option<Move>) -> Option<(NodeId, Position)> {
        mv.is_none_or(|mv| before.is_legal(mv)).then(|| self.add_legal(parent, before, mv))?
    }

    /// As [`Self::add`], for a reader that has just found the move among the legal ones.
    pub(crate) fn add_legal(
        &mut self,
        parent: NodeId,
        before: &Position,
        mv: Option<Move>,
    ) -> Option<(NodeId, Position)> {
        debug_assert!(mv.is_none_or(|mv| before.is_legal(mv)));
        let after = match mv {
            Some(mv) => before.play(mv),
            None => before.pass()?,
        };
        let san = mv.map_or(San::PASS, |mv| San::between(before, mv, &after));
        let id = NodeId(self.nodes.len() as u32);
        let ply = self.node(parent).ply + 1;
        self.nodes.push(Node { parent, ply, mv, san, ..Node::default() });
        self.attach(id);
        Some((id, after))
    }

    /// Takes a move, and all that follows it, out of the tree. [`Record::attach`] puts it back.
    pub(crate) fn detach(&mut self, id: NodeId) {
        self.relink(id, false);
    }

    /// Makes a move that is not in the tree the last of those that follow its parent.
    pub(crate) fn attach(&mut self, id: NodeId) {
        let parent = self.node(id).parent;
        self.nodes[id.index()].next_sibling = NodeId::START;
        match std::mem::replace(&mut self.nodes[parent.index()].last_child, id).link() {
            Some(elder) => self.nodes[elder.index()].next_sibling = id,
            None => self.nodes[parent.index()].first_child = id,
        }
    }

    /// Moves a line under another parent, which must have the same position.
    pub(crate) fn graft(&mut self, id: NodeId, parent: NodeId) {
        self.detach(id);
        self.nodes[id.index()].parent = parent;
        self.attach(id);
    }

    /// Makes a move the first of those that follow its parent.
    pub(crate) fn put_first(&mut self, id: NodeId) {
        self.relink(id, true);
    }

    /// Makes the line through `id` the main line.
    pub fn promote(&mut self, id: NodeId) {
        for id in self.path(id) {
            self.relink(id, true);
        }
    }

    fn relink(&mut self, id: NodeId, keep_as_first: bool) {
        let Some(parent) = self.parent(id) else { return };
        let children = self.children(parent);
        let node = &mut self.nodes[parent.index()];
        (node.first_child, node.last_child) = (NodeId::START, NodeId::START);
        if keep_as_first {
            self.attach(id);
        }
        for child in children.into_iter().filter(|&child| child != id) {
            self.attach(child);
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// The node whose [`NodeId::index`] this is.
    pub fn node_at(&self, index: usize) -> Option<NodeId> {
        (index < self.nodes.len()).then_some(NodeId(index as u32))
    }

    /// The node that was added last; nodes compare by age.
    pub fn newest(&self) -> NodeId {
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        id.link().map(|id| self.node(id).parent)
    }

    /// The next move of the same line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child.link()
    }

    /// The moves that follow `id`: that of the same line, then its alternatives.
    pub fn children(&self, id: NodeId) -> Vec<NodeId> {
        self.chain(self.node(id).first_child, |node| node.next_sibling)
    }

    fn chain(&self, mut id: NodeId, follow: fn(&Node) -> NodeId) -> Vec<NodeId> {
        let mut chain = Vec::new();
        while id != NodeId::START {
            chain.push(id);
            id = follow(self.node(id));
        }
        chain
    }

    /// The last move of the line through `id`.
    pub fn line_end(&self, mut id: NodeId) -> NodeId {
        while let Some(next) = self.next(id) {
            id = next;
        }
        id
    }

    /// The last move of the main line.
    pub fn end(&self) -> NodeId {
        self.line_end(NodeId::START)
    }

    /// The moves from the start up to and including `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path = self.chain(id, |node| node.parent);
        path.reverse();
        path
    }

    pub(crate) fn is_on_main_line(&self, id: NodeId) -> bool {
        self.branch(id).is_none()
    }

    /// The move that leads to `id`; none for the start or a null move.
    pub fn move_to(&self, id: NodeId) -> Option<Move> {
        self.node(id).mv
    }

    pub fn san(&self, id: NodeId) -> &str {
        self.node(id).san.as_str()
    }

    /// How many moves lead to `id`.
    pub fn ply(&self, id: NodeId) -> usize {
        self.node(id).ply as usize
    }

    /// The length of the main line, where both sides' turns make one move.
    pub(crate) fn move_count(&self) -> usize {
        self.ply(self.end()).div_ceil(2)
    }

    /// The number of the move that leads to `id`, and who made it.
    pub fn number(&self, id: NodeId) -> (u32, Color) {
        let half_moves = (self.node(id).ply + self.start.turn().pick(0, 1)).saturating_sub(1);
        let mover = if half_moves.is_multiple_of(2) { Color::White } else { Color::Black };
        (self.start.move_number().saturating_add(half_moves / 2), mover)
    }

    pub fn notes(&self, id: NodeId) -> &Notes {
        self.node(id).notes.as_deref().unwrap_or(&NO_NOTES)
    }

    /// About how many bytes its PGN takes, without reading its comments.
    pub(crate) fn weight(&self) -> usize {
        let notes = self.nodes.iter().filter_map(|node| node.notes.as_deref());
        let comments = notes.flat_map(|notes| notes.before.iter().chain(&notes.comments));
        6 * self.nodes.len() + comments.map(String::len).sum::<usize>()
    }

    /// The side that the tag `Orientation` puts at the bottom.
    pub(crate) fn orientation(&self) -> Option<Color> {
        let (_, value) = self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case("Orientation"))?;
        Color::ALL.into_iter().find(|color| value.trim().eq_ignore_ascii_case(color.name()))
    }

    /// The first move of the innermost variation that holds `id`.
    pub(crate) fn branch(&self, id: NodeId) -> Option<NodeId> {
        self.path(id).into_iter().rfind(|&id| self.node(self.node(id).parent).first_child != id)
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.nodes[id.index()].notes.get_or_insert_default()
    }

    pub fn position(&self, id: NodeId) -> Position {
        self.replay(id, &mut |_, _| {})
    }

    /// The position at `id`. `visit` sees each earlier position, and the move made in it.
    pub fn replay(&self, id: NodeId, visit: &mut dyn FnMut(&Position, Option<Move>)) -> Position {
        self.path(id).into_iter().fold(self.start, |position, id| {
            visit(&position, self.move_to(id));
            match self.move_to(id) {
                Some(mv) => position.play(mv),
                None => position.pass().unwrap_or(position),
            }
        })
    }

    /// Every move, each followed by the variations that replace it, then by its continuation.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut pending = vec![Step::Move(NodeId::START)];
        while let Some(step) = pending.pop() {
            if step != Step::Move(NodeId::START) {
                steps.push(step);
            }
            let Step::Move(id) = step else { continue };
            if let Some(next) = self.next(id) {
                pending.push(Step::Move(next));
            }
            let node = self.node(id);
            if node.next_sibling.link().is_some() && self.next(node.parent) == Some(id) {
                for &other in self.children(node.parent)[1..].iter().rev() {
                    pending.extend_from_slice(&[
                        Step::CloseVariation,
                        Step::Move(other),
                        Step::OpenVariation,
                    ]);
                }
            }
        }
        steps
    }
}
