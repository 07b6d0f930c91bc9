//! Snake. Unstable.
//!
//! | room | holds |
//! | --- | --- |
//! | `rules` | Settings, the board, and a [`Round`], a step at a time. |
//! | [`mod@format`] | A round as text, for links and saves. |
//! | `autopilot` | The player that fills the board. |
//! | `saves` | Choices and best rounds. |
//! | `ui` | A round in real time: input, labels, buttons and the picture. |

mod autopilot;
pub mod format;
mod game;
mod rules;
mod saves;
mod ui;

pub use autopilot::Autopilot;
pub use game::Snake;
pub use rules::board::{Board, Cell};
pub use rules::round::{Obstacle, Round, Serpent};
pub use rules::settings::{Mode, Settings, Size, Speed};
