//! The relay: its bytes as MQTT, and messages from somebody who has the link and can sign anything.
//! A rejected message changes nothing, and whatever was taken can be saved and restored.
#![no_main]

use std::sync::LazyLock;

use gridcade::chess::remote::live::{Arrival, Cipher, Deed, Invitation, Offer, Peer, Session, Signer, Terms};
use gridcade::chess::rules::{Color, Position};

/// Takes every signature for good, so that the fuzzer gets past them.
struct Trusting(&'static str);

impl Signer for Trusting {
    fn key(&self) -> &str {
        self.0
    }

    fn sign(&self, body: &str) -> String {
        format!("s {body}")
    }

    fn verify(&self, _: &str, _: &str) -> bool {
        true
    }
}

fn arrivals(bytes: &[u8], chunk_length: usize) -> Vec<Arrival> {
    let mut session = Session::new("game", "client", Vec::new());
    session.poll(1);
    session.opened(&Default::default());
    bytes.chunks(chunk_length).flat_map(|chunk| session.receive(chunk, 2)).collect()
}

fn visitor(name: &'static str) -> Peer {
    Peer::visitor(Box::new(Trusting(name)), "ann")
}

/// The record that a peer holds, without the time on its first line.
fn record(peer: &Peer) -> Option<String> {
    peer.saved().split_once('\n').map(|(_, record)| record.into())
}

static CIPHER: LazyLock<Cipher> =
    LazyLock::new(|| Cipher::new(&Invitation::parse(&"ab".repeat(48)).unwrap()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_eq!(arrivals(bytes, 7), arrivals(bytes, 4096), "it is all one where the stream is cut");
    assert_eq!(CIPHER.open(&bytes[..bytes.len().min(64)]), None, "only the key's holder can seal");

    let terms = Terms { start: Position::start(), side: Color::White, clock: None };
    let host = Peer::host(Box::new(Trusting("ann")), terms, 0);
    for (name, mut peer) in [("ann", host), ("bob", visitor("bob")), ("cat", visitor("cat"))] {
        let mut now = 0;
        peer.connect(now);
        for message in String::from_utf8_lossy(bytes).split("\n\n") {
            now += 3000;
            let before = peer.saved();
            if peer.receive(message, now).is_err() {
                assert_eq!(peer.saved(), before);
            }
            peer.poll(now);
            peer.left_ms(Color::White, now);
        }
        if let Some(&reply) =
            peer.round().map(|round| round.history().position().legal_moves()).unwrap_or_default().first()
        {
            peer.play(reply, now);
        }
        for offer in Offer::ALL {
            peer.act(Deed::Offer(offer), now);
        }
        let mut reloaded = visitor(name);
        assert_eq!(reloaded.restore(&peer.saved(), now), Ok(()));
        assert_eq!((record(&reloaded), reloaded.round()), (record(&peer), peer.round()));
    }
});
