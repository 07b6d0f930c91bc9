//! The player's levels and stars.

use crate::game::{Store, Widget};
use crate::sokoban::saves::bests::Bests;
use crate::sokoban::saves::path;

crate::texts! {
    SOLVED = "{0|Level|Levels} solved" | "{0|Nível resolvido|Níveis resolvidos}" | "{0|Nivel resuelto|Niveles resueltos}";
    STARS = "Stars on the path, of {0}" | "Estrelas do caminho, de {0}" | "Estrellas del camino, de {0}";
    PERFECT = "{0|Level|Levels} with 3 stars" | "{0|Nível|Níveis} com 3 estrelas" | "{0|Nivel|Niveles} con 3 estrellas";
    STANDING = "{0} of {1} · {2} {2|star|stars}" | "{0} de {1} · {2} {2|estrela|estrelas}" | "{0} de {1} · {2} {2|estrella|estrellas}";
}

/// The stars of a built-in level, if it is solved.
fn stars(number: usize, store: &Store) -> Option<usize> {
    let (set, index) = path::level(number)?;
    let bests = Bests::of(&set.level(index)?, store)?;
    Some(set.par(index).map_or(0, |par| bests.stars(par)))
}

pub fn widgets(store: &Store) -> Vec<Widget> {
    let (solved, mut widgets) = (Bests::count(store), Vec::new());
    if solved == 0 {
        return widgets;
    }
    let (mut all_stars, mut all_perfect, mut most) = (0, 0, 0);
    for chapter in path::chapters() {
        let stars: Vec<_> = chapter.numbers.iter().filter_map(|&number| stars(number, store)).collect();
        let levels = chapter.numbers.len();
        let (sum, perfect) = (stars.iter().sum::<usize>(), stars.iter().filter(|&&stars| stars == 3).count());
        let standing = STANDING.with(&[&stars.len(), &levels, &sum]);
        widgets.push(Widget::meter(chapter.title(), &[perfect, stars.len() - perfect], levels, &standing));
        (all_stars, all_perfect, most) = (all_stars + sum, all_perfect + perfect, most + 3 * levels);
    }
    let figures = [
        (solved, SOLVED.with(&[&solved])),
        (all_stars, STARS.with(&[&most])),
        (all_perfect, PERFECT.with(&[&all_perfect])),
    ];
    widgets.insert(0, Widget::figures(&figures));
    widgets
}
