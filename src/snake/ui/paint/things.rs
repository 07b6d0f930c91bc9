//! Food and the other things: how they appear, move and burst.

use super::art::{self, APPLE, Art, FRUITS, LEAF, SHINE};
use super::figure::square;
use super::ground::LAWN_SHADE;
use super::look::Look;
use super::scene::{Scene, arc, ease_out};
use super::spine::{center, shifted, unit};
use crate::game::{Color, Dir, Painter, Point, Rect, Segment, Shape};
use crate::snake::{Kind, Thing};

const BURST_STEPS: f32 = 2.6;
/// Uneven, so that a burst doesn't look like a wheel.
const SPARKS: [(f32, f32); 8] = [
    (1.0, 0.1),
    (0.55, 0.6),
    (-0.1, 1.0),
    (-0.6, 0.5),
    (-1.0, -0.15),
    (-0.5, -0.6),
    (0.15, -1.0),
    (0.65, -0.5),
];

fn art_of(scene: &Scene, kind: Kind) -> Art {
    if kind == Kind::Food { FRUITS[scene.outfit.fruit] } else { art::of_thing(kind) }
}

pub fn paint(painter: &mut Painter, scene: &Scene, is_wanted: &dyn Fn(&Thing) -> bool) {
    let things = scene.round.things().iter().filter(|thing| thing.kind != Kind::Statue && is_wanted(thing));
    let (goals, others): (Vec<_>, Vec<_>) = things.partition(|thing| thing.kind == Kind::Goal);
    goals.into_iter().chain(others).for_each(|thing| paint_thing(painter, scene, thing));
}

fn paint_thing(painter: &mut Painter, scene: &Scene, thing: &Thing) {
    let (look, (mut middle, lift)) = (scene.outfit.look, place(scene, thing));
    if thing.kind == Kind::Food && look != Look::Garden {
        return paint_plain_food(painter, middle, look);
    }
    // It pops up a little too far, and settles.
    let growth = scene.age(thing).filter(|_| thing.course.is_none()).map_or(1.0, |age| age / 1.6);
    let mut side = ease_out(growth) + 0.35 * arc(growth);
    if matches!(thing.kind, Kind::Food | Kind::Key) && look == Look::Garden {
        side *= 0.94 + 0.1 * scene.glide.and(scene.cycle(900.0)).map_or(0.0, arc);
        let shadow = Rect::new(middle.x - 0.3 * side, middle.y + 0.28, 0.6 * side, 0.2);
        painter.fill(Shape::Rect(shadow, 0.1), LAWN_SHADE);
        middle.y -= 0.03;
    }
    if let Some((dir, share)) = bite(scene, thing) {
        (middle, side) = (shifted(middle, unit(dir), -0.12 * share), side * (1.0 - 0.5 * share));
    }
    middle.y -= lift;
    painter.within(square(middle, side.max(0.01)), 20.0, |painter| {
        art::paint(painter, art_of(scene, thing.kind))
    });
}

/// The direction of a head that enters the thing's cell at the next step, and how far it has come.
fn approach(scene: &Scene, thing: &Thing) -> Option<(Dir, f32)> {
    let mut heads = scene.round.snakes().iter().zip(scene.next);
    heads
        .find(|(snake, dir)| scene.round.ahead(snake.head(), *dir) == Ok(thing.cell))
        .map(|head| head.1)
        .zip(scene.glide)
}

/// The same for a fruit that is going into a mouth. It shrinks, and lies above the jaw.
pub fn bite(scene: &Scene, thing: &Thing) -> Option<(Dir, f32)> {
    let is_fruit = thing.kind == Kind::Food && scene.outfit.look == Look::Garden;
    is_fruit.then(|| approach(scene, thing))?.map(|(dir, share)| (dir, (share * 2.0 - 1.0).max(0.0)))
}

/// Where a thing is on the floor, and how high above it. A food hops, and a box slides before the head that pushes it.
fn place(scene: &Scene, thing: &Thing) -> (Point, f32) {
    let middle = center(scene.round.board(), thing.cell);
    let arrival = thing.course.zip(scene.age(thing));
    if thing.kind != Kind::Box {
        let hop =
            arrival.map(|(course, age)| (shifted(middle, unit(course), age.min(1.0) - 1.0), 0.3 * arc(age)));
        return hop.unwrap_or((middle, 0.0));
    }
    let lead = approach(scene, thing).map(|(dir, share)| (dir, (share - 0.5).max(0.0)));
    let lag = arrival.map(|(course, age)| (course, (age - 0.5).min(0.0)));
    (lead.into_iter().chain(lag).fold(middle, |at, (dir, length)| shifted(at, unit(dir), length)), 0.0)
}

fn paint_plain_food(painter: &mut Painter, middle: Point, look: Look) {
    let color = look.palette().food;
    if look == Look::Squares {
        // Smaller than a segment, so that its size tells it from the snake too.
        return painter.rect(square(middle, 0.64), color);
    }
    painter.within(square(middle, 1.0), 20.0, |painter| {
        painter.fill(Shape::Art(APPLE), color);
        painter.fill(Shape::Art(LEAF), Color::rgb(0x4c9a3f));
        painter.stroke(Shape::Art(SHINE), Color::WHITE.alpha(0.55), 1.4);
    });
}

/// They were left one after another, so they join up as the snake lay.
pub fn paint_statues(painter: &mut Painter, scene: &Scene) {
    let (mut stone, mut cracks, mut last) = (Vec::new(), Vec::new(), None);
    for statue in scene.round.things().iter().filter(|thing| thing.kind == Kind::Statue) {
        let middle = center(scene.round.board(), statue.cell);
        let at = |dx, dy| Point::new(middle.x + dx, middle.y + dy);
        if last.replace(middle).is_none_or(|last| last.distance(middle) > 1.1) {
            stone.push(Segment::Move(at(0.01, 0.0)));
        }
        stone.push(Segment::Line(middle));
        cracks.extend([
            Segment::Move(at(-0.16, -0.14)),
            Segment::Line(at(0.04, -0.04)),
            Segment::Line(at(0.0, 0.16)),
        ]);
    }
    if !stone.is_empty() {
        painter.stroke(Shape::Path(stone.clone()), Color::rgb(0x5f6670), 0.84);
        painter.stroke(Shape::Path(stone), Color::rgb(0x9aa1ab), 0.68);
        painter.stroke(Shape::Path(cracks), Color::rgb(0x5f6670), 0.05);
    }
}

/// The bursts of what has just gone.
pub fn paint_traces(painter: &mut Painter, scene: &Scene) {
    let is_garden = scene.outfit.look == Look::Garden;
    for trace in scene
        .round
        .traces()
        .iter()
        .filter(|trace| trace.kind != Kind::Goal && (is_garden || trace.kind != Kind::Food))
    {
        let Some(age) = scene.age(trace) else { return };
        let (middle, share) = (center(scene.round.board(), trace.cell), age / BURST_STEPS);
        let color = Color::rgb(art_of(scene, trace.kind)[0].1);
        let is_bitten = || scene.round.snakes().iter().any(|snake| snake.cells().contains(&trace.cell));
        if trace.kind == Kind::Poison && is_bitten() {
            painter.text("−2", Point::new(middle.x, middle.y - 0.6 - age / 8.0), 0.8, Color::rgb(0xb03ae0));
        }
        if share < 1.0 && trace.kind == Kind::Statue {
            painter.circle(middle, 0.36 * (1.0 - share), color);
        } else if share < 1.0 {
            burst(painter, middle, 1.2, share, color);
        }
    }
}

pub fn burst(painter: &mut Painter, middle: Point, reach: f32, share: f32, color: Color) {
    for (index, (dx, dy)) in SPARKS.into_iter().enumerate() {
        let spark = shifted(middle, Point::new(dx, dy), reach * (0.35 + 0.65 * ease_out(share)));
        painter.circle(
            spark,
            0.14 * (1.0 - share * share),
            if index % 2 == 0 { color } else { Color::WHITE },
        );
    }
}
