//! The commands of Snake's screen.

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
    }
}
