//! The settings that a link, or the player's own way of playing, stands for.

use crate::game::{Context, Env, Options, daily};
use crate::snake::saves::{self, taste::Way};
use crate::snake::{Fit, Settings, Speed, Stage};

/// A round that nothing else is said of. The garden is slower, and more so for fingers.
fn usual(is_garden: bool, env: &Env) -> Settings {
    let usual = Settings { seed: env.random_seed().into(), ..Settings::USUAL };
    let speed = if env.device.touch { Speed::Gentle } else { Speed::Slow };
    if is_garden { Settings { fit: Fit::Large, speed, ..usual } } else { usual }
}

pub fn of_link(link: &Options, has_garden_look: bool, env: &Env) -> Settings {
    let usual = usual(has_garden_look || link.get("stage").is_some(), env);
    daily::day_of(link, env).map_or_else(|| Settings::read(link, usual, env.area), Settings::daily)
}

/// Only the journey reads `stage`.
pub fn own(way: Way, stage: usize, cx: &mut Context) -> Settings {
    let choices = saves::load_choices(cx, usual(way != Way::Classic, cx));
    match way {
        Way::Classic | Way::Garden => choices,
        Way::Daily => Settings::daily(cx.today()),
        Way::Journey => Settings { speed: choices.speed, ..Stage::of_journey(stage).settings() },
    }
}
