//! What the screen for exercises and puzzles says.

use crate::chess::puzzle::Theme;
pub(super) use crate::chess::ui::play::text::{PUZZLES, SHORTENED};
use crate::game::Text;

crate::texts! {
    EXERCISES = "Exercises" | "Exercícios" | "Ejercicios";
    DAILY = "Daily puzzle" | "Problema do dia" | "Problema del día";
    TASK = "Task" | "Tarefa" | "Tarea";
    TASK_MATE = "{0} to play and mate in {1}" | "{0} jogam e dão mate em {1}" | "{0} juegan y dan mate en {1}";
    TASK_WIN = "{0} to play and win" | "{0} jogam e ganham" | "{0} juegan y ganan";
    TASK_DRAW = "{0} to play and save the game" | "{0} jogam e salvam a partida" | "{0} juegan y salvan la partida";
    TASK_BEST = "{0} to play: find the best move" | "{0} jogam: ache o melhor lance" | "{0} juegan: halla la mejor jugada";
    TASK_IMPROVE = "{0} played {1}. Find a better move" | "{0} jogaram {1}. Ache um lance melhor"
        | "{0} jugaron {1}. Halla una jugada mejor";
    TASK_FOLLOW = "Find the moves for {0}" | "Ache os lances das {0}" | "Halla las jugadas de las {0}";
    TASK_WIN_ENDING = "Win with {0} against the computer" | "Ganhe do computador com as {0}" | "Gana al ordenador con las {0}";
    TASK_DRAW_ENDING = "Hold the draw with {0}" | "Segure o empate com as {0}" | "Aguanta las tablas con las {0}";
    NOTHING_TO_FIND = "This one has no move to find" | "Aqui não há lance para achar" | "Aquí no hay jugada que hallar";

    CHECKING = "Let’s see…" | "Vejamos…" | "Veamos…";
    RIGHT = "{0} is right. Go on." | "{0} está certo. Continue." | "{0} es correcta. Sigue.";
    FAILS = "{0} is not it." | "{0} não é o lance." | "{0} no es la jugada.";
    FAILS_TO = "{0} fails to {1}." | "{0} falha por causa de {1}." | "{0} falla por {1}.";
    LETS_GO = "{0} lets the chance go: {1}." | "{0} deixa passar a chance: {1}." | "{0} deja pasar la ocasión: {1}.";
    STALEMATES = "{0} is stalemate." | "{0} afoga o rei." | "{0} ahoga al rey.";
    THROWS_WIN = "{0} throws the win away." | "{0} joga fora a vitória." | "{0} deja escapar la victoria.";
    THROWS_DRAW = "{0} throws the draw away." | "{0} joga fora o empate." | "{0} deja escapar las tablas.";
    ANSWER_IS = "It is met by {0}." | "O adversário responde {0}." | "El rival responde {0}.";
    NO_WIN = "The engine sees no win in this position." | "O motor não vê vitória nesta posição." | "El motor no ve victoria en esta posición.";
    PLAY_IT = "Play it" | "Jogar" | "Jugarla";
    TRY_AGAIN = "Try again." | "Tente de novo." | "Inténtalo otra vez.";
    WINS_TOO = "{0} wins too, so it is no mistake. Now find the solution."
        | "{0} também ganha, então não é erro. Agora ache a solução."
        | "{0} también gana, así que no es un error. Ahora halla la solución.";
    WINS_SLOWER = "{0} wins too, so it is no mistake. But there is a quicker mate."
        | "{0} também ganha, então não é erro. Mas há um mate mais rápido."
        | "{0} también gana, así que no es un error. Pero hay un mate más rápido.";
    AS_GOOD = "{0} is good too, so it is no mistake. The solution is another move."
        | "{0} também é bom, então não é erro. A solução é outro lance."
        | "{0} también es buena, así que no es un error. La solución es otra jugada.";
    UNJUDGED = "The engine could not judge {0}, so it doesn’t count."
        | "O motor não conseguiu avaliar {0}, então o lance não conta."
        | "El motor no pudo juzgar {0}, así que no cuenta.";
    HINT_PIECE = "Look at the {0} on {1}." | "Olhe para {1}: {0}." | "Mira la casilla {1}: {0}.";
    HINT_MOVE = "Play {0}, from {1} to {2}." | "Jogue {0}, de {1} para {2}." | "Juega {0}, de {1} a {2}.";

    SOLVED = "Solved!" | "Resolvido!" | "¡Resuelto!";
    HELD = "Held: the computer agrees to a draw." | "Você segurou: o computador aceita o empate." | "Aguantaste: el ordenador acepta tablas.";
    GOAL_MISSED = "Not this time" | "Não foi desta vez" | "Esta vez no";
    FIRST_TRY = "At the first try" | "De primeira" | "A la primera";
    AFTER_MISTAKES = "After {0} {0|mistake|mistakes}" | "Após {0} {0|erro|erros}" | "Tras {0} {0|error|errores}";
    WITH_HELP = "With help" | "Com ajuda" | "Con ayuda";
    BEGUN = "Begun" | "Começado" | "Empezado";
    UNTRIED = "Not tried" | "Não tentado" | "Sin intentar";

    SKIP = "Skip" | "Pular" | "Saltar";
    AGAIN = "Again" | "De novo" | "Otra vez";
    SUMMARY = "Summary" | "Resumo" | "Resumen";
    PLAY_A_GAME = "Play a game" | "Jogar uma partida" | "Jugar una partida";
    BACK_TO_GAME = "Back to the game" | "Voltar à partida" | "Volver a la partida";
    SOLVED_OF = "{0} of {1} solved" | "{0} de {1} resolvidos" | "{0} de {1} resueltos";
    TALLY = "At the first try: {0}. After mistakes: {1}. With help: {2}."
        | "De primeira: {0}. Após erros: {1}. Com ajuda: {2}."
        | "A la primera: {0}. Tras errores: {1}. Con ayuda: {2}.";
    GO_TO_UNSOLVED = "Go to the first unsolved one" | "Ir ao primeiro não resolvido" | "Ir al primero sin resolver";
    NO_SOLUTION = "An exercise needs a solution: its moves, or “bm” in EPD."
        | "Um exercício precisa de uma solução: os seus lances, ou “bm” em EPD."
        | "Un ejercicio necesita una solución: sus jugadas, o “bm” en EPD.";
    NO_POSITION = "A goal needs a position that is still in play, as “fen”."
        | "Um objetivo precisa de uma posição ainda em jogo, em “fen”."
        | "Un objetivo necesita una posición aún en juego, en “fen”.";
    BAD_NUMBER = "It must be a puzzle’s number, from 1, or “next”."
        | "Deve ser o número de um problema, a partir de 1, ou “next”."
        | "Debe ser el número de un problema, desde 1, o “next”.";

    FETCHING = "Fetching the puzzles…" | "Buscando os problemas…" | "Buscando los problemas…";
    NOT_FETCHED = "The puzzles could not be downloaded. Check the connection."
        | "Não foi possível baixar os problemas. Verifique a conexão."
        | "No se pudieron descargar los problemas. Comprueba la conexión.";
    FETCH_AGAIN = "Try again" | "Tentar de novo" | "Reintentar";
    NO_SUCH_PUZZLE = "There is no puzzle {0}: they go from 1 to {1}. Here is one that fits you."
        | "Não existe o problema {0}: eles vão de 1 a {1}. Aqui está um do seu nível."
        | "No existe el problema {0}: van del 1 al {1}. Aquí tienes uno de tu nivel.";
    RATING = "You: {0}" | "Você: {0}" | "Tú: {0}";
    NEW_RATING = "Your rating: {0} ({1})" | "Seu rating: {0} ({1})" | "Tu Elo: {0} ({1})";
    ABOUT_PUZZLE = "Puzzle {0}, rated about {1}" | "Problema {0}, rating de cerca de {1}" | "Problema {0}, Elo de unos {1}";
    MET_BEFORE = "You missed this one before." | "Você já errou este antes." | "Este ya lo fallaste antes.";
    STANDING = "Your puzzle rating is {0}, with {1} solved at the first try."
        | "Seu rating de problemas é {0}, com {1} {1|resolvido|resolvidos} de primeira."
        | "Tu Elo de problemas es {0}, con {1} {1|resuelto|resueltos} a la primera.";
    THEME = "Theme" | "Tema" | "Tema";
    ANY_THEME = "Any" | "Qualquer" | "Cualquiera";
    MISSED_ONES = "Missed ones ({0})" | "Os que errei ({0})" | "Los fallados ({0})";
    START_RUN = "Start a run" | "Começar uma série" | "Empezar una racha";
    NEW_RUN = "New run" | "Nova série" | "Nueva racha";
    ABOUT_RUN = "A run gets harder with each puzzle, and ends at the third mistake. Your best: {0}."
        | "A série fica mais difícil a cada problema e acaba no terceiro erro. Seu recorde: {0}."
        | "La racha se complica con cada problema y acaba al tercer error. Tu récord: {0}.";
    RUN_STANDING = "{0} solved, {1} {1|life|lives}" | "{0} {0|certo|certos}, {1} {1|vida|vidas}" | "{0} {0|acierto|aciertos}, {1} {1|vida|vidas}";
    RUN_OVER = "Run over: {0} solved" | "Fim da série: {0} {0|certo|certos}" | "Fin de la racha: {0} {0|acierto|aciertos}";
    BEST_RUN = "Your best: {0}" | "Seu recorde: {0}" | "Tu récord: {0}";

    FORK = "Fork" | "Garfo" | "Horquilla";
    PIN = "Pin" | "Cravada" | "Clavada";
    SKEWER = "Skewer" | "Espeto" | "Enfilada";
    DISCOVERED = "Discovered attack" | "Ataque descoberto" | "Ataque descubierto";
    BACK_RANK = "Back rank" | "Mate do corredor" | "Mate del pasillo";
    PROMOTION = "Promotion" | "Promoção" | "Coronación";
    SACRIFICE = "Sacrifice" | "Sacrifício" | "Sacrificio";
    MATE_IN = "Mate in {0}" | "Mate em {0}" | "Mate en {0}";
    DEFENCE = "Saving the game" | "Salvar a partida" | "Salvar la partida";
}

pub(super) fn theme(theme: Theme) -> String {
    let (row, moves): (Text, &str) = match theme {
        Theme::Fork => (FORK, ""),
        Theme::Pin => (PIN, ""),
        Theme::Skewer => (SKEWER, ""),
        Theme::DiscoveredAttack => (DISCOVERED, ""),
        Theme::BackRankMate => (BACK_RANK, ""),
        Theme::Promotion => (PROMOTION, ""),
        Theme::Sacrifice => (SACRIFICE, ""),
        Theme::MateIn1 => (MATE_IN, "1"),
        Theme::MateIn2 => (MATE_IN, "2"),
        Theme::MateIn3 => (MATE_IN, "3"),
        Theme::MateIn4 => (MATE_IN, "4"),
        Theme::MateIn5 => (MATE_IN, "5+"),
        Theme::Equality => (DEFENCE, ""),
    };
    row.with(&[&moves])
}
