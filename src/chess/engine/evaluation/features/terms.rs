//! The list of what the evaluation looks for. A term is a table of related features.

/// A table of features, such as the mobility of each kind of piece.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub name: &'static str,
    pub start: usize,
    /// The length of each axis.
    pub shape: &'static [usize],
}

impl Term {
    /// The feature at a place on each axis. The last place of an axis stands for all beyond it.
    #[inline(always)]
    pub(super) fn feature<const AXES: usize>(self, places: [usize; AXES]) -> usize {
        debug_assert_eq!(AXES, self.shape.len(), "{}", self.name);
        let mut index = 0;
        for (place, len) in places.into_iter().zip(self.shape) {
            index = index * len + place.min(len - 1);
        }
        self.start + index
    }

    /// The index after its last feature.
    pub const fn end(self) -> usize {
        let (mut count, mut axis) = (1, 0);
        while axis < self.shape.len() {
            count *= self.shape[axis];
            axis += 1;
        }
        self.start + count
    }
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $shape:expr;)*) => {
        terms!(@place 0; $($(#[$doc])* $name: $shape;)*);
        /// Every term, in the order of the features.
        pub const TERMS: &[Term] = &[$($name),*];
    };
    (@place $start:expr; $(#[$doc:meta])* $name:ident: $shape:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term = Term { name: stringify!($name), start: $start, shape: &$shape };
        terms!(@place $name.end(); $($rest)*);
    };
    (@place $start:expr;) => {
        /// The number of features in all terms.
        pub const FEATURES: usize = $start;
    };
}

// A pawn's progress is the ranks that it has advanced. "Piece" is a role from knight to queen, and
// "turn" is whether the side is to move.
terms! {
    PAWN_COUNT: [9];
    /// Progress; alone, backward, unsupported, guarded, side by side, or both; and what is ahead on
    /// its file: nothing, an enemy pawn, one that blocks it, or an own pawn.
    PAWN_KIND: [6, 6, 4];
    /// The files between it and its king, and the ranks that it is ahead, from three behind.
    PAWN_BY_OWN_KING: [6, 9];
    PAWN_BY_ENEMY_KING: [6, 9];
    /// Progress, and the files from the edge.
    PASSED: [6, 4];
    /// Progress, and the steps of a king from the square ahead.
    PASSED_OWN_KING: [6, 7];
    PASSED_ENEMY_KING: [6, 7];
    /// For the king's file or one beside it, the ranks to the nearest own pawn and enemy pawn, 0 for none.
    SHELTER: [2, 5, 6];

    /// The numbers of knights, bishops, rooks and queens.
    ARMY: [3, 3, 3, 2];
    CASTLING: [3];
    /// Piece, and the squares that it can safely reach.
    MOBILITY: [4, 20];
    /// Piece, and the files and ranks between it and the enemy king.
    BY_ENEMY_KING: [4, 7, 7];
    /// Piece, and its steps from its own king.
    BY_OWN_KING: [4, 7];
    /// Piece; whether it is in the enemy's half; the own and the enemy pawns ahead on its file; and
    /// whether a pawn guards it, and none can chase it.
    POST: [4, 2, 4, 4];
    /// The own pawns on a bishop's colour: free to move, and blocked.
    BISHOP_PAWNS: [6, 4];
    /// Turn; the victim's role; the cheapest attacker's; and the victim's guard: none, fewer, or enough.
    THREAT: [2, 5, 5, 3];
    /// Turn, and the pieces that a safe step of a pawn would attack.
    PAWN_PUSH_THREAT: [2, 3];
    /// The role of an enemy that alone shields its king from a slider.
    PIN: [5];
    /// Progress; the square ahead is taken, attacked, or free, or the whole path is; and whether that square is guarded.
    PASSED_PATH: [6, 4, 2];
    /// The enemy has only pawns, and its king is too far. By progress.
    UNSTOPPABLE: [6];
    /// Half of the squares in the enemy's half that the side attacks and no pawn denies.
    SPACE: [10];
    /// Half of the squares that the enemy attacks only once, and the side too.
    CONTEST: [8];
    /// Piece, and the squares that it attacks around the enemy king.
    KING_PRESSURE: [4, 4];
    /// Attacked squares there that only king or queen defends, and the squares that the king may flee to.
    KING_HOLES: [5, 5];
    /// Whether there is a queen, and the size of the attack.
    KING_DANGER: [2, 16];
    /// Turn, and for each piece whether it has a safe check.
    SAFE_CHECK: [2, 2, 2, 2, 2];
    UNSAFE_CHECK: [2, 2, 2];
}
