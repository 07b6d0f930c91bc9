//! What is said about a move or a game that can't be read as it stands.

use crate::chess::rules::Letters;
use crate::chess::rules::record::Record;
use crate::chess::rules::san::MoveError;
use crate::game::{Text, append, excerpt};

/// How many letters of a bad text a message quotes.
pub(super) const QUOTED: usize = 40;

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
    ADDRESS = "This address holds no position, and nothing is fetched. Paste the game’s PGN instead."
        | "Este endereço não contém uma posição, e nada é baixado. Cole o PGN da partida."
        | "Esta dirección no contiene una posición y no se descarga nada. Pega el PGN de la partida.";

    JUMP = "The move numbers jump: {0} comes where {1} was due."
        | "A numeração salta: {0} vem no lugar de {1}"
        | "La numeración salta: {0} viene en lugar de {1}";
    PLACED = "By its number, {0} was made a variation at that move."
        | "Pelo seu número, {0} virou uma variante naquele lance."
        | "Por su número, {0} pasó a ser una variante en esa jugada.";
    RESTARTED = "The numbers start again in mid-line, so another game begins there."
        | "A numeração recomeça no meio da linha, então ali começa outra partida."
        | "La numeración vuelve a empezar a mitad de línea, así que ahí comienza otra partida.";
    RUN_ON = "This line has no move numbers, and could start another game. It was read as going on."
        | "Esta linha não tem numeração e poderia começar outra partida. Foi lida como continuação."
        | "Esta línea no tiene numeración y podría empezar otra partida. Se leyó como continuación.";
    SAME_START = "The game that begins here was read from the same position as this one."
        | "A partida que começa aqui foi lida a partir da mesma posição que esta."
        | "La partida que empieza aquí se leyó desde la misma posición que esta.";
    USUAL_START = "The game that begins here was read from the starting position."
        | "A partida que começa aqui foi lida a partir da posição inicial."
        | "La partida que empieza aquí se leyó desde la posición inicial.";
    RESPELLED = "“{0}” was read as one move, and so were others like it."
        | "“{0}” foi lido como um lance, assim como outros iguais."
        | "“{0}” se leyó como una jugada, igual que otras parecidas.";
    FALSE_SIGN = "{0} is written as a capture, a check or a mate that it is not."
        | "{0} está escrito como captura, xeque ou mate, mas não é."
        | "{0} está escrita como captura, jaque o mate, pero no lo es.";
    RESULT_AFTER_MATE = "The result {0} contradicts the mate." | "O resultado {0} contradiz o mate." | "El resultado {0} contradice el mate.";
    TAKEN_AS_COMMENT = "“{0}” has no braces, and was taken as a comment."
        | "“{0}” não tem chaves e foi lido como comentário."
        | "“{0}” no tiene llaves y se leyó como comentario.";
    SKIPPED = "The text “{0}” was skipped, with the moves in it."
        | "O texto “{0}” foi ignorado, com os lances que contém."
        | "El texto “{0}” se omitió, con las jugadas que contiene.";
    HIDDEN = "“%” hides the rest of its line: “{0}”." | "“%” oculta o resto da linha: “{0}”." | "“%” oculta el resto de la línea: “{0}”.";
    MOVES_IN_COMMENT = "“;” makes the rest of its line a comment, though that reads as moves: “{0}”."
        | "“;” torna o resto da linha um comentário, embora pareça conter lances: “{0}”."
        | "“;” convierte el resto de la línea en comentario, aunque parece contener jugadas: “{0}”.";
    STRAY_BRACE = "A closing brace has no comment, and was skipped."
        | "Uma chave de fechamento sem comentário foi ignorada."
        | "Se omitió una llave de cierre sin comentario.";
    INNER_BRACE = "A comment has a brace within it. It was read as “{0}”."
        | "Um comentário contém uma chave. Foi lido como “{0}”."
        | "Un comentario contiene una llave. Se leyó como “{0}”.";
    UNKNOWN_RESULT = "The result “{0}” was read as unknown (*)."
        | "O resultado “{0}” foi lido como desconhecido (*)."
        | "El resultado “{0}” se leyó como desconocido (*).";
    TWO_RESULTS = "The moves end with {0}, but the tag says {1}, which stands."
        | "Os lances terminam em {0}, mas a etiqueta diz {1}, que prevalece."
        | "Las jugadas terminan en {0}, pero la etiqueta dice {1}, que prevalece.";
    TAG_TWICE = "The tag {0} comes twice, and the first stands."
        | "A etiqueta {0} aparece duas vezes, e vale a primeira."
        | "La etiqueta {0} aparece dos veces y vale la primera.";
    NO_TURN = "The FEN doesn’t say who is to move, so White is."
        | "O FEN não diz de quem é a vez, então jogam as Brancas."
        | "El FEN no dice a quién le toca, así que juegan las Blancas.";
    NO_CASTLING = "The FEN allows castling where the king or the rook is not at home. That was dropped."
        | "O FEN permite um roque sem o rei ou a torre na casa inicial. Isso foi descartado."
        | "El FEN permite un enroque sin el rey o la torre en su casilla inicial. Se descartó.";
    BAD_OPERATION = "The operation {0} was left out: {1}" | "A operação {0} foi descartada: {1}" | "La operación {0} se descartó: {1}";
    NOT_A_COUNT = "“{0}” is not a number." | "“{0}” não é um número." | "“{0}” no es un número.";
    NO_PUZZLE = "The row “{0}” holds no puzzle, and was skipped."
        | "A linha “{0}” não contém um problema e foi ignorada."
        | "La fila “{0}” no contiene un problema y se omitió.";
    EMPTY_FILE = "{0} holds no game, and was skipped." | "{0} não contém partidas e foi ignorado." | "{0} no contiene partidas y se omitió.";
    LETTERS = "The piece letters were read as {0}: {1} for king, queen, rook, bishop and knight."
        | "As letras das peças foram lidas em {0}: {1} para rei, dama, torre, bispo e cavalo."
        | "Las letras de las piezas se leyeron en {0}: {1} para rey, dama, torre, alfil y caballo.";
    ENGLISH = "English" | "inglês" | "inglés";
    PORTUGUESE = "Portuguese" | "português" | "portugués";
    SPANISH = "Spanish or Italian" | "espanhol ou italiano" | "español o italiano";
    FRENCH = "French" | "francês" | "francés";
    GERMAN = "German" | "alemão" | "alemán";
    DUTCH = "Dutch" | "holandês" | "neerlandés";
    NO_GAME = "No chess game was found." | "Nenhuma partida de xadrez foi encontrada." | "No se encontró ninguna partida de ajedrez.";
}

impl MoveError {
    /// Why `text` was refused.
    pub fn message(self, text: &str) -> String {
        let text = excerpt(text, QUOTED);
        let row = match self {
            MoveError::UnknownPiece(letter, letters) => {
                return UNKNOWN_PIECE.with(&[&text, &letter, &letters.list()]);
            }
            MoveError::Unreadable => UNREADABLE,
            MoveError::Illegal => ILLEGAL,
            MoveError::InCheck => IN_CHECK,
            MoveError::Ambiguous => AMBIGUOUS,
            MoveError::NeedsPromotion => NEEDS_PROMOTION,
        };
        row.with(&[&text])
    }
}

pub(super) fn language(letters: Letters) -> Text {
    [ENGLISH, PORTUGUESE, SPANISH, FRENCH, SPANISH, GERMAN, DUTCH][letters as usize]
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
