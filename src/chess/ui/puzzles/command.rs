//! The commands of the screen for exercises and puzzles.

crate::commands! {
    pub enum Command {
        Hint = "hint",
        Restart = "restart",
        Undo = "undo",
        /// The next exercise, once this one is solved.
        Next = "next",
        Skip = "skip",
        /// A step through the moves, since `next` is taken.
        Forward = "forward",
        Overview = "overview",
        Choose(usize) = "exercise",
        Theme(String) = "theme",
        Fitting = "fitting-puzzle",
        Missed = "missed-puzzles",
        Daily = "daily",
        Run = "run",
        FetchAgain = "fetch-again",
        Analyse = "analyse",
        Leave = "leave-puzzles",
    }
}
