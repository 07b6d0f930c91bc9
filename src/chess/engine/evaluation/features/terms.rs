//! The list of what the evaluation counts. A term is a run of related features.

/// A run of features, such as a knight's mobility from 0 to 8 squares.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub name: &'static str,
    pub start: usize,
    pub len: usize,
}

impl Term {
    /// The index of a slot's weight. The last slot stands for all beyond it.
    #[inline]
    pub fn feature(self, slot: usize) -> usize {
        self.start + slot.min(self.len - 1)
    }
}

/// For each feature, hundredths of a pawn in the middlegame and in the ending.
pub type Weights = [[i16; 2]; FEATURES];

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $len:expr;)*) => {
        terms!(@place 0; $($(#[$doc])* $name: $len;)*);
        /// Every term, in the order of the weights.
        pub const TERMS: &[Term] = &[$($name),*];
    };
    (@place $start:expr; $(#[$doc:meta])* $name:ident: $len:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term = Term { name: stringify!($name), start: $start, len: $len };
        terms!(@place $name.start + $name.len; $($rest)*);
    };
    (@place $start:expr;) => {
        /// The number of features in all terms.
        pub const FEATURES: usize = $start;
    };
}

// Ranks count from the side's own back rank.
terms! {
    /// By role.
    MATERIAL: 5;
    /// By role and rank.
    RANK: 48;
    /// By role and file, mirrored so that the side's king is on the right.
    FILE: 48;
    /// By rank from the second to the fifth, and by file as above.
    PAWN_SQUARE: 32;
    /// By role from the knight, for each step from the centre.
    OFF_CENTRE: 5;
    /// By role from the knight, for each own pawn more than five.
    WITH_PAWNS: 4;
    /// By role from the knight, for each square it can safely reach. The curves refine it.
    MOBILITY: 4;
    /// By the squares that the piece can safely reach.
    KNIGHT_MOBILITY: 9;
    BISHOP_MOBILITY: 13;
    ROOK_MOBILITY: 14;
    QUEEN_MOBILITY: 22;
    BISHOP_PAIR: 1;
    /// For each own pawn on the bishop's colour: free to move, or blocked.
    BISHOP_PAWNS: 2;
    /// A knight, or a bishop, that a pawn guards and no pawn can chase.
    OUTPOST: 2;
    MINOR_BEHIND_PAWN: 1;
    /// For each step of a minor piece from its own king.
    KING_DISTANCE: 1;
    /// A rook on a file without own pawns: half open, or open.
    ROOK_FILE: 2;
    DOUBLED: 1;
    /// With an enemy pawn ahead, or on an open file.
    ISOLATED: 2;
    BACKWARD: 2;
    /// The rest of the pawn terms go by rank, from the second.
    SIDE_BY_SIDE: 6;
    GUARDED: 6;
    PASSED: 6;
    PASSED_BLOCKED: 6;
    /// Another pawn stands beside it or guards it.
    PASSED_LINKED: 6;
    /// No enemy stands on or attacks the squares ahead.
    PASSED_FREE: 6;
    /// For each step of a king from the square ahead.
    PASSED_OWN_KING: 6;
    PASSED_ENEMY_KING: 6;
    /// The enemy has only pawns, and its king is too far.
    UNSTOPPABLE: 1;
    /// By the role of the victim.
    PAWN_THREAT: 5;
    MINOR_THREAT: 5;
    ROOK_THREAT: 5;
    /// An undefended pawn, or piece, under attack.
    HANGING: 2;
    PAWN_PUSH_THREAT: 1;
    /// For the king's file, then for those beside it: the ranks to the nearest pawn, 0 for none.
    SHELTER: 10;
    STORM: 6;
    /// By role from the knight, for each square attacked around the enemy king.
    KING_PRESSURE: 4;
    /// For each attacked square there that only king or queen defends.
    KING_HOLES: 1;
    /// For the square of the attack's size, as attackers help each other: without a queen, or with.
    KING_DANGER: 2;
    /// By role from the knight.
    SAFE_CHECK: 4;
    TEMPO: 1;
}
