//! The commands that any chess screen answers alike.

crate::commands! {
    pub enum Command {
        First = "first",
        Previous = "previous",
        Next = "next",
        Last = "last",
        Goto(usize) = "goto",
        Promote(char) = "promote",
        Move = "move",
        Undo = "undo",
        Flip = "flip",
        CopyFen = "copy-fen",
        CopyPgn = "copy-pgn",
        DownloadPgn = "download-pgn",
    }
}
