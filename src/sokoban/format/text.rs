//! What the readers say of what they guess or skip.

crate::texts! {
    AT_LINE = "Line {0}: {1}" | "Linha {0}: {1}" | "Línea {0}: {1}";
    X_WALLS = "X was read as a wall." | "X foi lido como parede." | "X se leyó como muro.";
    X_WALLS_STAR_BOXES = "X was read as a wall, and * as a box." | "X foi lido como parede, e * como caixa." | "X se leyó como muro, y * como caja.";
    AMPERSAND_KEEPER = "& was read as the player, B as a box and X as a box on a goal."
        | "& foi lido como o jogador, B como caixa e X como caixa no alvo."
        | "& se leyó como el jugador, B como caja y X como caja en una meta.";
    ELLIPSIS = "… was read as three goals." | "… foi lido como três alvos." | "… se leyó como tres metas.";
    TABS = "Tabs were read as reaching every eighth column."
        | "As tabulações foram lidas como indo até cada oitava coluna."
        | "Los tabuladores se leyeron como si llegaran a cada octava columna.";
    TITLES_ABOVE = "The titles could belong above or below their boards, and were read as above."
        | "Os títulos podem estar acima ou abaixo dos tabuleiros e foram lidos como acima."
        | "Los títulos pueden ir encima o debajo de sus tableros y se leyeron como encima.";
    CUT_SHORT = "The file ends within this level, so more may be missing."
        | "O arquivo termina no meio deste nível, então pode faltar mais."
        | "El archivo termina en medio de este nivel, así que puede faltar más.";
    EMPTY_FILE = "{0} holds no level, and was skipped." | "{0} não contém níveis e foi ignorado." | "{0} no contiene niveles y se omitió.";
}
