//! What can be wrong with a level, a move list or a file. Each displays in the current language.

use std::fmt::{self, Display};

use super::limits::{MAX_MOVES, MAX_SIDE};

crate::texts! {
    PLACE = "row {0}, column {1}" | "linha {0}, coluna {1}" | "fila {0}, columna {1}";
    NO_PLAYER = "no player (@)" | "falta o jogador (@)" | "falta el jugador (@)";
    TWO_PLAYERS = "two players: the second is at {0}" | "dois jogadores: o segundo está na {0}" | "dos jugadores: el segundo está en la {0}";
    NO_BOXES = "no boxes ($) and no goals (.)" | "sem caixas ($) nem alvos (.)" | "sin cajas ($) ni metas (.)";
    UNEQUAL = "{0} {0|box|boxes} but {1} {1|goal|goals}" | "{0} {0|caixa|caixas}, mas {1} {1|alvo|alvos}" | "{0} {0|caja|cajas}, pero {1} {1|meta|metas}";
    OPEN = "the wall is open at {0}" | "a parede está aberta na {0}" | "el muro está abierto en la {0}";
    UNKNOWN = "unknown character “{0}” at {1}" | "caractere desconhecido “{0}” na {1}" | "carácter desconocido “{0}” en la {1}";
    BAD_COUNT = "a repeat count or a bracket is wrong in row {0}" | "há uma repetição ou um parêntese errado na linha {0}" | "hay una repetición o un paréntesis erróneo en la fila {0}";
    TOO_LARGE = "the board is larger than the limit of {0}x{0}" | "o tabuleiro ultrapassa o limite de {0}x{0}" | "el tablero supera el límite de {0}x{0}";
    NOT_A_MOVE = "move {0}, “{1}”, is not one of l, u, r, d" | "o movimento {0}, “{1}”, não é l, u, r nem d" | "el movimiento {0}, “{1}”, no es l, u, r ni d";
    BLOCKED = "move {0}, “{1}”, is blocked" | "o movimento {0}, “{1}”, está bloqueado" | "el movimiento {0}, “{1}”, está bloqueado";
    BAD_MOVE_COUNT = "a repeat count or a bracket is wrong in the moves" | "há uma repetição ou um parêntese errado nos movimentos" | "hay una repetición o un paréntesis erróneo en los movimientos";
    TOO_MANY_MOVES = "more than the limit of {0} moves" | "mais do que o limite de {0} movimentos" | "más que el límite de {0} movimientos";
    THE_TEXT = "The text" | "O texto" | "El texto";
    NO_LEVELS = "No Sokoban level was found. A board is drawn with # for walls, $ for boxes, . for goals and @ for the player." | "Nenhum nível de Sokoban foi encontrado. Um tabuleiro usa # para paredes, $ para caixas, . para alvos e @ para o jogador." | "No se encontró ningún nivel de Sokoban. Un tablero usa # para muros, $ para cajas, . para metas y @ para el jugador.";
}

/// A square as people count, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    NoPlayer,
    TwoPlayers(Place),
    NoBoxes,
    Unequal { boxes: usize, goals: usize },
    Open(Place),
    UnknownCharacter(char, Place),
    BadCount { row: usize },
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The move's number, from 1, and its letter.
    NotAMove(usize, char),
    Blocked(usize, char),
    BadCount,
    TooMany,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    NoLevels,
}

impl Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&PLACE.with(&[&self.row, &self.column]))
    }
}

impl Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoPlayer => NO_PLAYER.into(),
            Self::TwoPlayers(place) => TWO_PLAYERS.with(&[place]),
            Self::NoBoxes => NO_BOXES.into(),
            Self::Unequal { boxes, goals } => UNEQUAL.with(&[boxes, goals]),
            Self::Open(place) => OPEN.with(&[place]),
            Self::UnknownCharacter(character, place) => UNKNOWN.with(&[character, place]),
            Self::BadCount { row } => BAD_COUNT.with(&[row]),
            Self::TooLarge => TOO_LARGE.with(&[&MAX_SIDE]),
        })
    }
}

impl Display for MoveError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NotAMove(number, letter) => NOT_A_MOVE.with(&[number, letter]),
            Self::Blocked(number, letter) => BLOCKED.with(&[number, letter]),
            Self::BadCount => BAD_MOVE_COUNT.into(),
            Self::TooMany => TOO_MANY_MOVES.with(&[&MAX_MOVES]),
        })
    }
}

impl Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => formatter.write_str(&crate::game::decode::too_large(THE_TEXT.get())),
            Self::NoLevels => NO_LEVELS.fmt(formatter),
        }
    }
}

impl std::error::Error for LevelError {}
impl std::error::Error for MoveError {}
impl std::error::Error for ReadError {}
