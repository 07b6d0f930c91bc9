//! A round as a kept game: a line of parameters, then the round, unless it has yet to start.

use crate::game::{OWN_PLACE, Options, Save, Upgrade, fingerprint};
use crate::snake::format;
use crate::snake::rules::round::Round;

pub struct KeptRound {
    pub round: Option<Box<Round>>,
    /// The link that set it up. The first release didn't note it.
    pub link: Option<Options>,
    pub aided: bool,
    /// How many of its steps came from a link or the autopilot.
    pub given: usize,
}

pub fn write(round: &Round, link: &Options, aided: bool, given: usize) -> Save {
    let header = Options::default()
        .with("link", &link.write())
        .with_flag("aided", aided)
        .with("given", &given.to_string());
    let moves = if round.ticks() == 0 { String::new() } else { format::write(round) };
    Save::new([&header.write(), "\n", &moves].concat(), round.ticks() > given)
}

pub fn read(record: &str) -> Option<KeptRound> {
    let (header, round) = record.split_once('\n')?;
    let header = Options::parse(header);
    Some(KeptRound {
        round: if round.is_empty() { None } else { Some(format::read(round)?) },
        link: header.get("link").map(Options::parse),
        aided: header.get("aided").is_some(),
        given: header.get("given")?.parse().ok()?,
    })
}

pub fn continues(later: &str, earlier: &str) -> bool {
    let [Some(later), Some(earlier)] = [later, earlier].map(|record| read(record)?.round) else {
        return false;
    };
    let mut snakes = later.snakes().iter().zip(earlier.snakes());
    later.settings() == earlier.settings()
        && snakes.all(|(later, earlier)| later.moves.starts_with(&earlier.moves))
}

pub fn old_place(link: &Options) -> String {
    format!("old-{}", fingerprint(link.write().as_bytes()))
}

/// The first release had one round of the player's own, and one for each link.
pub fn upgrade(key: &str, value: &str) -> Option<Vec<Upgrade>> {
    let (place, header) = match key.strip_prefix("snake/link/") {
        Some(hash) => (["old-", hash].concat(), "given=0"),
        None if key == "snake/round" => (OWN_PLACE.into(), "link=&given=0"),
        None => return (key == "snake/link-order").then(Vec::new),
    };
    let aided = value.strip_prefix("aided\n");
    let round = aided.unwrap_or(value);
    let record = [header, if aided.is_some() { "&aided=1\n" } else { "\n" }, round].concat();
    Some(vec![
        format::read(round).map_or(Upgrade::Damaged, |_| Upgrade::Game(Save::new(record, true), Some(place))),
    ])
}
