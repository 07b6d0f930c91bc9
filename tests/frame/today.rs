//! The games of the day and their streak, the result card, and the statistics.

use std::collections::HashSet;

use gridcade::arcade::{Browser, GAMES};
use gridcade::game::{Effect, Env, Event, KeyPress, Status, daily};
use gridcade::sokoban::rules::lurd;

use crate::dailies;
use crate::driver::{Disk, Tab};

const MONDAY: u32 = daily::FIRST_WEEK + 7;
const ROOM: &str = "game=sokoban&board=%23%23%23%23%23%23%23|%23@-$.-%23|%23%23%23%23%23%23%23";

impl Tab {
    /// At noon of a day, in UTC.
    fn on(day: u32, disk: &Disk, address: &str) -> Self {
        let env = Env { wall_clock: (f64::from(day) + 0.5) * 86_400_000.0, ..Env::default() };
        Self::start(GAMES, disk, &env, Browser::default(), address)
    }

    fn pass(&mut self, hours: f64) {
        self.env.wall_clock += hours * 3_600_000.0;
        self.keep_time();
        self.settle();
    }

    fn streak(&self) -> usize {
        daily::streak(&self.env)
    }

    /// Runs the snake into a wall.
    fn crash(&mut self) {
        self.send(Event::Play("r"));
        self.frames(400, 50.0);
        assert_eq!(self.state().status, Status::Over);
    }

    fn solve_puzzle(&mut self, day: u32) {
        for mv in dailies::chess(&dailies::bank(), day).moves.iter().skip(1).step_by(2) {
            self.send(Event::Play(&mv.to_string()));
        }
        assert_eq!(self.state().status, Status::Over);
    }

    fn finish_puzzle_of(&mut self, day: u32) {
        self.command(&format!("play-daily:chess.{day}"));
        self.solve_puzzle(day);
    }

    fn finish_todays(&mut self) {
        self.finish_puzzle_of(self.env.today());
    }

    fn walk(&mut self, moves: &str) {
        moves.chars().for_each(|step| _ = self.send(Event::Play(&step.to_lowercase().to_string())));
    }
}

#[test]
fn every_day_of_a_year_has_its_own_round_and_puzzle_which_get_harder_through_the_week() {
    let (bank, mut seen) = (dailies::bank(), HashSet::new());
    for day in daily::FIRST_WEEK..daily::FIRST_WEEK + 400 {
        let (settings, puzzle) = (*dailies::snake(day).settings(), dailies::chess(&bank, day));
        assert!(settings.size.rows > settings.size.cols && seen.insert(puzzle.line()));
        let is_monday = gridcade::game::weekday(day) == 0;
        assert!(is_monday || puzzle.rating > dailies::chess(&bank, day - 1).rating);
    }
}

/// `scripts/bench dailies` makes a year's.
#[test]
fn the_levels_of_two_weeks_can_be_solved_and_get_harder() {
    let thought = [0, 2, 4, 6].map(|weekday| {
        [0, 7].map(|week| dailies::sokoban(MONDAY + weekday + week).thought).iter().sum::<u32>()
    });
    assert!(thought.is_sorted(), "{thought:?}");
    [1, 3, 5].into_iter().for_each(|weekday| _ = dailies::sokoban(MONDAY + weekday));
}

#[test]
fn the_picker_offers_to_resume_a_daily_that_was_begun_today() {
    let (disk, day) = (Disk::default(), MONDAY + 1);
    let mut tab = Tab::on(day, &disk, "");
    tab.commands(&format!("play-daily:snake.{day} picker"));
    assert!(tab.words_in("today").ends_with("Snake Play Sokoban Play Chess Play"));
    tab.command(&format!("play-daily:snake.{day}"));
    tab.send(Event::Play("u"));
    tab.frames(10, 50.0);
    tab.command(&format!("play-daily:sokoban.{day}"));
    tab.let_the_worker_think();
    tab.walk(&lurd::write(&dailies::sokoban(day).par.moves[..2]));
    tab.command("picker");
    for tab in [tab, Tab::on(day, &disk, "")] {
        assert!(
            tab.words_in("today").ends_with("Snake Resume Sokoban Resume Chess Play"),
            "{}",
            tab.words_in("today")
        );
    }
    assert!(Tab::on(day + 1, &disk, "").words_in("today").ends_with("Snake Play Sokoban Play Chess Play"));
}

#[test]
fn each_daily_is_one_press_from_the_picker_and_leads_to_the_next() {
    let (day, mut tab) = (MONDAY + 1, Tab::on(MONDAY + 1, &Disk::default(), ""));
    assert_eq!(
        tab.words_in("today"),
        "Today Tuesday · new in 12 h 0 min Calendar Statistics Snake Play Sokoban Play Chess Play"
    );
    tab.command(&format!("play-daily:snake.{day}"));
    assert_eq!((tab.address(), tab.words_in("result")), ("daily=1".into(), "".into()));
    tab.crash();
    assert_eq!(tab.buttons_in("result"), format!("play-daily:sokoban.{day} share:result"));
    tab.command(&format!("play-daily:sokoban.{day}"));
    tab.let_the_worker_think();
    tab.walk(&lurd::write(&dailies::sokoban(day).par.moves));
    assert!(
        tab.words_in("result").contains("1 day in a row Par: ")
            && !tab.buttons_in("toolbar").contains("next")
    );
    tab.send(Event::Key(KeyPress::new("Enter", "", false).unwrap()));
    tab.solve_puzzle(day);
    assert!(tab.words_in("result").contains("1 day in a row · All done, new in 12 h 0 min"));
    assert_eq!(tab.buttons_in("result"), "next share:result");
    tab.command("picker");
    assert!(
        tab.words_in("today").contains("1 day in a row")
            && tab.words_in("today").ends_with("Snake Done Sokoban Done Chess Done")
    );
    tab.command("game:sokoban");
    assert_eq!(tab.text_of("level", ""), "1", "the card leads to the player's own game");
}

#[test]
fn a_streak_outlasts_midnight_and_ends_with_a_missed_day() {
    let mut tab = Tab::on(MONDAY, &Disk::default(), "");
    let mut streaks = vec![tab.streak()];
    for plays in [true, true, true, false, true] {
        if plays {
            tab.finish_todays();
        }
        streaks.push(tab.streak());
        tab.pass(24.0);
        tab.crash_and_reload();
        streaks.push(tab.streak());
    }
    assert_eq!(streaks, [0, 1, 1, 2, 2, 3, 3, 3, 0, 1, 1]);
    tab.finish_puzzle_of(MONDAY + 3);
    assert_eq!(daily::finished(MONDAY + 3, &tab.env.store), ["chess"]);
    assert_eq!(
        (tab.streak(), daily::longest_streak(&tab.env.store)),
        (1, 3),
        "making a day up mends no streak"
    );
}

#[test]
fn one_that_is_under_way_at_midnight_counts_for_its_own_day() {
    let mut tab = Tab::on(MONDAY, &Disk::default(), "game=sokoban&daily=1");
    tab.let_the_worker_think();
    let solution = lurd::write(&dailies::sokoban(MONDAY).par.moves);
    tab.walk(&solution[..1]);
    tab.pass(12.2);
    tab.crash_and_reload();
    assert_eq!(tab.text_of("lurd", ""), solution[..1]);
    tab.command("restart");
    tab.walk(&solution);
    assert_eq!([MONDAY, MONDAY + 1].map(|day| daily::finished(day, &tab.env.store).len()), [1, 0]);
    assert_eq!(tab.streak(), 1);
}

#[test]
fn an_untouched_daily_turns_over_in_an_open_page_and_a_finished_one_at_its_next_visit() {
    for (game, field) in [("snake", "mode"), ("sokoban", "board"), ("chess", "fen")] {
        let address = format!("game={game}&daily=1");
        let look = |tab: &mut Tab| {
            if game == "sokoban" {
                tab.let_the_worker_think();
            }
            tab.text_of(field, "|")
        };
        let tomorrows = look(&mut Tab::on(MONDAY + 1, &Disk::default(), &address));
        let mut tab = Tab::on(MONDAY, &Disk::default(), &address);
        assert_ne!(look(&mut tab), tomorrows);
        let left = tab.disk.copy();
        tab.pass(12.0);
        assert_eq!(look(&mut tab), tomorrows, "{game}");
        assert_eq!(look(&mut Tab::on(MONDAY + 1, &left, &address)), tomorrows, "{game}");
    }
}

#[test]
fn no_change_of_time_zone_breaks_a_streak() {
    let mut tab = Tab::on(MONDAY, &Disk::default(), "");
    tab.env.device.utc_offset = -8 * 60;
    tab.pass(16.0);
    tab.finish_todays();
    // From Monday evening in Los Angeles to Wednesday morning in Sydney.
    tab.env.device.utc_offset = 11 * 60;
    tab.pass(17.0);
    assert_eq!((tab.env.today(), tab.streak()), (MONDAY + 2, 1));
    tab.finish_todays();
    assert_eq!(tab.streak(), 2);
    tab.env.device.utc_offset = -8 * 60;
    tab.pass(1.0);
    assert_eq!((tab.env.today(), tab.streak()), (MONDAY + 1, 2));
    tab.finish_todays();
    assert_eq!(tab.streak(), 3);
}

#[test]
fn two_devices_and_two_tabs_join_their_days() {
    let mut devices = [0, 1].map(|first| Tab::on(MONDAY + first, &Disk::default(), ""));
    for device in &mut devices {
        device.finish_todays();
        device.pass(48.0);
        device.finish_todays();
    }
    let [mut phone, mut desktop] = devices;
    assert_eq!(desktop.streak(), 1);
    desktop.open_file("backup.txt", phone.export());
    assert_eq!(desktop.streak(), 4);
    let mut other = desktop.new_tab("game=snake&daily=1");
    desktop.pass(24.0);
    desktop.finish_todays();
    other.crash();
    desktop.hear();
    assert_eq!((desktop.streak(), daily::finished(MONDAY + 3, &desktop.env.store).len()), (5, 2));
}

#[test]
fn help_keeps_the_streak_but_watching_a_friends_round_does_not() {
    let mut friend = Tab::on(MONDAY + 1, &Disk::default(), "game=snake&daily=1");
    friend.crash();
    let mut tab = Tab::on(MONDAY + 1, &Disk::default(), &format!("game=snake&{}", friend.link()));
    tab.command("replay");
    tab.frames(400, 50.0);
    assert_eq!((tab.state().status, tab.streak()), (Status::Over, 0));
    tab.command(&format!("play-daily:chess.{}", MONDAY + 1));
    tab.commands("hint hint");
    tab.solve_puzzle(MONDAY + 1);
    assert_eq!(tab.streak(), 1);
}

#[test]
fn the_calendar_reaches_earlier_days_and_no_link_a_far_one() {
    let mut tab = Tab::on(MONDAY, &Disk::default(), "");
    tab.commands(&format!("calendar month:{} day:{}", MONDAY - 4, MONDAY - 10));
    assert!(
        tab.words_in("dialog-body").starts_with("December 2026")
            && tab.dialog().contains("Friday, 25 December")
    );
    tab.command(&format!("play-daily:snake.{}", MONDAY - 10));
    assert_eq!(tab.address(), "daily=2026-12-25");
    assert!(
        tab.link().ends_with("mode=wrap&speed=normal&foods=1&size=17x15&seed=4294988108"),
        "the first release's"
    );
    for game in ["snake", "sokoban", "chess"] {
        for day in ["2027-01-07", "2026-02-30", "yesterday"] {
            let faults = tab.new_tab(&format!("game={game}&daily={day}")).faults;
            assert_eq!(
                faults,
                [format!(
                    "Bad “daily” ({day}): It must be 1 for today, or a date that has come, such as 2027-01-04."
                )]
            );
        }
    }
}

#[test]
fn a_shared_result_gives_nothing_away_and_its_link_compares() {
    let mut tab = Tab::at(&Disk::default(), ROOM);
    tab.walk("rlrr");
    let lines = tab.shared_result();
    assert!(
        lines.starts_with("Gridcade · Sokoban · Level 1\nSolved in 4 moves!\n#game=sokoban&board=")
            && !lines.contains("moves="),
        "{lines}"
    );
    for (moves, verdict) in [
        ("rr", "Better than your friend (4 moves)!"),
        ("rlrr", "A tie with your friend"),
        ("rlrlrr", "Your friend: 4 moves"),
    ] {
        let mut friend = Tab::at(&Disk::default(), lines.lines().last().unwrap());
        assert_eq!(
            (friend.state().status, friend.words_in("best")),
            (Status::Ready, "To beat: 4 moves".into())
        );
        friend.walk(moves);
        assert!(friend.words_in("result").contains(verdict), "{}", friend.words_in("result"));
    }
    let mut tab = Tab::on(MONDAY, &Disk::default(), "");
    tab.finish_todays();
    let expected = "Gridcade · Daily Chess 2027-01-04\n🟩 Solved! At the first try\n🔥 1 day in a row\n#game=chess&daily=2027-01-04&beat=0";
    assert_eq!(tab.shared_result(), expected);
    tab.browser.can_share = true;
    tab.command("share:result");
    assert!(
        matches!(tab.effects.last(), Some(Effect::ShareResult { text, picture, .. }) if text == expected && picture.marks().len() > 20)
    );
}

#[test]
fn the_card_has_the_one_next_step_unless_an_author_chose_the_controls() {
    let mut tab = Tab::at(&Disk::default(), "game=snake&size=8x8&seed=1");
    tab.crash();
    assert_eq!(
        (tab.buttons_in("result"), tab.buttons_in("toolbar").contains("restart")),
        ("restart share:result".into(), false)
    );
    assert!(tab.words_in("message").starts_with("GAME OVER"));
    let mut tab = tab.new_tab("game=snake&size=8x8&embed=1&controls=restart");
    tab.crash();
    assert_eq!((tab.buttons_in("result"), tab.buttons_in("toolbar")), ("".into(), "restart".into()));
}

#[test]
fn the_statistics_are_the_same_after_an_export_and_an_import() {
    let mut tab = Tab::on(MONDAY, &Disk::default(), "");
    tab.command("statistics");
    assert_eq!(tab.words_in("dialog-body").matches("Nothing yet").count(), 3);
    tab.finish_todays();
    tab.command("fitting-puzzle");
    tab.commands("hint");
    for link in ["game=chess&opponent=3&moves=f3,e5,g4&side=black", "game=chess&opponent=3&moves=e4,e5"] {
        tab = tab.new_tab(link);
        tab.send(Event::Play("Qh4"));
        tab.command("resign:white");
    }
    for seed in 1..4 {
        tab = tab.new_tab(&format!("game=snake&size=8x8&seed={seed}"));
        tab.crash();
    }
    tab = tab.new_tab(ROOM);
    tab.walk("rr");
    let look = |tab: &mut Tab| {
        tab.commands("picker statistics");
        tab.words_in("dialog-body")
    };
    let (words, mut other) = (look(&mut tab), Tab::on(MONDAY, &Disk::default(), ""));
    for part in [
        "1 Streak",
        "3 Rounds",
        "1 Level solved",
        "Level 3 · Casual 1 won, 0 drawn, 1 lost",
        "1 At the first try",
        "from 1000 to",
    ] {
        assert!(words.contains(part), "{part} in {words}");
    }
    other.open_file("backup.txt", tab.export());
    assert_eq!(look(&mut other), words);
}

#[test]
fn a_games_choices_are_apart_from_the_pages_settings() {
    for (game, command, choice) in [
        ("snake", "modes", "Foods"),
        ("sokoban", "options", "Warn when"),
        ("chess", "options", "Face to face"),
    ] {
        let mut tab = Tab::at(&Disk::default(), &format!("game={game}"));
        tab.command(command);
        assert!(tab.dialog().contains(choice) && !tab.dialog().contains("Erase"));
        tab.command("settings");
        assert!(!tab.dialog().contains(choice) && tab.dialog().contains("Erase"));
    }
}

#[test]
fn a_daily_round_that_is_done_opens_at_its_best_and_shares_that() {
    let (day, mut tab) = (MONDAY + 1, Tab::on(MONDAY + 1, &Disk::default(), "game=snake&daily=1"));
    for step in gridcade::snake::format::moves(&dailies::snake(day)).split_inclusive(char::is_alphabetic) {
        let (count, dir) = step.split_at(step.len() - 1);
        let ticks = tab.text_of("ticks", "").parse::<u32>().unwrap() + count.parse().unwrap_or(1);
        tab.send(Event::Play(dir));
        while tab.text_of("ticks", "") != ticks.to_string() {
            tab.frames(1, 20.0);
        }
    }
    tab.frames(400, 50.0);
    let best = tab.state().score;
    tab.command("restart");
    tab.crash();
    assert!(tab.state().score < best && tab.shared_result().ends_with(&format!("beat={best}")));
    let mut later = tab.new_tab("");
    later.command(&format!("play-daily:snake.{day}"));
    assert_eq!((later.state().status, later.state().score, later.my_games().len()), (Status::Over, best, 2));
}

#[test]
fn sokobans_slider_appears_once_there_is_something_to_replay() {
    let mut tab = Tab::at(&Disk::default(), ROOM);
    let is_shown = |tab: &Tab| !format!("{:?}", tab.view().panel).contains("vacant");
    assert!(!is_shown(&tab));
    tab.walk("r");
    tab.command("undo");
    assert!(is_shown(&tab));
}
