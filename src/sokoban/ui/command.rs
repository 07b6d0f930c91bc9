//! The commands of a level in play.

crate::commands! {
    pub enum Command {
        Undo = "undo",
        Redo = "redo",
        Restart = "restart",
        GoBack = "go-back",
        Pause = "pause",
        Replay = "replay",
        Cancel = "cancel",
        Hint = "hint",
        Solve = "solve",
        Improve = "improve",
        Next = "next",
        /// To the next level of the path, where that is not the next by number. It shares the
        /// name of `Next`, so that a button that changes between them keeps the focus.
        Onward = "next:path",
        /// Likewise to the one before.
        Backward = "previous:path",
        Reverse = "reverse",
        StopWatching = "stop-watching",
        Snapshots = "snapshots",
        Marks = "marks",
        Turn = "turn",
        Plain(bool) = "plain",
        Previous = "previous",
        Levels = "levels",
        Daily = "daily",
        Paste = "paste",
        Solutions = "solutions",
        Edit = "edit",
        EditLevel = "edit-level",
        CopyMoves = "copy-moves",
        CopyLevel = "copy-level",
    }
}
