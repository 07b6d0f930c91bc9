//! The piece set: Staunton shapes as SVG path data on a square of 100.

use crate::chess::rules::{Color, Piece};
use crate::game::{self, Painter, Point, Rect, Shape};

const OUTLINE: game::Color = game::Color::rgb(0x14110f);

struct Art {
    /// Filled and outlined, from back to front.
    parts: &'static [&'static str],
    /// The side that is turned from the light.
    shade: &'static str,
    /// Lines of light that keep a black piece from being a blot.
    glints: &'static str,
    /// Carved lines.
    cuts: &'static str,
    /// Carved hollows.
    hollows: &'static str,
}

const BASE: &str = "M24 89Q21 89 21 86V85Q21 78 29 78H71Q79 78 79 85V86Q79 89 76 89Z";
const BAND: &str = "M29 68Q50 63 71 68Q74 69 73 73L72 79H28L27 73Q26 69 29 68Z";

/// In the order of `Role`.
const SET: [Art; 6] = [
    // The pawn.
    Art {
        parts: &[
            "M43 48C43 62 39 70 31 78H69C61 70 57 62 57 48Z",
            "M38 30a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z",
            "M39 41H61a4 4 0 0 1 0 8H39a4 4 0 0 1 0-8Z",
            "M28 89Q25 89 25 86V85Q25 78 33 78H67Q75 78 75 85V86Q75 89 72 89Z",
        ],
        shade: "M52 50C52 62 54 70 59 77H68C61 70 57 62 57 50ZM55 20C60 27 58 36 51 40H57\
             C64 35 64 24 55 20Z",
        glints: "M43 29Q44 24 49 23M40 45H60M32 83.5H68",
        cuts: "",
        hollows: "",
    },
    // The knight.
    Art {
        parts: &[
            "M30 79C29 66 41 60 46 51C47 49 48 47 48 45C44 49 39 50 35 52C31 54 30 59 25 60\
             C21 60 14 56 14 51C14 47 17 44 20 39C23 34 25 29 29 25C31 23 33 21 35 20L35 10\
             C39 11 43 14 45 17L50 10C52 12 54 15 55 18C73 22 82 44 75 79Z",
            BASE,
        ],
        shade: "M54 19C72 24 80 45 74 77H65C71 52 68 32 54 24Z",
        glints: "M28 83.5H72",
        cuts: "M49 43Q52 40 51 35M57 27C67 35 70 52 67 70M23 56L27 52",
        hollows: "M31 34Q33 28 39 29Q38 35 31 34ZM18 49a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z",
    },
    // The bishop.
    Art {
        parts: &[
            "M42 66C42 72 38 76 32 79H68C62 76 58 72 58 66Z",
            "M50 19C40 27 30 36 30 48C30 55 34 60 39 63H61C66 60 70 55 70 48C70 36 60 27 50 19Z",
            "M45 15a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z",
            "M36 61H64a4 4 0 0 1 0 8H36a4 4 0 0 1 0-8Z",
            BASE,
        ],
        shade: "M57 26C65 38 66 52 56 60H64C74 50 69 36 57 26Z",
        glints: "M36 48Q36 41 42 34M37 65H63M28 83.5H72",
        cuts: "M60 32L49 48",
        hollows: "",
    },
    // The rook.
    Art {
        parts: &[
            "M35 41C35 54 34 63 31 71H69C66 63 65 54 65 41Z",
            "M26 16H37V24H44V16H56V24H63V16H74V33L66 42H34L26 33Z",
            "M30 70H70Q73 70 73 74V79H27V74Q27 70 30 70Z",
            BASE,
        ],
        shade: "M57 43C57 54 58 62 60 69H68C66 62 65 54 65 43ZM67 17V33L61 41H66L73 33V17Z",
        glints: "M33 74H67M28 83.5H72",
        cuts: "M32 33H68",
        hollows: "",
    },
    // The queen.
    Art {
        parts: &[
            "M30 70C28 58 21 45 14 30L32 50L30 20L44 47L50 16L56 47L70 20L68 50L86 30C79 45 72 58 70 70Z",
            "M8 28a5 5 0 1 0 10 0a5 5 0 1 0 -10 0ZM25 18a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z\
             M45 14a5 5 0 1 0 10 0a5 5 0 1 0 -10 0ZM65 18a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z\
             M82 28a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z",
            BAND,
            BASE,
        ],
        shade: "M82 36L68 52C67 58 65 62 62 65L70 67C72 57 77 46 82 36Z",
        glints: "M33 61Q50 56 67 61M33 72Q50 69 67 72M28 83.5H72",
        cuts: "",
        hollows: "",
    },
    // The king.
    Art {
        parts: &[
            "M46 6H54V12H60V20H54V32H46V20H40V12H46Z",
            "M30 70C27 61 14 56 14 44C14 35 21 31 28 31C38 31 46 38 50 46C54 38 62 31 72 31\
             C79 31 86 35 86 44C86 56 73 61 70 70Z",
            "M50 27C56 27 60 32 60 38C60 47 55 55 54 68H46C45 55 40 47 40 38C40 32 44 27 50 27Z",
            BAND,
            BASE,
        ],
        shade: "M74 33C84 44 70 55 63 65L70 67C74 60 85 54 85 44C85 37 80 33 74 33Z",
        glints: "M30 57C24 52 20 49 20 44Q21 37 28 37M70 57C76 52 80 49 80 44Q79 37 72 37M45 39\
             Q45 33 50 33M33 72Q50 69 67 72M28 83.5H72",
        cuts: "",
        hollows: "",
    },
];

/// Paints a piece in a square, turned clockwise by `turn` radians.
pub fn paint_piece(painter: &mut Painter, piece: Piece, square: Rect, turn: f32) {
    let art = &SET[piece.role.index()];
    let body = game::Color::rgb(piece.color.pick(0xfffdf7, 0x3b3734));
    let carving = piece.color.pick(OUTLINE, game::Color::rgb(0xd9d2c6));
    let scale = square.width / 100.0;
    painter.transformed(square.center(), turn, Point::new(scale, scale), |painter| {
        painter.within(Rect::new(-50.0, -49.0, 100.0, 100.0), 100.0, |painter| {
            for part in art.parts {
                painter.fill(Shape::Art(part), body);
                painter.stroke(Shape::Art(part), OUTLINE, 3.0);
            }
            painter.fill(Shape::Art(art.shade), game::Color::BLACK.alpha(piece.color.pick(0.13, 0.33)));
            if piece.color == Color::Black {
                painter.stroke(Shape::Art(art.glints), game::Color::rgb(0x8f8880), 2.0);
            }
            if !art.cuts.is_empty() {
                painter.stroke(Shape::Art(art.cuts), carving, 2.6);
            }
            if !art.hollows.is_empty() {
                painter.fill(Shape::Art(art.hollows), carving);
            }
        });
    });
}

/// A disc of a side's colour, which shows on any ground.
pub fn paint_side_disc(painter: &mut Painter, side: Color, center: Point, radius: f32) {
    let disc = Shape::Circle(center, radius);
    painter.fill(disc.clone(), side.pick(game::Color::WHITE, game::Color::BLACK));
    painter.stroke(disc, game::Color::rgb(0x737e8d), 1.5);
}
