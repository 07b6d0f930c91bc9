//! Built-in and imported sets, and the level browser.

use gridcade::game::{Event, Game, Status};
use gridcade::sokoban::saves::builtin;
use gridcade::sokoban::{Sokoban, format};

use crate::common::{CORRIDOR, ROOM, level};
use crate::desk::Desk;

#[test]
fn built_in_levels_have_a_par_and_all_three_languages() {
    for set in builtin::SETS.iter().map(|text| format::read(text).unwrap()) {
        assert!(set.property("Collection-pt").and(set.property("Collection-es")).is_some(), "{}", set.title);
        for entry in &set.entries {
            assert!(entry.level().is_ok() && entry.property("Par").is_some(), "{}", entry.title);
            let is_named = entry.title.parse::<usize>().is_err();
            for (key, is_needed) in [("Title", is_named), ("Tip", entry.property("Tip").is_some())] {
                let translations =
                    ["pt", "es"].map(|lang| entry.property(&format!("{key}-{lang}")).is_some());
                assert_eq!(translations, [is_needed; 2], "{key} of {}", entry.title);
            }
        }
    }
}

#[test]
fn next_leads_through_every_built_in_level_in_order() {
    let count: usize = builtin::SETS.iter().map(|text| format::read(text).unwrap().entries.len()).sum();
    let mut desk = Desk::new();
    for number in 2..=count {
        desk.press("n");
        assert_eq!(desk.field("level"), number.to_string());
        assert_eq!(desk.field("board"), desk.visit(&format!("level={number}")).field("board"));
    }
    desk.press("n");
    assert!(desk.view().dialog.is_some(), "after the last comes the list");
}

#[test]
fn a_win_earns_stars_by_the_par_and_the_next_level_is_one_press_away() {
    for (detours, stars) in [(0, "3 stars"), (1, "2 stars"), (3, "1 star")] {
        let mut desk = Desk::new().visit("level=2");
        desk.play(&("ud".repeat(detours) + "rurddd"));
        assert_eq!(desk.last("announcement"), format!("{stars} of 3"));
        assert!(Sokoban.progress(&desk.env.store).starts_with("1 of "));
        desk.press("Enter");
        assert_eq!((desk.field("level").as_str(), desk.state().status), ("3", Status::Ready));
    }
}

#[test]
fn teaching_levels_speak_the_language_of_the_page() {
    assert_eq!(Desk::new().visit("lang=pt").field("title"), "1. Duas caixas");
}

#[test]
fn an_import_opens_lists_its_bad_levels_and_is_kept() {
    let mut desk = Desk::new();
    let text = format!("Author: Ann\n\n; Bad\n#####\n#@$$#\n#####\n\n; <b>Good</b>\n{ROOM}\n");
    desk.send(Event::File { name: "mine.sok", text: &text });
    assert_eq!(desk.last("notice"), "1 level can’t be played:\nLevel 1, line 4: 2 boxes but 0 goals");
    let mut desk = desk.visit("");
    assert_eq!((desk.field("board").as_str(), desk.field("title").as_str()), (ROOM, "<b>Good</b>"));
    desk.run("levels");
    for expected in ["\"mine\"", "by Ann", "line 4: 2 boxes but 0 goals"] {
        assert!(desk.dialog().contains(expected), "{expected}");
    }
}

#[test]
fn text_without_a_playable_level_changes_nothing() {
    let mut desk = Desk::new();
    desk.play("r");
    for (text, cause) in [("Dear Ann,", "No Sokoban level"), ("#####\n# $.#\n#####", "line 1: no player")] {
        desk.paste(text);
        assert!(desk.last("notice").contains(cause), "{}", desk.last("notice"));
    }
    assert_eq!((desk.lurd().as_str(), desk.env.store.under("sokoban/set/").count()), ("r", 0));
}

#[test]
fn an_export_holds_the_players_solutions_and_deleting_keeps_the_records() {
    let mut desk = Desk::new();
    desk.paste(&format!("; One\n{ROOM}\n\nAnn's\nudrr\n\n; Two\n{CORRIDOR}"));
    desk.play("rr");
    desk.run("levels export-set");
    let exported = format::read(desk.last("download")).unwrap();
    let solutions: Vec<_> = exported.entries[0].solutions.iter().map(|solution| &solution.moves).collect();
    assert_eq!(solutions, ["udrr", "RR"]);
    assert_eq!(exported.entries[1].level(), Ok(level(CORRIDOR)));

    desk.run("delete:0 close");
    assert_eq!(desk.env.store.under("sokoban/set/").count(), 1);
    desk.run("delete:0 delete:confirmed");
    assert_eq!((desk.env.store.under("sokoban/set/").count(), desk.record()), (0, Some(vec!["RR"])));
    assert_eq!(desk.visit("").field("board"), Desk::new().field("board"));
}

#[test]
fn a_saved_solution_is_watched_without_harm_to_the_game_or_the_records() {
    let mut desk = Desk::new();
    desk.paste(&format!("{ROOM}\n\nAnn's\nudrr"));
    desk.play("d");
    desk.run("solutions watch:0");
    desk.wait(1000);
    assert_eq!((desk.lurd().as_str(), desk.record()), ("udRR", None));
    assert_eq!(desk.visit("").lurd(), "d");
    desk.run("undo undo undo undo undo");
    assert_eq!(desk.lurd(), "d");
}

#[test]
fn the_paste_dialog_keeps_a_bad_text_and_says_why() {
    let mut desk = Desk::new();
    desk.run("paste");
    desk.send(Event::Input("pasted", "5#|#@$$#|5#"));
    desk.run("load");
    assert!(desk.dialog().contains("5#|#@$$#|5#") && desk.dialog().contains("2 boxes but 0 goals"));
    desk.send(Event::Input("pasted", ROOM));
    desk.run("load");
    assert_eq!((desk.field("board").as_str(), desk.view().dialog), (ROOM, None));
}

#[test]
fn the_browser_shows_five_thousand_levels_a_page_at_a_time() {
    let mut desk = Desk::new();
    desk.paste(&(1..=5000).map(|number| format!("; Room {number}\n{ROOM}\n\n")).collect::<String>());
    desk.run("levels page:83");
    assert_eq!(desk.dialog().matches("\"level:").count(), 20);
    desk.run("level:4999");
    assert_eq!((desk.field("title").as_str(), desk.view().dialog), ("Room 5000", None));
}

/// The numbers of each chapter's levels.
fn chapters() -> Vec<Vec<usize>> {
    let lines = include_str!("../../levels/path.txt").lines();
    lines.filter_map(|line| line.split(' ').map(|number| number.parse().ok()).collect()).collect()
}

#[test]
fn the_path_has_every_level_once_and_each_chapter_after_the_first_mixes_sizes() {
    let entries: Vec<_> = builtin::SETS.iter().flat_map(|text| format::read(text).unwrap().entries).collect();
    let mut numbers = chapters().concat();
    assert!(numbers.starts_with(&(1..=13).collect::<Vec<_>>()));
    numbers.sort();
    assert_eq!(numbers, (1..=entries.len()).collect::<Vec<_>>());
    for chapter in &chapters()[1..] {
        let boxes: std::collections::BTreeSet<_> =
            chapter.iter().map(|number| entries[number - 1].measure().2).collect();
        assert!(
            boxes.len() >= 4 && boxes.first() <= Some(&4) && boxes.last() >= Some(&8),
            "{chapter:?}: {boxes:?}"
        );
    }
}

#[test]
fn a_win_leads_along_the_path_but_in_an_embed_by_number() {
    let path = chapters().concat();
    let [from, to] = path.windows(2).find(|pair| pair[1] != pair[0] + 1).unwrap().try_into().unwrap();
    let solution = include_str!("../solver/solutions.txt").lines().nth(from - 1).unwrap();
    for (embed, next) in [(0, to), (1, from + 1)] {
        let mut desk = Desk::open(&format!("level={from}&embed={embed}"));
        desk.play(solution);
        desk.press("Enter");
        assert_eq!(desk.field("level"), next.to_string());
    }
}

#[test]
fn the_levels_lead_on_to_the_first_that_is_unsolved() {
    let mut desk = Desk::new();
    desk.play(include_str!("../solver/solutions.txt").lines().next().unwrap());
    let mut desk = desk.visit("level=90");
    desk.run("levels");
    assert!(desk.dialog().contains("Next on the path: 1-2. Round the corner"));
    desk.run("chapter:1 level:1");
    assert_eq!(desk.field("level"), chapters()[1][1].to_string());
    desk.run("levels go-on");
    assert_eq!(desk.field("level"), "2");
}

#[test]
fn the_arrows_follow_the_path_while_scripts_go_by_number() {
    let mut desk = Desk::open("level=16");
    assert_eq!(desk.view().panel[0].commands(), ["previous", "next:path", "next"]);
    desk.run("next:path");
    assert_eq!(desk.view().panel[0].commands(), ["previous:path", "next:path", "previous", "next"]);
    assert_eq!([desk.field("level"), desk.field("title")], ["118", "118. Corner shop"]);
    desk.run("previous:path next");
    assert_eq!(desk.field("level"), "17");
    assert_eq!(Desk::open("level=118&embed=1").view().hint, "118. Corner shop");
}

#[test]
fn the_only_level_of_a_set_has_no_arrows_and_names_itself_once() {
    let mut desk = Desk::new();
    desk.paste("#####\n#@$.#\n#####\nTitle: Hall\nAuthor: Ana");
    assert!(desk.view().panel[0].commands().is_empty());
    assert!(format!("{:?}", desk.view().panel[1]).contains("text: \"by Ana\""));
}

#[test]
fn the_full_page_numbers_and_groups_levels_only_by_the_path() {
    let mut desk = Desk::new();
    desk.play(include_str!("../solver/solutions.txt").lines().next().unwrap());
    let mut desk = desk.visit("level=118");
    assert_eq!(desk.view().hint, "2-4. Corner shop");
    desk.run("levels");
    assert!(desk.dialog().contains("2-4. Corner shop"));
    assert_eq!(desk.listed_sets(), ["The path", "My levels"]);
    desk.commands("close statistics");
    let words = desk.words_in("dialog-body");
    assert!(words.contains("3 Stars on the path, of 543 1 Level with 3 stars"), "{words}");
    assert!(words.contains("Apprentice") && !words.contains("Pairs"), "{words}");
}

#[test]
fn a_long_caption_drops_the_set_and_then_the_author_but_not_the_advice() {
    for (title, caption) in [
        ("Pantry", "Pantry · Cellars of the house · by Ann Lee"),
        ("The pantry behind the kitchen", "The pantry behind the kitchen · by Ann Lee"),
        (
            "The pantry behind the kitchen, with all the jam",
            "The pantry behind the kitchen, with all the jam",
        ),
    ] {
        let mut desk = Desk::open("embed=1");
        let text = format!("Collection: Cellars of the house\nAuthor: Ann Lee\n\n{ROOM}\nTitle: {title}\n");
        desk.send(Event::File { name: "cellars.sok", text: &text });
        desk.env.area.width = 328.0;
        assert_eq!(desk.view().hint, format!("{caption} · Move with the arrows, or click."));
    }
}
