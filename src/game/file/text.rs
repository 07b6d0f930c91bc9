//! What is said of a file before a game sees it.

crate::texts! {
    UNPACKS_TOO_LARGE = "{0} unpacks to more than the limit of {1} MB."
        | "{0}, descompactado, ultrapassa o limite de {1} MB."
        | "{0}, descomprimido, supera el límite de {1} MB.";
    DAMAGED = "{0} is damaged or cut short. Download it again."
        | "{0} está danificado ou incompleto. Baixe-o de novo."
        | "{0} está dañado o incompleto. Descárgalo de nuevo.";
    ENCRYPTED = "{0} has a password. Unpack it first."
        | "{0} tem senha. Descompacte-o antes."
        | "{0} tiene contraseña. Descomprímelo antes.";
    UNKNOWN_METHOD = "{0} is packed with another method than Deflate. Unpack it first."
        | "{0} foi compactado com outro método que não Deflate. Descompacte-o antes."
        | "{0} está comprimido con un método distinto de Deflate. Descomprímelo antes.";
    NO_TEXT = "{0} holds no text file." | "{0} não contém nenhum arquivo de texto." | "{0} no contiene ningún archivo de texto.";
    NOT_TEXT = "{0} is not text, and was skipped." | "{0} não é texto e foi ignorado." | "{0} no es texto y se omitió.";
    AT_LINE = "Line {0}: {1}" | "Linha {0}: {1}" | "Línea {0}: {1}";
    GUESSED = "The text is not UTF-8, and was read as {0}."
        | "O texto não é UTF-8 e foi lido como {0}."
        | "El texto no es UTF-8 y se leyó como {0}.";
    OVERRULED = "The file says {0}, but is UTF-8, and was read as that."
        | "O arquivo diz {0}, mas é UTF-8 e foi lido assim."
        | "El archivo dice {0}, pero es UTF-8 y se leyó así.";
    BAD_BYTES = "Some bytes are not {0}, and show as �."
        | "Alguns bytes não são {0} e aparecem como �."
        | "Algunos bytes no son {0} y aparecen como �.";
    UNKNOWN_ENCODING = "“{0}” is not a known encoding." | "“{0}” não é uma codificação conhecida." | "“{0}” no es una codificación conocida.";

    WESTERN = "Western" | "Ocidental" | "Occidental";
    CENTRAL = "Central European" | "Centro-europeu" | "Centroeuropeo";
    CYRILLIC = "Cyrillic" | "Cirílico" | "Cirílico";
    GREEK = "Greek" | "Grego" | "Griego";
    TURKISH = "Turkish" | "Turco" | "Turco";
    BALTIC = "Baltic" | "Báltico" | "Báltico";
    JAPANESE = "Japanese" | "Japonês" | "Japonés";
    CHINESE = "Chinese" | "Chinês" | "Chino";
    KOREAN = "Korean" | "Coreano" | "Coreano";
}
