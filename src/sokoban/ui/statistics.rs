//! The player's levels and stars.

use crate::game::{Store, Widget};
use crate::sokoban::saves::bests::Bests;
use crate::sokoban::saves::library::Set;

crate::texts! {
    SOLVED = "{0|Level|Levels} solved" | "{0|Nível resolvido|Níveis resolvidos}" | "{0|Nivel resuelto|Niveles resueltos}";
    STARS = "Of {0} stars in these sets" | "De {0} estrelas nestas séries" | "De {0} estrellas en estas series";
    PERFECT = "With three" | "Com três" | "Con tres";
    STANDING = "{0} of {1} · {2} {2|star|stars}" | "{0} de {1} · {2} {2|estrela|estrelas}" | "{0} de {1} · {2} {2|estrella|estrellas}";
}

/// The stars of each of a set's levels that is solved.
fn stars(set: &Set, store: &Store) -> Vec<usize> {
    let earned = |index| {
        let bests = Bests::of(&set.level(index)?, store)?;
        Some(set.par(index).map_or(0, |par| bests.stars(par)))
    };
    (0..set.entries().len()).filter_map(earned).collect()
}

pub fn widgets(store: &Store) -> Vec<Widget> {
    let (solved, mut widgets) = (Bests::count(store), Vec::new());
    if solved == 0 {
        return widgets;
    }
    let (mut all_stars, mut all_perfect, mut most) = (0, 0, 0);
    for set in Set::built_in() {
        let (stars, levels) = (stars(&set, store), set.entries().len());
        let (sum, perfect) = (stars.iter().sum::<usize>(), stars.iter().filter(|&&stars| stars == 3).count());
        let standing = STANDING.with(&[&stars.len(), &levels, &sum]);
        widgets.push(Widget::meter(&set.title(), &[perfect, stars.len() - perfect], levels, &standing));
        (all_stars, all_perfect, most) = (all_stars + sum, all_perfect + perfect, most + 3 * levels);
    }
    let figures =
        [(solved, SOLVED.with(&[&solved])), (all_stars, STARS.with(&[&most])), (all_perfect, PERFECT.into())];
    widgets.insert(0, Widget::figures(&figures));
    widgets
}
