//! SLC, the XML format of collections.
//!
//! It uses five elements and no nesting to speak of, so a scan for tags reads it. That also keeps
//! the levels of a file that is cut short or not well formed, and costs a tenth of an XML
//! library's download.

use super::strings::push_line;
use super::{Collection, Entry, dialect, text};
use crate::game::markup::unescape;
use crate::game::{Pace, Text};

pub(super) async fn read(text: &str, guesses: &mut Vec<(usize, Text)>, pace: &Pace) -> Collection {
    let mut collection = Collection::default();
    // A list that doubles as it grows would hold up to three times the room.
    collection.entries.reserve_exact(text.matches("</Level>").count());
    let mut is_in_level = false;
    let mut content = String::new();
    let mut line = 1;
    let mut rest = text;
    let line_ends = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
    while let Some((before, markup)) = rest.split_once('<') {
        content.push_str(&unescape(before));
        let after = if let Some(comment) = markup.strip_prefix("!--") {
            split_at_end(comment, "-->").1
        } else if let Some(data) = markup.strip_prefix("![CDATA[") {
            let (data, after) = split_at_end(data, "]]>");
            content.push_str(data);
            after
        } else {
            let (tag, after) = split_tag(markup);
            let tag_line = line + line_ends(before);
            apply(&mut collection, tag, &content, tag_line);
            content.clear();
            is_in_level =
                tag.starts_with("Level ") || tag == "Level" || is_in_level && !tag.starts_with("/Level");
            if let Some(entry) = collection.entries.last_mut().filter(|_| tag.trim_end() == "/Level") {
                dialect::translate_entry(entry, guesses);
            }
            after
        };
        line += line_ends(&rest[..rest.len() - after.len()]);
        pace.reach((0, 90), text.len() - after.len(), text.len());
        pace.spend(2 + (rest.len() - after.len()) / 2).await;
        rest = after;
    }
    guesses
        .extend(collection.entries.last().filter(|_| is_in_level).map(|entry| (entry.line, text::CUT_SHORT)));
    collection
}

fn apply(collection: &mut Collection, tag: &str, content: &str, line: usize) {
    let name = &tag[..tag.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count()];
    match (name, collection.entries.last_mut()) {
        ("Level", _) => collection.entries.push(Entry {
            title: attribute(tag, "Id"),
            author: attribute(tag, "Copyright"),
            line,
            ..Entry::default()
        }),
        ("L", Some(entry)) if tag.ends_with('/') => push_line(&mut entry.board, "-"),
        ("L/", Some(entry)) => push_line(&mut entry.board, "-"),
        ("/L", Some(entry)) => {
            let row = content.trim_end();
            push_line(&mut entry.board, if row.is_empty() { "-" } else { row });
        }
        ("LevelCollection", _) => collection.author = attribute(tag, "Copyright"),
        ("/Title", None) => collection.title = one_line(content),
        ("/Description" | "/Email" | "/Url", None) => {
            for text in content.lines().map(str::trim).filter(|text| !text.is_empty()) {
                push_line(&mut collection.notes, text);
            }
        }
        _ => {}
    }
}

fn split_at_end<'a>(text: &'a str, end: &str) -> (&'a str, &'a str) {
    text.split_once(end).unwrap_or((text, ""))
}

/// Splits at the `>` that ends a tag, which is not one inside quotes.
fn split_tag(markup: &str) -> (&str, &str) {
    let mut quote = None;
    for (index, byte) in markup.bytes().enumerate() {
        match (byte, quote) {
            (b'>', None) => return (&markup[..index], &markup[index + 1..]),
            // A quote was left open: the next tag starts here.
            (b'<', _) => return markup.split_at(index),
            (b'"' | b'\'', None) => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
    }
    (markup, "")
}

fn attribute(tag: &str, name: &str) -> String {
    let mut rest = tag;
    while let Some((key, quoted)) = rest.split_once('=') {
        let Some((quote, value)) = quoted.trim_start().split_at_checked(1) else { break };
        let (value, after) = split_at_end(value, quote);
        if key.trim_end().ends_with(name) {
            return one_line(&unescape(value));
        }
        rest = after;
    }
    String::new()
}

fn one_line(text: &str) -> String {
    text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}
