//! The fruits and the other things, each on a square of 20.

use crate::game::{Color, Painter, Shape};
use crate::snake::Kind;

/// Paths, each with its colour and the width of its line, or 0 to fill it.
pub type Art = &'static [(&'static str, u32, f32)];

pub const APPLE: &str = "M10 5c4-2.5 8.5 0 8.5 5.5 0 5-4 9.5-8.5 8-4.5 1.5-8.5-3-8.5-8C1.5 5 6 2.5 10 5z";
pub const LEAF: &str = "M9.5 5.5C9 2 12 0 15.5.5 15.5 3.5 13 5.5 9.5 5.5z";
pub const SHINE: &str = "M4.4 10q0-2.4 2-3";
const BANANA: &str = "M15 2.5c4.5 5 3.5 12-2.5 14.8C8.5 19 4 18 1.5 15c6.5.5 12.5-3 11.7-12z";
const BLOCK: &str = "M3 1h14q2 0 2 2v14q0 2-2 2H3q-2 0-2-2V3q0-2 2-2z";
const KEY: &str = "M3 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0m7 3 7 7m-1-1-2.2 2.2M13.5 13.5l-2 2";
const GREEN: u32 = 0x2c8a3c;

/// The first colour of each is that of its juice.
pub static FRUITS: [Art; 6] = [
    &[
        (APPLE, 0xe8332a, 0.0),
        ("M10 5.5q0-2.5-1.5-4", 0x6b4220, 1.3),
        (LEAF, GREEN, 0.0),
        (SHINE, 0xffb3a8, 1.4),
    ],
    &[
        ("M5.5 14h.01M14.5 14.5h.01", 0xc4163c, 8.6),
        ("M6 11q2-6 7-9 1.5 5 1.2 9.5", 0x4d6b22, 1.3),
        ("M13 2C10 0 6.5 1 5 3.5 8 5 11.5 4.5 13 2z", GREEN, 0.0),
        ("M3.4 13.5l.8-1M12.4 14l.8-1", 0xffb3bd, 1.3),
    ],
    &[
        (BANANA, 0xffd92e, 0.0),
        (BANANA, 0x8a6410, 1.0),
        ("M15 7q0 7-7 9", 0xd9a514, 1.0),
        ("M14 2.5l-.3-1.3", 0x5c3d12, 2.2),
    ],
    &[
        ("M10 19.5C5 17 2 11.5 3 7.5 4 4.5 8 5 10 5s6-.5 7 2.5c1 4-2 9.5-7 12z", 0xee2d4d, 0.0),
        ("M10 8.5 8 6.5 4.5 6.5 6.5 4 5.5 2 9 3l1-2.5L11 3l3.5-1-1 2 2 2.5H12z", GREEN, 0.0),
        ("M6 10v.5m8-.5v.5m-4 .5v.5M8 14v.5m4-.5v.5", 0xffe9a8, 1.1),
    ],
    &[
        ("M5 8h.01M10 7.5h.01M15 8h.01M7.5 12.3h.01M12.5 12.3h.01M10 16.5h.01", 0x7434b8, 5.6),
        (LEAF, GREEN, 0.0),
        ("M4.2 7.2h.01M9.2 7.2h.01M14.2 7.2h.01M6.7 11.5h.01M11.7 11.5h.01M9.2 15.7h.01", 0xd2aef5, 1.4),
    ],
    &[
        ("M10 11h.01", 0xf57f0c, 16.0),
        (LEAF, GREEN, 0.0),
        (SHINE, 0xffd9a3, 1.4),
        ("M13 15h.01m2-2.5h.01", 0xc25c00, 1.0),
    ],
];

/// The first colour of each is that of its splinters.
pub fn of_thing(kind: Kind) -> Art {
    match kind {
        Kind::Food => FRUITS[0],
        Kind::Key => &[(KEY, 0xb87a00, 4.2), (KEY, 0xffd23d, 2.2)],
        Kind::Lock => &[
            ("M2 8h16v11H2z", 0xb87a00, 2.0),
            ("M5.5 7V6a4.5 4.5 0 0 1 9 0v1", 0x5d6673, 2.6),
            ("M2 8h16v11H2z", 0xffc42e, 0.0),
            ("M10 12h.01", 0x4a3200, 3.8),
            ("M10 12v4", 0x4a3200, 1.8),
        ],
        Kind::Box => &[
            (BLOCK, 0x9a5f26, 0.0),
            ("M4 4h12v12H4z", 0xdea25c, 0.0),
            ("M4 4l12 12m0-12L4 16", 0x9a5f26, 2.0),
        ],
        Kind::Goal => &[("M2 6V2h4m8 0h4v4m0 8v4h-4m-8 0H2v-4m4.5-7.5 7 7m0-7-7 7", 0xa8621c, 2.0)],
        Kind::Poison => &[
            ("M1 12C1 5.5 5 1.5 10 1.5S19 5.5 19 12z", 0x5b2a86, 0.0),
            ("M7 12h6l1 7H6z", 0xfff6e0, 0.0),
            ("M1 12C1 5.5 5 1.5 10 1.5S19 5.5 19 12zM7 12l-1 7h8l-1-7", 0x8e63b8, 0.9),
            ("M5.5 8.5h.01M10 5h.01M14.5 8.5h.01", 0xd6ff5c, 3.2),
        ],
        Kind::Wall => {
            &[(BLOCK, 0xb5533c, 0.0), ("M1.5 7h17m-17 6h17M10 1.5V7m-4 0v6m8-6v6m-4 0v5.5", 0xf0cdb4, 0.9)]
        }
        Kind::Statue => &[("M10 10h.01", 0x858c96, 16.0)],
    }
}

pub fn paint(painter: &mut Painter, art: Art) {
    for &(path, color, width) in art {
        if width > 0.0 {
            painter.stroke(Shape::Art(path), Color::rgb(color), width);
        } else {
            painter.fill(Shape::Art(path), Color::rgb(color));
        }
    }
}
