//! The frame's dialogs, which are alike in every game.

use super::command::Command;
use super::state::FrameDialog;
use super::{Arcade, result, statistics, text, today};
use crate::game::{
    Away, Common, Dialog, Event, Icon, Options, Purpose, Reply, Screen, View, Widget, shared_text,
};

/// The least of the limits that chat programs set for a message.
const LONGEST_MESSAGE: usize = 2000;

impl Arcade {
    /// Shows text for the player to copy, where the clipboard or downloads are denied.
    pub fn show_to_copy(&mut self, text: String) {
        self.show_dialog(Some(FrameDialog::Copy(text)));
    }

    pub(super) fn show_dialog(&mut self, dialog: Option<FrameDialog>) {
        let was_open = std::mem::replace(&mut self.dialog, dialog).is_some();
        self.env.shows_choices = self.dialog == Some(FrameDialog::Choices);
        match (was_open, self.dialog.is_some()) {
            (false, true) => self.tell_current(&Event::Away(Away::Distracted)),
            (true, false) => self.tell_current(&Event::Back(Away::Distracted)),
            _ => Reply::Ignored,
        };
        self.damage = Reply::Changed;
    }

    /// The address of what is on screen.
    pub(super) fn address_of(&self, link: fn(&dyn Screen) -> Options) -> String {
        match (self.game(), self.screen()) {
            (Some(game), Some(screen)) => self.env.url(game, &link(screen)),
            _ => self.env.device.page_url.clone(),
        }
    }

    /// The frame's dialog, with the game's part taken from its view, or else the game's own.
    pub(super) fn open_dialog(&self, view: &mut View) -> Option<Dialog> {
        let Some(dialog) = &self.dialog else { return view.dialog.take() };
        Some(match dialog {
            FrameDialog::Menu => Dialog::new(text::MENU, self.menu(view)),
            FrameDialog::Settings => Dialog::new(text::SETTINGS, self.settings_dialog()),
            FrameDialog::Choices => {
                let title = way_to_choices(view).and_then(|button| button.children.last());
                let title = title.map_or(text::OPTIONS.into(), |label| label.text.clone());
                let wide = view.choices.iter().any(|widget| widget.has_class("gallery"));
                Dialog { wide, ..Dialog::new(title, std::mem::take(&mut view.choices)) }
            }
            FrameDialog::Calendar(day) => self.calendar(*day),
            FrameDialog::Statistics(sections) => statistics::dialog(sections),
            FrameDialog::Result(text) => result::dialog(text),
            FrameDialog::Help => Dialog::new(text::HELP, self.help()),
            FrameDialog::Share | FrameDialog::Embed if !view.why_no_link.is_empty() => {
                let title = if *dialog == FrameDialog::Share { shared_text::SHARE } else { text::EMBED };
                Dialog::new(
                    title,
                    [vec![Widget::warning(&view.why_no_link)], std::mem::take(&mut view.sharing)].concat(),
                )
            }
            FrameDialog::Share => {
                let (url, mut body) = (self.address_of(|screen| screen.link(Purpose::Share)), Vec::new());
                if url.len() > LONGEST_MESSAGE {
                    body.push(Widget::warning(shared_text::LONG_LINK.with(&[&url.len()])));
                    body.extend(view.instead_of_link.take());
                }
                body.extend(self.has_site().then(|| Widget::link(&url)));
                body.append(&mut view.sharing);
                Dialog::new(shared_text::SHARE, body)
            }
            FrameDialog::Embed => self.embed_dialog(),
            FrameDialog::Games => self.list_dialog(),
            FrameDialog::File => Dialog::new(text::ABOUT_FILE, self.file_dialog()),
            FrameDialog::Erase => {
                let mut dialog = Dialog::confirm(
                    text::ERASE,
                    text::ERASE_QUESTION,
                    Widget::button(Command::EraseConfirmed, text::ERASE),
                );
                dialog.body.insert(1, Widget::action(Command::Export, Icon::DOWNLOAD, text::EXPORT_FIRST));
                dialog
            }
            FrameDialog::Copy(copy) => {
                Dialog::new(shared_text::COPY, vec![Widget::fixed_text("copy", text::COPY_BY_HAND, copy)])
            }
        })
    }

    /// Those about the game on screen, those that lead to the player's records, and those that every menu ends with.
    pub(super) fn frame_buttons(&self) -> [Vec<Widget>; 3] {
        let (sound_icon, sound_label) =
            if self.settings.sound { (Icon::SOUND, text::MUTE) } else { (Icon::MUTED, text::UNMUTE) };
        let offer =
            |is_offered: bool, command, icon, label| is_offered.then(|| Widget::action(command, icon, label));
        let common = |command: Common, icon, label| Widget::action(command, icon, label);
        // The reader's other games would take the place of an author's.
        let is_authors = self.env.embedded && self.authors_start().is_some();
        let groups = [
            vec![
                offer(self.authors_start().is_some(), Command::StartOver, Icon::FIRST, text::START_OVER),
                self.file_button(),
            ],
            vec![
                offer(self.current.is_some() && !is_authors, Command::MyGames, Icon::CLOCK, text::MY_GAMES),
                offer(self.has_dailies() && !is_authors, Command::Calendar, Icon::CALENDAR, today::DAILIES),
                offer(self.has_picker, Command::Statistics, Icon::CHART, text::STATISTICS),
            ],
            vec![
                self.has_site().then(|| common(Common::Share, Icon::SHARE, shared_text::SHARE)),
                (!self.env.embedded).then(|| common(Common::Embed, Icon::EMBED, text::EMBED)),
                offer(true, Command::Mute, sound_icon, sound_label),
                offer(self.browser.can_full_screen, Command::FullScreen, Icon::EXPAND, text::FULL_SCREEN),
                Some(common(Common::Settings, Icon::SETTINGS, text::SETTINGS)),
                offer(true, Command::Help, Icon::HELP, text::HELP),
            ],
        ];
        groups.map(|group| group.into_iter().flatten().collect())
    }

    fn menu(&self, view: &mut View) -> Vec<Widget> {
        let [mut this_game, records, common] = self.frame_buttons();
        let needs_way = !view.choices.is_empty() && way_to_choices(view).is_none();
        let (mut own, mut drawer) = (std::mem::take(&mut view.menu), std::mem::take(&mut view.panel));
        own.retain(|button| button.attribute("aria-disabled").is_none());
        drawer.retain(|part| !part.has_class("vacant"));
        let (last, drawer) =
            drawer.into_iter().partition(|part| part.has_class("flow") || part.has_class("last-in-menu"));
        let elsewhere =
            Widget::extract(&mut own, &|it| it.has_class("for-full-page") || it.has_class("leaves-start"));
        this_game.append(&mut own);
        this_game.extend(needs_way.then(|| Widget::action(Common::Choices, Icon::SETTINGS, text::OPTIONS)));
        let mut groups = [this_game, elsewhere];
        if groups.iter().any(|group| group.len() < 2) {
            groups = [groups.concat(), Vec::new()];
        } else {
            for (group, title) in groups.iter_mut().zip([text::THIS_GAME, text::SOMETHING_ELSE]) {
                group.insert(0, Widget::heading(title));
            }
        }
        let [this_game, elsewhere] = groups;
        let groups = [
            ("drawer", drawer),
            ("menu", this_game),
            ("menu", elsewhere),
            ("menu tiles", [records, common].concat()),
            ("drawer", last),
        ];
        let group = |(class, widgets)| Widget::element("div").class("column").class(class).holding(widgets);
        groups.into_iter().filter(|group| !group.1.is_empty()).map(group).collect()
    }

    fn settings_dialog(&self) -> Vec<Widget> {
        let mut body = self.setting_widgets();
        body.push(Widget::heading(text::YOUR_DATA));
        let mut data = vec![Widget::action(Command::Export, Icon::DOWNLOAD, text::EXPORT)];
        data.extend((!self.env.embedded).then(|| Widget::action(Common::OpenFile, Icon::OPEN, text::IMPORT)));
        data.push(Widget::action(Command::Erase, Icon::DELETE, text::ERASE).danger());
        body.push(Widget::row(data));
        body
    }

    fn help(&self) -> Vec<Widget> {
        let paragraphs = match self.current {
            Some(index) => self.slots[index].game.help(&self.env),
            None => vec![text::ABOUT, text::ABOUT_FILES],
        };
        paragraphs.into_iter().map(Widget::text).collect()
    }
}

fn way_to_choices(view: &View) -> Option<&Widget> {
    view.toolbar.iter().chain(&view.menu).find(|button| button.has_class("opens-choices"))
}
