//! The player's scores and stars.

use super::journey;
use crate::game::{Env, Widget};
use crate::snake::saves;

crate::texts! {
    ROUNDS = "{0|Round|Rounds}" | "{0|Partida|Partidas}" | "{0|Partida|Partidas}";
    BEST = "Best" | "Recorde" | "Récord";
    LATELY = "Mean of the last {0}" | "Média das últimas {0}" | "Media de las últimas {0}";
    SCORES = "Your last {0} scores, between {1} and {2}" | "Suas últimas {0} pontuações, entre {1} e {2}" | "Tus últimas {0} puntuaciones, entre {1} y {2}";
}

/// How many of the latest rounds make the mean, and how many the plot.
const AVERAGED: usize = 10;
const PLOTTED: usize = 100;

pub fn widgets(env: &Env) -> Vec<Widget> {
    let scores = saves::scores(&env.store);
    let latest = |count: usize| &scores[scores.len().saturating_sub(count)..];
    let (best, stars) =
        (scores.iter().copied().chain(saves::best_of_all(&env.store)).max(), journey::stars(&env.store));
    let stars = Some(stars.iter().sum()).filter(|&stars| stars > 0);
    if best.is_none() && stars.is_none() {
        return Vec::new();
    }
    let (recent, plotted) = (latest(AVERAGED), latest(PLOTTED));
    let mut figures = vec![(scores.len(), ROUNDS.with(&[&scores.len()])), (best.unwrap_or(0), BEST.into())];
    figures.extend(stars.map(|stars| (stars, journey::STARS.with(&[&journey::MOST_STARS]))));
    let range = plotted.iter().min().zip(plotted.iter().max()).filter(|_| plotted.len() > 1);
    let Some((least, most)) = range else { return vec![Widget::figures(&figures)] };
    let mean = (recent.iter().sum::<usize>() + recent.len() / 2) / recent.len();
    figures.push((mean, LATELY.with(&[&recent.len()])));
    vec![Widget::figures(&figures), Widget::plot(&SCORES.with(&[&plotted.len(), least, most]), plotted, env)]
}
