//! Games and positions as kept games: a line of parameters, then the PGN or the FEN.

use super::side;
use crate::chess::format::{read_saved, write_short_pgn};
use crate::chess::rules::record::{GameResult, NodeId, Notes, Record};
use crate::chess::rules::{Color, Position, Setup};
use crate::game::{OWN_PLACE, Options, Save, Upgrade, fingerprint};

const POSITION: &str = "position";

pub fn write(header: &Options, record: &Record) -> String {
    format!("{}\n{}", header.write(), write_short_pgn(record))
}

pub fn split(saved: &str) -> Option<(Options, Record)> {
    let (header, pgn) = saved.split_once('\n')?;
    Some((Options::parse(header), read_saved(pgn)?))
}

/// A game to be looked through.
pub fn study(record: &Record, bottom: Color) -> Save {
    let header = Options::default().with("bottom", bottom.name()).with_flag("study", true);
    Save::new(write(&header.with_flag("own", true), record), true)
}

/// A game for two that has yet to begin.
pub fn blank() -> String {
    write(&Options::default().with("bottom", "white"), &Record::new(Position::start()))
}

/// One sitting of an author, and how many changes it has made.
#[derive(Clone, Copy)]
pub struct Draft {
    pub id: u32,
    pub changes: u32,
}

impl Draft {
    pub fn write(self, header: Options) -> Options {
        header.with("draft", &format!("{}.{}", self.id, self.changes))
    }

    fn read(header: &str) -> Option<Self> {
        let header = Options::parse(header);
        let (id, changes) = header.get("draft")?.split_once('.')?;
        Some(Self { id: id.parse().ok()?, changes: changes.parse().ok()? })
    }
}

/// Whether the later game is the earlier one, or its author's next draft of it, or holds all of it.
pub fn continues(later: &str, earlier: &str) -> bool {
    let (Some(new), Some(old)) = (later.split_once('\n'), earlier.split_once('\n')) else { return false };
    let drafts = Draft::read(new.0).zip(Draft::read(old.0));
    new.1 == old.1
        || drafts.is_some_and(|(new, old)| new.id == old.id && new.changes > old.changes)
        || contains_all_of(later, earlier)
}

/// Whether every move and note of the earlier game is in the later one, and its result if it has one.
fn contains_all_of(later: &str, earlier: &str) -> bool {
    let (Some((_, later)), Some((_, earlier))) = (split(later), split(earlier)) else { return false };
    let keeps_notes = |in_later, in_earlier| {
        [later.notes(in_later), &Notes::default()].contains(&earlier.notes(in_earlier))
    };
    let mut pairs = vec![(NodeId::START, NodeId::START)];
    while let Some((in_later, in_earlier)) = pairs.pop() {
        for child in earlier.children(in_earlier) {
            let is_twin =
                |&twin: &NodeId| later.move_to(twin) == earlier.move_to(child) && keeps_notes(twin, child);
            // The last move of a finished game may be there twice: once as its end, and once to go on from.
            let mut twins = later.children(in_later).into_iter().filter(is_twin);
            let Some(twin) = twins.rfind(|&twin| earlier.next(child).is_none() || later.next(twin).is_some())
            else {
                return false;
            };
            pairs.push((twin, child));
        }
    }
    later.start() == earlier.start()
        && keeps_notes(NodeId::START, NodeId::START)
        && [GameResult::Open, later.result].contains(&earlier.result)
}

/// What is in the editor.
pub struct Diagram {
    pub setup: Setup,
    pub bottom: Color,
    pub is_edited: bool,
}

impl Diagram {
    pub fn read(record: &str) -> Option<Self> {
        let (header, fen) = record.split_once('\n')?;
        let header = Some(Options::parse(header)).filter(|header| header.get("kind") == Some(POSITION))?;
        let bottom = side::read(&header, "bottom")?;
        Some(Self { setup: Setup::from_fen(fen).ok()?, bottom, is_edited: header.get("edited").is_some() })
    }

    pub fn write(&self) -> Save {
        let header = Options::default().with("kind", POSITION).with("bottom", self.bottom.name());
        let record = [header.with_flag("edited", self.is_edited).write(), self.setup.fen()].join("\n");
        Save::new(record, self.is_edited).about(POSITION)
    }
}

pub fn old_place(link: &Options) -> String {
    format!("old-{:016x}", fingerprint(link.write().as_bytes()))
}

/// The first release had the player's own game, the one before it, and one for each link.
pub fn upgrade(key: &str, value: &str) -> Option<Vec<Upgrade>> {
    let place = match key.strip_prefix("chess/")? {
        "game" => Some(OWN_PLACE.into()),
        "previous" => None,
        "link-order" => return Some(Vec::new()),
        other => Some(["old-", other.strip_prefix("link/")?].concat()),
    };
    Some(vec![
        split(value)
            .map_or(Upgrade::Damaged, |_| Upgrade::Game(Save::new(["own=1&", value].concat(), true), place)),
    ])
}
