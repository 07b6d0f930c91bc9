//! The tiles of the modes. Each plays a small round that shows its rule.

use super::command::Command;
use super::names::{self, ALONE, RIVAL};
use super::paint::{Outfit, Scene};
use super::text;
use crate::game::{Env, Layout, Millis, Store, Widget};
use crate::snake::{Mode, Round, Settings, Stage, Twist, Twists, format, saves};

/// Sixteen pictures are drawn anew this often.
pub const FRAME_MILLIS: Millis = 50.0;
/// The samples run at this share of their speed.
const PACE: f64 = 0.42;
/// With reduced motion, they stand at this step.
const STILL_STEP: usize = 9;
const CELL: u16 = 15;

pub fn is_on(tile: usize, settings: &Settings) -> bool {
    Twist::ALL.get(tile).map_or(names::company(settings) == tile, |&twist| settings.twists.contains(twist))
}

/// Turns a twist on or off, or says who plays.
pub fn set(tile: usize, is_on: bool, settings: &mut Settings) {
    match Twist::ALL.get(tile) {
        Some(&twist) if is_on => settings.twists = settings.twists.with(twist),
        Some(&twist) => settings.twists = settings.twists.without(twist),
        None => {
            settings.mode = [Mode::Classic, Mode::Peaceful, Mode::Duel][(tile - ALONE).min(2)];
            settings.rival = (tile == RIVAL).then(|| settings.rival.unwrap_or(1));
        }
    }
}

/// For each tile, the best score with its rule alone and the other choices as they are.
pub fn bests(settings: Settings, store: &Store) -> Vec<usize> {
    let best = |tile| {
        let mut alone = Settings { mode: Mode::Classic, twists: Twists::NONE, seed: 0, ..settings };
        set(tile, true, &mut alone);
        saves::peek_best(store, &alone.tidied()).map_or(0, |round| round.score())
    };
    (0..=RIVAL).map(best).collect()
}

pub fn gallery(
    tiles: std::ops::Range<usize>,
    settings: &Settings,
    bests: &[usize],
    outfit: Outfit,
    env: &Env,
) -> Widget {
    let card = |tile: usize| {
        let mut parts = vec![
            picture(tile, outfit, env),
            Widget::text(names::RULES.item(tile)).strong(),
            Widget::text(names::LINES.item(tile)).quiet(),
        ];
        let best = bests.get(tile).filter(|&&best| best > 0);
        parts.extend(best.map(|best| Widget::text(text::BEST.with(&[best])).class("record")));
        Widget::card(Command::Tile(tile), parts).pressed(is_on(tile, settings))
    };
    Widget::gallery(tiles.map(card).collect()).leaves_start()
}

fn picture(tile: usize, outfit: Outfit, env: &Env) -> Widget {
    const LOOP_MILLIS: Millis = 7000.0;
    let stage = Stage::sample(tile);
    let (mut round, size) = (Round::of_stage(stage), stage.settings().size);
    let moves = format::read_moves(stage.property("Run").unwrap_or_default(), round.snakes().len())
        .unwrap_or_default();
    let next = |round: &Round| {
        Some([*moves[0].get(round.ticks())?, *moves[round.snakes().len() - 1].get(round.ticks())?])
    };
    let (mut left, is_still) = (env.now % LOOP_MILLIS * PACE, env.device.reduced_motion);
    while let Some(dirs) = next(&round)
        .filter(|_| if is_still { round.ticks() < STILL_STEP } else { left >= round.step_millis() })
    {
        left -= round.step_millis();
        round.step(&dirs);
    }
    let mut scene = Scene { is_lit: false, ..Scene::still(&round, outfit) };
    if let Some(next) = next(&round).filter(|_| !is_still) {
        (scene.next, scene.glide) = (next, Some((left / round.step_millis()) as f32));
    }
    Widget::picture("", size.cols as u16 * CELL, size.rows as u16 * CELL, |painter, _| {
        scene.paint(painter, Layout { cell: CELL.into(), ..Layout::default() });
    })
}
