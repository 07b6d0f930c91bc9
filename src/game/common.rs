//! The commands that any screen may use.

crate::commands! {
    /// The frame carries these out, but for `ShowResult`, and `Close` where the dialog is the game's own.
    pub enum Common {
        Close = "close",
        Dismiss = "dismiss",
        Settings = "settings",
        Choices = "options",
        Share = "share",
        Embed = "embed",
        /// For a game of the day that is finished: show the best that the player made of it.
        ShowResult = "show-result",
        OpenFile = "open-file",
        CopyText(String) = "copy-text",
        SendLink(String) = "send-link",
    }
}
