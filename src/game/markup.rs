//! What blogs and forums put around a text: HTML and BBCode.

/// A line break that HTML's tags made, and that the source's line numbers therefore don't count.
pub const SOFT_BREAK: char = '\u{b}';

const BLOCKS: &str = "p div pre h1 h2 h3 h4 h5 h6 li ul ol dl dt dd table blockquote hr section article header \
    footer figure figcaption textarea title body html head main nav center form";
const INLINES: &str = "a b i u s em strong span code tt font small big sub sup img meta link !doctype tbody \
    thead td th mark kbd samp nobr wbr abbr time cite label button input o:p";
/// Their content is not for readers.
const HIDDEN: &str = "script style";
const BBCODES: &str =
    "b i u s code pre tt quote pgn fen font size color center left right url img list * spoiler indent";

const ENTITIES: [(&str, char); 22] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("ensp", ' '),
    ("thinsp", ' '),
    ("ndash", '–'),
    ("mdash", '—'),
    ("minus", '−'),
    ("hellip", '…'),
    ("ldquo", '“'),
    ("rdquo", '”'),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("Prime", '″'),
    ("infin", '∞'),
    ("frac12", '½'),
    ("plusmn", '±'),
    ("times", '×'),
    ("szlig", 'ß'),
];
/// For each accent's name, letters and what it makes of them.
const ACCENTS: [(&str, &str, &str); 8] = [
    ("acute", "aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"),
    ("grave", "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ("circ", "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ("uml", "aeiouAEIOU", "äëïöüÄËÏÖÜ"),
    ("tilde", "anoANO", "ãñõÃÑÕ"),
    ("cedil", "cC", "çÇ"),
    ("ring", "aA", "åÅ"),
    ("slash", "oO", "øØ"),
];

fn is_among(names: &str, name: &str) -> bool {
    names.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(name))
}

/// The name and the length of the tag that a text starts with, between these brackets.
fn tag(text: &str, open: char, close: char) -> Option<(&str, usize)> {
    let inside = text.strip_prefix(open)?;
    let inside = inside.strip_prefix('/').unwrap_or(inside);
    let (name, rest) = inside.split_at(inside.find([' ', '\n', '/', '=', open, close])?);
    let end = rest.find([open, close]).filter(|&end| rest[end..].starts_with(close))?;
    Some((name, text.len() - rest.len() + end + 1))
}

/// The length of the BBCode tag that a text starts with.
pub fn bbcode_length(text: &str) -> Option<usize> {
    let (name, length) = tag(text, '[', ']')?;
    let has_words = text.as_bytes()[1 + name.len()] == b' ' && !text[..length].contains('=');
    (is_among(BBCODES, name) && !has_words).then_some(length)
}

/// Whether a text starts with a tag or an entity of HTML.
pub fn starts_with_html(text: &str) -> bool {
    let is_known = |name| [BLOCKS, INLINES, HIDDEN, "br tr"].iter().any(|names| is_among(names, name));
    tag(text, '<', '>').is_some_and(|(name, _)| is_known(name)) || entity(text).is_some()
}

/// The text of some HTML. It keeps the source's line ends, and an element that isn't known stays as it is.
pub fn without_html(html: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(html.len()), html);
    // The source's own line end counts as the break that a tag beside it makes.
    let mut has_ended_line = true;
    while let Some(at) = rest.find('<') {
        let words = &rest[..at];
        text += &unescape(words);
        has_ended_line = words.ends_with('\n') || has_ended_line && words.is_empty();
        rest = &rest[at..];
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let (name, length) = match tag(rest, '<', '>') {
            _ if rest.starts_with("<!--") => ("", through("-->")),
            Some((name, _)) if is_among(HIDDEN, name) && !rest.starts_with("</") => {
                ("", through(&format!("</{name}>")))
            }
            Some(tag) if starts_with_html(rest) || rest.starts_with("<?") => tag,
            _ => {
                text.push('<');
                ("", 1)
            }
        };
        text.extend(rest[..length].matches('\n'));
        let is_closing = rest.starts_with("</");
        let element = &rest[..length];
        rest = &rest[length..];
        text.extend(picture(element, rest));
        let is_heading = !is_closing && is_among("h1 h2 h3 h4 h5 h6", name) && !rest.starts_with(['\n', ' ']);
        let is_block = is_among(BLOCKS, name);
        let breaks = match name {
            _ if is_among("br", name) => 1,
            _ if is_block && is_closing && !is_among("div li", name) => 1 + usize::from(!has_ended_line),
            _ => usize::from((is_block || is_among("tr", name)) && !has_ended_line),
        };
        let breaks = breaks.saturating_sub(usize::from(rest.trim_start_matches(' ').starts_with('\n')));
        text.extend(std::iter::repeat_n(SOFT_BREAK, breaks));
        text.extend((is_closing && is_among("td th", name)).then_some(' '));
        // As Markdown has it, so that readers know it for a heading.
        text += if is_heading { "## " } else { "" };
        has_ended_line |= breaks > 0;
    }
    text + &unescape(rest)
}

/// The letter that a figurine stands for. One that names none must not leave a pawn's move behind.
fn picture(element: &str, after: &str) -> Option<char> {
    let named = [" alt=\"", " data-figurine=\""].iter().find_map(|name| {
        let mut value = element.split_once(name)?.1.chars();
        value.next().filter(|_| value.next() == Some('"'))
    });
    let starts_move = matches!(after.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..] | [b'x', b'a'..=b'h', ..]);
    named.or((starts_move && element.starts_with("<img")).then_some('\u{fffc}'))
}

/// A text with the entities of HTML and XML spelled out.
pub fn unescape(mut text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    while let Some(at) = text.find('&') {
        let (character, length) = entity(&text[at..]).unwrap_or(('&', 1));
        out += &text[..at];
        out.push(character);
        text = &text[at + length..];
    }
    out + text
}

/// The character and the length of the entity that a text starts with.
fn entity(text: &str) -> Option<(char, usize)> {
    let rest = text.strip_prefix('&')?;
    let name = &rest[..rest.bytes().take(10).position(|byte| byte == b';')?];
    let character = if let Some(number) = name.strip_prefix('#') {
        let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
        char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
    } else if let Some(&(_, character)) = ENTITIES.iter().find(|known| known.0 == name) {
        character
    } else {
        let (letter, accent) = name.split_at_checked(1)?;
        let (_, plain, accented) = ACCENTS.iter().find(|known| known.0 == accent)?;
        accented.chars().nth(plain.find(letter)?)?
    };
    Some((character, name.len() + 2))
}
