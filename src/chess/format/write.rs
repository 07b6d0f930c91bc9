//! Writes a game as PGN.

use crate::chess::rules::record::{GameResult, NodeId, Record, Step};
use crate::chess::rules::{Color, Position};

/// The tags that every exported game has, before `Result`, and their values when unknown.
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

const LINE_WIDTH: usize = 79;

/// A game in PGN's export format, with all its tags, comments, glyphs and variations.
pub fn write_pgn(record: &Record) -> String {
    let mut writer = Writer::default();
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

/// The same game without what says nothing, for a link.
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

#[derive(Default)]
struct Writer {
    text: String,
    column: usize,
}

impl Writer {
    fn tag(&mut self, name: &str, value: &str) {
        self.text += &format!("[{name} \"");
        for letter in value.chars() {
            if letter == '\\' || letter == '"' {
                self.text.push('\\');
            }
            self.text.push(letter);
        }
        self.text += "\"]\n";
    }

    fn tags(&mut self, record: &Record, wanted: &dyn Fn(&str, &str) -> bool) {
        for (name, value) in record.tags.iter().filter(|tag| wanted(&tag.0, &tag.1)) {
            self.tag(name, value);
        }
        if *record.start() != Position::start() {
            self.tag("SetUp", "1");
            self.tag("FEN", &record.start().fen());
        }
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 && word != ")" && !self.text.ends_with('(') {
            let fits = self.column + word.len() < LINE_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text += word;
        self.column += word.len();
    }

    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            if comment.contains('}') {
                // Only a comment to the end of the line can hold a brace.
                self.word(&format!(";{comment}\n"));
                self.column = 0;
            } else {
                self.word(&format!("{{{comment}}}"));
            }
        }
    }

    fn moves(&mut self, record: &Record) {
        self.comments(&record.notes(NodeId::START).comments);
        let mut interrupted = true;
        for step in record.steps() {
            let Step::Move(id) = step else {
                self.word(if step == Step::OpenVariation { "(" } else { ")" });
                interrupted = true;
                continue;
            };
            let notes = record.notes(id);
            self.comments(&notes.before);
            let (number, mover) = record.number(id);
            if interrupted || mover == Color::White {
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
