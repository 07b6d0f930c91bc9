//! The shipped configuration, on a Mosquitto that each test starts for itself.

use gridcade::chess::remote::live::{Arrival, Command, Session};
use mqttrs::{Connect, Packet, Pid, Protocol, Publish, QoS, QosPid, Subscribe, SubscribeTopic};

use crate::wire::{Relay, Wire};

struct Member {
    session: Session,
    wire: Wire,
}

impl Member {
    fn join(relay: &Relay, game: &str, id: &str) -> Self {
        let mut session = Session::new(game, id, b"gone".into());
        Self { wire: Wire::join(relay, &mut session), session }
    }

    fn hear(&mut self) -> Option<String> {
        match self.wire.next(&mut self.session)? {
            Arrival::Message(bytes) => String::from_utf8(bytes).ok(),
            Arrival::Joined => self.hear(),
        }
    }

    /// Publishes, and gives the next message, which is the same unless another came first.
    fn echo(&mut self, text: &str) -> Option<String> {
        self.session.publish(text.as_bytes());
        self.hear()
    }

    fn send(&mut self, packet: Packet) {
        let mut bytes = vec![0; 256];
        let length = mqttrs::encode_slice(&packet, &mut bytes).unwrap();
        self.wire.send(vec![Command::Send(bytes[..length].into())]);
    }

    fn subscribe(&mut self, filter: &str) {
        let topics = vec![SubscribeTopic { topic_path: filter.into(), qos: QoS::AtMostOnce }];
        self.send(Subscribe { pid: Pid::new(), topics }.into());
        assert_eq!(self.wire.read().unwrap()[0], 0x90, "the subscription is answered");
    }

    fn publish_to(&mut self, topic_name: &str, retain: bool) {
        self.send(
            Publish { dup: false, qospid: QosPid::AtMostOnce, retain, topic_name, payload: b"stray" }.into(),
        );
    }
}

#[test]
#[cfg_attr(not(feature = "with-mosquitto"), ignore = "needs Mosquitto")]
fn a_client_can_neither_read_nor_write_another_game() {
    let relay = Relay::start();
    let mut player = Member::join(&relay, "ours", "player");
    let mut stranger = Member::join(&relay, "theirs", "stranger");
    for filter in ["#", "chess/+/game", "chess/ours/game"] {
        stranger.subscribe(filter);
    }
    stranger.publish_to("chess/ours/game", false);
    stranger.publish_to("chess/theirs/game", false);
    assert_eq!(stranger.hear().unwrap(), "stray");
    assert_eq!(player.echo("move").unwrap(), "move");
    stranger.session.publish(b"mark");
    while stranger.hear().inspect(|heard| assert_ne!(heard, "move")).unwrap() != "mark" {}
}

#[test]
#[cfg_attr(not(feature = "with-mosquitto"), ignore = "needs Mosquitto")]
fn a_wildcard_as_the_user_name_gets_nothing() {
    let relay = Relay::start();
    let mut player = Member::join(&relay, "ours", "player");
    for name in ["+", "#", "+/game"] {
        let session = Session::new(name, "stranger", Vec::new());
        let mut stranger = Member { wire: Wire::open(&relay), session };
        let connect = Connect {
            protocol: Protocol::MQTT311,
            keep_alive: 60,
            client_id: "stranger",
            clean_session: true,
            last_will: None,
            username: Some(name),
            password: None,
        };
        stranger.send(connect.into());
        assert_eq!(stranger.wire.read().unwrap(), [0x20, 2, 0, 0]);
        stranger.subscribe("chess/+/game");
        stranger.publish_to("chess/ours/game", false);
        assert_eq!(player.echo("move").unwrap(), "move", "{name}");
        stranger.send(Packet::Pingreq);
        assert_eq!(stranger.wire.read().unwrap(), [0xd0, 0], "{name}");
        assert_eq!(player.echo("next").unwrap(), "next", "{name}");
    }
}

#[test]
#[cfg_attr(not(feature = "with-mosquitto"), ignore = "needs Mosquitto")]
fn the_last_will_tells_of_a_dropped_player() {
    let relay = Relay::start();
    let mut staying = Member::join(&relay, "ours", "staying");
    drop(Member::join(&relay, "ours", "leaving"));
    assert_eq!(staying.hear().unwrap(), "gone");
}

#[test]
#[cfg_attr(not(feature = "with-mosquitto"), ignore = "needs Mosquitto")]
fn nothing_is_retained() {
    let relay = Relay::start();
    let mut first = Member::join(&relay, "ours", "first");
    first.publish_to("chess/ours/game", true);
    assert_eq!(first.hear(), None);
}

#[test]
#[cfg_attr(not(feature = "with-mosquitto"), ignore = "needs Mosquitto")]
fn the_longest_record_passes_and_a_larger_packet_does_not() {
    let relay = Relay::start();
    let mut member = Member::join(&relay, "ours", "member");
    assert_eq!(member.echo(&"x".repeat(50_000)).map(|echo| echo.len()), Some(50_000));
    member.session.publish(&[b'x'; 66_000]);
    assert!(member.echo("next").is_none_or(|echo| echo == "next"), "it is dropped, or its sender is");
}

#[test]
#[cfg(target_os = "linux")]
#[cfg_attr(not(feature = "with-mosquitto"), ignore = "needs Mosquitto")]
fn it_listens_on_loopback_only_and_for_so_many_clients() {
    let relay = Relay::start();
    let tables =
        ["tcp", "tcp6"].map(|name| std::fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default());
    let port = format!(":{:04X}", relay.port);
    let rows =
        tables.iter().flat_map(|table| table.lines()).map(|row| row.split_whitespace().collect::<Vec<_>>());
    let listening: Vec<_> =
        rows.filter(|row| row[3] == "0A" && row[1].ends_with(&port)).map(|row| row[1]).collect();
    assert_eq!(listening, [format!("0100007F{port}")]);
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", relay.process.id())).unwrap();
    let open_files =
        limits.lines().find_map(|line| line.strip_prefix("Max open files")?.split_whitespace().next());
    assert!(open_files.unwrap().parse::<u32>().unwrap() <= 10_016);
}
