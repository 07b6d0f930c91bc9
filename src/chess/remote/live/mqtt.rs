//! An MQTT 3.1.1 session on one topic, which reconnects by itself unless it is refused. Bytes and
//! time go in; commands come out.

use mqttrs::{
    Connect, ConnectReturnCode, LastWill, Packet, Pid, Protocol, Publish, QoS, QosPid, Subscribe,
    SubscribeReturnCodes, SubscribeTopic,
};

use super::WallMs;
use crate::game::{Login, Rng, fingerprint};

/// The `max_packet_size` of `relay/mosquitto.conf`.
const MAX_PACKET_BYTES: usize = 65_536;
/// More than a packet needs beside its payload.
const HEADER_BYTES: usize = 256;
/// A hidden tab's timers may fire only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 90;
const PING_MS: u64 = 15_000;
const PATIENCE_MS: u64 = 8_000;
const FIRST_RETRY_MS: usize = 250;
const LONGEST_RETRY_MS: usize = 4_000;
/// A relay that takes the socket and drops it unanswered, so often in a row, means it.
const MOST_SNUBS: u8 = 5;

/// What to do with the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Open,
    Send(Vec<u8>),
    Close,
}

/// What the relay's bytes amounted to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Joined,
    Message(Vec<u8>),
}

/// What a relay that was reached will not allow. Asking again wouldn't change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The user name and the password.
    Login,
    /// This client, for another reason or none.
    Client,
    /// The game's topic.
    Topic,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Resting,
    Refused(Refusal),
    Dialling,
    AwaitingConnack,
    Subscribing,
    Online,
    AwaitingPong,
}

pub struct Session {
    name: String,
    topic: String,
    client_id: String,
    last_will: Vec<u8>,
    state: State,
    /// When the present state has lasted long enough.
    deadline: WallMs,
    retry_ms: usize,
    snubs: u8,
    /// From the first message sent on a connection: whether any has come. A relay returns each to
    /// its sender, but Mosquitto drops without a word what its rules forbid.
    is_echoed: Option<bool>,
    jitter: Rng,
    unread: Vec<u8>,
    commands: Vec<Command>,
}

impl Session {
    /// The game's name is the user name, by which the relay keeps a client to that game's topic.
    pub fn new(name: &str, client_id: &str, last_will: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            topic: format!("chess/{name}/game"),
            client_id: client_id.into(),
            last_will,
            state: State::Resting,
            deadline: 0,
            retry_ms: FIRST_RETRY_MS,
            snubs: 0,
            is_echoed: None,
            jitter: Rng::new(fingerprint(client_id.as_bytes())),
            unread: Vec::new(),
            commands: Vec::new(),
        }
    }

    pub fn is_online(&self) -> bool {
        matches!(self.state, State::Online | State::AwaitingPong)
    }

    /// Whether the last try to reach the relay failed too, so that this is more than a blip.
    pub fn is_struggling(&self) -> bool {
        self.retry_ms > 2 * FIRST_RETRY_MS
    }

    pub fn refusal(&self) -> Option<Refusal> {
        if let State::Refused(refusal) = self.state { Some(refusal) } else { None }
    }

    /// Dials again after a refusal.
    pub fn retry(&mut self) {
        if self.refusal().is_some() {
            (self.retry_ms, self.snubs) = (FIRST_RETRY_MS, 0);
            self.enter(State::Resting, 0);
        }
    }

    fn has_socket(&self) -> bool {
        !matches!(self.state, State::Resting | State::Refused(_))
    }

    pub fn wake_time(&self) -> WallMs {
        self.deadline
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    fn enter(&mut self, state: State, deadline: WallMs) {
        (self.state, self.deadline) = (state, deadline);
    }

    /// Lets time pass.
    pub fn poll(&mut self, now: WallMs) {
        // A deadline further off than any that is set means that the device's clock went back.
        if (now + 1..=now + PING_MS).contains(&self.deadline) {
            return;
        }
        match self.state {
            State::Resting => {
                self.commands.push(Command::Open);
                self.enter(State::Dialling, now + PATIENCE_MS);
            }
            State::Online => {
                self.commands.push(encode(&Packet::Pingreq, 0));
                self.enter(State::AwaitingPong, now + PATIENCE_MS);
            }
            State::Refused(_) => {}
            _ => self.give_up(now),
        }
    }

    pub fn opened(&mut self, login: &Login) {
        if self.state != State::Dialling {
            return;
        }
        (self.state, self.is_echoed) = (State::AwaitingConnack, None);
        let (user, password) = (login.user.as_ref().unwrap_or(&self.name), login.password.as_deref());
        let will =
            LastWill { topic: &self.topic, message: &self.last_will, qos: QoS::AtMostOnce, retain: false };
        let connect = Connect {
            protocol: Protocol::MQTT311,
            keep_alive: KEEP_ALIVE_SECONDS,
            client_id: &self.client_id,
            clean_session: true,
            last_will: Some(will),
            username: Some(user),
            password: password.map(str::as_bytes),
        };
        let length = self.last_will.len() + user.len() + password.map_or(0, str::len);
        self.commands.push(encode(&connect.into(), length));
    }

    /// The relay, or the way to it, has ended the socket.
    pub fn closed(&mut self, now: WallMs) {
        self.snubs = if self.state == State::AwaitingConnack { self.snubs + 1 } else { 0 };
        if self.snubs >= MOST_SNUBS {
            self.accept_refusal(Refusal::Client);
        }
        self.rest(now);
    }

    /// Waits longer each time, and by a random part, so that a relay that restarts is not stormed.
    fn rest(&mut self, now: WallMs) {
        if self.has_socket() {
            let pause = self.retry_ms + self.jitter.below(self.retry_ms);
            self.retry_ms = (2 * self.retry_ms).min(LONGEST_RETRY_MS);
            self.unread.clear();
            self.enter(State::Resting, now + pause as u64);
        }
    }

    fn give_up(&mut self, now: WallMs) {
        self.commands.push(Command::Close);
        self.rest(now);
    }

    fn accept_refusal(&mut self, refusal: Refusal) {
        self.unread.clear();
        self.enter(State::Refused(refusal), WallMs::MAX);
    }

    pub fn publish(&mut self, payload: &[u8]) {
        // The answer to a ping that is already out would overtake this message's echo.
        if self.state == State::Online {
            self.is_echoed.get_or_insert(false);
        }
        let publish = Publish {
            dup: false,
            qospid: QosPid::AtMostOnce,
            retain: false,
            topic_name: &self.topic,
            payload,
        };
        self.commands.push(encode(&publish.into(), payload.len()));
    }

    /// Takes bytes of the stream, in which a packet may start or end anywhere.
    pub fn receive(&mut self, bytes: &[u8], now: WallMs) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        if !self.has_socket() {
            return arrivals;
        }
        self.unread.extend_from_slice(bytes);
        if let Err(refusal) = self.read_packets(&mut arrivals, now) {
            refusal.into_iter().for_each(|refusal| self.accept_refusal(refusal));
            self.give_up(now);
        }
        arrivals
    }

    /// Fails where the relay refuses us or, without a refusal, where it is busy or talks nonsense.
    fn read_packets(&mut self, arrivals: &mut Vec<Arrival>, now: WallMs) -> Result<(), Option<Refusal>> {
        let (mut packet, mut read) = (vec![0; self.unread.len()], 0);
        loop {
            let length = mqttrs::clone_packet(&self.unread[read..], &mut packet).or(Err(None))?;
            if length == 0 {
                self.unread.drain(..read);
                return (self.unread.len() <= MAX_PACKET_BYTES).then_some(()).ok_or(None);
            }
            read += length;
            match decode(&packet[..length]).ok_or(None)? {
                Packet::Connack(answer) if answer.code != ConnectReturnCode::Accepted => {
                    return Err(refusal_in(answer.code));
                }
                Packet::Connack(_) => {
                    self.state = State::Subscribing;
                    let topics =
                        vec![SubscribeTopic { topic_path: self.topic.clone(), qos: QoS::AtMostOnce }];
                    self.commands.push(encode(&Subscribe { pid: Pid::new(), topics }.into(), 0));
                }
                Packet::Suback(answer) if answer.return_codes.contains(&SubscribeReturnCodes::Failure) => {
                    return Err(Some(Refusal::Topic));
                }
                Packet::Suback(_) => {
                    self.retry_ms = FIRST_RETRY_MS;
                    self.enter(State::Online, now + PING_MS);
                    arrivals.push(Arrival::Joined);
                }
                Packet::Pingresp if self.is_echoed == Some(false) => return Err(Some(Refusal::Topic)),
                Packet::Pingresp if self.is_online() => self.enter(State::Online, now + PING_MS),
                Packet::Publish(publish) => {
                    self.is_echoed = Some(true);
                    arrivals.push(Arrival::Message(publish.payload.into()));
                }
                _ => return Err(None),
            }
        }
    }
}

fn refusal_in(code: ConnectReturnCode) -> Option<Refusal> {
    match code {
        ConnectReturnCode::Accepted | ConnectReturnCode::ServerUnavailable => None,
        ConnectReturnCode::BadUsernamePassword | ConnectReturnCode::NotAuthorized => Some(Refusal::Login),
        _ => Some(Refusal::Client),
    }
}

fn encode(packet: &Packet, payload_bytes: usize) -> Command {
    let mut bytes = vec![0; HEADER_BYTES + payload_bytes];
    let length = mqttrs::encode_slice(packet, &mut bytes).unwrap_or(0);
    bytes.truncate(length);
    Command::Send(bytes)
}

/// `mqttrs` panics on some packets that are too short for their type, so it is shown only the
/// shapes that a relay sends us: CONNACK, SUBACK, PINGRESP and PUBLISH without acknowledgement.
fn decode(packet: &[u8]) -> Option<Packet<'_>> {
    match packet {
        [0x20, 2, _, _] | [0x90, 3, _, _, _] | [0xd0, 0] | [0x30 | 0x31, ..] => {
            mqttrs::decode_slice(packet).ok()?
        }
        _ => None,
    }
}
