//! Settings as they are spelled in links and saves.

use super::settings::{Fit, Mode, Settings, Size, Speed};
use super::stage::Stage;
use super::text;
use super::twist::{Twist, Twists};
use crate::game::{Options, Rect};

const MODE_NAMES: [&str; 7] = ["classic", "wrap", "maze", "portals", "speedup", "peaceful", "duel"];
/// What each of those names stands for.
const MODES: [(Mode, Twists); 7] = [
    (Mode::Classic, Twists::NONE),
    (Mode::Classic, Twists::of(Twist::Wrap)),
    (Mode::Classic, Twists::of(Twist::Maze)),
    (Mode::Classic, Twists::of(Twist::Portals)),
    (Mode::Classic, Twists::of(Twist::Speedup)),
    (Mode::Peaceful, Twists::NONE),
    (Mode::Duel, Twists::NONE),
];
const FITS: [&str; 3] = ["0", "1", "large"];

impl Settings {
    /// What a link means where it says nothing.
    pub(crate) const USUAL: Self = Self { fit: Fit::Area, ..Self::classic(Size::new(0, 0), 0) };

    /// What the options say. `usual` gives the speed, the fit and the seed where they don't.
    pub(crate) fn read(options: &Options, usual: Self, area: Rect) -> Self {
        let speed = options.one_of("speed", &Speed::NAMES).map_or(usual.speed, |index| Speed::ALL[index]);
        if let Some(stage) = count(options, "stage", Stage::COUNT) {
            return Self { speed, ..Stage::of_journey(stage - 1).settings() };
        }
        let named = options.one_of("mode", &MODE_NAMES);
        let ((mode, twist), rival) = (MODES[named.unwrap_or(0)], count(options, "rival", Self::RIVALS));
        if rival.is_some() && mode == Mode::Peaceful {
            options.refuse("rival", text::RIVAL_FOR_DUEL.get());
        }
        let rules = Self {
            mode: if rival.is_some() && mode == Mode::Classic { Mode::Duel } else { mode },
            twists: twist
                .iter()
                .fold(options.read("twists", Twists::parse).unwrap_or_default(), Twists::with),
            rival,
            speed,
            maze: count(options, "maze", Self::MAZES).map_or(0, |maze| maze - 1),
            foods: 1 + 2 * options.one_of("foods", &Self::FOODS).unwrap_or(0),
            seed: options.number("seed", 0, u64::MAX).unwrap_or(usual.seed),
            ..usual
        };
        let size = options.read("size", |value| {
            let (least, longest_side) = rules.size_limits();
            let size = Some(Size::parse(value)?).filter(|&size| Self { size, ..rules }.tidied().size == size);
            size.ok_or_else(|| text::SIZE_FOR_MODE.with(&[&least, &longest_side]))
        });
        let fit =
            options.one_of("fit", &FITS).and_then(|index| [None, Some(Fit::Area), Some(Fit::Large)][index]);
        match size {
            Some(size) => Self { size, fit: fit.unwrap_or(Fit::Fixed), ..rules }.tidied(),
            None => Self { fit: fit.unwrap_or(usual.fit), ..rules }.fitted_to(area),
        }
    }

    /// Whether `mode` alone spells these rules.
    pub(super) fn is_plain(&self) -> bool {
        self.stage.is_none() && MODES.contains(&(self.mode, self.twists))
    }

    /// The value of `mode`: that of a twist, if it is the only one.
    pub fn mode_name(&self) -> &'static str {
        let find = |twists| MODES.iter().position(|&named| named == (self.mode, twists));
        MODE_NAMES[find(self.twists).or(find(Twists::NONE)).unwrap_or(0)]
    }

    /// What a player chooses: all but the seed and the play area's size.
    pub(crate) fn choices(&self) -> Options {
        let mut options = Options::default();
        if let Some(stage) = self.stage {
            return options.with("stage", &(stage + 1).to_string());
        }
        options.set("mode", self.mode_name());
        if !self.is_plain() {
            options.set("twists", &self.twists.write());
        }
        if self.twists.contains(Twist::Maze) {
            options.set("maze", &(self.maze + 1).to_string());
        }
        if let Some(rival) = self.rival {
            options.set("rival", &rival.to_string());
        }
        let options = options.with("speed", self.speed.name()).with("foods", &self.foods.to_string());
        match self.fit {
            Fit::Fixed => options.with("size", &self.size.to_string()),
            Fit::Area => options,
            Fit::Large => options.with("fit", FITS[Fit::Large as usize]),
        }
    }

    /// The options that [`Self::read`] gives these settings for, on any device.
    pub(crate) fn options(&self) -> Options {
        if self.stage.is_some() {
            return self.choices().with("speed", self.speed.name());
        }
        let mut options = self.choices().with("size", &self.size.to_string());
        if self.fit != Fit::Fixed {
            options.set("fit", FITS[self.fit as usize]);
        }
        options.with("seed", &self.seed.to_string())
    }
}

fn count(options: &Options, name: &str, most: usize) -> Option<usize> {
    options.number(name, 1, most as u64).map(|number| number as usize)
}
