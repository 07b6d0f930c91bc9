//! The bounds of SVG path data. A curve lies within the bounds of its control points.

use super::bounds::Bounds;
use crate::game::Point;

pub fn bounds(data: &str) -> Bounds {
    trace(data.as_bytes()).unwrap_or(Bounds::EVERYWHERE)
}

/// `None` for what it doesn't know: an exponent, or an arc that is turned.
fn trace(mut data: &[u8]) -> Option<Bounds> {
    let (mut bounds, mut command) = (Bounds::NOWHERE, 0);
    let [mut at, mut start, mut control] = [Point::default(); 3];
    while let Some(first) = peek(&mut data) {
        if first.is_ascii_alphabetic() {
            (command, data) = (first, &data[1..]);
        }
        let origin = if command.is_ascii_lowercase() { at } else { Point::default() };
        let point = |data: &mut &[u8]| Some(Point::new(origin.x + number(data)?, origin.y + number(data)?));
        let kind = command.to_ascii_uppercase();
        control = if matches!(kind, b'S' | b'T') { control.towards(at, 2.0) } else { at };
        bounds.reach(if kind == b'M' { point(&mut { data })? } else { control });
        for _ in 0..usize::from(matches!(kind, b'C' | b'S' | b'Q')) + usize::from(kind == b'C') {
            control = point(&mut data)?;
            bounds.reach(control);
        }
        at = match kind {
            b'M' | b'L' | b'C' | b'S' | b'Q' | b'T' => point(&mut data)?,
            b'H' => Point::new(origin.x + number(&mut data)?, at.y),
            b'V' => Point::new(at.x, origin.y + number(&mut data)?),
            b'A' => {
                let [across, down, turn, _is_large, _is_clockwise] = [(); 5].map(|()| number(&mut data));
                let to = point(&mut data).filter(|_| turn == Some(0.0))?;
                bounds.cover(ellipse(at, to, 2.0 * across?, 2.0 * down?));
                to
            }
            b'Z' if first == command => start,
            _ => return None,
        };
        bounds.reach(at);
        if kind == b'M' {
            // Further points are lines.
            (start, command) = (at, command - 1);
        }
        if !matches!(kind, b'C' | b'S' | b'Q' | b'T') {
            control = at;
        }
    }
    Some(bounds)
}

/// Wherever an ellipse of this width and height may lie that passes through both points. One that is too small grows.
fn ellipse(from: Point, to: Point, width: f32, height: f32) -> Bounds {
    let (dx, dy) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let growth = Point::default().distance(Point::new(dx / width, dy / height)).max(1.0);
    Bounds::around(from.towards(to, 0.5), growth * width - dx / 2.0, growth * height - dy / 2.0)
}

/// Skips separators, and gives the byte after them.
fn peek(data: &mut &[u8]) -> Option<u8> {
    while let [b' ' | b',' | b'\n', rest @ ..] = data {
        *data = rest;
    }
    data.first().copied()
}

/// By digits, since parsing floats costs a page kilobytes.
fn number(data: &mut &[u8]) -> Option<f32> {
    let is_negative = peek(data)? == b'-';
    *data = &data[usize::from(is_negative)..];
    let (mut value, mut divisor) = (None, None);
    while let [byte, rest @ ..] = *data {
        match byte {
            b'.' if divisor.is_none() => divisor = Some(1.0),
            b'0'..=b'9' => {
                value = Some(value.unwrap_or(0.0) * 10.0 + f32::from(byte - b'0'));
                divisor = divisor.map(|divisor| divisor * 10.0);
            }
            _ => break,
        }
        *data = rest;
    }
    Some(value? / divisor.unwrap_or(1.0) * if is_negative { -1.0 } else { 1.0 })
}

#[cfg(test)]
mod tests {
    use super::{Bounds, bounds};
    use crate::game::Rect;

    #[test]
    fn every_command_is_followed() {
        for (data, [x, y, width, height]) in [
            ("M11 27V11h16", [11.0, 11.0, 16.0, 16.0]),
            ("m39 50 8 8 14-17", [39.0, 41.0, 22.0, 17.0]),
            ("M1.5.5l-2-.5zm1 1L4,1", [-0.5, 0.0, 4.5, 1.5]),
            ("M0 0q5-4 10 0t10 0", [0.0, -4.0, 20.0, 8.0]),
            ("M0 0C0 9 4 6 5 0s3 0 4 0", [0.0, -6.0, 9.0, 15.0]),
            ("M22 90a28 7 0 1 0 56 0", [22.0, 76.0, 56.0, 28.0]),
            ("M0 0A1 1 0 0 1 8 0", [0.0, -8.0, 8.0, 16.0]),
        ] {
            assert_eq!(bounds(data).rect(), Rect::new(x, y, width, height), "{data}");
        }
    }

    #[test]
    fn what_is_not_understood_may_be_anywhere() {
        for data in ["M1e3 0h1", "M0 0a4 2 30 0 1 5 5", "M0", "0 0", "M0 0z1 1", "M0 0h-"] {
            assert_eq!(bounds(data), Bounds::EVERYWHERE, "{data}");
        }
    }
}
