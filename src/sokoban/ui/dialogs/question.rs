//! What the level browser asks before it deletes, renames or moves something.

use crate::game::{Common, Context, Dialog, Env, Event, Icon, Widget, shared_text};
use crate::sokoban::saves::library::{self, Set, Source};
use crate::sokoban::saves::{own, text as names};
use crate::sokoban::ui::text;

crate::commands! {
    enum Answer {
        Delete = "delete:confirmed",
        Name = "set-name",
        /// One of the player's sets, by its place in the list. "My levels" is the first.
        Set(usize) = "to-set",
    }
}

crate::texts! {
    RENAME = "Rename" | "Renomear" | "Renombrar";
    MOVE = "Move to a set" | "Mover para uma série" | "Mover a una serie";
    NEW_SET = "A new set" | "Uma nova série" | "Una serie nueva";
    MOVE_THERE = "Move" | "Mover" | "Mover";
}

/// An index is that of one of the player's levels. An imported set is deleted whole.
pub(super) enum Question {
    Delete(usize),
    /// With the name as it is typed.
    Rename(String),
    Move(usize, String),
}

fn own_sets(env: &Env) -> Vec<String> {
    [vec![String::new()], own::set_names(&env.store)].concat()
}

impl Question {
    /// Returns whether the event was typing.
    pub fn take_typing(&mut self, event: &Event) -> bool {
        let (Self::Rename(name) | Self::Move(_, name), Event::Input("set-name", typed)) = (self, event)
        else {
            return false;
        };
        *name = (*typed).into();
        true
    }

    /// Carries out an answer, and returns the set to show then.
    pub fn answer(&self, event: &Event, set: &Set, cx: &mut Context) -> Option<Source> {
        let (index, target) = match (self, Answer::of(event)) {
            _ if Common::of(event) == Some(Common::Close) => return Some(set.source.clone()),
            (Self::Delete(index), Some(Answer::Delete)) => {
                set.delete(*index, cx);
                return Some(if set.is_mine() { set.source.clone() } else { Source::BuiltIn(0) });
            }
            (Self::Rename(name), Some(Answer::Name)) => return Some(set.rename(&library::short(name), cx)),
            (Self::Move(index, name), Some(Answer::Name)) => (index, library::short(name)),
            (Self::Move(index, _), Some(Answer::Set(place))) => (index, own_sets(cx).into_iter().nth(place)?),
            _ => return None,
        };
        set.own_level(*index, cx)?.move_to(&target, cx);
        Some(if set.entries().len() > 1 { set.source.clone() } else { Source::Mine(target) })
    }

    pub fn dialog(&self, set: &Set, env: &Env) -> Dialog {
        let naming = |label, name: &str, action| {
            let field = Widget::field("set-name", label, name).limited_to(library::LONGEST_NAME);
            Widget::row(vec![field, Widget::action(Answer::Name, Icon::CHECK, action).primary()])
        };
        match self {
            Self::Delete(index) => {
                let name = if set.is_mine() { set.level_name(*index) } else { set.title() };
                let action = Widget::button(Answer::Delete, shared_text::DELETE);
                Dialog::confirm(shared_text::DELETE, text::DELETE_QUESTION.with(&[&name]), action)
            }
            Self::Rename(name) => Dialog::new(RENAME, vec![naming(text::NAME_FIELD, name, RENAME)]),
            Self::Move(index, name) => {
                let others = own_sets(env)
                    .into_iter()
                    .enumerate()
                    .filter(|(_, name)| Source::Mine(name.clone()) != set.source);
                let button = |(place, name): (usize, String)| {
                    Widget::action(
                        Answer::Set(place),
                        Icon::OPEN,
                        if name.is_empty() { names::MY_LEVELS.into() } else { name },
                    )
                };
                let mut body = vec![Widget::text(set.level_name(*index)).strong()];
                body.extend(others.map(button));
                body.push(naming(NEW_SET, name, MOVE_THERE));
                Dialog::new(MOVE, body)
            }
        }
    }
}
