//! The commands that any chess screen answers alike.

crate::commands! {
    pub enum Command {
        First = "first",
        Previous = "previous",
        Next = "next",
        Last = "last",
        Goto(usize) = "goto",
        /// The same, from the choices at a fork.
        Branch(usize) = "branch",
        Unfold(usize) = "unfold",
        Promote(char) = "promote",
        Move = "move",
        Undo = "undo",
        Flip = "flip",
        CopyFen = "copy-fen",
        CopyPgn = "copy-pgn",
        DownloadPgn = "download-pgn",
        /// The same, in place of a link that is too long.
        SendPgn = "send-pgn",
    }
}
