//! The computer's levels, in words.

use crate::chess::worker::Level;
use crate::game::Options;

crate::texts! {
    NAMES = "Beginner;Learner;Casual;Club player;Seasoned;Expert;Master;Full strength"
        | "Iniciante;Aprendiz;Casual;De clube;Experiente;Especialista;Mestre;Força total"
        | "Principiante;Aprendiz;Aficionado;De club;Veterano;Experto;Maestro;Toda la fuerza";
    MANNERS = "Hardly looks ahead, and leaves pieces hanging.;Takes loose pieces, but overlooks some.;\
            Knows some openings, and falls for simple tricks.;Counts its exchanges, but misses quiet moves.;\
            Sees forks and short mates.;Calculates several moves, and seldom blunders.;\
            Punishes small mistakes.;Holds nothing back."
        | "Mal olha adiante e deixa peças soltas.;Captura peças soltas, mas não vê todas.;\
            Conhece algumas aberturas e cai em truques simples.;Conta as trocas, mas não vê lances calmos.;\
            Vê garfos e mates curtos.;Calcula vários lances e raramente erra feio.;\
            Castiga pequenos erros.;Joga tudo o que sabe."
        | "Apenas mira más allá y deja piezas colgadas.;Captura piezas colgadas, pero no las ve todas.;\
            Conoce algunas aperturas y cae en trucos sencillos.;Cuenta los cambios, pero no ve jugadas tranquilas.;\
            Ve horquillas y mates cortos.;Calcula varias jugadas y rara vez se equivoca.;\
            Castiga los errores pequeños.;No se guarda nada.";
    BAD_LEVEL = "It must be human, or a level from 1 to 8, such as 3 or 3.5." | "Deve ser human, ou um nível de 1 a 8, como 3 ou 3.5."
        | "Debe ser human, o un nivel de 1 a 8, como 3 o 3.5.";
    DECIMAL_MARK = "." | "," | ",";
    TITLE = "Level {0} · {1}" | "Nível {0} · {1}" | "Nivel {0} · {1}";
    TALLY = "{0} won, {1} drawn, {2} lost" | "{0} {0|vitória|vitórias}, {1} {1|empate|empates}, {2} {2|derrota|derrotas}"
        | "{0} {0|victoria|victorias}, {1} tablas, {2} {2|derrota|derrotas}";
}

/// The computer that a link or a save names.
pub fn opponent(options: &Options) -> Option<Level> {
    let read = |name: &str| {
        if name == "human" { Ok(None) } else { Level::parse(name).map(Some).ok_or(BAD_LEVEL.into()) }
    };
    options.read("opponent", read)?
}

/// Its number as the player writes it. Links and PGN always have a point.
pub fn number(level: Level) -> String {
    level.to_string().replace('.', DECIMAL_MARK.get())
}

/// Its number, and the name of the mark that it has reached.
pub fn title(level: Level) -> String {
    TITLE.with(&[&number(level), &NAMES.item(usize::from(level.number()) - 1)])
}

/// How it plays.
pub fn manner(level: Level) -> &'static str {
    MANNERS.item(usize::from(level.number()) - 1)
}

pub fn tally([won, drawn, lost]: [usize; 3]) -> String {
    TALLY.with(&[&won, &drawn, &lost])
}
