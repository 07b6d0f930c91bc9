//! A file of what searches have found. It only grows, so a long run can be stopped and resumed.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use gridcade::chess::puzzle::{Bank, Puzzle};

/// Where a puzzle arose.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Origin {
    pub game: u64,
    pub ply: usize,
}

pub struct Finding {
    pub origin: Origin,
    /// None if the search found no puzzle there.
    pub puzzle: Option<Puzzle>,
}

pub struct Store(File);

impl Store {
    /// Opens or makes the file, and gives what it holds.
    pub fn open(path: &Path) -> anyhow::Result<(Store, Vec<Finding>)> {
        let name = || path.display().to_string();
        let file = File::options().read(true).append(true).create(true).open(path).with_context(name)?;
        let text = io::read_to_string(&file).with_context(name)?;
        let findings =
            text.lines().map(|line| read(line).with_context(|| format!("{}: can't read {line}", name())));
        Ok((Store(file), findings.collect::<Result<_, _>>()?))
    }

    pub fn append(&mut self, findings: &[Finding]) -> io::Result<()> {
        let line = |Finding { origin, puzzle }: &Finding| {
            format!("{} {} {}\n", origin.game, origin.ply, puzzle.as_ref().map_or("-".into(), Puzzle::line))
        };
        self.0.write_all(findings.iter().map(line).collect::<String>().as_bytes())
    }
}

fn read(line: &str) -> Option<Finding> {
    let mut fields = line.splitn(3, ' ');
    let origin = Origin { game: fields.next()?.parse().ok()?, ply: fields.next()?.parse().ok()? };
    let puzzle = match fields.next()? {
        "-" => None,
        line => Some(Bank::new(line.into()).puzzle(0)?),
    };
    Some(Finding { origin, puzzle })
}
