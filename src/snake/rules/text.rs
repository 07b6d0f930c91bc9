//! Why settings are refused.

crate::texts! {
    SIZE_RANGE = "It must be COLSxROWS, from {0} to {1}x{1}." | "Deve ser COLUNASxLINHAS, de {0} a {1}x{1}."
        | "Debe ser COLUMNASxFILAS, de {0} a {1}x{1}.";
    SIZE_FOR_MODE = "This mode needs at least {0}." | "Este modo precisa de pelo menos {0}."
        | "Este modo necesita al menos {0}.";
}
