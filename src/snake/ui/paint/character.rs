//! The garden's snake, which has a face: it watches the food, gapes, swallows, blinks, and is dazed by a crash.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::figure::{Figure, square};
use super::ground::LAWN_SHADE;
use super::scene::{Scene, arc, ease_out};
use super::spine::{bearing, center, shifted, unit};
use super::things::burst;
use crate::game::{Color, GOLD, Millis, Painter, Point, Rect, Segment, Shape};

const BLINK_EVERY: Millis = 3400.0;
const BLINK_MILLIS: Millis = 140.0;
const INK: Color = Color::rgb(0x1c2140);
/// The head faces right, about zero, in cells.
const TONGUE: &str = "M.3 0h.42l.14-.1M.72 0l.14.1";
const FANGS: &str = "M0-.27.17-.2 0-.11zM0 .27.17.2 0 .11z";
const SPIRAL: &str = "M0 0a.035.035 0 0 1 .07 0 .07.07 0 0 1-.14 0 .1.1 0 0 1 .2 0";
const LID: &str = "M.03-.13q-.14.13 0 .26";

/// The time to the next start or end of a blink.
pub fn until_eyelids_move(now: Millis) -> Millis {
    let left = BLINK_EVERY - now % BLINK_EVERY;
    1.0 + if left > BLINK_MILLIS { left - BLINK_MILLIS } else { left }
}

pub fn paint(painter: &mut Painter, scene: &Scene, player: usize) {
    let (mut figure, color) = (scene.figure(player), scene.outfit.snake_color(player));
    let has_crashed = figure.snake.hit.is_some();
    if has_crashed && scene.ending < 0.25 {
        burst(
            painter,
            shifted(figure.spine.point(figure.head), figure.facing, 0.4),
            1.2,
            scene.ending * 4.0,
            GOLD,
        );
    }
    if has_crashed && scene.next[player] == figure.snake.entry() {
        figure.head += 0.06 - 0.3 * ease_out(scene.ending * 6.0 - 0.3);
    }
    painter.moved(Point::new(0.0, 0.1), 0.0, |painter| {
        figure.paint_body(painter, LAWN_SHADE, 2);
        painter.circle(figure.spine.point(figure.head), 0.46, LAWN_SHADE);
    });
    figure.paint_body(painter, color, 12);
    figure.paint_swallows(painter, color, 0.2);
    // The second snake's spots are dark, so that colour alone needn't tell the two apart.
    let (spot_color, spot) =
        if player == 0 { (color.mix(Color::WHITE, 30), 0.2) } else { (INK.mix(color, 20), 0.3) };
    paint_spots(painter, &figure, spot_color, spot);

    // The head comes round along the curve, a little ahead of it.
    let (entry, next) = (figure.snake.entry(), scene.next[player]);
    let turned = figure.glide.map_or(1.0, |share| (0.1 + share * 1.1).min(1.0));
    let quarters = entry as usize as f32 - 1.0
        + turned * [0.0, 1.0, 2.0, -1.0][(4 + next as usize - entry as usize) % 4];
    figure.facing = bearing(Point::default(), unit(entry).towards(unit(next), turned));
    let squash = if has_crashed { 0.28 * arc(scene.ending * 6.0) } else { 0.0 };
    let (middle, scale) = (figure.spine.point(figure.head), Point::new(1.0 - squash, 1.0 + squash));
    painter.transformed(middle, quarters * FRAC_PI_2, scale, |painter| {
        paint_head(painter, scene, &figure, color)
    });
}

fn paint_spots(painter: &mut Painter, figure: &Figure, color: Color, width: f32) {
    let mut spots = Vec::new();
    for behind in 1..figure.snake.body.len() {
        let spot = figure.spine.point(figure.head - behind as f32);
        spots.extend([Segment::Move(spot), Segment::Line(Point::new(spot.x + 0.01, spot.y))]);
    }
    painter.stroke(Shape::Path(spots), color, width);
}

/// How far the mouth is open: it gapes at a food in front, and snaps shut on it.
fn gape(figure: &Figure) -> f32 {
    let middle = figure.spine.point(figure.head);
    let towards = |food| {
        let food = center(figure.round.board(), food);
        let ahead = bearing(middle, food);
        let is_in_front = ahead.x * figure.facing.x + ahead.y * figure.facing.y > 0.6;
        if is_in_front { ease_out((2.9 - middle.distance(food)) / 1.6) } else { 0.0 }
    };
    let closing = figure.meals().map(|(_, age)| 1.0 - ease_out(age * 1.5));
    figure.round.foods().into_iter().map(towards).chain(closing).fold(0.0, f32::max)
}

fn paint_head(painter: &mut Painter, scene: &Scene, figure: &Figure, color: Color) {
    let is_dazed = figure.snake.hit.is_some();
    let gape = if scene.round.is_over() { 0.0 } else { gape(figure) };
    let flick = figure.glide.and(scene.cycle(2300.0)).map_or(0.0, |share| arc(share * 7.0));
    if flick > 0.0 && gape == 0.0 {
        painter.moved(Point::new(0.4 * flick - 0.4, 0.0), 0.0, |painter| {
            painter.stroke(Shape::Art(TONGUE), Color::rgb(0xe0263c), 0.07);
        });
    }
    painter.circle(Point::default(), 0.45, color);
    painter.circle(Point::new(0.15 + 0.14 * gape, 0.0), 0.37 + 0.09 * gape, color);
    if gape > 0.05 {
        painter.transformed(
            Point::new(0.42 - 0.17 * gape, 0.0),
            0.0,
            Point::new(gape, 0.5 + gape / 2.0),
            |painter| {
                painter.fill(Shape::Rect(Rect::new(-0.02, -0.33, 0.44, 0.66), 0.22), Color::rgb(0x6d1230));
                painter.fill(Shape::Art(FANGS), Color::WHITE);
            },
        );
    } else {
        [-0.1, 0.1].into_iter().for_each(|y| painter.circle(Point::new(0.38, y), 0.028, INK.alpha(0.6)));
    }
    let (gaze, facing) = (figure.gaze().0, figure.facing);
    let gaze = Point::new(gaze.x * facing.x + gaze.y * facing.y, gaze.y * facing.x - gaze.x * facing.y);
    let is_blinking = scene.now.is_some_and(|now| now % BLINK_EVERY >= BLINK_EVERY - BLINK_MILLIS);
    for side in [-1.0, 1.0] {
        let eye = Point::new(-0.06 - 0.06 * gape, 0.27 * side);
        painter.circle(eye, 0.245, color);
        if is_dazed {
            painter.circle(eye, 0.185, Color::WHITE);
            painter.transformed(
                eye,
                side * 12.0 * ease_out(scene.ending),
                Point::new(1.15, 1.15),
                |painter| {
                    painter.stroke(Shape::Art(SPIRAL), INK, 0.035);
                },
            );
        } else if scene.round.is_over() || is_blinking && gape == 0.0 {
            painter.moved(eye, 0.0, |painter| painter.stroke(Shape::Art(LID), Color::WHITE, 0.07));
        } else {
            painter.circle(eye, 0.185, Color::WHITE);
            painter.circle(shifted(eye, gaze, 0.07), 0.105 + 0.015 * gape, INK);
        }
    }
}

/// Stars circle a head that has crashed, and sparks go up along a snake that has won.
pub fn paint_ending(painter: &mut Painter, scene: &Scene, player: usize) {
    let (figure, ending) = (scene.figure(player), scene.ending);
    let middle = figure.spine.point(figure.head);
    if figure.snake.hit.is_some() {
        for star in 0..3 {
            let turn = TAU * (star as f32 / 3.0 + 1.7 * ease_out(ending));
            let orbit = ease_out(ending * 5.0 - 0.5).max(0.01);
            painter.transformed(
                shifted(middle, figure.facing, -0.25),
                turn,
                Point::new(orbit, orbit),
                |painter| {
                    painter.star(square(Point::new(0.72, 0.0), 0.42), true);
                },
            );
        }
    } else if ending < 1.0 && (scene.round.is_won() && player == 0 || scene.round.settings().people() == 2) {
        for wave in 0..6 {
            let (share, along) =
                (ending * 2.0 - wave as f32 / 5.0, (figure.head - figure.tail) * wave as f32 / 6.0);
            if (0.0..1.0).contains(&share) {
                burst(painter, figure.spine.point(figure.head - along), 2.0, share, GOLD);
            }
        }
    }
}
