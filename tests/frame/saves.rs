//! Saving, two tabs, backups and erasing, with a game that only counts.

use gridcade::game::{Event, Rng, decode};

use crate::driver::{Disk, Tab};

const GAME: &str = "?game=tally";

fn import(disk: &Disk, text: &str) -> Tab {
    let mut tab = Tab::tally(disk, GAME);
    tab.send(Event::File { name: "backup.txt", text });
    tab
}

fn counted(times: usize) -> Tab {
    let mut tab = Tab::tally(&Disk::default(), GAME);
    tab.count(times);
    tab
}

fn stored(disk: &Disk, key: &str) -> String {
    disk.get().local[&format!("gridcade:{key}")].clone()
}

#[test]
fn a_visit_alone_stores_nothing() {
    for address in ["", "game=snake", "game=sokoban&level=3", "game=chess&moves=e4&embed=1"] {
        assert_eq!(Tab::at(&Disk::default(), address).disk.used(), 0, "{address}");
    }
}

#[test]
fn a_tab_that_heard_nothing_overwrites_neither_a_game_nor_a_best() {
    let mut first = counted(0);
    let mut second = first.new_tab(GAME);
    first.count(5);
    second.count(2);
    assert_eq!(
        (stored(&first.disk, "tally/best"), first.kept(|tab| tab.score()).iter().sum()),
        ("v1\n5".into(), 7)
    );
}

#[test]
fn of_two_tabs_in_one_game_the_longer_stands() {
    let mut first = counted(1);
    let mut second = first.new_tab(GAME);
    first.count(5);
    second.count(1);
    assert_eq!((second.score(), second.kept(|tab| tab.score())), (6, vec![6]));
}

#[test]
fn a_best_that_another_tab_overwrote_unseen_is_put_back() {
    let mut tab = counted(5);
    tab.disk.get().local.insert("gridcade:tally/best".into(), "v1\n2".into());
    tab.stored_elsewhere(Some("gridcade:tally/best"), Some("v1\n2"));
    tab.settle();
    assert_eq!(stored(&tab.disk, "tally/best"), "v1\n5");
}

#[test]
fn damaged_and_newer_data_is_set_aside_and_kept() {
    for raw in ["v1\nrubbish", "v1\ntime=0\nrubbish", "v2\n7", "", "{"] {
        let disk = counted(3).disk;
        let key = disk.get().local.keys().find(|key| key.contains("/kept/")).unwrap().clone();
        disk.get().local.insert(key, raw.into());
        let mut tab = Tab::tally(&disk, GAME);
        assert!(tab.notice().contains("tally/kept/"), "{raw}");
        tab.count(1);
        assert!(disk.get().local.iter().any(|(key, kept)| key.contains("aside/") && kept == raw), "{raw}");
        assert_eq!(Tab::tally(&disk, GAME).notice(), "");
    }
}

#[test]
fn what_a_newer_tab_writes_meanwhile_is_kept_too() {
    let mut tab = counted(0);
    tab.disk.get().local.insert("gridcade:tally/best".into(), "v2\n7".into());
    tab.count(1);
    assert!(tab.disk.get().local.values().any(|kept| kept == "v2\n7"));
}

#[test]
fn an_import_merges_and_leaves_the_game_on_screen() {
    let mut there = counted(8);
    there.send(Event::Input("frame-theme", "2"));
    let backup = there.export();
    let here = import(&counted(3).disk, &backup);
    assert_eq!([stored(&here.disk, "tally/best"), stored(&here.disk, "frame/theme")], ["v1\n8", "v1\nlight"]);
    assert_eq!((here.score(), here.kept(|tab| tab.score()).len()), (3, 2));
    assert_eq!(here.toasts, ["Imported: 2 items added or improved."]);
    assert_eq!(import(&here.disk, &backup).toasts, ["Imported: 0 items added or improved."]);
    assert_eq!(import(&Disk::default(), &backup).score(), 8);
}

#[test]
fn any_value_survives_a_backup_that_windows_has_saved() {
    let alphabet: Vec<char> = "a \t\n\r\\;né".chars().collect();
    let mut rng = Rng::new(5);
    let mut text = || (0..rng.below(9)).map(|_| *rng.pick(&alphabet).unwrap()).collect::<String>();
    let original = Disk::default();
    original
        .get()
        .local
        .extend((0..300).map(|_| (format!("gridcade:tally/x{}", text()), format!("v1\n{}", text()))));
    let saved = format!("\u{feff}{}", Tab::tally(&original, "").export().replace('\n', " \r\n"));
    let restored = import(&Disk::default(), &decode::text(saved.as_bytes()));
    restored.disk.get().local.remove("gridcade-epoch");
    assert_eq!((restored.notice(), &restored.disk.get().local), ("", &original.get().local));
}

#[test]
fn a_bad_backup_names_its_fault_and_gives_what_it_can() {
    let whole = counted(4).export();
    for (backup, fault, score) in [
        (whole.replacen('\n', "\nbroken\n", 1), "line 2", 4),
        (whole.replace("end\n", ""), "cut short", 4),
        (whole.replace("backup 1", "backup 2"), "newer version", 0),
    ] {
        let tab = import(&Disk::default(), &backup);
        assert!(tab.notice().contains(fault), "{}", tab.notice());
        assert_eq!(tab.score(), score);
    }
}

#[test]
fn erasing_needs_its_confirmation_and_is_out_of_a_scripts_reach() {
    let mut tab = counted(2);
    for command in ["erase", "erase:confirmed", "erase:confirmed", "export", "open-file", "copy-text:x"] {
        assert_eq!(tab.run_for_script(command), gridcade::game::Reply::Ignored);
    }
    tab.command("erase:confirmed");
    assert_eq!(tab.score(), 2);
    tab.command("erase:confirmed");
    assert_eq!((tab.disk.used(), tab.score()), (0, 0));
}

#[test]
fn erasing_reaches_every_tab_whether_it_hears_or_not() {
    for (hears, plays_on) in [(true, false), (true, true), (false, false), (false, true)] {
        let mut first = counted(5);
        let mut second = first.new_tab(GAME);
        second.env.now += 5000.0;
        first.commands("erase erase:confirmed");
        first.count(plays_on.into());
        if hears {
            second.hear();
        }
        second.count(1);
        assert!(second.kept(|tab| tab.score()).iter().all(|&score| score <= 2), "{hears} {plays_on}");
        assert_eq!(second.toasts, ["Everything was erased."]);
    }
}

#[test]
fn a_deleted_game_can_be_had_back() {
    let mut tab = counted(5);
    let id = tab.my_games().remove(0);
    tab.commands(&format!("games saved-delete:{id}"));
    assert_eq!((tab.score(), tab.kept(|tab| tab.score())), (0, vec![]));
    assert!(tab.dialog().contains("saved-restore"));
    tab.command(&format!("saved-restore:{id}"));
    assert_eq!(tab.kept(|tab| tab.score()), [5]);
}

#[test]
fn a_game_without_a_format_of_its_own_exports_as_a_backup() {
    let mut tab = counted(5);
    let id = tab.my_games().remove(0);
    tab.commands(&format!("games saved-details:{id} saved-export:{id}"));
    assert_eq!(import(&Disk::default(), tab.last("download")).kept(|tab| tab.score()), [5]);
}

#[test]
fn having_a_deleted_game_back_puts_it_on_screen_again() {
    let mut tab = counted(5);
    let id = tab.my_games().remove(0);
    tab.commands(&format!("games saved-delete:{id} saved-restore:{id} close"));
    assert_eq!(tab.score(), 5);
    tab.crash_and_reload();
    assert_eq!(tab.score(), 5);
}
