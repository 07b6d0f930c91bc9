//! Reading and writing collections.

use gridcade::game::Rng;
use gridcade::sokoban::format::{self, Collection, Entry, Solution};

use crate::common::{level, random_level};

const A: &str = "#####\n#@$.#\n#####";
const B: &str = "  ###\n###.#\n#@$ #\n#####";

/// Reads text in which `{A}` and `{B}` stand for the boards.
fn read(text: &str) -> Collection {
    format::read(&text.replace("{A}", A).replace("{B}", B)).unwrap()
}

fn check_titles(text: &str, titles: [&str; 2]) {
    let entries = read(text).entries;
    assert_eq!(entries.iter().map(|entry| entry.title.as_str()).collect::<Vec<_>>(), titles, "{text}");
    assert_eq!((entries[0].level(), entries[1].level()), (Ok(level(A)), Ok(level(B))), "{text}");
}

#[test]
fn titles_go_with_the_right_board() {
    let layouts = [
        "; One\n\n{A}\n\n; Two\n\n{B}",
        "; Set\n;One\n{A}\n;Two\n{B}",
        "; Set\n\n{A}\n; One\n\n{B}\n; Two\n",
        "{A}\n\nOne\n\n{B}\n\nTwo\n",
        "{A}\n;One\n{B}\n;Two",
        "Title: Set\n\n;1\n{A}\nTitle: One\n\n;2\n{B}\ntitle:Two",
        "Title: One\nAuthor: Ann\n{A}\n\nTitle: Two\nAuthor: Bo\n{B}",
        "Title: One\n\n{A}\n\nTitle: Two\n\n{B}",
        "One\n\n{A}\nA note.\n\nTwo\n\n{B}\nAnother note.",
        "One\nAuthor: Ann\n{A}\n\nTwo\nAuthor: Bo\n{B}",
    ];
    for layout in layouts {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            check_titles(&layout.replace("{A}", A).replace("{B}", B).replace('\n', line_end), ["One", "Two"]);
        }
    }
    check_titles("{A}\n\n; 2\n\n{B}", ["", "2"]);
    check_titles("; 1\n'Duh'\n\n{A}\n\n; 2\n'Hm'\n\n{B}", ["1", "2"]);
    check_titles("#1\n{A}\n\n#2\n{B}", ["#1", "#2"]);
    check_titles("Bud\n\n{A}\n\nDull\n\n{B}", ["Bud", "Dull"]);
    check_titles("Level 1: Go\n{A}\n\nLevel 2: Up\n{B}", ["Level 1: Go", "Level 2: Up"]);
    check_titles("{A}\n-----\n{B}", ["", ""]);
    check_titles("5#|#@$.#|5#\n2-3#|3#.#|#@$-#|5#", ["", ""]);
}

#[test]
fn a_level_is_found_in_a_forum_post() {
    let quoted: String = B.lines().map(|row| format!("> {row}\n")).collect();
    let posts = [
        format!("Hi all, can anyone solve this one?\n{B}\nI have tried for days...\n-- \nAnn"),
        format!("##########\n\nTry it:\n[code]{B}[/code]\n\n*****\nThanks, #1 fan"),
        format!("Ann wrote:\n{quoted}\nNice one, but it is too easy!"),
        format!("```\n{}\n```", B.replace(' ', "\u{a0}")),
        format!("My level:\n\n{}\n\nHave fun with it, folks!", B.replace('\n', "\n\n")),
        B.replace('\n', "  ; a row\n"),
    ];
    for post in posts {
        let entries = read(&post).entries;
        assert_eq!(entries.len(), 1, "{post}");
        assert_eq!((entries[0].level(), entries[0].title.as_str()), (Ok(level(B)), ""), "{post}");
    }
}

#[test]
fn authors_comments_and_wrapped_solutions_are_kept() {
    let collection = read(
        "Collection: Set\nAuthor: Ann\n:: ###\n\nOne\n\n{A}\nAuthor: Bo\nComment:\n{B}\nComment-End:\n\n\
         Long way\nr1\n2(lr)\n\nSolution: R\n\nR",
    );
    assert_eq!((collection.title.as_str(), collection.author.as_str()), ("Set", "Ann"));
    let [entry] = &collection.entries[..] else { panic!("the board in the comment was taken for a level") };
    assert_eq!((entry.author.as_str(), entry.notes.as_str(), entry.line), ("Bo", B, 7));
    let solutions: Vec<_> = entry.solutions.iter().map(|s| (s.title.as_str(), s.moves.as_str())).collect();
    assert_eq!(solutions, [("Long way", "r12(lr)"), ("Solution", "R"), ("", "R")]);
}

#[test]
fn a_comment_that_is_never_closed_hides_no_level() {
    check_titles(
        "{A}\nTitle: One\nComment:\nhm\n\n{B}\nTitle: Two\nComment:\nso\nComment-End:",
        ["One", "Two"],
    );
}

#[test]
fn one_bad_level_spoils_no_other() {
    let entries = read("{A}\n\n#####\n#@x.#\n#####\n\n#####\n @$.\n#####\n\n###\n# #\n###\n\n{B}").entries;
    let verdicts: Vec<_> = entries.iter().map(|entry| (entry.line, entry.level().is_ok())).collect();
    assert_eq!(verdicts, [(1, true), (5, false), (9, false), (13, false), (17, true)]);
}

#[test]
fn slc_reads_with_entities_and_even_when_cut_short() {
    let rows = |board: &str| board.lines().map(|row| format!("<L>{row}</L>\n")).collect::<String>();
    let collection = read(&format!(
        "<?xml version='1.0'?>\n<SokobanLevels><Title><![CDATA[<Set>]]></Title>\n<!-- <Level Id='no'> -->\n\
         <LevelCollection Copyright=\"Fran&#231;ois\">\n<Level Width='5' Id = 'A &amp; B > C'>\n{}</Level>\n\
         <Level Id=\"2\" Copyright=\"Bo\">\n{}<L",
        rows(A),
        rows(B),
    ));
    assert_eq!((collection.title.as_str(), collection.author.as_str()), ("<Set>", "François"));
    let summary = |entry: &Entry| format!("{} {} {}\n{}", entry.line, entry.title, entry.author, entry.board);
    assert_eq!(summary(&collection.entries[0]), format!("5 A & B > C \n{A}"));
    assert_eq!(summary(&collection.entries[1]), format!("10 2 Bo\n{B}"));
}

#[test]
fn text_without_a_level_or_over_the_limit_is_refused() {
    assert!(format::read("# A heading\n\n######\n").unwrap_err().to_string().starts_with("No Sokoban level"));
    assert!(format::read(&"#".repeat(21 << 20)).unwrap_err().to_string().contains("20 MB"));
}

#[test]
fn write_then_read_is_the_identity() {
    let names = ["", "One", "Dull", "12", "#3", "Level 4: Up", "Ça va?", "a; b", "R", "***", "Title: x"];
    let notes =
        ["", "Par: 3/1", "Plain words", "lurd", "#####\n#@$.#\n#####", "Date: today\nand more", "Title: no"];
    let mut rng = Rng::new(6);
    for _ in 0..1000 {
        let pick = |rng: &mut Rng, texts: &[&str]| texts[rng.below(texts.len())].to_string();
        let solution = |rng: &mut Rng| Solution {
            title: pick(rng, &["Solution 3/1", "Ann", "Best Solution (x)"]),
            moves: (0..=rng.below(200)).map(|_| pick(rng, &["l", "U", "12r", "2(dR)"])).collect(),
        };
        let entry = |rng: &mut Rng| Entry {
            title: pick(rng, &names),
            author: pick(rng, &names),
            notes: pick(rng, &notes),
            board: random_level(rng, 6, 2).to_string(),
            line: 0,
            solutions: (0..rng.below(3)).map(|_| solution(rng)).collect(),
        };
        let entries = (0..=rng.below(3)).map(|_| entry(&mut rng)).collect();
        let (title, author) = (pick(&mut rng, &names), pick(&mut rng, &names));
        let collection = Collection { title, author, notes: pick(&mut rng, &notes), entries };
        let text = format::write(&collection);
        let mut read_back = format::read(&text).unwrap();
        read_back.entries.iter_mut().for_each(|entry| entry.line = 0);
        assert_eq!(read_back, collection, "{text}");
    }
}

#[test]
fn rows_that_only_xml_can_hold_are_written_so_that_the_same_levels_come_back() {
    let levels = |collection: &Collection| -> Vec<_> {
        collection.entries.iter().filter_map(|entry| entry.level().ok()).collect()
    };
    // Two sound boards with rows that look like prose, and two broken ones that look like more.
    for rows in
        ["#####,#@$.#,#####,  $.", "$.,#####,#@$.#,#####", "#####,&gt;#@$.#,#####", "x,#####,#@$.#,#####"]
    {
        let rows = rows.replace(',', "</L><L>");
        let xml = read(&format!("<Level Id='a'><L>{rows}</L></Level><Level Id='b'><L>{B}</L></Level>"));
        assert_eq!(levels(&read(&format::write(&xml))), levels(&xml), "{rows}");
    }
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces: Vec<&str> = "#,##,@,$,.,*,+, ,-,|,\n,\n,\n\n,\r,\t,(,),3,0,99999999999,;,:,é,\u{a0},\u{feff},r,LU,\
        Title:,Comment:,Comment-End:,Solution:,<L>,</L>,<Level Id=,\",',>,<,&#,&amp;,<![CDATA[,<!--,\n5#|#@$.#|5#\n"
        .split(',')
        .collect();
    let mut rng = Rng::new(7);
    let mut playable = 0;
    for _ in 0..30_000 {
        let text: String = (0..rng.below(40)).map(|_| pieces[rng.below(pieces.len())]).collect();
        let collection = format::read(&text).unwrap_or_default();
        playable += collection.entries.iter().filter(|entry| entry.level().is_ok()).count();
        format::write(&collection);
    }
    assert!(playable > 1000, "the texts must reach the whole reader");
}
