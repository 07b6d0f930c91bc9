//! "My games": the list of the open game's kept games, and the details of one.

use super::state::{FrameDialog, GameList};
use super::{Arcade, Request, backup, text, today};
use crate::game::{self, append, fingerprint, kept_shelf, latest_first, shared_text, start_of};
use crate::game::{
    Common, Context, Cover, Dialog, Effect, Env, Event, Icon, Kept, Rect, Screen, Store, Summary, Widget,
};

const PICTURE: Rect = Rect::new(0.0, 0.0, 80.0, 80.0);
const LONGEST_NAME: usize = 80;

crate::commands! {
    /// Each with a kept game's id.
    enum Command {
        Resume(String) = "saved",
        Details(String) = "saved-details",
        Review(String) = "saved-review",
        Export(String) = "saved-export",
        Delete(String) = "saved-delete",
        Restore(String) = "saved-restore",
    }
}

impl Arcade {
    pub(super) fn show_list(&mut self) {
        self.show_dialog(Some(FrameDialog::Games));
        self.game_list = GameList::default();
        self.storage.fetch(&self.shelf(), &mut self.env);
        self.update_list();
    }

    /// Works out the summaries of the games in sight.
    pub(super) fn update_list(&mut self) {
        if self.dialog != Some(FrameDialog::Games) {
            return;
        }
        let (listed, mut summaries) = (self.listed(), Vec::new());
        let chosen = listed.iter().filter(|game| self.game_list.chosen.as_deref() == Some(game.0));
        for (_, kept) in listed[self.game_list.pager.range(listed.len())].iter().chain(chosen) {
            let hash = fingerprint(kept.record.as_bytes());
            let known = self.game_list.summaries.iter().find(|known| known.0 == hash).cloned();
            summaries
                .push(known.unwrap_or_else(|| {
                    (hash, self.look_at(kept.record, &|screen, env| screen.summary(env)))
                }));
        }
        self.game_list.summaries = summaries;
    }

    /// Opens a record in a world of its own, the size of a picture.
    fn look_at<T>(&self, record: &str, look: &dyn Fn(&dyn Screen, &Env) -> T) -> Option<T> {
        let Env { wall_clock, theme, assist, .. } = self.env;
        let mut env = Env {
            wall_clock,
            theme,
            assist,
            device: self.env.device.clone(),
            area: PICTURE,
            pixel_ratio: 4.0,
            ..Env::default()
        };
        let screen = self.slots[self.current?].game.resume(record, None, &mut Context::new(&mut env))?;
        Some(look(&*screen, &env))
    }

    fn shelf(&self) -> String {
        kept_shelf(self.game().unwrap_or_default())
    }

    /// The latest first. One that was just deleted keeps its place, to be had back.
    fn listed(&self) -> Vec<(&str, Kept<'_>)> {
        let deleted = self.game_list.deleted.iter().map(|(id, value)| (&**id, &**value));
        let deleted = deleted.filter(|(id, _)| self.env.store.get(&(self.shelf() + id)).is_none());
        let mut listed = latest_first(self.env.store.at_hand(&self.shelf()).chain(deleted));
        listed.retain(|(_, kept)| !kept.is_blank);
        listed
    }

    fn summary(&self, kept: &Kept) -> Option<&Summary> {
        let hash = fingerprint(kept.record.as_bytes());
        self.game_list.summaries.iter().find(|known| known.0 == hash)?.1.as_ref()
    }

    /// Returns whether the event came from the list's fields.
    pub(super) fn list_input(&mut self, event: &Event) -> bool {
        if self.dialog != Some(FrameDialog::Games) {
            return false;
        }
        if let (Event::Input("saved-name", name), Some(id)) = (event, &self.game_list.chosen) {
            let key = self.shelf() + id;
            let name = start_of(name, LONGEST_NAME).into();
            if let Some(value) =
                self.env.store.get(&key).and_then(Kept::read).map(|kept| self.signed(Kept { name, ..kept }))
            {
                self.with_context(|cx| cx.save(&key, &value));
            }
        } else if !self.game_list.pager.update(event) {
            return false;
        }
        self.update_list();
        true
    }

    /// Returns whether the command was the list's.
    pub(super) fn list_command(&mut self, event: &Event) -> bool {
        let Some(index) = self.current.filter(|_| self.dialog == Some(FrameDialog::Games)) else {
            return false;
        };
        // Enter in the name's field is done with it, as Close is.
        let is_done = Common::of(event) == Some(Common::Close) || *event == Event::Command("saved-name", "");
        match Command::of(event) {
            None if is_done && let Some(id) = self.game_list.chosen.take() => {
                self.focus(&Command::Details(id))
            }
            None => return self.list_input(event),
            Some(Command::Details(id)) => self.game_list.chosen = Some(id),
            Some(Command::Resume(id)) => self.leave_for_kept(index, &id),
            Some(Command::Review(id)) => {
                let review = self
                    .listed()
                    .iter()
                    .find(|game| game.0 == id)
                    .and_then(|(_, kept)| self.summary(kept)?.review.clone());
                self.leave_for_kept(index, &id);
                review.into_iter().for_each(|command| _ = self.run(&command));
            }
            Some(Command::Export(id)) => self.export_kept(&(self.shelf() + &id)),
            Some(Command::Delete(id)) => self.delete_kept(index, id),
            Some(Command::Restore(id)) => {
                let key = self.shelf() + &id;
                if let Some(at) = self.game_list.deleted.iter().position(|deleted| deleted.0 == id) {
                    let (_, value) = self.game_list.deleted.remove(at);
                    self.with_context(|cx| cx.save(&key, &value));
                    self.confirm(text::RESTORED.into());
                    if self.game_list.deleted_in_play.take_if(|in_play| *in_play == id).is_some() {
                        self.resume_kept(index, &id);
                    }
                }
            }
        }
        self.update_list();
        true
    }

    fn focus(&mut self, command: &dyn game::Command) {
        self.requests.push(Request::FocusButton(command.text()));
    }

    fn leave_for_kept(&mut self, index: usize, id: &str) {
        self.show_dialog(None);
        self.resume_kept(index, id);
        self.requests.push(Request::FocusBoard);
    }

    fn resume_kept(&mut self, index: usize, id: &str) {
        let Some(mut layer) = self.resume_layer(index, &(self.shelf() + id), None) else { return };
        layer.0.is_guarded = true;
        if layer.0.screen.covers() == Cover::Nothing {
            self.leave_link(index);
        }
        while self.slots[index].layers.len() > 1 {
            self.pop(index, "");
        }
        self.push(index, layer);
        self.write_place(index);
    }

    fn export_kept(&mut self, key: &str) {
        let Some(value) = self.env.store.get(key) else { return };
        let file = Kept::read(value)
            .and_then(|kept| self.look_at(kept.record, &|screen, env| screen.export(env))?);
        let alone =
            || ("gridcade-game.txt".into(), backup::write(&mut [(key, &*Store::wrap(value))].into_iter()));
        let (name, text) = file.unwrap_or_else(alone);
        self.request(Effect::Download { name, text });
    }

    fn delete_kept(&mut self, index: usize, id: String) {
        let key = self.shelf() + &id;
        let Some(value) = self.env.store.get(&key).map(String::from) else { return };
        self.game_list.deleted.retain(|deleted| deleted.0 != id);
        self.game_list.deleted.push((id.clone(), value));
        self.game_list.chosen = None;
        self.with_context(|cx| cx.forget(&key));
        self.request(Effect::Announce(text::DELETED.into()));
        self.focus(&Command::Restore(id.clone()));
        // On screen, its next change would keep it again.
        if self.slots[index].layers.iter().any(|layer| layer.key.as_ref() == Some(&key)) {
            self.game_list.deleted_in_play = Some(id);
            self.drop_screens(index);
            self.reopen(index, &self.slots[index].address.clone());
        }
    }

    pub(super) fn list_dialog(&self) -> Dialog {
        let listed = self.listed();
        if let Some((id, kept)) = listed.iter().find(|game| self.game_list.chosen.as_deref() == Some(game.0))
        {
            return self.details(id, kept);
        }
        let mut body: Vec<_> = listed[self.game_list.pager.range(listed.len())]
            .iter()
            .map(|(id, kept)| self.row(id, kept))
            .collect();
        body.extend(self.game_list.pager.controls(listed.len()));
        if !self.env.store.is_complete(&self.shelf()) {
            body.push(if self.is_reading() {
                Widget::text(text::READING).quiet()
            } else {
                Widget::warning(text::NO_ARCHIVE)
            });
        } else if listed.is_empty() {
            body.push(Widget::text(text::NO_GAMES));
        }
        Dialog::new(text::MY_GAMES, body)
    }

    /// Its picture, and its name, result and date.
    fn face(&self, kept: &Kept) -> Vec<Widget> {
        let Some(summary) = self.summary(kept) else { return vec![Widget::text(text::DAMAGED_GAME)] };
        let name = kept.name.trim();
        let mut details = String::from(if name.is_empty() { "" } else { &summary.title });
        append(&mut details, " · ", &self.when(kept.time));
        let mut lines = vec![Widget::text(if name.is_empty() { &summary.title } else { name }).strong()];
        lines.extend((!summary.result.is_empty()).then(|| Widget::text(&*summary.result)));
        lines.push(Widget::text(details).quiet());
        vec![Widget::painted("", PICTURE, summary.picture.clone()), Widget::column(lines)]
    }

    fn row(&self, id: &str, kept: &Kept) -> Widget {
        let key = self.shelf() + id;
        if self.env.store.get(&key).is_none() {
            let restore = Widget::action(Command::Restore(id.into()), Icon::UNDO, shared_text::UNDO);
            return Widget::bar(vec![Widget::text(text::DELETED), restore]).class("saved gone");
        }
        let is_open = self
            .current
            .is_some_and(|index| self.slots[index].layers.last().is_some_and(|top| top.key == Some(key)));
        Widget::bar(vec![
            Widget::card(Command::Resume(id.into()), self.face(kept)).with("data-saved", id).current(is_open),
            Widget::column(vec![
                Widget::action(Command::Details(id.into()), Icon::MORE, text::MORE).icon_only(),
                Widget::action(Command::Delete(id.into()), Icon::DELETE, shared_text::DELETE).icon_only(),
            ]),
        ])
        .class("saved")
    }

    fn details(&self, id: &str, kept: &Kept) -> Dialog {
        let mut actions = vec![Widget::action(Command::Export(id.into()), Icon::DOWNLOAD, text::EXPORT)];
        if self.summary(kept).is_some_and(|summary| summary.review.is_some()) {
            actions.insert(0, Widget::action(Command::Review(id.into()), Icon::CHART, text::REVIEW));
        }
        actions.push(Widget::action(Command::Delete(id.into()), Icon::DELETE, shared_text::DELETE).danger());
        let body = vec![
            Widget::row(self.face(kept)).class("saved"),
            Widget::field("saved-name", text::NAME_IT, &kept.name).limited_to(LONGEST_NAME),
            Widget::row(actions),
            Widget::action(Command::Resume(id.into()), Icon::PLAY, text::OPEN).primary(),
        ];
        Dialog::new(text::KEPT_GAME, body)
    }

    fn when(&self, time: u64) -> String {
        let minutes = self.env.local_minutes(time as f64);
        let day = match self.env.today().checked_sub(minutes / 1440) {
            Some(0) => text::TODAY.into(),
            Some(1) => text::YESTERDAY.into(),
            _ => today::date_with_year(minutes / 1440),
        };
        format!("{day}, {:02}:{:02}", minutes / 60 % 24, minutes % 60)
    }
}
