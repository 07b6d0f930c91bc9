//! What the editor's buttons do.

use super::command::Command;
use super::selection::Selection;
use super::state::Editor;
use super::tool::Tool;
use super::{sheet, text};
use crate::game::{Context, Effect, Reply, Undoing};
use crate::sokoban::rules::level::Level;
use crate::sokoban::rules::sketch::Sketch;
use crate::sokoban::saves::drawing::{Details, Drawing};
use crate::sokoban::saves::kept::LevelInPlay;
use crate::sokoban::saves::library::{self, Source};
use crate::sokoban::saves::{own, text as names};

impl Editor {
    pub(super) fn command(&mut self, command: Command, cx: &mut Context) -> Reply {
        self.lift_pen(cx);
        match (command, self.level()) {
            (Command::Undo, _) => self.step(Undoing::Undo, cx),
            (Command::Redo, _) => self.step(Undoing::Redo, cx),
            (Command::NewLevel, _) => {
                let Details { author, set, .. } = self.details.clone();
                self.load(Details { author, set, ..Details::default() }, &sheet::room(), cx);
            }
            (Command::Tool(index), _) => {
                let Some(&tool) = Tool::ALL.get(index) else { return Reply::Ignored };
                self.tool = tool;
                self.deselect();
                cx.announce(tool.name());
            }
            (Command::Rotate, _) => self.reshape(Sketch::turned, cx),
            (Command::Mirror, _) => self.reshape(sheet::mirrored, cx),
            (Command::Flip, _) => self.reshape(sheet::flipped, cx),
            (Command::Duplicate, _) => self.change_selection(&Selection::duplicate, cx),
            (Command::Clear, _) => {
                self.selection.take().into_iter().for_each(|it| self.replace(it.without_piece(), cx))
            }
            (Command::Keep | Command::KeepCopy | Command::Try, Err(fault)) => cx.notice(fault),
            (Command::Keep, Ok(level)) => self.keep(&level, &self.details.kept_as.clone(), cx),
            (Command::KeepCopy, Ok(level)) => self.keep(&level, "", cx),
            (Command::Try, Ok(level)) => {
                let Some(trial) = LevelInPlay::new(self.details.lone_set(Source::Draft, &level), 0) else {
                    return Reply::Ignored;
                };
                cx.request(Effect::StopThinking);
                cx.request(Effect::Push(trial.write().record));
            }
            (Command::Done, _) => {
                if self.is_edited {
                    cx.request(Effect::Confirm(text::LEFT.into()));
                }
                cx.request(Effect::Pop(String::new()));
            }
            (Command::CopyLevel, _) => cx.request(Effect::Copy(self.sketch.cropped().text("\n") + "\n")),
        }
        Reply::Changed
    }

    /// Acts on the selection or, without one, on the whole sheet.
    fn reshape(&mut self, change: fn(&Sketch) -> Sketch, cx: &mut Context) {
        if self.selection.is_some() {
            self.change_selection(&|selection| selection.reshape(change), cx);
        } else {
            self.replace(change(&self.sketch), cx);
        }
    }

    pub(super) fn change_selection(&mut self, change: &dyn Fn(&mut Selection), cx: &mut Context) {
        let Some(selection) = &mut self.selection else { return };
        change(selection);
        let (sheet, corner) = (selection.sheet(), (selection.x, selection.y));
        self.replace(sheet, cx);
        (self.cursor, self.anchor) = (corner.1 * self.sketch.width + corner.0, None);
        cx.announce(self.selection_words());
    }

    pub(super) fn selection_words(&self) -> String {
        self.selection.as_ref().map_or(text::HOW_TO_SELECT.into(), |Selection { x, y, piece, .. }| {
            text::SELECTED.with(&[&piece.width, &piece.height, &self.sketch.place(y * self.sketch.width + x)])
        })
    }

    fn keep(&mut self, level: &Level, earlier: &str, cx: &mut Context) {
        let (entry, set) = (self.details.entry(level.to_string()), library::short(&self.details.set));
        let (key, replaced) = own::keep(entry, level.key(), &set, earlier, cx);
        // The board that it had before is still to be found in My games.
        if let Some(replaced) = replaced.filter(|replaced| replaced.entry.level().as_ref() != Ok(level)) {
            cx.request(Effect::Shelve(Drawing { is_edited: true, ..Drawing::of_own(&replaced) }.write()));
        }
        self.details.kept_as = key;
        cx.request(Effect::Confirm(text::KEPT.with(&[&if set.is_empty() {
            names::MY_LEVELS.get()
        } else {
            &set
        }])));
    }
}
