//! Sokoban's rows of the text table. Those of errors are in `error`.

pub use crate::sokoban::saves::text::{BAD_LEVEL, DAILY, EDITOR};

crate::texts! {
    NAME = "Sokoban" | "Sokoban" | "Sokoban";
    PITCH = "Push every box onto a goal" | "Empurre cada caixa até um alvo" | "Empuja cada caja hasta una meta";
    PROGRESS = "{0} of {1} solved" | "{0} de {1} {0|resolvido|resolvidos}" | "{0} de {1} {0|resuelto|resueltos}";
    HELP_AIM = "Push every box onto a goal. The keeper pushes one box at a time, and never pulls."
        | "Empurre cada caixa até um alvo. O jogador empurra uma caixa de cada vez e nunca puxa."
        | "Empuja cada caja hasta una meta. El jugador empuja una caja cada vez y nunca tira.";
    HELP_KEYS = "Arrows or WASD move. Z undoes, Y redoes, R restarts, H gives a hint, and B goes back to before a mistake. N and P change level, L lists the levels, + and - zoom. V plays backwards, M shows your reach, and K has snapshots."
        | "Setas ou WASD movem. Z desfaz, Y refaz, R recomeça, H dá uma dica e B volta para antes de um erro. N e P mudam de nível, L lista os níveis, + e - dão zoom. V joga ao contrário, M mostra seu alcance e K abre as posições salvas."
        | "Las flechas o WASD mueven. Z deshace, Y rehace, R reinicia, H da una pista y B vuelve a antes de un error. N y P cambian de nivel, L lista los niveles, + y - hacen zoom. V juega al revés, M muestra tu alcance y K abre las posiciones guardadas.";
    HELP_MOUSE = "Click the floor to walk there. Click a box and then a marked square, or drag the box, to push it there."
        | "Clique no chão para andar até lá. Clique numa caixa e depois numa casa marcada, ou arraste a caixa, para empurrá-la até lá."
        | "Haz clic en el suelo para ir allí. Haz clic en una caja y luego en una casilla marcada, o arrastra la caja, para empujarla allí.";
    HELP_TOUCH = "Swipe to step, or tap the floor to walk there. Tap a box and then a marked square to push it there. Two fingers zoom and pan."
        | "Deslize para dar um passo, ou toque no chão para andar até lá. Toque numa caixa e depois numa casa marcada para empurrá-la até lá. Dois dedos dão zoom e movem a vista."
        | "Desliza para dar un paso, o toca el suelo para ir allí. Toca una caja y luego una casilla marcada para empujarla allí. Dos dedos hacen zoom y mueven la vista.";
    HELP_REVERSE = "Stuck? Play backwards from the menu: pull the boxes off their goals until you reach the start, or any position of your forward game."
        | "Travou? Jogue ao contrário pelo menu: puxe as caixas dos alvos até chegar ao início, ou a qualquer posição do seu jogo normal."
        | "¿Atascado? Juega al revés desde el menú: saca las cajas de sus metas hasta llegar al inicio, o a cualquier posición de tu partida normal.";
    HELP_FILES = "Open, drop or paste any collection (XSB, SOK, TXT, SLC), or a solution in LURD."
        | "Abra, solte ou cole qualquer coleção (XSB, SOK, TXT, SLC) ou uma solução em LURD."
        | "Abre, suelta o pega cualquier colección (XSB, SOK, TXT, SLC) o una solución en LURD.";

    COUNTS = "Moves: {0} · Pushes: {1}" | "Passos: {0} · Empurrões: {1}" | "Pasos: {0} · Empujes: {1}";
    BEST = "Best: {0} {0|move|moves}, {1} {1|push|pushes}" | "Recorde: {0} {0|passo|passos}, {1} {1|empurrão|empurrões}" | "Récord: {0} {0|paso|pasos}, {1} {1|empuje|empujes}";
    PAR = "Par: {0} {0|move|moves}, {1} {1|push|pushes}" | "Par: {0} {0|passo|passos}, {1} {1|empurrão|empurrões}" | "Par: {0} {0|paso|pasos}, {1} {1|empuje|empujes}";
    START_KEYS = "Move with the arrows, or click." | "Use as setas ou clique." | "Usa las flechas o haz clic.";
    START_TOUCH = "Swipe or tap to move." | "Deslize ou toque para mover." | "Desliza o toca para moverte.";
    PINCH = "Pinch to zoom." | "Use dois dedos para o zoom." | "Pellizca para hacer zoom.";
    WON = "Solved in {0} {0|move|moves}!" | "Resolvido em {0} {0|passo|passos}!" | "¡Resuelto en {0} {0|paso|pasos}!";
    WON_IN_STEPS = "Solved in {0} {0|step|steps}!" | "Resolvido em {0} {0|passo|passos}!" | "¡Resuelto en {0} {0|paso|pasos}!";
    WON_HELPED = "Solved with help in {0} {0|move|moves}" | "Resolvido com ajuda em {0} {0|passo|passos}" | "Resuelto con ayuda en {0} {0|paso|pasos}";
    WON_BORROWED = "Solved in {0}, from given moves: no record" | "Resolvido em {0}, com passos prontos: sem recorde"
        | "Resuelto en {0}, con pasos prestados: sin récord";
    MARK_HELPED = "With help · " | "Com ajuda · " | "Con ayuda · ";
    MARK_BORROWED = "Restart for a record · " | "Recomece para valer recorde · " | "Reinicia para que cuente · ";
    UNDER_WAY = "Unfinished, {0} {0|move|moves}" | "Inacabado, {0} {0|passo|passos}" | "Sin terminar, {0} {0|paso|pasos}";
    DRAWING = "Drawing" | "Desenho" | "Dibujo";
    SAVED = "“{0}” is kept." | "“{0}” está guardada." | "“{0}” está guardada.";
    FETCHING = "Fetching the collection…" | "Buscando a coleção…" | "Buscando la colección…";
    AFTER_KEYS = "Press R to restart, Enter to go on." | "R recomeça, Enter continua." | "R reinicia, Intro continúa.";
    WITH_HELP = "With help" | "Com ajuda" | "Con ayuda";
    COUNTS_BACK = "Moves: {0} · Pulls: {1}" | "Passos: {0} · Puxões: {1}" | "Pasos: {0} · Tirones: {1}";
    UNDER_WAY_BACK = "Backwards, {0} {0|move|moves}" | "Ao contrário, {0} {0|passo|passos}" | "Al revés, {0} {0|paso|pasos}";
    BACKWARDS = "Play backwards" | "Jogar ao contrário" | "Jugar al revés";
    FORWARDS = "Forwards" | "Normal" | "Normal";
    HOW_TO_PULL = "Backwards: pull the boxes onto the marks, and end within reach of the ring."
        | "Ao contrário: puxe as caixas até as marcas, sem fechar o acesso ao anel."
        | "Al revés: tira de las cajas hasta las marcas, sin cerrar el paso al anillo.";
    WATCHING_BACK = "A saved game, played backwards." | "Uma partida salva, jogada ao contrário." | "Una partida guardada, jugada al revés.";
    MY_GAME = "My game" | "Meu jogo" | "Mi partida";
    TURN_BACK = "Turn back" | "Desvirar" | "Enderezar";
    PULLING_KEYS = "Backwards: a step away from a box pulls it. With Shift, or a click, it stays."
        | "Ao contrário: afastar-se de uma caixa puxa-a. Com Shift, ou um clique, ela fica."
        | "Al revés: alejarte de una caja tira de ella. Con Mayús, o un clic, se queda.";
    PULLING_TOUCH = "Backwards: a step away from a box pulls it. Tap the floor to leave it."
        | "Ao contrário: afastar-se de uma caixa puxa-a. Toque no chão para deixá-la."
        | "Al revés: alejarte de una caja tira de ella. Toca el suelo para dejarla.";
    JOINED = "Your pulls, played forwards, complete the solution." | "Seus puxões, jogados ao inverso, completam a solução."
        | "Tus tirones, jugados a la inversa, completan la solución.";
    PULLED = "Pulled {0}: {1} at {2}. {3} of {4} on marks." | "Puxão {0}: {1} na {2}. {3} de {4} nas marcas." | "Tirón {0}: {1} en la {2}. {3} de {4} en las marcas.";
    SNAPSHOTS = "Snapshots" | "Posições salvas" | "Posiciones guardadas";
    MARKS = "Show reach" | "Mostrar alcance" | "Mostrar alcance";
    TURN = "Turn to enlarge" | "Girar e ampliar" | "Girar y ampliar";
    TURN_OFFER = "Turn to enlarge: a quarter turn makes the squares larger" | "Girar e ampliar: um quarto de volta aumenta as casas"
        | "Girar y ampliar: un cuarto de vuelta agranda las casillas";
    LOOK = "Look (small squares are always plain)" | "Visual (casas pequenas são sempre simples)" | "Aspecto (las casillas pequeñas siempre son lisas)";
    LOOKS = "Bricks;Plain" | "Tijolos;Simples" | "Ladrillos;Liso";
    IN_FILE = "{0} saved {0|game|games} in the file" | "{0} {0|partida salva|partidas salvas} no arquivo" | "{0} {0|partida guardada|partidas guardadas} en el archivo";
    NAME_FIELD = "Name" | "Nome" | "Nombre";

    UP = "up" | "para cima" | "arriba";
    RIGHT = "right" | "para a direita" | "a la derecha";
    DOWN = "down" | "para baixo" | "abajo";
    LEFT = "left" | "para a esquerda" | "a la izquierda";
    KEEPER_AT = "Keeper at {0}." | "Jogador na {0}." | "Jugador en la {0}.";
    PUSHED = "Pushed {0}: {1} at {2}. {3} of {4} on goals." | "Empurrão {0}: {1} na {2}. {3} de {4} nos alvos." | "Empuje {0}: {1} en la {2}. {3} de {4} en las metas.";
    BLOCKED = "Blocked." | "Bloqueado." | "Bloqueado.";
    CHOOSE_TARGET = "Choose a marked square for the box." | "Escolha uma casa marcada para a caixa." | "Elige una casilla marcada para la caja.";
    BOARD = "Board, rows {0} to {1}, columns {2} to {3}" | "Tabuleiro, linhas {0} a {1}, colunas {2} a {3}" | "Tablero, filas {0} a {1}, columnas {2} a {3}";
    MARKED = "{0}, marked" | "{0}, casa marcada" | "{0}, casilla marcada";
    OUTSIDE = "Outside" | "Fora" | "Fuera";
    FLOOR = "Floor" | "Chão" | "Suelo";
    WALL = "Wall" | "Parede" | "Muro";
    GOAL = "Goal" | "Alvo" | "Meta";
    BOX = "Box" | "Caixa" | "Caja";
    BOX_ON_GOAL = "Box on goal" | "Caixa no alvo" | "Caja en meta";
    KEEPER = "Keeper" | "Jogador" | "Jugador";
    KEEPER_ON_GOAL = "Keeper on goal" | "Jogador no alvo" | "Jugador en meta";

    DEAD_SQUARE = "Stuck: the marked box can’t reach a goal." | "Sem saída: a caixa marcada não chega a um alvo." | "Sin salida: la caja marcada no llega a una meta.";
    FROZEN = "Stuck: boxes block each other." | "Sem saída: as caixas se bloqueiam." | "Sin salida: las cajas se bloquean.";
    TOO_FEW_GOALS = "Stuck: not every box can get a goal." | "Sem saída: nem toda caixa consegue um alvo." | "Sin salida: no hay meta para cada caja.";
    CORRAL = "Stuck: the marked boxes shut the keeper out." | "Sem saída: as caixas marcadas fecham a passagem." | "Sin salida: las cajas marcadas cierran el paso.";
    LOST = "This position can’t be won." | "Esta posição não tem solução." | "Esta posición no tiene solución.";
    GO_BACK = "Go back" | "Voltar" | "Volver";
    WARNINGS = "Warn when a position is lost" | "Avisar quando não há saída" | "Avisar cuando no hay salida";

    SOLVE = "Solve" | "Resolver" | "Resolver";
    IMPROVE = "Improve" | "Melhorar" | "Mejorar";
    THINKING = "Thinking… {0} {0|position|positions}" | "Pensando… {0} {0|posição|posições}" | "Pensando… {0} {0|posición|posiciones}";
    NOT_FOUND = "No solution was found in time." | "Nenhuma solução foi encontrada a tempo." | "No se encontró una solución a tiempo.";
    UNSOLVABLE = "This level can’t be solved." | "Este nível não tem solução." | "Este nivel no tiene solución.";
    FEWEST = "No solution has fewer pushes." | "Nenhuma solução tem menos empurrões." | "Ninguna solución tiene menos empujes.";
    PUSH_THIS = "Push the box at {0} {1}." | "Empurre a caixa na {0} {1}." | "Empuja la caja de la {0} {1}.";
    DO_IT = "Do it" | "Fazer" | "Hacerlo";
    WATCH_SHORTER = "Watch the shorter one" | "Ver a mais curta" | "Ver la más corta";
    IMPROVED = "Shorter: {0} {0|move|moves}, {1} {1|push|pushes}." | "Mais curta: {0} {0|passo|passos}, {1} {1|empurrão|empurrões}." | "Más corta: {0} {0|paso|pasos}, {1} {1|empuje|empujes}.";
    NOT_IMPROVED = "Nothing shorter was found." | "Nada mais curto foi encontrado." | "No se encontró nada más corto.";

    MOVE_OF = "Move {0} of {1}" | "Passo {0} de {1}" | "Paso {0} de {1}";
    STEP = "Step" | "Passo" | "Paso";
    SPEED = "Replay: moves a second" | "Rever: passos por segundo" | "Repetir: pasos por segundo";
    ZOOM_IN = "Zoom in" | "Ampliar" | "Acercar";
    ZOOM_OUT = "Zoom out" | "Reduzir" | "Alejar";
    SOLUTIONS = "Solutions" | "Soluções" | "Soluciones";
    SOLUTION = "Solution" | "Solução" | "Solución";
    NO_SOLUTIONS = "None yet." | "Nenhuma ainda." | "Aún no hay ninguna.";
    SOLUTION_COUNTS = "In moves/pushes:" | "Em passos/empurrões:" | "En pasos/empujes:";
    MY_BEST = "My best" | "Meu recorde" | "Mi récord";
    UNFINISHED = "unfinished" | "inacabada" | "sin terminar";
    COPY_MOVES = "Copy moves" | "Copiar passos" | "Copiar pasos";
    COPY_LEVEL = "Copy level" | "Copiar nível" | "Copiar nivel";
    PASTE = "Paste" | "Colar" | "Pegar";
    OPEN_LEVELS = "Open levels" | "Abrir níveis" | "Abrir niveles";
    PASTE_HERE = "Paste levels, or moves in LURD" | "Cole níveis, ou passos em LURD" | "Pega niveles, o pasos en LURD";
    BAD_MOVES = "These moves don’t fit this level: {0}." | "Estes passos não servem para este nível: {0}." | "Estos pasos no sirven para este nivel: {0}.";
    EMBED_HOLDS = "Levels in the embed" | "Níveis incorporados" | "Niveles insertados";
    THIS_LEVEL = "Only this one" | "Só este" | "Solo este";
    AND_THE_OTHERS = "From this one on" | "A partir deste" | "A partir de este";
    WHOLE_SET = "All {0}" | "Todos os {0}" | "Los {0}";
    SET_TOO_LARGE = "This collection is too large for a post’s code. Upload its file, and give its address as “src”."
        | "Esta coleção é grande demais para o código de um post. Publique o arquivo e informe o endereço em “src”."
        | "Esta colección es demasiado grande para el código de una entrada. Sube su archivo e indica su dirección en “src”.";
    LINK_HOLDS = "The link opens" | "O link abre" | "El enlace abre";
    WITH_MOVES = "Level and moves" | "Nível e passos" | "Nivel y pasos";
    LEVEL_ONLY = "Level only" | "Só o nível" | "Solo el nivel";
    SOME_LEVELS = "Levels {0} to {1}" | "Níveis {0} a {1}" | "Niveles {0} a {1}";

    LEVELS = "Levels" | "Níveis" | "Niveles";
    COLLECTION = "Collection" | "Coleção" | "Colección";
    NO_LEVELS_YET = "Levels that you keep in the editor appear here." | "Os níveis que você guarda no editor aparecem aqui." | "Los niveles que guardas en el editor aparecen aquí.";
    MAKING_DAILY = "Making the level…" | "Criando o nível…" | "Creando el nivel…";
    NO_DAILY = "The level could not be made." | "Não foi possível criar o nível." | "No se pudo crear el nivel.";
    DAILY_NAME = "Daily Sokoban" | "Sokoban do dia" | "Sokoban del día";
    EXPORT = "Export" | "Exportar" | "Exportar";
    DELETE_QUESTION = "Delete “{0}”? Your records are kept." | "Excluir “{0}”? Seus recordes são mantidos." | "¿Eliminar “{0}”? Tus récords se conservan.";
    NOT_KEPT = "Reading was cancelled, and the collection was not kept."
        | "A leitura foi cancelada, e a coleção não foi guardada."
        | "Se canceló la lectura y la colección no se guardó.";
    IMPORTED = "{0}: {1} {1|level|levels}." | "{0}: {1} {1|nível|níveis}." | "{0}: {1} {1|nivel|niveles}.";

    EDIT = "Edit" | "Editar" | "Editar";
    EDIT_LEVEL = "Edit this level" | "Editar este nível" | "Editar este nivel";
}
