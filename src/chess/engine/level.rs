//! The eight levels. A weaker level sees less; none plays a move that it knows to be bad.
//!
//! Effort is counted in positions, not in time, so a level plays alike on every device.

use super::{Limits, Sight};
use crate::chess::rules::Position;
use crate::game::Rng;

/// A strength from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Ability {
    depth: u32,
    nodes: u64,
    blur: i32,
    /// How many of its legal moves it thinks of; all of them if `None`.
    ideas: Option<usize>,
    sees_recaptures: bool,
}

const FULL: Ability =
    Ability { depth: u32::MAX, nodes: u64::MAX, blur: 0, ideas: None, sees_recaptures: true };

const ABILITIES: [Ability; 8] = [
    Ability { depth: 1, blur: 250, ideas: Some(4), sees_recaptures: false, ..FULL },
    Ability { depth: 2, blur: 500, ideas: Some(20), sees_recaptures: false, ..FULL },
    Ability { depth: 2, blur: 250, sees_recaptures: false, ..FULL },
    Ability { depth: 2, blur: 150, ..FULL },
    Ability { depth: 4, nodes: 2_000, blur: 130, ..FULL },
    Ability { nodes: 3_500, blur: 70, ..FULL },
    Ability { nodes: 15_000, blur: 25, ..FULL },
    FULL,
];

/// Estimates from matches; docs/engine.md gives the method.
const RATINGS: [u16; 8] = [400, 750, 1050, 1450, 1550, 1850, 2150, 2400];

impl Level {
    pub const WEAKEST: Level = Level(1);
    /// The engine's full strength.
    pub const STRONGEST: Level = Level(8);

    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::STRONGEST.0).contains(&number).then_some(Level(number))
    }

    /// From the weakest up.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..=Level::STRONGEST.0).map(Level)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The estimated Elo rating.
    pub fn rating(self) -> u32 {
        u32::from(RATINGS[self.index()])
    }

    /// The one whose rating is nearest.
    pub fn rated(rating: u32) -> Level {
        Level::all().min_by_key(|level| level.rating().abs_diff(rating)).unwrap_or(Level::STRONGEST)
    }

    /// Whether it has learnt openings, which a beginner has not.
    pub fn knows_openings(self) -> bool {
        self.0 >= 3
    }

    /// Narrows `limits` to what this level sees of a position. `seed` picks what it misjudges.
    pub fn restrict(self, mut limits: Limits, position: &Position, seed: u64) -> Limits {
        let ability = &ABILITIES[self.index()];
        let mut rng = Rng::new(seed ^ position.key());
        limits.depth = limits.depth.min(ability.depth);
        limits.nodes = limits.nodes.min(ability.nodes);
        if ability.blur > 0 {
            let (blur, sees_recaptures) = (ability.blur, ability.sees_recaptures);
            limits.sight = Sight { blur, sees_recaptures, salt: rng.next_u64() };
        }
        if let Some(ideas) = ability.ideas.filter(|_| limits.candidates.is_empty()) {
            limits.candidates = position.legal_moves();
            while limits.candidates.len() > ideas {
                limits.candidates.swap_remove(rng.below(limits.candidates.len()));
            }
        }
        limits
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}
