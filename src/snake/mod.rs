//! Snake. Unstable.
//!
//! | module | holds |
//! | --- | --- |
//! | `settings`, `board`, `rules` | A [`Round`], a step at a time. |
//! | [`record`] | A round as text, for links and saves. |
//! | `autopilot` | The player that fills the board. |
//! | `play` | A round in real time. |
//! | `session`, `saves` | One round after another, and what is kept of them. |
//! | `screen`, `view`, `choices`, `paint` | Input, labels and buttons, the settings, and the picture. |

mod autopilot;
mod board;
mod choices;
mod game;
mod paint;
mod play;
pub mod record;
mod rules;
mod saves;
mod screen;
mod session;
mod settings;
mod text;
mod view;

pub use autopilot::Autopilot;
pub use board::{Board, Cell};
pub use game::Snake;
pub use rules::{Obstacle, Round, Serpent};
pub use settings::{Mode, Settings, Size, Speed};
