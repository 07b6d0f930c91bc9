//! The picture of a round. In the classic look, the middle of every cell of a still picture has
//! exactly the colour of what is on it, which outside programs rely on.

mod figure;
mod look;
mod spine;

use super::paint::figure::{Figure, paint_squares, square};
pub use super::paint::look::Look;
use super::paint::spine::center;
use super::play::{Pilot, Play, Stage};
use crate::game::{Color, Env, Layout, Millis, Painter, Rect, Segment, Shape, glide};
use crate::snake::rules::settings::{CELL_PIXELS, Settings, Size};
use crate::snake::{Autopilot, Board, Cell, Round};

const ENDING_MILLIS: Millis = 1000.0;
const WALL: Color = Color::rgb(0x737b87);
const SURROUND: Color = Color::rgb(0x101010);
/// The food, on a square of 20.
const APPLE: &str = "M10 5c4-2.5 8.5 0 8.5 5.5 0 5-4 9.5-8.5 8-4.5 1.5-8.5-3-8.5-8C1.5 5 6 2.5 10 5z";
const LEAF: &str = "M9.5 5.5C9 2 12 0 15.5.5 15.5 3.5 13 5.5 9.5 5.5z";
const SHINE: &str = "M4.4 10q0-2.4 2-3";
/// The width of the wall around the board, in CSS pixels.
const BORDER: f32 = 2.0;
const FEWEST_CELLS_IN_VIEW: f32 = 7.0;

pub fn layout(settings: &Settings, env: &Env) -> Layout {
    let Size { cols, rows } = settings.size;
    if fills_area(settings, env) {
        Layout::centered(env.area, cols, rows, CELL_PIXELS, env.pixel_ratio)
    } else {
        Layout::fit(env.area.inset(BORDER), cols, rows, env.pixel_ratio)
    }
}

fn fills_area(settings: &Settings, env: &Env) -> bool {
    settings.fit && settings.size == Size::filling(env.area)
}

/// How far the animation of a round's end has come, from 0 to 1.
pub fn ending(play: &Play, env: &Env) -> f32 {
    if let Stage::Over(since) = play.stage { glide(env, since, ENDING_MILLIS) } else { 1.0 }
}

pub fn play(painter: &mut Painter, play: &Play, look: Look, env: &Env) {
    let (round, ground) = (&play.round, look.palette().ground);
    let (layout, board) = (layout(round.settings(), env), round.board());
    let surround = if fills_area(round.settings(), env) { ground } else { SURROUND };
    let glide = play.glide().filter(|_| !env.device.reduced_motion);
    let figure = |player| Figure::new(round, player, play.next_dir(player), glide);
    let players = 0..round.snakes().len();
    painter.rect(env.area, surround);
    in_cells(painter, layout, &mut |painter| {
        paint_ground(painter, board, look);
        if let Pilot::Auto(autopilot) = &play.pilot {
            paint_plan(painter, round, &autopilot.plan(round));
        }
        paint_foods(painter, round, look);
        for player in players.clone() {
            if let Some(ghost) = &play.ghost
                && let Some(next) = ghost.next_dirs()
            {
                Figure::new(&ghost.round, player, next[player], glide).paint_ghost(painter);
            }
            figure(player).paint(painter, look, player);
        }
        paint_portals(painter, board);
        if board.wraps {
            // Covers what has slid past the edge.
            paint_border(painter, board, surround, 1.0);
        }
        paint_border(painter, board, if board.wraps { WALL.alpha(0.2) } else { WALL }, BORDER / layout.cell);
        players.clone().for_each(|player| figure(player).paint_ending(painter, ending(play, env)));
    });
}

/// The part of the board around the first snake, since a small picture of all of it shows next to nothing.
pub fn close_up(painter: &mut Painter, round: &Round, look: Look, area: Rect) {
    let (board, snake) = (round.board(), &round.snakes()[0]);
    let whole = bounds(board);
    let side = (FEWEST_CELLS_IN_VIEW + snake.body.len() as f32 / 2.0).min(whole.width.max(whole.height));
    let corner = |middle: f32, length: f32| {
        if length <= side { (length - side) / 2.0 } else { (middle - side / 2.0).min(length - side).max(0.0) }
    };
    let (middle, cell) = (center(board, snake.body[snake.body.len() / 2].cell), area.width / side);
    let (left, top) = (-corner(middle.x, whole.width) * cell, -corner(middle.y, whole.height) * cell);
    painter.rect(area, SURROUND);
    in_cells(painter, Layout { left, top, cell }, &mut |painter| {
        paint_ground(painter, board, look);
        paint_foods(painter, round, look);
        for (player, snake) in round.snakes().iter().enumerate() {
            Figure::new(round, player, snake.heading, None).paint(painter, look, player);
        }
        paint_portals(painter, board);
    });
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
    in_cells(painter, layout, &mut |painter| {
        paint_foods(painter, &round, Look::Classic);
        Figure::new(&round, 0, round.snakes()[0].heading, None).paint(painter, Look::Classic, 0);
    });
}

fn in_cells(painter: &mut Painter, layout: Layout, paint: &mut dyn FnMut(&mut Painter)) {
    painter.within(layout.square(0.0, 0.0), 1.0, paint);
}

fn bounds(board: &Board) -> Rect {
    Rect::new(0.0, 0.0, board.size.cols as f32, board.size.rows as f32)
}

fn paint_ground(painter: &mut Painter, board: &Board, look: Look) {
    let whole = bounds(board);
    painter.rect(whole, look.palette().ground);
    if look != Look::Squares {
        let mut lines = Vec::new();
        for at in 1..board.size.cols {
            lines.push(Rect { x: at as f32 - 0.025, width: 0.05, ..whole });
        }
        for at in 1..board.size.rows {
            lines.push(Rect { y: at as f32 - 0.025, height: 0.05, ..whole });
        }
        painter.fill(Shape::Rects(lines), Color::WHITE.alpha(0.03));
    }
    paint_squares(painter, board, &board.walls, 0.92, WALL);
}

fn paint_foods(painter: &mut Painter, round: &Round, look: Look) {
    let color = look.palette().food;
    if look == Look::Squares {
        // Smaller than a segment, so that its size tells it from the snake too.
        return paint_squares(painter, round.board(), round.foods(), 0.64, color);
    }
    for &food in round.foods() {
        painter.within(square(center(round.board(), food), 1.0), 20.0, |painter| {
            painter.fill(Shape::Art(APPLE), color);
            painter.fill(Shape::Art(LEAF), Color::rgb(0x4c9a3f));
            painter.stroke(Shape::Art(SHINE), Color::WHITE.alpha(0.55), 1.4);
        });
    }
}

fn paint_plan(painter: &mut Painter, round: &Round, plan: &[Cell]) {
    let at = |cell| center(round.board(), cell);
    let mut path = vec![Segment::Move(at(round.snakes()[0].head()))];
    plan.iter().for_each(|&cell| path.push(Segment::Line(at(cell))));
    painter.stroke(Shape::Path(path), Color::WHITE.alpha(0.4), 0.12);
}

/// One pair is round and the other square, so that shape tells them apart as well as colour.
fn paint_portals(painter: &mut Painter, board: &Board) {
    for (index, &portal) in board.portals.iter().enumerate() {
        let (color, roundness) = if index < 2 { (0xffb02e, 0.5) } else { (0xc77dff, 0.12) };
        let ring = |side| Shape::Rect(square(center(board, portal), side), side * roundness);
        painter.fill(ring(0.9), Color::BLACK);
        painter.stroke(ring(0.9), Color::rgb(color), 0.13);
        painter.stroke(ring(0.42), Color::rgb(color).alpha(0.7), 0.08);
    }
}

fn paint_border(painter: &mut Painter, board: &Board, color: Color, width: f32) {
    let Rect { width: right, height: bottom, .. } = bounds(board);
    let sides = vec![
        Rect::new(-width, -width, right + 2.0 * width, width),
        Rect::new(-width, bottom, right + 2.0 * width, width),
        Rect::new(-width, 0.0, width, bottom),
        Rect::new(right, 0.0, width, bottom),
    ];
    painter.fill(Shape::Rects(sides), color);
}
