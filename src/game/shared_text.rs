//! The rows of the text table that the games share, so that like things have like names.

crate::texts! {
    UNDO = "Undo" | "Desfazer" | "Deshacer";
    REDO = "Redo" | "Refazer" | "Rehacer";
    RESTART = "Restart" | "Recomeçar" | "Reiniciar";
    PAUSE = "Pause" | "Pausar" | "Pausar";
    RESUME = "Resume" | "Continuar" | "Seguir";
    PLAY = "Play" | "Jogar" | "Jugar";
    REPLAY = "Replay" | "Rever" | "Repetición";
    NEW_RECORD = "New record!" | "Novo recorde!" | "¡Nuevo récord!";
    HINT = "Hint" | "Dica" | "Pista";
    SHARE = "Share" | "Compartilhar" | "Compartir";
    LINK = "Link" | "Link" | "Enlace";
    COPY = "Copy" | "Copiar" | "Copiar";
    OPEN_FILE = "Open a file" | "Abrir arquivo" | "Abrir archivo";
    FULL_PAGE = "Open in Gridcade" | "Abrir no Gridcade" | "Abrir en Gridcade";
    PLACE = "{0} of {1}" | "{0} de {1}" | "{0} de {1}";
    LOAD = "Load" | "Carregar" | "Cargar";
    DELETE = "Delete" | "Excluir" | "Eliminar";
    CANCEL = "Cancel" | "Cancelar" | "Cancelar";
    PREVIOUS = "Previous" | "Anterior" | "Anterior";
    NEXT = "Next" | "Próximo" | "Siguiente";
    STARS = "{0} {0|star|stars} of 3" | "{0} {0|estrela|estrelas} de 3" | "{0} {0|estrella|estrellas} de 3";
    PAGE = "Page {0} of {1}" | "Página {0} de {1}" | "Página {0} de {1}";
    NO_DOWNLOADS = "This page allows no downloads. Choose “Open in Gridcade”."
        | "Esta página não permite downloads. Escolha “Abrir no Gridcade”."
        | "Esta página no permite descargas. Elige “Abrir en Gridcade”.";
    LONG_LINK = "This link has {0} characters, which is too long for many messages."
        | "Este link tem {0} caracteres, longo demais para muitas mensagens."
        | "Este enlace tiene {0} caracteres, demasiado largo para muchos mensajes.";
    BAD_OPTION = "Bad “{0}” ({1}): {2}" | "Erro em “{0}” ({1}): {2}" | "Error en “{0}” ({1}): {2}";
    NOT_ONE_OF = "It must be one of: {0}." | "Deve ser um destes: {0}." | "Debe ser uno de estos: {0}.";
    NOT_IN_RANGE = "It must be a whole number from {0} to {1}."
        | "Deve ser um número inteiro de {0} a {1}."
        | "Debe ser un número entero de {0} a {1}.";
    SET_ASIDE = "Saved data ({0}) is damaged or from a newer version. It was set aside, and stays in your exports."
        | "Os dados salvos ({0}) estão danificados ou são de uma versão mais nova. Foram postos à parte e continuam nas suas exportações."
        | "Los datos guardados ({0}) están dañados o son de una versión más nueva. Se apartaron y siguen en tus exportaciones.";
}
