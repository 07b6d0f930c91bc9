//! A page without a browser, for the fuzz targets that go in by the front door.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gridcade::arcade::{Arcade, Browser, GAMES, LocalStorage, Request, Transaction};
use gridcade::cli::decode_as;
use gridcade::game::{Dir, Effect, Env, Event, Rect};

const PUZZLES: &str = include_str!("../../levels/puzzles.txt");
/// More than the reading of any input takes, unless it waits for the archive.
const MOST_SLICES: usize = 16;

/// `localStorage`.
#[derive(Clone, Default)]
pub struct Local(Rc<RefCell<BTreeMap<String, String>>>);

impl LocalStorage for Local {
    fn is_allowed(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            Some(value) => self.0.borrow_mut().insert(key.into(), value.into()),
            None => self.0.borrow_mut().remove(key),
        };
        true
    }
}

pub struct Page {
    pub arcade: Arcade,
    pub local: Local,
    /// What the page has asked for. It waits until [`Page::answer`].
    requests: Vec<Request>,
}

impl Page {
    pub fn at(fragment: &str) -> Self {
        Self::with_saves(Local::default(), fragment)
    }

    pub fn with_saves(local: Local, fragment: &str) -> Self {
        // The same input must always take the same path.
        let mut env = Env { entropy: |bytes| bytes.fill(7), ..Env::default() };
        (env.device.relay, env.device.page_url) =
            (Some(Default::default()), "https://gridcade.example/".into());
        let viewport = Rect::new(0.0, 0.0, 1280.0, 720.0);
        let browser = Browser { viewport, decoder: Some(decode_as), ..Browser::default() };
        let mut arcade = Arcade::new(GAMES, env, browser, Box::new(local.clone()));
        arcade.navigate("", fragment);
        arcade.resize(Rect::new(0.0, 0.0, 400.0, 300.0), 1.0);
        Self { arcade, local, requests: Vec::new() }
    }

    /// Does all that the browser's side would after an event.
    pub fn show(&mut self) {
        let arcade = &mut self.arcade;
        arcade.resize(Rect::new(0.0, 0.0, 400.0, 300.0), 1.0);
        arcade.env.now += 110.0;
        arcade.env.wall_clock += 110.0;
        arcade.handle(&Event::Frame);
        for _ in 0..MOST_SLICES {
            if arcade.reading().is_some() {
                arcade.read_on();
            }
        }
        std::hint::black_box((arcade.page(), arcade.paint(), arcade.state()));
        self.requests.extend(arcade.take_requests());
    }

    /// Hands over the built-in puzzles, `file` for any `src`, and what is read of `archive`, which
    /// stands for both databases and takes no writes. The workers and the relay stay silent.
    pub fn answer(&mut self, file: &[u8], archive: &[(String, String)]) {
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Effect(game, Effect::Fetch(_)) => self.arcade.fetched(game, Some(PUZZLES), false),
                Request::FetchFile(game, src) => self.arcade.file_fetched(game, &src, Ok(file.into())),
                Request::Transact(ticket, Transaction { read_under, .. }) => {
                    let is_read = |key: &str| read_under.iter().any(|start| key.starts_with(start));
                    let read = archive.iter().filter(|(key, _)| is_read(key)).cloned().collect();
                    self.arcade.transaction_ended(ticket, Some(read));
                }
                _ => {}
            }
        }
        self.show();
    }

    pub fn open(&mut self, text: &str) {
        self.arcade.handle(&Event::File { name: "file", text });
        self.requests.extend(self.arcade.take_requests());
    }

    /// One line of a script: a direction, `key=value` for a field, or a command or else a move.
    /// In a value, `\n` ends a line.
    pub fn act(&mut self, line: &str) {
        if let Some(dir) = Dir::from_move(line) {
            self.arcade.handle(&Event::Steer { dir, repeat: false });
        } else if let Some((key, value)) = line.split_once('=') {
            self.arcade.handle(&Event::Input(key, &value.replace("\\n", "\n")));
        } else {
            self.arcade.run(line);
            self.arcade.handle(&Event::Play(line));
        }
        self.show();
        if self.requests.iter().any(|request| matches!(request, Request::Effect(_, Effect::Fetch(_)))) {
            self.answer(&[], &[]);
        }
    }

    /// The fragment of the link in the Share dialog.
    pub fn share(&mut self) -> String {
        self.arcade.run("share");
        let body = self.arcade.page().regions.into_iter().find(|region| region.0 == "dialog-body");
        self.arcade.run("close");
        let body = format!("{body:?}");
        let (_, link) =
            body.split_once("\"copy-text:https://gridcade.example/").expect("the dialog has a link to copy");
        link.split('"').next().unwrap_or_default().into()
    }

    pub fn export(&mut self) -> String {
        self.arcade.run("export");
        let download = |request| match request {
            Request::Effect(_, Effect::Download { text, .. }) => Some(text),
            _ => None,
        };
        self.arcade.take_requests().into_iter().rev().find_map(download).expect("an export is a download")
    }
}
