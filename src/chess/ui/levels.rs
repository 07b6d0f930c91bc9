//! The computer's levels, in words.

use crate::chess::worker::Level;

crate::texts! {
    NAMES = "Beginner;Learner;Casual;Club player;Seasoned;Expert;Master;Full strength"
        | "Iniciante;Aprendiz;Casual;De clube;Experiente;Especialista;Mestre;Força total"
        | "Principiante;Aprendiz;Aficionado;De club;Veterano;Experto;Maestro;Toda la fuerza";
    MANNERS = "Hardly looks ahead, and leaves pieces hanging.;Takes what you leave, but forgets that you can take back.;\
            Knows some openings, and falls for simple tricks.;Counts its exchanges, but misses combinations.;\
            Sees forks and short mates.;Calculates several moves, and seldom blunders.;\
            Punishes small mistakes.;Holds nothing back."
        | "Mal olha adiante e deixa peças soltas.;Captura o que você deixa, mas esquece a recaptura.;\
            Conhece algumas aberturas e cai em truques simples.;Conta as trocas, mas não vê combinações.;\
            Vê garfos e mates curtos.;Calcula vários lances e raramente erra feio.;\
            Castiga pequenos erros.;Joga tudo o que sabe."
        | "Apenas mira más allá y deja piezas colgadas.;Captura lo que dejas, pero olvida la recaptura.;\
            Conoce algunas aperturas y cae en trucos sencillos.;Cuenta los cambios, pero no ve combinaciones.;\
            Ve horquillas y mates cortos.;Calcula varias jugadas y rara vez se equivoca.;\
            Castiga los errores pequeños.;No se guarda nada.";
    TITLE = "Level {0} · {1}" | "Nível {0} · {1}" | "Nivel {0} · {1}";
    TALLY = "{0} won, {1} drawn, {2} lost" | "{0} {0|vitória|vitórias}, {1} {1|empate|empates}, {2} {2|derrota|derrotas}"
        | "{0} {0|victoria|victorias}, {1} tablas, {2} {2|derrota|derrotas}";
}

/// Its number and its name.
pub fn title(level: Level) -> String {
    TITLE.with(&[&level.number(), &NAMES.item(usize::from(level.number()) - 1)])
}

/// How it plays.
pub fn manner(level: Level) -> &'static str {
    MANNERS.item(usize::from(level.number()) - 1)
}

pub fn tally([won, drawn, lost]: [usize; 3]) -> String {
    TALLY.with(&[&won, &drawn, &lost])
}
