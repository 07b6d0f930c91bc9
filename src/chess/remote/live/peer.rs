//! One participant: what it knows, what it may do, and when it speaks.

use super::WallMs;
use super::act::Deed;
use super::crypto::{Signer, body};
use super::fields::{field, number, word};
use super::round::{Ending, Round};
use super::signed_record::{Keys, Rejected, Seat, SignedRecord};
use super::terms::Terms;
use crate::chess::rules::{Color, Move};

const HEARTBEAT_MS: u64 = 10_000;
/// A player who is silent for two heartbeats and a half counts as gone.
const SILENCE_MS: u64 = 25_000;
/// However many say hello, the answers are at least this far apart.
const ANSWER_GAP_MS: u64 = 200;
/// How long a player stays connected before admitting a flag fall: their record may be stale.
const ADMIT_AFTER_MS: u64 = 2_000;
/// How long the other waits, connected and past the flag fall, before claiming it.
const CLAIM_AFTER_MS: u64 = 10_000;

/// A player or a watcher. It takes and gives messages as plain text.
pub struct Peer {
    signer: Box<dyn Signer>,
    host_key: String,
    known: Option<(SignedRecord, Round)>,
    /// When the side to move got the present position, and whether that is more than a guess.
    turn_began: WallMs,
    turn_began_is_sure: bool,
    connected_since: Option<WallMs>,
    /// By seat.
    present_until: [WallMs; 2],
    must_greet: bool,
    next_message: WallMs,
    last_message: WallMs,
    is_unsaved: bool,
}

impl Peer {
    /// Somebody who has the link, and will ask for the seat.
    pub fn visitor(signer: Box<dyn Signer>, host_key: &str) -> Self {
        Self {
            signer,
            host_key: host_key.into(),
            known: None,
            turn_began: 0,
            turn_began_is_sure: false,
            connected_since: None,
            present_until: [0; 2],
            must_greet: false,
            next_message: 0,
            last_message: 0,
            is_unsaved: true,
        }
    }

    pub fn host(signer: Box<dyn Signer>, terms: Terms, now: WallMs) -> Self {
        let record = SignedRecord::grant(&*signer, terms, None);
        let key = signer.key().to_owned();
        let mut peer = Self::visitor(signer, &key);
        peer.adopt(record, now);
        peer
    }

    /// Takes in what [`Self::saved`] wrote, checking it as if it had come from a stranger.
    pub fn restore(&mut self, mut saved: &str, now: WallMs) -> Result<(), Rejected> {
        let began = field(&mut saved, '\n').parse::<WallMs>().map_err(|_| Rejected::Malformed)?;
        self.is_unsaved = !saved.is_empty() && self.take_in(saved, "", now)?;
        if !self.is_unsaved {
            self.turn_began = began.min(now);
        }
        Ok(())
    }

    pub fn saved(&self) -> String {
        self.with_record(self.turn_began.to_string())
    }

    /// Whether [`Self::saved`] has changed since this was last asked.
    pub(crate) fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub(crate) fn record_text(&self) -> String {
        self.with_record(String::new())
    }

    fn with_record(&self, head: String) -> String {
        match &self.known {
            Some((record, _)) => head + "\n" + &record.text(),
            None => head,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        self.known.as_ref().map(|(_, round)| round)
    }

    /// `None` for a watcher, and for a visitor who has had no answer.
    pub fn seat(&self) -> Option<Seat> {
        self.known.as_ref()?.0.seat_of(self.signer.key(), &self.host_key)
    }

    /// The colour that a seat plays in the present game.
    pub(crate) fn color_of(&self, seat: Seat) -> Option<Color> {
        self.known.as_ref().map(|(record, round)| record.color(seat, round.place().0))
    }

    pub fn color(&self) -> Option<Color> {
        self.color_of(self.seat()?)
    }

    /// Whether both seats are taken.
    pub fn has_begun(&self) -> bool {
        self.known.as_ref().is_some_and(|(record, _)| record.guest().is_some())
    }

    pub fn is_present(&self, seat: Seat, now: WallMs) -> bool {
        self.connected_since.is_some()
            && (self.seat() == Some(seat) || now < self.present_until[seat as usize])
    }

    /// A player's clock, in a timed game.
    pub fn left_ms(&self, color: Color, now: WallMs) -> Option<u32> {
        let round = self.round().filter(|round| round.terms().clock.is_some())?;
        let has_flagged =
            matches!(round.ending(), Some(Ending::Time { .. })) && round.history().turn() == color;
        let spent = if round.running_clock() == Some(color) { self.spent_ms(now) } else { 0 };
        Some(if has_flagged { 0 } else { round.banked_ms(color).saturating_sub(spent) })
    }

    fn spent_ms(&self, now: WallMs) -> u32 {
        now.saturating_sub(self.turn_began).min(u64::from(u32::MAX / 4)) as u32
    }

    pub fn allows(&self, deed: Deed) -> bool {
        self.has_begun()
            && self.color().zip(self.round()).is_some_and(|(color, round)| round.allows(color, deed))
    }

    /// Moves, if there is time left. The move is kept and sent later where the relay is out of reach.
    pub fn play(&mut self, chosen: Move, now: WallMs) -> bool {
        let Some(round) = self.round() else { return false };
        let deed = Deed::Move(chosen, round.left_after_move(self.spent_ms(now)));
        self.left_ms(round.history().turn(), now) != Some(0) && self.act(deed, now)
    }

    /// Does the deed if it is allowed.
    pub fn act(&mut self, deed: Deed, now: WallMs) -> bool {
        let (Some(seat), Some((record, round)), true) = (self.seat(), &self.known, self.allows(deed)) else {
            return false;
        };
        let mut record = record.clone();
        record
            .append(&*self.signer, seat, round.place(), deed)
            .and_then(|()| self.adopt(record, now))
            .is_some()
    }

    /// Makes a changed record the one that is held, unless it breaks the rules.
    fn adopt(&mut self, mut record: SignedRecord, now: WallMs) -> Option<()> {
        let round = record.settle()?;
        let seat = record.seat_of(self.signer.key(), &self.host_key);
        if let Some(seat) = seat {
            record.open_page(&*self.signer, seat, round.place().0);
        }
        if self.round().map(Round::place) != Some(round.place()) {
            self.turn_began = now;
            self.turn_began_is_sure =
                seat.map(|seat| record.color(seat, round.place().0)) == Some(round.history().turn());
        }
        if self.known.as_ref().is_none_or(|(held, _)| held.text() != record.text()) {
            self.is_unsaved = true;
            self.next_message = now;
        }
        self.known = Some((record, round));
        Some(())
    }

    /// Merges a record, and tells whether its sender lacks something.
    fn take_in(&mut self, text: &str, sender: &str, now: WallMs) -> Result<bool, Rejected> {
        let came = SignedRecord::parse(text).ok_or(Rejected::Malformed)?;
        let keys = Keys { signer: &*self.signer, host: &self.host_key };
        let merged =
            SignedRecord::merge(self.known.as_ref().map(|(record, _)| record), &came, sender, &keys)?;
        self.adopt(merged, now).ok_or(Rejected::Illegal)?;
        Ok(self.known.as_ref().is_some_and(|(record, _)| record.is_ahead_of(&came)))
    }

    /// Takes a message. One that is rejected changes nothing.
    pub fn receive(&mut self, message: &str, now: WallMs) -> Result<(), Rejected> {
        let mut record = body(message);
        let mut head = field(&mut record, '\n');
        let (kind, sender) = (word(&mut head), word(&mut head));
        let mut next_number = || number(word(&mut head)).ok_or(Rejected::Malformed);
        let (place, spent_ms) = ((next_number()?, next_number()?), next_number()?);
        if !["hello", "record", "bye"].contains(&kind) {
            return Err(Rejected::Malformed);
        }
        if !self.signer.verify(sender, message) {
            return Err(Rejected::Forged);
        }
        let is_behind = !record.is_empty() && self.take_in(record, sender, now)?;
        let asks_for_seat =
            kind == "hello" && sender != self.host_key && !(self.needs_echo() && record.is_empty());
        if asks_for_seat && self.seat() == Some(Seat::Host) && !self.has_begun() {
            self.grant_seat(sender, now);
        }
        let seat = self.known.as_ref().and_then(|(record, _)| record.seat_of(sender, &self.host_key));
        if let Some(seat) = seat {
            self.present_until[seat as usize] = if kind == "bye" { 0 } else { now + SILENCE_MS };
            if kind != "bye" {
                self.hear_clock(seat, place, now.saturating_sub(spent_ms.into()));
            }
        }
        // The last will of an old connection or of another tab must not leave this one looking gone.
        let is_own_farewell = kind == "bye" && seat == self.seat();
        if self.seat().is_some() && (kind == "hello" || is_behind || is_own_farewell) {
            self.next_message = self.next_message.min(self.last_message + ANSWER_GAP_MS);
        }
        Ok(())
    }

    /// The seat of Chess960 goes only to one who sends the terms back, as the first release can't read them.
    fn needs_echo(&self) -> bool {
        !self.has_begun() && self.round().is_some_and(|round| round.terms().start.is_chess960())
    }

    fn grant_seat(&mut self, guest: &str, now: WallMs) {
        if let Some((record, _)) = &self.known {
            self.adopt(SignedRecord::grant(&*self.signer, record.terms(), Some(guest)), now);
        }
    }

    /// The side to move knows when its turn began. A late message makes it seem later, so the earliest word counts.
    fn hear_clock(&mut self, from: Seat, place: (u32, u32), began: WallMs) {
        let Some(round) = self.round().filter(|round| round.place() == place) else { return };
        if self.color_of(from) == Some(round.history().turn()) {
            self.turn_began = if self.turn_began_is_sure { self.turn_began.min(began) } else { began };
            self.turn_began_is_sure = true;
        }
    }

    pub fn connect(&mut self, now: WallMs) {
        self.connected_since = Some(now);
        self.must_greet = true;
        self.next_message = now;
    }

    pub fn disconnect(&mut self) {
        self.connected_since = None;
        self.present_until = [0; 2];
    }

    /// When this player records that the running clock has run out.
    fn flag_time(&self) -> Option<WallMs> {
        let round = self.round()?;
        let mover = round.running_clock()?;
        let (fall, connected) = (self.turn_began + u64::from(round.banked_ms(mover)), self.connected_since?);
        Some(match self.color()? == mover {
            true => fall.max(connected + ADMIT_AFTER_MS),
            false => fall.max(connected) + CLAIM_AFTER_MS,
        })
    }

    /// When [`Self::poll`] next has something to do.
    pub fn wake_time(&self) -> Option<WallMs> {
        self.connected_since
            .map(|_| self.flag_time().map_or(self.next_message, |flag| flag.min(self.next_message)))
    }

    /// Lets time pass, and gives the message that is due, if any.
    pub fn poll(&mut self, now: WallMs) -> Option<String> {
        self.connected_since?;
        // After a sleep, or a change of the device's clock, listen before judging anybody's time.
        if now > self.next_message + HEARTBEAT_MS || now + HEARTBEAT_MS < self.next_message {
            self.connect(now);
        }
        if self.flag_time().is_some_and(|flag| now >= flag) && !self.act(Deed::Flag, now) {
            self.connected_since = Some(now);
        }
        if now < self.next_message {
            return None;
        }
        (self.last_message, self.next_message) = (now, now + HEARTBEAT_MS);
        let greets = std::mem::take(&mut self.must_greet);
        let message = match self.seat() {
            Some(_) => self.with_record(self.head(if greets { "hello" } else { "record" }, now)),
            None if self.needs_echo() => self.with_record(self.head("hello", now)),
            None if greets || !self.has_begun() => self.head("hello", now),
            None => return None,
        };
        Some(self.signer.sign(&message))
    }

    fn head(&self, kind: &str, now: WallMs) -> String {
        let (round, step) = self.round().map_or((0, 0), Round::place);
        format!("{kind} {} {round} {step} {}", self.signer.key(), self.spent_ms(now))
    }

    /// What the relay is to say once this peer's connection is lost.
    pub fn farewell(&self) -> String {
        self.signer.sign(&self.head("bye", 0))
    }
}
