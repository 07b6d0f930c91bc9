//! Turns counts into a network's inputs. Each further unit matters less than the last.

pub(super) fn flag(is_set: bool) -> f32 {
    f32::from(is_set)
}

pub(super) fn count(count: usize) -> f32 {
    (count as f32).ln_1p()
}

pub(super) fn points(points: i32) -> f32 {
    (points as f32 / 2.0).asinh()
}

/// Any mate counts as a lead of fifteen pawns.
pub(super) fn score(centipawns: i32) -> f32 {
    (centipawns.clamp(-1500, 1500) as f32 / 200.0).asinh()
}
