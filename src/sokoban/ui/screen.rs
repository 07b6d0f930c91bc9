//! A level in play, the dialogs over it, and the ways to other levels and to the editor.

use std::rc::Rc;

use super::command::Command;
use super::daily::PendingDaily;
use super::dialogs::contract::{LevelDialog, Outcome};
use super::intake::Intake;
use super::play::Play;
use super::sharing::Sharing;
use super::{camera, dialogs, link, text};
use crate::game::{
    self, Away, Common, Context, Cover, Effect, Env, Event, Key, KeyPress, Options, Painter, Purpose,
};
use crate::game::{Boast, Reading, Reply, Save, Screen, State, Summary, View, Widget, daily};
use crate::sokoban::saves::builtin::SETS;
use crate::sokoban::saves::drawing::{Details, Drawing};
use crate::sokoban::saves::kept::LevelInPlay;
use crate::sokoban::saves::library::{self, Set, Source};
use crate::sokoban::saves::{old, path};

/// What may yet come from the archive for a level that the player has not touched.
enum Awaited {
    /// Their last attempt at it.
    Attempt,
    /// What the first release saved for this link, or for none.
    OldGame(Options),
}

pub struct SokobanScreen {
    play: Box<Play>,
    dialog: Option<Box<dyn LevelDialog>>,
    sharing: Sharing,
    /// The set that the Share or the Embed dialog is about, if not the one in play, and the browser to return to.
    shared_set: Option<(Rc<Set>, Box<dyn LevelDialog>)>,
    /// The author's choice between the whole set and one level, once they have made it.
    embeds_set: Option<bool>,
    awaited: Option<Awaited>,
    intake: Intake,
    /// Until the level of a day has come, the one in play is only a stand-in, which nobody sees.
    pending_daily: Option<PendingDaily>,
}

/// Puts the player's last attempt at a level on it, and returns whether there was one.
fn take_up(game: &mut LevelInPlay, cx: &mut Context) -> bool {
    let is_old = old::take_game(game, cx);
    game.take_up_latest(cx) || is_old
}

/// What the options ask for, or else the level that the first release was last at, or else the first.
fn first_game(options: &Options, cx: &mut Context) -> LevelInPlay {
    let at = |(source, index), cx: &mut Context| LevelInPlay::new(Set::open(&source, cx)?, index);
    let linked = link::read(options);
    let is_linked = linked.is_some();
    let current = if is_linked { None } else { old::current(cx).map(|place| at(place, cx)) };
    // Its set may be on its way, and an attempt at the level that stands in would keep it out.
    let is_stand_in = matches!(current, Some(None));
    let game = linked.or(current.flatten()).or_else(|| at((Source::BuiltIn(0), 0), cx));
    let mut game = game.expect("the first built-in level is sound");
    let is_taken_up = if is_linked {
        !options.is_fresh() && old::take_link(options, &mut game, cx)
    } else {
        !is_stand_in && take_up(&mut game, cx)
    };
    if is_taken_up {
        cx.begin();
    }
    game
}

impl SokobanScreen {
    pub fn new(game: LevelInPlay, env: &Env) -> Self {
        Self {
            play: Play::new(game, env),
            dialog: None,
            sharing: Sharing::Moves,
            shared_set: None,
            embeds_set: None,
            awaited: None,
            intake: Intake::default(),
            pending_daily: None,
        }
    }

    pub fn open(options: &Options, cx: &mut Context) -> Self {
        if let Some(day) = daily::day_of(options, cx) {
            let stand_in = LevelInPlay::new(Set::built_in()[0].clone(), 0);
            let mut screen = Self::new(stand_in.expect("the first built-in level is sound"), cx);
            match library::daily(day, cx) {
                Some(set) => screen.begin_daily(set, cx),
                None => screen.pending_daily = Some(PendingDaily::start(day, cx)),
            }
            return screen;
        }
        let screen = Self::new(first_game(options, cx), cx);
        let may_come = !options.is_fresh();
        Self { awaited: may_come.then(|| Awaited::OldGame(options.only(link::PARAMETERS))), ..screen }
    }

    /// Takes up the player's last attempt at it, even one that was won.
    fn begin_daily(&mut self, set: Rc<Set>, cx: &mut Context) {
        let Some(mut game) = LevelInPlay::new(set, 0) else { return };
        let is_taken_up = take_up(&mut game, cx);
        cx.begin();
        (self.play, self.pending_daily) = (Play::new(game, cx), None);
        self.awaited = (!is_taken_up).then_some(Awaited::Attempt);
        self.play.update(&Event::Resize, cx);
    }

    fn set_to_embed(&self) -> &Set {
        self.shared_set.as_ref().map_or(&self.play.set, |shared_set| &shared_set.0)
    }

    fn is_trial(&self) -> bool {
        self.play.set.source == Source::Draft
    }

    /// Goes to a level, as the player left it unless it was won. Returns whether it can be played.
    fn go_to(&mut self, set: &Rc<Set>, index: usize, cx: &mut Context) -> bool {
        let Some(mut game) = LevelInPlay::new(set.clone(), index) else { return false };
        self.leave(cx);
        let is_taken_up = take_up(&mut game, cx);
        if game.history.is_won() {
            game.history.restart();
            game.is_own = false;
        }
        cx.announce(set.shown_name(index, cx));
        if self.is_trial() {
            cx.request(Effect::Push(game.write().record));
            return true;
        }
        let address = Options::default().with_any("set", &set.link_text);
        cx.request(Effect::SetAddress(if address.is_empty() {
            address
        } else {
            address.with("level", &(index + 1).to_string())
        }));
        cx.begin();
        (self.play, self.awaited) = (Play::new(game, cx), (!is_taken_up).then_some(Awaited::Attempt));
        true
    }

    /// Ends all that is under way.
    fn leave(&mut self, cx: &mut Context) {
        self.play.rest(cx);
        self.dialog = None;
        cx.request(Effect::StopThinking);
    }

    /// Goes to the nearest level that can be played in one direction, through the built-in sets too.
    fn go_to_neighbour(&mut self, forward: bool, cx: &mut Context) {
        self.play.find_in_set(cx);
        let (set, mut index) = (self.play.set.clone(), self.play.index);
        let beside = |index: usize| if forward { index + 1 } else { index.wrapping_sub(1) };
        while beside(index) < set.entries().len() {
            index = beside(index);
            if self.go_to(&set, index, cx) {
                return;
            }
        }
        match set.source {
            Source::Draft => self.command(Command::Edit, cx),
            Source::BuiltIn(number) if beside(number) < SETS.len() => {
                let set = &Set::built_in()[beside(number)];
                self.go_to(set, if forward { 0 } else { set.entries().len() - 1 }, cx)
            }
            _ => self.command(Command::Levels, cx),
        };
    }

    fn follow_store(&mut self, cx: &mut Context) {
        self.play.find_in_set(cx);
        let game = match self.awaited.as_ref().filter(|_| self.play.is_untouched()) {
            Some(Awaited::OldGame(link)) => Some(first_game(link, cx)),
            Some(Awaited::Attempt) => {
                LevelInPlay::new(self.play.set.clone(), self.play.index).and_then(|mut game| {
                    (take_up(&mut game, cx) && !game.history.is_won()).then(|| cx.begin()).map(|()| game)
                })
            }
            None => None,
        };
        if let Some(game) = game.filter(|game| game.is_own || game.history.level() != self.play.level()) {
            self.play = Play::new(game, cx);
        }
    }

    /// Returns whether anything came of it.
    fn apply(&mut self, outcome: Outcome, cx: &mut Context) -> bool {
        match outcome {
            Outcome::Ignored => return false,
            Outcome::Changed if self.play.set.is_deleted(&cx.store) && self.intake.percent().is_none() => {
                let dialog = self.dialog.take();
                self.go_to(&Set::built_in()[0], 0, cx);
                self.dialog = dialog;
            }
            Outcome::Changed => self.play.find_in_set(cx),
            Outcome::Closed => self.dialog = None,
            Outcome::Pasted(text) => match Options::of_link(&text) {
                Some(link) => cx.request(Effect::Visit(link)),
                None => match self.intake.take("", &text, &mut self.play, cx) {
                    Ok(outcome) => _ = self.apply(outcome, cx),
                    Err(fault) => self.dialog.iter_mut().for_each(|dialog| dialog.refuse(fault.clone())),
                },
            },
            Outcome::Level(set, index) => _ = self.go_to(&set, index, cx),
            Outcome::ShareSet(set, dialog) => {
                self.shared_set = self.dialog.take().map(|browser| (set, browser));
                cx.request(Effect::Command(dialog));
            }
            Outcome::Edit(drawing) => {
                self.leave(cx);
                cx.request(Effect::Push(drawing.write().record));
            }
        }
        true
    }

    /// Returns whether the command was one that changes the screen or the level.
    fn command(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            Command::Next | Command::Previous => self.go_to_neighbour(command == Command::Next, cx),
            Command::Onward | Command::Backward => {
                match path::beside(self.play.number(), command == Command::Onward).and_then(path::level) {
                    Some((set, index)) if self.play.set.is_built_in() => _ = self.go_to(&set, index, cx),
                    _ => return self.command(Command::Levels, cx),
                }
            }
            Command::Daily => cx.request(Effect::Open(daily::todays_link())),
            Command::Levels | Command::Paste | Command::Solutions | Command::Snapshots => {
                self.leave(cx);
                self.intake.ask_again();
                self.dialog = Some(dialogs::open(&command, &self.play, cx));
            }
            Command::Edit | Command::EditLevel => {
                self.leave(cx);
                let effect = match command {
                    _ if self.is_trial() => Effect::Pop(String::new()),
                    Command::Edit => Effect::Push(Drawing::latest(cx).write().record),
                    _ => Effect::Push(self.drawing(cx).write().record),
                };
                cx.request(effect);
            }
            Command::CopyMoves => cx.request(Effect::Copy(self.play.lurd())),
            Command::CopyLevel => cx.request(Effect::Copy(format!("{}\n", self.play.level()))),
            _ => return false,
        }
        true
    }

    /// The level in play, for the editor.
    fn drawing(&self, cx: &mut Context) -> Drawing {
        let (set, index, level) = (&self.play.set, self.play.index, self.play.level());
        set.own_level(index, cx).as_ref().map_or_else(
            || {
                let (title, author, comment) =
                    (set.level_title(index), set.author(index).into(), set.comment(index));
                let details = Details { title, author, comment, ..Details::default() };
                Drawing { details, sketch: level.sketch(level.start()), is_edited: false }
            },
            Drawing::of_own,
        )
    }

    fn shortcut(&self, press: KeyPress, env: &Env) -> Option<Command> {
        match (press.key, press.shortcut) {
            _ if press.repeat || press.ctrl => None,
            (Key::Enter | Key::Space, _) if self.play.is_won() => Some(self.play.onward(env)),
            (_, Some('n')) => Some(Command::Next),
            (_, Some('p')) => Some(Command::Previous),
            (_, Some('k')) => Some(Command::Snapshots),
            (_, Some('l')) => Some(Command::Levels),
            _ => None,
        }
    }

    fn read_on(&mut self, reading: Reading, cx: &mut Context) -> Reply {
        match reading {
            Reading::GoOn => match self.intake.go_on(&self.play, cx) {
                Ok(Outcome::Ignored) => return Reply::Ignored,
                Ok(Outcome::Changed) => _ = self.answer(&Event::Stored, cx),
                Ok(outcome) => _ = self.apply(outcome, cx),
                Err(fault) => cx.notice(fault),
            },
            Reading::Cancel => {
                self.dialog.take_if(|dialog| dialog.awaited().is_some());
                if self.intake.stop(cx) {
                    cx.notice(text::NOT_KEPT);
                }
            }
            Reading::Withdrawn => self.intake.withdraw(cx),
        }
        Reply::Changed
    }

    /// The set that is missing, which may be a large one that has yet to be read.
    fn missing_set(&self, cx: &mut Context) -> Option<Source> {
        let in_dialog = self.dialog.as_ref().and_then(|dialog| dialog.awaited().cloned());
        let is_from_before = matches!(&self.awaited, Some(Awaited::OldGame(link)) if link.is_empty())
            && self.play.is_untouched();
        in_dialog
            .or_else(|| self.play.set.is_stand_in.then(|| self.play.set.source.clone()))
            .or_else(|| is_from_before.then(|| old::current(cx))?.map(|(source, _)| source))
    }

    fn answer(&mut self, event: &Event, cx: &mut Context) -> Reply {
        if *event == Event::Stored {
            self.follow_store(cx);
        }
        let outcome = self.dialog.as_mut().map(|dialog| dialog.update(event, &mut self.play, cx));
        if outcome.is_some_and(|outcome| self.apply(outcome, cx)) {
            return Reply::Changed;
        }
        match *event {
            _ if self.dialog.is_some() && Common::of(event) == Some(Common::Close) => self.leave(cx),
            _ if Command::of(event).is_some_and(|command| self.command(command, cx)) => {}
            Event::Key(press)
                if self.shortcut(press, cx).is_some_and(|command| self.command(command, cx)) => {}
            Event::File { name, text } => {
                self.leave(cx);
                match self.intake.take(name, text, &mut self.play, cx) {
                    Ok(outcome) => _ = self.apply(outcome, cx),
                    Err(fault) => cx.notice(fault),
                }
            }
            Event::Back(Away::Distracted) if self.shared_set.is_some() => {
                self.dialog = self.shared_set.take().map(|it| it.1)
            }
            Event::Reading(reading) => return self.read_on(reading, cx),
            Event::Input(Sharing::KEY, index) => self.sharing = Sharing::chosen(index),
            Event::Input(link::EMBED_SET, value) => self.embeds_set = Some(value == "1"),
            _ => return self.play.update(event, cx),
        }
        Reply::Changed
    }
}

impl Screen for SokobanScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        self.pending_daily.take_if(|_| matches!(event, Event::File { .. }));
        if let Some(pending_daily) = &mut self.pending_daily {
            pending_daily.update(event, cx).into_iter().for_each(|set| self.begin_daily(set, cx));
            let is_news = matches!(
                event,
                Event::Thought { .. } | Event::ThoughtFailed | Event::Command("restart" | "daily", _)
            );
            return Reply::changed_if(is_news);
        }
        let reply = self.answer(event, cx);
        if matches!(
            event,
            Event::Resize | Event::Stored | Event::Command(..) | Event::Input(..) | Event::Key(_)
        ) && let Some(source) = self.missing_set(cx)
        {
            self.intake.want(&source, cx);
        }
        reply
    }

    fn reading(&self) -> Option<usize> {
        self.intake.percent()
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        if self.pending_daily.is_none() {
            self.play.paint(painter, env);
        }
    }

    fn view(&self, env: &Env) -> View {
        if let Some(pending_daily) = &self.pending_daily {
            return pending_daily.view();
        }
        let mut view = self.play.view(env);
        view.dialog = self.dialog.as_ref().map(|dialog| dialog.dialog(&self.play, env));
        match &self.shared_set {
            Some((set, _)) => {
                view.sharing = vec![Widget::text(text::IMPORTED.with(&[&set.title(), &set.entries().len()]))]
            }
            None => view.sharing.insert(0, self.sharing.choice(&self.play)),
        }
        view
    }

    fn is_moving(&self, env: &Env) -> bool {
        self.play.is_moving(env)
    }

    fn state(&self, env: &Env) -> State {
        self.pending_daily.as_ref().map_or_else(|| self.play.state(env), PendingDaily::state)
    }

    fn boast(&self, env: &Env) -> Option<Boast> {
        Some(self.play.boast(link::to_level(&self.play.set, self.play.index), env))
    }

    fn outcome(&self) -> game::Outcome {
        self.play.outcome()
    }

    fn embedding(&self, _: &Env) -> game::Embedding {
        let Some((set, _)) = &self.shared_set else {
            return link::embedding(&self.play.set, self.play.index, self.embeds_set);
        };
        let mut whole = link::embedding(set, 0, Some(true));
        whole.choices.retain(|choice| choice.has_class("warning"));
        whole
    }

    fn tallest_board(&self) -> Option<(usize, usize)> {
        link::sizes_ahead(self.set_to_embed()).max_by_key(|&(cols, rows)| 1000 * rows / cols)
    }

    fn room_to_turn(&self, width: f32) -> Option<f32> {
        link::sizes_ahead(self.set_to_embed()).find_map(|size| camera::room_to_turn(size, width))
    }

    fn onward_link(&self) -> Options {
        Sharing::Moves.link(&self.play)
    }

    fn save(&self, _: &Env) -> Option<Save> {
        self.play.kept().filter(|_| self.pending_daily.is_none())
    }

    fn summary(&self, env: &Env) -> Summary {
        self.play.summary(env)
    }

    fn export(&self, env: &Env) -> Option<(String, String)> {
        Some(self.play.export(&env.store))
    }

    fn covers(&self) -> Cover {
        if self.is_trial() { Cover::Whole } else { Cover::Nothing }
    }

    fn link(&self, purpose: Purpose) -> Options {
        if let Some(pending_daily) = &self.pending_daily {
            return daily::link(pending_daily.day);
        }
        if let Some((set, _)) = self.shared_set.as_ref().filter(|_| purpose == Purpose::Share) {
            return link::to_set(set, 0..set.entries().len());
        }
        if purpose == Purpose::Share { self.sharing } else { Sharing::Level }.link(&self.play)
    }
}
