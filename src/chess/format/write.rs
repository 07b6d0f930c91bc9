//! Writes a game as PGN.

use super::lines::is_line_end;
use crate::chess::rules::record::{CHESS960, GameResult, NodeId, Record, Step, VARIANT};
use crate::chess::rules::{Color, Position};
use crate::game::start_of;

/// The tags that every exported game has, before `Result`, and their values when unknown.
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

const LINE_WIDTH: usize = 79;
/// The longest piece of a word, which leaves room for the brackets around it.
const WORD_WIDTH: usize = LINE_WIDTH - 4;

/// A game in PGN's export format, with all its tags, comments, glyphs and variations.
pub fn write_pgn(record: &Record) -> String {
    let mut writer = Writer { is_export: true, ..Writer::default() };
    for (name, unknown) in ROSTER {
        let tag = record.tags.iter().find(|tag| tag.0 == name);
        writer.tag(name, tag.map_or(unknown, |tag| &tag.1));
    }
    writer.tag("Result", record.result.as_str());
    writer.tags(record, &|name, _| ROSTER.iter().all(|tag| tag.0 != name));
    writer.text.push('\n');
    writer.moves(record);
    writer.word(record.result.as_str());
    writer.text + "\n"
}

/// The same game without what says nothing and with its comments as they are, for a link or a save.
pub fn write_short_pgn(record: &Record) -> String {
    let mut writer = Writer::default();
    writer.tags(record, &|name, value| !ROSTER.contains(&(name, value)));
    writer.moves(record);
    if record.result != GameResult::Open || record.next(NodeId::START).is_none() {
        writer.word(record.result.as_str());
    }
    writer.text
}

/// `12.` for a move of White, `12...` for one of Black.
pub(crate) fn number_text(number: u32, mover: Color) -> String {
    format!("{number}{}", mover.pick(".", "..."))
}

/// A comment in braces can hold none.
pub(super) fn without_braces(comment: &str) -> String {
    comment.replace('{', "(").replace('}', ")")
}

#[derive(Default)]
struct Writer {
    text: String,
    column: usize,
    is_export: bool,
    /// The next word follows without a space.
    clings: bool,
}

impl Writer {
    fn tag(&mut self, name: &str, value: &str) {
        self.text += &format!("[{name} \"");
        for letter in value.chars() {
            if letter == '\\' || letter == '"' {
                self.text.push('\\');
            }
            self.text.push(if letter.is_control() || is_line_end(letter) { ' ' } else { letter });
        }
        self.text += "\"]\n";
    }

    fn tags(&mut self, record: &Record, wanted: &dyn Fn(&str, &str) -> bool) {
        let (fen, is_chess960) = (record.start().x_fen(), record.is_chess960());
        let has_fen = is_chess960 || *record.start() != Position::start();
        let start = [("SetUp", "1"), ("FEN", &fen[..])].into_iter().filter(|_| has_fen);
        let variant = is_chess960.then_some((VARIANT, CHESS960));
        let own = record
            .tags
            .iter()
            .map(|(name, value)| (&name[..], &value[..]))
            .filter(|tag| wanted(tag.0, tag.1) && !(is_chess960 && tag.0 == VARIANT));
        let mut tags: Vec<(&str, &str)> = Vec::new();
        for tag in own.chain(variant).chain(start) {
            // An export has each once, in the order of their names.
            let place = if self.is_export {
                tags.binary_search_by(|other| other.0.cmp(tag.0))
            } else {
                Err(tags.len())
            };
            if let Err(place) = place {
                tags.insert(place, tag);
            }
        }
        tags.into_iter().for_each(|(name, value)| self.tag(name, value));
    }

    fn word(&mut self, word: &str) {
        let width = word.chars().count();
        let clings = std::mem::take(&mut self.clings);
        if self.column > 0 && self.column + usize::from(!clings) + width > LINE_WIDTH {
            self.text.push('\n');
            self.column = 0;
        }
        // At the start of a line, these would be taken for an escape or for the next game.
        let is_marked = word.starts_with('%') || word.starts_with('[') && !word.starts_with("[%");
        if if self.column == 0 { is_marked } else { !clings } {
            self.text.push(' ');
            self.column += 1;
        }
        self.text += word;
        self.column += width;
    }

    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            let is_one_line =
                !comment.contains(|letter| letter < ' ' && letter != '\t' || is_line_end(letter));
            if self.is_export {
                self.wrapped_comment(comment);
            } else if comment.contains(['{', '}']) && is_one_line {
                // Only a comment to the end of the line can hold a brace.
                self.word(&format!(";{comment}\n"));
                self.column = 0;
            } else if comment.contains(['{', '}']) {
                self.word(&format!("{{{}}}", without_braces(comment)));
            } else {
                self.word(&format!("{{{comment}}}"));
            }
        }
    }

    /// Runs a comment on with the moves, and keeps only the breaks between its paragraphs.
    fn wrapped_comment(&mut self, comment: &str) {
        let comment = without_braces(comment);
        let mut words: Vec<&str> = Vec::new();
        let is_gap = |letter: char| letter <= ' ' || is_line_end(letter);
        for line in comment.trim_matches(|letter: char| is_gap(letter) || letter.is_whitespace()).split('\n')
        {
            if line.chars().all(is_gap) && words.last().is_some_and(|last| !last.is_empty()) {
                words.push("");
            }
            for mut word in line.split(is_gap) {
                while !word.is_empty() {
                    let piece = start_of(word, WORD_WIDTH);
                    let end = piece
                        .rfind(',')
                        .filter(|_| piece.len() < word.len())
                        .map_or(piece.len(), |at| at + 1);
                    words.push(&word[..end]);
                    word = &word[end..];
                }
            }
        }
        if words.is_empty() {
            return self.word("{}");
        }
        for (index, word) in words.iter().enumerate() {
            let (open, close) =
                (if index == 0 { "{" } else { "" }, if index + 1 == words.len() { "}" } else { "" });
            if word.is_empty() && close.is_empty() {
                self.text += "\n\n";
                self.column = 0;
            } else {
                self.word(&[open, word, close].concat());
            }
        }
    }

    fn moves(&mut self, record: &Record) {
        self.comments(&record.notes(NodeId::START).comments);
        let mut interrupted = true;
        for step in record.steps() {
            let Step::Move(id) = step else {
                self.clings = step == Step::CloseVariation;
                self.word(if step == Step::OpenVariation { "(" } else { ")" });
                self.clings = step == Step::OpenVariation;
                interrupted = true;
                continue;
            };
            let notes = record.notes(id);
            self.comments(&notes.before);
            let (number, mover) = record.number(id);
            if interrupted || !notes.before.is_empty() || mover == Color::White {
                self.word(&format!("{} {}", number_text(number, mover), record.san(id)));
            } else {
                self.word(record.san(id));
            }
            for glyph in &notes.glyphs {
                self.word(&format!("${glyph}"));
            }
            self.comments(&notes.comments);
            interrupted = !notes.comments.is_empty();
        }
    }
}
