//! Snake. Unstable.
//!
//! | room | holds |
//! | --- | --- |
//! | `rules` | Settings, the board, the twists, the stages, and a [`Round`], a step at a time. |
//! | [`mod@format`] | A round as text, for links and saves. |
//! | `autopilot` | The player that fills the board. |
//! | `rival` | The computer's snake in a duel. |
//! | `saves` | Choices and best rounds. |
//! | `ui` | A round in real time: input, labels, buttons and the picture. |

mod autopilot;
pub mod format;
mod game;
mod rival;
mod rules;
mod saves;
mod ui;

pub use autopilot::Autopilot;
pub use game::Snake;
pub use rival::Rival;
pub use rules::board::{Board, Cell};
pub use rules::round::Round;
pub use rules::serpent::Obstacle;
pub(crate) use rules::serpent::Serpent;
pub use rules::settings::{Fit, Mode, Settings, Size, Speed};
pub use rules::stage::Stage;
pub use rules::thing::Kind;
pub(crate) use rules::thing::Thing;
pub use rules::twist::{Twist, Twists};
