//! What rules and rounds are called, and each rule in a line.

use crate::game::append;
use crate::snake::saves::taste::Way;
use crate::snake::{Mode, Settings, Stage, Twist};

crate::texts! {
    RULES = "No edges;Maze;Portals;Speeding up;Growing wall;Poison;Moving food;Darkness;Keys;Boxes;Head to tail;Statues;Alone;No death;Two players;Rival"
        | "Sem bordas;Labirinto;Portais;Acelerando;Muro que cresce;Veneno;Comida fujona;Escuridão;Chaves;Caixas;Cabeça e cauda;Estátuas;Sozinho;Sem morte;Dois jogadores;Rival"
        | "Sin bordes;Laberinto;Portales;Acelerando;Muro que crece;Veneno;Comida fugitiva;Oscuridad;Llaves;Cajas;Cabeza y cola;Estatuas;A solas;Sin muerte;Dos jugadores;Rival";
    LINES = "Leave by one edge, return by the other;Walls stand in your way;Go into one, come out of its twin;Each food makes you faster;Each food adds a block;A toadstool costs two points;The food hops away;You see only what is near;A lock is a wall until you get a key;Push a box onto a goal for its food;At each food the tail becomes the head;At each food you leave a statue;Eat, grow, and don’t crash;Cross yourself, and never lose;The survivor wins;Outlive the computer’s snake"
        | "Saia por uma borda, volte pela outra;Há paredes no caminho;Entre em um, saia pelo par;Cada comida acelera você;Cada comida soma um bloco;Um cogumelo custa dois pontos;A comida foge aos pulos;Você só vê o que está perto;O cadeado é parede até você pegar a chave;Leve a caixa ao alvo para ter a comida;A cada comida, a cauda vira a cabeça;A cada comida, você deixa uma estátua;Coma, cresça e não bata;Cruze o próprio corpo, sem perder;Vence quem sobreviver;Sobreviva à cobra do computador"
        | "Sal por un borde, vuelve por el otro;Hay muros en el camino;Entra en uno, sal por su pareja;Cada comida te acelera;Cada comida añade un bloque;Una seta cuesta dos puntos;La comida huye a saltos;Solo ves lo que está cerca;El candado es un muro hasta que tomas la llave;Lleva la caja a la meta para tener su comida;Con cada comida, la cola pasa a ser la cabeza;Con cada comida dejas una estatua;Come, crece y no choques;Crúzate contigo, sin perder;Gana quien sobreviva;Sobrevive a la serpiente del ordenador";
    WAYS = "Classic;Garden;Daily;Journey" | "Clássico;Jardim;Do dia;Jornada" | "Clásico;Jardín;Del día;Viaje";
    STRENGTHS = "Clumsy;Steady;Sharp" | "Desastrado;Firme;Esperto" | "Torpe;Firme;Astuto";
    AIMS = "Food;Key;Box" | "Comida;Chave;Caixa" | "Comida;Llave;Caja";
    MORE = "{0} and {1} more" | "{0} e mais {1}" | "{0} y {1} más";
}

/// The places in [`RULES`] and [`LINES`] after those of the twists.
pub const ALONE: usize = Twist::ALL.len();
pub const RIVAL: usize = ALONE + 3;
const MOST_NAMED: usize = 3;

/// The place of the rule that says who plays.
pub fn company(settings: &Settings) -> usize {
    if settings.rival.is_some() { RIVAL } else { ALONE + settings.mode as usize }
}

/// The places of the rules that set a round apart from the classic one.
fn rules(settings: &Settings) -> Vec<usize> {
    let company = (settings.mode != Mode::Classic).then(|| company(settings));
    company.into_iter().chain(settings.twists.iter().map(|twist| twist as usize)).collect()
}

/// Empty for the classic rules.
pub fn of_rules(settings: &Settings) -> String {
    if let Some(stage) = settings.stage {
        return of_stage(stage);
    }
    let (mut name, rules) = (String::new(), rules(settings));
    rules.iter().take(MOST_NAMED).for_each(|&rule| append(&mut name, ", ", RULES.item(rule)));
    if rules.len() > MOST_NAMED { MORE.with(&[&name, &(rules.len() - MOST_NAMED)]) } else { name }
}

pub fn of_stage(index: usize) -> String {
    format!("{}. {}", index + 1, Stage::of_journey(index).words("Title"))
}

/// What a newcomer must know of a round, if two lines can say it.
pub fn explanations(settings: &Settings) -> Vec<&'static str> {
    match (settings.stage, rules(settings)) {
        (Some(stage), _) => vec![Stage::of_journey(stage).words("Tip")],
        (_, rules) if rules.len() <= 2 => rules.into_iter().map(|rule| LINES.item(rule)).collect(),
        _ => Vec::new(),
    }
}

/// For lists and messages, such as "Garden · Poison".
pub fn of_round(settings: &Settings) -> String {
    let (way, rules) = (Way::of(settings), of_rules(settings));
    let mut name =
        if way == Way::Classic && !rules.is_empty() { String::new() } else { WAYS.item(way as usize).into() };
    append(&mut name, " · ", &rules);
    name
}
