//! Rounds that are laid out in text: the stages of the journey, and the small ones that show each rule.
//! `levels/journey.txt` describes the format.

use super::board::{Board, Cell};
use super::settings::{Mode, Settings, Size};
use super::thing::Kind;
use super::twist::Twists;
use crate::game::{Dir, Lang};

const JOURNEY: &str = include_str!("../../../levels/journey.txt");
const SAMPLES: &str = include_str!("../../../levels/samples.txt");
const THINGS: [(u8, Kind); 6] = [
    (b'*', Kind::Food),
    (b'k', Kind::Key),
    (b'L', Kind::Lock),
    (b'$', Kind::Box),
    (b'+', Kind::Goal),
    (b'x', Kind::Poison),
];

#[derive(Clone, Copy)]
pub struct Stage {
    index: usize,
    text: &'static str,
}

impl Stage {
    pub const COUNT: usize = 30;

    pub fn of_journey(index: usize) -> Self {
        Self::nth(JOURNEY, index)
    }

    /// One for each twist, then for a lone snake, no death, two players and a rival.
    pub fn sample(index: usize) -> Self {
        Self::nth(SAMPLES, index)
    }

    fn nth(file: &'static str, index: usize) -> Self {
        Self { index, text: file.split("\n=").nth(index + 1).unwrap_or_default() }
    }

    pub fn property(self, name: &str) -> Option<&'static str> {
        self.text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    fn number(self, name: &str) -> Option<usize> {
        self.property(name)?.parse().ok()
    }

    /// Its `Title` or `Tip`, in the current language.
    pub fn words(self, name: &str) -> &'static str {
        let translated = self.property(&[name, "-", Lang::current().code()].concat());
        translated.or(self.property(name)).unwrap_or_default()
    }

    /// The score that ends it.
    pub fn goal(self) -> Option<usize> {
        self.number("Goal")
    }

    /// The most steps that a win may take for three stars, and for two.
    pub fn limits(self) -> [usize; 2] {
        let par = self.number("Par").unwrap_or(0);
        [par, par + par / 3]
    }

    pub fn settings(self) -> Settings {
        let size = Size::new(self.rows().next().map_or(0, str::len), self.rows().count());
        let rival = self.number("Rival");
        let mode = match self.property("Mode") {
            Some("peaceful") => Mode::Peaceful,
            Some(_) => Mode::Duel,
            None => rival.map_or(Mode::Classic, |_| Mode::Duel),
        };
        Settings {
            mode,
            twists: Twists::parse(self.property("Twists").unwrap_or_default()).unwrap_or_default(),
            foods: self.number("Foods").unwrap_or(1),
            rival,
            stage: Some(self.index),
            ..Settings::classic(size, self.number("Seed").unwrap_or(self.index) as u64)
        }
    }

    fn rows(self) -> impl Iterator<Item = &'static str> {
        self.text.lines().filter(|line| !line.is_empty() && !line.contains(' '))
    }

    fn cells_with(self, letter: u8) -> impl Iterator<Item = Cell> {
        self.rows()
            .flat_map(str::bytes)
            .enumerate()
            .filter(move |square| square.1 == letter)
            .map(|square| square.0)
    }

    pub(super) fn build(self, board: &mut Board) {
        board.walls.extend(self.cells_with(b'#'));
        board.portals.extend([b'A', b'B'].into_iter().flat_map(|pair| self.cells_with(pair)));
    }

    /// The first snake's head, and where it faces.
    pub(super) fn start(self) -> Option<(Cell, Dir)> {
        b"^>v<".iter().zip(Dir::ALL).find_map(|(&arrow, dir)| Some((self.cells_with(arrow).next()?, dir)))
    }

    pub(super) fn things(self) -> impl Iterator<Item = (Kind, Cell)> {
        THINGS
            .into_iter()
            .flat_map(move |(letter, kind)| self.cells_with(letter).map(move |cell| (kind, cell)))
    }
}
