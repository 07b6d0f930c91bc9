//! The picture of a round. In the classic look, the middle of every cell of a still picture has
//! exactly the colour of what is on it, which outside programs rely on.

mod art;
mod character;
mod dark;
mod figure;
mod ground;
mod layers;
mod look;
mod scene;
mod small;
mod spine;
mod things;

pub use character::until_eyelids_move;
pub use look::{Look, Outfit};
pub use scene::Scene;
pub use small::{Swatch, card, close_up, emblem, fruit_swatch, snake_swatch};

use self::figure::Figure;
use self::layers::BORDER;
use self::spine::center;
use super::play::{Phase, Pilot, Play};
use super::text;
use crate::game::{Color, Env, Layout, Painter, Point, Rect, Segment, Shape, Status, glide};
use crate::snake::rules::settings::CELL_PIXELS;
use crate::snake::{Cell, Fit, Round, Settings, Size};

/// The least of the hedge that shows around the garden, in CSS pixels.
const HEDGE_WIDTH: f32 = 7.0;
/// On a touch screen, a board whose cells would be smaller than this is not shown whole.
const SMALLEST_TOUCH_CELL: f32 = 10.0;
/// Its cells then have this size, and the view follows the head.
const FOLLOWED_CELL: f32 = 15.0;

pub fn layout(play: &Play, look: Look, env: &Env) -> Layout {
    let Size { cols, rows } = play.round.settings().size;
    if fills_area(play.round.settings(), look, env) {
        return Layout::centered(env.area, cols, rows, CELL_PIXELS, env.pixel_ratio);
    }
    let area = env.area.inset(if look == Look::Garden { HEDGE_WIDTH } else { BORDER });
    let (whole, cell) = (Layout::fit(area, cols, rows, env.pixel_ratio), FOLLOWED_CELL);
    if whole.cell >= SMALLEST_TOUCH_CELL || !env.device.touch || play.is_flown() {
        return whole;
    }
    let figure = Figure::new(&play.round, 0, play.next_dir(0), glide_of(play, env));
    let head = figure.spine.point(figure.head);
    let corner = |start: f32, room: f32, cells: usize, head: f32| match room - cell * cells as f32 {
        spare @ 0.0.. => start + spare / 2.0,
        // Not `clamp`, whose panic would bring in the printing of floats.
        spare => start + (room / 2.0 - cell * head).max(spare).min(0.0),
    };
    Layout {
        left: corner(area.x, area.width, cols, head.x),
        top: corner(area.y, area.height, rows, head.y),
        cell,
    }
}

/// Where a cell lies on the canvas.
pub fn square_of(round: &Round, cell: Cell, layout: Layout) -> Rect {
    let (x, y) = round.board().xy(cell);
    layout.square(x as f32, y as f32)
}

fn fills_area(settings: &Settings, look: Look, env: &Env) -> bool {
    look != Look::Garden && settings.fit == Fit::Area && settings.size == Size::filling(env.area)
}

fn glide_of(play: &Play, env: &Env) -> Option<f32> {
    play.glide().filter(|_| !env.device.reduced_motion)
}

/// How far the animation of a round's end has come, from 0 to 1.
pub fn ending(play: &Play, look: Look, env: &Env) -> f32 {
    let millis = if look == Look::Garden { 1600.0 } else { 1000.0 };
    if let Phase::Over(since) = play.phase { glide(env, since, millis) } else { 1.0 }
}

pub fn play(painter: &mut Painter, play: &Play, outfit: Outfit, env: &Env) {
    let (round, look, mut layout) = (&play.round, outfit.look, layout(play, outfit.look, env));
    let scene = Scene {
        round,
        outfit,
        next: [0, 1].map(|player| play.next_dir(player)),
        glide: glide_of(play, env),
        ending: ending(play, look, env),
        now: Some(env.now).filter(|_| !env.device.reduced_motion && play.phase != Phase::Paused),
        is_lit: matches!(play.status(), Status::Ready | Status::Over),
    };
    let (surround, overlap) = if fills_area(round.settings(), look, env) {
        // Whole cells may leave no room for the wall.
        let margin = (layout.left - env.area.x).min(layout.top - env.area.y);
        (look.palette().ground, (BORDER - margin).max(0.0))
    } else {
        (scene.surround(), 0.0)
    };
    if let Some(snake) = round.snakes().iter().find(|snake| snake.hit.is_some() && look == Look::Garden) {
        // The board gives way, and swings back.
        let jolt = layout.cell
            * (0.12 * scene::arc(scene.ending * 14.0) - 0.05 * scene::arc(scene.ending * 14.0 - 1.0));
        let along = spine::unit(snake.heading);
        (layout.left, layout.top) = (layout.left + along.x * jolt, layout.top + along.y * jolt);
    }
    painter.rect(env.area, surround);
    scene.paint_with(painter, layout, surround, overlap, &|painter| {
        if let Pilot::Auto(autopilot) = &play.pilot {
            paint_plan(painter, round, &autopilot.plan());
        }
        let Some((ghost, next)) = play.ghost.as_ref().and_then(|ghost| Some((ghost, ghost.next_dirs()?)))
        else {
            return;
        };
        for (player, &next) in next.iter().enumerate().take(round.settings().people()) {
            Figure::new(&ghost.round, player, next, scene.glide).paint_ghost(painter, look);
        }
    });
    paint_pointers(painter, round, layout, env.area);
    if play.phase == Phase::Ready && round.settings().rival.is_some() {
        paint_name_tag(painter, round, layout);
    }
    if look == Look::Garden && (play.phase == Phase::Paused || play.count().is_some()) {
        paint_wait(painter, play.count(), env.area.center());
    }
}

fn paint_plan(painter: &mut Painter, round: &Round, plan: &[Cell]) {
    let at = |cell| center(round.board(), cell);
    let mut path = vec![Segment::Move(at(round.snakes()[0].head()))];
    plan.iter().for_each(|&cell| path.push(Segment::Line(at(cell))));
    painter.stroke(Shape::Path(path), Color::WHITE.alpha(0.4), 0.12);
}

/// Says which snake is the player's.
fn paint_name_tag(painter: &mut Painter, round: &Round, layout: Layout) {
    let head = square_of(round, round.snakes()[0].head(), layout);
    let tag = Rect::new(head.center().x - 24.0, head.y - 29.0, 48.0, 22.0);
    painter.fill(Shape::Rect(tag, 11.0), Color::WHITE);
    painter.line(tag.center(), Point::new(tag.center().x, head.y - 4.0), Color::WHITE, 4.0);
    painter.text(text::YOU, tag.center(), 14.0, Color::BLACK);
}

/// Marks the edge of the view beyond which a food lies.
fn paint_pointers(painter: &mut Painter, round: &Round, layout: Layout, area: Rect) {
    for thing in round.aims() {
        let aim = square_of(round, thing.cell, layout).center();
        if !area.contains(aim) {
            let edge =
                Point::new(aim.x.min(area.width - 5.0).max(5.0), aim.y.min(area.height - 5.0).max(5.0));
            painter.stroke(Shape::Circle(edge, 9.0), Color::rgb(0xff4b3e), 3.0);
        }
    }
}

/// The garden's labels are small, and off the board where the player isn't looking.
fn paint_wait(painter: &mut Painter, count: Option<u32>, middle: Point) {
    painter.circle(middle, 40.0, Color::BLACK.alpha(0.45));
    match count {
        Some(count) => {
            painter.text(count.to_string(), Point::new(middle.x, middle.y + 3.0), 48.0, Color::WHITE)
        }
        None => {
            let bar = |dx| Rect::new(middle.x + dx, middle.y - 16.0, 9.0, 32.0);
            painter.fill(Shape::Rects(vec![bar(-13.0), bar(4.0)]), Color::WHITE);
        }
    }
}
