//! Writes a collection as SOK text, which other Sokoban programs read too.

use super::kind::{self, Format};
use super::lines::{Kind, is_comment_end, is_comment_start};
use super::notes::{has_known_key, is_moves};
use super::strings::value_of;
use super::{Collection, Entry, lines, read};

const MOVES_A_LINE: usize = 70;

pub fn write(collection: &Collection) -> String {
    let mut out = String::new();
    write_property(&mut out, "Collection", &collection.title);
    write_property(&mut out, "Author", &collection.author);
    write_notes(&mut out, &collection.notes);
    for entry in &collection.entries {
        write_entry(&mut out, entry);
    }
    out
}

fn write_entry(out: &mut String, entry: &Entry) {
    if !out.is_empty() {
        out.push('\n');
    }
    if reads_back(&entry.board) {
        *out += &entry.board;
    } else if let Ok(level) = entry.level() {
        *out += &level.one_line();
    } else {
        // Readers skip these lines, which could be taken for something else.
        return entry.board.lines().for_each(|row| out.extend([":: ", &one_line(row), "\n"]));
    }
    out.push('\n');
    *out += &write_details(entry);
    for solution in &entry.solutions {
        *out += &["\n", &heading(&solution.title)].concat();
        for (index, character) in solution.moves.chars().enumerate() {
            if index % MOVES_A_LINE == 0 {
                out.push('\n');
            }
            out.push(character);
        }
        out.push('\n');
    }
}

/// The lines that follow a board: its title, author and notes.
pub(crate) fn write_details(entry: &Entry) -> String {
    let mut out = String::new();
    write_property(&mut out, "Title", &entry.title);
    write_property(&mut out, "Author", &entry.author);
    write_notes(&mut out, &entry.notes);
    out
}

/// Whether the rows would be found again as they are. Those from XML can be anything.
fn reads_back(board: &str) -> bool {
    read(board).is_ok_and(|found| matches!(&found.entries[..], [only] if only.board == board))
}

fn one_line(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\t' || letter == '\u{feff}', " ")
}

/// A solution's title, unless it could be read as something else.
fn heading(title: &str) -> String {
    let title = one_line(title);
    let labelled = ["Saved game: ", &title].concat();
    [title, labelled].into_iter().find(|title| is_safe_heading(title)).unwrap_or("Solution".into())
}

fn is_safe_heading(title: &str) -> bool {
    let is_words =
        lines::read_line(title, 0, 0).is_some_and(|line| line.kind == Kind::Text && line.text == title);
    is_words
        && !is_moves(title)
        && !is_comment_start(title)
        && !is_comment_end(title)
        && kind::of(title) == Format::Plain
        && !title.contains("<L")
        && !title.ends_with([':', ' '])
        && value_of(title, "Title").or(value_of(title, "Author")).is_none()
}

fn write_property(out: &mut String, key: &str, value: &str) {
    if !value.is_empty() {
        *out += &[key, ": ", &one_line(value), "\n"].concat();
    }
}

/// Free text goes in a comment block, where it can't be taken for a board, a title or moves.
fn write_notes(out: &mut String, notes: &str) {
    let meaningful =
        ["Title", "Author", "Copyright", "Collection", "Solution", "Comment", "Comment-End", "Comment_End"];
    let is_plain =
        |line: &str| has_known_key(line) && meaningful.iter().all(|key| value_of(line, key).is_none());
    let is_block = !notes.lines().all(is_plain);
    *out += if is_block { "Comment:\n" } else { "" };
    for note in notes.lines().map(one_line) {
        let is_mark = lines::read_line(&note, 0, 0)
            .is_some_and(|line| is_comment_start(line.text) || is_comment_end(line.text));
        *out += &if is_mark { note.replace(':', " -") } else { note };
        out.push('\n');
    }
    *out += if is_block { "Comment-End:\n" } else { "" };
}
