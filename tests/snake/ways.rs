//! Classic, Garden, Daily and Journey: choosing one, and what is on screen in each.

use gridcade::game::{Device, Effect, Env, Event, Purpose, Rect, Status};

use crate::desk::Desk;
use crate::driver::Disk;

fn on_a_phone(options: &str) -> Desk {
    let (area, device) = (Rect::new(0.0, 0.0, 390.0, 570.0), Device { touch: true, ..Device::default() });
    Desk::open_in(&Disk::default(), &Env { area, device, ..Env::default() }, options)
}

fn board(desk: &Desk) -> (usize, usize, String) {
    (desk.number("cols"), desk.number("rows"), desk.text_of("speed", ""))
}

#[test]
fn each_way_is_one_press_away_and_is_remembered() {
    let mut desk = on_a_phone("");
    assert_eq!((board(&desk), desk.view().labels_over_board), ((19, 28, "normal".into()), true));
    for (way, cols, rows, speed) in [
        ("garden", 11, 16, "gentle"),
        ("daily", 17, 15, "normal"),
        ("journey", 13, 13, "gentle"),
        ("classic", 19, 28, "normal"),
    ] {
        let command = format!("way:{way}");
        assert!(desk.view().starts.iter().any(|start| start.find(&command).is_some()));
        desk.command(&command);
        for desk in [&desk, &desk.visit("")] {
            assert_eq!(
                (board(desk), desk.view().labels_over_board),
                ((cols, rows, speed.into()), way == "classic")
            );
        }
    }
    desk.keys("ArrowDown");
    assert!(desk.status() == Status::Playing && desk.view().starts.is_empty());
}

#[test]
fn the_garden_has_its_own_choices_records_and_link() {
    let mut desk = Desk::open("");
    desk.commands("way:garden tile:0 color:2 fruit:4");
    desk.eat_until(2);
    desk.command("restart");
    assert_eq!(desk.link_for(Purpose::Embed).write(), "mode=wrap&speed=slow&foods=1&fit=large&look=garden");
    assert_eq!(desk.env.store.get("snake/taste"), Some("way=garden&garden=1&stage=0&color=2&fruit=4"));
    desk.command("modes");
    assert_eq!(desk.dialog().matches("Best: 2").count(), 1);
    desk.commands("close way:classic");
    assert_eq!((desk.field("mode"), desk.number("best")), ("classic".into(), 0));
    assert_eq!(board(&on_a_phone("look=garden")), (11, 16, "gentle".into()));
}

#[test]
fn a_way_chosen_at_a_link_leaves_the_link_and_loses_no_round() {
    let mut own = Desk::open("");
    own.eat_until(1);
    own.command("pause");
    let mut desk = own.visit("mode=maze&look=dusk");
    desk.command("way:garden");
    assert_eq!((desk.field("mode"), desk.view().labels_over_board), ("classic".into(), false));
    assert_eq!(
        (desk.addresses.last().unwrap().0.as_str(), desk.kept(|round| round.state().score)),
        ("#game=snake", vec![1])
    );
}

#[test]
fn an_authors_embed_offers_no_other_way() {
    assert_eq!(
        ["embed=1", "embed=1&mode=wrap"].map(|options| Desk::open(options).view().starts.len()),
        [4, 0]
    );
}

#[test]
fn the_own_daily_round_turns_over_at_midnight() {
    let mut desk = Desk::open("");
    desk.command("way:daily");
    desk.env.wall_clock += 86_400_000.0;
    desk.send(Event::Wake);
    assert_eq!(desk.state().fields, desk.visit("daily=1").state().fields);
}

#[test]
fn the_tiles_move_only_while_they_show() {
    let mut desk = Desk::open("");
    desk.command("modes");
    let before = desk.dialog();
    desk.frame(300.0);
    assert!(desk.is_moving() && desk.dialog() != before);
    desk.env.device.reduced_motion = true;
    assert!(!desk.is_moving());
    desk.env.device.reduced_motion = false;
    desk.command("close");
    assert!(!desk.is_moving());
}

#[test]
fn each_bite_in_the_garden_sounds_higher() {
    let mut desk = Desk::open("look=garden&mode=wrap&seed=1");
    desk.eat_until(3);
    let pitch =
        |effect: &Effect| if let Effect::Sound(notes) = effect { Some(notes[0].to_hertz) } else { None };
    let pitches: Vec<_> = desk.effects.iter().filter_map(pitch).collect();
    assert!(pitches.len() == 3 && pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
}

#[test]
fn a_label_gives_way_to_food_under_it() {
    let with_food = |is_wanted: fn((usize, usize)) -> bool| {
        let mut desks = (0..).map(|seed| Desk::open(&format!("seed={seed}")));
        desks.find(|desk| is_wanted(desk.cells("foods")[0])).unwrap().view().labels_in_the_way
    };
    assert_eq!(with_food(|(x, y)| x < 5 && y < 2), [true, false, false, false]);
    assert_eq!(with_food(|(x, y)| (15..25).contains(&x) && y > 27), [false, false, true, false]);
    assert_eq!(with_food(|(_, y)| y == 15), [false; 4]);
}

#[test]
fn the_words_of_a_pause_give_way_to_the_snakes_head() {
    let hides_head =
        |moves| Desk::open(&format!("size=20x20&seed=1&moves={moves}")).view().labels_in_the_way[3];
    assert_eq!([hides_head("r5d"), hides_head("2r")], [true, false]);
}

#[test]
fn a_desktops_round_keeps_large_cells_and_its_head_in_sight_on_a_phone() {
    let mut desk = on_a_phone("mode=wrap&size=96x50&fit=1&seed=1");
    desk.keys("ArrowRight");
    for _ in 0..100 {
        desk.steps(1);
        let (layout, (x, y)) = (desk.state().layout, desk.head());
        assert!(layout.cell >= 12.0 && desk.env.area.contains(layout.square(x as f32, y as f32).center()));
    }
}

#[test]
fn the_running_rule_is_named_and_explained() {
    let mut desk = Desk::open("mode=portals");
    assert!(desk.view().hint.starts_with("Go into one, come out of its twin"));
    desk.keys("ArrowUp");
    assert_eq!(desk.view().best, "Portals");
}

#[test]
fn a_replay_leaves_the_best_score_as_it_is_and_a_race_shows_the_score_to_beat() {
    let mut desk = Desk::open("size=17x15&seed=1");
    desk.eat_until(2);
    desk.run_to_the_end();
    desk.command("replay");
    assert_eq!((desk.state().score, desk.view().best), (0, "Best: 2".into()));
    desk.command("race");
    assert!(desk.view().best.contains("To beat: 2"));
}

#[test]
fn the_autopilot_is_in_the_menu_until_it_flies() {
    let mut desk = Desk::open("");
    assert!(desk.offers("autopilot") && !desk.buttons_in("toolbar").contains("autopilot"));
    desk.command("autopilot");
    assert!(desk.buttons_in("toolbar").contains("autopilot"));
}

#[test]
fn a_shared_result_challenges_a_friend_with_its_ghost() {
    let mut desk = Desk::open("look=garden&mode=classic&seed=1");
    desk.eat_until(1);
    desk.run_to_the_end();
    let result = desk.shared_result();
    let friend = Desk::open(result.split_once("#game=snake&").unwrap().1);
    assert_eq!(
        (friend.status(), friend.field("food")),
        (Status::Ready, Desk::open("look=garden&seed=1").field("food"))
    );
    assert_eq!(friend.words_in("best"), "Ghost: 0 · To beat: 1 point");
}

#[test]
fn a_challenges_target_is_beside_the_board() {
    for challenge in ["moves=5r&race=1", "beat=12"] {
        let desk = Desk::open(&format!("size=10x9&seed=1&{challenge}"));
        assert!(!desk.view().labels_over_board && desk.words_in("best").contains("To beat"), "{challenge}");
    }
}

#[test]
fn a_shared_round_is_explained_once() {
    let desk = Desk::open("size=10x9&seed=1&moves=5r");
    let explains = |id| desk.words_in(id).contains("Replay this round");
    assert!(explains("result") && !explains("message"));
}
