//! What the rules say of a position that they refuse.

crate::texts! {
    WHITE = "White" | "brancas" | "blancas";
    BLACK = "Black" | "pretas" | "negras";
    NO_KING = "{0} has no king." | "As {0} não têm rei." | "Las {0} no tienen rey.";
    MANY_KINGS = "{0} has more than one king." | "As {0} têm mais de um rei." | "Las {0} tienen más de un rey.";
    PAWN_ON_EDGE = "A pawn can't stand on {0}." | "Um peão não pode ficar em {0}." | "Un peón no puede estar en {0}.";
    WAITING_SIDE_IN_CHECK = "{0} is in check, but it is the other side's move."
        | "As {0} estão em xeque, mas a vez é do outro lado."
        | "Las {0} están en jaque, pero mueve el otro bando.";
    EMPTY = "The FEN is empty." | "O FEN está vazio." | "El FEN está vacío.";
    RANK_COUNT = "The FEN has {0} {0|rank|ranks}, not 8."
        | "O FEN tem {0} {0|fileira|fileiras}, e não 8."
        | "El FEN tiene {0} {0|fila|filas}, no 8.";
    RANK_LENGTH = "Rank {0} of the FEN doesn't have 8 squares."
        | "A fileira {0} do FEN não tem 8 casas."
        | "La fila {0} del FEN no tiene 8 casillas.";
    LETTER = "“{0}” on rank {1} of the FEN is not a piece."
        | "“{0}” na fileira {1} do FEN não é uma peça."
        | "“{0}” en la fila {1} del FEN no es una pieza.";
    TURN = "The FEN's side to move is “{0}”, not w or b."
        | "A vez de jogar no FEN é “{0}”, e não w ou b."
        | "El turno en el FEN es “{0}”, no w o b.";
    CASTLING = "“{0}” in the FEN's castling rights is not K, Q, k, q or a file."
        | "“{0}” nos roques do FEN não é K, Q, k, q nem uma coluna."
        | "“{0}” en los enroques del FEN no es K, Q, k, q ni una columna.";
    EN_PASSANT = "The FEN's en passant field “{0}” is not a square."
        | "O campo en passant “{0}” do FEN não é uma casa."
        | "El campo de captura al paso “{0}” del FEN no es una casilla.";
    COUNTER = "“{0}” in the FEN is not a count of moves."
        | "“{0}” no FEN não é uma contagem de lances."
        | "“{0}” en el FEN no es un número de jugadas.";
    EXTRA = "“{0}” follows the FEN's six fields."
        | "“{0}” sobra após os seis campos do FEN."
        | "“{0}” sobra tras los seis campos del FEN.";
}
