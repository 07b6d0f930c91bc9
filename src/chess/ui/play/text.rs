//! What the screen for play on one device says.

crate::texts! {
    NEW_GAME = "New game" | "Nova partida" | "Nueva partida";
    OPPONENT = "Opponent" | "Adversário" | "Rival";
    TWO_PLAYERS = "Two players" | "Dois jogadores" | "Dos jugadores";
    COMPUTER = "Computer" | "Computador" | "Ordenador";
    YOU = "You" | "Você" | "Tú";
    YOUR_SIDE = "Your side" | "Seu lado" | "Tu bando";
    RANDOM = "Random" | "Sortear" | "Al azar";
    CLOCK = "Clock (minutes + seconds a move)" | "Relógio (minutos + segundos por lance)" | "Reloj (minutos + segundos por jugada)";
    NO_CLOCK = "No clock" | "Sem relógio" | "Sin reloj";
    CUSTOM = "Custom" | "Personalizado" | "Personalizado";
    MINUTES = "Minutes" | "Minutos" | "Minutos";
    INCREMENT = "Seconds a move" | "Segundos por lance" | "Segundos por jugada";
    BAD_CLOCK = "A clock starts with 1 second to 600 minutes, and gains 0 to 600 seconds a move, as in 5+3."
        | "Um relógio começa com 1 segundo a 600 minutos e ganha de 0 a 600 segundos por lance, como em 5+3."
        | "Un reloj empieza con entre 1 segundo y 600 minutos, y gana de 0 a 600 segundos por jugada, como en 5+3.";
    SHUFFLED = "Chess960: shuffle the pieces" | "Xadrez960: sortear as peças" | "Ajedrez960: sortear las piezas";
    MOVES_NEED_FEN = "Moves of Chess960 need the position that they start from, as fen."
        | "Lances de Xadrez960 precisam da posição de que partem, em fen."
        | "Las jugadas de Ajedrez960 necesitan la posición de la que parten, en fen.";
    FROM_HERE = "Start from the position on the board" | "Começar da posição no tabuleiro" | "Empezar desde la posición del tablero";
    FACE_TO_FACE = "Face to face: turn the far side’s pieces" | "Frente a frente: virar as peças do outro lado"
        | "Cara a cara: girar las piezas del otro lado";

    PAUSED = "Paused" | "Em pausa" | "En pausa";
    AGAINST = "Against level {0}" | "Contra o nível {0}" | "Contra el nivel {0}";
    ANALYSIS = "Analysis" | "Análise" | "Análisis";
    UNFINISHED = "Unfinished" | "Inacabada" | "Sin terminar";
    FETCHING = "Fetching the file…" | "Buscando o arquivo…" | "Buscando el archivo…";
    REMATCH = "Rematch" | "Revanche" | "Revancha";
    RESTARTED = "New game. Undo brings the last one back." | "Nova partida. Desfazer traz a anterior de volta."
        | "Nueva partida. Deshacer recupera la anterior.";
    MAKE_MAIN_LINE = "Make main line" | "Tornar linha principal" | "Hacer línea principal";
    RESIGN = "Resign" | "Abandonar" | "Abandonar";
    RESIGNS = "{0} resigns" | "{0} abandonam" | "{0} abandonan";
    RESIGN_QUESTION = "Give up this game?" | "Desistir desta partida?" | "¿Dar por perdida esta partida?";
    AGREE_DRAW = "Agree a draw" | "Combinar empate" | "Acordar tablas";
    OFFER_DRAW = "Offer a draw" | "Propor empate" | "Ofrecer tablas";
    DRAW_QUESTION = "End this game as a draw?" | "Terminar esta partida em empate?" | "¿Terminar esta partida en tablas?";
    COMPUTER_RESIGNS = "The computer resigns. To play on to mate, undo." | "O computador abandona. Para seguir até o mate, desfaça."
        | "El ordenador abandona. Para seguir hasta el mate, deshaz.";
    DRAW_DECLINED = "The computer declines the draw." | "O computador recusa o empate." | "El ordenador rechaza las tablas.";

    OPEN_GAME = "Open PGN or FEN" | "Abrir PGN ou FEN" | "Abrir PGN o FEN";
    PASTE_HERE = "Paste a game or a position" | "Cole uma partida ou uma posição" | "Pega una partida o una posición";
    GAME_LIST = "Choose a game" | "Escolher partida" | "Elegir partida";
    GAMES = "{0} games" | "{0} partidas" | "{0} partidas";
    SEARCH = "Search by player, event or date" | "Buscar por jogador, evento ou data" | "Buscar por jugador, evento o fecha";
    RESULT_AND_LENGTH = "{0}, {1} {1|move|moves}" | "{0}, {1} {1|lance|lances}" | "{0}, {1} {1|jugada|jugadas}";
    MORE_FAULTS = "{0} {1} more {1|game has|games have} a fault."
        | "{0} Mais {1} {1|partida tem|partidas têm} erro."
        | "{0} {1} {1|partida más tiene|partidas más tienen} un error.";
    TOO_MANY_GAMES = "The file has more games than the limit of {0}."
        | "O arquivo ultrapassa o limite de {0} partidas."
        | "El archivo supera el límite de {0} partidas.";
    EDIT_POSITION = "Edit position" | "Editar posição" | "Editar posición";

    PREVIOUS_GAME = "Previous game" | "Partida anterior" | "Partida anterior";
    NEXT_GAME = "Next game" | "Próxima partida" | "Partida siguiente";
    READ = "Read" | "Ler" | "Leer";
    ANALYSE = "Analyse" | "Analisar" | "Analizar";
    AUTOPLAY = "Play through" | "Reproduzir" | "Reproducir";
    ASK_ENGINE = "Ask the engine" | "Consultar o motor" | "Consultar al motor";
    BACK_TO_TEXT = "Back to the text" | "Voltar ao texto" | "Volver al texto";
    WHOLE_TEXT = "Read the whole text" | "Ler o texto inteiro" | "Leer el texto entero";
    DAMAGED_LINK = "The link is cut short or damaged. Ask for it again."
        | "O link está cortado ou danificado. Peça-o de novo."
        | "El enlace está cortado o dañado. Pídelo de nuevo.";
    BAD_ARROWS = "Each is a colour (G, R, B or Y) and one or two squares, as in Ge2e4,Rd5."
        | "Cada uma é uma cor (G, R, B ou Y) e uma ou duas casas, como em Ge2e4,Rd5."
        | "Cada una es un color (G, R, B o Y) y una o dos casillas, como en Ge2e4,Rd5.";

    PUZZLES = "Puzzles" | "Problemas" | "Problemas";
    SOLVE = "Solve as exercises" | "Resolver como exercícios" | "Resolver como ejercicios";
    LEARN = "Learn from your mistakes" | "Aprenda com seus erros" | "Aprende de tus errores";
    LEARN_FROM_OTHERS = "Learn from the mistakes" | "Aprenda com os erros" | "Aprende de los errores";
    SHORTENED = "The file is over 2 MB, so the exercises are those of its first 2 MB."
        | "O arquivo tem mais de 2 MB, então os exercícios são os dos primeiros 2 MB."
        | "El archivo pasa de 2 MB, así que los ejercicios son los de sus primeros 2 MB.";

    SHOW_AS = "Show it as" | "Mostrar como" | "Mostrar como";
    TO_READ = "Text to read" | "Texto para ler" | "Texto para leer";
    TO_PLAY = "Board to play" | "Tabuleiro" | "Tablero";
    AS_PUZZLE = "Exercise" | "Exercício" | "Ejercicio";
    AS_DIAGRAM = "Diagram" | "Diagrama" | "Diagrama";
    START_HERE = "Open at the move on the board" | "Abrir no lance do tabuleiro" | "Abrir en la jugada del tablero";
    WHOLE_FILE = "All {0} games of the file" | "Todas as {0} partidas do arquivo" | "Las {0} partidas del archivo";
    FILE_TOO_LARGE = "A file of over 1 MB doesn’t fit in a post. This is the one game."
        | "Um arquivo de mais de 1 MB não cabe numa página. Aqui vai só esta partida."
        | "Un archivo de más de 1 MB no cabe en una página. Aquí va solo esta partida.";

    ANNOTATE = "Annotate" | "Comentar" | "Comentar";
    DONE = "Done" | "Pronto" | "Listo";
    COMMENT = "Comment" | "Nota" | "Nota";
    COMMENT_ON = "Comment on {0}" | "Comentário a {0}" | "Comentario a {0}";
    OPENING_WORDS = "Before the first move" | "Antes do primeiro lance" | "Antes de la primera jugada";
    INTRODUCTION = "Before this variation" | "Antes desta variante" | "Antes de esta variante";
    ARROWS = "Arrows" | "Setas" | "Flechas";
    HOW_TO_DRAW = "Drag for an arrow, tap for a circle. The same again removes it."
        | "Arraste para uma seta, toque para um círculo. Repita para apagar."
        | "Arrastra para una flecha, toca para un círculo. Repite para borrar.";
    HUE_NAMES = "Green;Red;Blue;Yellow" | "Verde;Vermelho;Azul;Amarelo" | "Verde;Rojo;Azul;Amarillo";
    WIPE = "Clear" | "Limpar" | "Borrar";
    STOP_DRAWING = "Close" | "Fechar" | "Cerrar";
    PROMOTE = "Promote" | "Subir" | "Subir";
    PROMOTED = "The variation was promoted." | "A variante subiu." | "La variante ha subido.";
    DELETE_MOVES = "Delete from this move on" | "Excluir a partir deste lance" | "Eliminar desde esta jugada";
    DELETED = "Deleted. Undo brings it back." | "Excluído. Desfazer traz de volta." | "Eliminado. Deshacer lo recupera.";
    THE_MOVE = "The move" | "O lance" | "La jugada";
    JUDGEMENT_NAMES = "Good;Mistake;Brilliant;Blunder;Interesting;Dubious"
        | "Bom;Erro;Brilhante;Erro grave;Interessante;Duvidoso"
        | "Buena;Error;Brillante;Error grave;Interesante;Dudosa";
    THE_POSITION = "The position" | "A posição" | "La posición";
    ASSESSMENT_NAMES = "White is winning;White is better;White is slightly better;Equal;Unclear;Black is slightly better;Black is better;Black is winning"
        | "Brancas ganham;Brancas melhor;Brancas um pouco melhor;Igualdade;Incerto;Pretas um pouco melhor;Pretas melhor;Pretas ganham"
        | "Blancas ganan;Blancas mejor;Blancas algo mejor;Igualdad;Incierto;Negras algo mejor;Negras mejor;Negras ganan";
    OTHER_SIGNS = "Other signs" | "Outros sinais" | "Otros signos";
    REMARK_NAMES = "Only move;Novelty;Initiative;Attack;Counterplay"
        | "Lance único;Novidade;Iniciativa;Ataque;Contrajogo"
        | "Jugada única;Novedad;Iniciativa;Ataque;Contrajuego";
    DETAILS = "Players" | "Dados" | "Datos";
    DETAILS_TITLE = "Players and event" | "Jogadores e evento" | "Jugadores y evento";
    WHITE_RATING = "White’s rating" | "Rating das brancas" | "Elo de las blancas";
    BLACK_RATING = "Black’s rating" | "Rating das pretas" | "Elo de las negras";
    EVENT = "Event" | "Evento" | "Evento";
    SITE = "Place" | "Local" | "Lugar";
    DATE = "Date (year.month.day)" | "Data (ano.mês.dia)" | "Fecha (año.mes.día)";
    ROUND = "Round" | "Rodada" | "Ronda";
    ANNOTATOR = "Annotator" | "Comentarista" | "Comentarista";
    RESULT = "Result" | "Resultado" | "Resultado";

    THINKING = "Thinking…" | "Pensando…" | "Pensando…";
    TRY = "Try {0}: {1} to {2}." | "Tente {0}: {1} para {2}." | "Prueba {0}: de {1} a {2}.";
    SHOW_EVALUATION = "Show evaluation" | "Mostrar avaliação" | "Mostrar evaluación";
    HIDE_EVALUATION = "Hide evaluation" | "Ocultar avaliação" | "Ocultar evaluación";
    REVIEW = "Review" | "Revisão" | "Revisión";
    CLOSE_REVIEW = "Close review" | "Fechar revisão" | "Cerrar revisión";
    REVIEWING = "Reviewing: {0} of {1}" | "Revisando: {0} de {1}" | "Revisando: {0} de {1}";
    NEXT_FAULT = "Next error" | "Outro erro" | "Otro error";
    BETTER = "Better move" | "Melhor lance" | "Mejor jugada";
    INACCURACY = "Inaccuracy" | "Imprecisão" | "Imprecisión";
    MISTAKE = "Mistake" | "Erro" | "Error";
    BLUNDER = "Blunder" | "Erro grave" | "Error grave";
    WAS_BETTER = "{0} {1}. {2} was better." | "{0} {1}. {2} era melhor." | "{0} {1}. {2} era mejor.";
    ACCURACIES = "Accuracy: White\u{a0}{0}, Black\u{a0}{1}" | "Precisão: brancas\u{a0}{0}, pretas\u{a0}{1}"
        | "Precisión: blancas\u{a0}{0}, negras\u{a0}{1}";
    PERCENT = "{0}%" | "{0}%" | "{0}\u{a0}%";
    FAULTS = "{0}: {1} {1|inaccuracy|inaccuracies}, {2} {2|mistake|mistakes}, {3} {3|blunder|blunders}"
        | "{0}: {1} {1|imprecisão|imprecisões}, {2} {2|erro|erros}, {3} {3|erro grave|erros graves}"
        | "{0}: {1} {1|imprecisión|imprecisiones}, {2} {2|error|errores}, {3} {3|error grave|errores graves}";
}
