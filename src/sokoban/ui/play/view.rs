//! The labels and buttons of a game in play.

use super::menu::{levels_button, my_game_button};
use super::result;
use super::state::Play;
use crate::game::{Env, Icon, View, Widget, append, shared_text};
use crate::sokoban::rules::history::Credit;
use crate::sokoban::saves::bests::Bests;
use crate::sokoban::saves::library::Source;
use crate::sokoban::saves::path;
use crate::sokoban::ui::command::Command;
use crate::sokoban::ui::{medal, squares, text};

impl Play {
    pub fn view(&self, env: &Env) -> View {
        let (level, position) = (self.level(), self.history.position());
        let (orientation, reach) = (self.camera.orientation, self.reach(env));
        let is_marked = |cell| {
            self.picked.as_ref().is_some_and(|paths| paths.reaches(cell)) || reach.get(cell) == Some(&true)
        };
        let table = squares::table(
            &orientation.shown_sketch(self.sketch(position)),
            &|shown| level.is_floor(orientation.level_cell(shown)),
            &|shown| is_marked(orientation.level_cell(shown)),
            orientation.shown_cell(position.keeper),
        );
        let counts = if self.history.is_reverse() { text::COUNTS_BACK } else { text::COUNTS };
        let copying = vec![
            Widget::action(Command::CopyLevel, Icon::COPY, text::COPY_LEVEL),
            Widget::action(Command::CopyMoves, Icon::COPY, text::COPY_MOVES)
                .disabled(self.history.played().is_empty()),
        ];
        View {
            score: counts.with(&[&self.history.played().len(), &self.history.pushes()]),
            best: if env.embedded { self.set.place(self.index) } else { String::new() },
            message: self.message(env),
            has_nothing_to_lose: self.is_untouched(),
            hint: [self.mark(), &self.hint_line(env)].concat(),
            pad: true,
            wants_height: orientation.is_turned,
            holds_touch: self.history.can_undo() || self.picked.is_some(),
            toolbar: self.toolbar(env),
            panel: self.panel(env),
            starts: self.turn_offer(env),
            menu: self.menu(env),
            choices: self.choices(env),
            result: self.result(self.onward_button(env), env),
            measure: Some(result::MEASURE),
            sharing: vec![Widget::row(copying)],
            squares: Some(table),
            ..View::default()
        }
    }

    /// Whether it is an embed's only level, so that there is none to go on to.
    pub(super) fn stands_alone(&self, env: &Env) -> bool {
        let is_authors = matches!(self.set.source, Source::Link | Source::Imported(_) | Source::Daily);
        env.embedded && is_authors && self.set.entries().len() == 1 && !self.set.is_stand_in
    }

    fn message(&self, env: &Env) -> String {
        let Some(win) = self.win else { return String::new() };
        // Programs read `#message`, so it keeps its words. The player sees the card.
        let result = self.win_text(text::WON_IN_STEPS);
        let record = if win.is_record { shared_text::NEW_RECORD.get() } else { "" };
        let next = match self.assist.remark.as_str() {
            "" if self.stands_alone(env) || env.device.touch => "",
            "" => text::AFTER_KEYS.get(),
            remark => remark,
        };
        [[&result.with(&[&self.history.played().len()]), " ", record].concat().trim_end(), "\n", next]
            .concat()
    }

    /// What keeps these moves from setting a record.
    fn mark(&self) -> &'static str {
        match self.history.credit() {
            Credit::Helped => text::MARK_HELPED.get(),
            Credit::Borrowed if self.is_own => text::MARK_BORROWED.get(),
            _ => "",
        }
    }

    fn hint_line(&self, env: &Env) -> String {
        if !self.assist.remark.is_empty() {
            return self.assist.remark.clone();
        }
        let urgent = self.picked.as_ref().map(|_| text::CHOOSE_TARGET).or(self.warning(env));
        let how_to_pull = match (self.history.pushes(), env.device.touch) {
            _ if self.watching => text::WATCHING_BACK,
            (0, _) => text::HOW_TO_PULL,
            (_, true) => text::PULLING_TOUCH,
            (_, false) => text::PULLING_KEYS,
        };
        urgent
            .or(self.history.is_reverse().then_some(how_to_pull))
            .map(String::from)
            .or(self.hint_words())
            .unwrap_or_else(|| {
                let is_first = self.index + self.set.offset == 0 && !self.history.can_undo();
                let advice = match env.device.touch {
                    true if self.camera.is_large(env) && !self.camera.is_zoomed() => text::PINCH.get(),
                    true if is_first => text::START_TOUCH.get(),
                    false if is_first => text::START_KEYS.get(),
                    _ => "",
                };
                if let Some(tip) = self.set.tip(self.index) {
                    return format!("{}. {tip} {advice}", self.set.shown_number(self.index, env));
                }
                let mut line = if env.embedded {
                    self.set.caption(self.index, advice, env.area.width)
                } else {
                    self.set.shown_name(self.index, env)
                };
                append(&mut line, " · ", &self.set.comment(self.index));
                append(&mut line, " · ", advice);
                line
            })
    }

    /// The command of the toolbar's third button, which follows the game.
    pub(super) fn most_wanted(&self, env: &Env) -> Command {
        match self.playback {
            Some(_) => Command::Pause,
            None if self.assist.is_thinking() => Command::Cancel,
            None if self.is_won() && self.stands_alone(env) => Command::Replay,
            None if self.is_won() => self.onward(env),
            None if self.watching => Command::StopWatching,
            None if self.history.is_reverse() => Command::Reverse,
            None if self.warning(env).is_some() && self.history.pushes() > 0 => Command::GoBack,
            None if env.assist => Command::Hint,
            None => Command::Redo,
        }
    }

    fn toolbar(&self, env: &Env) -> Vec<Widget> {
        let is_draft = self.set.source == Source::Draft;
        let most_wanted = match self.most_wanted(env) {
            Command::Pause if self.is_playing_back() => {
                Widget::action(Command::Pause, Icon::PAUSE, shared_text::PAUSE)
            }
            Command::Pause => Widget::action(Command::Pause, Icon::PLAY, shared_text::RESUME),
            Command::Cancel => Widget::action(Command::Cancel, Icon::STOP, shared_text::CANCEL),
            onward @ (Command::Next | Command::Onward) => {
                Widget::action(onward, Icon::NEXT, shared_text::NEXT).primary()
            }
            Command::Reverse => self.direction_button(),
            Command::StopWatching => my_game_button().primary(),
            Command::Replay => Widget::action(Command::Replay, Icon::PLAY, shared_text::REPLAY),
            Command::GoBack => Widget::action(Command::GoBack, Icon::FIRST, text::GO_BACK).primary(),
            Command::Hint => self.hint_button(),
            _ => self.redo_button(),
        };
        let last = match self.playback {
            Some(_) => Some(Widget::action(Command::Redo, Icon::LAST, text::STEP)),
            None if is_draft => Some(Widget::action(Command::Edit, Icon::EDIT, text::EDIT)),
            None => (!self.stands_alone(env)).then(levels_button),
        };
        let undo =
            Widget::action(Command::Undo, Icon::UNDO, shared_text::UNDO).disabled(!self.history.can_undo());
        let restart = Widget::action(Command::Restart, Icon::RESTART, shared_text::RESTART).makes_way();
        [undo, restart, most_wanted].into_iter().chain(last).collect()
    }

    /// The step after a win.
    fn onward_button(&self, env: &Env) -> Widget {
        match self.set.source {
            _ if self.stands_alone(env) => Widget::action(Command::Replay, Icon::PLAY, shared_text::REPLAY),
            Source::Draft => Widget::action(Command::Edit, Icon::EDIT, text::EDIT),
            _ => Widget::action(self.onward(env), Icon::NEXT, shared_text::NEXT),
        }
    }

    /// Whether the path leads elsewhere than to the next number, or to the previous one.
    fn path_turns(&self, forward: bool, env: &Env) -> bool {
        let by_number = if forward { self.number() + 1 } else { self.number() - 1 };
        self.set.is_on_path(env) && path::beside(self.number(), forward).unwrap_or(0) != by_number
    }

    pub fn onward(&self, env: &Env) -> Command {
        if self.path_turns(true, env) { Command::Onward } else { Command::Next }
    }

    fn hint_button(&self) -> Widget {
        Widget::action(
            Command::Hint,
            Icon::HINT,
            if self.hinted_push().is_some() { text::DO_IT } else { shared_text::HINT },
        )
    }

    fn redo_button(&self) -> Widget {
        Widget::action(Command::Redo, Icon::REDO, shared_text::REDO).disabled(!self.history.can_redo())
    }

    fn panel(&self, env: &Env) -> Vec<Widget> {
        let (played, total) = (self.history.played().len(), self.history.moves().len());
        let back = if self.path_turns(false, env) { Command::Backward } else { Command::Previous };
        let mut title = vec![
            Widget::text(self.set.shown_name(self.index, env)).strong(),
            Widget::action(back, Icon::PREVIOUS, shared_text::PREVIOUS).icon_only(),
        ];
        if !self.is_won() || self.playback.is_some() || self.assist.is_thinking() {
            title.push(Widget::action(self.onward(env), Icon::NEXT, shared_text::NEXT).icon_only());
        }
        let is_only_level = self.set.entries().len() == 1 && !self.set.is_stand_in;
        if is_only_level && self.set.source != Source::Draft || self.set.source == Source::Daily {
            title.truncate(1);
        }
        // Programs press the buttons that go by number, so those are there where the path turns too.
        for (forward, command) in [(false, Command::Previous), (true, Command::Next)] {
            title.extend(
                self.path_turns(forward, env).then(|| Widget::button(command, "").with("hidden", "")),
            );
        }
        let mut timeline =
            vec![Widget::slider("move", text::MOVE_OF.with(&[&played, &total]), played, total)];
        if !matches!(self.most_wanted(env), Command::Redo | Command::Pause) {
            timeline.push(self.redo_button().icon_only());
        }
        let replay = Widget::action(Command::Replay, Icon::PLAY, shared_text::REPLAY).icon_only();
        if self.most_wanted(env) != Command::Replay {
            timeline.push(replay.disabled(total == 0 || self.is_playing_back()));
        }
        vec![
            Widget::bar(title).foremost(),
            self.standing(env).roomy(),
            Widget::bar(timeline).vacant(total == 0),
            Widget::row(self.help_buttons(env)).roomy(),
        ]
    }

    /// The buttons that ask the solver, but for one that the toolbar has.
    fn help_buttons(&self, env: &Env) -> Vec<Widget> {
        let mut buttons = Vec::new();
        if env.assist && self.is_won() {
            let label = if self.assist.shorter.is_some() { text::WATCH_SHORTER } else { text::IMPROVE };
            buttons.push(Widget::action(Command::Improve, Icon::ROBOT, label));
        } else if env.assist && !self.history.is_reverse() {
            if self.most_wanted(env) != Command::Hint {
                buttons.push(self.hint_button());
            }
            buttons.push(Widget::action(Command::Solve, Icon::ROBOT, text::SOLVE));
        }
        buttons
    }

    /// The level's set, author and par, and the player's record.
    fn standing(&self, env: &Env) -> Widget {
        let (par, record) = (self.set.par(self.index), Bests::of(self.level(), &env.store));
        let place = path::place(self.number()).filter(|_| self.set.is_on_path(env));
        let mut lines = place.unwrap_or_else(|| self.set.byline(self.index));
        append(&mut lines, "\n", &self.set.comment(self.index));
        if let Some(par) = par {
            lines += &["\n", &text::PAR.with(&[&par.moves, &par.pushes])].concat();
        }
        let saved_games = self.set.entries()[self.index].solutions.len();
        if saved_games > 0 {
            append(&mut lines, "\n", &text::IN_FILE.with(&[&saved_games]));
        }
        let mut standing = vec![Widget::text(lines).quiet()];
        if let Some(record) = record {
            let best = Widget::text(medal::describe(&record)).quiet();
            standing.push(Widget::bar(vec![best, medal::medal(&record, par)]));
        }
        Widget::column(standing)
    }
}
