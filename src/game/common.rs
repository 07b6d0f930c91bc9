//! The commands that any screen may use.

crate::commands! {
    /// The frame carries these out, but for `Close` where the dialog is the game's own.
    pub enum Common {
        Close = "close",
        Dismiss = "dismiss",
        Settings = "settings",
        Choices = "options",
        OpenFile = "open-file",
        CopyText(String) = "copy-text",
        SendLink(String) = "send-link",
    }
}
