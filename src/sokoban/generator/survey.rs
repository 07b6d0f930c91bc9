//! Pulls the boxes off a room's goals in every way, to find the start that takes most thought.

use super::room::{Room, each};
use crate::sokoban::solver::KeyTable;

/// A room with more positions than this is too open to be a small, dense puzzle.
const MAX_POSITIONS: usize = 50_000;

/// A solvable position, with facts about its solutions of fewest pushes.
#[derive(Clone, Copy)]
pub struct Start {
    pub boxes: u64,
    /// Where the keeper may stand.
    pub region: u64,
    pushes: u32,
    /// The fewest changes of box, and the boxes that such a solution can begin with.
    changes: u32,
    first_boxes: u64,
    /// The goals whose boxes never move.
    idle_boxes: u64,
}

impl Start {
    /// Turning from box to box is what makes a level a puzzle; mere pushing makes it long.
    fn thought(&self, room: &Room) -> u32 {
        let at_home = (self.boxes & room.goals).count_ones();
        if self.idle_boxes != 0 || at_home * 2 > room.goals.count_ones() {
            return 0;
        }
        (10 * self.changes + self.pushes.min(3 * self.changes)).saturating_sub(12 * at_home)
    }
}

#[derive(Clone, Copy)]
pub struct Survey {
    pub room: Room,
    pub start: Start,
    pub thought: u32,
    /// Every square that a box can be on, or be pushed from, on the way to a win.
    pub used: u64,
}

#[derive(Default)]
pub struct Surveyor {
    seen: KeyTable,
    starts: Vec<Start>,
    /// Positions visited by all surveys.
    pub work: u64,
}

impl Surveyor {
    /// `None` for a room that is too open, or has no start worth playing.
    pub fn survey(&mut self, room: Room) -> Option<Survey> {
        self.seen.clear();
        self.starts.clear();
        let mut free = room.floor & !room.goals;
        while let Some(square) = each(free).next() {
            let region = room.flood(square, free);
            free ^= region;
            self.add(Start {
                boxes: room.goals,
                region,
                pushes: 0,
                changes: 0,
                first_boxes: 0,
                idle_boxes: room.goals,
            });
        }
        let (mut head, mut used) = (0, room.goals);
        while let Some(&start) = self.starts.get(head) {
            head += 1;
            self.work += 1;
            if self.starts.len() > MAX_POSITIONS {
                return None;
            }
            for side in 0..4 {
                let stands =
                    room.shifted(start.boxes, side) & start.region & room.shifted(start.region, side ^ 2);
                for to in each(stands) {
                    let (from, keeper) = (room.shifted(to, side ^ 2), room.shifted(to, side));
                    let boxes = start.boxes ^ from ^ to;
                    used |= to | keeper;
                    self.add(Start {
                        boxes,
                        region: room.flood(keeper, room.floor & !boxes),
                        pushes: start.pushes + 1,
                        changes: start.changes + u32::from(start.first_boxes & from == 0),
                        first_boxes: to,
                        idle_boxes: start.idle_boxes & boxes,
                    });
                }
            }
        }
        let start = *self.starts.iter().max_by_key(|start| start.thought(&room))?;
        Some(Survey { room, start, thought: start.thought(&room), used }).filter(|survey| survey.thought > 0)
    }

    fn add(&mut self, new: Start) {
        let (number, is_new) =
            self.seen.insert(&[new.boxes as u32, (new.boxes >> 32) as u32, new.region.trailing_zeros()]);
        if is_new {
            return self.starts.push(new);
        }
        let old = &mut self.starts[number];
        if old.pushes == new.pushes {
            let idle_boxes = old.idle_boxes | new.idle_boxes;
            if new.changes < old.changes {
                *old = new;
            } else if new.changes == old.changes {
                old.first_boxes |= new.first_boxes;
            }
            old.idle_boxes = idle_boxes;
        }
    }
}
