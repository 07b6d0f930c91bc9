//! The sets that come with the game.

/// In the order of their levels' numbers. Saves and links rely on it: add only at the end.
pub const SETS: &[&str] = &[
    include_str!("../../../levels/first-steps.xsb"),
    include_str!("../../../levels/pairs.xsb"),
    include_str!("../../../levels/trios.xsb"),
    include_str!("../../../levels/tight-corners.xsb"),
    include_str!("../../../levels/knots.xsb"),
    include_str!("../../../levels/depot.xsb"),
    include_str!("../../../levels/docks.xsb"),
    include_str!("../../../levels/old-town.xsb"),
    include_str!("../../../levels/terminal.xsb"),
];
