//! 1,000 live games at once on the shipped relay, over WebSockets on loopback.
//!
//! Each game moves every five seconds, as in blitz, with the page's own client. Between moves the
//! same two sockets carry a bare publish of the same size, so both are timed under the same load.

#[path = "../tests/online/wire.rs"]
mod wire;

use std::thread;
use std::time::{Duration, Instant};

use gridcade::chess::remote::live::{Arrival, Client, Command, Terms};
use gridcade::chess::rules::clock::TimeControl;
use gridcade::chess::rules::{Color, Position};
use gridcade::game::Rng;
use wire::{Relay, Wire};

const GAMES: u32 = 1000;
const DIALLERS: u32 = 100;
const MOVES: u32 = 7;
const PACE: Duration = Duration::from_secs(5);

struct Player {
    client: Client,
    wire: Wire,
    epoch: Instant,
    last_sent_bytes: usize,
}

impl Player {
    fn join(relay: &Relay, mut client: Client, epoch: Instant) -> Self {
        let wire = Wire::join(relay, &mut client.session);
        let mut player = Self { client, wire, epoch, last_sent_bytes: 0 };
        player.client.peer.connect(player.now());
        player.speak();
        player
    }

    fn now(&self) -> u64 {
        self.epoch.elapsed().as_millis() as u64
    }

    fn plies(&self) -> usize {
        self.client.peer.round().map_or(0, |round| round.history().moves().len())
    }

    fn speak(&mut self) {
        let commands = self.client.poll(self.now());
        assert!(self.client.session.is_online(), "a player lost the relay");
        if let Some(Command::Send(bytes)) = commands.last() {
            self.last_sent_bytes = bytes.len();
        }
        self.wire.send(commands);
    }

    fn listen_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let bytes = self.wire.read().expect("the relay stays up");
            assert_eq!(self.client.receive(&bytes, self.now()), None);
        }
    }

    /// Reads what has come meanwhile, and answers.
    fn catch_up(&mut self) {
        self.wire.0.get_ref().set_nonblocking(true).unwrap();
        while let Ok(message) = self.wire.0.read() {
            assert_eq!(self.client.receive(&message.into_data(), self.now()), None);
        }
        self.wire.0.get_ref().set_nonblocking(false).unwrap();
        self.speak();
    }

    fn await_bare(&mut self, payload: &[u8]) {
        let (now, expected) = (self.now(), Arrival::Message(payload.into()));
        while !self.client.session.receive(&self.wire.read().unwrap(), now).contains(&expected) {}
    }
}

struct Game {
    players: [Player; 2],
    rng: Rng,
}

#[derive(Default)]
struct Samples {
    moves: Vec<Duration>,
    bare: Vec<Duration>,
    bytes: usize,
}

impl Game {
    fn start(relay: &Relay, number: u32) -> Self {
        let mut rng = Rng::new(number.into());
        let mut random = || [(); 32].map(|()| rng.next_u32() as u8);
        let clock = Some(TimeControl { base_ms: 300_000, increment_ms: 0 });
        let host =
            Client::invite(Terms { start: Position::start(), side: Color::White, clock }, &random(), 0)
                .unwrap();
        let guest = Client::visit(host.invitation().clone(), &random()).unwrap();
        let epoch = Instant::now();
        let mut players = [host, guest].map(|client| Player::join(relay, client, epoch));
        for player in &mut players {
            player.listen_until(|player| player.client.peer.has_begun());
            player.speak();
        }
        Self { players, rng }
    }

    /// The side to move, then the other.
    fn sides(&mut self) -> [&mut Player; 2] {
        self.players.iter_mut().for_each(Player::catch_up);
        let [white, black] = &mut self.players;
        if white.plies() % 2 == 0 { [white, black] } else { [black, white] }
    }

    /// From the player's choice until the opponent has checked the move and holds it. Also its packet's size.
    fn time_move(&mut self) -> (Duration, usize) {
        let position = *self.players[0].client.peer.round().unwrap().history().position();
        let mut choices = position.legal_moves();
        choices.retain(|&choice| position.play(choice).outcome(&[]).is_none());
        let chosen = *self.rng.pick(&choices).unwrap();
        let [mover, waiter] = self.sides();
        let started = Instant::now();
        assert!(mover.client.peer.play(chosen, mover.now()));
        mover.speak();
        waiter.listen_until(|waiter| waiter.plies() == mover.plies());
        let delay = started.elapsed();
        waiter.speak();
        assert_eq!(waiter.client.peer.round(), mover.client.peer.round());
        (delay, mover.last_sent_bytes)
    }

    fn time_bare(&mut self, bytes: usize) -> Duration {
        let [sender, receiver] = self.sides();
        let payload = vec![0; bytes];
        let started = Instant::now();
        sender.client.session.publish(&payload);
        sender.wire.send(sender.client.session.take_commands());
        receiver.await_bare(&payload);
        let delay = started.elapsed();
        sender.await_bare(&payload);
        delay
    }

    fn play(&mut self, first_move: Instant) -> Samples {
        let sleep_until = |time: Instant| thread::sleep(time.saturating_duration_since(Instant::now()));
        let mut samples = Samples::default();
        for turn in 0..MOVES {
            sleep_until(first_move + PACE * turn);
            let (delay, bytes) = self.time_move();
            samples.moves.push(delay);
            samples.bytes += bytes;
            sleep_until(first_move + PACE * turn + PACE / 2);
            samples.bare.push(self.time_bare(bytes));
        }
        samples
    }
}

fn memory_kb(relay: &Relay) -> f64 {
    let ps =
        std::process::Command::new("ps").args(["-o", "rss=", "-p", &relay.process.id().to_string()]).output();
    String::from_utf8_lossy(&ps.unwrap().stdout).trim().parse().unwrap()
}

/// Only Linux tells this finely enough.
fn cpu_seconds(relay: &Relay) -> Option<f64> {
    let statistics = std::fs::read_to_string(format!("/proc/{}/schedstat", relay.process.id())).ok()?;
    Some(statistics.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}

fn percentile_ms(delays: &mut [Duration], percent: usize) -> f64 {
    delays.sort();
    delays[delays.len() * percent / 100].as_secs_f64() * 1000.0
}

/// Mosquitto takes a fifth of a second over a handshake, so many are made side by side.
fn start_all(relay: &Relay) -> Vec<Game> {
    thread::scope(|scope| {
        let start_share =
            move |first| (first..GAMES).step_by(DIALLERS as usize).map(|number| Game::start(relay, number));
        let threads: Vec<_> =
            (0..DIALLERS).map(|first| scope.spawn(move || start_share(first).collect::<Vec<_>>())).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// Plays all games at once, their moves spread evenly in time.
fn play_all(games: &mut [Game]) -> Samples {
    let start = Instant::now() + Duration::from_millis(500);
    thread::scope(|scope| {
        let spawn =
            |(number, game): (u32, _)| scope.spawn(move || Game::play(game, start + PACE * number / GAMES));
        let threads: Vec<_> = (0..).zip(games).map(spawn).collect();
        threads.into_iter().filter_map(|thread| thread.join().ok()).fold(
            Samples::default(),
            |mut all, one| {
                all.moves.extend(one.moves);
                all.bare.extend(one.bare);
                all.bytes += one.bytes;
                all
            },
        )
    })
}

fn main() {
    let needed = u64::from(2 * GAMES + 100);
    assert!(
        rlimit::increase_nofile_limit(needed).unwrap() >= needed,
        "this needs {needed} open files: raise ulimit -n"
    );
    let relay = Relay::start();
    let idle_kb = memory_kb(&relay);
    let setting_up = Instant::now();
    let mut games = start_all(&relay);
    let setup = setting_up.elapsed();
    let (started, cpu_before) = (Instant::now(), cpu_seconds(&relay));
    let mut samples = play_all(&mut games);
    let cpu_share = cpu_seconds(&relay)
        .zip(cpu_before)
        .map(|(after, before)| (after - before) / started.elapsed().as_secs_f64());
    let (made, arrived) = ((GAMES * MOVES) as usize, samples.moves.len());

    println!("| {GAMES} games, a move every {} s in each | |\n| --- | --- |", PACE.as_secs());
    println!("| time to connect and seat all players | {:.1} s |", setup.as_secs_f64());
    println!("| moves lost | {} of {made} |", made - arrived);
    println!("| broker's memory a game | {:.1} KB |", (memory_kb(&relay) - idle_kb) / f64::from(GAMES));
    if let Some(share) = cpu_share {
        println!("| broker's share of one core, bare publishes included | {:.1}% |", share * 100.0);
    }
    println!("| a move's packet, mean | {} bytes |", samples.bytes / arrived);
    for percent in [50, 99] {
        let (played, bare) =
            (percentile_ms(&mut samples.moves, percent), percentile_ms(&mut samples.bare, percent));
        println!(
            "| delay, percentile {percent}: move / bare publish | {played:.2} ms / {bare:.2} ms = {:.1} |",
            played / bare
        );
    }
    assert_eq!(arrived, made, "moves were lost");
}
