//! What the board and the table say.

use crate::chess::rules::{Color, Letters, Move, Piece, Position, Role, Square};
use crate::game::Text;
pub(crate) use crate::game::append;

crate::texts! {
    WHITE = "White" | "Brancas" | "Blancas";
    BLACK = "Black" | "Pretas" | "Negras";
    PAWN = "pawn" | "peão" | "peón";
    KNIGHT = "knight" | "cavalo" | "caballo";
    BISHOP = "bishop" | "bispo" | "alfil";
    ROOK = "rook" | "torre" | "torre";
    QUEEN = "queen" | "dama" | "dama";
    KING = "king" | "rei" | "rey";
    WHITE_MASCULINE = "white {0}" | "{0} branco" | "{0} blanco";
    WHITE_FEMININE = "white {0}" | "{0} branca" | "{0} blanca";
    BLACK_MASCULINE = "black {0}" | "{0} preto" | "{0} negro";
    BLACK_FEMININE = "black {0}" | "{0} preta" | "{0} negra";
    EMPTY = "empty" | "vazia" | "vacía";

    BOARD = "Chess board." | "Tabuleiro de xadrez." | "Tablero de ajedrez.";
    SELECTED = "{0}, selected" | "{0}, casa selecionada" | "{0}, casilla elegida";
    TARGET = "{0}, possible move" | "{0}, lance possível" | "{0}, jugada posible";
    CASTLING_TARGET = "{0} (castling)" | "{0} (roque)" | "{0} (enroque)";
    CAN_GO_TO = "{0}, can go to {1}" | "{0}, pode ir para {1}" | "{0}, puede ir a {1}";
    CANNOT_MOVE = "{0}, has no move" | "{0}, não tem lances" | "{0}, no tiene jugadas";
    PREMOVE = "Premove: {0} to {1}" | "Pré-lance: {0} para {1}" | "Jugada anticipada: {0} a {1}";
    HAS_TAKEN = "has taken {0}" | "capturou {0}" | "ha capturado {0}";
    GOES = "{0} to {1}" | "{0} para {1}" | "{0} a {1}";
    TAKES = "{0} takes {1} on {2}" | "{0} captura {1} em {2}" | "{0} captura {1} en {2}";
    CHESS960 = "Chess960" | "Xadrez960" | "Ajedrez960";
    CASTLES_SHORT = "castles kingside" | "roque pequeno" | "enroque corto";
    CASTLES_LONG = "castles queenside" | "roque grande" | "enroque largo";
    PASSES = "no move" | "sem lance" | "sin jugada";
    PROMOTES = ", promotes to {0}" | ", promove a {0}" | ", corona {0}";
    CHECK = ", check" | ", xeque" | ", jaque";
    START_POSITION = "Starting position" | "Posição inicial" | "Posición inicial";
    TAKEN_BACK = "{0} taken back" | "{0} desfeito" | "{0} deshecha";

    TO_MOVE = "{0} to move" | "{0} jogam" | "{0} juegan";
    IN_CHECK = "{0} to move: check!" | "{0} jogam: xeque!" | "{0} juegan: ¡jaque!";
    FAR_AWAY = "Friend far away" | "Amigo distante" | "Amigo a distancia";
    YOU_WON = "You won!" | "Você venceu!" | "¡Has ganado!";
    YOU_LOST = "You lost" | "Você perdeu" | "Has perdido";
    WINS = "{0} wins" | "{0} vencem" | "{0} ganan";
    WINS_BY_CHECKMATE = "{0} wins by checkmate" | "{0} vencem por xeque-mate" | "{0} ganan por jaque mate";
    WINS_BY_RESIGNATION = "{0} wins by resignation" | "{0} vencem por abandono" | "{0} ganan por abandono";
    WINS_ON_TIME = "{0} wins on time" | "{0} vencem por tempo" | "{0} ganan por tiempo";
    DRAW = "Draw" | "Empate" | "Tablas";
    DRAW_BY_STALEMATE = "Draw by stalemate" | "Empate por afogamento" | "Tablas por ahogado";
    DRAW_BY_REPETITION = "Draw by threefold repetition" | "Empate por tripla repetição" | "Tablas por triple repetición";
    DRAW_BY_FIFTY_MOVES = "Draw by the fifty-move rule" | "Empate pela regra dos 50 lances" | "Tablas por la regla de las 50 jugadas";
    DRAW_BY_MATERIAL = "Draw by insufficient material" | "Empate por material insuficiente" | "Tablas por material insuficiente";
    DRAW_BY_AGREEMENT = "Draw by agreement" | "Empate por acordo" | "Tablas por acuerdo";
    DRAW_ON_TIME = "Draw: time ran out, but mate was impossible"
        | "Empate: o tempo acabou, mas o mate era impossível"
        | "Tablas: se agotó el tiempo, pero el mate era imposible";

    START_BY_MOUSE = "Click or drag a piece, or type a move." | "Clique ou arraste uma peça, ou digite um lance."
        | "Haz clic en una pieza, arrástrala o escribe una jugada.";
    START_BY_TOUCH = "Tap or drag a piece to move it." | "Toque ou arraste uma peça para movê-la."
        | "Toca o arrastra una pieza para moverla.";
    CURSOR_KEYS = "Arrows move the cursor, Enter picks a square, Esc leaves."
        | "As setas movem o cursor, Enter escolhe a casa, Esc sai."
        | "Las flechas mueven el cursor, Intro elige la casilla, Esc sale.";
    TYPING = "{0} … Enter plays it." | "{0} … Enter joga o lance." | "{0} … Intro la juega.";
    NOT_YOUR_MOVE = "You can’t move now." | "Você não pode jogar agora." | "Ahora no puedes jugar.";
    EARLIER_POSITION = "This is an earlier position. Go to the last move to play on."
        | "Esta é uma posição anterior. Vá ao último lance para continuar."
        | "Esta es una posición anterior. Ve a la última jugada para seguir.";
    HOW_TO_CASTLE = "To castle, move the king onto its rook." | "Para rocar, leve o rei até a torre." | "Para enrocar, lleva el rey hasta su torre.";
    CANNOT_CASTLE = "To castle, the way must be clear and the king safe on it." | "Para rocar, o caminho deve estar livre e o rei seguro nele."
        | "Para enrocar, el camino debe estar libre y el rey a salvo en él.";
    CHECK_FORBIDS = "The king would be in check." | "O rei ficaria em xeque." | "El rey quedaría en jaque.";
    CHOOSE_PROMOTION = "Choose a queen ({0}), rook ({1}), bishop ({2}) or knight ({3})."
        | "Escolha dama ({0}), torre ({1}), bispo ({2}) ou cavalo ({3})."
        | "Elige dama ({0}), torre ({1}), alfil ({2}) o caballo ({3}).";
    PROMOTE_TO = "Promote to {0}" | "Promover a {0}" | "Coronar {0}";

    MOVES = "Moves" | "Lances" | "Jugadas";
    TYPE_A_MOVE = "Type a move ({0} or g1f3)" | "Digite um lance ({0} ou g1f3)" | "Escribe una jugada ({0} o g1f3)";
    CHOICES = "Choices: {0}" | "Opções: {0}" | "Opciones: {0}";
    VARIATION = "Variation" | "Variante" | "Variante";
    LEAVE_VARIATION = "Back to {0}" | "Voltar a {0}" | "Volver a {0}";
    READ_ON = "Read on" | "Ler mais" | "Leer más";
    ROUND = "round {0}" | "rodada {0}" | "ronda {0}";
    NOTES_BY = "Notes by {0}" | "Comentários de {0}" | "Comentarios de {0}";
    ARROW = "arrow from {0} to {1}" | "seta de {0} para {1}" | "flecha de {0} a {1}";
    CIRCLE = "circle on {0}" | "círculo em {0}" | "círculo en {0}";
    ARROW_BEGUN = "From {0}. Choose the arrow’s end, or this square again for a circle."
        | "De {0}. Escolha o fim da seta, ou esta casa de novo para um círculo."
        | "Desde {0}. Elige el final de la flecha, o esta casilla otra vez para un círculo.";
    SEND_THE_FILE = "Download the file to send" | "Baixar o arquivo para enviar" | "Descargar el archivo para enviarlo";
    FIRST = "Start" | "Início" | "Inicio";
    BACK = "Back" | "Voltar" | "Atrás";
    FORWARD = "Forward" | "Avançar" | "Adelante";
    LAST = "End" | "Fim" | "Final";
    FLIP = "Flip" | "Girar" | "Girar";
    COPY_FEN = "Copy FEN" | "Copiar FEN" | "Copiar FEN";
    COPY_PGN = "Copy PGN" | "Copiar PGN" | "Copiar PGN";
    DOWNLOAD_PGN = "Download PGN" | "Baixar PGN" | "Descargar PGN";
}

/// How PGN names the computer, before its level.
pub(crate) const COMPUTER_IN_TAGS: &str = "Gridcade level";

pub(crate) fn side(color: Color) -> Text {
    color.pick(WHITE, BLACK)
}

pub(crate) fn role(role: Role) -> Text {
    [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING][role.index()]
}

pub(crate) fn piece(piece: Piece) -> String {
    let row = match piece.role {
        Role::Rook | Role::Queen => piece.color.pick(WHITE_FEMININE, BLACK_FEMININE),
        _ => piece.color.pick(WHITE_MASCULINE, BLACK_MASCULINE),
    };
    row.with(&[&role(piece.role)])
}

pub(crate) fn promotion_prompt(letters: Letters) -> String {
    let [queen, rook, bishop, knight] = ["Q", "R", "B", "N"].map(|letter| letters.spell(letter));
    CHOOSE_PROMOTION.with(&[&queen, &rook, &bishop, &knight])
}

/// `e4, white pawn`
pub(crate) fn on_square(square: Square, content: Option<Piece>) -> String {
    let mut words = String::with_capacity(24);
    words.extend([square.file_letter(), square.rank_digit(), ',', ' ']);
    words + &content.map_or_else(|| EMPTY.into(), piece)
}

/// A move as one would say it to a player who can't see the board.
pub(crate) fn spoken_move(before: &Position, mv: Option<Move>, after: &Position) -> String {
    let deed = mv.map_or(PASSES.into(), |mv| {
        let mover = format!("{} {}", role(before.role_at(mv.from).unwrap_or(Role::Pawn)), mv.from);
        match before.captured(mv) {
            Some((_, taken)) => TAKES.with(&[&mover, &role(taken), &mv.to]),
            None if before.castling(mv).is_none() => GOES.with(&[&mover, &mv.to]),
            None => if mv.to > mv.from { CASTLES_SHORT } else { CASTLES_LONG }.into(),
        }
    });
    let promotion =
        mv.and_then(|mv| mv.promotion).map(|new| PROMOTES.with(&[&role(new)])).unwrap_or_default();
    let check = if after.in_check() { CHECK.get() } else { "" };
    format!("{}: {deed}{promotion}{check}", side(before.turn()))
}

pub const EQUALS: crate::game::Icon = crate::game::Icon("M5 9h14M5 15h14");
