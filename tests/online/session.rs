//! The MQTT session, fed by hand.

use gridcade::chess::remote::live::{Arrival, Command, Refusal, Session};
use gridcade::game::{Login, Rng};

const CONNACK: &[u8] = &[0x20, 2, 0, 0];
const SUBACK: &[u8] = &[0x90, 3, 0, 1, 0];
const PUBLISH: &[u8] = &[0x30, 5, 0, 1, b't', b'h', b'i'];

fn opened() -> Session {
    let mut session = Session::new("name", "id", vec![1]);
    session.poll(0);
    assert_eq!(session.take_commands(), [Command::Open]);
    session.opened(&Default::default());
    session
}

fn online() -> Session {
    let mut session = opened();
    assert_eq!(session.receive(&[CONNACK, SUBACK].concat(), 0), [Arrival::Joined]);
    session.take_commands();
    session
}

#[test]
fn packets_may_be_split_or_joined_anywhere() {
    let stream = [CONNACK, SUBACK, PUBLISH, PUBLISH].concat();
    for size in 1..=stream.len() {
        let mut session = opened();
        let arrivals: Vec<_> = stream.chunks(size).flat_map(|chunk| session.receive(chunk, 0)).collect();
        assert_eq!(
            arrivals,
            [Arrival::Joined, Arrival::Message(b"hi".into()), Arrival::Message(b"hi".into())]
        );
    }
}

#[test]
fn a_relay_that_falls_silent_is_dialled_again() {
    let mut session = online();
    let mut next = || {
        session.poll(session.wake_time());
        session.take_commands()
    };
    assert_eq!([next(), next(), next()], [[Command::Send(vec![0xc0, 0])], [Command::Close], [Command::Open]]);
}

#[test]
fn retries_slow_down_but_never_stop() {
    let (mut session, mut now, mut pauses) = (online(), 0, Vec::new());
    for _ in 0..20 {
        session.closed(now);
        pauses.push(session.wake_time() - now);
        now = session.wake_time();
        session.poll(now);
        assert_eq!(session.take_commands(), [Command::Open]);
    }
    assert!(pauses[0] < 500 && pauses[5..].iter().all(|pause| (4000..8000).contains(pause)), "{pauses:?}");
    assert!(session.is_struggling());
}

#[test]
fn a_busy_relay_or_nonsense_ends_the_connection_for_a_while() {
    let endless = [&[0x30, 0xff, 0xff, 0x7f][..], &[0; 70_000]].concat();
    for bytes in [&[0x20, 2, 0, 3][..], &[0x20, 0], &endless] {
        let mut session = online();
        session.receive(bytes, 0);
        session.poll(session.wake_time());
        assert_eq!(session.take_commands(), [Command::Close, Command::Open]);
    }
}

#[test]
fn a_refusal_stands_until_the_player_asks_again() {
    let refusals = [(1, Refusal::Client), (2, Refusal::Client), (4, Refusal::Login), (5, Refusal::Login)];
    let answers = refusals.map(|(code, refusal)| (vec![0x20, 2, 0, code], refusal));
    for (bytes, refusal) in
        answers.into_iter().chain([([CONNACK, &[0x90, 3, 0, 1, 0x80]].concat(), Refusal::Topic)])
    {
        let mut session = opened();
        session.receive(&bytes, 0);
        assert_eq!(session.take_commands().last(), Some(&Command::Close));
        session.closed(1);
        session.poll(86_400_000);
        assert_eq!((session.refusal(), session.take_commands()), (Some(refusal), Vec::new()));
        session.retry();
        session.poll(86_400_000);
        assert_eq!((session.refusal(), session.take_commands()), (None, vec![Command::Open]));
    }
}

#[test]
fn a_relay_that_keeps_hanging_up_unanswered_has_refused() {
    let (mut session, mut tries) = (opened(), 1);
    session.closed(0);
    while session.refusal().is_none() && tries < 20 {
        let now = session.wake_time();
        session.poll(now);
        session.opened(&Login::default());
        session.closed(now);
        tries += 1;
    }
    assert_eq!((session.refusal(), tries), (Some(Refusal::Client), 5));
}

#[test]
fn a_relay_that_answers_pings_but_passes_on_nothing_has_refused() {
    for (echo, refusal) in [(PUBLISH, None), (&[], Some(Refusal::Topic))] {
        let mut session = online();
        session.publish(b"hi");
        let now = session.wake_time();
        session.poll(now);
        session.receive(&[echo, &[0xd0, 0]].concat(), now);
        assert_eq!(session.refusal(), refusal);
    }
}

#[test]
fn the_hosts_login_is_sent_however_long() {
    let login = Login { user: Some("site".into()), password: Some("token".repeat(400)) };
    let mut session = Session::new("name", "id", vec![1]);
    session.poll(0);
    session.opened(&login);
    let Some(Command::Send(bytes)) = session.take_commands().pop() else { panic!("nothing is sent") };
    let Ok(Some(mqttrs::Packet::Connect(connect))) = mqttrs::decode_slice(&bytes) else {
        panic!("{bytes:?}")
    };
    assert_eq!(
        (connect.username, connect.password),
        (Some("site"), login.password.as_deref().map(str::as_bytes))
    );
}

#[test]
fn no_bytes_make_the_session_panic() {
    let mut rng = Rng::new(2);
    for _ in 0..20_000 {
        let length = rng.below(8);
        let mut bytes = vec![rng.next_u32() as u8 & 0xf3, length as u8];
        bytes.extend((0..length).map(|_| rng.below(5) as u8));
        assert!(online().receive(&bytes, 0).len() <= 1);
    }
}
