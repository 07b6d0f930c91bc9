//! LURD, the notation of moves: a letter for each step, a capital where it pushes.

pub use super::error::MoveError;
use super::level::Level;
pub(crate) use super::limits::MAX_MOVES;
use super::run_length;
use super::run_length::Fault;
use super::step;
use super::step::{Move, Replay};
use crate::game::Dir;

/// Plays the moves from the start. The rules decide what is a push, whatever the letter's case.
///
/// ```
/// use gridcade::sokoban::rules::{level::Level, lurd};
///
/// let level = Level::parse("######|#@$ .#|######")?;
/// let replay = lurd::replay(&level, "2r")?;
/// assert!(level.is_solved(&replay.position));
/// assert_eq!(lurd::write(&replay.moves), "RR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn replay(level: &Level, text: &str) -> Result<Replay, MoveError> {
    let letters = letters(text)?;
    let mut replay = Replay { position: level.start().clone(), moves: Vec::with_capacity(letters.len()) };
    for (number, letter) in (1..).zip(letters) {
        let dir = Dir::from_letter(letter).ok_or(MoveError::NotAMove(number, letter))?;
        let step = step::step(level, &mut replay.position, dir).ok_or(MoveError::Blocked(number, letter))?;
        replay.moves.push(step);
    }
    Ok(replay)
}

/// The text with its counts spelled out.
pub(super) fn letters(text: &str) -> Result<Vec<char>, MoveError> {
    // A saved game marks its present position with a star.
    let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '*');
    run_length::expand(letters, MAX_MOVES).map_err(|fault| match fault {
        Fault::Malformed => MoveError::BadCount,
        Fault::TooLong => MoveError::TooMany,
    })
}

pub fn write(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}
