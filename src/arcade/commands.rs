//! The frame's own commands, and where a file goes.

use super::command::{Command, FOR_SCRIPTS};
use super::notice::Remedy;
use super::state::{Errand, FrameDialog};
use super::{Arcade, Edition, Request, backup, text};
use crate::game::{Common, Effect, Event, Reply, split_command, start_of};

/// How much of a file a game sees, to tell whether it is one of its own.
const SAMPLE_CHARACTERS: usize = 20_000;

impl Arcade {
    /// Runs a button's command, `name` or `name:argument`.
    pub fn run(&mut self, command: &str) -> Reply {
        let (name, argument) = split_command(command);
        self.handle(&Event::Command(name, argument))
    }

    /// As [`Self::run`], for `gridcade.command`, which reaches the documented commands only.
    pub fn run_for_script(&mut self, command: &str) -> Reply {
        let own = self.current.map_or(&[][..], |index| self.slots[index].game.script_commands());
        if FOR_SCRIPTS.contains(&command) || own.contains(&command) {
            self.run(command)
        } else {
            Reply::Ignored
        }
    }

    pub(super) fn command(&mut self, event: &Event) -> Reply {
        let (own, common) = (Command::of(event), Common::of(event));
        let keeps_menu =
            own == Some(Command::Mute) || matches!(common, Some(Common::Dismiss | Common::Close));
        if self.dialog == Some(FrameDialog::Menu) && !keeps_menu {
            self.show_dialog(None);
        }
        if self.list_command(event) {
            return Reply::Changed;
        }
        match (own, common) {
            (Some(command), _) => return self.own_command(command),
            (_, Some(Common::Settings)) => self.show_dialog(Some(FrameDialog::Settings)),
            (_, Some(Common::Close)) if self.dialog.is_some() => self.show_dialog(None),
            (_, Some(Common::Dismiss)) => self.notice.clear(),
            (_, Some(Common::OpenFile)) => self.request(Effect::ChooseFile),
            (_, Some(Common::CopyText(text))) => self.request(Effect::Copy(text)),
            (_, Some(Common::SendLink(url))) => self.request(Effect::ShareLink(url)),
            (_, Some(Common::Close) | None) => {
                let reply = self.tell_current(event);
                // A dialog that the game has just opened must not lie hidden behind the frame's.
                if self.dialog.is_some() && self.view().dialog.is_some() {
                    self.show_dialog(None);
                }
                return reply;
            }
        }
        Reply::Changed
    }

    fn own_command(&mut self, command: Command) -> Reply {
        match command {
            Command::Picker | Command::Game(_) if self.browser.edition == Edition::Post => {
                return Reply::Ignored;
            }
            Command::Picker => self.pick(None),
            Command::Game(id) => self.pick(self.index_of(&id)),
            Command::Menu => self.show_dialog(Some(FrameDialog::Menu)),
            Command::Help => self.show_dialog(Some(FrameDialog::Help)),
            Command::Share => self.show_dialog(Some(FrameDialog::Share)),
            Command::Embed => self.show_dialog(Some(FrameDialog::Embed)),
            Command::MyGames if self.current.is_none() => return Reply::Ignored,
            Command::MyGames => self.show_list(),
            Command::StartOver => {
                let Some((index, start)) = self.current.zip(self.authors_start()) else {
                    return Reply::Ignored;
                };
                self.arrive(index, &start.clone().fresh());
            }
            Command::EraseConfirmed if self.dialog == Some(FrameDialog::Erase) => self.erase(),
            Command::Erase | Command::EraseConfirmed => self.show_dialog(Some(FrameDialog::Erase)),
            Command::Retry => self.requests.push(Request::RetryWorkers),
            Command::Reload => self.reload(),
            Command::CopyInstead => {
                if let Some(Remedy::Copy(content)) = std::mem::take(&mut self.notice).remedy {
                    self.show_to_copy(content);
                }
            }
            Command::Mute => {
                return self.change_setting("frame-sound", if self.settings.sound { "0" } else { "1" });
            }
            Command::FullScreen => self.request(Effect::ToggleFullScreen),
            Command::Export => self.start_errand(Errand::Export),
        }
        Reply::Changed
    }

    fn pick(&mut self, index: Option<usize>) {
        self.notice.clear();
        self.go_to(index);
        self.requests.push(Request::FocusBoard);
    }

    /// Imports a backup, or gives the file to the game that knows its kind.
    pub(super) fn open_file(&mut self, name: &str, text: &str) -> Reply {
        self.notice.clear();
        if backup::is_backup(text) {
            self.start_errand(Errand::Import(text.into()));
            return Reply::Changed;
        }
        let sample = start_of(text, SAMPLE_CHARACTERS);
        let others = if self.has_picker { 0..self.slots.len() } else { 0..0 };
        let reader =
            self.current.into_iter().chain(others).find(|&index| self.slots[index].game.recognises(sample));
        self.go_to(reader.or(self.current));
        let mut reply = self.tell_current(&Event::File { name, text });
        // A screen that has no use for a file makes way for the game below it.
        while let Some(index) =
            self.current.filter(|&index| reply == Reply::Ignored && self.slots[index].layers.len() > 1)
        {
            self.pop(index, "");
            reply = self.tell(index, &Event::File { name, text });
        }
        if reply == Reply::Ignored && self.notice.text.is_empty() {
            self.notify(&text::UNKNOWN_FILE.with(&[&if name.is_empty() {
                text::PASTED_TEXT.get()
            } else {
                name
            }]));
        }
        Reply::Changed
    }

    /// Tells the player that a file is over the limit, or could not be read.
    pub fn refuse_file(&mut self, name: &str, is_too_large: bool) {
        let name = if name.is_empty() { text::PASTED_TEXT.get() } else { name };
        self.notify(&if is_too_large {
            crate::game::decode::too_large(name)
        } else {
            text::UNREADABLE.with(&[&name])
        });
    }
}
