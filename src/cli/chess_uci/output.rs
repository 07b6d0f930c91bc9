//! Standard output, which both threads write to.

use std::io::Write;

/// Prints a line. If nobody listens any more, the input is about to end too.
pub fn say(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
