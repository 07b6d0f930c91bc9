//! Asks Stockfish for a second opinion on a sample. It has no say in which puzzles are kept.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use anyhow::Context;
use gridcade::chess::puzzle::Puzzle;
use gridcade::chess::rules::Move;

use crate::choose::shuffled;

/// In centipawns.
const MARGIN: i32 = 150;

#[derive(Clone, Copy, Debug)]
enum Score {
    Centipawns(i32),
    Mates,
    IsMated,
}

/// One of the two best moves.
#[derive(Clone, Copy, Debug)]
struct Choice {
    mv: Move,
    score: Score,
    depth: u32,
}

impl Choice {
    /// Reads a line such as `info depth 9 multipv 2 score cp 31 pv e2e4`, and gives the place too.
    fn read(line: &str) -> Option<(usize, Choice)> {
        let after = |name| line.split(' ').skip_while(move |&word| word != name).nth(1);
        let score = match after("mate") {
            Some(moves) if moves.starts_with('-') => Score::IsMated,
            Some(_) => Score::Mates,
            None => Score::Centipawns(after("cp")?.parse().ok()?),
        };
        let choice =
            Choice { mv: Move::parse_uci(after("pv")?)?, score, depth: after("depth")?.parse().ok()? };
        Some((after("multipv")?.parse().ok()?, choice))
    }

    /// A second mate spoils the first, however much slower it is.
    fn outclasses(self, second: Choice) -> bool {
        match (self.score, second.score) {
            (Score::IsMated, _) | (_, Score::Mates) => false,
            (Score::Mates, _) | (_, Score::IsMated) => true,
            (Score::Centipawns(best), Score::Centipawns(second)) => best - second >= MARGIN,
        }
    }
}

struct Stockfish {
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Stockfish {
    /// The two best moves after some of a puzzle's.
    fn best_two(&mut self, puzzle: &Puzzle, played: usize, nodes: u64) -> anyhow::Result<[Choice; 2]> {
        let moves: Vec<_> = puzzle.moves[..played].iter().map(Move::to_string).collect();
        writeln!(
            self.input,
            "position fen {} moves {}\ngo nodes {nodes}",
            puzzle.start.fen(),
            moves.join(" ")
        )?;
        let (mut first, mut both) = (None, None);
        for line in &mut self.output {
            let line = line?;
            if line.starts_with("bestmove") {
                return both.with_context(|| format!("no two moves in {}", puzzle.line()));
            }
            // A depth that the limit cut short gives bounds, or scores of two depths.
            match Choice::read(&line).filter(|_| !line.contains("bound")) {
                Some((1, choice)) => first = Some(choice),
                Some((_, second)) => {
                    both = first
                        .take()
                        .filter(|first| first.depth == second.depth)
                        .map(|first| [first, second])
                        .or(both);
                }
                None => {}
            }
        }
        anyhow::bail!("Stockfish ended")
    }
}

/// Prints each puzzle of a seeded sample that Stockfish disputes, and the share that it doesn't.
pub fn run(program: &Path, puzzles: &[Puzzle], count: usize, seed: u64, nodes: u64) -> anyhow::Result<()> {
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| program.display().to_string())?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let mut stockfish = Stockfish { input, output: BufReader::new(output).lines() };
    writeln!(stockfish.input, "uci\nsetoption name MultiPV value 2")?;
    let mut sample = shuffled((1..).zip(puzzles).collect(), seed);
    sample.truncate(count);
    let (mut agreed, mut depths) = (0, Vec::new());
    for &(number, puzzle) in &sample {
        writeln!(stockfish.input, "ucinewgame")?;
        let mut agrees = true;
        for (played, &mv) in puzzle.moves.iter().enumerate().skip(1).step_by(2) {
            let [best, second] = stockfish.best_two(puzzle, played, nodes)?;
            depths.push(best.depth);
            if best.mv != mv || !best.outclasses(second) {
                println!(
                    "puzzle {number}, at {mv}: {} {:?}, {} {:?}",
                    best.mv, best.score, second.mv, second.score
                );
                agrees = false;
            }
        }
        agreed += usize::from(agrees);
    }
    drop(stockfish);
    child.wait()?;
    depths.sort_unstable();
    let (share, depth) =
        (100.0 * agreed as f32 / sample.len() as f32, depths.get(depths.len() / 2).unwrap_or(&0));
    println!("Stockfish agrees with {agreed} of {}: {share:.1}%, at a median depth of {depth}", sample.len());
    Ok(())
}
