//! A game that only counts.

use gridcade::arcade::Browser;
use gridcade::game::*;

use crate::driver::{Disk, Tab};

gridcade::texts! {
    NAME = "Tally" | "Contagem" | "Cuenta";
}

/// Its count is a kept game; its best count is a record, and merges.
struct Tally;
struct Count(u64);

impl Game for Tally {
    fn id(&self) -> &'static str {
        "tally"
    }

    fn name(&self) -> Text {
        NAME
    }

    fn parameters(&self) -> &'static [&'static str] {
        &["from"]
    }

    fn open(&self, options: &Options, _: &mut Context) -> Box<dyn Screen> {
        Box::new(Count(options.number("from", 0, 99).unwrap_or(0)))
    }

    fn resume(&self, record: &str, _: Option<&Options>, _: &mut Context) -> Option<Box<dyn Screen>> {
        record.bytes().all(|mark| mark == b'|').then(|| Box::new(Count(record.len() as u64)) as _)
    }

    fn paint_card(&self, _: &mut Painter, _: Rect) {}

    fn progress(&self, _: &Store) -> String {
        String::new()
    }

    fn help(&self, _: &Env) -> Vec<Text> {
        vec![NAME]
    }

    fn merge(&self, key: &str, kept: &str, incoming: &str) -> Option<String> {
        (key == "tally/best").then(|| kept.max(incoming).into())
    }
}

impl Screen for Count {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let Event::Play(_) = event else { return Reply::Ignored };
        self.0 += 1;
        let count = self.0.to_string();
        if cx.store.get("tally/best") < Some(&count) {
            cx.save("tally/best", &count);
        }
        Reply::Changed
    }

    fn paint(&self, _: &mut Painter, _: &Env) {}

    fn view(&self, _: &Env) -> View {
        View::default()
    }

    fn save(&self, _: &Env) -> Option<Save> {
        Some(Save::new("|".repeat(self.0 as usize), true))
    }

    fn state(&self, _: &Env) -> State {
        State { score: self.0 as i32, ..State::default() }
    }
}

impl Tab {
    pub fn tally(disk: &Disk, query: &str) -> Self {
        Self::tally_in(Browser::default(), disk, query)
    }

    pub fn tally_in(browser: Browser, disk: &Disk, query: &str) -> Self {
        Self::start(&[&Tally], disk, &Env::default(), browser, query)
    }

    pub fn count(&mut self, times: usize) {
        (0..times).for_each(|_| _ = self.send(Event::Play("")));
    }

    pub fn score(&self) -> i32 {
        self.state().score
    }
}
