//! Saves, best scores and links.

use gridcade::game::{Away, Effect, Env, Event, Game, Options, Purpose, Rect, Reply, Rng, Status};
use gridcade::snake::{Mode, Snake, format};

use crate::common::{play_hungrily, random_settings};
use crate::desk::Desk;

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
    let again = desk.reopen("");
    assert_eq!((again.status(), again.number("cols")), (Status::Paused, 40));
    assert_eq!(again.state().fields, desk.state().fields);
}

#[test]
fn a_linked_round_is_saved_apart_and_a_script_starts_it_afresh() {
    let mut own = Desk::open("");
    own.keys("ArrowDown");
    own.steps(2);
    own.command("pause");
    let mut linked = own.reopen(LINK);
    assert_eq!(linked.status(), Status::Ready);
    linked.keys("ArrowUp");
    linked.steps(3);
    linked.command("pause");
    assert_eq!((linked.reopen("").head(), linked.reopen(LINK).head()), ((5, 7), (5, 2)));
    assert_eq!(Desk::open_in(linked.env, &Options::parse(LINK).fresh()).head(), (5, 5));
}

#[test]
fn a_choice_made_in_a_linked_round_loses_neither_round() {
    let mut own = Desk::open("");
    own.keys("ArrowDown");
    own.steps(2);
    own.command("pause");
    let mut linked = own.reopen(LINK);
    linked.eat_until(1);
    linked.send(Event::Input("speed", "2"));
    linked.command("pause");
    assert_eq!((linked.reopen("").head(), linked.reopen(LINK).head()), ((5, 7), linked.head()));
    linked.command("restart");
    assert_eq!((linked.reopen("").head(), linked.address().as_str()), ((5, 7), ""));
}

#[test]
fn only_the_latest_linked_rounds_are_kept() {
    let mut desk = Desk::open("");
    for seed in 0..30 {
        desk = desk.reopen(&format!("seed={seed}"));
        desk.eat_until(1);
    }
    let is_kept = |seed: &u32| desk.reopen(&format!("seed={seed}")).status() == Status::Paused;
    assert!((0..30).filter(is_kept).eq(18..30));
    assert_eq!(desk.env.store.under("snake/link/").count(), 12);
}

#[test]
fn saves_of_the_first_version_still_load() {
    let mut env = Env::default();
    let round = "mode=classic&speed=normal&foods=1&size=17x15&seed=42&moves=7r4u";
    env.store.set("snake/choices", "mode=classic&speed=normal&foods=1&size=17x15");
    env.store.set("snake/look", "dusk");
    env.store.set("snake/round", &format!("aided\n{round}"));
    env.store.set(BEST, &round.replace("4u", "6u"));
    let desk = Desk::open_in(env, &Options::default());
    assert_eq!(
        (desk.status(), desk.head(), desk.state().score, desk.number("best")),
        (Status::Paused, (12, 1), 1, 1)
    );
    assert_eq!(desk.screen.link(Purpose::Embed).get("look"), Some("dusk"));
    assert_eq!(Snake.progress(&desk.env.store), "Best: 1");
}

#[test]
fn damaged_saves_are_set_aside() {
    for key in ["snake/choices", "snake/look", "snake/round", "snake/best/mode=classic&speed=normal&foods=1"]
    {
        let mut env = Env::default();
        env.store.set(key, "mode=classic&moves=999r");
        let desk = Desk::open_in(env, &Options::default());
        assert_eq!((desk.status(), desk.env.store.under("aside/").count()), (Status::Ready, 1), "{key}");
        assert!(desk.effects.iter().any(|effect| matches!(effect, Effect::Notice(_))));
    }
}

#[test]
fn each_combination_has_its_best_and_a_record_is_marked() {
    let mut desk = finished(LINK, 2);
    assert!(desk.view().message.contains("New record!"));
    assert_eq!(desk.reopen("size=17x15").number("best"), 2);
    for other in ["size=10x9", "size=17x15&speed=fast", "size=17x15&foods=3", "size=17x15&mode=wrap", ""] {
        assert_eq!(desk.reopen(other).number("best"), 0, "{other}");
    }
    desk.command("restart");
    desk.eat_until(2);
    desk.send(Event::Stored);
    desk.command("pause");
    assert_eq!((desk.view().best, desk.reopen(LINK).view().best), ("Best: 2".into(), "Best: 2".into()));
    desk.command("pause");
    desk.eat_until(3);
    desk.command("pause");
    assert_eq!(
        (desk.view().best, desk.reopen(LINK).view().best),
        ("New record!".into(), "New record!".into())
    );
}

#[test]
fn the_whole_play_area_counts_as_one_size() {
    let mut desk = finished("seed=1", 1);
    desk.env.area = Rect::new(0.0, 0.0, 400.0, 400.0);
    assert_eq!(desk.reopen("").number("best"), 1);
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
    let mut desk = Desk::open(LINK);
    desk.send(Event::Input("size", "0"));
    assert_eq!((desk.number("cols"), desk.address().as_str()), (10, ""));
    desk.keys("ArrowUp");
    desk.steps(1);
    desk.send(Event::Input("mode", "3"));
    assert_eq!(desk.field("mode"), "classic".into());
    desk.command("start-now");
    assert_eq!((desk.field("mode"), desk.reopen("").cells("portals").len()), ("portals".into(), 4));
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
    ] {
        let desk = Desk::open(options);
        assert!(desk.faults.len() == 1 && desk.faults[0].contains(&format!("“{name}”")), "{:?}", desk.faults);
        assert_eq!((desk.status(), desk.number("cols")), (Status::Ready, 40));
    }
}

#[test]
fn in_every_mode_a_link_and_its_replay_give_the_same_round() {
    let mut rng = Rng::new(7);
    for mode in Mode::ALL.repeat(10) {
        let round = play_hungrily(random_settings(mode, &mut rng), 1 + rng.below(200), &mut rng);
        let link = format::link(&round).write();
        let mut desk = Desk::open(&link);
        let opened = desk.state();
        assert_eq!((opened.score as usize, desk.number("ticks")), (round.score(), round.ticks()));
        desk.command("replay");
        assert_eq!((desk.number("ticks"), desk.screen.link(Purpose::Share).write()), (0, link.clone()));
        desk.run_to_the_end();
        assert_eq!((desk.state(), desk.screen.link(Purpose::Share).write()), (opened, link));
        assert_eq!(desk.env.store.under("snake/best/").count(), 0, "another's round is no record");
    }
}

#[test]
fn a_link_that_was_cut_or_changed_gives_a_message() {
    let link = finished(LINK, 3).screen.link(Purpose::Share).write();
    let cuts = (link.find("check=").unwrap() + 6..link.len()).map(|end| link[..end].to_string());
    for damaged in cuts.chain([link.replace("seed=1", "seed=2"), link.replace("normal", "fast")]) {
        let desk = Desk::open(&damaged);
        assert_eq!((desk.faults.len(), desk.status()), (1, Status::Ready), "{damaged}");
    }
}

#[test]
fn a_ghost_runs_along_and_survives_a_reload_and_a_restart() {
    let friend = finished("seed=1", 2).screen.link(Purpose::Share).write();
    let small = Env { area: Rect::new(0.0, 0.0, 300.0, 300.0), ..Env::default() };
    let mut desk = Desk::open_in(small, &Options::parse(&friend));
    desk.command("race");
    assert_eq!((desk.status(), desk.number("cols")), (Status::Ready, 40));
    desk.eat_until(1);
    desk.command("pause");
    let mut desk = desk.reopen(&desk.address());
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
    let mut desk = finished(LINK, 2).reopen("size=17x15");
    desk.command("race-best");
    assert_eq!(desk.field("food"), Desk::open(LINK).field("food"));
    desk.eat_until(2);
    assert!(desk.view().best.ends_with("Ghost: 2"));
}

#[test]
fn the_daily_round_is_the_same_on_any_device_and_new_each_day() {
    let on = |day: f64, width, store| {
        let area = Rect::new(0.0, 0.0, width, 600.0);
        let mut desk = Desk::open_in(
            Env { wall_clock: day * 86_400_000.0, area, store, ..Env::default() },
            &Options::default(),
        );
        desk.command("daily");
        desk
    };
    let mut first = on(20_800.1, 800.0, Default::default());
    assert_eq!(first.state().fields, on(20_800.9, 300.0, Default::default()).state().fields);
    first.eat_until(2);
    assert_eq!(on(20_800.5, 800.0, first.env.store.clone()).state().score, 2);
    let mut later = on(20_805.5, 800.0, first.env.store.clone());
    assert_eq!((later.status(), later.number("best")), (Status::Ready, 0));
    later.eat_until(1);
    later.command("restart");
    assert_eq!(later.number("best"), 1);
}
