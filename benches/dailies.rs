//! Plays the games of the next 366 days, and gives their mean difficulty by weekday. These are counts.

#[path = "../tests/frame/dailies.rs"]
mod dailies;

use std::collections::HashSet;
use std::time::SystemTime;

use gridcade::game::{date_text, weekday};
use gridcade::sokoban::generator;

const DAYS: u32 = 366;

fn main() {
    let today = (SystemTime::UNIX_EPOCH.elapsed().expect("a clock after 1970").as_secs() / 86_400) as u32;
    let (bank, mut puzzles, mut rooms) = (dailies::bank(), HashSet::new(), HashSet::new());
    println!(
        "| from {} | days | Snake | Sokoban: boxes, pushes, thought | rooms seen before | puzzle rating |",
        date_text(today, '-')
    );
    println!("| --- | ---: | --- | --- | ---: | ---: |");
    for (index, name) in
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"].iter().enumerate()
    {
        let (mut sums, mut days, mut repeats, mut round) = ([0; 4], 0, 0, String::new());
        for day in (today..today + DAYS).filter(|&day| weekday(day) == index) {
            let (settings, level, puzzle) =
                (*dailies::snake(day).settings(), dailies::sokoban(day), dailies::chess(&bank, day));
            assert!(puzzles.insert(puzzle.line()), "day {day} repeats a puzzle");
            repeats += usize::from(!rooms.insert(generator::shape(&level.level)));
            let counts =
                [level.level.box_count(), level.par.pushes(), level.thought as usize, puzzle.rating.into()];
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            (days, round) = (days + 1, format!("{}, {}", settings.mode_name(), settings.speed.name()));
        }
        let [boxes, pushes, thought, rating] = sums.map(|sum| (sum + days / 2) / days);
        println!("| {name} | {days} | {round} | {boxes}, {pushes}, {thought} | {repeats} | {rating} |");
    }
}
