//! Live play through an MQTT relay, without any I/O of its own.
//!
//! Each seat keeps a signed, append-only page of its own acts. The game is a pure function of the
//! two pages, and of two versions of a page the longer wins. So messages may be lost, repeated or
//! late, and two players who hold the same pages can't disagree.
//!
//! From the inside out: `act`, `round` (pages to game), `signed_record` (merging),
//! `peer` (when to speak), `crypto`, `mqtt`, and `client`, which joins the last three.

mod act;
mod client;
mod crypto;
mod fields;
mod mqtt;
mod peer;
mod round;
mod signed_record;
mod terms;

pub use act::{Deed, Offer};
pub use client::Client;
pub use crypto::{Cipher, Invitation, SeatKey, Signer};
pub use mqtt::{Arrival, Command, Refusal, Session};
pub use peer::Peer;
pub use round::{Ending, Round};
pub use signed_record::{Rejected, Seat};
pub use terms::Terms;

/// Wall-clock time, which goes on across a reload and while a phone sleeps.
pub type WallMs = u64;
