//! Random histories over the real `Arcade`, in two tabs and with failing storage. Whatever the player
//! made must be in "My games" at the end, unless they took it back, deleted it or were told.
//!
//! The model knows work only as scripts see it, never as it is stored. `MODEL_SEED` runs one history.

use gridcade::game::{Event, Reply, Rng, Status};

use crate::driver::{Disk, Health, Tab};

const HISTORIES: u64 = 10_000;
const STEPS: usize = 24;

/// What is on a screen: what kind of thing it is, and its moves or else its board.
#[derive(Clone, Debug, PartialEq)]
struct Work {
    kind: String,
    moves: String,
}

impl Work {
    fn of(tab: &Tab) -> Self {
        let field = |name| tab.text_of(name, " ");
        let (kind, moves) = match tab.game().unwrap() {
            "chess" if tab.offers("clear") => (format!("position {}", field("fen")), String::new()),
            "chess" => ("game".into(), field("moves") + " "),
            "sokoban" if field("editing") == "true" => (format!("drawing {}", tab.link()), String::new()),
            "sokoban" => (format!("level {}", field("title")), field("lurd")),
            _ => {
                let link = tab.link_for(gridcade::game::Purpose::Share);
                let round = link.only(&["mode", "speed", "size", "seed"]).write();
                (round, spell_out(link.get("moves").unwrap_or_default()))
            }
        };
        Self { kind, moves }
    }

    fn is_in(&self, other: &Self) -> bool {
        self.kind == other.kind && other.moves.starts_with(&self.moves)
    }

    fn is_edited(&self) -> bool {
        self.kind.starts_with("position") || self.kind.starts_with("drawing")
    }
}

fn spell_out(moves: &str) -> String {
    let runs = moves.split_inclusive(char::is_alphabetic).map(|run| run.split_at(run.len() - 1));
    runs.map(|(count, letter)| letter.repeat(count.parse().unwrap_or(1))).collect()
}

struct World {
    rng: Rng,
    game: &'static str,
    disk: Disk,
    tabs: Vec<Tab>,
    /// Which tabs have said that they can't save.
    told: [bool; 2],
    owed: Vec<Work>,
    /// What editors have opened with. Strokes that only bring it back are no work.
    given: Vec<Work>,
    backup: Option<(String, Vec<Work>)>,
    story: Vec<String>,
    tells_writes: bool,
}

impl World {
    fn new(seed: u64) -> Self {
        let (game, disk) = (["snake", "sokoban", "chess"][seed as usize % 3], Disk::default());
        let tabs = vec![Tab::at(&disk, &format!("game={game}")), Tab::at(&disk, &format!("game={game}"))];
        Self {
            rng: Rng::new(seed),
            game,
            disk,
            tabs,
            told: [false; 2],
            owed: Vec::new(),
            given: vec![Work { kind: "position 8/8/8/8/8/8/8/8 w - - 0 1".into(), moves: String::new() }],
            backup: None,
            story: Vec::new(),
            tells_writes: std::env::var("MODEL_SEED").is_ok(),
        }
    }

    fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        *self.rng.pick(options).unwrap()
    }

    fn link(&mut self) -> String {
        let link = match self.game {
            "snake" => self.choose(&[
                "",
                "seed=1&size=17x15",
                "size=17x15&seed=1",
                "daily=1",
                "seed=2&size=17x15&moves=2r",
            ]),
            "sokoban" => self.choose(&["", "level=1", "level=2", "level=1&moves=r"]),
            _ => self.choose(&["", "moves=e4", "side=black&moves=d4", "moves=d4&side=black"]),
        };
        let embed = self.choose(&["", "", "&embed=1"]);
        format!("game={}&{link}{embed}", self.game)
    }

    /// One move, stroke or step by the player. Returns whether the screen took it.
    fn work(&mut self, who: usize) -> bool {
        let is_edited = Work::of(&self.tabs[who]).is_edited();
        let (square, dir) = (self.rng.below(40), self.choose(&["u", "d", "l", "r"]));
        let (file, tab) = (char::from(b'a' + square as u8 % 8), &mut self.tabs[who]);
        match self.game {
            "chess" if is_edited => {
                tab.command(&format!("square:{file}{}", 2 + square / 8)) != Reply::Ignored
            }
            "sokoban" if is_edited => tab.command(&format!("square:{square}")) != Reply::Ignored,
            "chess" => ["3", "6", "4", "5"]
                .iter()
                .any(|rank| tab.send(Event::Play(&format!("{file}{rank}"))) != Reply::Ignored),
            // A try from the editor is not kept.
            "sokoban" => tab.send(Event::Play(dir)) != Reply::Ignored && !tab.offers("edit"),
            _ => {
                let is_steered = tab.send(Event::Play(dir)) != Reply::Ignored;
                let ticks = tab.text_of("ticks", "");
                while tab.state().status == Status::Playing && tab.text_of("ticks", "") == ticks {
                    tab.frames(1, 100.0);
                }
                tab.command("pause");
                is_steered
            }
        }
    }

    fn play(&mut self, who: usize) {
        for _ in 0..=self.rng.below(3) {
            let before = Work::of(&self.tabs[who]);
            if !self.work(who) {
                continue;
            }
            let after = Work::of(&self.tabs[who]);
            self.told[who] |= self.tabs[who].notice().contains("full or blocked");
            if before.is_edited() {
                self.owed.retain(|work| *work != before);
            }
            let is_told = self.told[who] && self.disk.get().quota.is_some();
            self.story.push(format!(
                "  {} {}",
                after.kind,
                &after.moves[after.moves.len().saturating_sub(40)..]
            ));
            if !is_told && after != before && !self.given.contains(&after) {
                self.owed.push(after);
            }
        }
    }

    fn step(&mut self) {
        let (who, action) = (self.rng.below(2), self.rng.below(100));
        self.story.push(format!("tab {who}, action {action}"));
        let first_write = self.disk.get().log.len();
        for tab in &mut self.tabs {
            tab.env.now += 2000.0;
            tab.env.wall_clock += 2000.0;
        }
        match action {
            0..36 => self.play(who),
            36..52 => {
                let commands = match self.game {
                    "snake" => self.choose(&["restart", "daily", "usual", "race", "slow", "start-over"]),
                    "sokoban" => self.choose(&[
                        "restart",
                        "next",
                        "previous",
                        "edit",
                        "edit-level",
                        "new-level",
                        "done",
                        "try",
                        "start-over",
                    ]),
                    _ => self.choose(&[
                        "restart",
                        "rematch",
                        "new start",
                        "edit",
                        "clear",
                        "cancel",
                        "done",
                        "start-over",
                    ]),
                };
                self.story.push(commands.into());
                let was_edited = Work::of(&self.tabs[who]).is_edited();
                self.tabs[who].commands(commands);
                self.tabs[who].command("close");
                let after = Work::of(&self.tabs[who]);
                self.given.extend((after.is_edited() && !was_edited).then_some(after));
            }
            52..55 if self.game == "chess" => {
                // What the player takes back is theirs to lose.
                let before = Work::of(&self.tabs[who]);
                self.tabs[who].command("undo");
                self.owed.retain(|work| *work != before);
            }
            55..62 => {
                let link = self.link();
                self.story.push(link.clone());
                self.tabs[who] = self.tabs[who].new_tab(&link);
                self.told[who] = false;
            }
            62..69 => {
                self.tabs[who].crash_and_reload();
                self.told[who] = false;
            }
            69..79 => self.tabs[who].hear(),
            79..83 => self.paste_something_large(who),
            83..87 => self.use_my_games(who),
            87..90 if self.disk.get().health == Health::Works => {
                self.backup = Some((self.tabs[who].new_tab("").export(), self.owed.clone()))
            }
            90..93 => {
                if let Some((backup, _)) = &self.backup {
                    self.tabs[who].paste(backup);
                }
            }
            93..100 => {
                let used = self.disk.used();
                let (quota, health) = self.choose(&[
                    (None, Health::Works),
                    (None, Health::Fails),
                    (None, Health::Hangs),
                    (Some(used), Health::Works),
                    (Some(used + 300), Health::Fails),
                ]);
                self.story.push(format!("{quota:?} {health:?}"));
                self.set_storage(quota, health);
            }
            _ => {}
        }
        let writes = self.disk.get().log[first_write..].to_vec();
        for (tab, key, value) in writes.iter().filter(|_| self.tells_writes) {
            let value = value.as_ref().map(|value| value.chars().take(130).collect::<String>());
            self.story.push(format!("    page {tab} wrote {key}: {value:?}"));
        }
        for who in 0..2 {
            self.told[who] |= self.tabs[who].notice().contains("full or blocked");
        }
    }

    fn set_storage(&mut self, quota: Option<usize>, health: Health) {
        self.disk.get().quota = quota;
        self.disk.get().health = health;
        self.tabs.iter_mut().for_each(Tab::settle);
    }

    /// Large enough to go to the archive, and to be saved as patches from then on.
    fn paste_something_large(&mut self, who: usize) {
        match self.game {
            "chess" => self.tabs[who].paste(&format!("[TimeControl \"-\"]\n{{{}}} *", "word ".repeat(4100))),
            "sokoban" => self.tabs[who].paste(&format!(
                "; {}\n\n; Hall\n#######\n#     #\n#@$ . #\n#     #\n#######",
                "-".repeat(20_500)
            )),
            _ => {}
        }
    }

    fn use_my_games(&mut self, who: usize) {
        let ids = self.tabs[who].my_games();
        let Some(id) = self.rng.pick(&ids) else { return };
        self.tabs[who].resume(id);
        if self.rng.below(3) == 0 {
            self.story.push(format!("delete {id}"));
            // It goes as it is now, with whatever another tab has made of it.
            let mut other = self.tabs[who].visit("");
            other.disk.get().health = Health::Works;
            other.resume(id);
            let deleted = [Work::of(&self.tabs[who]), Work::of(&other)];
            self.owed.retain(|work| !deleted.iter().any(|deleted| work.is_in(deleted)));
            self.tabs[who].commands(&format!("games saved-delete:{id} close"));
        }
    }

    fn check(mut self, seed: u64) -> usize {
        // The pages are killed as they are: what only a tab's memory holds doesn't count.
        self.tabs.clear();
        self.set_storage(None, Health::Works);
        let address = format!("game={}", self.game);
        let expect = |tab: &Tab, owed: &[Work], place: &str| {
            let kept = tab.kept(|tab| Work::of(tab));
            let lost = owed.iter().find(|work| !kept.iter().any(|kept| work.is_in(kept)));
            assert!(
                lost.is_none(),
                "seed {seed} lost {lost:?} {place}\n{}\nkept: {kept:#?}",
                self.story.join("\n")
            );
        };
        let tab = Tab::at(&self.disk, &address);
        assert_eq!(tab.notice(), "", "seed {seed}");
        expect(&tab, &self.owed, "");
        if let Some((backup, owed)) = &self.backup {
            let mut elsewhere = Tab::at(&Disk::default(), &address);
            elsewhere.paste(backup);
            expect(&elsewhere, owed, "from the backup");
        }
        self.owed.len()
    }
}

/// How many pieces of work the history made.
fn run(seed: u64) -> usize {
    let mut world = World::new(seed);
    (0..STEPS).for_each(|_| world.step());
    world.check(seed)
}

#[test]
fn no_history_loses_work() {
    if let Ok(seed) = std::env::var("MODEL_SEED") {
        run(seed.parse().unwrap());
        return;
    }
    // Each in a thread of its own, where the random identities start anew, as they do for `MODEL_SEED`.
    let run_half = |half| {
        let seeds = (half..HISTORIES).step_by(2);
        seeds.map(|seed| std::thread::spawn(move || run(seed)).join().map_err(|_| seed)).collect::<Vec<_>>()
    };
    let results = std::thread::scope(|scope| {
        [0, 1].map(|half| scope.spawn(move || run_half(half))).map(|half| half.join().unwrap()).concat()
    });
    let failed: Vec<_> = results.iter().filter_map(|result| result.err()).collect();
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    let checked: usize = results.iter().flatten().sum();
    println!("{checked} pieces of work in {HISTORIES} histories");
    assert!(checked > 3 * HISTORIES as usize, "the histories hold too little work: {checked}");
}
