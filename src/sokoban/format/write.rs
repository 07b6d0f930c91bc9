//! Writes a collection as SOK text, which other Sokoban programs read too.

use super::notes::has_key;
use super::strings::value_of;
use super::{Collection, Entry, lines};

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
        return entry.board.lines().for_each(|row| out.extend([":: ", row, "\n"]));
    }
    out.push('\n');
    write_property(out, "Title", &entry.title);
    write_property(out, "Author", &entry.author);
    write_notes(out, &entry.notes);
    for solution in &entry.solutions {
        let title = if solution.title.is_empty() { "Solution" } else { &solution.title };
        *out += &["\n", title].concat();
        for (index, character) in solution.moves.chars().enumerate() {
            if index % MOVES_A_LINE == 0 {
                out.push('\n');
            }
            out.push(character);
        }
        out.push('\n');
    }
}

/// Whether the rows would be found again as they are. Those from XML can be anything.
fn reads_back(board: &str) -> bool {
    let rows = lines::split(board);
    lines::boards(&rows).first() == Some(&(0..rows.len()))
        && rows.iter().map(|row| row.text).eq(board.lines())
}

fn write_property(out: &mut String, key: &str, value: &str) {
    if !value.is_empty() {
        *out += &[key, ": ", value, "\n"].concat();
    }
}

/// Free text goes in a comment block, where it can't be taken for a board, a title or moves.
fn write_notes(out: &mut String, notes: &str) {
    let meaningful = ["Title", "Author", "Copyright", "Collection", "Solution"];
    let is_plain = |line: &str| has_key(line) && meaningful.iter().all(|key| value_of(line, key).is_none());
    if !notes.lines().all(is_plain) {
        *out += &["Comment:\n", notes, "\nComment-End:\n"].concat();
    } else if !notes.is_empty() {
        *out += &[notes, "\n"].concat();
    }
}
