//! The frame's own commands, and where a file goes.

use super::notice::Remedy;
use super::{Arcade, Edition, FrameDialog, Request, backup, text};
use crate::game::{Effect, Event, Reply, start_of};

/// How much of a file a game sees, to tell whether it is one of its own.
const SAMPLE_CHARACTERS: usize = 20_000;

impl Arcade {
    /// Runs a button's command, `name` or `name:argument`.
    pub fn run(&mut self, command: &str) -> Reply {
        let (name, argument) = command.split_once(':').unwrap_or((command, ""));
        self.handle(&Event::Command(name, argument))
    }

    pub(super) fn command(&mut self, name: &str, argument: &str) -> Reply {
        if self.dialog == Some(FrameDialog::Menu) && !matches!(name, "mute" | "dismiss" | "close") {
            self.show_dialog(None);
        }
        match name {
            "game" | "picker" if self.browser.edition == Edition::Post => return Reply::Ignored,
            "game" | "picker" => {
                self.notice.clear();
                self.go_to(self.index_of(argument));
                self.requests.push(Request::FocusBoard);
            }
            "menu" => self.show_dialog(Some(FrameDialog::Menu)),
            "settings" => self.show_dialog(Some(FrameDialog::Settings)),
            "help" => self.show_dialog(Some(FrameDialog::Help)),
            "share" => self.show_dialog(Some(FrameDialog::Share)),
            "embed" => self.show_dialog(Some(FrameDialog::Embed)),
            "erase" if argument == "confirmed" && self.dialog == Some(FrameDialog::Erase) => self.erase(),
            "erase" => self.show_dialog(Some(FrameDialog::Erase)),
            "close" if self.dialog.is_some() => self.show_dialog(None),
            "dismiss" => self.notice.clear(),
            "retry" => self.requests.push(Request::RetryWorkers),
            "reload" if self.notice.remedy == Some(Remedy::Reload) => self.reload(),
            "copy-instead" => {
                if let Some(Remedy::Copy(content)) = std::mem::take(&mut self.notice).remedy {
                    self.show_to_copy(content);
                }
            }
            "mute" => return self.change_setting("frame-sound", if self.settings.sound { "0" } else { "1" }),
            "full-screen" => self.request(Effect::ToggleFullScreen),
            "open-file" => self.request(Effect::ChooseFile),
            "copy-text" => self.request(Effect::Copy(argument.into())),
            "send-link" => self.request(Effect::ShareLink(argument.into())),
            "export" => self.export(),
            _ => {
                let reply = self.tell_current(&Event::Command(name, argument));
                // A dialog that the game has just opened must not lie hidden behind the frame's.
                if self.dialog.is_some()
                    && self.screen().is_some_and(|screen| screen.view(&self.env).dialog.is_some())
                {
                    self.show_dialog(None);
                }
                return reply;
            }
        }
        Reply::Changed
    }

    /// Imports a backup, or gives the file to the game that knows its kind.
    pub(super) fn open_file(&mut self, name: &str, text: &str) -> Reply {
        self.notice.clear();
        if backup::is_backup(text) {
            self.import(text);
            return Reply::Changed;
        }
        let sample = start_of(text, SAMPLE_CHARACTERS);
        let others = if self.has_picker { 0..self.slots.len() } else { 0..0 };
        let reader =
            self.current.into_iter().chain(others).find(|&index| self.slots[index].game.recognises(sample));
        self.go_to(reader.or(self.current));
        if self.tell_current(&Event::File { name, text }) == Reply::Ignored && self.notice.text.is_empty() {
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
