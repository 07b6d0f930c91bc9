//! One game on this device: the table, with its clock, its opponent and its take-backs.

use super::library::FilePlace;
use super::terms::Terms;
use super::text;
use crate::chess::rules::clock::{Clock, clock_comment};
use crate::chess::rules::record::{CHESS960, GameResult, NodeId, Record, VARIANT};
use crate::chess::rules::{Color, Move, Position};
use crate::chess::ui::levels;
use crate::chess::ui::table::{Control, Ending, Reason, Snapshot, Table};
use crate::chess::ui::text::COMPUTER_IN_TAGS;
use crate::chess::worker::Level;
use crate::game::{Context, Env, Options, date_text};

#[derive(Clone, Copy)]
pub(super) struct Computer {
    pub level: Level,
    pub color: Color,
    pub seed: u32,
}

pub(super) struct Session {
    pub table: Table,
    pub computer: Option<Computer>,
    pub clock: Option<Clock>,
    pub paused: bool,
    /// For a game that was read from PGN, its last node: such moves are never taken back.
    pub studied: Option<NodeId>,
    /// The player has had a hand in it, which makes it worth keeping.
    pub is_own: bool,
    /// The player has had a hint, or seen the evaluation.
    pub is_helped: bool,
    /// White's share of the evaluation at the computer's last move, in thousandths.
    pub outlook: Option<u32>,
    /// Where it is from, if that is a file of several games.
    pub source: Option<FilePlace>,
    /// How many games that file has; 0 until it is known.
    pub file_length: usize,
    /// The author's text, and the place where a reader has left it to try moves.
    pub trial: Option<Snapshot>,
    undone: Vec<NodeId>,
}

impl Session {
    /// Plays on from the end of a record.
    pub fn new(record: Record, terms: Terms, env: &Env) -> Session {
        let seed = env.random_seed();
        let side = terms.side.unwrap_or(Color::ALL[seed as usize % 2]);
        let mut session = Session {
            table: Table::new(record),
            computer: terms.opponent.map(|level| Computer { level, color: !side, seed }),
            clock: terms.clock.map(Clock::new),
            paused: false,
            studied: None,
            is_own: false,
            is_helped: false,
            source: None,
            outlook: None,
            file_length: 0,
            trial: None,
            undone: Vec::new(),
        };
        session.table.bottom = side;
        session.rewind_clock();
        session.paused = session.has_live_clock();
        session
    }

    /// A game of the player's own, dated and with the computer's name.
    pub fn fresh(record: Record, terms: Terms, env: &Env) -> Session {
        let mut session = Session::new(record, terms, env);
        session.table.set_tag("Date", &date_text(env.today(), '.'));
        if let Some(Computer { level, color, .. }) = session.computer {
            session.table.set_tag(color.pick("White", "Black"), &format!("{COMPUTER_IN_TAGS} {level}"));
        }
        if let Some(control) = terms.clock {
            session.table.set_tag("TimeControl", &control.tag());
        }
        if terms.is_chess960 {
            session.table.set_tag(VARIANT, CHESS960);
        }
        session
    }

    /// A game that was read from PGN: to be looked through, unless the terms ask for play.
    pub fn read(record: Record, terms: Terms, env: &Env) -> Session {
        let newest = record.newest();
        let side = record.orientation().filter(|_| terms == Terms::PLAIN).or(terms.side);
        let mut session = Session::new(record, Terms { side, ..terms }, env);
        let is_for_play = terms.opponent.is_some() || terms.clock.is_some() || newest == NodeId::START;
        if !is_for_play {
            session.studied = Some(newest);
        }
        session
    }

    /// Makes it a game to look through, with all the moves that it has now.
    pub fn study(&mut self) {
        (self.computer, self.clock, self.studied) = (None, None, Some(self.table.record().newest()));
        self.undone.clear();
    }

    /// Forgets the moves that were taken back, before the record changes under them.
    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }

    /// Plays a reader's move. One that the text doesn't have begins a trial.
    pub fn try_move(&mut self, mv: Move, cx: &mut Context) {
        let record = self.table.record();
        let is_in_text =
            record.children(self.table.shown()).iter().any(|&node| record.move_to(node) == Some(mv));
        if self.trial.is_none() && !is_in_text {
            self.table.last_of_text = Some(record.newest());
            self.trial = Some(self.table.snapshot());
        }
        let is_own = self.is_own;
        self.play(mv, cx);
        self.is_own = is_own;
    }

    /// The moves of the trial, up to the position that is shown.
    pub fn tried_moves(&self) -> impl Iterator<Item = Move> {
        let record = self.table.record();
        let left_at = self.trial.as_ref().map_or(usize::MAX, |text| record.ply(text.shown));
        record.path(self.table.shown()).into_iter().skip(left_at).filter_map(|node| record.move_to(node))
    }

    /// Drops the moves that were tried. The board goes back to where they began, unless it shows the text.
    pub fn end_trial(&mut self, env: &Env) {
        let Some(text) = self.trial.take() else { return };
        let shown = Some(self.table.shown()).filter(|_| !self.is_off_the_text()).unwrap_or(text.shown);
        self.table.last_of_text = None;
        self.table.restore(Snapshot { shown, ..text }, env.now);
        self.undone.clear();
    }

    pub fn is_off_the_text(&self) -> bool {
        self.table.last_of_text.is_some_and(|last| self.table.shown() > last)
    }

    /// Goes to the position that the options name.
    pub fn turn_to(&mut self, options: &Options) {
        let record = self.table.record();
        let line = record.path(record.end());
        let by_ply =
            options.number("ply", 0, line.len() as u64).map(|ply| line[..ply as usize].last().copied());
        let by_node = options
            .number("node", 0, record.newest().index() as u64)
            .map(|node| record.node_at(node as usize));
        if let Some(node) = by_ply.or(by_node) {
            self.table.show(node.unwrap_or(NodeId::START), None);
        }
    }

    pub fn terms(&self) -> Terms {
        Terms {
            opponent: self.computer.map(|computer| computer.level),
            side: Some(self.computer.map_or(self.table.bottom, |computer| !computer.color)),
            clock: self.clock.map(|clock| clock.control),
            is_chess960: self.table.record().is_chess960(),
        }
    }

    /// The id of the file that it is from.
    pub fn file(&self) -> Option<&str> {
        Some(&self.source.as_ref()?.file)
    }

    /// Its index there.
    pub fn index_in_file(&self) -> Option<usize> {
        Some(self.source.as_ref()?.index)
    }

    pub fn start(&self) -> Position {
        *self.table.record().start()
    }

    pub fn has_moves(&self) -> bool {
        self.table.record().next(NodeId::START).is_some()
    }

    /// Who moves after the last move of the main line.
    pub fn turn(&self) -> Color {
        let record = self.table.record();
        if self.has_moves() { !record.number(record.end()).1 } else { record.start().turn() }
    }

    /// The computer, if the game waits for it.
    pub fn computer_to_move(&self) -> Option<Computer> {
        self.computer.filter(|computer| computer.color == self.turn() && !self.table.is_finished())
    }

    pub fn can_review(&self) -> bool {
        self.has_moves() && (self.table.is_finished() || self.studied.is_some())
    }

    /// A clock starts with the first move.
    pub fn has_live_clock(&self) -> bool {
        self.clock.is_some() && self.has_moves() && !self.table.is_finished()
    }

    /// Brings the clock and the table in line with the game.
    pub fn settle(&mut self, env: &Env) {
        self.paused &= self.has_live_clock();
        let running = (self.has_live_clock() && !self.paused).then(|| self.turn());
        let finished = self.table.is_finished();
        if let Some(clock) = &mut self.clock {
            clock.run(running, env.now);
        }
        let is_latest = self.table.shown() == self.table.record().end();
        for color in Color::ALL {
            let tag = self.table.record().tag(color.pick("White", "Black"));
            let is_named = tag.is_some_and(|name| !name.starts_with(COMPUTER_IN_TAGS));
            let seat = &mut self.table.seats[color.index()];
            seat.face = self.clock.filter(|_| is_latest || !finished).map(|clock| clock.face(color, env.now));
            seat.name = match self.computer.filter(|_| !is_named) {
                Some(computer) if computer.color == color => levels::title(computer.level),
                Some(_) => text::YOU.into(),
                None => String::new(),
            };
        }
        self.table.set_control(match self.computer {
            _ if self.studied.is_some() => Control::Study,
            Some(computer) if !finished => Control::Side(!computer.color),
            None if !finished && self.clock.is_some() => Control::Both,
            _ => Control::Anywhere,
        });
    }

    /// Plays a move in the position that is shown.
    pub fn play(&mut self, mv: Move, cx: &mut Context) {
        let (mover, is_timed) = (self.table.position().turn(), !self.table.is_finished());
        if std::mem::take(&mut self.paused) {
            self.settle(cx);
        }
        self.undone.clear();
        self.is_own |= self.computer.is_none_or(|computer| computer.color != mover);
        let (shown, end) = (self.table.shown(), self.table.record().end());
        // A game that was read keeps its end, with a result or without.
        let keeps_end = !self.table.is_authoring && self.studied.is_some_and(|read| shown <= read);
        if keeps_end && shown == end && !self.table.is_finished() {
            self.table.branch_off();
        }
        self.table.play(mv, cx);
        // Where two players went back and played to the end another way, that was their game.
        if self.studied.is_none() && !self.table.is_finished() && self.table.shows_an_ending() {
            self.promote_line();
        }
        if let Some(clock) = self.clock.as_mut().filter(|_| is_timed) {
            self.table.push_comment(clock_comment(clock.press(mover, cx.now)));
        }
        self.settle(cx);
    }

    /// Ends the game if a flag has fallen, and tells whether one has.
    pub fn check_flag(&mut self, cx: &mut Context) -> bool {
        let Some(loser) = self.clock.and_then(|clock| clock.flagged(cx.now)) else { return false };
        let record = self.table.record();
        let could_lose = record.position(record.end()).could_mate(!loser);
        self.finish(if could_lose { GameResult::Win(!loser) } else { GameResult::Draw }, Reason::Time, cx);
        true
    }

    /// Ends the game, which is the line that is shown.
    pub fn finish(&mut self, result: GameResult, reason: Reason, cx: &mut Context) {
        if reason != Reason::Time {
            self.promote_line();
        }
        self.undone.clear();
        self.is_own = true;
        self.table.finish(Ending { result, reason: Some(reason) }, cx);
        self.settle(cx);
    }

    /// Whether the main line and the result may change, which the clock and the computer depend on.
    pub fn can_rearrange(&self) -> bool {
        self.computer.is_none() && self.clock.is_none()
    }

    pub fn can_promote_line(&self) -> bool {
        self.can_rearrange() && !self.table.record().is_on_main_line(self.table.shown())
    }

    pub fn promote_line(&mut self) {
        if self.can_promote_line() {
            self.undone.clear();
            self.is_own = true;
            self.table.promote_line();
        }
    }

    /// The last move of the line that is shown, unless it is the computer's opening move.
    fn undoable(&self) -> Option<NodeId> {
        let record = self.table.record();
        let last =
            if self.studied.is_some() { self.table.shown() } else { record.line_end(self.table.shown()) };
        let opens = record.ply(last) == 1
            && self.computer.is_some_and(|computer| computer.color == record.start().turn());
        (last != NodeId::START && !opens).then_some(last)
    }

    fn can_reopen(&self) -> bool {
        let record = self.table.record();
        self.studied.is_none()
            && self.table.was_given_up()
            && record.line_end(self.table.shown()) == record.end()
    }

    pub fn can_undo(&self) -> bool {
        self.can_reopen() || self.undoable().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back a resignation, or else a move, and against the computer its answer too.
    pub fn undo(&mut self, cx: &mut Context) {
        if self.can_reopen() {
            self.table.reopen();
            self.table.go_to(self.table.record().end(), cx);
        } else {
            while let Some(last) = self.undoable() {
                let record = self.table.record();
                if self.studied.is_some_and(|read| last <= read || record.next(last).is_some()) {
                    return self.table.browse(record.parent(last), cx);
                }
                let is_the_game = last == record.end();
                self.table.take_back(last, cx);
                self.undone.push(last);
                if !is_the_game {
                    return;
                }
                if self.computer_to_move().is_none() {
                    break;
                }
            }
        }
        self.rewind_clock();
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if !self.can_redo() {
            return self.table.browse(self.table.record().next(self.table.shown()), cx);
        }
        let was_finished = self.table.is_finished();
        while let Some(node) = self.undone.pop() {
            self.table.put_back(node, cx);
            if self.computer_to_move().is_none() {
                break;
            }
        }
        if !was_finished {
            self.rewind_clock();
        }
    }

    /// Sets the clock as the record has it in the position that is shown.
    fn rewind_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.set(
                Color::ALL.map(|color| self.table.recorded_time(color).unwrap_or(clock.control.base_ms)),
            );
        }
    }
}
