//! The dialog of a level's snapshots: naming the position on the board, and returning to one.

use super::contract::{LevelDialog, Outcome};
use super::solutions::{MOST_LISTED, is_finished};
use crate::game::{Context, Dialog, Effect, Env, Event, Icon, Widget, shared_text};
use crate::sokoban::rules::history::{Credit, History};
use crate::sokoban::saves::library;
use crate::sokoban::saves::snapshots::Snapshot;
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::{paint, text};

crate::commands! {
    /// All but the first have an index into the list.
    enum Choice {
        Take = "snapshot-name",
        Return(usize) = "return-to",
        Delete(usize) = "delete-snapshot",
        Restore(usize) = "restore-snapshot",
    }
}

crate::texts! {
    TAKE = "Save this position" | "Salvar esta posição" | "Guardar esta posición";
    UNNAMED = "Position {0}" | "Posição {0}" | "Posición {0}";
    TAKEN = "“{0}” is saved." | "“{0}” foi salva." | "“{0}” está guardada.";
    MOVE_FIRST = "Make some moves. Then name the position here, and return to it whenever you like."
        | "Dê alguns passos. Depois dê um nome à posição aqui e volte a ela quando quiser."
        | "Da algunos pasos. Luego pon nombre a la posición aquí y vuelve a ella cuando quieras.";
    FROM_FILE = "From the file" | "Do arquivo" | "Del archivo";
    DELETED = "“{0}” is deleted." | "“{0}” foi excluída." | "“{0}” se ha eliminado.";
}

pub(super) struct Snapshots {
    name: String,
    /// Each with whether it was deleted since the dialog opened.
    listed: Vec<(Snapshot, bool)>,
}

impl Snapshots {
    pub fn new(play: &Play, env: &Env) -> Self {
        let mut listed: Vec<_> = Snapshot::all(play.level(), &env.store).into_iter().rev().collect();
        for saved in play.set.entries()[play.index].solutions.iter().take(MOST_LISTED) {
            let game = History::of_moves(play.level(), &saved.moves, Credit::Borrowed).ok();
            let is_new = |game: &History| {
                !is_finished(game)
                    && listed.iter().all(|own| own.name != saved.title || own.game.lurd() != game.lurd())
            };
            let snapshot = |game| Snapshot { name: library::short(&saved.title), game, key: String::new() };
            listed.extend(game.filter(is_new).map(snapshot));
        }
        Self { name: String::new(), listed: listed.into_iter().map(|snapshot| (snapshot, false)).collect() }
    }

    fn row(&self, index: usize) -> Widget {
        let (Snapshot { name, game, key }, is_deleted) = &self.listed[index];
        if *is_deleted {
            let undo = Widget::action(Choice::Restore(index), Icon::UNDO, shared_text::UNDO);
            return Widget::bar(vec![Widget::text(DELETED.with(&[name])).quiet(), undo])
                .class("saved")
                .class("gone");
        }
        let picture = Widget::picture("", 104, 88, |painter, area| {
            paint::thumbnail_at(painter, area, game.level(), game.position())
        });
        let counts = if game.is_reverse() { text::COUNTS_BACK } else { text::COUNTS };
        let mut words = vec![
            Widget::text(name).strong(),
            Widget::text(counts.with(&[&game.played().len(), &game.pushes()])).quiet(),
        ];
        words.extend(key.is_empty().then(|| Widget::text(FROM_FILE).quiet()));
        let mut row = vec![Widget::card(Choice::Return(index), vec![picture, Widget::column(words)])];
        row.extend(
            (!key.is_empty()).then(|| {
                Widget::action(Choice::Delete(index), Icon::DELETE, shared_text::DELETE).icon_only()
            }),
        );
        Widget::bar(row).class("saved")
    }
}

impl LevelDialog for Snapshots {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome {
        match (Choice::of(event), *event) {
            (_, Event::Input("snapshot-name", name)) => self.name = name.into(),
            (_, Event::Stored) => self.listed = Self::new(play, cx).listed,
            (Some(Choice::Take), _) if !play.history().played().is_empty() => {
                let name = Some(library::short(&self.name)).filter(|name| !name.is_empty());
                let is_new = |name: &String| self.listed.iter().all(|(other, _)| other.name != *name);
                let name = name
                    .or_else(|| (1..).map(|number: usize| UNNAMED.with(&[&number])).find(is_new))
                    .unwrap_or_default();
                cx.request(Effect::Confirm(TAKEN.with(&[&name])));
                Snapshot::new(name, play.history(), cx).keep(cx);
                return Outcome::Closed;
            }
            (Some(Choice::Return(index)), _) if index < self.listed.len() => {
                play.go_to_end_of(&self.listed[index].0.game, cx);
                return Outcome::Closed;
            }
            (Some(choice @ (Choice::Delete(index) | Choice::Restore(index))), _) => {
                let own = self.listed.get_mut(index).filter(|listed| !listed.0.key.is_empty());
                let Some((snapshot, is_deleted)) = own else { return Outcome::Ignored };
                *is_deleted = choice == Choice::Delete(index);
                if *is_deleted { cx.forget(&snapshot.key) } else { snapshot.keep(cx) }
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Changed
    }

    fn dialog(&self, play: &Play, _env: &Env) -> Dialog {
        let mut body = vec![if play.history().played().is_empty() {
            Widget::text(MOVE_FIRST).quiet()
        } else {
            let field = Widget::field("snapshot-name", text::NAME_FIELD, &self.name)
                .limited_to(library::LONGEST_NAME);
            Widget::column(vec![field, Widget::action(Choice::Take, Icon::CAMERA, TAKE).primary()])
        }];
        body.extend((0..self.listed.len()).map(|index| self.row(index)));
        Dialog::new(text::SNAPSHOTS, body)
    }
}
