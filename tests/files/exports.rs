//! Whatever users have typed, an export holds the same games and levels.

use gridcade::chess::format::{Games, write_pgn, write_short_pgn};
use gridcade::chess::rules::record::NodeId;
use gridcade::game::Rng;
use gridcade::sokoban::format::{self, Collection, Entry, Solution};

use crate::common::ROOM;

fn hostile(rng: &mut Rng, pieces: &str) -> String {
    let (long, mut pieces) = ("é,x".repeat(40), pieces.split('¦').collect::<Vec<_>>());
    pieces.extend([
        "\n", "\n", "\n\n", " ", " ", "\r", "\u{b}", "\u{1c}", "\u{2028}", "\u{feff}", "<br>", "word", &long,
    ]);
    (0..rng.below(14)).map(|_| *rng.pick(&pieces).unwrap()).collect()
}

#[test]
fn a_game_stays_one_game_with_short_lines() {
    let mut rng = Rng::new(4);
    let mut text = || hostile(&mut rng, "{¦}¦[Event \"x\"]¦\"]¦”]¦\\¦%¦;¦1. d4 d5¦1-0¦(¦)¦[%clk 0:01:00]");
    for _ in 0..4000 {
        let mut record = Games::new("1. e4 (1. d4 (1. c4)) e5 2. Nf3").next().unwrap().record;
        record.set_tag("White", &text());
        for index in [0, 1, 3, 5] {
            record.notes_mut(record.node_at(index).unwrap()).comments.push(text());
        }
        let export = write_pgn(&record);
        for written in [&export, &write_short_pgn(&record)] {
            let games: Vec<_> = Games::new(written).collect();
            assert_eq!(
                (games.len(), &games[0].error, games[0].record.newest().index()),
                (1, &None, 5),
                "{written}"
            );
        }
        let again = Games::new(&export).next().unwrap();
        assert_eq!(
            (again.warnings, again.record.notes(NodeId::START).comments.len()),
            (vec![], 1),
            "{export}"
        );
        for line in export.split_once("\n\n").unwrap().1.lines() {
            assert!(
                line.chars().count() < 80 && !line.starts_with('%') && !line.starts_with("[E"),
                "{export}"
            );
        }
    }
}

#[test]
fn an_export_has_the_seven_tags_and_then_the_others_by_name() {
    let record = Games::new("[WhiteElo \"1\"][ECO \"A\"][White \"Ann\"][FEN \"4k3/8/8/8/8/8/8/4K3 w\"] *")
        .next()
        .unwrap()
        .record;
    let export = write_pgn(&record);
    let names: Vec<_> = export.lines().filter_map(|line| line.strip_prefix('[')?.split(' ').next()).collect();
    assert_eq!(names.join(" "), "Event Site Date Round White Black Result ECO FEN SetUp WhiteElo");
}

#[test]
fn a_collection_keeps_its_levels() {
    let mut rng = Rng::new(5);
    let pieces = format!(
        "{ROOM}¦5#|#@$.#|5#¦XXX¦Comment:¦Comment-End:¦> ¦[code]¦Title: ¦<Level Id='a'><L>#</L>¦<!--¦&#10;¦;"
    );
    let mut text = || hostile(&mut rng, &pieces);
    for _ in 0..4000 {
        let mut entry = || {
            let solutions = vec![Solution { title: text(), moves: "R".into() }];
            Entry { title: text(), author: text(), notes: text(), board: ROOM.into(), line: 0, solutions }
        };
        let entries = vec![entry(), entry()];
        let export = format::write(&Collection { title: text(), author: text(), notes: text(), entries });
        let boards: Vec<_> =
            format::read(&export).unwrap_or_default().entries.into_iter().map(|entry| entry.board).collect();
        assert_eq!(boards, [ROOM; 2], "{export}");
    }
}
