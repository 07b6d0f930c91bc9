//! Sorts the lines that belong to a level into its title, author, comments and saved solutions.

use super::lines::{Kind, Line, is_comment_end, is_comment_start};
use super::strings::{has_any, push_line, value_of};
use super::{Collection, Entry, Solution};

const MAX_TITLE: usize = 80;

/// Whether the text is written like a move list.
pub(super) fn is_moves(text: &str) -> bool {
    has_any(text, "lurdLURD") && text.chars().all(is_move_character)
}

fn is_move_character(character: char) -> bool {
    character.is_ascii_digit()
        || character.is_whitespace()
        || "lurdLURD()*[]".chars().any(|known| known == character)
}

/// Keys that other programs write, which no title starts with.
const KEYS: &str = "title author copyright collection comment comments par date day tip solution moves pushes \
    time email e-mail website url source difficulty note notes size length end from to subject";
/// Keys whose value is the title.
const NAMING_KEYS: &str =
    "Level Maze Name Puzzle Nivel Nível Niveau Livello Nome Nombre Titel Titre Titolo Titulo Título";
const MAX_TITLE_WORDS: usize = 12;

/// Whether the line could name something, rather than being a paragraph, a property or a ruler.
pub(super) fn is_title(line: &Line) -> bool {
    let (words, is_marked) = (line.plain_words(), line.text.starts_with(';'));
    let has_letters = words.bytes().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let is_numbered = words.split(' ').count() <= 3 && has_any(words, "0123456789");
    line.kind != Kind::Comment
        && words.len() <= MAX_TITLE
        && (has_letters || has_any(words, "?!") && words.len() < 6)
        && (is_numbered || !words.ends_with([':', ',']))
        && (is_marked || !is_sentence(line) || words.split(' ').count() <= MAX_TITLE_WORDS)
        && (named(line).is_some()
            || !is_property(line)
            || !is_marked && !line.repeats_key && !has_known_key(words))
}

pub(super) fn is_sentence(line: &Line) -> bool {
    !line.text.starts_with(';')
        && line.words().ends_with(['.', '!', '?'])
        && line.words().split(' ').count() > 3
}

/// Whether the line could say more of a title above it: a sentence, a credit, a property, or its underline.
pub(super) fn is_description(line: &Line) -> bool {
    let words = line.words();
    let is_credit = ["by ", "By ", "por ", "von ", "par ", "("].iter().any(|start| words.starts_with(start));
    is_credit
        || words.ends_with('.')
        || is_sentence(line)
        || is_property(line)
        || words.bytes().all(|byte| b"-=~".contains(&byte))
}

pub(super) fn is_heading(line: &Line) -> bool {
    line.text.trim_start_matches('#').starts_with(' ') && line.text.starts_with('#') && is_title(line)
}

/// The title in a line such as `Maze: 12`.
pub(super) fn named<'a>(line: &Line<'a>) -> Option<&'a str> {
    let value = NAMING_KEYS.split(' ').find_map(|key| value_of(line.plain_words(), key));
    value.filter(|value| !value.is_empty() && line.kind != Kind::Comment)
}

/// Its first word counts, so that `Date of Last Change` and `Title-pt` are known.
pub(super) fn has_known_key(text: &str) -> bool {
    let first = text.split([':', ' ', '_']).next().unwrap_or_default();
    let is_known = |word: &str| KEYS.split_ascii_whitespace().any(|key| key.eq_ignore_ascii_case(word));
    has_key(text)
        && (is_known(first) || first.split('-').next().is_some_and(is_known) || text.contains("://"))
}

/// Whether the line is `Key: value`. A key has no digits, so that "Level 3: Lift" stays a title.
pub(super) fn is_property(line: &Line) -> bool {
    let known = ["Title", "Author", "Copyright", "Collection", "Comment", "Par", "Date"];
    match line.text.starts_with(';') {
        true => known.iter().any(|key| value_of(line.words(), key).is_some()),
        false => has_key(line.text),
    }
}

pub(super) fn has_key(text: &str) -> bool {
    let is_key = |key: &str| key.chars().all(|c| c.is_ascii_alphabetic() || matches!(c, '-' | '_' | ' '));
    text.split_once(':').is_some_and(|(key, _)| !key.is_empty() && is_key(key))
}

pub(super) fn describe_level(entry: &mut Entry, title: Option<&Line>, above: &[Line], below: &[Line]) {
    let is_other = |line: &&Line| title.is_none_or(|title| title.number != line.number);
    for line in above.iter().filter(is_other) {
        sort_line(line, &mut entry.title, &mut entry.author, &mut entry.notes);
    }
    let mut rest = below;
    while let Some(line) = rest.first() {
        let used = match solution_at(rest) {
            _ if !is_other(&line) => 1,
            Some((solution, used)) => {
                entry.solutions.push(solution);
                used
            }
            None => {
                sort_line(line, &mut entry.title, &mut entry.author, &mut entry.notes);
                1
            }
        };
        rest = &rest[used..];
    }
    if let Some(title) = title.filter(|_| entry.title.is_empty()) {
        entry.title = named(title).unwrap_or(title.plain_words().trim_end_matches([':', ','])).into();
    }
}

pub(super) fn describe_collection(collection: &mut Collection, header: &[Line]) {
    let Collection { title, author, notes, .. } = collection;
    for line in header {
        match value_of(line.words(), "Collection").filter(|_| line.kind != Kind::Comment) {
            Some(name) => *title = name.into(),
            None => sort_line(line, title, author, notes),
        }
    }
    // Many files open with "; Name (some remark)".
    if let Some(first) = header.first().filter(|line| line.text.starts_with(';'))
        && title.is_empty()
        && is_title(first)
    {
        *title = first.words()[..first.words().bytes().take_while(|byte| !b"(;".contains(byte)).count()]
            .trim()
            .into();
    }
}

fn sort_line(line: &Line, title: &mut String, author: &mut String, notes: &mut String) {
    let words = line.words();
    if line.kind == Kind::Comment {
        if !is_comment_start(line.text) && !is_comment_end(line.text) {
            push_line(notes, line.text);
        }
    } else if let Some(value) = value_of(words, "Title").filter(|_| title.is_empty()) {
        *title = value.into();
    } else if let Some(value) = value_of(words, "Author").or(value_of(words, "Copyright"))
        && author.is_empty()
    {
        *author = value.into();
    } else if !words.is_empty() && value_of(words, "Comment") != Some("") {
        push_line(notes, words);
    }
}

/// The solution that starts at the first line, with or without a heading, and its count of lines.
fn solution_at(lines: &[Line]) -> Option<(Solution, usize)> {
    let first = lines.first().filter(|line| line.kind != Kind::Comment)?;
    let words = first.words();
    let (label, value) = words.rsplit_once(':').unwrap_or((words, ""));
    let says_solution = label.get(..8).is_some_and(|word| word.eq_ignore_ascii_case("solution"));
    let heads_moves = lines.get(1).is_some_and(|next| first.touches(next) && is_moves(next.text));
    let (title, moves) = if is_moves(first.text) {
        ("", words)
    } else if says_solution && is_moves(value) {
        (label, value)
    } else if heads_moves && value_of(words, "Title").or(value_of(words, "Author")).is_none() {
        (words.strip_suffix(':').unwrap_or(words), "")
    } else {
        return None;
    };
    let mut solution = Solution { title: title.trim().into(), moves: moves.trim().into() };
    let mut used = 1;
    // A line may break anywhere, even inside a count, so one of digits alone goes on too.
    while let Some(line) = lines.get(used)
        && lines[used - 1].touches(line)
        && line.text.chars().all(is_move_character)
    {
        solution.moves.push_str(line.text.trim());
        used += 1;
    }
    Some((solution, used))
}
