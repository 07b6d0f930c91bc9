//! The player's results by opponent, and their puzzle rating.

use super::levels;
use crate::chess::saves::{results, tries};
use crate::chess::worker::Level;
use crate::game::{Env, Widget};

crate::texts! {
    VERDICTS = "Won;Drawn;Lost" | "Vitórias;Empates;Derrotas" | "Victorias;Tablas;Derrotas";
    RATING = "Puzzle rating" | "Rating de problemas" | "Elo de problemas";
    SOLVED = "At the first try" | "De primeira" | "A la primera";
    BEST_RUN = "Best run" | "Melhor série" | "Mejor racha";
    RATINGS = "Your rating over {0} {0|puzzle|puzzles}, from {1} to {2}"
        | "Seu rating em {0} {0|problema|problemas}, de {1} a {2}"
        | "Tu Elo en {0} {0|problema|problemas}, de {1} a {2}";
}

const MOST_PLOTTED: usize = 200;

pub fn widgets(env: &Env) -> Vec<Widget> {
    let (results, mut widgets) = (results::all(&env.store), Vec::new());
    if !results.is_empty() {
        let tally = results::tally(&results, None);
        widgets.push(Widget::figures(&[0, 1, 2].map(|index| (tally[index], VERDICTS.item(index).into()))));
    }
    for level in Level::marks() {
        let tally = results::tally(&results, Some(level));
        let games = tally.iter().sum();
        widgets.extend(
            (games > 0)
                .then(|| Widget::meter(&levels::title(level), &tally[..2], games, &levels::tally(tally))),
        );
    }
    if let Some(training) = tries::load(&env.store).filter(|training| !training.0.is_empty()) {
        let mut figures =
            vec![(training.rating() as usize, RATING.into()), (training.solved(), SOLVED.into())];
        figures.extend(
            Some(tries::best_run(&env.store)).filter(|&run| run > 0).map(|run| (run.into(), BEST_RUN.into())),
        );
        widgets.push(Widget::figures(&figures));
        let ratings: Vec<_> = training.ratings().into_iter().map(|rating| rating as usize).collect();
        if let plotted @ [first, .., last] = &ratings[ratings.len().saturating_sub(MOST_PLOTTED + 1)..] {
            widgets.push(Widget::plot(&RATINGS.with(&[&(plotted.len() - 1), first, last]), plotted, env));
        }
    }
    widgets
}
