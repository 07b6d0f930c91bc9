//! Collections in the forms that people post.

use gridcade::game::Rng;
use gridcade::sokoban::format::read_with_warnings;

use crate::common::{HALL, ROOM};

/// The titles, with `?` for a level that is not one of the two, and `!` for each warning.
fn read(text: &str) -> String {
    let (collection, warnings) = read_with_warnings(&text.replace("{A}", ROOM).replace("{B}", HALL)).unwrap();
    let title = |entry: &gridcade::sokoban::format::Entry| {
        let is_known = entry.level().is_ok_and(|level| [ROOM, HALL].contains(&&*level.to_string()));
        entry.title.clone() + if is_known { "" } else { "?" }
    };
    collection.entries.iter().map(title).collect::<Vec<_>>().join("|") + &"!".repeat(warnings.len())
}

#[test]
fn titles_and_boards_are_found_in_any_dress() {
    let html = |board: &str, end: &str| board.replace(' ', "&nbsp;").replace('\n', end);
    let cases = [
        ("## One\n\n```text\n{A}\n```\n\n## Two\n\n```\n{B}\n```".to_string(), "One|Two"),
        ("**One**\n\n{A}\n\n[b]Two[/b]\n[code]{B}[/code]".into(), "One|Two"),
        (format!("One\n{}\n\nTwo\n`{}`", ROOM.replace('#', "\\#"), HALL.replace('\n', "`\n`")), "One|Two"),
        (
            format!(
                "<h2>A &amp; B</h2><p>{}</p><h2>Two</h2><div>{}</div>",
                html(ROOM, "<br>"),
                html(HALL, "<br />\n")
            ),
            "A & B|Two",
        ),
        (format!("<pre><code>{}</code></pre>", HALL.replace('@', "<span class=\"k\">&#64;</span>")), ""),
        (
            "Why is this one so very hard?\n{A}\n\nHelp, it is stuck!\n{B}".into(),
            "Why is this one so very hard?|Help, it is stuck!",
        ),
        ("{A}\nChaos: the return\n\n{B}\n???".into(), "Chaos: the return|???"),
        ("Level 1:\n{A}\n\nLevel 2:\n{B}".into(), "Level 1|Level 2"),
        ("One\nRating: 5\n{A}\n\nTwo\nRating: 4\n{B}".into(), "One|Two"),
        ("One\nA nice little level.\n\n{A}\n\nTwo\nHarder.\n\n{B}".into(), "One|Two"),
        ("## One\n\nThis is for beginners.\n\n{A}\n\n## Two\n\nThis one is not.\n{B}".into(), "One|Two"),
        ("One\nby Ann\n{A}\n\nTwo\n-----\n{B}".into(), "One|Two"),
        ("{A}\nDull\n\n{B}\nLulu".into(), "Dull|Lulu"),
        ("Titel: One\n{A}\n\nTitel: Two\n{B}".into(), "One|Two"),
        ("WWW\n{A}\n\nTwo\n{B}".into(), "WWW|Two"),
        ("X\n{A}\n\nXX\n{B}".into(), "X|XX"),
        ("One\n\n{A}\n\nTwo\n\n{B}\n\nThree".into(), "One|Two!"),
        ("XXXXX\nX@$.X\nXXXXX".into(), "!"),
        ("Maze: 7\nSize X: 5\n\nXXXXX\nX@*.X\nXXXXX".into(), "7!"),
        ("#####\n#&$.#\n#####\n\n#####\n#&B.#\n#####".into(), "|!"),
        ("<Level Id='a'><L /><L>#####</L><L>#@$.#</L><L>#####</L></Level>".into(), "a"),
        ("<Level Id='a'><L>#####</L><L>#@$.#</L><L>#####</L><L".into(), "a!"),
    ];
    for (text, expected) in cases {
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn a_board_keeps_its_shape() {
    let size = |text: &str| {
        let entry = read_with_warnings(text).unwrap().0.entries.remove(0);
        (entry.measure(), entry.level().err())
    };
    assert_eq!(
        size("<Level Id='a'><L>#####</L><L>#@$.#</L><L>#####</L><L /><L>#</L></Level>"),
        ((5, 5, 1), None)
    );
    assert_eq!(size("*****\n*@$.*\n*****"), ((5, 3, 13), None));
    assert_eq!(size("#***#\n#@$.#\n#####"), ((5, 3, 4), None));
    assert_eq!(size("#########\n#@$$$…#\n#########"), ((9, 3, 3), None));
    assert_eq!(size("XXXXXX\nX@*.&X\nXXXXXX"), ((6, 3, 2), None));
    assert_eq!(size("#########\n#&B.XXXX#\n#########"), ((9, 3, 5), None));
}

#[test]
fn one_slip_changes_one_title_at_most() {
    let layouts = ["T\n\nB\n\n", "T\nB\n\n", "B\nT\n\n", "B\n\nT\n\n"];
    let mut rng = Rng::new(2);
    for _ in 0..3000 {
        let (layout, count, style) = (rng.pick(&layouts).unwrap(), 3 + rng.below(6), rng.below(3));
        let name = |index: usize| {
            [
                format!("; {}", index + 1),
                format!("Room {}", char::from(b'A' + index as u8)),
                format!("; Go: {}!", char::from(b'a' + index as u8)),
            ][style]
                .clone()
        };
        let text: String =
            (0..count).map(|index| layout.replace('B', ROOM).replace('T', &name(index))).collect();
        let mut lines: Vec<_> = text.lines().collect();
        let between: Vec<_> = (1..lines.len())
            .filter(|&at| !(lines[at - 1].starts_with('#') && lines[at].starts_with('#')))
            .collect();
        match *rng.pick(&between).unwrap() {
            at if lines[at].is_empty() => _ = lines.remove(at),
            at => lines.insert(at, ""),
        }
        let slipped = lines.join("\n");
        let titles = read(&slipped);
        let changed = titles
            .split('|')
            .enumerate()
            .filter(|&(index, title)| title != name(index).trim_start_matches("; "));
        assert!(changed.count() <= 1, "{titles}\n{slipped}");
    }
}
