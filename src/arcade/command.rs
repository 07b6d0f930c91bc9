//! The frame's commands.

crate::commands! {
    pub enum Command {
        Picker = "picker",
        Game(String) = "game",
        Menu = "menu",
        Help = "help",
        ShareResult = "share:result",
        Calendar = "calendar",
        Statistics = "statistics",
        Mute = "mute",
        FullScreen = "full-screen",
        StartOver = "start-over",
        Export = "export",
        Erase = "erase",
        EraseConfirmed = "erase:confirmed",
        CancelReading = "cancel-reading",
        AboutFile = "about-file",
        Retry = "retry",
        FetchFile = "fetch-file",
        Reload = "reload",
        CopyInstead = "copy-instead",
        MyGames = "games",
    }
}

/// What scripts may do in every game. None of these reads or destroys what is saved.
pub const FOR_SCRIPTS: [&str; 21] = [
    "undo",
    "redo",
    "restart",
    "pause",
    "share",
    "hint",
    "solve",
    "autopilot",
    "invite",
    "games",
    "start-over",
    "menu",
    "settings",
    "options",
    "calendar",
    "statistics",
    "help",
    "embed",
    "picker",
    "close",
    "dismiss",
];
