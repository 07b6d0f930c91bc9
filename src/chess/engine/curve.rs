//! Curves that are given as tables, in whole numbers so that all devices agree.

/// The value at `x` on the straight lines between `points`, which lie `step` apart from 0 on. Past
/// the last point it stays level.
pub(crate) fn interpolate(points: &[u16], step: u32, x: u32) -> u32 {
    let point = |index: u32| i32::from(points[(index as usize).min(points.len() - 1)]);
    let (left, right) = (point(x / step), point(x / step + 1));
    (left + (right - left) * (x % step) as i32 / step as i32) as u32
}
