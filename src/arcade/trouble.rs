//! What the player is told when the browser fails the page.

use super::notice::Remedy;
use super::{Arcade, Request, text};
use crate::game::{Event, Purpose, Reply, Text};

/// Why a game's worker gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerTrouble {
    /// Its download failed or hung, and will be tried again.
    Unreachable,
    /// The host has a newer version of the site, and no longer this page's worker.
    Outdated,
    Crashed,
}

impl Arcade {
    pub fn worker_failed(&mut self, index: usize, trouble: WorkerTrouble) {
        match trouble {
            WorkerTrouble::Unreachable => return self.offer(text::NO_WORKER, Remedy::Retry),
            WorkerTrouble::Outdated => self.offer(text::UPDATED, Remedy::Reload),
            WorkerTrouble::Crashed => self.offer(text::WORKER_CRASHED, Remedy::Reload),
        }
        self.tell(index, &Event::ThoughtFailed);
    }

    /// Hands a game the data file that it asked for, or tells it that none came.
    pub fn fetched(&mut self, index: usize, text: Option<&str>, is_outdated: bool) {
        if is_outdated {
            self.offer(text::UPDATED, Remedy::Reload);
        }
        for depth in 0..self.slots[index].layers.len() {
            self.tell_layer(index, depth, &Event::Fetched(text));
        }
    }

    /// Nothing waits for the download of a worker any more.
    pub fn worker_settled(&mut self) {
        if self.notice.remedy == Some(Remedy::Retry) {
            self.notice.clear();
            self.damage = Reply::Changed;
        }
    }

    /// A download was asked for in an iframe, whose sandbox may have dropped it without a sign.
    pub fn download_in_doubt(&mut self, content: String) {
        self.offer(text::NO_DOWNLOAD, Remedy::Copy(content));
    }

    /// Where nothing can be saved, the address carries the game across.
    pub(super) fn reload(&mut self) {
        if let Some((index, screen)) = self.current.zip(self.screen()).filter(|_| self.saving.has_failed) {
            self.slots[index].detour = Some(screen.link(Purpose::Share));
            self.show_address(false);
        }
        self.requests.push(Request::Reload);
    }

    fn offer(&mut self, notice: Text, remedy: Remedy) {
        self.notify(notice.get());
        self.notice.remedy = Some(remedy);
    }
}
