//! Makes small, dense levels. Unstable.
//!
//! A room's best start is found by searching backwards from its goals. The room is changed a
//! little at a time, and a change stays unless it makes that start much duller. Only whole numbers
//! and counted work are used, so a seed gives the same level on every device.

mod room;
mod survey;

use room::{Room, each, pick};
use survey::{Survey, Surveyor};

use super::rules::level::Level;
use super::solver::{self, Budget, Solution, Verdict};
use crate::game::{Rng, daily, fingerprint, weekday};

/// The numbers of boxes that levels can be made with.
pub const BOXES: std::ops::RangeInclusive<usize> = 2..=6;
/// The positions surveyed by default: about half a second's work.
pub(crate) const USUAL_WORK: u64 = 3_000_000;
/// The boxes and the work of the daily levels, from Monday on. More of either makes a harder level.
const WEEK: [(usize, u64); 7] =
    [(2, 10_000), (2, 100_000), (3, 60_000), (3, 400_000), (4, 500_000), (4, 2_000_000), (5, USUAL_WORK)];
/// What a square of floor costs, in units of thought. It keeps rooms dense.
const FLOOR_COST: i64 = 3;
/// The loss of thought that a change may bring at first. It falls to nothing as the work is done.
const TOLERANCE: u64 = 24;
/// What trying a change counts as, in positions.
const CHANGE_WORK: u64 = 10;

pub struct Puzzle {
    pub level: Level,
    /// Has the fewest pushes, and among those the fewest steps.
    pub par: Solution,
    /// Ranks levels by how hard they are to see through.
    pub thought: u32,
}

/// The level of a day, counted from 1 January 1970.
pub fn daily(day: u32) -> Puzzle {
    let seed = fingerprint(format!("daily {day}").as_bytes());
    let (boxes, work) =
        if day < daily::FIRST_WEEK { (3 + (day % 2) as usize, USUAL_WORK) } else { WEEK[weekday(day)] };
    generate(boxes, work, &mut Rng::new(seed))
}

/// Makes a level by surveying about `work` positions. `boxes` is brought within [`BOXES`].
pub fn generate(boxes: usize, work: u64, rng: &mut Rng) -> Puzzle {
    let boxes = boxes.clamp(*BOXES.start(), *BOXES.end());
    loop {
        if let Some(puzzle) = evolve(boxes, work, rng).and_then(|survey| finish(&survey, rng)) {
            return puzzle;
        }
    }
}

fn evolve(boxes: usize, work: u64, rng: &mut Rng) -> Option<Survey> {
    let merit =
        |survey: &Survey| i64::from(survey.thought) - FLOOR_COST * i64::from(survey.room.floor.count_ones());
    let mut surveyor = Surveyor::default();
    let mut present = surveyor.survey(Room::random(boxes, rng))?;
    let mut best = present;
    while surveyor.work < work {
        let tolerance = (TOLERANCE * (work - surveyor.work) / work) as i64;
        let room = present.room.mutated(rng);
        surveyor.work += CHANGE_WORK;
        if room.is_sound()
            && let Some(next) = surveyor.survey(room)
            && merit(&next) + tolerance >= merit(&present)
        {
            present = next;
            if merit(&present) > merit(&best) {
                best = present;
            }
        }
    }
    Some(best)
}

/// Places the keeper, and walls off idle floor: what serves neither a box nor the best walk.
fn finish(&Survey { mut room, start, thought, used }: &Survey, rng: &mut Rng) -> Option<Puzzle> {
    let keeper = pick(start.region & !room.goals, rng);
    let solve = |room: &Room| {
        let level = Level::parse(&room.draw(start.boxes, keeper)).ok()?;
        match solver::solve_best(&level, &mut Budget::new(Budget::MEGABYTES, &mut |_| true)) {
            Verdict::Solved(par) => Some(Puzzle { level, par, thought }),
            _ => None,
        }
    };
    let counts = |puzzle: &Puzzle| (puzzle.par.pushes(), puzzle.par.moves.len());
    let mut puzzle = solve(&room)?;
    for square in each(room.floor & !used) {
        let walled = room.toggled(square);
        if walled.floor & !room.floor == 0
            && (used | keeper) & !walled.floor == 0
            && walled.is_sound()
            && let Some(smaller) = solve(&walled)
            && counts(&smaller) == counts(&puzzle)
        {
            (room, puzzle) = (walled, smaller);
        }
    }
    Some(puzzle)
}

/// The same for levels whose floor and goals are the same, however turned or mirrored.
pub fn shape(level: &Level) -> u64 {
    let (width, height) = (level.width(), level.height());
    let image = |turn: usize| {
        let mut marks: Vec<[u8; 3]> = Vec::new();
        for cell in level.cells().filter(|&cell| level.is_floor(cell)) {
            let (x, y) = (cell % width, cell / width);
            let x = if turn & 1 == 0 { x } else { width - 1 - x } as u8;
            let y = if turn & 2 == 0 { y } else { height - 1 - y } as u8;
            let goal = level.is_goal(cell).into();
            marks.push(if turn & 4 == 0 { [x, y, goal] } else { [y, x, goal] });
        }
        marks.sort_unstable();
        fingerprint(marks.as_flattened())
    };
    (0..8).map(image).fold(u64::MAX, u64::min)
}
