//! The worker's entry, as the page uses it.

use std::cell::Cell;

use gridcade::game::Thinking;
use gridcade::sokoban::rules::lurd;
use gridcade::sokoban::worker::{Answer, Request, Rescue, think};

use crate::level;
use crate::limits::hall;

const ROOM: &str = "#######|#     #|#@$ . #|#     #|#######";

/// A clock that moves on ten milliseconds at each look.
#[derive(Default)]
struct Host {
    millis: Cell<f64>,
    reports: Vec<Answer>,
}

impl Thinking for Host {
    fn now(&self) -> f64 {
        self.millis.replace(self.millis.get() + 10.0)
    }

    fn report(&mut self, progress: &str) {
        self.reports.push(Answer::decode(progress).expect("a readable report"));
    }
}

fn ask(request: &Request) -> Answer {
    assert_eq!(Request::decode(&request.encode()).as_ref(), Some(request));
    Answer::decode(&think(&request.encode(), &mut Host::default())).expect("a readable reply")
}

fn solve(board: &str, moves: &str) -> Answer {
    ask(&Request::Solve { level: level(board), moves: moves.into(), seconds: 10 })
}

#[test]
fn solves_from_the_position_reached() {
    assert_eq!(solve(ROOM, "Rl"), Answer::Solved { moves: "rR".into(), fewest_pushes: true });
    assert_eq!(solve(ROOM, "RR"), Answer::Solved { moves: String::new(), fewest_pushes: true });
}

#[test]
fn a_lost_position_comes_with_the_way_back() {
    let back = Some(Rescue { keep: 3, moves: "luR".into() });
    assert_eq!(solve(ROOM, "RdrUluR"), Answer::Lost { back });
    assert_eq!(solve("#####|#$@.#|#####", "r"), Answer::Lost { back: None });
}

#[test]
fn improves_a_solution() {
    let improve =
        |moves: &str| ask(&Request::Improve { level: level(ROOM), moves: moves.into(), seconds: 10 });
    assert_eq!(improve("RRurrdLulldR"), Answer::Improved { moves: "RR".into(), fewest_pushes: true });
    assert_eq!(improve("R"), Answer::NotFound);
}

#[test]
fn reports_progress_and_keeps_to_the_time_limit() {
    let (mut host, request) =
        (Host::default(), Request::Solve { level: hall(60), moves: String::new(), seconds: 1 });
    assert_eq!(Answer::decode(&think(&request.encode(), &mut host)), Some(Answer::NotFound));
    assert_eq!(host.now(), 1010.0);
    let percent = |reply: &Answer| if let &Answer::Progress { percent, .. } = reply { percent } else { 0 };
    assert_eq!(host.reports.iter().map(percent).collect::<Vec<_>>(), [20, 40, 60, 80]);
}

#[test]
fn a_request_that_cannot_be_read_finds_nothing() {
    for request in [
        "",
        "solve",
        "solve;1;#@#;",
        "solve;x;#####|#@$.#|#####;",
        "solve;1;#####|#@$.#|#####;ll",
        "daily;-1",
    ] {
        assert_eq!(
            Answer::decode(&think(request, &mut Host::default())),
            Some(Answer::NotFound),
            "{request}"
        );
    }
    assert_eq!(Answer::decode("solved;RR"), None);
}

/// The browser tests ask the 32-bit wasm for the same sample. A change here changes every daily level.
#[test]
fn the_daily_level_never_changes() {
    let (request, sample) =
        include_str!("daily.txt").trim().split_once('\n').expect("a request and its reply");
    assert_eq!(think(request, &mut Host::default()), sample);
    let week: String =
        (20_815..20_822).map(|day| think(&format!("daily;{day}"), &mut Host::default())).collect();
    assert_eq!(gridcade::game::fingerprint(week.as_bytes()), 7_732_559_204_997_912_532);
    let Some(Answer::Daily { board, steps, pushes }) = Answer::decode(sample) else { panic!("{sample}") };
    let Answer::Solved { moves, .. } =
        ask(&Request::Solve { level: level(&board), moves: String::new(), seconds: 1000 })
    else {
        panic!("unsolved")
    };
    let replay = lurd::replay(&level(&board), &moves).unwrap();
    assert_eq!((replay.moves.len() as u32, replay.pushes() as u32), (steps, pushes));
}
