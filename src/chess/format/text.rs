//! What is said about a move or a game that can't be read.

use std::fmt::{self, Display};

use super::read::{MAX_DEPTH, PgnError, Problem, QUOTED};
use super::write::number_text;
use crate::chess::rules::record::Record;
use crate::chess::rules::san::MoveError;
use crate::game::{append, excerpt};

crate::texts! {
    UNREADABLE = "“{0}” is not a move." | "“{0}” não é um lance." | "“{0}” no es una jugada.";
    UNKNOWN_PIECE = "“{0}” names no piece: {1} is not one of {2}."
        | "“{0}” não indica uma peça: {1} não está entre {2}."
        | "“{0}” no indica una pieza: {1} no está entre {2}.";
    ILLEGAL = "“{0}” is illegal here." | "“{0}” é ilegal aqui." | "“{0}” es ilegal aquí.";
    IN_CHECK = "“{0}” is illegal: the king is in check."
        | "“{0}” é ilegal: o rei está em xeque."
        | "“{0}” es ilegal: el rey está en jaque.";
    AMBIGUOUS = "“{0}” is ambiguous: add the piece’s file or rank."
        | "“{0}” é ambíguo: indique a coluna ou a fileira da peça."
        | "“{0}” es ambigua: indica la columna o la fila de la pieza.";
    NEEDS_PROMOTION = "“{0}” needs the new piece, as in e8=Q."
        | "“{0}” precisa da nova peça, como em e8=Q."
        | "“{0}” necesita la nueva pieza, como en e8=Q.";
    AT_MOVE = "Move {0} {1}" | "Lance {0} {1}" | "Jugada {0} {1}";
    IN_GAME = "Game {0}, line {1}: {2}" | "Partida {0}, linha {1}: {2}" | "Partida {0}, línea {1}: {2}";
    BAD_TAG = "{0} is not a tag like [White \"Name\"]."
        | "{0} não é uma etiqueta como [White \"Nome\"]."
        | "{0} no es una etiqueta como [White \"Nombre\"].";
    VARIANT = "The variant {0} is not supported." | "A variante {0} não é suportada." | "La variante {0} no se admite.";
    UNCLOSED_COMMENT = "A comment is never closed." | "Um comentário não foi fechado." | "Un comentario no se cierra.";
    UNCLOSED_VARIATION = "A variation is never closed." | "Uma variante não foi fechada." | "Una variante no se cierra.";
    STRAY_BRACKET = "A bracket is out of place." | "Há um parêntese fora do lugar." | "Hay un paréntesis fuera de lugar.";
    TOO_DEEP = "Variations are nested deeper than the limit of {0}."
        | "As variantes ultrapassam o limite de {0} níveis."
        | "Las variantes superan el límite de {0} niveles.";
    NO_GAME = "No chess game was found." | "Nenhuma partida de xadrez foi encontrada." | "No se encontró ninguna partida de ajedrez.";
}

impl MoveError {
    /// Why `text` was refused.
    pub fn message(self, text: &str) -> String {
        let text = excerpt(text, QUOTED);
        let row = match self {
            MoveError::UnknownPiece(letter, letters) => return UNKNOWN_PIECE.with(&[&text, &letter, &letters.list()]),
            MoveError::Unreadable => UNREADABLE,
            MoveError::Illegal => ILLEGAL,
            MoveError::InCheck => IN_CHECK,
            MoveError::Ambiguous => AMBIGUOUS,
            MoveError::NeedsPromotion => NEEDS_PROMOTION,
        };
        row.with(&[&text])
    }
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Problem::Move { number, mover, text, error } => {
                AT_MOVE.with(&[&number_text(*number, *mover), &error.message(text)])
            }
            Problem::Fen(error) => format!("FEN: {error}"),
            Problem::Tag(text) => BAD_TAG.with(&[text]),
            Problem::Variant(name) => VARIANT.with(&[name]),
            Problem::UnclosedComment => UNCLOSED_COMMENT.into(),
            Problem::UnclosedVariation => UNCLOSED_VARIATION.into(),
            Problem::StrayBracket => STRAY_BRACKET.into(),
            Problem::TooDeep => TOO_DEEP.with(&[&MAX_DEPTH]),
        })
    }
}

impl Display for PgnError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&IN_GAME.with(&[&self.game, &self.line, &self.problem]))
    }
}

/// Who played, where and when, as far as the tags tell.
pub(crate) fn describe_game(record: &Record) -> String {
    let mut description = String::new();
    for (name, separator) in [("White", ""), ("Black", " – "), ("Event", ", "), ("Date", ", ")] {
        let value = record.tag(name).unwrap_or_default();
        append(
            &mut description,
            separator,
            if name == "Date" { value.trim_end_matches(['?', '.']) } else { value },
        );
    }
    description
}
