//! A peer on a relay: its messages sealed, and carried by an MQTT session.

use super::WallMs;
use super::crypto::{Cipher, Invitation, SeatKey, derive};
use super::fields::{field, word};
use super::mqtt::{Arrival, Command, Session};
use super::peer::Peer;
use super::signed_record::Rejected;
use super::terms::Terms;
use crate::chess::remote::hex;

pub struct Client {
    pub peer: Peer,
    pub session: Session,
    invitation: Invitation,
    seed: [u8; 32],
    cipher: Cipher,
    /// The relay sends everything back to its sender too.
    last_sealed: Vec<u8>,
}

impl Client {
    /// Starts a game. Here and below, `random` is 32 bytes from a secure source, used only once.
    pub fn invite(terms: Terms, random: &[u8], now: WallMs) -> Option<Self> {
        let seed = derive("seat", random, &[]);
        let key = SeatKey::new(seed)?;
        let invitation = Invitation::new(derive("secret", random, &[]), &key);
        Some(Self::new(invitation, seed, Peer::host(Box::new(key), terms, now), random))
    }

    /// Opens a link for the first time.
    pub fn visit(invitation: Invitation, random: &[u8]) -> Option<Self> {
        Self::with_seed(invitation, derive("seat", random, &[]), random)
    }

    /// Reads what [`Self::saved`] wrote.
    pub fn restore(mut saved: &str, random: &[u8], now: WallMs) -> Option<Self> {
        let mut head = field(&mut saved, '\n');
        let mut client = Self::with_seed(Invitation::parse(word(&mut head))?, hex::decode(head)?, random)?;
        client.peer.restore(saved, now).ok().map(|()| client)
    }

    /// Takes in what another tab has saved of this game. What doesn't fit is left to the relay.
    pub(crate) fn absorb(&mut self, mut saved: &str, now: WallMs) {
        if field(&mut saved, '\n').ends_with(&hex::encode(&self.seed)) {
            let _ = self.peer.restore(saved, now);
        }
    }

    fn with_seed(invitation: Invitation, seed: [u8; 32], random: &[u8]) -> Option<Self> {
        let peer = Peer::visitor(Box::new(SeatKey::new(seed)?), invitation.host_key());
        Some(Self::new(invitation, seed, peer, random))
    }

    fn new(invitation: Invitation, seed: [u8; 32], peer: Peer, random: &[u8]) -> Self {
        let cipher = Cipher::new(&invitation);
        // Whoever could guess the id could throw this client off the relay. MQTT promises to take 23 characters.
        let client_id = hex::encode(&derive::<11>("client", random, &[]));
        let session = Session::new(&invitation.name(), &client_id, cipher.seal(&peer.farewell()));
        Self { peer, session, invitation, seed, cipher, last_sealed: Vec::new() }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// All that is needed to go on, the seat's private key too.
    pub fn saved(&self) -> String {
        format!("{} {}\n{}", self.invitation.text(), hex::encode(&self.seed), self.peer.saved())
    }

    /// Takes bytes from the socket, and tells of a message that had to be ignored.
    pub fn receive(&mut self, bytes: &[u8], now: WallMs) -> Option<Rejected> {
        let mut rejected = None;
        for arrival in self.session.receive(bytes, now) {
            match arrival {
                Arrival::Joined => self.peer.connect(now),
                Arrival::Message(sealed) if sealed == self.last_sealed => {}
                Arrival::Message(sealed) => {
                    let message = self.cipher.open(&sealed).ok_or(Rejected::Malformed);
                    rejected =
                        message.and_then(|message| self.peer.receive(&message, now)).err().or(rejected);
                }
            }
        }
        rejected
    }

    /// Lets time pass, and gives all that is to be done with the socket. Call it after every event.
    pub fn poll(&mut self, now: WallMs) -> Vec<Command> {
        self.session.poll(now);
        if !self.session.is_online() {
            self.peer.disconnect();
        }
        if let Some(message) = self.peer.poll(now) {
            self.last_sealed = self.cipher.seal(&message);
            self.session.publish(&self.last_sealed);
        }
        self.session.take_commands()
    }

    /// When [`Self::poll`] next has something to do.
    pub fn wake_time(&self) -> WallMs {
        self.peer.wake_time().unwrap_or(WallMs::MAX).min(self.session.wake_time())
    }
}
