//! The picture of a game in play.

use super::state::{Play, WIN_MOMENT};
use crate::game::{Color, Dir, Env, Painter, Point, Rect, Shape, glide};
use crate::sokoban::rules::level::{Cell, Position};
use crate::sokoban::ui::art;
use crate::sokoban::ui::art::Pose;
use crate::sokoban::ui::paint::{Scene, figures, point_of};

const PICKED: Color = Color::rgb(0x8fd0ff);

/// The game as the picture shows it, perhaps between two moves.
pub(super) struct Moment {
    /// Without a box that is on its way.
    position: Position,
    pub keeper: Point,
    pose: Pose,
    /// That box, and the square that it is nearest to.
    sliding: Option<(Point, Cell)>,
}

impl Play {
    pub(super) fn moment(&self, env: &Env) -> Moment {
        let (level, moves, shown) = (self.level(), self.history.moves(), self.shown(env));
        let (whole, fraction) = (shown as usize, shown.fract());
        let mut position = self.history.position_at(whole);
        let under_way = moves.get(whole).filter(|_| fraction > 0.0);
        let latest = under_way.or(moves.get(whole.wrapping_sub(1)));
        let mut pose = Pose::STANDING;
        if let Some(dir) = self.bumped {
            pose.facing = dir;
        } else if under_way.is_none() && self.win.is_some_and(|win| env.now >= win.time) {
            pose.cheering = true;
        } else if let Some(step) = latest {
            (pose.facing, pose.pushing) = (step.dir, step.push);
        }
        let between = |from: Cell, dir: Dir| {
            let to = point_of(level.neighbour(from, dir), level.width());
            point_of(from, level.width()).towards(to, fraction)
        };
        let (mut keeper, mut sliding) = (point_of(position.keeper, level.width()), None);
        if let Some(step) = under_way {
            keeper = between(position.keeper, step.dir);
            pose.stride = 4.0 * fraction * (1.0 - fraction) * if whole % 2 == 0 { 1.0 } else { -1.0 };
            let from = level.neighbour(position.keeper, step.dir);
            if step.push {
                position.boxes[from] = false;
                let nearest = if fraction < 0.5 { from } else { level.neighbour(from, step.dir) };
                sliding = Some((between(from, step.dir), nearest));
            }
        }
        Moment { position, keeper, pose, sliding }
    }

    pub fn paint(&self, painter: &mut Painter, env: &Env) {
        let (level, layout, moment) = (self.level(), self.camera.layout(env), self.moment(env));
        let sketch = &level.sketch(&moment.position);
        let is_floor = &|cell| level.is_floor(cell);
        let scene = Scene { sketch, is_floor, layout, area: env.area, pixel_ratio: env.pixel_ratio };
        scene.paint(painter);
        if let Some((at, nearest)) = moment.sliding {
            let crate_art = |painter: &mut Painter| art::wooden_crate(painter, level.is_goal(nearest));
            figures(painter, &[layout.square(at.x, at.y)], &crate_art);
        }
        if let Some((deadlock, _)) = self.lost.as_ref().filter(|_| self.warning(env).is_some()) {
            let blamed = deadlock.boxes.iter().filter(|&&cell| moment.position.boxes[cell]).take(100);
            figures(painter, &blamed.map(|&cell| scene.square(cell)).collect::<Vec<_>>(), &art::cross);
        }
        let celebration = self.win.map_or(0.0, |win| glide(env, win.time, WIN_MOMENT));
        let hop = (celebration * 3.0).fract();
        let keeper = layout.square(moment.keeper.x, moment.keeper.y - 0.7 * hop * (1.0 - hop));
        self.paint_choices(painter, &scene);
        scene.keeper(painter, keeper, moment.pose);
        if let Some((cell, dir)) = self.hinted_push() {
            scene.ring(painter, cell, Color::WHITE);
            figures(painter, &[scene.square(cell)], &|painter| art::arrow(painter, dir));
        }
        if celebration > 0.0 && celebration < 1.0 {
            let packed = scene.squares(&|cell| moment.position.boxes[cell]);
            scene.blocks(painter, &packed, 0.05, Color::WHITE.alpha(0.6 * (1.0 - celebration)));
        }
        if let Some(stars) = self.stars().filter(|_| celebration > 0.0) {
            paint_stars(painter, &scene, stars, celebration);
        }
    }

    /// The picked box, the squares that it can reach, and its ghost under the mouse.
    fn paint_choices(&self, painter: &mut Painter, scene: &Scene) {
        let Some(paths) = &self.picked else { return };
        let targets = scene.squares(&|cell| paths.reaches(cell));
        scene.blocks(painter, &targets, 0.04, PICKED.alpha(0.22));
        scene.blocks(painter, &targets, 0.42, Color::WHITE);
        scene.ring(painter, paths.origin(), PICKED);
        if let Some(cell) = self.grip.hover.filter(|&cell| paths.reaches(cell)) {
            let ghost = |painter: &mut Painter| art::wooden_crate(painter, self.level().is_goal(cell));
            painter.faded(0.55, |painter| figures(painter, &[scene.square(cell)], &ghost));
        }
    }
}

/// A plaque on the top wall, whose stars come one by one.
fn paint_stars(painter: &mut Painter, scene: &Scene, earned: usize, progress: f32) {
    let size = (scene.layout.cell * 0.7).clamp(24.0, 64.0);
    let top = scene.layout.top.max(0.0) + size * 0.1;
    let plaque = Rect::new(scene.area.center().x - size * 1.8, top, size * 3.6, size * 1.2);
    painter.fill(Shape::Rect(plaque, size * 0.6), art::INK.alpha(0.92));
    for star in 0..3 {
        let square = Rect::new(plaque.x + size * (0.3 + star as f32), top + size * 0.1, size, size);
        painter.star(square, false);
        let grown = (progress * 4.0 - star as f32).min(1.0);
        if star < earned && grown > 0.0 {
            painter.star(square.inset(size / 2.0 * (1.0 - grown)), true);
        }
    }
}
