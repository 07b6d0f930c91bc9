//! What the author has chosen in the Embed dialog.

use super::mode::Mode;
use crate::game::Options;

/// With `None`, a choice follows the screen.
#[derive(Default)]
pub(super) struct EmbedChoices {
    pub form: Option<Mode>,
    pub starts_here: Option<bool>,
    pub wants_file: bool,
    /// The whole file as a parameter, and the table's revision in it.
    pub file: Option<(Options, u32)>,
}
