//! The editor's commands.

crate::commands! {
    pub enum Command {
        Undo = "undo",
        Redo = "redo",
        NewLevel = "new-level",
        Tool(usize) = "tool",
        Try = "try",
        Keep = "keep",
        KeepCopy = "keep-copy",
        Rotate = "rotate",
        Mirror = "mirror",
        Flip = "flip",
        Duplicate = "duplicate",
        Clear = "clear",
        Done = "done",
        CopyLevel = "copy-level",
    }
}
