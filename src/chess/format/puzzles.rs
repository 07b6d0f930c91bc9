//! Lichess's puzzle CSV: a position, the opponent's move and the solution in each row.

use super::lines::{is_line_end, window};
use super::positions::{split_unquoted, starts_with_position, unquote};
use super::reader::Reader;
use super::text::{self, QUOTED};
use crate::game::excerpt;

const RATING: &str = "PuzzleRating";
/// How far a quoted cell may run on over the ends of lines.
const LONGEST_ROW: usize = 1000;
/// The columns that are read, with the tags that they become.
const NAMES: [(&str, &str); 7] = [
    ("fen", ""),
    ("moves", ""),
    ("puzzleid", "Event"),
    ("rating", RATING),
    ("themes", "PuzzleThemes"),
    ("gameurl", "Site"),
    ("openingtags", "Opening"),
];
/// Where lichess has them, for a file without its header.
const USUAL: [u8; NAMES.len()] = [1, 2, 0, 3, 7, 8, 9];
const MISSING: u8 = u8::MAX;
/// A spreadsheet may have a title and notes above its header.
const HEADER_LINES: usize = 20;

#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    separator: char,
    places: [u8; NAMES.len()],
}

fn cells(row: &str, separator: char) -> Vec<&str> {
    let cells = split_unquoted(row, separator);
    // A spreadsheet that expects another separator puts each row into one cell.
    let cells = if cells.len() == 1 { row.split(separator).collect() } else { cells };
    cells.into_iter().map(unquote).collect()
}

fn first_row(text: &str) -> Option<&str> {
    let line = text.split_inclusive(is_line_end).next()?;
    if line.matches('"').count() % 2 == 0 {
        return Some(line);
    }
    let mut is_quoted = false;
    let is_end = |letter| {
        is_quoted ^= letter == '"';
        letter == '\n' && !is_quoted
    };
    // A quote that is never closed must not swallow the next puzzle.
    let row = window(text, LONGEST_ROW).split_inclusive(is_end).next()?;
    Some(if row.len() < line.len() || row.matches('/').count() >= 14 { line } else { row })
}

/// A rating as a spreadsheet may spell it: `1500`, `1,500`, `1500.0` or `1.5E+03`.
fn whole_number(cell: &str) -> Option<String> {
    let plain = |letter: char| match letter {
        '０'..='９' => char::from_digit(letter as u32 - '０' as u32, 10),
        _ => (!letter.is_whitespace() && letter != '\'').then_some(letter),
    };
    let cell: String = cell.chars().filter_map(plain).collect();
    let (mantissa, exponent) = cell.split_once(['E', 'e']).unwrap_or((&cell, "0"));
    let mut groups = mantissa.split(['.', ',']);
    let (whole, next) = (groups.next()?, groups.next().unwrap_or_default());
    let places =
        if whole.len() == 1 && next.len() == 3 && exponent == "0" { 3 } else { exponent.parse().ok()? };
    let digits: String = whole
        .chars()
        .chain(next.chars().chain(std::iter::repeat('0')).take(usize::min(places, 10)))
        .collect();
    Some(digits.parse::<u32>().ok()?.to_string())
}

fn is_uci(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..])
}

impl Columns {
    /// The columns of a text that is such a file, and where its rows start.
    pub fn of(text: &str) -> Option<(Self, usize)> {
        let mut at = 0;
        for row in window(text, 8000).split_inclusive(is_line_end).take(HEADER_LINES) {
            // A tag or a comment of PGN may quote anything.
            if row.starts_with('[') || row.contains('{') || row.contains(" ;") {
                return None;
            }
            for separator in [',', ';', '\t', '|'].into_iter().filter(|&separator| row.contains(separator)) {
                if let Some(columns) = Self::named(row, separator).or_else(|| Self::unnamed(row, separator)) {
                    return Some((columns, at));
                }
            }
            at += row.len();
        }
        None
    }

    fn named(row: &str, separator: char) -> Option<Self> {
        let names: Vec<_> = cells(row, separator)
            .iter()
            .map(|name| name.to_ascii_lowercase().replace([' ', '_', '-'], ""))
            .collect();
        let place = |name: &str| {
            names.iter().take(MISSING.into()).position(|own| own == name).map_or(MISSING, |place| place as u8)
        };
        let places = NAMES.map(|(name, _)| place(name));
        (places[0] != MISSING && places[1] != MISSING).then_some(Self { separator, places })
    }

    fn unnamed(row: &str, separator: char) -> Option<Self> {
        let cells = cells(row, separator);
        let fen = cells.iter().take(20).position(|cell| starts_with_position(cell))?;
        let moves =
            cells.iter().take(20).position(|cell| cell.contains(' ') && cell.split(' ').all(is_uci))?;
        let mut places = if [fen, moves] == [1, 2] { USUAL } else { [MISSING; NAMES.len()] };
        (places[0], places[1]) = (fen as u8, moves as u8);
        Some(Self { separator, places })
    }

    /// Reads the rows up to the next puzzle, and those after it that hold none.
    pub fn read(self, reader: &mut Reader) {
        let (text, mut at) = (reader.text, reader.tokens.end);
        while let Some(row) = first_row(&text[at..]) {
            let cells = cells(row, self.separator);
            let cell =
                |column: usize| cells.get(usize::from(self.places[column])).copied().unwrap_or_default();
            let is_puzzle = cell(0).contains('/') || cell(1).split(' ').any(is_uci);
            if is_puzzle && reader.is_game {
                break;
            }
            if is_puzzle {
                read_puzzle(reader, at, cell(0), cell(1));
                for (column, (_, tag)) in
                    NAMES.iter().enumerate().skip(2).filter(|(column, _)| !cell(*column).is_empty())
                {
                    let value =
                        if *tag == RATING { whole_number(cell(column)) } else { Some(cell(column).into()) };
                    match value {
                        Some(value) => reader
                            .record
                            .set_tag(tag, &value.split_whitespace().collect::<Vec<_>>().join(" ")),
                        None => reader.warn(at, text::NOT_A_COUNT.with(&[&excerpt(cell(column), QUOTED)])),
                    }
                }
            } else if cells.iter().any(|cell| cell.contains(|letter: char| !"-:".contains(letter)))
                && Self::named(row, self.separator).is_none()
            {
                reader.warn(at, text::NO_PUZZLE.with(&[&excerpt(row.trim(), QUOTED)]));
            }
            at += row.len();
        }
        reader.tokens.end = at;
    }
}

fn read_puzzle(reader: &mut Reader, at: usize, fen: &str, moves: &str) {
    // The moves come from a cell, so no text follows them that could be a sign of check.
    (reader.tokens.start, reader.tokens.end) = (at, reader.text.len());
    reader.start_from(fen);
    for word in moves.split_whitespace() {
        if reader.problem.is_none() {
            reader.play(Some((word, reader.read_move(&reader.line.position, word))));
        }
    }
    // The first move is the opponent's.
    let solver = (!reader.record.start().turn()).name();
    reader.record.set_tag("Solver", solver);
    reader.record.set_tag("Orientation", solver);
}
