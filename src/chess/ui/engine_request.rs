//! A position of a record, as the engine is asked about it.

use crate::chess::rules::record::{NodeId, Record};
use crate::chess::worker::{Request, Task};

/// The engine knows no null move, so its game starts after the last one.
pub fn request(record: &Record, node: NodeId, task: Task) -> Request {
    let mut request = Request { start: *record.start(), moves: Vec::new(), task };
    record.replay(node, &mut |before, mv| match mv {
        Some(mv) => request.moves.push(mv),
        None => {
            request.start = before.pass().unwrap_or(*before);
            request.moves.clear();
        }
    });
    request
}
