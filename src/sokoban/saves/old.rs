//! What the first release stored. It saved a game under its level's hash, without the board, so
//! most games can become kept games only when their level is opened.

use super::drawing::{Details, Drawing};
use super::kept::{self, LevelInPlay};
use super::library::{self, Set, Source};
use crate::game::{Context, Effect, Options, Upgrade, fingerprint};
use crate::sokoban::rules::history::History;
use crate::sokoban::rules::sketch::Sketch;

const GAMES: &str = "sokoban/game/";
const LINKS: &str = "sokoban/link/";
/// Those of the first release, whose values name a link's save.
const LINK_PARAMETERS: [&str; 5] = ["level", "board", "title", "set", "moves"];

pub fn upgrade(key: &str, value: &str) -> Option<Vec<Upgrade>> {
    if let Some(id) = key.strip_prefix(library::IMPORTED) {
        let title = Upgrade::Value([library::LISTED, id].concat(), library::short(value.lines().next()?));
        return Some(vec![Upgrade::Value(key.into(), value.into()), title]);
    }
    if let Some(hash) = key.strip_prefix(GAMES).filter(|_| !value.contains('\n')) {
        let hash = u64::from_str_radix(hash, 16).ok()?;
        let (set, index) = Set::built_in().iter().find_map(|set| Some((set.clone(), set.index_of(hash)?)))?;
        let history = History::read(&set.level(index)?, value);
        return Some(vec![history.map_or(Upgrade::Damaged, |history| {
            Upgrade::Game(kept::write(&set, index, &history, None, true), None)
        })]);
    }
    match key {
        "sokoban/draft" => {
            let drawing = value.split_once('\n').and_then(|(title, rows)| {
                let details = Details { title: title.into(), ..Details::default() };
                Some(Drawing { details, sketch: Sketch::parse(rows).ok()?, is_edited: true })
            });
            Some(vec![drawing.map_or(Upgrade::Damaged, |drawing| Upgrade::Game(drawing.write(), None))])
        }
        // Before that, the games of all links lay together, a line each.
        "sokoban/links" => {
            let games = value.lines().filter_map(|line| line.split_once(' '));
            Some(games.map(|(hash, game)| Upgrade::Value([LINKS, hash].concat(), game.into())).collect())
        }
        "sokoban/link-order" => Some(Vec::new()),
        _ => None,
    }
}

/// Two games under one key both stay, a line each, unless one continues the other.
pub fn merge(key: &str, kept: &str, incoming: &str) -> Option<String> {
    let mut games: Vec<&str> =
        (key.starts_with(GAMES) || key.starts_with(LINKS)).then(|| kept.lines().collect())?;
    for game in incoming.lines() {
        let continues =
            |later: &str, earlier: &str| kept::letters(later).starts_with(&kept::letters(earlier));
        if !games.iter().any(|other| continues(other, game)) {
            games.retain(|other| !continues(game, other));
            games.push(game);
        }
    }
    Some(games.join("\n"))
}

/// Takes up the player's own old game on this level, if there is one.
pub fn take_game(game: &mut LevelInPlay, cx: &mut Context) -> bool {
    take(&[GAMES, &kept::topic(game.history.level())].concat(), game, cx)
}

/// The same for the game that was played from a link with these parameters.
pub fn take_link(link: &Options, game: &mut LevelInPlay, cx: &mut Context) -> bool {
    let values = LINK_PARAMETERS.map(|name| link.get(name).unwrap_or_default());
    link.file().is_none()
        && take(&format!("{LINKS}{:016x}", fingerprint(values.join("&").as_bytes())), game, cx)
}

fn take(key: &str, game: &mut LevelInPlay, cx: &mut Context) -> bool {
    let read = |text: &str| {
        text.lines().map(|line| History::read(game.history.level(), line)).collect::<Option<Vec<_>>>()
    };
    let Some(histories) = cx.load(key, read) else { return false };
    for history in histories.into_iter().rev() {
        if !history.moves().is_empty() {
            cx.request(Effect::Shelve(kept::write(&game.set, game.index, &history, None, true)));
        }
        (game.history, game.is_own) = (history, true);
    }
    cx.forget(key);
    true
}

/// The set and the index of the level that the player was last at.
pub fn current(cx: &mut Context) -> Option<(Source, usize)> {
    cx.load("sokoban/current", |text| {
        let (source, number) = text.split_once(' ')?;
        Some((Source::read(source)?, number.parse::<usize>().ok()?.checked_sub(1)?))
    })
}
