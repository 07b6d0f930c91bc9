//! The figures on the board, each drawn on a square of [`SIDE`] units.

use crate::game::{Color, Dir, GOLD, Painter, Point, Rect, Shape};

pub const SIDE: f32 = 100.0;

const WOOD: Color = Color::rgb(0xe3a857);
const PACKED: Color = Color::rgb(0x5fc77e);
const GOAL: Color = Color::rgb(0x7be8a4);
const OVERALLS: Color = Color::rgb(0x3f8cf4);
pub const DANGER: Color = Color::rgb(0xd92d3a);
pub const INK: Color = Color::rgb(0x1b1f2a);
pub const SHADOW: Color = Color::BLACK.alpha(0.28);
const SKIN: Color = Color::rgb(0xf6c9a0);
const SHIRT: Color = Color::rgb(0xf4f1ea);
const LEATHER: Color = Color::rgb(0x70452a);

/// Its corners stay in sight round whatever stands on it.
pub fn goal(painter: &mut Painter) {
    let corners = "M11 27V11h16M73 11h16v16M89 73v16H73M27 89H11V73";
    painter.stroke(Shape::Art(corners), GOAL.alpha(0.75), 5.0);
    painter.circle(Point::new(50.0, 50.0), 22.0, GOAL.alpha(0.2));
    painter.circle(Point::new(50.0, 50.0), 12.0, GOAL);
}

/// A wooden crate. On a goal it is green, and bears a tick.
pub fn wooden_crate(painter: &mut Painter, on_goal: bool) {
    let [frame, planks, edge] = if on_goal {
        [PACKED, Color::rgb(0x3c9c5d), Color::rgb(0x1a5231)]
    } else {
        [WOOD, Color::rgb(0xbd7f38), Color::rgb(0x633a16)]
    };
    painter.fill(Shape::Rect(Rect::new(8.0, 11.0, 89.0, 88.0), 8.0), SHADOW);
    painter.fill(Shape::Rect(Rect::new(5.0, 5.0, 90.0, 90.0), 7.0), edge);
    painter.fill(Shape::Rect(Rect::new(8.0, 8.0, 84.0, 82.0), 4.0), frame);
    painter.rect(Rect::new(21.0, 21.0, 58.0, 56.0), planks);
    painter.stroke(Shape::Art("M35.5 21v56M50 21v56M64.5 21v56"), edge.alpha(0.55), 1.6);
    let brace = "M21 77V67L69 21h10v10L31 77z";
    painter.fill(Shape::Art(brace), frame);
    painter.stroke(Shape::Art(brace), edge, 2.0);
    painter.stroke(Shape::Art("M21 21h58v56H21z"), edge, 2.0);
    painter.stroke(Shape::Art("M14.5 15h.1M85.5 15h.1M14.5 83.5h.1M85.5 83.5h.1"), edge, 4.0);
    painter.stroke(Shape::Art("M12 10h76"), Color::WHITE.alpha(0.4), 2.0);
    if on_goal {
        badge(painter, edge, "m39 50 8 8 14-17");
    }
}

/// The mark on a box that is to blame for a lost position.
pub fn cross(painter: &mut Painter) {
    badge(painter, DANGER, "m41 40 18 18m0-18L41 58");
}

fn badge(painter: &mut Painter, color: Color, sign: &'static str) {
    painter.circle(Point::new(50.0, 49.0), 23.0, Color::WHITE);
    painter.circle(Point::new(50.0, 49.0), 20.5, color);
    painter.stroke(Shape::Art(sign), Color::WHITE, 6.0);
}

/// A hint's arrow, from the middle of a box towards the next square.
pub fn arrow(painter: &mut Painter, dir: Dir) {
    let turn = f32::from(dir as u8) * std::f32::consts::FRAC_PI_2;
    painter.moved(Point::new(50.0, 50.0), turn, |painter| {
        outlined(painter, "M-10 5v-50h-17L0-80l27 35H10V5z", Color::WHITE);
    });
}

/// How the keeper stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub facing: Dir,
    pub pushing: bool,
    pub cheering: bool,
    /// From -1 to 1: which foot leads, and how far.
    pub stride: f32,
}

impl Pose {
    pub const STANDING: Self = Self { facing: Dir::Down, pushing: false, cheering: false, stride: 0.0 };
}

pub fn keeper(painter: &mut Painter, pose: Pose) {
    painter.fill(Shape::Art("M22 90a28 7 0 1 0 56 0 28 7 0 1 0-56 0"), SHADOW);
    match pose.facing {
        Dir::Right => keeper_in_profile(painter, pose),
        Dir::Left => painter.transformed(Point::new(SIDE, 0.0), 0.0, Point::new(-1.0, 1.0), |painter| {
            keeper_in_profile(painter, pose);
        }),
        Dir::Up | Dir::Down => keeper_full_on(painter, pose),
    }
}

fn keeper_full_on(painter: &mut Painter, pose: Pose) {
    let from_behind = pose.facing == Dir::Up;
    let arms_up = pose.cheering || (pose.pushing && from_behind);
    for side in [-1.0, 1.0] {
        let lift = (pose.stride * side * 7.0).max(0.0);
        painter.transformed(Point::new(50.0, -lift), 0.0, Point::new(side, 1.0), |painter| {
            outlined(painter, "M2 72h14v14H2z", OVERALLS);
            outlined(painter, "M2 85h13q5 1 5 8H2z", LEATHER);
            let hand = if arms_up { Point::new(32.0, 30.0) } else { Point::new(26.0, 70.0) };
            arm(painter, Point::new(17.0, 56.0), hand);
        });
    }
    outlined(painter, "M32 53q18-9 36 0v20H32z", SHIRT);
    let overalls = if from_behind {
        "M37 51h6l7 9 7-9h6l-8 14h13v13H32V65h13z"
    } else {
        "M37 51h5v8h16v-8h5v14l5 2v11H32V67l5-2z"
    };
    outlined(painter, overalls, OVERALLS);
    outlined(painter, "M32 33a18 19 0 1 0 36 0z", if from_behind { LEATHER } else { SKIN });
    if !from_behind {
        painter.stroke(Shape::Art("M43 37v2M57 37v2"), INK, 4.0);
        painter.stroke(Shape::Art("M45 45q5 4 10 0"), INK, 2.0);
        painter.stroke(Shape::Art("M41 62h.1M59 62h.1"), GOLD, 4.0);
    }
    outlined(painter, "M30 28a20 21 0 0 1 40 0z", GOLD);
    outlined(painter, "M46 6h8v15h-8zM28 27h44a3 3 0 0 1 0 6H28a3 3 0 0 1 0-6z", GOLD);
}

fn keeper_in_profile(painter: &mut Painter, pose: Pose) {
    let lean = if pose.pushing { 0.14 } else { 0.0 };
    for side in [1.0, -1.0] {
        let swing = side * (pose.stride * 0.6 + 0.1 + lean);
        painter.moved(Point::new(49.0, 70.0), swing, |painter| {
            outlined(painter, "M-7 0H7v16H-7z", OVERALLS);
            outlined(painter, "M-7 15H7q8 1 8 8H-7z", LEATHER);
        });
    }
    painter.moved(Point::new(49.0, 75.0), lean, |painter| {
        outlined(painter, "M-13-20q13-11 26 0V0h-26z", SHIRT);
        outlined(painter, "M-13-9H4v-15h5l5 8V3h-27z", OVERALLS);
        outlined(painter, "M-16-44h34v5q7 5 0 7a17 13 0 0 1-34-5z", SKIN);
        outlined(painter, "M-17-44h12v8l-6 8q-7-5-6-16z", LEATHER);
        painter.stroke(Shape::Art("M10-38v2"), INK, 4.0);
        outlined(painter, "M-19-47a19 21 0 0 1 38 0z", GOLD);
        outlined(painter, "M-19-48h46a3 3 0 0 1 0 6h-46a3 3 0 0 1 0-6z", GOLD);
        let hand = if pose.pushing { Point::new(42.0, -23.0) } else { Point::new(pose.stride * 14.0, -3.0) };
        arm(painter, Point::new(-1.0, -18.0), hand);
    });
}

fn arm(painter: &mut Painter, shoulder: Point, hand: Point) {
    painter.line(shoulder, hand, INK, 12.0);
    painter.line(shoulder, hand, SHIRT, 7.5);
    painter.circle(hand, 7.0, INK);
    painter.circle(hand, 4.8, SKIN);
}

fn outlined(painter: &mut Painter, path: &'static str, color: Color) {
    painter.fill(Shape::Art(path), color);
    painter.stroke(Shape::Art(path), INK, 2.4);
}
