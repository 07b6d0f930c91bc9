//! Input and time.

use gridcade::game::{
    Away, Color, Dir, Effect, Event, Ink, KeyPress, Mark, Phase, Rect, Reply, Rng, Shape, Status, Value,
};

use crate::desk::Desk;

#[test]
fn the_grid_is_whole_cells_of_20_pixels_and_is_fixed_once_the_round_starts() {
    let mut desk = Desk::open("");
    let mut resize = |width, height, key: &str| {
        desk.env.area = Rect::new(0.0, 0.0, width, height);
        desk.send(Event::Resize);
        desk.keys(key);
        (desk.number("cols"), desk.number("rows"), desk.state().layout.cell)
    };
    assert_eq!(resize(10.0, 10.0, "KeyQ"), (4, 2, 1.0));
    assert_eq!(resize(1024.0, 600.0, "ArrowRight"), (51, 30, 20.0));
    assert_eq!(resize(520.0, 900.0, "KeyQ"), (51, 30, 10.0));
}

#[test]
fn the_wall_is_in_sight_however_little_room_the_cells_leave() {
    let mut desk = Desk::open("");
    for (width, height) in [(400.0, 300.0), (401.0, 310.0), (410.0, 303.0), (410.0, 310.0)] {
        desk.env.area = Rect::new(0.0, 0.0, width, height);
        desk.send(Event::Resize);
        let (layout, picture) = (desk.state().layout, desk.picture());
        let sides = picture.marks().iter().find_map(|mark| match mark {
            Mark::Shape(Shape::Rects(sides), Ink::Fill(color))
                if *color == Color::rgb(0x737b87) && sides.len() == 4 =>
            {
                Some(sides)
            }
            _ => None,
        });
        for side in sides.unwrap() {
            for (x, y) in [(side.x, side.y), (side.x + side.width, side.y + side.height)] {
                let corner = layout.square(x, y);
                let is_in_sight =
                    (-0.01..width + 0.01).contains(&corner.x) && (-0.01..height + 0.01).contains(&corner.y);
                assert!(is_in_sight, "{side:?} in {width}x{height}");
            }
        }
    }
}

#[test]
fn nothing_moves_before_the_first_input() {
    let mut desk = Desk::open("seed=1");
    desk.tap();
    assert!(desk.status() == Status::Ready && !desk.is_moving());
    desk.keys("KeyS");
    desk.frame(99.0);
    assert_eq!(desk.head(), (5, 5));
    desk.frame(2.0);
    assert_eq!(desk.head(), (5, 6));
}

#[test]
fn steps_a_second_are_the_same_at_any_display_rate() {
    for (speed, steps) in [("slow", 74), ("normal", 100), ("fast", 152)] {
        for hertz in [30, 60, 120, 144] {
            let mut desk = Desk::open(&format!("mode=wrap&speed={speed}&seed=1"));
            desk.keys("ArrowRight");
            (0..hertz * 10).for_each(|_| desk.frame(1005.0 / f64::from(hertz)));
            assert_eq!(desk.number("ticks"), steps, "{speed} at {hertz} Hz");
        }
    }
}

#[test]
fn missed_steps_are_not_caught_up_on() {
    let mut desk = Desk::open("seed=1");
    desk.keys("ArrowRight");
    desk.frame(5000.0);
    assert_eq!(desk.number("ticks"), 1);
}

#[test]
fn two_turns_within_one_step_are_both_made() {
    let mut desk = Desk::open("seed=1");
    desk.keys("ArrowUp ArrowLeft");
    desk.steps(2);
    assert_eq!(desk.cells("body"), [(5, 5), (5, 4), (4, 4)]);
}

#[test]
fn repeats_and_reversals_are_dropped_but_do_not_scroll_the_page() {
    let mut desk = Desk::open("seed=1");
    desk.keys("ArrowLeft ArrowRight ArrowUp ArrowUp ArrowUp ArrowDown");
    let held = KeyPress { repeat: true, ..KeyPress::new("ArrowRight", "ArrowRight", false).unwrap() };
    assert_ne!(desk.send(Event::Key(held)), Reply::Ignored);
    desk.keys("ArrowLeft");
    desk.steps(3);
    assert_eq!(desk.cells("body"), [(5, 4), (4, 4), (3, 4)]);
}

#[test]
fn a_script_learns_whether_its_move_was_taken() {
    let mut desk = Desk::open("seed=1");
    let taken =
        ["l", "x", "r", "r", "u", "d", "l"].map(|text| desk.send(Event::Play(text)) != Reply::Ignored);
    assert_eq!(taken, [false, false, true, false, true, false, true]);
}

#[test]
fn a_turn_changes_the_picture_at_once() {
    for reduced_motion in [false, true] {
        let mut desk = Desk::open("seed=1");
        desk.env.device.reduced_motion = reduced_motion;
        desk.keys("ArrowRight");
        desk.steps(1);
        let before = desk.picture();
        desk.frame(10.0);
        assert_eq!(desk.picture() == before, reduced_motion, "only reduced motion does without gliding");
        let before = desk.picture();
        desk.send(Event::Steer { dir: Dir::Up, repeat: false });
        assert_ne!(desk.picture(), before);
    }
}

#[test]
fn one_stroke_makes_several_turns_before_the_finger_lifts() {
    let mut desk = Desk::open("seed=1");
    desk.touch(1, Phase::Down, 420.0, 300.0);
    desk.touch(1, Phase::Move, 420.0, 330.0);
    desk.touch(1, Phase::Move, 380.0, 330.0);
    desk.steps(2);
    assert_eq!(desk.head(), (4, 6));
}

#[test]
fn going_away_pauses_and_resuming_counts_down() {
    for away in [Away::Hidden, Away::Distracted, Away::Stalled, Away::ScrolledOff] {
        let mut desk = Desk::open("seed=1");
        desk.keys("ArrowRight");
        desk.send(Event::Away(away));
        assert!(desk.status() == Status::Paused && !desk.is_moving());
        desk.keys("Space");
        for count in ["3", "2", "1"] {
            assert_eq!((desk.view().message.as_str(), desk.number("ticks")), (count, 0));
            (0..4).for_each(|_| desk.frame(100.0));
        }
        desk.frame(100.0);
        assert_eq!((desk.view().message.as_str(), desk.number("ticks")), ("", 1));
    }
}

#[test]
fn the_final_score_can_be_read_before_a_tap_restarts() {
    let mut desk = Desk::open("seed=1");
    desk.keys("ArrowUp");
    desk.run_to_the_end();
    desk.keys("ArrowDown");
    desk.tap();
    assert_eq!(desk.view().message, "GAME OVER\nPress Enter or Space to restart");
    desk.frame(1001.0);
    assert!(!desk.is_moving());
    desk.tap();
    assert_eq!((desk.status(), desk.head()), (Status::Ready, (5, 5)));
}

#[test]
fn food_is_announced_and_heard() {
    let mut desk = Desk::open("seed=1&size=17x15");
    desk.eat_until(1);
    let (x, y) = desk.cells("foods")[0];
    let words = format!("Score: 1. Food in column {}, row {}.", x + 1, y + 1);
    assert!(desk.effects.contains(&Effect::Announce(words)));
    assert!(desk.effects.iter().any(|effect| matches!(effect, Effect::Sound(_))));
}

#[test]
fn two_players_share_a_keyboard_or_a_screen() {
    let heads = |desk: &mut Desk| {
        desk.steps(1);
        (desk.head(), desk.cells("secondBody").pop().unwrap())
    };
    let mut desk = Desk::open("mode=duel&size=17x15&seed=1");
    desk.keys("KeyW ArrowDown");
    assert_eq!(heads(&mut desk), ((3, 4), (13, 10)));
    desk.touch(1, Phase::Down, 390.0, 300.0);
    desk.touch(2, Phase::Down, 600.0, 300.0);
    desk.touch(1, Phase::Move, 430.0, 300.0);
    desk.touch(2, Phase::Move, 560.0, 300.0);
    assert_eq!(heads(&mut desk), ((4, 4), (12, 10)));
    desk.keys("ArrowDown");
    desk.run_to_the_end();
    assert!(desk.view().message.starts_with("GAME OVER\nPlayer 1 wins."));
}

#[test]
fn the_autopilot_fills_the_board_and_sets_no_record() {
    for (size, message) in [("10x9", "BOARD FULL!\n"), ("7x7", "GAME OVER\nNo loop covers")] {
        let mut desk = Desk::open(&format!("size={size}&seed=2"));
        desk.command("autopilot");
        (0..4).for_each(|_| assert_eq!(desk.command("faster"), Reply::Changed));
        desk.run_to_the_end();
        assert!(desk.view().message.starts_with(message), "{}", desk.view().message);
        assert_eq!(desk.field("food") == Value::Null, size == "10x9");
        assert_eq!(desk.env.store.under("snake/best/").count(), 0);
    }
}

#[test]
fn the_autopilot_hands_a_round_back_and_takes_it_again() {
    let mut desk = Desk::open("size=10x9&seed=2&autopilot=1");
    desk.steps(300);
    desk.command("autopilot");
    assert_eq!((desk.status(), desk.field("autopilot")), (Status::Paused, false.into()));
    let mut desk = desk.visit("size=10x9&seed=2&autopilot=1");
    assert_eq!(desk.number("ticks"), 300);
    desk.command("autopilot");
    desk.run_to_the_end();
    assert_eq!((desk.state().score, desk.number("best")), (87, 0));
}

#[test]
fn without_assistance_there_is_no_autopilot() {
    let mut desk = Desk::open("assist=0&autopilot=1");
    assert_eq!((desk.command("autopilot"), desk.status()), (Reply::Ignored, Status::Ready));
    assert!(!desk.offers("autopilot"));
}

#[test]
fn only_a_first_round_on_a_touch_screen_offers_the_slow_speed() {
    let mut desk = Desk::open("");
    assert!(!desk.offers("slow"));
    desk.env.device.touch = true;
    assert!(desk.offers("slow"));
    desk.command("slow");
    assert_eq!(desk.visit("").field("speed"), "slow".into());
    desk.send(Event::Input("speed", "2"));
    assert!(!desk.offers("slow"));
}

#[test]
fn no_input_breaks_the_screen_and_no_command_has_two_buttons() {
    let commands = [
        "pause",
        "restart",
        "autopilot",
        "replay",
        "faster",
        "race",
        "race-best",
        "daily",
        "usual",
        "slow",
        "modes",
        "next",
    ];
    let mut rng = Rng::new(6);
    let mut desk = Desk::open("");
    for _ in 0..20_000 {
        match rng.below(20) {
            0 | 1 => drop(desk.command(rng.pick(&commands).unwrap())),
            8 if rng.below(3) == 0 => {
                let name = rng.pick(&["tile", "tile", "stage", "color", "fruit"]).unwrap();
                desk.command(&format!("{name}:{}", rng.below(18)));
            }
            9 if rng.below(9) == 0 => {
                desk.command(rng.pick(&["way:classic", "way:garden", "way:daily", "way:journey"]).unwrap());
            }
            2 => {
                let key = rng.pick(&["rival", "maze", "speed", "size", "foods", "look"]).unwrap();
                desk.send(Event::Input(key, &rng.below(9).to_string()));
            }
            3 => {
                desk.env.area = Rect::new(0.0, 0.0, rng.below(500) as f32, rng.below(500) as f32);
                desk.send(Event::Resize);
            }
            4 if rng.below(9) == 0 => desk = desk.visit(""),
            4..8 => desk.keys(rng.pick(&["KeyW", "KeyD", "ArrowDown", "ArrowLeft", "Enter"]).unwrap()),
            _ => desk.frame(90.0),
        }
        if rng.below(2) == 0 {
            desk.command("close");
        }
        let view = desk.view();
        assert!(view.toolbar.len() <= 4 && !desk.picture().marks().is_empty());
        for command in commands {
            assert!(
                view.toolbar.iter().chain(&view.menu).filter_map(|button| button.find(command)).count() <= 1
            );
        }
        let is_complaint =
            |effect: Effect| matches!(effect, Effect::Notice(text) if text.contains("damaged"));
        assert!(desk.faults.is_empty() && !desk.effects.drain(..).any(is_complaint));
    }
}

#[test]
fn space_just_after_a_crash_leaves_the_result_in_sight() {
    let mut desk = Desk::open("size=10x9");
    desk.keys("ArrowUp");
    desk.run_to_the_end();
    desk.keys("Space Enter");
    assert_eq!(desk.status(), Status::Over);
    desk.frame(700.0);
    desk.keys("Space");
    assert_eq!(desk.status(), Status::Ready);
}

#[test]
fn turning_the_phone_pauses_but_a_sliding_address_bar_does_not() {
    let mut desk = Desk::open("");
    desk.keys("ArrowDown");
    for (width, height, status) in [(800.0, 560.0, Status::Playing), (560.0, 800.0, Status::Paused)] {
        desk.resize(Rect::new(0.0, 0.0, width, height), 1.0);
        assert_eq!(desk.status(), status);
    }
}
