//! Play by link: the whole game travels in the address, as `[FEN.]MOVES.SIDE[RESIGNED].ID`.

use super::hex;
use super::history::History;
use super::notation::{color, letter, read_start, write_start};
use crate::chess::rules::{Color, FenError, Move, Position};

pub(crate) const ID_BYTES: usize = 6;

/// A game as one of its players holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostGame {
    id: [u8; ID_BYTES],
    history: History,
    side: Color,
    resigned: Option<Color>,
}

/// Why a link can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    /// The id comes last, so that a link that was cut short shows as such.
    Incomplete,
    Start(FenError),
    /// The move's number, and its text.
    Move(u32, String),
}

/// How a link stands to the stored game of the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Same,
    /// It adds only what the friend did.
    Answer,
    Older,
    /// It continues the game, but with moves of this player's that were not made on this device.
    Ahead,
    /// With the number of the move at which the two part.
    Different(u32),
}

impl PostGame {
    pub fn new(id: [u8; ID_BYTES], start: Position, side: Color) -> Self {
        Self { id, history: History::new(start), side, resigned: None }
    }

    /// Reads a link or a saved game, and checks every move by the rules.
    pub fn parse(text: &str) -> Result<Self, BadLink> {
        let mut fields = text.trim().split('.').rev();
        let id = fields.next().and_then(hex::decode).ok_or(BadLink::Incomplete)?;
        let (side, resigned) = fields.next().and_then(parse_sides).ok_or(BadLink::Incomplete)?;
        let moves = fields.next().ok_or(BadLink::Incomplete)?;
        let start = match fields.next() {
            Some(fen) => read_start(&fen.replace('_', " ")).map_err(BadLink::Start)?,
            None => Position::start(),
        };
        let history = replay(start, moves)?;
        Ok(Self { id, side, resigned: resigned.filter(|_| history.outcome().is_none()), history })
    }

    /// The text that this player stores.
    pub fn saved(&self) -> String {
        self.text_for(self.side)
    }

    /// The text that the friend is sent.
    pub fn link(&self) -> String {
        self.text_for(!self.side)
    }

    fn text_for(&self, reader: Color) -> String {
        let mut text = String::new();
        if *self.history.start() != Position::start() {
            text = write_start(self.history.start()).replace(' ', "_") + ".";
        }
        for played in self.history.moves() {
            text += &played.to_string();
        }
        text.push('.');
        text.push(letter(reader));
        if let Some(resigned) = self.resigned {
            text.push(letter(resigned));
        }
        text + "." + &self.id()
    }

    pub fn id(&self) -> String {
        hex::encode(&self.id)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The colour that the holder plays.
    pub fn side(&self) -> Color {
        self.side
    }

    pub(crate) fn resigned(&self) -> Option<Color> {
        self.resigned
    }

    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.history.outcome().is_some()
    }

    pub(crate) fn is_my_turn(&self) -> bool {
        !self.is_over() && self.history.turn() == self.side
    }

    pub fn play(&mut self, chosen: Move) -> bool {
        self.is_my_turn() && self.history.play(chosen).is_some()
    }

    /// Only in one's turn, since a resignation that crossed a move would part the two histories.
    pub fn resign(&mut self) -> bool {
        let allowed = self.is_my_turn();
        if allowed {
            self.resigned = Some(self.side);
        }
        allowed
    }

    /// The same game, held by the player of `side`.
    pub(crate) fn held_by(self, side: Color) -> Self {
        Self { side, ..self }
    }

    /// Judges a link against this, the stored game, whichever side the link was meant for.
    pub fn standing(&self, link: &Self) -> Standing {
        let (mine, theirs) = (self.history.moves(), link.history.moves());
        let adds_only_friends =
            link.resigned != Some(self.side) && theirs.len() <= mine.len() + usize::from(!self.is_my_turn());
        match (self.continues(link), link.continues(self)) {
            (true, true) => Standing::Same,
            (true, false) => Standing::Older,
            (false, true) if adds_only_friends => Standing::Answer,
            (false, true) => Standing::Ahead,
            (false, false) => {
                let mut shared = self.history.clone();
                shared.truncate(mine.iter().zip(theirs).take_while(|(my, their)| my == their).count());
                Standing::Different(shared.position().move_number())
            }
        }
    }

    /// Whether all that happened in `earlier` happened here too.
    fn continues(&self, earlier: &Self) -> bool {
        let (moves, first) = (self.history.moves(), earlier.history.moves());
        self.history.start() == earlier.history.start()
            && moves.starts_with(first)
            && (earlier.resigned.is_none() || (earlier.resigned, first.len()) == (self.resigned, moves.len()))
    }
}

fn parse_sides(text: &str) -> Option<(Color, Option<Color>)> {
    let (side, resigned) = text.split_at_checked(1)?;
    Some((color(side)?, if resigned.is_empty() { None } else { Some(color(resigned)?) }))
}

/// Reads UCI moves with nothing between them. The position tells which have a fifth letter.
fn replay(start: Position, mut text: &str) -> Result<History, BadLink> {
    let mut history = History::new(start);
    while !text.is_empty() {
        let squares = text.get(..4).and_then(Move::parse_uci);
        let promotes = squares.is_some_and(|step| history.position().is_promotion(step.from, step.to));
        let length = 4 + usize::from(promotes);
        match text.get(..length).and_then(Move::parse_uci).and_then(|chosen| history.play(chosen)) {
            Some(()) => text = &text[length..],
            None => {
                return Err(BadLink::Move(
                    history.position().move_number(),
                    text.chars().take(length).collect(),
                ));
            }
        }
    }
    Ok(history)
}
