//! The data file of puzzles, one a line. docs/puzzle-mining.md describes it.

use std::ops::Range;

use super::{Theme, Themes};
use crate::chess::rules::{Move, Position};
use crate::game::weekday;

/// The daily puzzles are among the first so many, so that adding to the file changes none.
const DAILY_POOL: usize = 3000;
/// The ratings that part the days of the week, from Monday on.
const WEEK: [u16; 8] = [600, 900, 1100, 1300, 1500, 1700, 1900, 2300];

/// A position in which one move alone wins, or saves the game, at every step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position before the opponent's mistake.
    pub start: Position,
    /// That mistake, then the solver's moves with the replies between them.
    pub moves: Vec<Move>,
    /// An estimate, on the scale of lichess's puzzles.
    pub rating: u16,
    pub themes: Themes,
}

impl Puzzle {
    /// Its line in the data file, without the line's end. The move counters are not kept.
    pub fn line(&self) -> String {
        let letters: String = self.themes.iter().map(Theme::letter).collect();
        let fen = self.start.fen();
        let fields: Vec<_> = fen.split(' ').take(4).collect();
        let moves: Vec<_> = self.moves.iter().map(Move::to_string).collect();
        format!("{},{letters},{},{}", self.rating, fields.join(" "), moves.join(" "))
    }
}

/// The puzzles of a data file, by their index from 0. Only ratings and themes are read at once.
///
/// ```
/// use gridcade::chess::puzzle::{Bank, Theme};
///
/// let bank = Bank::new("600,b1,r5k1/5ppp/8/8/8/8/8/1R2K3 b - -,a8a7 b1b8\n".into());
/// assert!(bank.themes(0).contains(Theme::BackRankMate));
/// assert_eq!(bank.puzzle(0).unwrap().moves[1].to_string(), "b1b8");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bank {
    text: String,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default)]
struct Entry {
    rating: u16,
    themes: Themes,
    /// Where the position and the moves are in the text.
    play: Range<usize>,
}

impl Entry {
    fn read(line: &str, end: usize) -> Option<Entry> {
        let (rating, rest) = line.split_once(',')?;
        let (letters, play) = rest.split_once(',')?;
        let themes = Theme::ALL.into_iter().filter(|theme| letters.contains(theme.letter())).collect();
        Some(Entry { rating: rating.parse().ok()?, themes, play: end - play.len()..end })
    }
}

impl Bank {
    /// A damaged line keeps its place, so that the others keep their numbers.
    pub fn new(text: String) -> Bank {
        let (mut entries, mut end) = (Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            end += line.len();
            entries.push(Entry::read(line, end).unwrap_or_default());
        }
        Bank { text, entries }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Zero past the end, or where it can't be read.
    pub fn rating(&self, index: usize) -> u16 {
        self.entries.get(index).map_or(0, |entry| entry.rating)
    }

    pub fn themes(&self, index: usize) -> Themes {
        self.entries.get(index).map_or(Themes::NONE, |entry| entry.themes)
    }

    /// The index of a day's puzzle. Each weekday goes through its ratings in the file's order.
    pub fn daily(&self, day: u32) -> Option<usize> {
        let ratings = WEEK[weekday(day)]..WEEK[weekday(day) + 1];
        let mut fitting = (0..DAILY_POOL).filter(|&index| ratings.contains(&self.rating(index)));
        let turn = (day as usize / 7).checked_rem(fitting.clone().count())?;
        fitting.nth(turn)
    }

    /// A puzzle, if its moves are legal and end on one of the solver's.
    pub fn puzzle(&self, index: usize) -> Option<Puzzle> {
        let entry = self.entries.get(index)?;
        let (fen, words) = self.text.get(entry.play.clone())?.split_once(',')?;
        let start = Position::from_fen(fen).ok()?;
        let moves = start.uci_line(words)?;
        let is_whole = !moves.is_empty() && moves.len() % 2 == 0;
        is_whole.then_some(Puzzle { start, moves, rating: entry.rating, themes: entry.themes })
    }
}
