//! The commands of Snake's screen.

use crate::snake::saves::taste::Way;

crate::commands! {
    pub enum Command {
        Start = "start",
        StartNow = "start-now",
        Pause = "pause",
        Restart = "restart",
        Autopilot = "autopilot",
        Replay = "replay",
        Faster = "faster",
        Race = "race",
        RaceBest = "race-best",
        Daily = "daily",
        Usual = "usual",
        Modes = "modes",
        Slow = "slow",
        Begin(Way) = "way",
        /// A tile of the modes, by its place.
        Tile(usize) = "tile",
        /// From 1.
        Stage(usize) = "stage",
        Next = "next",
        Color(usize) = "color",
        Fruit(usize) = "fruit",
    }
}
