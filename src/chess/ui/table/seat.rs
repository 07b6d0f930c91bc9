//! What a table's owner says of a player.

use crate::chess::rules::clock::Face;

#[derive(Clone, Debug, Default)]
pub struct Seat {
    /// Where it is empty, the record's tags or the colour give the name.
    pub name: String,
    pub face: Option<Face>,
}
