//! A game in the frame: its stack of screens, and the addresses that they stand for.

use crate::game::{Cover, Game, Options, Rect, Screen};

/// A screen, and the kept game that it shows.
pub struct Layer {
    pub screen: Box<dyn Screen>,
    /// The play area that it last heard of.
    pub area: Option<Rect>,
    /// The kept game's key, once there is one.
    pub key: Option<String>,
    /// The screen's record when it was last asked. Until that changes there is nothing to save.
    pub record: Option<String>,
    /// The kept game's record when this tab last read or wrote it.
    pub stored: Option<String>,
    /// The kept game is from before this screen, so what doesn't continue it becomes another.
    pub is_guarded: bool,
    /// The id that it signs with, and the count of its last write. One screen's records follow from
    /// each other, which one tab's need not.
    pub writer: Option<(u32, u32)>,
}

impl Layer {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, area: None, key: None, record: None, stored: None, is_guarded: false, writer: None }
    }
}

pub struct Slot {
    pub game: &'static dyn Game,
    /// The game itself, then what covers it. Empty until it is opened.
    pub layers: Vec<Layer>,
    /// The link parameters that the game stands for; none for the player's own.
    pub address: Options,
    /// Those that it was opened with. An embed keeps them as its address, whatever its reader goes on to.
    pub home: Options,
    /// The reader of an embed has gone on to another address.
    pub has_moved_on: bool,
    /// An address that shows in place of those for a while, such as that of a game with a friend.
    pub detour: Option<Options>,
    /// The options whose file it waits for, and whether fetching that has failed.
    pub awaited: Option<(Options, bool)>,
    /// The day on which it was opened, or last on screen.
    pub day: u32,
    /// The store has changed under its screens.
    pub is_stale: bool,
    /// That was another tab's doing.
    pub has_heard_a_tab: bool,
    /// It follows another tab, and so does nothing by itself until the player turns to it.
    pub is_following: bool,
}

impl Slot {
    pub fn new(game: &'static dyn Game) -> Self {
        let (address, home) = Default::default();
        Self {
            game,
            layers: Vec::new(),
            address,
            home,
            has_moved_on: false,
            detour: None,
            awaited: None,
            day: 0,
            is_stale: false,
            has_heard_a_tab: false,
            is_following: false,
        }
    }

    /// The screen whose picture shows.
    pub fn screen(&self) -> Option<&dyn Screen> {
        self.layers.iter().map(|layer| &*layer.screen).rfind(|screen| screen.covers() != Cover::Dialog)
    }

    pub fn shown_address(&self, is_embedded: bool) -> &Options {
        self.detour.as_ref().unwrap_or(if is_embedded { &self.home } else { &self.address })
    }
}
