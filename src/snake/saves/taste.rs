//! What kind of round the player last chose, and how their garden looks.

use crate::game::{Context, Options, Store};
use crate::snake::rules::settings::{Fit, Settings};
use crate::snake::rules::stage::Stage;

const KEY: &str = "snake/taste";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way {
    #[default]
    Classic,
    Garden,
    Daily,
    Journey,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Garden, Self::Daily, Self::Journey];
    const NAMES: [&str; 4] = ["classic", "garden", "daily", "journey"];

    pub fn of(settings: &Settings) -> Self {
        match settings.fit {
            _ if settings.stage.is_some() => Self::Journey,
            _ if settings.day().is_some() => Self::Daily,
            Fit::Large => Self::Garden,
            _ => Self::Classic,
        }
    }
}

impl std::fmt::Display for Way {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(Self::NAMES[*self as usize])
    }
}

impl std::str::FromStr for Way {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index]).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taste {
    pub way: Way,
    /// Of Classic and Garden, the garden was chosen last. The daily round takes its look from that.
    pub likes_garden: bool,
    /// Where the journey goes on, from 0.
    pub stage: usize,
    pub color: usize,
    pub fruit: usize,
}

impl Taste {
    /// How many colours there are, and how many fruits.
    pub const VARIETIES: usize = 6;

    pub fn load(cx: &mut Context) -> Self {
        cx.load(KEY, Self::read).unwrap_or_default()
    }

    pub(super) fn is_stored(store: &Store) -> bool {
        store.get(KEY).is_some()
    }

    fn read(stored: &str) -> Option<Self> {
        let options = Options::parse(stored);
        let index = |name, count| options.get(name)?.parse().ok().filter(|&index| index < count);
        Some(Self {
            way: options.get("way")?.parse().ok()?,
            likes_garden: options.get("garden").is_some(),
            stage: index("stage", Stage::COUNT)?,
            color: index("color", Self::VARIETIES)?,
            fruit: index("fruit", Self::VARIETIES)?,
        })
    }

    /// Changes what is stored, so that another tab's choices stay.
    pub fn change(cx: &mut Context, change: &dyn Fn(&mut Self)) -> Self {
        let mut taste = Self::load(cx);
        change(&mut taste);
        let Self { way, likes_garden, stage, color, fruit } = taste;
        let garden = if likes_garden { "&garden=1" } else { "" };
        cx.save(KEY, &format!("way={way}{garden}&stage={stage}&color={color}&fruit={fruit}"));
        taste
    }

    /// The one of Classic and Garden that was chosen last.
    pub fn free_way(self) -> Way {
        if self.likes_garden { Way::Garden } else { Way::Classic }
    }
}
