//! The commands of play on this device.

crate::commands! {
    pub enum Command {
        Undo = "undo",
        Redo = "redo",
        Pause = "pause",
        MainLine = "main-line",
        Resign = "resign",
        ResignWhite = "resign:white",
        ResignBlack = "resign:black",
        Draw = "draw",
        DrawAgreed = "draw:agreed",
        Restart = "restart",
        Rematch = "rematch",
        New = "new",
        Start = "start",
        Minutes = "minutes",
        Increment = "increment",
        Paste = "paste",
        FileGames = "file-games",
        Choose(usize) = "choose",
        Hint = "hint",
        Evaluation = "evaluation",
        Review = "review",
        NextFault = "next-fault",
        Better = "better",
        Edit = "edit",
        Flip = "flip",
    }
}
