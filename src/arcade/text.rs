//! The frame's rows of the text table.

crate::texts! {
    TAGLINE = "Pick a game. Your progress stays on this device."
        | "Escolha um jogo. Seu progresso fica neste aparelho."
        | "Elige un juego. Tu progreso se queda en este dispositivo.";
    GAMES = "Games" | "Jogos" | "Juegos";
    ALL_GAMES = "All games" | "Todos os jogos" | "Todos los juegos";
    BOARD = "{0} board" | "Tabuleiro de {0}" | "Tablero de {0}";
    DETAILS = "Game details" | "Detalhes do jogo" | "Detalles del juego";
    PAD = "Arrow pad" | "Setas na tela" | "Flechas en pantalla";
    UP = "Up" | "Cima" | "Arriba";
    DOWN = "Down" | "Baixo" | "Abajo";
    LEFT = "Left" | "Esquerda" | "Izquierda";
    RIGHT = "Right" | "Direita" | "Derecha";
    HIDDEN = "Hidden" | "Ocultas" | "Ocultas";
    CLOSE = "Close" | "Fechar" | "Cerrar";
    DISMISS = "Dismiss" | "Dispensar" | "Descartar";

    MENU = "Menu" | "Menu" | "Menú";
    SETTINGS = "Settings" | "Ajustes" | "Ajustes";
    OPTIONS = "Game options" | "Opções do jogo" | "Opciones del juego";
    CALENDAR = "Calendar" | "Calendário" | "Calendario";
    STATISTICS = "Statistics" | "Estatísticas" | "Estadísticas";
    THIS_GAME = "This game" | "Este jogo" | "Esta partida";
    SOMETHING_ELSE = "Something else" | "Outra coisa" | "Otra cosa";
    HELP = "Help" | "Ajuda" | "Ayuda";
    EMBED = "Embed" | "Incorporar" | "Insertar";
    FULL_SCREEN = "Full screen" | "Tela cheia" | "Pantalla completa";
    MUTE = "Mute" | "Silenciar" | "Silenciar";
    UNMUTE = "Unmute" | "Ativar som" | "Activar sonido";
    ABOUT = "Pick a game and play. There is no account: games, records and settings are saved on this device, and Settings can export them."
        | "Escolha um jogo e jogue. Não há conta: partidas, recordes e ajustes ficam salvos neste aparelho, e podem ser exportados em Ajustes."
        | "Elige un juego y juega. No hay cuenta: partidas, récords y ajustes se guardan en este dispositivo, y se pueden exportar en Ajustes.";
    ABOUT_FILES = "Paste or drop a Sokoban collection or a chess game anywhere on the page to open it."
        | "Cole ou solte uma coleção de Sokoban ou uma partida de xadrez em qualquer parte da página para abri-la."
        | "Pega o suelta una colección de Sokoban o una partida de ajedrez en cualquier parte de la página para abrirla.";

    LANGUAGE = "Language" | "Idioma" | "Idioma";
    THEME = "Theme" | "Tema" | "Tema";
    AUTO = "Auto" | "Automático" | "Automático";
    DARK = "Dark" | "Escuro" | "Oscuro";
    LIGHT = "Light" | "Claro" | "Claro";
    SOUND = "Sound" | "Som" | "Sonido";
    VIBRATION = "Vibration" | "Vibração" | "Vibración";
    YOUR_DATA = "Your data" | "Seus dados" | "Tus datos";
    EXPORT = "Export" | "Exportar" | "Exportar";
    IMPORT = "Import" | "Importar" | "Importar";
    ERASE = "Erase everything" | "Apagar tudo" | "Borrar todo";
    ERASE_QUESTION = "All games, records, collections and settings on this device will be gone for good."
        | "Todas as partidas, recordes, coleções e ajustes deste aparelho serão apagados para sempre."
        | "Todas las partidas, récords, colecciones y ajustes de este dispositivo se borrarán para siempre.";
    EXPORT_FIRST = "Export a backup first" | "Exportar um backup antes" | "Exportar antes una copia";
    ERASED = "Everything was erased." | "Tudo foi apagado." | "Se borró todo.";
    IMPORTED = "Imported: {0} {0|item|items} added or improved."
        | "Importado: {0} {0|item novo ou melhorado|itens novos ou melhorados}."
        | "Importado: {0} {0|elemento nuevo o mejorado|elementos nuevos o mejorados}.";
    NEWER_BACKUP = "This backup is from a newer version of Gridcade. Nothing was imported."
        | "Esta cópia é de uma versão mais nova do Gridcade. Nada foi importado."
        | "Esta copia es de una versión más nueva de Gridcade. No se importó nada.";
    BAD_BACKUP_LINE = "The backup is damaged at line {0}. What could be read was imported."
        | "A cópia está danificada na linha {0}. O que pôde ser lido foi importado."
        | "La copia está dañada en la línea {0}. Se importó lo que se pudo leer.";
    SHORT_BACKUP = "The backup is cut short. What could be read was imported."
        | "A cópia está incompleta. O que pôde ser lido foi importado."
        | "La copia está incompleta. Se importó lo que se pudo leer.";
    NO_SAVING = "Progress can’t be saved here: storage is full or blocked. You can still play."
        | "Não é possível salvar aqui: o armazenamento está cheio ou bloqueado. Você ainda pode jogar."
        | "Aquí no se puede guardar: el almacenamiento está lleno o bloqueado. Puedes seguir jugando.";
    NOT_SAVED = "That was not saved: storage is full or blocked. It stays until this page closes, and Export in Settings keeps it."
        | "Isso não foi salvo: o armazenamento está cheio ou bloqueado. Fica até esta página fechar, e Exportar, em Ajustes, o guarda."
        | "Eso no se guardó: el almacenamiento está lleno o bloqueado. Sigue aquí hasta cerrar la página, y Exportar, en Ajustes, lo conserva.";
    NO_ARCHIVE = "Older games and collections can’t be read just now. They are not lost, and saving goes on."
        | "Jogos e coleções mais antigos não podem ser lidos agora. Não se perderam, e o resto continua sendo salvo."
        | "Las partidas y colecciones más antiguas no se pueden leer ahora. No se han perdido, y lo demás se sigue guardando.";
    PARTIAL_EXPORT = "This export is incomplete: older games or collections could not be read here. Try again later, on the full page."
        | "Esta exportação está incompleta: jogos ou coleções mais antigos não puderam ser lidos aqui. Tente mais tarde, na página completa."
        | "Esta exportación está incompleta: aquí no se pudieron leer partidas o colecciones más antiguas. Inténtalo más tarde, en la página completa.";
    LEFT_OUT = "Left out: {0} {0|item that differs|items that differ} from this device’s own."
        | "Ficou de fora: {0} {0|item que difere|itens que diferem} do que este aparelho já tem."
        | "Se dejó fuera: {0} {0|elemento que difiere|elementos que difieren} de lo que ya tiene este dispositivo.";
    OTHER_GAMES_LEFT_OUT = "Left out: {0} {0|item|items} of other games. Import on the full page for those."
        | "Ficou de fora: {0} {0|item|itens} de outros jogos. Para isso, importe na página completa."
        | "Se dejó fuera: {0} {0|elemento|elementos} de otros juegos. Para eso, importa en la página completa.";

    MY_GAMES = "My games" | "Meus jogos" | "Mis partidas";
    START_OVER = "Back to the start" | "Voltar ao início" | "Volver al inicio";
    NO_GAMES = "What you play is kept here, to pick up again."
        | "O que você joga fica guardado aqui, para retomar depois."
        | "Lo que juegas se guarda aquí, para retomarlo después.";
    READING = "Fetching older games…" | "Buscando jogos mais antigos…" | "Buscando partidas más antiguas…";
    KEPT_GAME = "Kept game" | "Jogo guardado" | "Partida guardada";
    DAMAGED_GAME = "This game can’t be read." | "Não é possível ler este jogo." | "Esta partida no se puede leer.";
    NAME_IT = "Name it, and it is kept for good" | "Dê um nome, e fica guardado para sempre" | "Ponle nombre y se guarda para siempre";
    MORE = "Name, review or export" | "Nomear, rever ou exportar" | "Nombrar, repasar o exportar";
    OPEN = "Open" | "Abrir" | "Abrir";
    REVIEW = "Review" | "Rever" | "Repasar";
    DELETED = "Deleted." | "Excluído." | "Eliminada.";
    RESTORED = "The game is back." | "O jogo voltou." | "La partida ha vuelto.";
    TODAY = "Today" | "Hoje" | "Hoy";
    YESTERDAY = "Yesterday" | "Ontem" | "Ayer";

    COPIED = "Copied" | "Copiado" | "Copiado";
    COPY_BY_HAND = "Copy the selected text" | "Copie o texto selecionado" | "Copia el texto seleccionado";

    PASTED_TEXT = "The pasted text" | "O texto colado" | "El texto pegado";
    READING_FILE = "Reading the file…" | "Lendo o arquivo…" | "Leyendo el archivo…";
    READ_AS = "Read as {0}" | "Lido como {0}" | "Leído como {0}";
    ABOUT_FILE = "About the file" | "Sobre o arquivo" | "Sobre el archivo";
    SEE_DETAILS = "Details" | "Detalhes" | "Detalles";
    MORE_WARNINGS = " (and {0} more)" | " (e mais {0})" | " (y {0} más)";
    WARNINGS = "Guessed, skipped or repaired" | "Deduzido, ignorado ou corrigido" | "Supuesto, omitido o corregido";
    ENCODING = "Encoding" | "Codificação" | "Codificación";
    READS_SO = "If these words look wrong, choose another:" | "Se estas palavras parecem erradas, escolha outra:" | "Si estas palabras se ven mal, elige otra:";
    UNKNOWN_FILE = "{0} holds no Sokoban level, chess game or backup that can be opened here."
        | "{0} não contém nível de Sokoban, partida de xadrez ou cópia que se possa abrir aqui."
        | "{0} no contiene un nivel de Sokoban, una partida de ajedrez o una copia que se pueda abrir aquí.";
    UNREADABLE = "{0} could not be read." | "Não foi possível ler {0}." | "No se pudo leer {0}.";
    ONE_GAME = "This page holds only {0}. The other games are at {1}"
        | "Esta página só tem {0}. Os outros jogos estão em {1}"
        | "Esta página solo tiene {0}. Los demás juegos están en {1}";

    NO_WORKER = "A download failed. Check your connection." | "Um download falhou. Verifique a conexão."
        | "Falló una descarga. Revisa la conexión.";
    UPDATED = "Gridcade has been updated. Reload to go on with your game."
        | "O Gridcade foi atualizado. Recarregue para continuar o seu jogo."
        | "Gridcade se ha actualizado. Recarga para seguir con tu partida.";
    WORKER_CRASHED = "The part of Gridcade that thinks has stopped. Reload to go on with your game."
        | "A parte do Gridcade que pensa parou. Recarregue para continuar o seu jogo."
        | "La parte de Gridcade que piensa se ha detenido. Recarga para seguir con tu partida.";
    NO_DOWNLOAD = "No file? Some sites block downloads." | "Sem arquivo? Alguns sites bloqueiam downloads."
        | "¿No hay archivo? Algunos sitios bloquean las descargas.";
    TRY_AGAIN = "Try again" | "Tentar de novo" | "Reintentar";
    RELOAD = "Reload" | "Recarregar" | "Recargar";
    COPY_INSTEAD = "Copy the text" | "Copiar o texto" | "Copiar el texto";
}

/// The games that have a page for posts, which knows only its own.
pub const IDS: [&str; 3] = ["snake", "sokoban", "chess"];
