//! A real relay on loopback, and sockets to it. The load benchmark uses these too.

use std::io::ErrorKind;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command as Process, Stdio};
use std::time::{Duration, Instant};

use gridcade::chess::remote::live::{Arrival, Command, Session};
use tungstenite::client::{ClientRequestBuilder, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

/// Long enough for a machine under load. Nothing waits so long unless it is broken.
const PATIENCE: Duration = Duration::from_secs(30);

/// `scripts/relay` on a free port, until this is dropped.
pub struct Relay {
    pub process: Child,
    pub port: u16,
}

impl Relay {
    pub fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/relay");
        assert!(Process::new(script).arg("--install").status().unwrap().success(), "Mosquitto is missing");
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let process = Process::new(script).env("RELAY_PORT", port.to_string()).stdout(Stdio::null()).spawn();
        let (relay, started) = (Self { process: process.unwrap(), port }, Instant::now());
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(started.elapsed() < PATIENCE, "the relay did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        relay
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Wire(pub WebSocket<TcpStream>);

impl Wire {
    pub fn open(relay: &Relay) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", relay.port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let address = format!("ws://127.0.0.1:{}/", relay.port).parse().unwrap();
        let request = ClientRequestBuilder::new(address).with_sub_protocol("mqtt");
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Self(client_with_config(request, stream, Some(config)).unwrap().0)
    }

    /// Opens a socket for the session, and waits until it has subscribed.
    pub fn join(relay: &Relay, session: &mut Session) -> Self {
        let mut wire = Self::open(relay);
        session.poll(0);
        session.opened(&Default::default());
        assert_eq!(wire.next(session), Some(Arrival::Joined));
        wire
    }

    /// Sends what the commands hold. A broken socket shows at the next read.
    pub fn send(&mut self, commands: Vec<Command>) {
        for command in commands {
            if let Command::Send(bytes) = command {
                let _ = self.0.send(Message::binary(bytes));
            }
        }
    }

    /// Waits for bytes. `None` where the relay has closed the socket.
    pub fn read(&mut self) -> Option<Vec<u8>> {
        match self.0.read() {
            Ok(Message::Close(_)) => None,
            Ok(message) => Some(message.into_data().into()),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => panic!("the relay is silent"),
            Err(_) => None,
        }
    }

    /// Sends what the session has ready, and waits for what comes next.
    pub fn next(&mut self, session: &mut Session) -> Option<Arrival> {
        loop {
            self.send(session.take_commands());
            if let Some(arrival) = session.receive(&self.read()?, 0).into_iter().next() {
                return Some(arrival);
            }
        }
    }
}
