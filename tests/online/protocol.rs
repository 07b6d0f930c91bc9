//! What honest peers make of seats, offers, clocks and crossing messages.

use gridcade::chess::remote::live::{Deed, Ending, Offer, Peer, Rejected, Seat, Terms};
use gridcade::chess::rules::{Color, Move, Outcome, Position};

use crate::table::{BLACK, NAMES, Name, Table, WATCHER, WHITE, moves, reloaded, terms, visitor};

const DRAW: Deed = Deed::Offer(Offer::Draw);
const REMATCH: Deed = Deed::Offer(Offer::Rematch);
const BACK_WHITE: Deed = Deed::Offer(Offer::TakeBack(Color::White));
const BACK_BLACK: Deed = Deed::Offer(Offer::TakeBack(Color::Black));

fn uci(text: &str) -> Move {
    Move::parse_uci(text).unwrap()
}

#[test]
fn the_first_to_ask_plays_and_the_next_watches() {
    let mut table = Table::after(0, "e2e4");
    assert_eq!(table.peers.each_ref().map(|peer| peer.seat()), [Some(Seat::Host), Some(Seat::Guest), None]);
    assert!(!table.peers[WATCHER].play(uci("e7e5"), table.now));
    assert!(!table.peers[WATCHER].act(Deed::Resign, table.now));
    assert!(!table.peers[WHITE].play(uci("e7e5"), table.now));
    assert_eq!(moves(&table.agreed()), "e2e4");
}

#[test]
fn a_mate_ends_the_game_for_all() {
    let ending = Table::after(60, "f2f3 e7e5 g2g4 d8h4").agreed().ending();
    assert_eq!(ending, Some(Ending::Rules(Outcome::Checkmate { winner: Color::Black })));
}

#[test]
fn an_offer_holds_for_one_position() {
    let mut table = Table::after(0, "e2e4");
    table.act(WHITE, DRAW);
    assert!(table.agreed().is_offered(Color::White, Offer::Draw));
    table.play(BLACK, "e7e5");
    table.act(BLACK, DRAW);
    let round = table.agreed();
    assert!(!round.is_offered(Color::White, Offer::Draw));
    assert_eq!(round.ending(), None);
}

#[test]
fn a_declined_offer_is_not_made_again_in_that_position() {
    let mut table = Table::after(0, "e2e4");
    table.act(WHITE, DRAW);
    table.deliver();
    table.act(BLACK, Deed::Decline(Offer::Draw));
    assert!(table.agreed().is_declined(Color::White, Offer::Draw));
    assert!(!table.peers[WHITE].act(DRAW, table.now));
}

#[test]
fn crossing_draw_offers_agree() {
    let mut table = Table::after(0, "e2e4");
    table.act(WHITE, DRAW);
    table.act(BLACK, DRAW);
    assert_eq!(table.agreed().ending(), Some(Ending::Agreement));
}

#[test]
fn crossing_take_backs_undo_the_last_move() {
    let mut table = Table::after(0, "e2e4 e7e5");
    table.act(WHITE, BACK_WHITE);
    table.act(BLACK, BACK_BLACK);
    assert_eq!(moves(&table.agreed()), "e2e4");
}

#[test]
fn an_accepted_take_back_overrules_the_move_that_crossed_it() {
    let mut table = Table::after(0, "e2e4 e7e5");
    table.act(WHITE, BACK_WHITE);
    table.deliver();
    table.play(WHITE, "g1f3");
    table.act(WHITE, DRAW);
    table.act(BLACK, BACK_WHITE);
    let round = table.agreed();
    assert_eq!(moves(&round), "");
    assert!(!round.is_offered(Color::White, Offer::Draw));
}

#[test]
fn an_older_message_undoes_neither_a_take_back_nor_a_rematch() {
    let mut table = Table::after(0, "e2e4");
    table.play(BLACK, "e7e5");
    let old = table.message(BLACK);
    table.act(BLACK, BACK_BLACK);
    table.deliver();
    table.act(WHITE, BACK_BLACK);
    table.deliver();
    assert_eq!(table.peers[WHITE].receive(&old, table.now), Ok(()));
    assert_eq!(moves(&table.agreed()), "e2e4");

    for (who, deed) in [(BLACK, Deed::Resign), (BLACK, REMATCH), (WHITE, REMATCH)] {
        table.act(who, deed);
        table.deliver();
    }
    assert_eq!(table.peers[WHITE].receive(&old, table.now), Ok(()));
    assert_eq!(table.agreed().place(), (1, 0));
    assert_eq!(table.peers[WHITE].color(), Some(Color::Black));
}

#[test]
fn a_watcher_can_join_in_a_later_game() {
    let mut table = Table::after(0, "");
    for (who, deed) in [(BLACK, Deed::Resign), (BLACK, REMATCH), (WHITE, REMATCH)].repeat(3) {
        table.act(who, deed);
        table.deliver();
    }
    table.peers[WATCHER] = visitor(WATCHER);
    table.peers[WATCHER].connect(table.now);
    table.wait(500);
    assert_eq!(table.agreed().place(), (3, 0));
}

#[test]
fn clocks_start_after_the_first_moves_and_gain_the_increment() {
    let mut table = Table::after(60, "e2e4");
    table.wait(30_000);
    table.play(BLACK, "e7e5");
    table.wait(5000);
    table.play(WHITE, "g1f3");
    table.wait(2000);
    for peer in &table.peers {
        assert_eq!(Color::ALL.map(|color| peer.left_ms(color, table.now)), [Some(56_000), Some(58_000)]);
    }
}

#[test]
fn a_reload_does_not_stop_the_clock_and_a_late_move_costs_no_time() {
    let mut table = Table::after(60, "e2e4 e7e5");
    table.now += 7000;
    table.peers[WHITE] = reloaded(WHITE, &table.peers[WHITE].saved(), table.now);
    table.play(WHITE, "g1f3");
    table.now += 20_000;
    table.peers[WHITE].connect(table.now);
    table.deliver();
    for peer in &table.peers {
        assert_eq!(Color::ALL.map(|color| peer.left_ms(color, table.now)), [Some(54_000), Some(60_000)]);
    }
}

#[test]
fn a_fallen_flag_loses_unless_the_other_could_never_mate() {
    let bare_king = Position::from_fen("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1").unwrap();
    for (start, reply, winner) in [(Position::start(), "e7e5", Some(Color::Black)), (bare_king, "e8e7", None)]
    {
        let mut table = Table::new(Terms { start, ..terms(5) });
        table.play(WHITE, "e2e4");
        table.deliver();
        table.play(BLACK, reply);
        table.wait(4900);
        assert_eq!(table.agreed().ending(), None);
        table.now += 100;
        assert!(!table.peers[WHITE].play(uci("e1e2"), table.now));
        assert_eq!(table.agreed().ending(), Some(Ending::Time { winner }));
    }
}

#[test]
fn a_move_made_in_time_voids_the_claim_that_crossed_it() {
    let mut table = Table::after(5, "e2e4 e7e5");
    table.play(WHITE, "g1f3");
    table.wait_unheard(BLACK, 14_900);
    assert_eq!(table.round(BLACK).ending(), None);
    table.wait_unheard(BLACK, 100);
    assert_eq!(table.round(BLACK).ending(), Some(Ending::Time { winner: Some(Color::Black) }));
    table.act(BLACK, REMATCH);
    let round = table.agreed();
    assert_eq!((moves(&round).as_str(), round.ending()), ("e2e4 e7e5 g1f3", None));
    assert!(!round.is_offered(Color::Black, Offer::Rematch));
}

#[test]
fn nobody_claims_a_flag_while_cut_off_or_just_awake() {
    let mut table = Table::after(5, "e2e4 e7e5");
    table.now += 600_000;
    table.wait_unheard(BLACK, 5000);
    table.peers[BLACK].disconnect();
    table.wait_unheard(BLACK, 60_000);
    assert_eq!(table.round(BLACK).ending(), None);
}

#[test]
fn a_farewell_or_silence_shows_a_player_as_gone() {
    let mut table = Table::after(0, "");
    let is_there = |table: &Table| table.peers[WHITE].is_present(Seat::Guest, table.now);
    assert!(is_there(&table));
    let farewell = table.peers[BLACK].farewell();
    table.peers[WHITE].receive(&farewell, table.now).unwrap();
    assert!(!is_there(&table));
    table.peers[BLACK].receive(&farewell, table.now).unwrap();
    table.wait(300);
    assert!(is_there(&table), "a player who is still there answers their own last will");
    table.wait_unheard(WHITE, 25_000);
    assert!(!is_there(&table));
}

#[test]
fn a_move_that_was_sent_but_not_saved_comes_back() {
    let mut table = Table::after(0, "");
    let before = table.peers[WHITE].saved();
    table.play(WHITE, "e2e4");
    table.deliver();
    table.peers[WHITE] = reloaded(WHITE, &before, table.now);
    table.peers[WHITE].connect(table.now);
    table.wait(500);
    assert_eq!(moves(&table.agreed()), "e2e4");
}

#[test]
fn of_two_tabs_moves_the_one_that_the_opponent_got_first_stands() {
    let mut table = Table::after(0, "");
    let mut second_tab = reloaded(WHITE, &table.peers[WHITE].saved(), table.now);
    second_tab.connect(table.now);
    assert!(second_tab.play(uci("d2d4"), table.now));
    let rival = second_tab.poll(table.now).unwrap();
    table.play(WHITE, "e2e4");
    table.deliver();
    assert_eq!(table.peers[WHITE].receive(&rival, table.now), Ok(()));
    assert_eq!(table.peers[BLACK].receive(&rival, table.now), Err(Rejected::Illegal));
    table.play(BLACK, "e7e5");
    second_tab.receive(&table.message(BLACK), table.now).unwrap();
    assert_eq!(moves(second_tab.round().unwrap()), "e2e4 e7e5");
}

#[test]
fn the_seat_of_chess960_waits_for_one_who_can_read_the_terms() {
    let terms = Terms { start: Position::from_fen("rk5r/8/8/8/8/8/8/RK5R w HAha").unwrap(), ..terms(0) };
    let mut host = Peer::host(Box::new(Name(NAMES[WHITE])), terms, 0);
    // Like the first release, it never takes in the record.
    let mut old = visitor(WATCHER);
    old.connect(0);
    for now in [0, 10_000] {
        assert_eq!(host.receive(&old.poll(now).unwrap(), now), Ok(()));
    }
    assert!(!host.has_begun() && host.saved().ends_with(" w HAha - 0 1 Chess960"));

    let mut table = Table::new(terms);
    table.play(WHITE, "b1h1");
    assert_eq!(table.agreed().history().position().fen(), "rk5r/8/8/8/8/8/8/R4RK1 b ha - 1 1");
    assert_eq!(table.peers[BLACK].seat(), Some(Seat::Guest));
}
