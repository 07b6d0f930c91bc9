//! What sets and their levels are called.

crate::texts! {
    BAD_LEVEL = "Level {0}, line {1}: {2}" | "Nível {0}, linha {1} do texto: {2}" | "Nivel {0}, línea {1}: {2}";
    BAD_LEVELS = "{0} {0|level|levels} can’t be played:" | "{0} {0|nível não pode ser jogado|níveis não podem ser jogados}:" | "{0} {0|nivel no se puede|niveles no se pueden} jugar:";
    BY = "by {0}" | "de {0}" | "de {0}";
    DAILY = "Daily level" | "Nível do dia" | "Nivel del día";
    EDITOR = "Editor" | "Editor" | "Editor";
    LEVEL = "Level {0}" | "Nível {0}" | "Nivel {0}";
    MY_LEVELS = "My levels" | "Meus níveis" | "Mis niveles";
    PASTED = "Pasted levels" | "Níveis colados" | "Niveles pegados";
    SHARED = "Shared level" | "Nível compartilhado" | "Nivel compartido";
}
