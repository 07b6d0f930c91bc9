//! Why settings are refused.

crate::texts! {
    SIZE_RANGE = "It must be COLSxROWS, from {0} to {1}x{1}." | "Deve ser COLUNASxLINHAS, de {0} a {1}x{1}."
        | "Debe ser COLUMNASxFILAS, de {0} a {1}x{1}.";
    SIZE_FOR_MODE = "These rules need from {0} to {1}x{1}." | "Estas regras precisam de {0} a {1}x{1}."
        | "Estas reglas necesitan de {0} a {1}x{1}.";
    NO_SUCH_TWIST = "“{0}” is none of {1}." | "“{0}” não é nenhum de {1}." | "“{0}” no es ninguno de {1}.";
    RIVAL_FOR_DUEL = "A rival plays only in the mode duel." | "Um rival só joga no modo duel." | "Un rival solo juega en el modo duel.";
}
