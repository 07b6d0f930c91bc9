//! Peers wired to each other by hand.

use gridcade::chess::remote::live::{Deed, Peer, Round, Signer, Terms};
use gridcade::chess::rules::clock::TimeControl;
use gridcade::chess::rules::{Color, Move, Position};
use gridcade::game::fingerprint;

/// Signs with a plain hash: thousands of times quicker than Ed25519, and as good against accidents.
pub struct Name(pub &'static str);

fn mark(key: &str, body: &str) -> String {
    (fingerprint(key.as_bytes()) ^ fingerprint(body.as_bytes())).to_string()
}

impl Signer for Name {
    fn key(&self) -> &str {
        self.0
    }

    fn sign(&self, body: &str) -> String {
        format!("{} {body}", mark(self.0, body))
    }

    fn verify(&self, key: &str, signed: &str) -> bool {
        signed.split_once(' ').is_some_and(|(signature, body)| signature == mark(key, body))
    }
}

pub const NAMES: [&str; 3] = ["ann", "bob", "cat"];
pub const WHITE: usize = 0;
pub const BLACK: usize = 1;
pub const WATCHER: usize = 2;

pub fn terms(seconds: u32) -> Terms {
    let clock = (seconds > 0).then_some(TimeControl { base_ms: seconds * 1000, increment_ms: 1000 });
    Terms { start: Position::start(), side: Color::White, clock }
}

pub fn visitor(who: usize) -> Peer {
    Peer::visitor(Box::new(Name(NAMES[who])), NAMES[0])
}

pub fn reloaded(who: usize, saved: &str, now: u64) -> Peer {
    let mut peer = visitor(who);
    peer.restore(saved, now).expect("a save reads back");
    peer
}

/// The inviter with White, a guest and a watcher. Nothing is delivered until a test says so.
pub struct Table {
    pub peers: [Peer; 3],
    pub now: u64,
}

impl Table {
    pub fn new(terms: Terms) -> Self {
        let now = 1_000_000;
        let peers = [Peer::host(Box::new(Name(NAMES[0])), terms, now), visitor(BLACK), visitor(WATCHER)];
        let mut table = Self { peers, now };
        table.peers.iter_mut().for_each(|peer| peer.connect(now));
        table.wait(1000);
        table
    }

    pub fn after(seconds: u32, moves: &str) -> Self {
        let mut table = Self::new(terms(seconds));
        for (ply, uci) in moves.split_whitespace().enumerate() {
            table.play(ply % 2, uci);
            table.deliver();
        }
        table
    }

    pub fn play(&mut self, who: usize, uci: &str) {
        assert!(self.peers[who].play(Move::parse_uci(uci).unwrap(), self.now), "{uci} is refused");
    }

    pub fn act(&mut self, who: usize, deed: Deed) {
        assert!(self.peers[who].act(deed, self.now), "{deed:?} is refused");
    }

    /// The message that a peer has ready.
    pub fn message(&mut self, who: usize) -> String {
        self.peers[who].poll(self.now).expect("a message is due")
    }

    /// Delivers all that is due, and the answers.
    pub fn deliver(&mut self) {
        while let Some(message) = self.peers.iter_mut().find_map(|peer| peer.poll(self.now)) {
            for peer in &mut self.peers {
                assert_eq!(peer.receive(&message, self.now), Ok(()));
            }
        }
    }

    pub fn wait(&mut self, millis: u64) {
        for _ in 0..millis / 100 {
            self.deliver();
            self.now += 100;
        }
        self.deliver();
    }

    /// Lets time pass for one peer, whose messages are lost.
    pub fn wait_unheard(&mut self, who: usize, millis: u64) {
        for _ in 0..millis / 100 {
            self.now += 100;
            self.peers[who].poll(self.now);
        }
    }

    pub fn round(&self, who: usize) -> &Round {
        self.peers[who].round().expect("the terms have come")
    }

    /// Delivers, and gives the game that all three must now hold.
    pub fn agreed(&mut self) -> Round {
        self.deliver();
        assert_eq!(self.round(WHITE), self.round(BLACK));
        assert_eq!(self.round(WHITE), self.round(WATCHER));
        self.round(WHITE).clone()
    }
}

pub fn moves(round: &Round) -> String {
    round.history().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
