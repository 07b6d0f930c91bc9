//! Saves, best scores and links.

use gridcade::game::{Away, Env, Event, Game, Purpose, Rect, Reply, Rng, Status};
use gridcade::snake::{Snake, format};

use crate::common::{MODES, play_hungrily, random_settings};
use crate::desk::Desk;
use crate::driver::Disk;

const LINK: &str = "size=17x15&seed=1";
const BEST: &str = "snake/best/mode=classic&speed=normal&foods=1&size=17x15";

/// A round with this score, played to its end.
fn finished(options: &str, score: i32) -> Desk {
    let mut desk = Desk::open(options);
    desk.eat_until(score);
    desk.run_to_the_end();
    assert_eq!(desk.state().score, score);
    desk
}

#[test]
fn a_round_in_progress_comes_back_paused_on_its_own_grid() {
    let mut desk = Desk::open("");
    desk.keys("ArrowDown");
    desk.steps(4);
    desk.send(Event::Away(Away::Hidden));
    desk.env.area = Rect::new(0.0, 0.0, 300.0, 300.0);
    let again = desk.visit("");
    assert_eq!((again.status(), again.number("cols")), (Status::Paused, 40));
    assert_eq!(again.state().fields, desk.state().fields);
}

#[test]
fn a_linked_round_is_saved_apart_and_a_script_starts_it_afresh() {
    let mut own = Desk::open("");
    own.keys("ArrowDown");
    own.steps(2);
    own.command("pause");
    let mut linked = own.visit(LINK);
    assert_eq!(linked.status(), Status::Ready);
    linked.keys("ArrowUp");
    linked.steps(3);
    linked.command("pause");
    assert_eq!((linked.visit("").head(), linked.visit(LINK).head()), ((5, 7), (5, 2)));
    linked.open_by_script(LINK);
    assert_eq!((linked.head(), linked.visit(LINK).head()), ((5, 5), (5, 5)));
}

#[test]
fn a_choice_made_in_a_linked_round_loses_neither_round() {
    let mut own = Desk::open("");
    own.keys("ArrowDown");
    own.steps(2);
    own.command("pause");
    let mut linked = own.visit(LINK);
    linked.eat_until(1);
    linked.send(Event::Input("speed", "3"));
    linked.command("pause");
    assert_eq!((linked.visit("").head(), linked.visit(LINK).head()), ((5, 7), linked.head()));
    linked.command("restart");
    assert_eq!(
        (linked.visit("").head(), linked.address().as_str()),
        ((5, 7), "mode=classic&speed=fast&foods=1&size=17x15")
    );
    assert_eq!(linked.env.store.get("snake/choices"), Some("mode=classic&speed=fast&foods=1"));
}

#[test]
fn every_round_is_kept_and_a_finished_one_makes_way_at_a_reload() {
    let mut desk = finished(LINK, 2);
    desk.crash_and_reload();
    assert_eq!(desk.status(), Status::Ready);
    desk.eat_until(1);
    desk.command("restart");
    let mut rounds = desk.kept(|round| (round.state().score, round.status() == Status::Over));
    rounds.sort();
    assert_eq!(rounds, [(1, false), (2, true)]);
}

#[test]
fn a_tap_on_a_friends_round_races_it_and_back_returns_to_it() {
    let friend = finished(LINK, 2).link();
    let mut desk = Desk::open(&friend);
    desk.tap();
    assert!(desk.view().best.contains("Ghost") && desk.addresses.last().unwrap().1);
    desk.navigate("", &format!("game=snake&{friend}"));
    assert_eq!((desk.status(), desk.state().score), (Status::Over, 2));
    desk.navigate("", "game=snake");
    desk.settle();
    assert_eq!((desk.status(), desk.number("cols")), (Status::Ready, 40));
}

#[test]
fn playing_on_after_the_autopilot_says_that_it_sets_no_record() {
    let mut desk = Desk::open(LINK);
    desk.eat_until(1);
    desk.command("autopilot");
    desk.steps(3);
    desk.commands("autopilot pause");
    assert!(desk.view().best.contains("Sets no record"));
    desk.run_to_the_end();
    assert!(desk.view().message.contains("no record"));
    assert_eq!(
        desk.kept(|round| round.view().best.contains("Sets no record")
            || round.view().message.contains("no record"))
            .iter()
            .filter(|aided| !**aided)
            .count(),
        1
    );
}

#[test]
fn a_daily_round_left_open_past_midnight_is_never_taken_for_todays() {
    let mut waiting = Desk::open("daily=1");
    let mut begun = Desk::open("daily=1");
    begun.eat_until(1);
    begun.command("pause");
    for desk in [&mut waiting, &mut begun] {
        desk.env.wall_clock += 86_400_000.0;
        desk.send(Event::Wake);
    }
    let today = Desk::open_in(&Disk::default(), &waiting.env, "daily=1").state().fields;
    assert_eq!(waiting.state().fields, today);
    assert!(begun.view().best.ends_with("1970-01-01"));
    begun.command("restart");
    assert_eq!(begun.state().fields, today);
}

#[test]
fn saves_of_the_first_version_still_load() {
    let round = "mode=classic&speed=normal&foods=1&size=17x15&seed=42&moves=7r4u";
    let disk = Disk::with_old(&[
        ("snake/choices", "mode=classic&speed=normal&foods=1&size=17x15"),
        ("snake/look", "dusk"),
        ("snake/round", &format!("aided\n{round}")),
        (BEST, &round.replace("4u", "6u")),
    ]);
    let desk = Desk::open_in(&disk, &Env::default(), "");
    assert_eq!(
        (desk.status(), desk.head(), desk.state().score, desk.number("best")),
        (Status::Paused, (12, 1), 1, 1)
    );
    assert_eq!(desk.link_for(Purpose::Embed).get("look"), Some("dusk"));
    assert_eq!(Snake.progress(&desk.env.store), "Best: 1");
}

#[test]
fn damaged_saves_are_set_aside() {
    for key in [
        "snake/choices",
        "snake/taste",
        "snake/look",
        "snake/round",
        "snake/best/mode=classic&speed=normal&foods=1",
    ] {
        let desk = Desk::open_in(&Disk::with_old(&[(key, "mode=classic&moves=999r")]), &Env::default(), "");
        assert_eq!((desk.status(), desk.env.store.under("aside/").count()), (Status::Ready, 1), "{key}");
        assert!(desk.notice().contains("set aside"));
    }
}

#[test]
fn each_combination_has_its_best_and_a_record_is_marked() {
    let mut desk = finished(LINK, 2);
    assert!(desk.view().message.contains("New record!"));
    assert_eq!(desk.visit("size=17x15").number("best"), 2);
    for other in ["size=10x9", "size=17x15&speed=fast", "size=17x15&foods=3", "size=17x15&mode=wrap", ""] {
        assert_eq!(desk.visit(other).number("best"), 0, "{other}");
    }
    desk.command("restart");
    desk.eat_until(2);
    desk.send(Event::Stored);
    desk.command("pause");
    assert_eq!((desk.view().best, desk.visit(LINK).view().best), ("Best: 2".into(), "Best: 2".into()));
    desk.command("pause");
    desk.eat_until(3);
    desk.command("pause");
    assert_eq!(
        (desk.view().best, desk.visit(LINK).view().best),
        ("New record!".into(), "New record!".into())
    );
}

#[test]
fn the_whole_play_area_counts_as_one_size() {
    let mut desk = finished("seed=1", 1);
    desk.env.area = Rect::new(0.0, 0.0, 400.0, 400.0);
    assert_eq!(desk.visit("").number("best"), 1);
}

#[test]
fn merging_keeps_the_higher_score_and_refuses_forgeries() {
    let [low, high] = [1, 3].map(|score| finished(LINK, score).env.store.get(BEST).unwrap().to_string());
    assert_eq!(Snake.merge(BEST, &low, &high).as_ref(), Some(&high));
    assert_eq!(Snake.merge(BEST, &high, &low).as_ref(), Some(&high));
    for forged in [high.replace("normal", "slow"), high.clone() + "r", "score=999".into()] {
        assert_eq!(Snake.merge(BEST, &low, &forged).as_ref(), Some(&low));
    }
    assert_eq!(Snake.merge("snake/round", &low, &high), None);
}

#[test]
fn a_choice_applies_at_once_unless_a_round_is_under_way() {
    let mut desk = Desk::open("");
    desk.send(Event::Input("size", "0"));
    assert_eq!(desk.number("cols"), 10);
    desk.keys("ArrowUp");
    desk.steps(1);
    desk.command("tile:2");
    assert_eq!(desk.field("mode"), "classic".into());
    desk.command("start-now");
    assert_eq!((desk.field("mode"), desk.visit("").cells("portals").len()), ("portals".into(), 4));
}

#[test]
fn a_bad_parameter_is_named_and_the_game_opens_without_it() {
    for (options, name) in [
        ("size=3x3", "size"),
        ("size=17", "size"),
        ("size=99999999999999999999x9", "size"),
        ("size=8x8&mode=maze", "size"),
        ("seed=-1", "seed"),
        ("mode=hard", "mode"),
        ("speed=9", "speed"),
        ("foods=2", "foods"),
        ("look=plaid", "look"),
        ("moves=rl", "moves"),
        ("twists=wrap,gravity", "twists"),
        ("twists=boxes&size=65x20", "size"),
        ("stage=31&fit=1&speed=slow", "stage"),
        ("rival=4", "rival"),
        ("rival=1&mode=peaceful", "rival"),
    ] {
        let desk = Desk::open(options);
        assert!(desk.faults.len() == 1 && desk.faults[0].contains(&format!("“{name}”")), "{:?}", desk.faults);
        assert_eq!((desk.status(), desk.number("cols")), (Status::Ready, 40));
    }
}

#[test]
fn in_every_mode_a_link_and_its_replay_give_the_same_round() {
    let mut rng = Rng::new(7);
    for mode in MODES.repeat(10) {
        let round = play_hungrily(random_settings(mode, &mut rng), 1 + rng.below(200), &mut rng);
        let link = format::link(&round).write();
        let mut desk = Desk::open(&link);
        let opened = desk.state();
        assert_eq!((opened.score as usize, desk.number("ticks")), (round.score(), round.ticks()));
        desk.command("replay");
        assert_eq!((desk.number("ticks"), desk.link()), (0, link.clone()));
        desk.run_to_the_end();
        assert_eq!((desk.state(), desk.link()), (opened, link));
        assert_eq!(desk.env.store.under("snake/best/").count(), 0, "another's round is no record");
    }
}

#[test]
fn a_link_that_was_cut_or_changed_gives_a_message() {
    let link = finished(LINK, 3).link();
    let cuts = (link.find("check=").unwrap() + 6..link.len()).map(|end| link[..end].to_string());
    for damaged in cuts.chain([link.replace("seed=1", "seed=2"), link.replace("normal", "fast")]) {
        let desk = Desk::open(&damaged);
        assert_eq!((desk.faults.len(), desk.status()), (1, Status::Ready), "{damaged}");
    }
}

#[test]
fn a_ghost_runs_along_and_survives_a_reload_and_a_restart() {
    let friend = finished("seed=1", 2).link();
    let small = Env { area: Rect::new(0.0, 0.0, 300.0, 300.0), ..Env::default() };
    let mut desk = Desk::open_in(&Disk::default(), &small, &friend);
    desk.command("race");
    assert_eq!((desk.status(), desk.number("cols")), (Status::Ready, 40));
    desk.eat_until(1);
    desk.command("pause");
    let mut desk = desk.visit(&desk.address());
    assert!(desk.view().best.ends_with("Ghost: 1"));
    desk.command("restart");
    desk.eat_until(3);
    desk.run_to_the_end();
    assert!(desk.view().message.contains("You beat the ghost."));
    assert_eq!(desk.number("best"), 3);
}

#[test]
fn the_best_round_can_be_raced() {
    assert_eq!(Desk::open(LINK).command("race-best"), Reply::Ignored);
    let mut desk = finished(LINK, 2).visit("size=17x15");
    desk.command("race-best");
    assert_eq!(desk.field("food"), Desk::open(LINK).field("food"));
    desk.eat_until(2);
    assert!(desk.view().best.ends_with("Ghost: 2"));
}

#[test]
fn the_daily_round_is_the_same_on_any_device_and_new_each_day() {
    let on = |day: f64, width, disk: Disk| {
        let area = Rect::new(0.0, 0.0, width, 600.0);
        let mut desk =
            Desk::open_in(&disk, &Env { wall_clock: day * 86_400_000.0, area, ..Env::default() }, "");
        desk.command("daily");
        desk
    };
    let mut first = on(20_800.1, 800.0, Disk::default());
    assert_eq!(first.state().fields, on(20_800.9, 300.0, Disk::default()).state().fields);
    first.eat_until(2);
    assert_eq!(on(20_800.5, 800.0, first.disk.copy()).state().score, 2);
    let mut later = on(20_805.5, 800.0, first.disk.copy());
    assert_eq!((later.status(), later.number("best")), (Status::Ready, 0));
    later.eat_until(1);
    later.command("restart");
    assert_eq!(later.number("best"), 1);
}

#[test]
fn two_tabs_that_go_on_with_one_paused_round_lose_neither_version() {
    let mut first = Desk::open(LINK);
    first.keys("ArrowDown");
    first.steps(2);
    first.command("pause");
    let mut second = first.new_tab(&format!("game=snake&{LINK}"));
    assert_eq!((second.status(), second.head()), (Status::Paused, first.head()));
    let heads = [(&mut first, "ArrowRight"), (&mut second, "ArrowLeft")].map(|(desk, key)| {
        desk.command("pause");
        desk.keys(key);
        desk.steps(2);
        desk.command("pause");
        desk.head()
    });
    first.hear();
    second.hear();
    let kept = second.kept(|desk| desk.head());
    assert!(heads[0] != heads[1] && heads.iter().all(|head| kept.contains(head)), "{heads:?} in {kept:?}");
}
