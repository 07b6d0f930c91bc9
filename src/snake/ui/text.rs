//! Snake's rows of the text table.

crate::texts! {
    NAME = "Snake" | "Cobrinha" | "Serpiente";
    PITCH = "Eat, grow, and don’t crash" | "Coma, cresça e não bata" | "Come, crece y no choques";

    SCORE = "Score: {0}" | "Pontos: {0}" | "Puntos: {0}";
    BEST = "Best: {0}" | "Recorde: {0}" | "Récord: {0}";
    NO_RECORD = "Sets no record" | "Não vale recorde" | "No cuenta como récord";
    NOT_COUNTED = "Not all moves were yours, so it sets no record."
        | "Nem todos os passos foram seus: não vale recorde."
        | "No todos los pasos fueron tuyos: no cuenta como récord.";
    UNFINISHED = "{0}, unfinished" | "{0}, inacabada" | "{0}, sin terminar";
    GHOST = "Ghost: {0}" | "Fantasma: {0}" | "Fantasma: {0}";
    TO_BEAT = "To beat: {0}" | "A superar: {0}" | "A superar: {0}";
    AIM_AT = "Score: {0}. {1} in column {2}, row {3}." | "Pontos: {0}. {1} na coluna {2}, linha {3}."
        | "Puntos: {0}. {1} en la columna {2}, fila {3}.";

    START_KEYS = "Press an arrow key or WASD to start" | "Aperte uma seta ou WASD para começar"
        | "Pulsa una flecha o WASD para empezar";
    START_TOUCH = "Swipe to start" | "Deslize para começar" | "Desliza para empezar";
    START_EMBED = "Tap the board, then swipe" | "Toque no tabuleiro e deslize" | "Toca el tablero y desliza";
    START_SLOW = "Swipe to start, or try Slow"
        | "Deslize para começar, ou tente Lento"
        | "Desliza para empezar, o prueba Lento";
    START_DUEL_KEYS = "Player 1 (plain): WASD. Player 2 (spotted): arrows."
        | "Jogador 1 (lisa): WASD. Jogador 2 (pintada): setas."
        | "Jugador 1 (lisa): WASD. Jugador 2 (moteada): flechas.";
    START_DUEL_TOUCH = "Each player swipes on their snake’s half"
        | "Cada jogador desliza na metade da sua cobra"
        | "Cada jugador desliza en la mitad de su serpiente";
    PAUSED = "PAUSED" | "PAUSA" | "PAUSA";
    RESUME_KEYS = "Press Space to resume" | "Aperte Espaço para continuar" | "Pulsa Espacio para seguir";
    RESUME_TOUCH = "Tap to resume" | "Toque para continuar" | "Toca para seguir";
    GAME_OVER = "GAME OVER" | "FIM DE JOGO" | "FIN DEL JUEGO";
    YOU_WIN = "YOU WIN!" | "VOCÊ VENCEU!" | "¡HAS GANADO!";
    BOARD_FULL = "BOARD FULL!" | "TABULEIRO CHEIO!" | "¡TABLERO LLENO!";
    ODD_BOARD = "No loop covers an odd number of cells." | "Nenhum circuito cobre um número ímpar de casas."
        | "Ningún circuito cubre un número impar de casillas.";
    PLAYER_WINS = "Player {0} wins." | "O jogador {0} venceu." | "Gana el jugador {0}.";
    RIVAL_WINS = "Your rival wins." | "Seu rival venceu." | "Gana tu rival.";
    RIVAL_BEATEN = "You beat your rival!" | "Você venceu o rival!" | "¡Ganaste a tu rival!";
    DRAW = "A draw." | "Empate." | "Empate.";
    SHARED = "Replay this round, or race it."
        | "Reveja ou desafie esta partida."
        | "Repite o reta esta partida.";
    GHOST_BEATEN = "You beat the ghost." | "Você venceu o fantasma." | "Has ganado al fantasma.";
    RESTART_KEYS = "Press Enter or Space to restart" | "Aperte Enter ou Espaço para recomeçar"
        | "Pulsa Intro o Espacio para reiniciar";
    RACE_KEYS = "Press Enter or Space to race it" | "Aperte Enter ou Espaço para desafiar" | "Pulsa Intro o Espacio para retarla";
    RACE_TOUCH = "Tap to race it" | "Toque para desafiar" | "Toca para retarla";
    YOU = "You" | "Você" | "Tú";
    WAY = "Way to play" | "Jeito de jogar" | "Forma de jugar";
    RESTART_TOUCH = "Tap to restart" | "Toque para recomeçar" | "Toca para reiniciar";

    MODES = "Modes" | "Modos" | "Modos";
    AUTOPILOT = "Autopilot" | "Piloto auto" | "Piloto auto";
    NO_AUTOPILOT = "The autopilot sees no safe way from here. Restart first."
        | "O piloto auto não vê caminho seguro daqui. Recomece antes."
        | "El piloto auto no ve camino seguro desde aquí. Reinicia antes.";
    HASTE = "Speed ×{0}" | "Ritmo ×{0}" | "Ritmo ×{0}";
    RACE = "Race it" | "Desafiar" | "Retar";
    RACE_BEST = "Race your best" | "Desafiar seu recorde" | "Retar a tu récord";
    DAILY = "Daily round" | "Partida do dia" | "Partida del día";
    DAILY_NAME = "Daily Snake" | "Cobrinha do dia" | "Serpiente del día";
    USUAL = "Your usual round" | "Sua partida de sempre" | "Tu partida habitual";
    SHARING = "The link lets others replay this round or race it."
        | "O link permite rever ou desafiar esta partida."
        | "El enlace permite repetir o retar esta partida.";

    TWISTS = "Twists: combine any" | "Variações: combine à vontade" | "Variantes: combina las que quieras";
    COMPANY = "Who plays" | "Quem joga" | "Quién juega";
    MAZE = "Maze" | "Labirinto" | "Laberinto";
    SPEED = "Speed" | "Velocidade" | "Velocidad";
    SLOW = "Slow" | "Lento" | "Lento";
    SPEEDS = "Gentle;Slow;Normal;Fast" | "Suave;Lento;Normal;Rápido" | "Suave;Lento;Normal;Rápido";
    BOARD = "Board" | "Tabuleiro" | "Tablero";
    WHOLE_AREA = "Whole area" | "Área toda" | "Toda el área";
    FOODS = "Foods" | "Comidas" | "Comidas";
    LOOK = "Look" | "Visual" | "Aspecto";
    LOOKS = "Classic;Squares;Colour-blind;Dusk" | "Clássico;Quadrados;Daltonismo;Anoitecer" | "Clásico;Cuadrados;Daltonismo;Anochecer";
    COLOR = "Snake" | "Cobra" | "Serpiente";
    COLORS = "Indigo;Coral;Violet;Teal;Pink;Slate" | "Anil;Coral;Violeta;Turquesa;Rosa;Ardósia" | "Añil;Coral;Violeta;Turquesa;Rosa;Pizarra";
    FRUIT = "Fruit" | "Fruta" | "Fruta";
    FRUITS = "Apple;Cherries;Banana;Strawberry;Grapes;Orange" | "Maçã;Cerejas;Banana;Morango;Uvas;Laranja" | "Manzana;Cerezas;Plátano;Fresa;Uvas;Naranja";
    NEXT_ROUND = "From the next round on."
        | "A partir da próxima partida."
        | "Desde la próxima partida.";
    START_NOW = "Start it now" | "Começar agora" | "Empezarla ya";

    HELP_AIM = "Steer to the food to score and grow. Don’t hit a wall or yourself. A full board wins."
        | "Guie a cobra até a comida para pontuar e crescer. Não bata na parede nem nela mesma. Encha o tabuleiro para vencer."
        | "Guía la serpiente a la comida para puntuar y crecer. No choques con la pared ni con ella. Llena el tablero para ganar.";
    HELP_KEYS = "Arrow keys, WASD or a gamepad steer. Space pauses, R restarts."
        | "Setas, WASD ou um controle guiam. Espaço pausa, R recomeça."
        | "Flechas, WASD o un mando guían. Espacio pausa, R reinicia.";
    HELP_TOUCH = "Swipe or use the arrows. One stroke can make several turns."
        | "Deslize ou use as setas. Um traço pode fazer várias curvas."
        | "Desliza o usa las flechas. Un trazo puede dar varios giros.";
    HELP_MORE = "Before a round, choose Classic, the Garden, today’s round or the Journey’s 30 stages. Modes has twists to combine and a rival, and each combination has its own best score."
        | "Antes da partida, escolha o Clássico, o Jardim, a partida do dia ou as 30 fases da Jornada. Em Modos há variações para combinar e um rival, e cada combinação tem seu recorde."
        | "Antes de la partida, elige el Clásico, el Jardín, la partida del día o las 30 etapas del Viaje. En Modos hay variantes que combinar y un rival, y cada combinación tiene su récord.";
}
