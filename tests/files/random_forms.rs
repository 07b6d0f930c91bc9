//! A random game in a random form reads back the same, or with a warning: never differently in silence.

use gridcade::chess::format::{Games, write_short_pgn};
use gridcade::chess::rules::record::{NodeId, Record};
use gridcade::chess::rules::{Color, Letters, Position, with_figurines};
use gridcade::game::{Lang, Rng};

use crate::common::{gzip, open, zip};

fn random_line(record: &mut Record, mut node: NodeId, plies: usize, rng: &mut Rng) {
    let mut position = record.position(node);
    for _ in 0..plies {
        let moves: Vec<_> = position.legal_moves().into_iter().collect();
        let Some(&mv) = rng.pick(&moves) else { return };
        (node, position) = record.add(node, &position, Some(mv)).unwrap();
    }
}

fn random_game(rng: &mut Rng) -> Record {
    let mut record = Record::new(Position::start());
    if rng.below(3) == 0 {
        random_line(&mut record, NodeId::START, rng.below(80), rng);
        record = Record::new(
            Some(record.position(record.end())).filter(Position::has_moves).unwrap_or(Position::start()),
        );
    }
    random_line(&mut record, NodeId::START, 1 + rng.below(40), rng);
    let parent = *rng.pick(&record.path(record.end())).unwrap();
    let parent = record.parent(parent).unwrap();
    random_line(&mut record, parent, rng.below(3) * rng.below(3), rng);
    record
}

struct Form {
    letters: Option<Letters>,
    brackets: [&'static str; 2],
    /// How many moves late a variation comes.
    delay: usize,
    black_dots: &'static str,
    /// What goes around some of the moves, `M`.
    decoration: &'static str,
    space: &'static str,
}

impl Form {
    fn random(rng: &mut Rng) -> Self {
        let decorations = [
            "M",
            "M",
            "**M**",
            "_M_",
            "[b]M[/b]",
            "<i>M</i>",
            "\u{200e}M\u{2060}",
            "M \\$1",
            "M {a {b} c}",
            "M {a}}",
            "M and so on",
            "M;",
            "M %",
            "M\n",
        ];
        Self {
            letters: Letters::ALL.get(rng.below(8)).copied(),
            brackets: *rng.pick(&[["(", ")"], ["[", "]"]]).unwrap(),
            delay: rng.below(2) * rng.below(4),
            black_dots: rng.pick(&["...", "…", ". ... "]).unwrap(),
            decoration: rng.pick(&decorations).unwrap(),
            space: rng.pick(&["", " ", "\u{a0}"]).unwrap(),
        }
    }

    fn line(&self, record: &Record, first: NodeId, rng: &mut Rng) -> String {
        let (mut text, mut next, mut needs_number, mut waiting) = (String::new(), Some(first), true, None);
        while let Some(node) = next {
            let (number, mover) = record.number(node);
            let san = self
                .letters
                .map_or_else(|| with_figurines(record.san(node)), |letters| letters.spell(record.san(node)));
            let dots = mover.pick(".", self.black_dots);
            let written = if needs_number || mover == Color::White {
                format!("{number}{dots}{}{san}", self.space)
            } else {
                san
            };
            needs_number = rng.below(6) == 0;
            text += &(if needs_number { self.decoration } else { "M" }.replace('M', &written) + " ");
            let siblings = record.children(record.parent(node).unwrap());
            waiting = waiting.or(siblings
                .get(1)
                .filter(|_| siblings[0] == node)
                .map(|&other| (other, record.ply(node) + self.delay)));
            next = record.next(node);
            if let Some((other, _)) = waiting.take_if(|(_, due)| *due == record.ply(node) || next.is_none()) {
                text += &[self.brackets[0], &self.line(record, other, rng), self.brackets[1], " "].concat();
                needs_number = true;
            }
        }
        text
    }
}

fn write(record: &Record, form: &Form, rng: &mut Rng) -> Vec<u8> {
    let heads = ["[FEN \"F\"]\n", "[FEN “F”]\n\n", "F\n", "FEN: F\n\n", "https://lichess.org/analysis/F\n"];
    let fen = record.start().fen();
    let head = if *record.start() == Position::start() { "" } else { rng.pick(&heads).unwrap() };
    let head = head
        .replace("FEN", "\0")
        .replace('F', &if head.len() > 20 { fen.replace(' ', "_") } else { fen })
        .replace('\0', "FEN");
    let game = head + &form.line(record, record.next(NodeId::START).unwrap(), rng);
    let frames = [
        "G",
        "Ann - Bo, 2020\nG",
        "## Partida nº 3\n\n```\nG\n```\n\nObrigado!",
        "[pgn]\nG\n[/pgn]",
        "<h1>Round 2</h1>\n<pre>G</pre>",
    ];
    let text = rng.pick(&frames).unwrap().replace('G', &game);
    match rng.below(6) {
        0 => gzip(text.as_bytes()),
        1 => zip(&[("game.pgn", text.as_bytes())]),
        2 => format!("\u{feff}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        _ => text.into(),
    }
}

fn moves_of(mut record: Record) -> String {
    (0..=record.newest().index())
        .for_each(|index| *record.notes_mut(record.node_at(index).unwrap()) = Default::default());
    write_short_pgn(&record)
}

#[test]
fn no_form_reads_differently_in_silence() {
    const GAMES: usize = 5000;
    let (mut rng, mut same) = (Rng::new(16), 0);
    for _ in 0..GAMES {
        let (record, form) = (random_game(&mut rng), Form::random(&mut rng));
        // Where English is legal too it stands, and only a player whose page has those letters is asked.
        match form.letters {
            Some(Letters::Portuguese) => Lang::Portuguese,
            Some(Letters::Spanish | Letters::Italian | Letters::French) => Lang::Spanish,
            _ => Lang::English,
        }
        .make_current();
        let text = open(&write(&record, &form, &mut rng)).unwrap().text;
        let games = Games::new(&text);
        let is_asked = games.rival().is_some();
        let read: Vec<_> = games.collect();
        let is_said =
            is_asked || read.iter().any(|entry| entry.error.is_some() || !entry.warnings.is_empty());
        let is_same = read.len() == 1 && moves_of(read[0].record.clone()) == moves_of(record.clone());
        assert!(is_same || is_said, "{text}\n{}", crate::common::games(&text));
        assert!(
            is_same
                || is_asked
                || form.decoration.ends_with([';', '%'])
                || form.letters == Some(Letters::Dutch),
            "{text}\n{}",
            crate::common::games(&text)
        );
        same += usize::from(is_same);
    }
    assert!(same > GAMES * 8 / 10, "{same}");
}
