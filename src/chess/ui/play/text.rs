//! What the screen for play on one device says.

crate::texts! {
    NEW_GAME = "New game" | "Nova partida" | "Nueva partida";
    OPPONENT = "Opponent" | "Adversário" | "Rival";
    TWO_PLAYERS = "Two players" | "Dois jogadores" | "Dos jugadores";
    COMPUTER = "Computer" | "Computador" | "Ordenador";
    STRENGTH = "Strength" | "Força" | "Fuerza";
    LEVEL = "Level {0}" | "Nível {0}" | "Nivel {0}";
    LEVEL_RATED = "Level {0} (rating about {1})" | "Nível {0} (rating de cerca de {1})" | "Nivel {0} (Elo de unos {1})";
    YOU = "You" | "Você" | "Tú";
    YOUR_SIDE = "Your side" | "Seu lado" | "Tu bando";
    RANDOM = "Random" | "Sortear" | "Al azar";
    CLOCK = "Clock (minutes + seconds a move)" | "Relógio (minutos + segundos por lance)" | "Reloj (minutos + segundos por jugada)";
    NO_CLOCK = "No clock" | "Sem relógio" | "Sin reloj";
    CUSTOM = "Custom" | "Personalizado" | "Personalizado";
    MINUTES = "Minutes" | "Minutos" | "Minutos";
    INCREMENT = "Seconds a move" | "Segundos por lance" | "Segundos por jugada";
    BAD_CLOCK = "A clock has up to 600 minutes and up to 600 seconds a move, as in 5+3."
        | "Um relógio tem até 600 minutos e até 600 segundos por lance, como em 5+3."
        | "Un reloj tiene hasta 600 minutos y hasta 600 segundos por jugada, como en 5+3.";
    FROM_HERE = "Start from the position on the board" | "Começar da posição no tabuleiro" | "Empezar desde la posición del tablero";
    FACE_TO_FACE = "Face to face: turn the far side’s pieces" | "Frente a frente: virar as peças do outro lado"
        | "Cara a cara: girar las piezas del otro lado";

    PAUSED = "Paused" | "Em pausa" | "En pausa";
    AGAINST = "Against level {0}" | "Contra o nível {0}" | "Contra el nivel {0}";
    ANALYSIS = "Analysis" | "Análise" | "Análisis";
    UNFINISHED = "Unfinished" | "Inacabada" | "Sin terminar";
    FETCHING = "Fetching the file…" | "Buscando o arquivo…" | "Buscando el archivo…";
    REMATCH = "Rematch" | "Revanche" | "Revancha";
    MAKE_MAIN_LINE = "Make main line" | "Tornar linha principal" | "Hacer línea principal";
    RESIGN = "Resign" | "Abandonar" | "Abandonar";
    RESIGNS = "{0} resigns" | "{0} abandonam" | "{0} abandonan";
    RESIGN_QUESTION = "Give up this game?" | "Desistir desta partida?" | "¿Dar por perdida esta partida?";
    AGREE_DRAW = "Agree a draw" | "Combinar empate" | "Acordar tablas";
    OFFER_DRAW = "Offer a draw" | "Propor empate" | "Ofrecer tablas";
    DRAW_QUESTION = "End this game as a draw?" | "Terminar esta partida em empate?" | "¿Terminar esta partida en tablas?";
    DRAW_DECLINED = "The computer declines the draw." | "O computador recusa o empate." | "El ordenador rechaza las tablas.";

    OPEN_GAME = "Open PGN or FEN" | "Abrir PGN ou FEN" | "Abrir PGN o FEN";
    PASTE_HERE = "Paste a game or a position" | "Cole uma partida ou uma posição" | "Pega una partida o una posición";
    GAME_LIST = "Choose a game" | "Escolher partida" | "Elegir partida";
    GAMES = "{0} games" | "{0} partidas" | "{0} partidas";
    SEARCH = "Search by player, event or date" | "Buscar por jogador, evento ou data" | "Buscar por jugador, evento o fecha";
    GAME_DETAILS = "{0}, {1} {1|move|moves}" | "{0}, {1} {1|lance|lances}" | "{0}, {1} {1|jugada|jugadas}";
    MORE_FAULTS = "{0} {1} more {1|game has|games have} a fault."
        | "{0} Mais {1} {1|partida tem|partidas têm} erro."
        | "{0} {1} {1|partida más tiene|partidas más tienen} un error.";
    TOO_MANY_GAMES = "The file has more games than the limit of {0}."
        | "O arquivo ultrapassa o limite de {0} partidas."
        | "El archivo supera el límite de {0} partidas.";
    EDIT_POSITION = "Edit position" | "Editar posição" | "Editar posición";

    THINKING = "Thinking…" | "Pensando…" | "Pensando…";
    TRY = "Try {0}: {1} to {2}." | "Tente {0}: {1} para {2}." | "Prueba {0}: de {1} a {2}.";
    SHOW_EVALUATION = "Show evaluation" | "Mostrar avaliação" | "Mostrar evaluación";
    HIDE_EVALUATION = "Hide evaluation" | "Ocultar avaliação" | "Ocultar evaluación";
    REVIEW = "Review" | "Análise" | "Análisis";
    CLOSE_REVIEW = "Close review" | "Fechar análise" | "Cerrar análisis";
    REVIEWING = "Reviewing: {0} of {1}" | "Analisando: {0} de {1}" | "Analizando: {0} de {1}";
    NEXT_FAULT = "Next error" | "Outro erro" | "Otro error";
    BETTER = "Better move" | "Melhor lance" | "Mejor jugada";
    INACCURACY = "Inaccuracy" | "Imprecisão" | "Imprecisión";
    MISTAKE = "Mistake" | "Erro" | "Error";
    BLUNDER = "Blunder" | "Erro grave" | "Error grave";
    WAS_BETTER = "{0} {1}. {2} was better." | "{0} {1}. {2} era melhor." | "{0} {1}. {2} era mejor.";
    FAULTS = "{0}: {1} {1|inaccuracy|inaccuracies}, {2} {2|mistake|mistakes}, {3} {3|blunder|blunders}"
        | "{0}: {1} {1|imprecisão|imprecisões}, {2} {2|erro|erros}, {3} {3|erro grave|erros graves}"
        | "{0}: {1} {1|imprecisión|imprecisiones}, {2} {2|error|errores}, {3} {3|error grave|errores graves}";
}
