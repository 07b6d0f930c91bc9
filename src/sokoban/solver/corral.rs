//! Corrals, the regions that the keeper cannot enter: which must be opened first (PI-corrals).

use super::board::{Board, Square, State, WALL};
use super::direction::{SearchDirection, Shove};
use super::regions::Regions;

/// Some corrals and the boxes around them.
pub(super) struct Fence {
    is_member: Vec<bool>,
    pub boxes: Vec<Square>,
    pub inside: Vec<Square>,
}

impl Fence {
    pub fn new(board: &Board) -> Self {
        Self { is_member: vec![false; board.size()], boxes: Vec::new(), inside: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.boxes.drain(..).chain(self.inside.drain(..)).for_each(|square| self.is_member[square] = false);
    }

    pub fn contains(&self, square: Square) -> bool {
        self.is_member[square]
    }

    /// Takes in what lies on a square: a box, or a corral with all the boxes that touch it.
    pub fn take_in(&mut self, board: &Board, state: &State, regions: &Regions, square: Square) {
        if self.is_member[square] {
            return;
        }
        let Some(corral) = regions.corral_at(square) else { return self.take_box(state, square) };
        for inner in regions.squares(corral) {
            self.is_member[inner] = true;
            self.inside.push(inner);
            board.around(inner).into_iter().for_each(|next| self.take_box(state, next));
        }
    }

    pub fn take_box(&mut self, state: &State, square: Square) {
        if state.has_box(square) && !std::mem::replace(&mut self.is_member[square], true) {
            self.boxes.push(square);
        }
    }

    /// Lists the boxes worth pushing. If every first push of some fence leads inwards and can be
    /// made now, and the fence has to move some time, then it may as well move first.
    pub fn choose_boxes(
        &mut self,
        direction: &SearchDirection,
        state: &State,
        regions: &Regions,
        chosen: &mut Vec<Square>,
    ) {
        chosen.clear();
        chosen.extend_from_slice(state.boxes());
        if direction.pulls {
            return;
        }
        let mut fewest = usize::MAX;
        for square in (1..regions.count()).filter_map(|corral| regions.squares(corral).next()) {
            self.clear();
            self.take_in(direction.board, state, regions, square);
            if let Some(pushes) = self.inward_pushes(direction, state, regions)
                && pushes < fewest
                && self.is_unfinished(direction)
            {
                fewest = pushes;
                chosen.clone_from(&self.boxes);
            }
        }
    }

    fn is_unfinished(&self, direction: &SearchDirection) -> bool {
        let is_target = |&square: &Square| direction.is_target[square];
        !self.boxes.iter().all(is_target) || self.inside.iter().any(is_target)
    }

    /// Grows the fence over whatever hinders its pushes, and counts them, unless one leads outwards.
    fn inward_pushes(
        &mut self,
        direction: &SearchDirection,
        state: &State,
        regions: &Regions,
    ) -> Option<usize> {
        let (mut pushes, mut index) = (0, 0);
        while let Some(&from) = self.boxes.get(index) {
            index += 1;
            for heading in 0..4 {
                let (to, stand) = direction.needs(Shove { from, heading });
                let is_held = self.contains(stand) || (self.contains(to) && state.has_box(to));
                if stand == WALL || !direction.is_live(to, heading) || is_held {
                    continue;
                }
                if !regions.reaches(stand) {
                    self.take_in(direction.board, state, regions, stand);
                } else if regions.reaches(to) {
                    return None;
                } else {
                    self.take_in(direction.board, state, regions, to);
                    pushes += usize::from(state.is_free(to));
                }
            }
        }
        Some(pushes)
    }
}
