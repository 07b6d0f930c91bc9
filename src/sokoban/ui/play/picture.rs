//! The picture of a game in play.

use super::state::{Play, WIN_MOMENT};
use crate::game::{Color, Dir, Env, Painter, Point, Rect, Shape, glide};
use crate::sokoban::advice::path::{self, Walker};
use crate::sokoban::rules::level::{Cell, Position};
use crate::sokoban::saves::settings;
use crate::sokoban::ui::art::Pose;
use crate::sokoban::ui::paint::{Scene, figures};
use crate::sokoban::ui::{art, plain};

/// The game as the picture shows it, perhaps between two moves. Points are the picture's, and cells the level's.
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
        let (orientation, is_reverse) = (self.camera.orientation, self.history.is_reverse());
        let (whole, fraction) = (shown as usize, shown.fract());
        let mut position = self.history.position_at(whole);
        let under_way = moves.get(whole).filter(|_| fraction > 0.0);
        let latest = under_way.or(moves.get(whole.wrapping_sub(1)));
        let mut pose = Pose::STANDING;
        if let Some(dir) = self.bumped {
            pose.facing = orientation.shown_dir(dir);
        } else if under_way.is_none() && self.win.is_some_and(|win| env.now >= win.time) {
            pose.cheering = true;
        } else if let Some(step) = latest {
            // To pull, it faces the box and walks backwards.
            let facing = if is_reverse && step.push { step.dir.opposite() } else { step.dir };
            (pose.facing, pose.pushing) = (orientation.shown_dir(facing), step.push);
        }
        let between = |from: Cell, dir: Dir| {
            orientation.point(from).towards(orientation.point(level.neighbour(from, dir)), fraction)
        };
        let (mut keeper, mut sliding) = (orientation.point(position.keeper), None);
        if let Some(step) = under_way {
            keeper = between(position.keeper, step.dir);
            pose.stride = 4.0 * fraction * (1.0 - fraction) * if whole % 2 == 0 { 1.0 } else { -1.0 };
            let from =
                level.neighbour(position.keeper, if is_reverse { step.dir.opposite() } else { step.dir });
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
        let orientation = self.camera.orientation;
        let sketch = &orientation.shown_sketch(self.sketch(&moment.position));
        let is_floor = &|shown| level.is_floor(orientation.level_cell(shown));
        let scene = Scene {
            is_reverse: self.history.is_reverse(),
            ..Scene::on_canvas(sketch, is_floor, layout, env)
        };
        let square = |cell| scene.square(orientation.shown_cell(cell));
        scene.paint(painter);
        if scene.is_reverse {
            // Where the keeper must be able to get to at the end.
            let home = square(level.start().keeper);
            painter.stroke(
                Shape::Circle(home.center(), layout.cell * 0.3),
                scene.mark_color(),
                layout.cell * 0.08,
            );
        }
        if let Some((at, nearest)) = moment.sliding {
            scene.boxes(
                painter,
                &[layout.square(at.x, at.y)],
                sketch.squares[orientation.shown_cell(nearest)].has_goal(),
            );
        }
        if let Some((deadlock, _)) = self.lost.as_ref().filter(|_| self.warning(env).is_some()) {
            let blamed = deadlock.boxes.iter().filter(|&&cell| moment.position.boxes[cell]).take(100);
            // On small squares the badge is as large as the box.
            let badge =
                |&cell: &Cell| square(cell).inset(if layout.cell < 24.0 { -0.45 * layout.cell } else { 0.0 });
            figures(painter, &blamed.map(badge).collect::<Vec<_>>(), &art::cross);
        }
        let celebration = self.win.map_or(0.0, |win| glide(env, win.time, WIN_MOMENT));
        let hop = (celebration * 3.0).fract();
        let keeper = layout.square(moment.keeper.x, moment.keeper.y - 0.7 * hop * (1.0 - hop));
        self.paint_choices(painter, &scene);
        self.paint_reach(painter, &scene, env);
        scene.keeper(painter, keeper, moment.pose);
        if let Some((cell, dir)) = self.hinted_push() {
            scene.ring(
                painter,
                orientation.shown_cell(cell),
                if scene.is_plain { art::INK } else { Color::WHITE },
            );
            figures(painter, &[square(cell)], &|painter| art::arrow(painter, orientation.shown_dir(dir)));
        }
        if celebration > 0.0 && celebration < 1.0 {
            let packed = scene.squares(&|shown| sketch.squares[shown].has_box());
            scene.blocks(painter, &packed, 0.05, Color::WHITE.alpha(0.6 * (1.0 - celebration)));
        }
        if let Some(stars) = self.stars().filter(|_| celebration > 0.0) {
            paint_stars(painter, &scene, stars, celebration);
        }
    }

    /// The picked box, the squares that it can reach, and its ghost under the mouse.
    fn paint_choices(&self, painter: &mut Painter, scene: &Scene) {
        let Some(paths) = &self.picked else { return };
        let (orientation, color) = (self.camera.orientation, scene.mark_color());
        let targets = scene.squares(&|shown| paths.reaches(orientation.level_cell(shown)));
        scene.blocks(painter, &targets, 0.04, color.alpha(0.22));
        scene.blocks(
            painter,
            &targets,
            if scene.is_plain { 0.38 } else { 0.42 },
            if scene.is_plain { color } else { Color::WHITE },
        );
        scene.ring(painter, orientation.shown_cell(paths.origin()), color);
        if let Some(shown) =
            self.grip.hover.filter(|&cell| paths.reaches(cell)).map(|cell| orientation.shown_cell(cell))
        {
            painter.faded(0.55, |painter| {
                scene.boxes(painter, &[scene.square(shown)], scene.sketch.squares[shown].has_goal())
            });
        }
    }

    /// For each of the level's cells, whether the keeper can walk there or move the box on it. Empty unless that is to be shown.
    pub(super) fn reach(&self, env: &Env) -> Vec<bool> {
        if !settings::MARKS.is_on(&env.store)
            || self.picked.is_some()
            || self.is_won()
            || self.is_playing_back()
        {
            return Vec::new();
        }
        let (level, position) = (self.level(), self.history.position());
        let mut walker = Walker::new(level);
        walker.explore(position, None);
        let can_move = |cell| {
            let mut stands = Dir::ALL
                .into_iter()
                .filter_map(|dir| path::stand(level, position, cell, dir, self.history.is_reverse()));
            stands.any(|stand| walker.reaches(stand))
        };
        let is_marked = |cell| {
            level.is_floor(cell) && if position.boxes[cell] { can_move(cell) } else { walker.reaches(cell) }
        };
        level.cells().map(is_marked).collect()
    }

    fn paint_reach(&self, painter: &mut Painter, scene: &Scene, env: &Env) {
        let (reach, position) = (self.reach(env), self.history.position());
        let marked = |has_box| {
            let is_wanted =
                |cell: Cell| reach[cell] && position.boxes[cell] == has_box && cell != position.keeper;
            scene.squares(&|shown| is_wanted(self.camera.orientation.level_cell(shown)))
        };
        if !reach.is_empty() {
            scene.blocks(painter, &marked(false), 0.0, scene.mark_color().alpha(0.16));
            plain::dots(painter, &marked(false), 0.16, scene.mark_color());
            painter.stroke(
                Shape::Rects(marked(true)),
                scene.mark_color(),
                (scene.layout.cell * 0.07).max(2.0),
            );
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
