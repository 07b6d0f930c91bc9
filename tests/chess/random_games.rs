//! Properties of reading and writing, over seeded random games and texts.

use std::io::Write;
use std::process::{Command, Stdio};

use gridcade::chess::format::{Games, write_pgn, write_short_pgn};
use gridcade::chess::rules::record::{GameResult, NodeId, Notes, Record, Step};
use gridcade::chess::rules::{Color, Move, Position};
use gridcade::chess::rules::{Letters, read_typed_move};
use gridcade::game::Rng;

use crate::pgn::only_game;

const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R b KQkq - 3 17",
    "k7/pp6/8/3Q1Q2/8/3Q1Q2/1n1n4/7K w - - 0 60",
];
const WORDS: [&str; 7] =
    ["", "good (really)", "[%clk 0:01:02.3]", "é ♘ ; 1-0", "two\nlines", "\"q\" \\", "a } b"];

/// A game with variations, and with all manner of notes and null moves where it is `wild`.
fn random_record(rng: &mut Rng, wild: bool) -> Record {
    let mut record = Record::new(Position::from_fen(rng.pick(&STARTS).unwrap()).unwrap());
    let words = &WORDS[..if wild { 7 } else { 4 }];
    record.set_tag("Annotator", &rng.pick(&WORDS).unwrap().replace('\n', " "));
    let mut node = NodeId::START;
    for _ in 0..rng.below(150) {
        if rng.below(12) == 0 {
            node = record.node_at(rng.below(record.newest().index() + 1)).unwrap();
        }
        let position = record.position(node);
        let mv = rng.pick(&position.legal_moves()).copied().filter(|_| !wild || rng.below(40) > 0);
        let opens_variation = record.next(node).is_some();
        let Some((added, _)) = (wild || mv.is_some()).then(|| record.add(node, &position, mv)).flatten()
        else {
            continue;
        };
        node = added;
        let notes = record.notes_mut(node);
        match rng.below(8) {
            0 => notes.comments.push(rng.pick(words).unwrap().to_string()),
            1 => notes.glyphs.push(rng.below(256) as u8),
            2 if opens_variation => notes.before.push(rng.pick(words).unwrap().to_string()),
            _ => {}
        }
    }
    let last = record.position(record.end());
    record.result = match last.has_moves() {
        true => *rng.pick(&[GameResult::Open, GameResult::Draw, GameResult::Win(Color::Black)]).unwrap(),
        false if last.in_check() => GameResult::Win(!last.turn()),
        false => GameResult::Draw,
    };
    record
}

/// A record's tree, in a form that doesn't depend on the order in which it grew.
fn tree(record: &Record) -> Vec<Result<(Option<Move>, Notes), Step>> {
    let describe = |step| match step {
        Step::Move(id) => Ok((record.move_to(id), record.notes(id).clone())),
        bracket => Err(bracket),
    };
    record.steps().into_iter().map(describe).collect()
}

#[test]
fn write_then_read_is_the_identity() {
    let mut rng = Rng::new(5);
    for _ in 0..400 {
        let record = random_record(&mut rng, true);
        for text in [write_pgn(&record), write_short_pgn(&record)] {
            let read = only_game(&text);
            assert_eq!(tree(&read), tree(&record), "{text}");
            assert_eq!((read.start(), read.result), (record.start(), record.result));
            assert_eq!(read.tag("Annotator"), record.tag("Annotator"));
        }
    }
}

#[test]
fn no_text_makes_a_reader_panic() {
    let mut rng = Rng::new(6);
    let scraps: Vec<&str> = "{ } ( ) [ ] \" \\ ; % $ $999 . … \n \r \n\n * 1-0 0-0 ½ 1. 99999999999 -- e.p. e ♘ é “ ” = + ! N (Q) \
        \u{a0} \u{feff} \0 [FEN\t\" [Event\t\"x\"] e4 Kxe8=K"
        .split(' ')
        .collect();
    for round in 0..4000 {
        let mut text = if round % 8 == 0 { write_pgn(&random_record(&mut rng, true)) } else { String::new() };
        for _ in 0..rng.below(12) {
            let at = (0..=rng.below(text.len() + 1)).rfind(|&at| text.is_char_boundary(at)).unwrap();
            text.insert_str(at, rng.pick(&scraps).unwrap());
        }
        let _ = read_typed_move(&Position::start(), &text, Letters::German);
        for entry in Games::new(&text) {
            // Whatever could be kept of it is a sound game.
            let kept = Games::new(&write_pgn(&entry.record)).next().unwrap().record;
            assert_eq!(kept.position(kept.end()), entry.record.position(entry.record.end()), "{text:?}");
        }
    }
}

#[test]
#[cfg_attr(not(feature = "with-pgn-extract"), ignore = "needs pgn-extract")]
fn pgn_extract_reads_the_same_moves() {
    let mut rng = Rng::new(7);
    let records: Vec<_> = (0..200).map(|_| random_record(&mut rng, false)).collect();
    let text: String = records.iter().map(|record| write_pgn(record) + "\n").collect();
    // Debian keeps it in a folder that is not on every PATH.
    let spawn = |program| {
        let mut command = Command::new(program);
        command.args(["-s", "--quiet", "-Wlalg", "-w", "5000"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
    };
    let mut child = spawn("pgn-extract").or_else(|_| spawn("/usr/games/pgn-extract")).unwrap();
    let mut input = child.stdin.take().unwrap();
    std::thread::spawn(move || input.write_all(text.as_bytes()));
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let moves =
        |record: &Record| tree(record).into_iter().map(|step| step.map(|(mv, _)| mv)).collect::<Vec<_>>();
    let theirs: Vec<_> =
        Games::new(&String::from_utf8_lossy(&output.stdout)).map(|entry| moves(&entry.record)).collect();
    assert_eq!(theirs, records.iter().map(moves).collect::<Vec<_>>());
}
