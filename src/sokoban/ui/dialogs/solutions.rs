//! The dialog of a level's solutions: the player's best, and those that came with it.

use super::contract::{LevelDialog, Outcome, notes};
use crate::game::{Context, Dialog, Effect, Env, Event, Icon, Widget};
use crate::sokoban::advice::meeting;
use crate::sokoban::rules::history::{Credit, History};
use crate::sokoban::rules::lurd;
use crate::sokoban::rules::step::Move;
use crate::sokoban::saves::bests::{Bests, Score};
use crate::sokoban::saves::library;
use crate::sokoban::ui::command::Command;
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::text;

crate::commands! {
    /// Each with an index into the list.
    enum Choice {
        Watch(usize) = "watch",
        Copy(usize) = "copy-solution",
    }
}

crate::texts! {
    BACKWARDS = "backwards" | "ao contrário" | "al revés";
}

/// Of those that came with the level.
pub(super) const MOST_LISTED: usize = 30;

/// Whether it is a solution, in either direction.
pub(super) fn is_finished(game: &History) -> bool {
    game.is_won()
        || game.is_reverse() && meeting::solution(game, &History::new(game.level().clone())).is_some()
}

pub(super) struct Solutions {
    /// A label for each, and its game unless that breaks the rules.
    listed: Vec<(String, Option<History>)>,
}

impl Solutions {
    pub fn new(play: &Play, env: &Env) -> Self {
        let level = play.level();
        let label = |title: &str, moves: &[Move]| match Score::of(moves).to_string() {
            score if title.contains(&score) => title.into(),
            score => [title, " · ", &score].concat(),
        };
        let (mut listed, read) =
            (Vec::new(), |moves: &str| History::of_moves(level, moves, Credit::Borrowed));
        for moves in Bests::of(level, &env.store).unwrap_or_default().solutions {
            listed.push((label(text::MY_BEST.get(), &moves), read(&lurd::write(&moves)).ok()));
        }
        for saved in play.set.entries()[play.index].solutions.iter().take(MOST_LISTED) {
            let title =
                library::short(if saved.title.is_empty() { text::SOLUTION.get() } else { &saved.title });
            listed.push(match read(&saved.moves) {
                Ok(game) if !is_finished(&game) => (format!("{title} · {}", text::UNFINISHED), Some(game)),
                Ok(game) if game.is_reverse() => {
                    (format!("{} · {BACKWARDS}", label(&title, game.played())), Some(game))
                }
                Ok(game) => (label(&title, game.played()), Some(game)),
                Err(fault) => (format!("{title} · {fault}"), None),
            });
        }
        Self { listed }
    }
}

impl LevelDialog for Solutions {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome {
        let Some(choice @ (Choice::Watch(index) | Choice::Copy(index))) = Choice::of(event) else {
            return Outcome::Ignored;
        };
        let Some((_, Some(game))) = self.listed.get(index) else { return Outcome::Ignored };
        if choice == Choice::Copy(index) {
            cx.request(Effect::Copy(game.lurd()));
            return Outcome::Changed;
        }
        play.watch(game.played(), game.is_reverse(), cx);
        Outcome::Closed
    }

    fn dialog(&self, play: &Play, env: &Env) -> Dialog {
        let level = [play.set.shown_name(play.index, env), play.set.byline(play.index)].join("\n");
        let legend = if self.listed.is_empty() { text::NO_SOLUTIONS } else { text::SOLUTION_COUNTS };
        let mut body = vec![Widget::text(level).quiet(), Widget::text(legend)];
        for (index, (label, moves)) in self.listed.iter().enumerate() {
            let watch = Widget::action(Choice::Watch(index), Icon::PLAY, label);
            let copy = Widget::action(Choice::Copy(index), Icon::COPY, text::COPY_MOVES).icon_only();
            body.push(Widget::bar(vec![watch.disabled(moves.is_none()), copy.disabled(moves.is_none())]));
        }
        body.extend(notes(&play.set.entries()[play.index].notes).filter(|_| !play.set.is_built_in()));
        body.push(Widget::action(Command::Paste, Icon::COPY, text::PASTE));
        Dialog::new(text::SOLUTIONS, body)
    }
}
