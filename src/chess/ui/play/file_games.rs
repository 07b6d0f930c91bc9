//! Going from one game of a file to the next.

use super::command::Command;
use super::library::Library;
use super::mode::Mode;
use super::{ChessScreen, text};
use crate::chess::saves::files;
use crate::game::{Context, Env, Icon, View, Widget, shared_text};

impl ChessScreen {
    /// The file that the game is from, once all of it has been read.
    pub(super) fn own_file(&self) -> Option<&Library> {
        let file = self.session.file()?;
        self.library.as_ref().filter(|library| library.id == file && library.progress().is_none())
    }

    /// The game's place in its file, and how many that has.
    pub(super) fn place_in_file(&self, env: &Env) -> Option<(usize, usize)> {
        let index = self.session.index_in_file().filter(|_| self.has_file(env))?;
        Some((index, self.session.file_length)).filter(|(index, count)| index < count)
    }

    pub(super) fn turn_game(&mut self, is_forward: bool, env: &Env) -> bool {
        self.wanted_game = self.place_in_file(env).and_then(|(index, count)| {
            index.checked_add_signed(if is_forward { 1 } else { -1 }).filter(|&index| index < count)
        });
        self.wanted_game.is_some()
    }

    /// Opens the game that was asked for, as soon as its file is at hand.
    pub(super) fn follow_file(&mut self, cx: &mut Context) {
        if self.wanted_game.is_some() {
            self.fetch_library(cx);
        }
        if let Some(index) = self.wanted_game.filter(|_| self.own_file().is_some()) {
            self.wanted_game = None;
            self.choose(index, cx);
            cx.announce(crate::chess::format::describe_game(self.table().record()));
        }
        self.wanted_game.take_if(|_| self.session.source.is_none());
        if let Some(length) = self.own_file().map(Library::len) {
            self.session.file_length = length;
        }
    }

    /// A link's file is kept like any other, since another tab and My games resume its games without the link.
    pub(super) fn keep_file(&self, cx: &mut Context) {
        if let Some(file) = self.own_file().filter(|file| !files::is_kept(&file.id, &cx.store)) {
            files::keep(&file.id, &file.pgn, &mut files::pieces(&file.id), cx);
        }
    }

    /// Previous, "2 of 14" and Next. Where they have no room, a label still gives the place.
    pub(super) fn add_file_bar(&self, view: &mut View, env: &Env) {
        let Some((index, count)) = self.place_in_file(env) else { return };
        let place = shared_text::PLACE.with(&[&(index + 1), &count]);
        let turn = |command, icon, label| Widget::action(command, icon, label).icon_only();
        let bar = Widget::row(vec![
            turn(Command::PreviousGame, Icon::PREVIOUS, text::PREVIOUS_GAME).disabled(index == 0),
            Widget::action(Command::FileGames, Icon::GRID, &place)
                .named(format!("{place}: {}", text::GAME_LIST)),
            turn(Command::NextGame, Icon::NEXT, text::NEXT_GAME).disabled(index + 1 == count),
        ]);
        view.panel.insert(0, bar.class("file-bar").foremost());
        view.best = place;
        let is_at_end = self.session.has_moves() && self.table().shown() == self.table().record().end();
        if is_at_end && index + 1 < count && self.mode != Mode::Write {
            let next = Widget::action(Command::NextGame, Icon::NEXT, text::NEXT_GAME);
            view.panel.push(next.primary().stand_in().class("shortcut"));
        }
    }
}
