//! The games' real workers, with all the time that they want.

use gridcade::game::{Effect, Event, Thinking};
use gridcade::{chess, sokoban};

use super::Tab;

#[derive(Default)]
pub struct Reports(Vec<String>);

impl Thinking for Reports {
    fn now(&self) -> f64 {
        0.0
    }

    fn report(&mut self, progress: &str) {
        self.0.push(progress.into());
    }
}

impl Tab {
    /// What the worker has been asked, unless that was cancelled.
    pub fn question(&self) -> Option<&str> {
        match self.effects.iter().rfind(|effect| matches!(effect, Effect::Think(_) | Effect::StopThinking))? {
            Effect::Think(request) => Some(request),
            _ => None,
        }
    }

    pub fn let_the_worker_think(&mut self) {
        let think = if self.game() == Some("chess") { chess::worker::think } else { sokoban::worker::think };
        let mut reports = Reports::default();
        let answer = think(self.question().unwrap(), &mut reports);
        for text in &reports.0 {
            self.send(Event::Thought { text, done: false });
        }
        self.send(Event::Thought { text: &answer, done: true });
    }
}
