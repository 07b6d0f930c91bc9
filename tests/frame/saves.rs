use gridcade::arcade::{Arcade, Browser, GAMES};
use gridcade::game::{Env, Event, Rng, Value, decode};

use crate::tab::{Disk, Tab};

const GAME: &str = "?game=tally";

fn disk(entries: &[(&str, &str)]) -> Disk {
    entries.iter().map(|&(key, raw)| (key.into(), raw.into())).collect()
}

fn export(disk: &mut Disk) -> String {
    let mut tab = Tab::open(disk, "");
    tab.run(disk, "export");
    tab.download
}

fn import(disk: &mut Disk, text: &str) -> Tab {
    let mut tab = Tab::open(disk, GAME);
    tab.send(disk, Event::File { name: "backup.txt", text });
    tab
}

#[test]
fn a_second_tab_does_not_overwrite_a_record() {
    let disk = &mut Disk::new();
    let (mut first, mut second) = (Tab::open(disk, GAME), Tab::open(disk, GAME));
    first.count(disk, 5);
    second.count(disk, 2);
    assert_eq!((&*disk["tally/best"], &*disk["tally/count"]), ("v1\n5", "v1\n2"));
}

#[test]
fn a_record_that_another_tab_overwrote_unseen_is_put_back() {
    let disk = &mut Disk::new();
    let mut tab = Tab::open(disk, GAME);
    tab.count(disk, 5);
    disk.insert("tally/best".into(), "v1\n2".into());
    tab.arcade.stored_elsewhere("tally/best", None, Some("v1\n2"));
    tab.settle(disk);
    assert_eq!(disk["tally/best"], "v1\n5");
}

#[test]
fn damaged_and_newer_data_is_set_aside_and_kept() {
    for raw in ["v1\nrubbish", "v2\n7", "", "{"] {
        let disk = &mut disk(&[("tally/count", raw)]);
        let mut tab = Tab::open(disk, GAME);
        assert!(tab.arcade.notice().contains("tally/count"), "{raw}");
        tab.count(disk, 1);
        assert!(disk.iter().any(|(key, kept)| key.starts_with("aside/") && kept == raw), "{raw}");
        assert_eq!(Tab::open(disk, GAME).arcade.notice(), "");
    }
}

#[test]
fn what_a_newer_tab_writes_meanwhile_is_kept_too() {
    let disk = &mut Disk::new();
    let mut tab = Tab::open(disk, GAME);
    disk.insert("tally/count".into(), "v2\n7".into());
    tab.count(disk, 1);
    assert!(disk.values().any(|kept| kept == "v2\n7"));
}

#[test]
fn an_import_merges() {
    let backup =
        export(&mut disk(&[("tally/best", "v1\n8"), ("tally/count", "v1\n6"), ("frame/theme", "v1\nlight")]));
    let here = &mut disk(&[("tally/best", "v1\n3"), ("tally/count", "v1\n2")]);
    import(here, &backup);
    assert_eq!(
        *here,
        disk(&[("tally/best", "v1\n8"), ("tally/count", "v1\n2"), ("frame/theme", "v1\nlight")])
    );
    assert_eq!(import(&mut Disk::new(), &backup).score(), 6);
}

#[test]
fn any_value_survives_a_backup_that_windows_has_saved() {
    let alphabet: Vec<char> = "a \t\n\r\\;né".chars().collect();
    let mut rng = Rng::new(5);
    let mut text = || (0..rng.below(9)).map(|_| *rng.pick(&alphabet).unwrap()).collect::<String>();
    let mut original: Disk =
        (0..300).map(|_| (format!("tally/x{}", text()), format!("v1\n{}", text()))).collect();
    let saved = format!("\u{feff}{}", export(&mut original).replace('\n', " \r\n"));
    let restored = &mut Disk::new();
    assert_eq!(import(restored, &decode::text(saved.as_bytes())).arcade.notice(), "");
    assert_eq!(*restored, original);
}

#[test]
fn a_bad_backup_names_its_fault_and_gives_what_it_can() {
    for (backup, fault, score) in [
        ("gridcade-backup 1\nbroken\ntally/count\tv1\\n4\t;\nend\n", "line 2", 4),
        ("gridcade-backup 1\ntally/count\tv1\\n4\t;\n", "cut short", 4),
        ("gridcade-backup 2\ntally/count\tv1\\n4\t;\nend\n", "newer version", 0),
    ] {
        let tab = import(&mut Disk::new(), backup);
        assert!(tab.arcade.notice().contains(fault), "{}", tab.arcade.notice());
        assert_eq!(tab.score(), score);
    }
}

#[test]
fn erasing_needs_its_confirmation() {
    let disk = &mut Disk::new();
    let mut tab = Tab::open(disk, GAME);
    tab.count(disk, 2);
    tab.run(disk, "erase:confirmed");
    assert_eq!(disk.len(), 2);
    tab.run(disk, "erase:confirmed");
    assert_eq!((disk.len(), tab.score()), (0, 0));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut arcade = Arcade::new(GAMES, Env::default(), Browser::default());
    arcade.navigate("", "");
    arcade.handle(&Event::File { name: "backup.txt", text: include_str!("backup-v1.txt") });
    for (game, field, saved) in [
        ("game:snake", "ticks", Value::from(5)),
        ("game:sokoban", "lurd", "R".into()),
        ("game:chess", "moves", ["e4", "c5"].into_iter().collect()),
    ] {
        arcade.run(game);
        assert_eq!((arcade.state().field(field), arcade.notice()), (Some(&saved), ""), "{game}");
    }
    assert!(!arcade.wants_sound());
}
