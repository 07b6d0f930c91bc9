//! The editor's commands.

crate::commands! {
    pub enum Command {
        Undo = "undo",
        Redo = "redo",
        NewLevel = "new-level",
        Tool(usize) = "tool",
        Try = "try",
        Keep = "keep",
        Done = "done",
        CopyLevel = "copy-level",
    }
}
