//! Small pictures: of a kept round, on the picker's card, and on buttons.

use super::art::{self, FRUITS};
use super::figure::square;
use super::ground::{self, HEDGE};
use super::look::{Look, Outfit};
use super::scene::Scene;
use super::spine::center;
use super::things;
use crate::game::{Color, Dir, Env, Layout, Painter, Point, Rect, Shape, date_of};
use crate::snake::saves::taste::Way;
use crate::snake::{Autopilot, Round, Settings, Size};

const FEWEST_CELLS_IN_VIEW: f32 = 7.0;

pub type Swatch = fn(&mut Painter, Outfit, Rect);

/// The part of the board around the first snake, since a small picture of all of it shows next to nothing.
pub fn close_up(painter: &mut Painter, round: &Round, outfit: Outfit, area: Rect) {
    let (board, snake) = (round.board(), &round.snakes()[0]);
    let whole = ground::bounds(board);
    let side = (FEWEST_CELLS_IN_VIEW + snake.body.len() as f32 / 2.0).min(whole.width.max(whole.height));
    let corner = |middle: f32, length: f32| {
        if length <= side { (length - side) / 2.0 } else { (middle - side / 2.0).min(length - side).max(0.0) }
    };
    let (middle, cell) = (center(board, snake.body[snake.body.len() / 2].cell), area.width / side);
    let (left, top) = (-corner(middle.x, whole.width) * cell, -corner(middle.y, whole.height) * cell);
    let scene = Scene::still(round, outfit);
    painter.rect(area, scene.surround());
    scene.paint(painter, Layout { left, top, cell });
}

/// The picture on the picker's card: a small round that the autopilot has played for a while.
pub fn card(painter: &mut Painter, area: Rect) {
    let size = Size::new(if area.width > area.height * 1.15 { 8 } else { 6 }, 6);
    let mut round = Round::new(Settings::classic(size, 2));
    let Some(mut autopilot) = Autopilot::take_over(&round) else { return };
    while let Some(dir) = autopilot.steer(&round).filter(|_| round.score() < 2 * size.cols - 3) {
        round.step(&[dir]);
    }
    let layout = Layout::fit(area.inset(area.height * 0.08), size.cols, size.rows, 4.0);
    painter.rect(area, Look::Classic.palette().ground);
    let scene = Scene::still(&round, Outfit::CLASSIC);
    painter.within(layout.square(0.0, 0.0), 1.0, |painter| {
        things::paint(painter, &scene, &|_| true);
        scene.figure(0).paint(painter, Look::Classic, 0);
    });
}

/// A snake that has just turned up towards the food.
fn pose(size: Size) -> Box<Round> {
    let mut round = Round::new(Settings::classic(size, 1));
    round.step(&[Dir::Up]);
    round
}

/// The picture of a way to play, twice as wide as high.
pub fn emblem(painter: &mut Painter, way: Way, outfit: Outfit, area: Rect, env: &Env) {
    let layout = Layout { cell: area.height / 2.0, ..Layout::default() };
    if matches!(way, Way::Classic | Way::Garden) {
        return Scene::still(&Round::new(Settings::classic(Size::new(4, 2), 1)), outfit)
            .paint(painter, layout);
    }
    painter.within(layout.square(0.0, 0.0), 1.0, |painter| {
        painter.rect(
            Rect::new(0.0, 0.0, 4.0, 2.0),
            if way == Way::Daily { Color::rgb(0x2d5fa8) } else { HEDGE },
        );
        if way == Way::Daily {
            painter.fill(Shape::Rect(Rect::new(1.15, 0.2, 1.7, 1.6), 0.2), Color::WHITE);
            painter.fill(Shape::Rect(Rect::new(1.15, 0.2, 1.7, 0.42), 0.2), Color::rgb(0xe8332a));
            painter.text(date_of(env.today()).2.to_string(), Point::new(2.0, 1.26), 1.0, Color::BLACK);
        } else {
            for (x, y, side) in [(0.8, 1.2, 1.2), (2.0, 0.9, 1.5), (3.2, 1.2, 1.2)] {
                painter.star(square(Point::new(x, y), side), true);
            }
        }
    });
}

pub fn snake_swatch(painter: &mut Painter, outfit: Outfit, area: Rect) {
    let cell = area.width / 2.0;
    Scene::still(&pose(Size::new(9, 3)), outfit).paint(painter, Layout { left: -cell, top: 0.0, cell });
}

pub fn fruit_swatch(painter: &mut Painter, outfit: Outfit, area: Rect) {
    painter.rect(area, ground::LAWN[0]);
    painter.within(area.inset(area.width / 8.0), 20.0, |painter| art::paint(painter, FRUITS[outfit.fruit]));
}
