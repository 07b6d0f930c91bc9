//! Messages that break the rules are ignored, and change nothing.

use gridcade::chess::remote::live::{Cipher, Invitation, Rejected, SeatKey, Signer, Terms};
use gridcade::chess::rules::clock::TimeControl;
use gridcade::game::Rng;

use crate::table::{BLACK, NAMES, Name, Table, WATCHER, WHITE, moves, terms};

/// A message from `sender`, in which `signer` has written the guest's page.
fn with_guest_page(table: &Table, sender: usize, signer: usize, page: &str) -> String {
    let saved = table.peers[WHITE].saved();
    let grant = saved.lines().nth(1).unwrap();
    let page = Name(NAMES[signer]).sign(&format!("guest {page}"));
    Name(NAMES[sender]).sign(&format!("record {} 0 0 0\n{grant}\n{page}", NAMES[sender]))
}

#[track_caller]
fn check(table: &mut Table, message: &str, expected: Rejected) {
    let before = table.peers[WHITE].saved();
    assert_eq!(table.peers[WHITE].receive(message, table.now), Err(expected), "{message}");
    assert_eq!(table.peers[WHITE].saved(), before);
}

#[test]
fn a_watcher_cannot_move_for_a_player() {
    let mut table = Table::after(0, "e2e4");
    for sender in [WATCHER, BLACK] {
        let message = with_guest_page(&table, sender, WATCHER, "0 1:e7e5:0");
        check(&mut table, &message, Rejected::Forged);
    }
    let genuine = with_guest_page(&table, BLACK, BLACK, "0 1:e7e5:0");
    check(&mut table, &genuine.replacen("record", "hello", 1), Rejected::Forged);
    assert_eq!(table.peers[WHITE].receive(&genuine, table.now), Ok(()));
    assert_eq!(moves(table.round(WHITE)), "e2e4 e7e5");
}

#[test]
fn only_the_inviter_grants_the_seat_and_only_once() {
    let mut table = Table::after(0, "");
    for (signer, expected) in [(WATCHER, Rejected::Forged), (WHITE, Rejected::Illegal)] {
        let grant = Name(NAMES[signer]).sign(&format!("terms cat {}", table.round(WHITE).terms()));
        check(&mut table, &Name("cat").sign(&format!("record cat 0 0 0\n{grant}")), expected);
    }
}

#[test]
fn a_player_cannot_break_the_rules() {
    let mut table = Table::after(60, "e2e4 e7e5 g1f3");
    let pages = [
        ("0 1:e7e5:60000 3:e5e4:60000", Rejected::Illegal, "an illegal move"),
        ("0 1:e7e5:60000 3:b8c6:60000 4:d2d4:60000", Rejected::Illegal, "the other's move"),
        ("0 1:e7e5:60000 5:b8c6:60000", Rejected::Illegal, "a move ahead of its turn"),
        ("0 1:e7e5:60000 3:b8c6:61001", Rejected::Illegal, "time from nowhere"),
        ("0 1:d7d5:60000", Rejected::Illegal, "a rewritten past"),
        ("1", Rejected::Illegal, "a rematch that nobody agreed to"),
        ("0 1:e7e5:60000 1:resign", Rejected::Malformed, "an act behind one's own move"),
        ("0 1:e7e5:60000 3:win", Rejected::Malformed, "an unknown deed"),
        ("0 1:e7e5:60000 ", Rejected::Malformed, "a page that no act could be added to"),
        ("4294967295", Rejected::Malformed, "a number out of range"),
    ];
    for (page, expected, what) in pages {
        println!("{what}");
        let message = with_guest_page(&table, BLACK, BLACK, page);
        check(&mut table, &message, expected);
    }
    let too_long =
        with_guest_page(&table, BLACK, BLACK, &format!("0 1:e7e5:60000{}", " 3:draw".repeat(4000)));
    check(&mut table, &too_long, Rejected::Malformed);
}

#[test]
fn the_longest_clock_that_an_inviter_can_sign_does_not_overflow() {
    let clock = Some(TimeControl { base_ms: 2_000_000_000, increment_ms: 2_000_000_000 });
    let mut table = Table::new(Terms { clock, ..terms(0) });
    for (ply, uci) in ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6"].into_iter().enumerate() {
        table.play(ply % 2, uci);
        assert_eq!(table.agreed().history().moves().len(), ply + 1);
    }
}

#[test]
fn there_is_no_flag_without_a_clock() {
    let mut table = Table::after(0, "e2e4 e7e5");
    let message = with_guest_page(&table, BLACK, BLACK, "0 1:e7e5:0 2:flag");
    check(&mut table, &message, Rejected::Illegal);
}

#[test]
fn no_signed_page_makes_a_peer_panic_or_part_from_the_watcher() {
    let deeds =
        ["draw", "back-w", "back-b", "rematch", "no-draw", "resign", "flag", "b8c6:5", "a1a1:0", "é", ""];
    let mut rng = Rng::new(9);
    let mut taken = 0;
    for _ in 0..1500 {
        let mut table = Table::after(60, "e2e4 e7e5 g1f3");
        let acts = (0..rng.below(4)).map(|_| format!(" {}:{}", 2 + rng.below(4), rng.pick(&deeds).unwrap()));
        let message =
            with_guest_page(&table, BLACK, BLACK, &format!("0 1:e7e5:60000{}", acts.collect::<String>()));
        let verdicts = [WHITE, WATCHER].map(|who| table.peers[who].receive(&message, table.now));
        assert_eq!(verdicts[0], verdicts[1]);
        assert_eq!(table.round(WHITE), table.round(WATCHER));
        taken += usize::from(verdicts[0].is_ok());
    }
    assert!((300..1200).contains(&taken), "{taken} were taken");
}

#[test]
fn no_damaged_message_makes_a_peer_panic() {
    let mut table = Table::after(60, "e2e4 e7e5");
    table.play(WHITE, "g1f3");
    let message = table.message(WHITE);
    let body = message.split_once(' ').unwrap().1;
    let mut rng = Rng::new(4);
    for _ in 0..5000 {
        let mut damaged = body.to_owned();
        let at = rng.below(damaged.len());
        let end = (at + rng.below(30)).min(damaged.len());
        damaged.replace_range(at..end, rng.pick(&["", " ", "\n", ":", "é", "99999999999", "-"]).unwrap());
        let _ = table.peers[BLACK].receive(&Name("ann").sign(&damaged), table.now);
        assert!("e2e4 e7e5 g1f3".starts_with(&moves(table.round(BLACK))));
    }
}

#[test]
fn only_the_link_opens_a_message_and_any_change_shows() {
    let key = SeatKey::new([1; 32]).unwrap();
    let [invitation, other] = [2, 3].map(|secret| Invitation::new([secret; 16], &key));
    let cipher = Cipher::new(&invitation);
    let sealed = cipher.seal("e2e4 e7e5");
    assert_eq!(cipher.open(&sealed).as_deref(), Some("e2e4 e7e5"));
    assert!(!sealed.windows(4).any(|window| window == b"e2e4"));
    assert_ne!(sealed[..12], cipher.seal("e2e4 e7e6")[..12], "each message has its own nonce");
    assert_eq!(Cipher::new(&other).open(&sealed), None);
    assert_ne!(invitation.name(), other.name());
    for at in 0..sealed.len() {
        let mut changed = sealed.clone();
        changed[at] ^= 1;
        assert_eq!((cipher.open(&changed), cipher.open(&sealed[..at])), (None, None));
    }
}

#[test]
fn a_signature_holds_for_one_key_and_one_text() {
    let [ann, bob] = [1, 2].map(|seed| SeatKey::new([seed; 32]).unwrap());
    let signed = ann.sign("host 0 0:e2e4:0");
    assert!(bob.verify(ann.key(), &signed));
    assert!(!bob.verify(bob.key(), &signed));
    assert!(!bob.verify(ann.key(), &signed.replace("0:e2e4", "0:d2d4")));
    assert!(!bob.verify("-", &signed));
}
