//! A file or a pasted text: moves for the level in play, or levels. And reading a large set in slices.

use std::rc::Rc;

use super::dialogs::contract::Outcome;
use super::play::Play;
use super::text;
use crate::game::{Context, Effect, Task, start_of};
use crate::sokoban::format;
use crate::sokoban::saves::import::{self, Read};
use crate::sokoban::saves::library::{LARGE_TEXT, Set, Source};

/// How many characters of a large file are read at once, for its first level.
const HEAD: usize = 30_000;

enum Work {
    /// Finding the id of a large file, given its name and its text.
    Naming(Task<'static, String>, String, Rc<str>),
    Reading(String, Task<'static, Read>),
}

#[derive(Default)]
pub struct Intake {
    work: Option<Work>,
    /// The id of the set that the last file brought, and whether the player lacked it before.
    brought: Option<(String, bool)>,
    /// The player has yet to hear what that set holds.
    is_untold: bool,
    /// The set whose reading was cancelled, or failed.
    declined: Option<String>,
}

impl Intake {
    pub fn take(
        &mut self,
        name: &str,
        content: &str,
        play: &mut Play,
        cx: &mut Context,
    ) -> Result<Outcome, String> {
        *self = Self::default();
        if let Some(moves) =
            format::bare_moves(start_of(content, HEAD)).and_then(|_| format::bare_moves(content))
        {
            play.paste(moves, cx).map_err(|cause| text::BAD_MOVES.with(&[&cause]))?;
            return Ok(Outcome::Closed);
        }
        if content.len() > LARGE_TEXT {
            let content = Rc::<str>::from(content);
            let shared = content.clone();
            let naming = Task::new(|pace| async move { import::id_of(&shared, &pace).await });
            self.work = Some(Work::Naming(naming, name.into(), content));
            return Ok(Outcome::Closed);
        }
        let read = Task::new(|pace| async move {
            let id = import::id_of(content, &pace).await;
            (import::read(&id, content, |collection| import::title(name, collection), &pace).await, id)
        });
        let (read, id) = read.finish();
        let (set, warnings) = read.map_err(|cause| cause.to_string())?;
        let first = set.first_playable().ok_or_else(|| set.faults().unwrap_or_default())?;
        self.brought = Some((id.clone(), import::keep(&id, &set.collection.title, content, cx)));
        tell_of(&set, warnings, cx);
        Ok(Outcome::Level(set, first))
    }

    pub fn percent(&self) -> Option<usize> {
        self.work.as_ref().map(|work| if let Work::Reading(_, task) = work { task.percent() } else { 0 })
    }

    /// Starts on a large set that is wanted, once its text is at hand.
    pub fn want(&mut self, source: &Source, cx: &mut Context) {
        if let Source::Imported(id) = source
            && self.work.is_none()
            && self.declined.as_ref() != Some(id)
            && Set::open(source, cx).is_none()
        {
            self.work = import::read_saved(id, &cx.store).map(|task| Work::Reading(id.clone(), task));
        }
    }

    /// The player has asked for the levels again.
    pub fn ask_again(&mut self) {
        self.declined = None;
    }

    /// Does the next slice. `Outcome::Changed` says that a set has come.
    pub fn go_on(&mut self, play: &Play, cx: &mut Context) -> Outcome {
        match &mut self.work {
            Some(Work::Naming(task, name, content)) => {
                let Some(id) = task.step() else { return Outcome::Ignored };
                let (name, content) = (std::mem::take(name), content.clone());
                self.open_head(id, &name, &content, cx)
            }
            Some(Work::Reading(id, task)) => {
                let Some(read) = task.step() else { return Outcome::Ignored };
                (self.declined, self.work) = (Some(std::mem::take(id)).filter(|_| read.is_err()), None);
                self.finish(read, play, cx)
            }
            None => Outcome::Ignored,
        }
    }

    /// Keeps a large file, and goes to its first level while the rest is read.
    fn open_head(&mut self, id: String, name: &str, content: &str, cx: &mut Context) -> Outcome {
        let mut head = format::read(start_of(content, HEAD)).unwrap_or_default();
        let title = import::title(name, &head);
        self.brought = Some((id.clone(), import::keep(&id, &title, content, cx)));
        self.work = import::read_saved(&id, &cx.store).map(|task| Work::Reading(id.clone(), task));
        self.is_untold = true;
        // The last may have been cut in two.
        head.entries.pop();
        let first = head
            .entries
            .iter()
            .enumerate()
            .find_map(|(index, entry)| Some((index, entry, entry.level().ok()?)));
        first.map_or(Outcome::Ignored, |(index, entry, level)| {
            Outcome::Level(Set::stand_in(Source::Imported(id), index, &entry.title, &level), 0)
        })
    }

    fn finish(&mut self, read: Read, play: &Play, cx: &mut Context) -> Outcome {
        let read = read.map_err(|cause| cause.to_string());
        let is_untold = std::mem::take(&mut self.is_untold);
        let playable = read.and_then(|(set, warnings)| {
            Ok((set.first_playable().ok_or_else(|| set.faults().unwrap_or_default())?, set, warnings))
        });
        match playable {
            Ok((first, set, warnings)) => {
                set.remember();
                if is_untold {
                    tell_of(&set, warnings, cx);
                }
                if is_untold && play.set.source != set.source && play.is_untouched() {
                    Outcome::Level(set, first)
                } else {
                    Outcome::Changed
                }
            }
            Err(fault) => {
                if is_untold {
                    self.withdraw(cx);
                }
                cx.notice(fault);
                Outcome::Ignored
            }
        }
    }

    pub fn cancel(&mut self, cx: &mut Context) {
        if let Some(Work::Reading(id, _)) = self.work.take() {
            self.declined = Some(id);
        }
        if std::mem::take(&mut self.is_untold) && self.withdraw(cx) {
            cx.notice(text::NOT_KEPT);
        }
    }

    /// Drops the set that the last file brought, if it was new. Returns whether it did.
    pub fn withdraw(&mut self, cx: &mut Context) -> bool {
        self.work = None;
        self.brought.take().filter(|(_, is_new)| *is_new).map(|(id, _)| import::forget(&id, cx)).is_some()
    }
}

fn tell_of(set: &Set, warnings: Vec<String>, cx: &mut Context) {
    if let Some(faults) = set.faults() {
        cx.notice(faults);
    }
    cx.request(Effect::Warn(warnings));
    cx.announce(text::IMPORTED.with(&[&set.title(), &set.entries().len()]));
    cx.request(Effect::Confirm(text::SAVED.with(&[&set.title()])));
}
