//! A file or a pasted text: moves for the level in play, or levels. And reading a large set in slices.

use std::rc::Rc;

use super::dialogs::contract::Outcome;
use super::play::Play;
use super::text;
use crate::game::{Context, Effect, Pieces, Store, Task, start_of};
use crate::sokoban::format;
use crate::sokoban::saves::import::{self, Read};
use crate::sokoban::saves::library::{self, LARGE_TEXT, Set, Source};

/// How many characters of a large file are read at once, for its first level.
const HEAD: usize = 30_000;

#[derive(Clone)]
struct File {
    name: String,
    content: Rc<str>,
}

enum Work {
    /// Finding the id of a large file.
    Naming(Task<'static, String>, File),
    /// Reading the file with this id, and saving its pieces meanwhile.
    Importing(String, Task<'static, Read>, File, Pieces),
    /// Reading the saved set with this id.
    Reopening(String, Task<'static, Read>),
}

#[derive(Default)]
pub struct Intake {
    work: Option<Work>,
    /// The id of the set that the last file brought, if the player lacked it before.
    brought: Option<String>,
    /// The set whose reading was cancelled, or failed.
    declined: Option<String>,
}

impl File {
    fn read(self, id: String, store: &Store) -> Task<'static, Read> {
        let listed = import::listed(store);
        Task::new(|pace| async move {
            import::read(
                &id,
                &self.content,
                |collection| import::title(&id, &self.name, collection, &listed),
                &pace,
            )
            .await
        })
    }

    /// The first level of its start, standing in for the set.
    fn first_level(&self, id: &str) -> Option<Rc<Set>> {
        let mut entries = format::read(start_of(&self.content, HEAD)).ok()?.entries;
        // The last may have been cut in two.
        entries.pop();
        let (index, level) =
            entries.iter().enumerate().find_map(|(index, entry)| Some((index, entry.level().ok()?)))?;
        Some(Set::stand_in(Source::Imported(id.into()), index, &entries[index].title, &level))
    }
}

impl Intake {
    pub fn take(
        &mut self,
        name: &str,
        content: &str,
        play: &mut Play,
        cx: &mut Context,
    ) -> Result<Outcome, String> {
        if let Some(moves) =
            format::bare_moves(start_of(content, HEAD)).and_then(|_| format::bare_moves(content))
        {
            play.paste(moves, cx).map_err(|cause| text::BAD_MOVES.with(&[&cause]))?;
            return Ok(Outcome::Closed);
        }
        self.stop(cx);
        self.brought = None;
        let file = File { name: name.into(), content: content.into() };
        let shared = file.content.clone();
        let naming = Task::new(|pace| async move { import::id_of(&shared, &pace).await });
        if content.len() > LARGE_TEXT {
            self.work = Some(Work::Naming(naming, file));
            return Ok(Outcome::Closed);
        }
        let id = naming.finish();
        let read = file.read(id.clone(), &cx.store).finish();
        let (set, first) = self.keep(&id, read, content, &mut library::pieces(&id), cx)?;
        Ok(Outcome::Level(set, first))
    }

    /// Keeps a set and tells of it, if it has a level to play.
    fn keep(
        &mut self,
        id: &str,
        read: Read,
        content: &str,
        pieces: &mut Pieces,
        cx: &mut Context,
    ) -> Result<(Rc<Set>, usize), String> {
        let (set, warnings) = read.map_err(|cause| cause.to_string())?;
        let first = set.first_playable()?;
        self.brought = (!import::is_kept(id, &cx.store)).then(|| id.into());
        import::keep(id, &set.collection.title, content, pieces, cx);
        set.remember();
        if let Some(faults) = set.faults() {
            cx.notice(faults);
        }
        cx.request(Effect::Warn(warnings));
        cx.announce(text::IMPORTED.with(&[&set.title(), &set.entries().len()]));
        cx.request(Effect::Confirm(text::SAVED.with(&[&set.title()])));
        Ok((set, first))
    }

    pub fn percent(&self) -> Option<usize> {
        Some(match self.work.as_ref()? {
            Work::Naming(..) => 0,
            Work::Importing(_, task, ..) | Work::Reopening(_, task) => task.percent(),
        })
    }

    /// Starts on a large set that is wanted, once its text is at hand.
    pub fn want(&mut self, source: &Source, cx: &mut Context) {
        if let Source::Imported(id) = source
            && self.work.is_none()
            && self.declined.as_ref() != Some(id)
            && Set::open(source, cx).is_none()
        {
            self.work = import::read_saved(id, &cx.store).map(|task| Work::Reopening(id.clone(), task));
        }
    }

    /// The player has asked for the levels again.
    pub fn ask_again(&mut self) {
        self.declined = None;
    }

    /// Does the next slice. `Outcome::Changed` says that a set has come.
    pub fn go_on(&mut self, play: &Play, cx: &mut Context) -> Result<Outcome, String> {
        let Some(mut work) = self.work.take() else { return Ok(Outcome::Ignored) };
        match &mut work {
            Work::Naming(task, file) => {
                if let Some(id) = task.step() {
                    let (first, pieces) = (file.first_level(&id), library::pieces(&id));
                    self.work = Some(Work::Importing(
                        id.clone(),
                        file.clone().read(id, &cx.store),
                        file.clone(),
                        pieces,
                    ));
                    return Ok(first.map_or(Outcome::Ignored, |set| Outcome::Level(set, 0)));
                }
            }
            Work::Importing(id, task, file, pieces) => match task.step() {
                Some(read) => {
                    let (set, first) = self
                        .keep(id, read, &file.content, pieces, cx)
                        .inspect_err(|_| pieces.forget(pieces.count(), cx))?;
                    let is_elsewhere = play.set.source != set.source && play.is_untouched();
                    return Ok(if is_elsewhere { Outcome::Level(set, first) } else { Outcome::Changed });
                }
                None => pieces.keep_up(&file.content, (task.percent() * 9 / 8).min(100), cx),
            },
            Work::Reopening(id, task) => {
                if let Some(read) = task.step() {
                    self.declined = read.is_err().then(|| id.clone());
                    read.map_err(|cause| cause.to_string())?.0.remember();
                    return Ok(Outcome::Changed);
                }
            }
        }
        self.work = Some(work);
        Ok(Outcome::Ignored)
    }

    /// Gives up the reading, and returns whether a new collection goes with that.
    pub fn stop(&mut self, cx: &mut Context) -> bool {
        match self.work.take() {
            Some(Work::Importing(id, _, _, pieces)) if !import::is_kept(&id, &cx.store) => {
                pieces.forget(pieces.count(), cx)
            }
            Some(Work::Naming(..)) => {}
            Some(Work::Importing(id, ..) | Work::Reopening(id, _)) => {
                self.declined = Some(id);
                return false;
            }
            None => return false,
        }
        true
    }

    /// Drops the set that the last file brought, if it was new.
    pub fn withdraw(&mut self, cx: &mut Context) {
        self.stop(cx);
        self.brought.take().iter().for_each(|id| library::forget(id, cx));
    }
}
