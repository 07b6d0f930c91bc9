//! The signed record that is stored and sent: a line of terms, and a page for each seat.

use super::act::{Act, Deed, Offer};
use super::crypto::{Signer, body};
use super::fields::{number, word};
use super::round::Round;
use super::terms::Terms;
use crate::chess::rules::Color;

/// Room for over 1,000 moves a side, and two full pages still fit the relay's largest packet.
const MAX_LINE_BYTES: usize = 24_000;
/// The end of a page is kept for ending the game.
const RESERVED_BYTES: usize = 500;
/// The terms, and two pages each of this game and the one before.
const MAX_PAGES: usize = 4;
/// Stands for the guest's key until the seat is granted.
const NOBODY: &str = "-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    fn word(self) -> &'static str {
        ["host", "guest"][self as usize]
    }
}

/// Why a message was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejected {
    Malformed,
    /// A signature is not its seat's.
    Forged,
    /// It breaks the rules of chess or of the clock, or rewrites the past.
    Illegal,
}

/// All that one seat did in one game.
#[derive(Clone, Debug)]
struct Page {
    line: String,
    seat: Seat,
    round: u32,
    acts: Vec<Act>,
}

impl Page {
    fn parse(line: &str) -> Option<Self> {
        // An act that is added after a closing space would not read back.
        let mut rest = Some(body(line)).filter(|body| !body.ends_with(' '))?;
        let name = word(&mut rest);
        let seat = Seat::ALL.into_iter().find(|seat| seat.word() == name)?;
        let mut page = Self { line: line.into(), seat, round: number(word(&mut rest))?, acts: Vec::new() };
        while !rest.is_empty() {
            page.acts.push(Act::parse(word(&mut rest)).filter(|act| act.step >= page.next_step())?);
        }
        Some(page)
    }

    fn next_step(&self) -> u32 {
        self.acts.last().map_or(0, |act| act.next_step())
    }
}

#[derive(Clone, Debug)]
pub(super) struct SignedRecord {
    grant: String,
    terms: Terms,
    guest: String,
    pages: Vec<Page>,
}

impl SignedRecord {
    /// Signs the terms, with the guest's key once somebody has asked for the seat.
    pub fn grant(host: &dyn Signer, terms: Terms, guest: Option<&str>) -> Self {
        let guest = guest.unwrap_or(NOBODY);
        Self {
            grant: host.sign(&format!("terms {guest} {terms}")),
            terms,
            guest: guest.into(),
            pages: Vec::new(),
        }
    }

    /// Reads the text without checking any signature.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.split('\n').map(|line| (line.len() <= MAX_LINE_BYTES).then_some(line));
        let grant = lines.next()??;
        let mut rest = body(grant);
        let guest = (word(&mut rest) == "terms").then(|| word(&mut rest))?;
        let mut record =
            Self { grant: grant.into(), terms: Terms::parse(rest)?, guest: guest.into(), pages: Vec::new() };
        for line in lines {
            record.pages.push(Page::parse(line?).filter(|_| record.pages.len() < MAX_PAGES)?);
        }
        Some(record)
    }

    pub fn text(&self) -> String {
        self.pages.iter().fold(self.grant.clone(), |text, page| text + "\n" + &page.line)
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn guest(&self) -> Option<&str> {
        (self.guest != NOBODY).then_some(&self.guest)
    }

    pub fn seat_of(&self, key: &str, host_key: &str) -> Option<Seat> {
        if key == host_key { Some(Seat::Host) } else { (self.guest() == Some(key)).then_some(Seat::Guest) }
    }

    pub fn color(&self, seat: Seat, round: u32) -> Color {
        if (seat == Seat::Host) == round.is_multiple_of(2) { self.terms.side } else { !self.terms.side }
    }

    fn page(&self, seat: Seat, round: u32) -> Option<&Page> {
        self.pages.iter().find(|page| (page.seat, page.round) == (seat, round))
    }

    fn put(&mut self, page: Page) {
        self.pages.retain(|held| (held.seat, held.round) != (page.seat, page.round));
        self.pages.push(page);
    }

    /// Whether this record has anything that the other lacks.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let is_longer = |page: &Page| {
            other.page(page.seat, page.round).is_none_or(|its| its.acts.len() < page.acts.len())
        };
        (self.guest().is_some() && other.guest().is_none()) || self.pages.iter().any(is_longer)
    }

    /// The union of what is held and what came, with the signatures of all that is new checked.
    pub fn merge(held: Option<&Self>, came: &Self, sender: &str, keys: &Keys) -> Result<Self, Rejected> {
        let verify =
            |key: &str, line: &str| keys.signer.verify(key, line).then_some(()).ok_or(Rejected::Forged);
        let mut merged = match held {
            Some(held) if held.grant == came.grant || came.guest().is_none() => held.clone(),
            _ => {
                verify(keys.host, &came.grant)?;
                if held.is_some_and(|held| held.guest().is_some() || held.terms != came.terms) {
                    return Err(Rejected::Illegal);
                }
                Self { pages: Vec::new(), ..came.clone() }
            }
        };
        let (sender, own) = (merged.seat_of(sender, keys.host), merged.seat_of(keys.signer.key(), keys.host));
        for page in &came.pages {
            let before = merged.page(page.seat, page.round).map(|held| &held.acts[..]);
            if before.is_some_and(|acts| acts.starts_with(&page.acts)) {
                continue;
            }
            let guest = merged.guest().ok_or(Rejected::Illegal)?;
            verify(if page.seat == Seat::Host { keys.host } else { guest }, &page.line)?;
            // Two tabs of one player can write two versions of a page. The one that the opponent holds stands.
            if page.acts.starts_with(before.unwrap_or_default()) || sender == Some(page.seat.other()) {
                merged.put(page.clone());
            } else if own != Some(page.seat) {
                return Err(Rejected::Illegal);
            }
        }
        Ok(merged)
    }

    /// Works out the present game, and drops the pages of games that both seats have left behind.
    /// `None` where a page breaks the rules.
    pub fn settle(&mut self) -> Option<Round> {
        let shared = self.pages.iter().filter(|page| self.page(page.seat.other(), page.round).is_some());
        let mut number = shared.map(|page| page.round).max().unwrap_or(0);
        self.pages.retain(|page| page.round >= number);
        loop {
            let acts = Color::ALL.map(|color| {
                let seat = if self.color(Seat::Host, number) == color { Seat::Host } else { Seat::Guest };
                self.page(seat, number).map_or(&[][..], |page| &page.acts)
            });
            let round = Round::replay(self.terms, number, acts)?;
            if round.ending().is_none() || !round.both_offered(Offer::Rematch) {
                return self.pages.iter().all(|page| page.round <= number).then_some(round);
            }
            number += 1;
        }
    }

    /// Signs an empty page where the seat has none in this game, to show that it has come so far.
    pub fn open_page(&mut self, signer: &dyn Signer, seat: Seat, round: u32) {
        if self.guest().is_some() && self.page(seat, round).is_none() {
            let line = signer.sign(&format!("{} {round}", seat.word()));
            self.put(Page { line, seat, round, acts: Vec::new() });
        }
    }

    /// Adds to the seat's page, unless it is full.
    pub fn append(
        &mut self,
        signer: &dyn Signer,
        seat: Seat,
        (round, step): (u32, u32),
        deed: Deed,
    ) -> Option<()> {
        let mut page = self.page(seat, round)?.clone();
        let act = Act { step: step.max(page.next_step()), deed };
        page.line = signer.sign(&format!("{} {act}", body(&page.line)));
        page.acts.push(act);
        let reserved = if matches!(deed, Deed::Move(..)) { RESERVED_BYTES } else { 0 };
        (page.line.len() + reserved <= MAX_LINE_BYTES).then(|| self.put(page))
    }
}

/// What signatures are checked with and against.
pub(super) struct Keys<'a> {
    pub signer: &'a dyn Signer,
    pub host: &'a str,
}
