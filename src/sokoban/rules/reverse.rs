//! Reverse play: the boxes start on their goals, and the keeper pulls them. A [`Move`] that "pushes" is a pull here.
//!
//! A level doesn't say where the keeper ends. So while every box is on a goal, it may step over
//! boxes. The SOK format writes that part as a jump, in square brackets: `[rrd]Lu`.

use super::error::MoveError;
use super::level::{Cell, Level, Position};
use super::lurd;
use super::step::{Move, Replay};
use crate::game::Dir;

pub fn start(level: &Level) -> Position {
    Position { keeper: level.start().keeper, boxes: level.cells().map(|cell| level.is_goal(cell)).collect() }
}

/// Takes one step, and pulls if that is `wanted` and a box stands behind. A blocked step changes nothing.
pub fn step(level: &Level, position: &mut Position, wanted: Move) -> Option<Move> {
    let (from, dir) = (position.keeper, wanted.dir);
    let (to, behind) = (level.neighbour(from, dir), level.neighbour(from, dir.opposite()));
    if !level.is_floor(to) || position.boxes[to] && !level.is_solved(position) {
        return None;
    }
    let is_clear = !position.boxes[from] && !position.boxes[to];
    let pulls = wanted.push && is_clear && level.is_floor(behind) && position.boxes[behind];
    if pulls {
        position.boxes.swap(behind, from);
    }
    position.keeper = to;
    Some(Move { dir, push: pulls })
}

/// Takes back `last`, which must be the move that led to the position.
pub(super) fn unstep(level: &Level, position: &mut Position, last: Move) {
    position.keeper = level.neighbour(position.keeper, last.dir.opposite());
    if last.push {
        position.boxes.swap(position.keeper, level.neighbour(position.keeper, last.dir.opposite()));
    }
}

/// Whether written moves are a reverse game.
pub(crate) fn is_reverse(text: &str) -> bool {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '*').starts_with('[')
}

/// Plays written moves from the goals. A capital pulls. A jump that crosses walls becomes a way over the floor.
pub fn replay(level: &Level, text: &str) -> Result<Replay, MoveError> {
    let mut replay = Replay { position: start(level), moves: Vec::new() };
    let (mut letters, mut number) = (lurd::letters(text)?.into_iter().peekable(), 0);
    let keeper = level.start().keeper;
    let (mut landing, mut is_in_jump) =
        (((keeper % level.width()) as i32, (keeper / level.width()) as i32), false);
    let (mut last, mut is_on_floor) = ('[', true);
    while let Some(letter) = letters.next_if(|letter| is_in_jump || !letter.is_ascii_uppercase()) {
        if matches!(letter, '[' | ']') {
            is_in_jump = letter == '[';
            continue;
        }
        (number, last) = (number + 1, letter);
        let dir = Dir::from_letter(letter).ok_or(MoveError::NotAMove(number, letter))?;
        is_on_floor = is_on_floor && step(level, &mut replay.position, Move::walk(dir)).is_some();
        replay.moves.push(Move::walk(dir));
        let (dx, dy) = dir.delta();
        landing = (landing.0 + dx, landing.1 + dy);
    }
    let is_on_board =
        (0..level.width() as i32).contains(&landing.0) && (0..level.height() as i32).contains(&landing.1);
    let landing = is_on_board.then(|| landing.1 as usize * level.width() + landing.0 as usize);
    replay.position.keeper =
        landing.filter(|&cell| level.is_floor(cell)).ok_or(MoveError::Blocked(number, last))?;
    if !is_on_floor {
        replay.moves = jump(level, keeper, replay.position.keeper);
    }
    for (number, letter) in (number + 1..).zip(letters) {
        let dir = Dir::from_letter(letter).ok_or(MoveError::NotAMove(number, letter))?;
        let wanted = Move { dir, push: letter.is_ascii_uppercase() };
        let made = step(level, &mut replay.position, wanted).filter(|&made| made == wanted);
        replay.moves.push(made.ok_or(MoveError::Blocked(number, letter))?);
    }
    Ok(replay)
}

pub fn write(moves: &[Move]) -> String {
    let (jump, rest) = moves.split_at(moves.iter().position(|step| step.push).unwrap_or(moves.len()));
    ["[", &lurd::write(jump), "]", &lurd::write(rest)].concat()
}

/// A shortest way between two floor cells, over any boxes.
pub(crate) fn jump(level: &Level, from: Cell, to: Cell) -> Vec<Move> {
    let (mut onward, mut reached, mut next) = (vec![None; level.cells().len()], vec![to], 0);
    while let Some(&cell) = reached.get(next) {
        next += 1;
        for dir in Dir::ALL {
            let side = level.neighbour(cell, dir);
            if side != to && level.is_floor(side) && onward[side].is_none() {
                onward[side] = Some(dir.opposite());
                reached.push(side);
            }
        }
    }
    let mut cell = from;
    std::iter::from_fn(|| onward[cell].inspect(|&dir| cell = level.neighbour(cell, dir)))
        .map(Move::walk)
        .collect()
}
