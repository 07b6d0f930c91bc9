//! Why a written round is refused.

crate::texts! {
    LINK_DAMAGED = "The link is damaged or cut short."
        | "O link está danificado ou cortado."
        | "El enlace está dañado o cortado.";
    MOVES_AFTER_END = "The round already ends at step {0}."
        | "A partida já termina no passo {0}."
        | "La partida ya termina en el paso {0}.";
    MOVES_CUT = "The last count has no letter." | "O último número não tem letra." | "El último número no tiene letra.";
    MOVES_LETTER = "“{0}” at character {1} is not a move." | "“{0}” no caractere {1} não é um movimento."
        | "“{0}” en el carácter {1} no es un movimiento.";
    MOVES_REVERSE = "The snake reverses at step {0}." | "A cobra dá marcha à ré no passo {0}."
        | "La serpiente da marcha atrás en el paso {0}.";
    MOVES_TOO_MANY = "There are more than {0} steps." | "Há mais de {0} passos." | "Hay más de {0} pasos.";
    MOVES_UNEQUAL = "The players' steps differ in number."
        | "O número de passos dos jogadores difere."
        | "El número de pasos de los jugadores difiere.";
}
