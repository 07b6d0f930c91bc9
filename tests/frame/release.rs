//! What the first release saved must go on opening whole.
//!
//! `fixtures/d5393c8-*` are the storage and the export of one Chromium in which that commit's build was
//! played. Never edit them. Its live games have their sample in `tests/online`.

use gridcade::arcade::{Browser, Edition, GAMES};
use gridcade::chess::Chess;
use gridcade::game::{Env, Event, Game, Options, Status};
use gridcade::snake::Snake;
use gridcade::sokoban::Sokoban;

use crate::driver::{Disk, Tab};

const STORE: &str = include_str!("fixtures/d5393c8-store.json");
const BACKUP: &str = include_str!("fixtures/d5393c8-backup.txt");
/// Noon of the day on which they were made, so that their dailies are today's.
const THAT_DAY: f64 = 20_812.5 * 86_400_000.0;
const LINKED_ROOM: &str =
    "board=%23%23%23%23%23%23%23|%23+++++%23|%23@+$.+%23|%23+++++%23|%23%23%23%23%23%23%23";

fn old_store() -> Disk {
    let dump: serde_json::Value = serde_json::from_str(STORE).unwrap();
    let disk = Disk::default();
    disk.get().local = serde_json::from_value(dump["localStorage"].clone()).unwrap();
    disk.get().databases[1] = serde_json::from_value(dump["indexedDB"].clone()).unwrap();
    disk
}

fn open(games: &[&'static dyn Game], edition: Edition, disk: &Disk, address: &str) -> Tab {
    let env = Env { wall_clock: THAT_DAY, ..Env::default() };
    let tab = Tab::start(games, disk, &env, Browser { edition, ..Browser::default() }, address);
    assert_eq!(tab.notice(), "", "{address}");
    tab
}

fn at(disk: &Disk, address: &str) -> Tab {
    open(GAMES, Edition::Full, disk, address)
}

fn imported(backup: &str) -> Disk {
    let mut tab = at(&Disk::default(), "");
    tab.paste(backup);
    assert_eq!((tab.notice(), tab.toasts.len()), ("", 1));
    tab.disk
}

fn address(game: &str, name: &str, value: &str) -> String {
    Options::default().with("game", game).with(name, value).write()
}

/// These fields of the state, with `; ` between them.
fn fields(tab: &Tab, names: &str) -> String {
    assert_eq!(tab.notice(), "");
    names.split(' ').map(|name| tab.text_of(name, " ")).collect::<Vec<_>>().join("; ")
}

fn my_games(tab: &Tab, look: impl Fn(&mut Tab) -> String) -> Vec<String> {
    let mut games = tab.kept(look);
    games.sort();
    games
}

fn old_keys(disk: &Disk) -> Vec<String> {
    disk.get().local.keys().filter_map(|key| key.strip_prefix("gridcade/")).map(String::from).collect()
}

fn assert_snake_is_whole(disk: &Disk) {
    let own = at(disk, "game=snake");
    assert_eq!(own.state().status, Status::Paused);
    assert_eq!(fields(&own, "body speed best"), "5 4 6 4 7 4; fast; 2");
    let linked = at(disk, "game=snake&seed=5&size=12x10");
    assert_eq!(fields(&linked, "body"), "5 3 6 3 7 3");
    assert_eq!(fields(&at(disk, "game=snake&daily=1"), "mode best"), "wrap; 3");
    assert_eq!(my_games(&own, |round| fields(round, "cols ticks")), ["12; 4", "17; 3"]);
}

fn assert_sokoban_is_whole(disk: &Disk) {
    let mut tab = at(disk, "game=sokoban");
    let mut choose = |title: &str, level: usize| {
        tab.command("levels");
        (0..20).find(|set| {
            tab.send(Event::Input("set", &set.to_string()));
            tab.dialog().contains(title)
        });
        tab.command(&format!("level:{level}"));
        fields(&tab, "title lurd")
    };
    assert_eq!([choose("Hall 1", 109), choose("Hall 1", 2)], ["Hall 110; ", "Hall 3; rrrl"]);
    assert_eq!(choose("My first", 0), "My first; ");
    assert_eq!(choose("\"B\"", 1), "B; rR");
    tab.command("daily");
    assert_eq!(fields(&tab, "lurd"), "dR");
    let mut tab = tab.visit("");
    tab.command("edit");
    assert!(
        fields(&tab, "board").contains("# #     #")
            && format!("{:?}", tab.view().panel).contains("Half done")
    );

    let mut tab = at(disk, "game=sokoban&lang=en");
    tab.commands("levels");
    tab.send(Event::Input("set", "0"));
    assert!(tab.dialog().contains("18 moves, 6 pushes"));
    tab.command("level:1");
    assert_eq!(fields(&tab, "lurd"), "Ru");
    tab.command("redo");
    assert_eq!(fields(&tab, "lurd"), "Rur");

    let linked = at(disk, &["game=sokoban&", LINKED_ROOM].concat());
    assert_eq!(fields(&linked, "lurd"), "ur");
}

fn assert_chess_is_whole(disk: &Disk) {
    let own = at(disk, "game=chess");
    assert_eq!(own.state().status, Status::Paused);
    assert_eq!(fields(&own, "moves clocks"), "e4 c5 Nf3; 182000 181896");
    let embed = at(disk, &(address("chess", "fen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1") + "&embed=1"));
    assert_eq!(fields(&embed, "moves"), "Ra2 Kd7");
    let mut study =
        at(disk, &(address("chess", "pgn", "1. d4 {Solid} d5 (1... Nf6) 2. c4") + "&opponent=human"));
    study.command("copy-pgn");
    assert!(
        study.last("copy").contains("1. d4 {Solid} 1... d5 (1... Nf6) 2. c4 e6"),
        "{}",
        study.last("copy")
    );
    assert_eq!(my_games(&own, |game| fields(game, "moves")), ["O-O", "Ra2 Kd7", "d4 d5 c4 e6", "e4 c5 Nf3"]);

    let mut tab = own.visit("");
    tab.command("friends");
    let regions = tab.page().regions;
    let mut commands = regions.iter().flat_map(|region| region.1.commands());
    tab.command(commands.find(|command| command.starts_with("resume:")).unwrap());
    assert_eq!(fields(&tab, "moves"), "b3");
}

fn assert_is_whole(disk: &Disk) {
    let mut tab = at(disk, "");
    assert!(!tab.wants_sound());
    // All but the games under way keep their keys and their values.
    let export = tab.export();
    let is_remade = |line: &&str| {
        let name = line.split(['/', '\t']).nth(1).unwrap_or_default();
        ["game", "previous", "round", "draft", "link", "link-order"].contains(&name)
    };
    for line in BACKUP.lines().filter(|line| !is_remade(line)) {
        assert!(export.lines().any(|exported| exported == line), "{line}");
    }
    assert_snake_is_whole(disk);
    assert_sokoban_is_whole(disk);
    assert_chess_is_whole(disk);
    assert!(!at(disk, "").export().contains("\naside/"));
}

#[test]
fn its_store_opens_whole_and_is_then_cleared() {
    let disk = old_store();
    assert_eq!(disk.get().databases[1].len(), 1, "a large collection");
    assert_is_whole(&disk);
    assert!(old_keys(&disk).is_empty() && disk.get().databases[1].is_empty());
}

#[test]
fn each_game_is_whole_when_it_is_the_first_to_open() {
    for check in [assert_snake_is_whole, assert_sokoban_is_whole, assert_chess_is_whole] {
        check(&old_store());
    }
}

#[test]
fn sokoban_opens_where_it_was_left_in_a_large_collection() {
    let (store, visited) = (old_store(), old_store());
    at(&visited, "game=snake");
    for disk in [store, visited, imported(BACKUP)] {
        assert_eq!(fields(&at(&disk, "game=sokoban"), "title lurd"), "Hall 3; rrrl");
    }
}

#[test]
fn its_backup_opens_whole() {
    assert_is_whole(&imported(BACKUP));
}

#[test]
fn what_it_saved_passes_through_an_export_unchanged() {
    let export = at(&old_store(), "").export();
    let disk = imported(&export);
    assert_eq!(at(&disk, "").export(), export);
    assert_is_whole(&disk);
}

#[test]
fn its_backup_adds_nothing_to_its_store() {
    let mut tab = at(&old_store(), "");
    let before = tab.export();
    tab.env.wall_clock += 60_000.0;
    tab.paste(BACKUP);
    assert_eq!(tab.notice(), "");
    assert_eq!(tab.export(), before);
}

#[test]
fn a_page_of_one_game_leaves_the_other_games_values_for_later() {
    let pages: [(&'static dyn Game, _, _, _); 3] = [
        (&Snake, "", "ticks", "3"),
        (&Sokoban, LINKED_ROOM, "lurd", "ur"),
        (&Chess::FOR_POSTS, "", "moves", "e4 c5 Nf3"),
    ];
    for (game, link, field, saved) in pages {
        let disk = old_store();
        let mut others = old_keys(&disk);
        others.retain(|key| !key.starts_with("frame/") && !key.starts_with(game.id()));
        assert_eq!(fields(&open(&[game], Edition::Post, &disk, link), field), saved);
        assert_eq!(old_keys(&disk), others);
        assert_is_whole(&disk);
    }
}

#[test]
fn an_old_tab_that_writes_it_all_again_damages_nothing() {
    let disk = old_store();
    at(&disk, "");
    let old = old_store().get().clone();
    disk.get().local.extend(old.local);
    disk.get().databases[1].clone_from(&old.databases[1]);
    assert_is_whole(&disk);
}

#[test]
fn what_an_old_tab_plays_afterwards_is_kept_beside_the_new_work() {
    for (game, to_game, key, ending, new_move, field, both) in [
        ("chess", "pause", "chess/game", " d6", "Nc6", "moves", ["e4 c5 Nf3 Nc6", "e4 c5 Nf3 d6"]),
        ("sokoban", "levels level:1", "sokoban/game/984527167caa0d03", "d", "l", "lurd", ["Rul", "RurD"]),
    ] {
        for is_heard in [true, false] {
            let (disk, key) = (old_store(), ["gridcade/", key].concat());
            let value = disk.get().local[&key].replace("ply=3", "ply=4").replace('*', "") + ending;
            disk.get().local.remove("gridcade/sokoban/current");
            let mut tab = at(&disk, &format!("game={game}"));
            tab.commands(to_game);
            tab.send(Event::Play(new_move));
            disk.get().local.insert(key.clone(), value.clone());
            if is_heard {
                tab.stored_elsewhere(Some(&key), Some(&value));
                tab.settle();
            }
            tab.crash_and_reload();
            assert_eq!(fields(&tab, field), both[0], "heard: {is_heard}");
            let kept = my_games(&tab, |game| {
                game.state().field(field).map_or(String::new(), |_| fields(game, field))
            });
            assert!(
                both.iter().all(|moves| kept.iter().any(|kept| kept == moves)),
                "heard: {is_heard}, {kept:?}"
            );
        }
    }
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let disk = imported(include_str!("fixtures/backup-v1.txt"));
    for (game, field, saved) in
        [("snake", "ticks", "5"), ("sokoban", "lurd", "R"), ("chess", "moves", "e4 c5")]
    {
        assert_eq!(fields(&at(&disk, &format!("game={game}")), field), saved);
    }
    assert!(!at(&disk, "").wants_sound());
}
