//! The frame's own commands.

use super::command::{Command, FOR_SCRIPTS};
use super::notice::Remedy;
use super::state::{Errand, FrameDialog};
use super::{Arcade, Edition, Request};
use crate::game::{Common, Effect, Event, Options, Reply, daily, split_command};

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
        if self.list_command(event) || self.daily_command(event) {
            return Reply::Changed;
        }
        match (own, common) {
            (Some(command), _) => return self.own_command(command),
            (_, Some(Common::Share)) => self.show_dialog(Some(FrameDialog::Share)),
            (_, Some(Common::Embed)) => self.show_dialog(Some(FrameDialog::Embed)),
            (_, Some(Common::Settings)) => self.show_dialog(Some(FrameDialog::Settings)),
            (_, Some(Common::Choices)) if self.view().choices.is_empty() => return Reply::Ignored,
            (_, Some(Common::Choices)) => self.show_dialog(Some(FrameDialog::Choices)),
            (_, Some(Common::Close)) if self.dialog.is_some() => self.show_dialog(None),
            (_, Some(Common::Dismiss)) => self.notice.clear(),
            (_, Some(Common::OpenFile)) => self.request(Effect::ChooseFile),
            (_, Some(Common::CopyText(text))) => self.request(Effect::Copy(text)),
            (_, Some(Common::SendLink(url))) => self.request(Effect::ShareLink(url)),
            (_, Some(Common::Close | Common::ShowResult) | None) => {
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
            Command::ShareResult => self.share_result(),
            Command::Calendar => self.show_dialog(Some(FrameDialog::Calendar(self.env.today()))),
            Command::Statistics => {
                self.show_dialog(Some(FrameDialog::Statistics(Vec::new())));
                self.update_statistics();
            }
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
            Command::CancelReading => self.cancel_reading(),
            Command::AboutFile => {
                self.notice.clear();
                self.show_dialog(Some(FrameDialog::File));
            }
            Command::Retry => self.requests.push(Request::RetryWorkers),
            Command::FetchFile => self.fetch_file_again(),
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
        // On the picker the games of the day have buttons of their own.
        let is_at_daily = |&index: &usize| self.slots[index].address.get(daily::PARAMETER).is_some();
        if let Some(index) = index.filter(|_| self.current.is_none()).filter(is_at_daily) {
            self.follow_link(index, &Options::default());
        }
        self.go_to(index);
        self.requests.push(Request::FocusBoard);
    }
}
