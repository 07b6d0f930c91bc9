//! The journey's stages to choose from, and what is said of one.

use super::command::Command;
use super::names;
use super::paint::{Outfit, Scene};
use crate::game::{Layout, Store, Widget};
use crate::snake::{Round, Stage, saves};

crate::texts! {
    STAGES = "Stages" | "Fases" | "Etapas";
    NEXT = "Next stage" | "Próxima fase" | "Siguiente etapa";
    TALLY = "{0} of {1} stars" | "{0} de {1} estrelas" | "{0} de {1} estrellas";
    STEPS = "{0} {0|step|steps}" | "{0} {0|passo|passos}" | "{0} {0|paso|pasos}";
    GOAL = "Reach {0} points" | "Chegue a {0} pontos" | "Llega a {0} puntos";
    LIMIT = "{0}★: {1} steps" | "{0}★: {1} passos" | "{0}★: {1} pasos";
    DONE = "STAGE COMPLETE!" | "FASE CONCLUÍDA!" | "¡ETAPA SUPERADA!";
    WELL_DONE = "Stage complete!" | "Fase concluída!" | "¡Etapa superada!";
    ALL_DONE = "Journey’s end!" | "Fim da jornada!" | "¡Fin del viaje!";
    SHORT = "Crashed, with {0} to go" | "Bateu, faltando {0}" | "Chocaste, a falta de {0}";
    BEST = "Your best: {0} steps" | "Seu recorde: {0} passos" | "Tu récord: {0} pasos";
    NEXT_KEYS = "Press Enter or Space for the next stage" | "Aperte Enter ou Espaço para a próxima fase"
        | "Pulsa Intro o Espacio para la siguiente etapa";
    NEXT_TOUCH = "Tap for the next stage" | "Toque para a próxima fase" | "Toca para la siguiente etapa";
    STARS = "Journey’s stars, of {0}" | "Estrelas da jornada, de {0}" | "Estrellas del viaje, de {0}";
}

pub const MOST_STARS: usize = 3 * Stage::COUNT;

/// For each stage, those of the player's best run.
pub fn stars(store: &Store) -> Vec<usize> {
    let of_stage =
        |index| saves::peek_best(store, &Stage::of_journey(index).settings()).map_or(0, |run| run.stars());
    (0..Stage::COUNT).map(of_stage).collect()
}

/// The stage that follows one that was won.
pub fn next_stage(round: &Round) -> Option<usize> {
    round.settings().stage.map(|stage| stage + 1).filter(|&next| round.is_won() && next < Stage::COUNT)
}

/// The next limit that the steps so far are within.
pub fn limit_line(round: &Round) -> String {
    let limits = round.settings().stage.map(|stage| Stage::of_journey(stage).limits()).unwrap_or_default();
    let open = [3, 2].into_iter().zip(limits).find(|&(_, limit)| round.ticks() <= limit);
    open.map(|(stars, limit)| LIMIT.with(&[&stars, &limit])).unwrap_or_default()
}

pub fn gallery(current: usize, stars: &[usize], outfit: Outfit) -> [Widget; 2] {
    let card = |(index, &stars): (usize, &usize)| {
        let round = Round::of_stage(Stage::of_journey(index));
        let picture = Widget::picture("", 90, 90, |painter, area| {
            let cell = area.width / round.board().size.cols as f32;
            Scene::still(&round, outfit).paint(painter, Layout { cell, ..Layout::default() });
        });
        let parts = vec![picture, Widget::stars(stars), Widget::text(names::of_stage(index))];
        Widget::card(Command::Stage(index + 1), parts).current(index == current)
    };
    let tally = Widget::heading(TALLY.with(&[&stars.iter().sum::<usize>(), &MOST_STARS]));
    [tally, Widget::gallery(stars.iter().enumerate().map(card).collect())].map(Widget::leaves_start)
}
