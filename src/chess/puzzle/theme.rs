//! What a puzzle is about.

/// A tactical motif, or the kind of a puzzle's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    BackRankMate,
    Promotion,
    Sacrifice,
    MateIn1,
    MateIn2,
    MateIn3,
    MateIn4,
    /// In five moves or more.
    MateIn5,
    /// The solution saves the game, and doesn't win it.
    Equality,
}

impl Theme {
    pub const ALL: [Theme; 13] = [
        Theme::Fork,
        Theme::Pin,
        Theme::Skewer,
        Theme::DiscoveredAttack,
        Theme::BackRankMate,
        Theme::Promotion,
        Theme::Sacrifice,
        Theme::MateIn1,
        Theme::MateIn2,
        Theme::MateIn3,
        Theme::MateIn4,
        Theme::MateIn5,
        Theme::Equality,
    ];

    /// As lichess spells it.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Fork => "fork",
            Theme::Pin => "pin",
            Theme::Skewer => "skewer",
            Theme::DiscoveredAttack => "discoveredAttack",
            Theme::BackRankMate => "backRankMate",
            Theme::Promotion => "promotion",
            Theme::Sacrifice => "sacrifice",
            Theme::MateIn1 => "mateIn1",
            Theme::MateIn2 => "mateIn2",
            Theme::MateIn3 => "mateIn3",
            Theme::MateIn4 => "mateIn4",
            Theme::MateIn5 => "mateIn5",
            Theme::Equality => "equality",
        }
    }

    pub fn from_name(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The theme of a mate in so many of the solver's moves.
    pub fn mate_in(moves: usize) -> Theme {
        [Theme::MateIn1, Theme::MateIn2, Theme::MateIn3, Theme::MateIn4, Theme::MateIn5]
            [moves.clamp(1, 5) - 1]
    }

    /// Its letter in the data file.
    pub(super) fn letter(self) -> char {
        char::from(b"fpkdbqs12345e"[self as usize])
    }
}

/// A set of themes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Themes(u16);

impl Themes {
    pub const NONE: Themes = Themes(0);

    pub fn contains(self, theme: Theme) -> bool {
        self.0 >> theme as u16 & 1 == 1
    }

    #[must_use]
    pub fn with(self, theme: Theme) -> Themes {
        Themes(self.0 | 1 << theme as u16)
    }

    /// In the order of [`Theme::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(move |&theme| self.contains(theme))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Themes {
        themes.into_iter().fold(Themes::NONE, Themes::with)
    }
}
