//! A browser tab without the browser: the real `Arcade`, driven as `src/web` drives it.
#![allow(dead_code, reason = "each crate of tests uses its own part")]

mod disk;
pub mod worker;

use std::collections::VecDeque;

pub use disk::{Disk, Health};
use gridcade::arcade::{Arcade, Browser, GAMES, Request, Transaction};
use gridcade::game::{Effect, Env, Event, Game, Options, Painter, Purpose, Reply, Value, split_command};

pub struct Tab {
    pub arcade: Arcade,
    pub disk: Disk,
    pub effects: Vec<Effect>,
    pub toasts: Vec<String>,
    /// Each address shown, and whether it was a new step of the history.
    pub addresses: Vec<(String, bool)>,
    /// What was said of bad parameters as it opened.
    pub faults: Vec<String>,
    /// A large file is read no further by itself.
    pub holds_reading: bool,
    games: Vec<&'static dyn Game>,
    opened_at: String,
    id: usize,
    /// How much of the disk's log it has heard of.
    heard: usize,
    transactions: VecDeque<(u32, Transaction)>,
}

impl std::ops::Deref for Tab {
    type Target = Arcade;

    fn deref(&self) -> &Arcade {
        &self.arcade
    }
}

impl std::ops::DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Arcade {
        &mut self.arcade
    }
}

impl Tab {
    /// The full page, at an address such as `game=chess&moves=e4`.
    pub fn at(disk: &Disk, address: &str) -> Self {
        Self::start(GAMES, disk, &Env::default(), Browser::default(), address)
    }

    pub fn start(
        games: &[&'static dyn Game],
        disk: &Disk,
        env: &Env,
        browser: Browser,
        address: &str,
    ) -> Self {
        let (connection, heard) = (disk.connect(), disk.get().log.len());
        let env = Env { store: Default::default(), device: env.device.clone(), ..*env };
        let browser = Browser { decoder: Some(gridcade::cli::decode_as), ..browser };
        let mut tab = Self {
            id: connection.tab,
            arcade: Arcade::new(games, env, browser, Box::new(connection)),
            disk: disk.clone(),
            effects: Vec::new(),
            toasts: Vec::new(),
            addresses: Vec::new(),
            faults: Vec::new(),
            holds_reading: false,
            games: games.into(),
            opened_at: address.into(),
            heard,
            transactions: VecDeque::new(),
        };
        let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
        tab.navigate(query, fragment);
        tab.settle();
        tab.faults =
            tab.notice().lines().filter(|line| line.starts_with("Bad “")).map(String::from).collect();
        tab
    }

    /// Another tab of the same browser.
    pub fn new_tab(&self, address: &str) -> Self {
        Self::start(&self.games, &self.disk, &self.env, self.browser.clone(), address)
    }

    /// A visit to its game with these parameters, on a copy of what is saved, so that this tab is untouched.
    pub fn visit(&self, parameters: &str) -> Self {
        let address = format!("game={}&{parameters}", self.game().unwrap());
        Self::start(&self.games, &self.disk.copy(), &self.env, self.browser.clone(), &address)
    }

    /// As when the page is killed, and loaded again: with no chance to save.
    pub fn crash_and_reload(&mut self) {
        *self = self.new_tab(self.addresses.last().map_or(&self.opened_at, |shown| &shown.0));
    }

    /// Does what the arcade has asked for, until it asks for no more.
    pub fn settle(&mut self) {
        loop {
            if self.awaits_size() {
                let (area, ratio) = (self.env.area, self.env.pixel_ratio);
                self.resize(area, ratio);
            }
            let requests = self.take_requests();
            let is_answered = requests.iter().any(|request| {
                matches!(request, Request::Effect(_, Effect::Fetch(_)) | Request::FetchFile(..))
            });
            requests.into_iter().for_each(|request| self.carry_out(request));
            if is_answered {
                continue;
            }
            if self.reading().is_some() && !self.holds_reading {
                self.read_on();
                continue;
            }
            if self.disk.get().health == Health::Hangs {
                return;
            }
            let Some((ticket, transaction)) = self.transactions.pop_front() else { return };
            let answer = self.disk.transact(&transaction);
            self.transaction_ended(ticket, answer);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Effect(game, Effect::Fetch(name)) => {
                let text =
                    std::fs::read_to_string(format!("{}/levels/{name}.txt", env!("CARGO_MANIFEST_DIR")));
                let text = Some(text.unwrap()).filter(|_| !self.disk.get().is_offline);
                self.fetched(game, text.as_deref(), false);
            }
            Request::FetchFile(game, src) => {
                let bytes = self.disk.get().hosted.get(&src).cloned();
                self.file_fetched(game, &src, bytes.ok_or("missing".into()));
            }
            Request::Effect(_, effect) => self.effects.push(effect),
            Request::Address { address, push } => self.addresses.push((address, push)),
            Request::Toast(text) => self.toasts.push(text),
            Request::Transact(ticket, transaction) => self.transactions.push_back((ticket, transaction)),
            _ => {}
        }
    }

    /// Hears of what other tabs have written since it last did.
    pub fn hear(&mut self) {
        let news: Vec<_> = self.disk.get().log[self.heard..].to_vec();
        self.heard += news.len();
        for (_, key, value) in news.into_iter().filter(|write| write.0 != self.id).collect::<Vec<_>>() {
            self.stored_elsewhere(Some(&key), value.as_deref());
            self.settle();
        }
    }

    pub fn send(&mut self, event: Event) -> Reply {
        let reply = self.handle(&event);
        self.settle();
        reply
    }

    /// Presses the button with this command.
    pub fn command(&mut self, command: &str) -> Reply {
        let (name, argument) = split_command(command);
        self.send(Event::Command(name, argument))
    }

    /// Sends commands such as `levels level:2`.
    pub fn commands(&mut self, commands: &str) {
        commands.split(' ').for_each(|command| _ = self.command(command));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::File { name: "", text });
    }

    pub fn open_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.open_bytes(name, bytes.into());
        self.settle();
    }

    /// `gridcade.open`, for its game.
    pub fn open_by_script(&mut self, parameters: &str) {
        let options = Options::parse(parameters).with("game", self.game().unwrap());
        self.arcade.open(options).unwrap();
        self.settle();
    }

    /// Shows frames of this length, so many times.
    pub fn frames(&mut self, count: u32, millis: f64) {
        for _ in 0..count {
            self.env.now += millis;
            if self.is_moving() {
                self.send(Event::Frame);
            }
        }
    }

    pub fn picture(&self) -> Painter {
        self.paint()
    }

    pub fn link_for(&self, purpose: Purpose) -> Options {
        self.screen().unwrap().link(purpose)
    }

    pub fn link(&self) -> String {
        self.link_for(Purpose::Share).write()
    }

    /// The game's parameters in the address that it last showed.
    pub fn address(&self) -> String {
        let fragment = self.addresses.last().unwrap().0.split_once('#').unwrap().1;
        fragment.split_once('&').map_or("", |(_, parameters)| parameters).into()
    }

    /// A field of the state as text, with this between the items of a list.
    pub fn text_of(&self, name: &str, separator: &str) -> String {
        fn text(value: &Value, separator: &str) -> String {
            match value {
                Value::Text(text) => text.clone(),
                Value::Number(number) => number.to_string(),
                Value::Bool(flag) => flag.to_string(),
                Value::List(items) => {
                    items.iter().map(|item| text(item, separator)).collect::<Vec<_>>().join(separator)
                }
                Value::Null | Value::Object(_) => String::new(),
            }
        }
        text(self.state().field(name).expect(name), separator)
    }

    /// Whether a button of the game has this command.
    pub fn offers(&self, command: &str) -> bool {
        let view = self.view();
        [view.toolbar, view.panel, view.menu].concat().iter().any(|widget| widget.find(command).is_some())
    }

    /// The open dialog, with all its texts, to search in.
    pub fn dialog(&self) -> String {
        let page = self.page();
        format!("{:?} {:?}", page.dialog, page.regions.iter().find(|region| region.0 == "dialog-body"))
    }

    /// The texts of an element of the page, with spaces between.
    pub fn words_in(&self, id: &str) -> String {
        let all = format!("{:?}", self.page().regions.iter().find(|region| region.0 == id).unwrap().1);
        let texts = all.split("text: \"").skip(1).filter_map(|rest| Some(rest.split_once("\", children")?.0));
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ").replace("\\n", " ")
    }

    /// The commands of the buttons in an element of the page.
    pub fn buttons_in(&self, id: &str) -> String {
        self.page().regions.iter().find(|region| region.0 == id).unwrap().1.commands().join(" ")
    }

    /// The lines that Share on the result card copies.
    pub fn shared_result(&mut self) -> String {
        self.commands("share:result close");
        self.last("copy").into()
    }

    /// The last notice, announcement, copied text or download.
    pub fn last(&self, kind: &str) -> &str {
        let texts = self.effects.iter().rev().find_map(|effect| match (kind, effect) {
            ("announcement", Effect::Announce(text))
            | ("copy", Effect::Copy(text))
            | ("download", Effect::Download { text, .. }) => Some(text.as_str()),
            _ => None,
        });
        if kind == "notice" { self.notice() } else { texts.unwrap_or_default() }
    }

    pub fn export(&mut self) -> String {
        self.command("export");
        self.last("download").into()
    }

    /// The ids in "My games", the latest first.
    pub fn my_games(&mut self) -> Vec<String> {
        self.command("games");
        let (mut ids, mut page) = (Vec::new(), 0);
        loop {
            let regions = self.page().regions;
            let listed = regions
                .iter()
                .flat_map(|region| region.1.commands())
                .filter_map(|command| command.strip_prefix("saved:"))
                .map(String::from);
            let new: Vec<_> = listed.filter(|id| !ids.contains(id)).collect();
            if new.is_empty() {
                self.command("close");
                return ids;
            }
            ids.extend(new);
            page += 1;
            self.command(&format!("page:{page}"));
        }
    }

    pub fn resume(&mut self, id: &str) {
        self.commands(&format!("games saved:{id}"));
    }

    /// What `look` sees in each game of "My games", opened in a copy of this browser.
    pub fn kept<T>(&self, look: impl Fn(&mut Tab) -> T) -> Vec<T> {
        let mut tab = self.visit("");
        let ids = tab.my_games();
        ids.iter()
            .map(|id| {
                tab.resume(id);
                look(&mut tab)
            })
            .collect()
    }
}
