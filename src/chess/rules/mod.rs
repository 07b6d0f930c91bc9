//! The rules of chess: positions, their legal moves, and how a game ends.
//!
//! ```
//! use gridcade::chess::rules::{Color, Outcome, Position};
//!
//! let mut position = Position::start();
//! for text in ["f2f3", "e7e5", "g2g4", "d8h4"] {
//!     position = position.play(position.uci_move(text).unwrap());
//! }
//! let mate = Outcome::Checkmate { winner: Color::Black };
//! assert_eq!(position.outcome(&[]), Some(mate));
//! ```

mod bitboard;
mod castling;
mod castling_field;
pub mod clock;
mod error;
mod fen;
mod generate;
mod keys;
mod legality;
mod letters;
mod moves;
mod outcome;
mod piece;
mod position;
pub mod record;
pub(crate) mod san;
mod setup;
mod square;
mod starts;
mod tables;
mod text;

pub use bitboard::Bitboard;
pub(crate) use castling::{Castling, Wing};
pub(crate) use error::FenError;
pub use error::SetupError;
pub use letters::{Letters, with_figurines};
pub use moves::Move;
pub use outcome::Outcome;
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub(crate) use san::read_move_in;
pub use san::{MoveError, San, read_move, read_typed_move};
pub use setup::Setup;
pub use square::Square;
pub(crate) use tables::{Tables, tables};
