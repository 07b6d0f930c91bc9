//! Storage under load and in trouble: the archive, large games, and failures.

use gridcade::game::{Event, Options};
use gridcade::sokoban::rules::level::Level;

use crate::driver::{Disk, Health, Tab};

const ROOM: &str = "#######|#     #|#@$ . #|#     #|#######";

fn in_room(disk: &Disk) -> Tab {
    Tab::at(disk, &format!("game=sokoban&{}", Options::default().with("board", ROOM).write()))
}

fn collection(title: &str) -> String {
    format!("Collection: {title}\n\n{}", format!("{}\n\n", ROOM.replace('|', "\n")).repeat(1000))
}

fn walk(tab: &mut Tab, moves: &str) {
    moves.split_inclusive(|_| true).for_each(|step| _ = tab.send(Event::Play(step)));
}

#[test]
fn three_heavy_years_of_the_first_release_make_room_and_stay_whole() {
    let disk = Disk::default();
    for number in 0..6000 {
        let bits = |zero, one| {
            (0..13).map(|bit| if number >> bit & 1 == 0 { zero } else { one }).collect::<String>()
        };
        let level =
            Level::parse(&format!("{0}|#{1}#|#@$.{2}#|{0}", "#".repeat(15), bits('-', '#'), "-".repeat(10)))
                .unwrap();
        let key = format!("{:016x}", level.key());
        let values = [("best", format!("{}\nR", level.one_line())), ("game", "own R".into())];
        disk.get().local.extend(
            values.map(|(shelf, value)| (format!("gridcade/sokoban/{shelf}/{key}"), format!("v1\n{value}"))),
        );
    }
    let count = disk.get().local.len();
    let used = disk.used();
    disk.get().quota = Some(used);
    let tab = Tab::at(&disk, "game=snake");
    assert_eq!((tab.notice(), disk.used() < 1000), ("", true));
    let mut later = Tab::at(&disk, "game=snake");
    assert_eq!(later.env.store.at_hand("").count(), 0, "Snake reads none of it");
    assert_eq!(later.export().lines().count(), count + 2);
}

#[test]
fn a_move_in_a_large_game_is_a_small_write_and_safe_at_once() {
    let mut tab = in_room(&Disk::default());
    tab.paste(&"ud".repeat(100_000));
    tab.disk.get().health = Health::Hangs;
    tab.disk.get().quota = Some(2000);
    walk(&mut tab, "udu");
    assert_eq!(tab.notice(), "");
    tab.disk.get().health = Health::Works;
    tab.crash_and_reload();
    assert_eq!(tab.text_of("moves", ""), "200003");
}

#[test]
fn a_silent_or_failing_archive_stops_neither_the_start_nor_the_saving() {
    for health in [Health::Hangs, Health::Fails] {
        let mut tab = Tab::at(&Disk::default(), "game=sokoban");
        tab.paste(&collection("Large"));
        walk(&mut tab, "u");
        tab.disk.get().health = health;
        for moves in ["u", "ud"] {
            tab.crash_and_reload();
            assert_eq!(tab.text_of("lurd", ""), moves);
            walk(&mut tab, "d");
        }
        tab.disk.get().health = Health::Works;
        tab.crash_and_reload();
        tab.command("next");
        assert_eq!(tab.text_of("level", ""), "2");
    }
}

#[test]
fn an_export_says_when_it_is_not_whole() {
    let mut tab = Tab::at(&Disk::default(), "game=sokoban");
    tab.paste(&collection("Large"));
    tab.disk.get().health = Health::Fails;
    tab.crash_and_reload();
    assert!(tab.export().len() < 2000 && tab.notice().contains("incomplete"));
    tab.disk.get().health = Health::Works;
    tab.command("dismiss");
    assert!(tab.export().len() > 40_000 && tab.notice().is_empty());
}

#[test]
fn with_storage_full_neither_an_import_nor_keep_claims_success() {
    let mut source = in_room(&Disk::default());
    walk(&mut source, "rr");
    let (backup, disk) = (source.export(), Disk::default());
    disk.get().quota = Some(0);
    disk.get().health = Health::Fails;
    let mut tab = in_room(&disk);
    tab.paste(&backup);
    assert!(tab.notice().contains("not saved"), "{}", tab.notice());
    tab.commands("dismiss edit-level keep");
    assert!(tab.notice().contains("not saved") && tab.toasts.is_empty());
    disk.get().quota = None;
    tab.command("keep");
    assert_eq!(
        (&tab.toasts[..], tab.visit("").export().contains("sokoban/best/")),
        (&["Kept in My levels.".into()][..], true)
    );
}

#[test]
fn the_latest_games_and_those_with_a_name_are_kept() {
    let mut tab = Tab::at(&Disk::default(), "game=chess");
    let mut named = String::new();
    for game in 0..1200 {
        tab.env.wall_clock += 1000.0;
        tab.paste(&format!("[Round \"{game}\"]\ne4 1-0"));
        if game == 3 {
            named = tab.my_games().remove(0);
            tab.commands(&format!("games saved-details:{named}"));
            tab.send(Event::Input("saved-name", "Immortal"));
            tab.commands("close close");
        }
        if game % 100 == 0 {
            tab.crash_and_reload();
        }
    }
    let (ids, backup) = (tab.my_games(), tab.export());
    assert!((500..600).contains(&ids.len()) && ids.last() == Some(&named), "{}", ids.len());
    assert!((700..1200).all(|game| backup.contains(&format!("[Round \"{game}\"]"))));
    assert!(tab.disk.used() < 100_000);
}

#[test]
fn erasing_empties_the_archive_even_if_that_has_to_wait() {
    let mut tab = Tab::at(&Disk::default(), "game=sokoban");
    tab.paste(&collection("Large"));
    tab.disk.get().health = Health::Fails;
    tab.commands("erase erase:confirmed");
    assert!(!tab.export().contains("Large"));
    tab.disk.get().health = Health::Works;
    tab.crash_and_reload();
    assert_eq!(tab.disk.used(), 0);
    assert!(tab.disk.get().databases[0].is_empty());
}

#[test]
fn an_old_tab_that_plays_on_or_erases_damages_nothing() {
    let old = |moves: &str| format!("v1\nside=white&bottom=white\n{moves}");
    let disk = Disk::default();
    disk.get().local.insert("gridcade/chess/game".into(), old("1. e4"));
    let mut tab = Tab::at(&disk, "game=chess");
    tab.send(Event::Play("e5"));
    for value in [Some(old("1. e4 c5")), Some(old("1. e4 c5 2. Nf3")), None] {
        disk.get().local.extend(value.clone().map(|value| ("gridcade/chess/game".into(), value)));
        tab.stored_elsewhere(Some("gridcade/chess/game"), value.as_deref());
        tab.settle();
    }
    let mut games = tab.kept(|game| game.text_of("moves", " "));
    games.sort();
    assert_eq!(
        (tab.text_of("moves", " "), games),
        ("e4 e5".into(), vec!["e4 c5 Nf3".into(), "e4 e5".into()])
    );
}
