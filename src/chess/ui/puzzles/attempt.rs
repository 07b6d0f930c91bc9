//! One exercise being solved. The table holds only what has been earned, so nothing on it gives the rest away.

use super::text;
use crate::chess::format::prose;
use crate::chess::puzzle::{Aim, Exercise, MISTAKE};
use crate::chess::rules::record::{GameResult, NodeId, Notes, Record};
use crate::chess::rules::{Move, San};
use crate::chess::saves::series::Mark;
use crate::chess::ui::notation::Notation;
use crate::chess::ui::table::{Advice, Control, Snapshot, Table};
use crate::chess::ui::text::side;
use crate::chess::worker::{Level, Score};
use crate::game::{Context, Env, Millis, Note, Options, append, excerpt};

/// How long the solver's move stands alone before the reply.
const REPLY_MS: Millis = 450.0;
pub(super) const LONGEST_EXPLANATION: usize = 2000;
/// The tags that say who played and where, and nothing of how it went. A study's `Event` may name the idea.
const HARMLESS_TAGS: [&str; 8] =
    ["Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "Annotator"];

pub(super) enum Phase {
    Solving,
    /// The engine weighs a move that is on the board, against the solution.
    Judging {
        tried: Move,
        benchmark: Option<Score>,
        until: Millis,
    },
    /// A move that won't do is on the board. The rest of its answer follows, last move first, and then it is taken back.
    Refuting {
        rest: Vec<(Move, Notes)>,
        began: Millis,
        due: Millis,
    },
    Replying {
        due: Millis,
    },
    /// The computer looks for its move in an ending.
    Thinking,
    Solved,
    /// The ending has ended the wrong way, or a run is over.
    Missed,
}

/// How a remark is coloured. Its words say the same.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

/// The hint in the position that is reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Hint {
    /// How much has been asked for: 1 for the piece, 2 for its move.
    pub steps: u8,
    /// None until it is known.
    pub mv: Option<Move>,
}

pub(super) struct Attempt {
    pub exercise: Exercise,
    pub table: Table,
    /// The last right move or reply, in the exercise's record.
    pub reached: NodeId,
    pub phase: Phase,
    pub mark: Mark,
    /// Who answers in an ending.
    pub opponent: Level,
    pub hint: Hint,
    pub remark: (Tone, String),
    /// The glyph on the move that has just been made.
    pub glyph: Option<u8>,
    /// A mistake ends it, as in a run.
    pub has_one_try: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise, mark: Mark, opponent: Level) -> Attempt {
        let mut table = Table::new(Record::new(*exercise.record.start()));
        table.bottom = exercise.solver;
        table.hides_players = ["White", "Black"].iter().all(|side| exercise.record.tag(side).is_none());
        Attempt {
            reached: exercise.start,
            phase: Phase::Solving,
            hint: Hint::default(),
            remark: Default::default(),
            glyph: None,
            has_one_try: false,
            exercise,
            table,
            mark,
            opponent,
        }
    }

    /// Shows the opponent's move that leads into the exercise, and says the task.
    pub fn begin(&mut self, cx: &mut Context) {
        (self.reached, self.mark.is_solved, self.remark) = (self.exercise.start, false, Default::default());
        self.show_earned(Millis::MIN);
        let start = self.table.shown();
        self.table.show(NodeId::START, None);
        if start != NodeId::START {
            self.table.go_to(start, cx);
        }
        self.go_on(cx);
        cx.announce(self.task(cx));
        self.read_out_comment(cx);
    }

    /// The line that has been played, with the rest of any that the engine has proved, and how far it has got.
    pub fn write(&self) -> Options {
        let (record, mut line) = (&self.exercise.record, String::new());
        let mut nodes = record.path(self.reached);
        if !record.is_on_main_line(self.reached) {
            nodes.extend(self.exercise.line_from(self.reached));
        }
        self.exercise.moves(&nodes).iter().for_each(|mv| append(&mut line, ",", &mv.to_string()));
        let options = Options::default().with_any("line", &line).with("mark", &self.mark.write());
        options.with("ply", &record.ply(self.reached).to_string())
    }

    /// Goes to where [`Self::write`] left it, without a sound.
    pub fn resume(&mut self, header: &Options, cx: &mut Context) -> Option<()> {
        let line: Vec<_> =
            header.get("line").unwrap_or_default().split(',').map_while(Move::parse_uci).collect();
        let nodes = self.exercise.graft(NodeId::START, &line);
        let played = nodes.get(..header.get("ply").map_or(Some(0), |ply| ply.parse().ok())?)?;
        self.reached = played
            .get(self.exercise.record.ply(self.reached)..)
            .and_then(<[_]>::last)
            .copied()
            .unwrap_or(self.reached);
        self.mark = header.get("mark").map_or(Some(self.mark), Mark::read)?;
        self.show_earned(Millis::MIN);
        let (heard, mark) = (cx.effects.len(), self.mark);
        if mark.is_solved {
            self.end(Phase::Solved);
        } else {
            self.go_on(cx);
        }
        if !matches!(self.phase, Phase::Thinking) {
            cx.effects.truncate(heard);
        }
        self.mark.mistakes = mark.mistakes;
        Some(())
    }

    pub fn has_moves(&self) -> bool {
        self.reached != self.exercise.start
    }

    /// Whether there was anything to solve. A lesson may have pages that are only read.
    pub fn asks_something(&self) -> bool {
        self.exercise.is_ending || !self.exercise.solution().is_empty()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Missed)
    }

    pub fn task(&self, env: &Env) -> String {
        let (solver, is_ending) = (side(self.exercise.solver), self.exercise.is_ending);
        match self.exercise.aim {
            _ if !self.asks_something() => text::NOTHING_TO_FIND.into(),
            Aim::Mate(moves) => text::TASK_MATE.with(&[&solver, &moves]),
            Aim::Win => if is_ending { text::TASK_WIN_ENDING } else { text::TASK_WIN }.with(&[&solver]),
            Aim::Draw => if is_ending { text::TASK_DRAW_ENDING } else { text::TASK_DRAW }.with(&[&solver]),
            Aim::BestMove => text::TASK_BEST.with(&[&solver]),
            Aim::Follow => text::TASK_FOLLOW.with(&[&solver]),
            Aim::Improve => {
                let played = excerpt(self.exercise.record.tag(MISTAKE).unwrap_or_default(), 10);
                text::TASK_IMPROVE.with(&[&solver, &Notation::of(env).spell(&played)])
            }
        }
    }

    /// Puts the moves up to the one that is reached on the table, with their notes, and no others.
    pub fn show_earned(&mut self, now: Millis) {
        let whole = &self.exercise.record;
        let (mut record, mut shown, mut position) =
            (Record::new(*whole.start()), NodeId::START, *whole.start());
        record.tags = whole.tags.iter().filter(|tag| HARMLESS_TAGS.contains(&&*tag.0)).cloned().collect();
        *record.notes_mut(shown) = whole.notes(NodeId::START).clone();
        for node in whole.path(self.reached) {
            (shown, position) =
                record.add(shown, &position, whole.move_to(node)).unwrap_or((shown, position));
            *record.notes_mut(shown) = whole.notes(node).clone();
        }
        self.table.restore(Snapshot { record, shown }, now);
        (self.hint, self.glyph) = (Hint::default(), None);
    }

    /// Takes the move on the table as this one of the exercise, and gives it the author's notes.
    pub fn reach(&mut self, node: NodeId, cx: &mut Context) {
        (self.reached, self.hint) = (node, Hint::default());
        self.table.set_notes(self.exercise.record.notes(node).clone());
        self.read_out_comment(cx);
        self.go_on(cx);
    }

    /// Plays the opponent's move.
    pub fn reply(&mut self, mv: Move, cx: &mut Context) {
        if let Some(&node) = self.exercise.graft(self.reached, &[mv]).first() {
            self.table.return_to_end();
            self.table.play(mv, cx);
            self.glyph = None;
            self.reach(node, cx);
        }
    }

    /// What the author says of the move on the board and, after a reply, of the solver's before it.
    pub fn latest_comments(&self) -> String {
        let (record, shown) = (self.table.record(), self.table.shown());
        let is_reply = record.ply(shown) > self.exercise.record.ply(self.exercise.start)
            && self.table.position().turn() == self.exercise.solver;
        let earlier =
            record.parent(shown).filter(|_| is_reply).map(|node| prose(&record.notes(node).comments));
        let mut words = excerpt(&earlier.unwrap_or_default(), LONGEST_EXPLANATION);
        append(&mut words, " ", &self.table.comment());
        words
    }

    fn read_out_comment(&self, cx: &mut Context) {
        let comment = self.table.comment();
        if !comment.is_empty() {
            cx.announce(comment);
        }
    }

    /// Decides what follows the move that is reached.
    pub fn go_on(&mut self, cx: &mut Context) {
        let (exercise, result) = (&self.exercise, self.table.record().result);
        let (has_next, is_solvers) =
            (exercise.next(self.reached).is_some(), exercise.is_solvers_turn(self.reached));
        let is_enough = result == GameResult::Win(exercise.solver)
            || result == GameResult::Draw && exercise.aim == Aim::Draw;
        if exercise.is_ending && result != GameResult::Open && !is_enough {
            self.mark.mistakes = self.mark.mistakes.saturating_add(1);
            self.remark = (Tone::Bad, self.table.ending_message());
            self.phase = Phase::Missed;
        } else if result != GameResult::Open || !exercise.is_ending && !has_next {
            self.solve(cx);
        } else if is_solvers {
            self.phase = Phase::Solving;
        } else if has_next {
            self.phase = Phase::Replying { due: cx.now + REPLY_MS };
        } else {
            self.ask_computer(cx);
        }
    }

    pub fn solve(&mut self, cx: &mut Context) {
        // A mate has had its tune.
        if !self.table.is_finished() && self.has_moves() {
            cx.sound(Note::WIN);
            cx.vibrate(60);
        }
        (self.mark.is_solved, self.remark) = (true, Default::default());
        self.end(Phase::Solved);
    }

    /// From here on all of the author's game is in sight.
    pub fn end(&mut self, phase: Phase) {
        if !self.exercise.is_ending {
            self.table.reveal(Snapshot { record: self.exercise.record.clone(), shown: self.reached });
        }
        self.phase = phase;
    }

    /// Takes back the last move of each side in an ending that has gone wrong.
    pub fn retry(&mut self, cx: &mut Context) {
        let path = self.exercise.record.path(self.reached);
        let earlier = path.into_iter().rev().skip(1).find(|&node| self.exercise.is_solvers_turn(node));
        self.reached = earlier.unwrap_or(NodeId::START);
        self.show_earned(cx.now);
        self.say(Tone::Plain, text::TRY_AGAIN.into(), cx);
        self.go_on(cx);
    }

    pub fn say(&mut self, tone: Tone, remark: String, cx: &mut Context) {
        cx.announce(remark.clone());
        self.remark = (tone, remark);
    }

    /// A move in the position that is reached, in the player's letters.
    pub fn spell(&self, mv: Move, env: &Env) -> String {
        Notation::of(env).spell(San::of(&self.exercise.record.position(self.reached), mv).as_str())
    }

    /// Makes the table follow the phase.
    pub fn settle(&mut self) {
        let is_solving = matches!(self.phase, Phase::Solving);
        self.table.set_control(if is_solving {
            Control::Side(self.exercise.solver)
        } else {
            Control::Nobody
        });
        let is_latest = is_solving && self.table.shown() == self.table.record().end();
        let Hint { steps, mv } = self.hint;
        let arrow =
            mv.filter(|_| is_latest).map(|mv| if steps > 1 { mv } else { Move::new(mv.from, mv.from) });
        // Until the whole game is revealed the table has one line, whose nodes are numbered by their ply.
        let ply = self.exercise.record.ply(self.reached) + usize::from(self.is_trying());
        // Among the author's signs, ours would pass for theirs.
        let node = self.table.record().node_at(ply).filter(|_| !self.is_over());
        let glyphs = node.zip(self.glyph).into_iter().collect();
        self.table.advice = Advice { arrow, glyphs, ..Advice::default() };
    }

    /// Whether the table has a move beyond the one that is reached.
    fn is_trying(&self) -> bool {
        matches!(self.phase, Phase::Judging { .. } | Phase::Refuting { .. })
    }

    /// When the next thing happens by itself.
    pub fn due(&self) -> Option<Millis> {
        match self.phase {
            Phase::Judging { until: due, .. } | Phase::Refuting { due, .. } | Phase::Replying { due } => {
                Some(due)
            }
            _ => None,
        }
    }
}
