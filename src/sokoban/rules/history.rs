//! A game: a level and the moves made on it, with undo and redo.

use super::level::{Level, Position};
use super::step::{Move, count_pushes};
use super::{lurd, reverse, step};
use crate::game::Dir;

/// Whose work the moves are. Only the player's own set records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Credit {
    #[default]
    Own,
    /// A hint or the solver had a part in them.
    Helped,
    /// They came with a link, or are a saved solution.
    Borrowed,
}

impl Credit {
    pub fn read(name: &str) -> Option<Self> {
        [Self::Own, Self::Helped, Self::Borrowed].into_iter().find(|known| known.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["own", "helped", "borrowed"][self as usize]
    }
}

/// One try at the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Attempt {
    moves: Vec<Move>,
    /// For each move, whether it is undone together with the one before.
    joined: Vec<bool>,
    /// How many of the moves are on the board. The rest can be redone.
    played: usize,
    credit: Credit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    level: Level,
    /// It is played [backwards](reverse), from the goals.
    is_reverse: bool,
    position: Position,
    attempt: Attempt,
    /// Those that a restart ended. Undo at the start brings the last one back.
    abandoned: Vec<Attempt>,
}

impl History {
    pub fn new(level: Level) -> Self {
        Self::begin(level, false)
    }

    pub fn begin(level: Level, is_reverse: bool) -> Self {
        let position = if is_reverse { reverse::start(&level) } else { level.start().clone() };
        Self { level, is_reverse, position, attempt: Attempt::default(), abandoned: Vec::new() }
    }

    /// The game, with the credit for it, that written moves lead to in either direction.
    pub(crate) fn of_moves(level: &Level, text: &str, credit: Credit) -> Result<Self, lurd::MoveError> {
        let mut history = Self::begin(level.clone(), reverse::is_reverse(text));
        let replay =
            if history.is_reverse { reverse::replay(level, text) } else { lurd::replay(level, text) }?;
        history.load(&replay.moves, credit);
        history.seek(usize::MAX);
        Ok(history)
    }

    pub(crate) fn is_reverse(&self) -> bool {
        self.is_reverse
    }

    /// The moves on the board, as [`Self::of_moves`] reads them.
    pub fn lurd(&self) -> String {
        if self.is_reverse { reverse::write(self.played()) } else { lurd::write(self.played()) }
    }

    /// Forwards, the rules decide what is a push.
    pub(crate) fn rule(&self) -> fn(&Level, &mut Position, Move) -> Option<Move> {
        if self.is_reverse {
            reverse::step
        } else {
            |level, position, wanted| step::step(level, position, wanted.dir)
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves on the board.
    pub fn played(&self) -> &[Move] {
        &self.attempt.moves[..self.attempt.played]
    }

    /// The moves on the board, then those that can be redone.
    pub fn moves(&self) -> &[Move] {
        &self.attempt.moves
    }

    pub fn pushes(&self) -> usize {
        count_pushes(self.played())
    }

    /// A reverse game is never won itself, but leads to a forward one that is.
    pub fn is_won(&self) -> bool {
        !self.is_reverse && self.level.is_solved(&self.position)
    }

    pub(crate) fn credit(&self) -> Credit {
        self.attempt.credit
    }

    pub(crate) fn mark_helped(&mut self) {
        self.attempt.credit = Credit::Helped;
    }

    /// The position after `count` of [`Self::moves`].
    pub(crate) fn position_at(&self, count: usize) -> Position {
        let Attempt { moves, played, .. } = &self.attempt;
        let mut position = self.position.clone();
        let unstep = if self.is_reverse { reverse::unstep } else { step::unstep };
        for &undone in moves[count.min(*played)..*played].iter().rev() {
            unstep(&self.level, &mut position, undone);
        }
        for &redone in moves.iter().take(count).skip(*played) {
            self.rule()(&self.level, &mut position, redone);
        }
        position
    }

    /// Makes the moves, up to a blocked one or the win, as one step for undo. Returns how many.
    pub fn play(&mut self, dirs: impl IntoIterator<Item = Dir>) -> usize {
        self.play_moves(&dirs.into_iter().map(Move::walk).collect::<Vec<_>>())
    }

    /// The same. In reverse, those pull that are marked as pushes and can.
    pub fn play_moves(&mut self, moves: &[Move]) -> usize {
        let mut count = 0;
        let mut is_won = self.is_won();
        for &wanted in moves {
            let allowed = if is_won { None } else { self.rule()(&self.level, &mut self.position, wanted) };
            let Some(made) = allowed else { break };
            if self.attempt.played == 0 && self.attempt.credit == Credit::Borrowed {
                self.attempt.credit = Credit::Own;
            }
            self.queue(&[]);
            self.attempt.moves.push(made);
            self.attempt.joined.push(count > 0);
            self.attempt.played += 1;
            count += 1;
            is_won = made.push
                && self.level.is_goal(self.level.neighbour(self.position.keeper, made.dir))
                && self.is_won();
        }
        count
    }

    /// Makes these the moves to redo. They must be legal from the present position.
    pub(crate) fn queue(&mut self, next: &[Move]) {
        let Attempt { moves, joined, played, .. } = &mut self.attempt;
        moves.truncate(*played);
        joined.truncate(*played);
        moves.extend_from_slice(next);
        joined.resize(moves.len(), false);
    }

    pub fn seek(&mut self, count: usize) {
        let count = count.min(self.attempt.moves.len());
        self.position = self.position_at(count);
        self.attempt.played = count;
    }

    /// Where the undo step that holds the move with this index starts.
    pub(crate) fn step_start(&self, index: usize) -> usize {
        (0..=index).rev().find(|&index| self.attempt.joined.get(index) != Some(&true)).unwrap_or(0)
    }

    pub fn can_undo(&self) -> bool {
        self.attempt.played > 0 || !self.abandoned.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.attempt.played < self.attempt.moves.len()
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.attempt.played.checked_sub(1) {
            self.seek(self.step_start(last));
        } else if let Some(earlier) = self.abandoned.pop() {
            let played = earlier.played;
            self.attempt = Attempt { played: 0, ..earlier };
            self.seek(played);
        }
    }

    pub fn redo(&mut self) {
        let rest = self.attempt.joined.iter().skip(self.attempt.played + 1);
        self.seek(self.attempt.played + 1 + rest.take_while(|&&joined| joined).count());
    }

    /// Goes back to the start. The player's own moves stay, to be redone.
    pub fn restart(&mut self) {
        if self.can_restart() {
            self.abandoned.extend((!self.attempt.moves.is_empty()).then(|| self.attempt.clone()));
            self.seek(0);
            if self.attempt.credit != Credit::Own {
                self.attempt = Attempt::default();
            }
        }
    }

    /// At the start, too, a restart sheds the mark of a hint.
    pub(crate) fn can_restart(&self) -> bool {
        self.attempt.played > 0 || self.attempt.credit == Credit::Helped
    }

    /// Restarts, with other moves to redo. They must be legal from the start.
    pub(crate) fn load(&mut self, moves: &[Move], credit: Credit) {
        self.restart();
        self.queue(moves);
        self.attempt.credit = credit;
    }

    /// The credit, then LURD with brackets round each undo step and a star at the present position.
    pub fn write(&self) -> String {
        let Attempt { moves, joined, played, credit } = &self.attempt;
        let mut text = [credit.name(), " "].concat();
        for (index, step) in moves.iter().enumerate() {
            let goes_on = joined.get(index + 1) == Some(&true);
            text.extend((index == *played).then_some('*'));
            text.extend((goes_on && !joined[index]).then_some('('));
            text.push(step.letter());
            text.extend((!goes_on && joined[index]).then_some(')'));
        }
        text
    }

    /// Reads what [`Self::write`] wrote, through the rules.
    pub fn read(level: &Level, text: &str) -> Option<Self> {
        Self::new(level.clone()).with_written(text)
    }

    /// The same, for a game of either direction that is yet to begin.
    pub(crate) fn with_written(mut self, text: &str) -> Option<Self> {
        let (credit, text) = text.split_once(' ')?;
        let mut attempt = Attempt { credit: Credit::read(credit)?, ..Attempt::default() };
        let (mut played, mut in_step, mut goes_on) = (None, false, false);
        // A save has a letter for each move, so it needs no limit on their number.
        for character in text.chars() {
            match character {
                '*' => played = Some(attempt.moves.len()),
                '(' | ')' => (in_step, goes_on) = (character == '(', false),
                _ => {
                    let wanted =
                        Move { dir: Dir::from_letter(character)?, push: character.is_ascii_uppercase() };
                    attempt.moves.push(self.rule()(&self.level, &mut self.position, wanted)?);
                    attempt.joined.push(std::mem::replace(&mut goes_on, in_step));
                }
            }
        }
        attempt.played = attempt.moves.len();
        self.attempt = attempt;
        self.seek(played.unwrap_or(usize::MAX));
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room() -> Level {
        Level::parse("#######|#     #|#@$ . #|#     #|#######").unwrap()
    }

    #[test]
    fn a_restart_keeps_the_players_own_moves_to_redo() {
        let mut history = History::new(room());
        let options = |history: &History| (history.can_undo(), history.can_redo());
        assert_eq!(options(&history), (false, false));
        history.play([Dir::Up, Dir::Right]);
        assert_eq!(options(&history), (true, false));
        history.restart();
        assert_eq!((options(&history), history.write().as_str()), ((true, true), "own *(ur)"));
        assert_eq!((history.played().len(), history.moves().len()), (0, 2));

        history.redo();
        history.mark_helped();
        assert_eq!(history.write(), "helped (ur)");
        history.restart();
        assert_eq!((history.credit(), history.moves().len()), (Credit::Own, 0));
    }

    #[test]
    fn only_a_new_start_makes_borrowed_moves_the_players_own() {
        let cases =
            [("borrowed *u", Credit::Own), ("borrowed u", Credit::Borrowed), ("helped *u", Credit::Helped)];
        for (saved, credit) in cases {
            let mut history = History::read(&room(), saved).unwrap();
            history.play([Dir::Right]);
            assert_eq!(history.credit(), credit, "{saved}");
        }
    }
}
