//! A page without a browser, for the fuzz targets that go in by the front door.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gridcade::arcade::{Arcade, Browser, GAMES, LocalStorage, Request};
use gridcade::game::{Dir, Effect, Env, Event, Rect};

/// `localStorage`. There is no archive: what asks for it gets no answer.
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

pub struct Page(pub Arcade, pub Local);

impl Page {
    pub fn at(fragment: &str) -> Self {
        Self::with_saves(Local::default(), fragment)
    }

    pub fn with_saves(local: Local, fragment: &str) -> Self {
        // The same input must always take the same path.
        let mut env = Env { entropy: |bytes| bytes.fill(7), ..Env::default() };
        (env.device.relay, env.device.page_url) = (Some(Default::default()), "https://gridcade.example/".into());
        let browser = Browser { viewport: Rect::new(0.0, 0.0, 1280.0, 720.0), ..Browser::default() };
        let mut page = Self(Arcade::new(GAMES, env, browser, Box::new(local.clone())), local);
        page.0.navigate("", fragment);
        page.0.resize(Rect::new(0.0, 0.0, 400.0, 300.0), 1.0);
        page
    }

    /// Does all that the browser's side would after an event.
    pub fn show(&mut self) {
        let arcade = &mut self.0;
        arcade.resize(Rect::new(0.0, 0.0, 400.0, 300.0), 1.0);
        arcade.env.now += 110.0;
        arcade.env.wall_clock += 110.0;
        arcade.handle(&Event::Frame);
        std::hint::black_box((arcade.page(), arcade.paint(), arcade.state(), arcade.take_requests()));
    }

    pub fn open(&mut self, text: &str) {
        self.0.handle(&Event::File { name: "file", text });
        self.0.take_requests();
    }

    /// One line of a script: a direction, `key=value` for a field, or a command or else a move.
    pub fn act(&mut self, line: &str) {
        if let Some(dir) = Dir::from_move(line) {
            self.0.handle(&Event::Steer { dir, repeat: false });
        } else if let Some((key, value)) = line.split_once('=') {
            self.0.handle(&Event::Input(key, value));
        } else {
            self.0.run(line);
            self.0.handle(&Event::Play(line));
        }
        self.show();
    }

    /// The fragment of the link in the Share dialog.
    pub fn share(&mut self) -> String {
        self.0.run("share");
        let body = self.0.page().regions.into_iter().find(|region| region.0 == "dialog-body");
        self.0.run("close");
        let body = format!("{body:?}");
        let (_, link) = body.split_once("\"copy-text:https://gridcade.example/").expect("the dialog has a link to copy");
        link.split('"').next().unwrap_or_default().into()
    }

    pub fn export(&mut self) -> String {
        self.0.run("export");
        let download = |request| match request {
            Request::Effect(_, Effect::Download { text, .. }) => Some(text),
            _ => None,
        };
        self.0.take_requests().into_iter().rev().find_map(download).expect("an export is a download")
    }
}
