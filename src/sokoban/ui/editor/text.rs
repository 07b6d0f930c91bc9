//! The editor's rows of the text table.

pub use crate::sokoban::ui::text::{
    BOX, COPY_LEVEL, DRAWING, EDITOR, GOAL, KEEPER, NOT_FOUND, THINKING, UNSOLVABLE, WALL,
};

crate::texts! {
    ERASE = "Erase" | "Apagar" | "Borrar";
    TRY = "Try" | "Testar" | "Probar";
    KEEP = "Keep" | "Guardar" | "Guardar";
    KEEP_COPY = "Keep as another level" | "Guardar como outro nível" | "Guardar como otro nivel";
    KEPT = "Kept in {0}." | "Guardado em {0}." | "Guardado en {0}.";
    AUTHOR = "Author" | "Autor" | "Autor";
    COMMENT = "Comment" | "Comentário" | "Comentario";
    SET = "Set (empty for My levels)" | "Série (vazio para Meus níveis)" | "Serie (vacío para Mis niveles)";
    SELECT = "Select" | "Selecionar" | "Seleccionar";
    ROTATE = "Rotate" | "Girar" | "Girar";
    MIRROR = "Mirror left and right" | "Espelhar esquerda e direita" | "Reflejar izquierda y derecha";
    FLIP = "Mirror top and bottom" | "Espelhar cima e baixo" | "Reflejar arriba y abajo";
    DUPLICATE = "Copy the selection" | "Copiar a seleção" | "Copiar la selección";
    CLEAR = "Delete the selection" | "Excluir a seleção" | "Eliminar la selección";
    HOW_TO_SELECT = "Drag a frame round some squares." | "Arraste uma moldura em volta de algumas casas." | "Arrastra un marco alrededor de algunas casillas.";
    SELECTED = "{0}×{1} selected, from {2}. Drag it to move it." | "{0}×{1} selecionadas, desde a {2}. Arraste para mover." | "{0}×{1} seleccionadas, desde la {2}. Arrastra para mover.";
    SOLVABLE = "It can be solved in {0} {0|push|pushes}." | "Tem solução em {0} {0|empurrão|empurrões}." | "Se resuelve en {0} {0|empuje|empujes}.";
    AT_BEST = "It can be solved in {0} {0|push|pushes}, and no fewer." | "Tem solução em {0} {0|empurrão|empurrões}, o mínimo." | "Se resuelve en {0} {0|empuje|empujes}, el mínimo.";
    UNUSED = "Hatched, as not needed: {0}." | "Hachurado, sem uso: {0}." | "Rayado, sin uso: {0}.";
    SQUARES = "{0} {0|square|squares}" | "{0} {0|casa|casas}" | "{0} {0|casilla|casillas}";
    BOXES = "{0} {0|box|boxes}" | "{0} {0|caixa|caixas}" | "{0} {0|caja|cajas}";
    DONE = "Leave" | "Sair" | "Salir";
    NEW_LEVEL = "New level" | "Novo nível" | "Nuevo nivel";
    TITLE = "Title" | "Título" | "Título";
    WIDTH = "Width: {0}" | "Largura: {0}" | "Ancho: {0}";
    HEIGHT = "Height: {0}" | "Altura: {0}" | "Alto: {0}";
    NOT_READY = "Not playable yet: {0}." | "Ainda não dá para jogar: {0}." | "Aún no se puede jugar: {0}.";
    NO_KEEPER = "no keeper" | "falta o jogador" | "falta el jugador";
    NO_BOXES = "no boxes and no goals" | "sem caixas nem alvos" | "sin cajas ni metas";
    LEFT = "Your drawing is in My games." | "Seu desenho está em Meus jogos." | "Tu dibujo está en Mis partidas.";
    READY = "Ready to try." | "Pronto para testar." | "Listo para probar.";
    EDITOR_KEYS = "Arrows move the cursor and Space draws; 1 to 6 choose a tool. Or type # $ . @. The right button erases. With Select, Shift and arrows select, arrows move that, and R, M, F and C rotate, mirror, flip and copy."
        | "As setas movem o cursor e Espaço desenha; 1 a 6 escolhem a ferramenta. Ou digite # $ . @. O botão direito apaga. Com Selecionar, Shift e setas selecionam, as setas movem, e R, M, F e C giram, espelham, invertem e copiam."
        | "Las flechas mueven el cursor y Espacio dibuja; 1 a 6 eligen la herramienta. O escribe # $ . @. El botón derecho borra. Con Seleccionar, Mayús y flechas seleccionan, las flechas mueven, y R, M, F y C giran, reflejan, voltean y copian.";
}
