//! Someone at the chess screen, without a browser.

use gridcade::arcade::{Browser, GAMES};
use gridcade::game::{Env, Event, KeyPress, Options, Phase, Point, Pointer, Rect, Reply};

use crate::driver::{Disk, Tab};

pub type Player = Tab;

impl Tab {
    pub fn new(link: &str) -> Player {
        let player = Player::with_disk(&Disk::default(), link);
        assert_eq!(player.faults, [""; 0]);
        player
    }

    pub fn with_disk(disk: &Disk, link: &str) -> Player {
        Tab::at(disk, &format!("game=chess&{link}"))
    }

    pub fn in_frame(width: f32, height: f32, link: &str) -> Player {
        let browser = Browser { viewport: Rect::new(0.0, 0.0, width, height), ..Browser::default() };
        Tab::start(GAMES, &Disk::default(), &Env::default(), browser, &format!("game=chess&{link}"))
    }

    /// At a link that holds this PGN, with these other parameters.
    pub fn with_pgn(pgn: &str, link: &str) -> Player {
        Player::new(&format!("{link}&{}", Options::default().with("pgn", pgn).write()))
    }

    pub fn input(&mut self, key: &str, value: &str) {
        self.send(Event::Input(key, value));
    }

    /// The texts of the panel, with spaces between.
    pub fn panel(&self) -> String {
        let all = format!("{:?}", self.view().panel);
        let texts = all.split("text: \"").skip(1).filter_map(|rest| Some(rest.split_once("\", children")?.0));
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// A reader of the post that the Embed dialog's snippet makes.
    pub fn embedded(&self) -> Player {
        Player::new(&format!("embed=1&{}", self.screen().unwrap().embedding(&self.env).link.write()))
    }

    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            assert_eq!(self.send(Event::Play(mv)), Reply::Changed, "{mv} after {}", self.get("moves"));
        }
    }

    pub fn refuses(&mut self, mv: &str) -> bool {
        self.send(Event::Play(mv)) == Reply::Ignored
    }

    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.send(Event::Key(KeyPress::new(name, "", false).unwrap()));
        }
    }

    pub fn wait(&mut self, millis: f64) {
        self.env.now += millis;
        self.send(Event::Wake);
    }

    /// The centre of a square, which may lie beside the board, as `i1` does.
    pub fn place(&self, square: &str) -> Point {
        let (file, rank) = (f32::from(square.as_bytes()[0]) - 97.0, f32::from(square.as_bytes()[1]) - 49.0);
        let (col, row) = if self.get("bottom") == "white" { (file, 7.0 - rank) } else { (7.0 - file, rank) };
        self.state().layout.square(col, row).center()
    }

    pub fn point(&mut self, phase: Phase, square: &str) {
        self.send(Event::Pointer(Pointer { phase, at: self.place(square), ..Pointer::default() }));
    }

    pub fn click(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.point(Phase::Down, square);
            self.point(Phase::Up, square);
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.point(Phase::Down, from);
        self.point(Phase::Move, to);
        self.point(Phase::Up, to);
    }

    /// A field of the state as text; a list has spaces between its items.
    pub fn get(&self, name: &str) -> String {
        self.text_of(name, " ")
    }

    pub fn ending(&self) -> String {
        format!("{} {}", self.get("result"), self.get("reason")).trim().into()
    }

    pub fn announcement(&self) -> String {
        self.last("announcement").into()
    }

    pub fn pgn(&mut self) -> String {
        self.commands("copy-pgn");
        self.last("copy").into()
    }

    /// The moves of the game's PGN, without its tags.
    pub fn movetext(&mut self) -> String {
        self.pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }
}
