//! One round after another: how each is set up, saved, and measured against the best.

use super::paint::Look;
use super::play::{Play, Stage};
use crate::game::{Context, Effect, Env, Options, Save, TO_BEAT, daily};
use crate::snake::rules::round::Round;
use crate::snake::rules::settings::{Settings, Size, is_on};
use crate::snake::{format, saves};

pub const PARAMETERS: &[&str] = &[
    "mode",
    "maze",
    "speed",
    "foods",
    "size",
    "fit",
    "seed",
    "check",
    "moves",
    "race",
    "daily",
    "autopilot",
    "look",
    TO_BEAT,
];

pub struct Session {
    pub play: Play,
    /// The next round's settings.
    pub settings: Settings,
    pub look: Look,
    /// The best score with this round's choices, before this round.
    pub best: usize,
    /// What the address asks for. It is empty in the player's own rounds.
    link: Options,
    /// What it is to ask for from the next round on, if that is something else.
    next_link: Option<Options>,
    keeps_seed: bool,
    follows_area: bool,
}

impl Session {
    pub fn open(options: &Options, cx: &mut Context) -> Self {
        let link = options.only(PARAMETERS);
        let choices = saves::load_choices(cx);
        let asked = if link.is_empty() { &choices } else { options };
        let seed = cx.random_seed().into();
        let settings =
            daily::day_of(options, cx).map_or_else(|| Settings::read(asked, cx.area, seed), Settings::daily);
        let own_look = cx.load(saves::LOOK, |stored| Look::NAMES.iter().position(|&name| name == stored));
        let mut session = Self {
            play: Play::new(Round::new(settings)),
            settings,
            look: Look::ALL[options.one_of("look", &Look::NAMES).or(own_look).unwrap_or(0)],
            best: 0,
            keeps_seed: settings.seed != seed,
            follows_area: settings.fit && options.get("fit").is_none(),
            link,
            next_link: None,
        };
        session.take_up_link(options);
        session.load_best(cx);
        if is_on(options, "autopilot") && cx.assist && session.play.round.ticks() == 0 {
            session.play.start_autopilot(cx.now);
        }
        session
    }

    /// Goes on with a kept round. At its `link`, one that is over or of an earlier day makes way for a new one.
    pub fn resume(record: &str, link: Option<&Options>, cx: &mut Context) -> Option<Self> {
        let kept = saves::kept::read(record)?;
        // At midnight the address of a daily round that is under way takes its date.
        let dated = link.filter(|link| link.get(daily::PARAMETER).is_some()).cloned();
        let mut session = Self::open(&dated.or(kept.link).or(link.cloned()).unwrap_or_default(), cx);
        let Some(round) = kept.round else { return Some(session) };
        if link.is_some() && (round.is_over() || session.is_daily() && *round.settings() != session.settings)
        {
            cx.begin();
            return Some(session);
        }
        let rival = session.play.ghost.take();
        session.play = Play::new(round);
        (session.play.aided, session.play.given) = (kept.aided, kept.given);
        rival.into_iter().for_each(|ghost| session.play.race(ghost.whole));
        session.load_best(cx);
        Some(session)
    }

    /// Puts the best round on a board that is untouched, if it was played to its end.
    pub fn show_best(&mut self, cx: &mut Context) {
        let best = saves::load_best(cx, self.play.round.settings());
        if let Some(best) = best.filter(|best| best.is_over() && self.play.stage == Stage::Ready) {
            cx.begin();
            self.play = Play::new(best);
            self.best = self.play.round.score();
        }
    }

    /// Goes on from the link's moves, or races them.
    fn take_up_link(&mut self, options: &Options) {
        let is_race = is_on(options, "race");
        match format::follow_link(options, self.settings) {
            Some(rival) if is_race => {
                (self.keeps_seed, self.follows_area) = (true, false);
                self.play.race(rival);
            }
            Some(round) => {
                let given = round.ticks();
                self.play = Play::new(round);
                (self.play.aided, self.play.given) = (given > 0, given);
            }
            None => {}
        }
    }

    /// Leaves for another kind of round, in the same look.
    pub fn go_to(&self, options: Options, cx: &mut Context) {
        self.save(cx);
        cx.request(Effect::Open(options.merged(&self.link.only(&["look"]))));
    }

    /// Starts a round against the ghost of the one that a link leads to.
    pub fn race(&self, rival: &Options, cx: &mut Context) {
        self.go_to(Options::default().with("race", "1").merged(rival).fresh(), cx);
    }

    fn is_daily(&self) -> bool {
        daily::is_todays(&self.link)
    }

    /// The day of the daily round on the board, if that is not today.
    pub fn past_day(&self, env: &Env) -> Option<u32> {
        self.play.round.settings().day().filter(|&day| day != env.today())
    }

    pub fn is_own(&self) -> bool {
        self.link.is_empty()
    }

    /// Whether the round on the board came from a link's moves.
    pub fn is_shared(&self) -> bool {
        self.link.get("moves").is_some() && self.play.ghost.is_none()
    }

    /// Whether new settings would throw away a player's unfinished round.
    fn is_under_way(&self) -> bool {
        !self.play.aided && self.play.whole_round().ticks() > 0 && !self.play.whole_round().is_over()
    }

    pub fn is_record(&self) -> bool {
        !self.play.aided && self.play.round.score() > self.best
    }

    pub fn best_so_far(&self) -> usize {
        if self.is_record() { self.play.round.score() } else { self.best }
    }

    /// The link parameters that give readers of a blog the same kind of round.
    pub fn embed_link(&self) -> Options {
        let options = match self.link.get("daily") {
            Some(daily) => Options::default().with("daily", daily),
            None if self.keeps_seed => self.settings.choices().with("seed", &self.settings.seed.to_string()),
            None => self.settings.choices(),
        };
        if self.look == Look::Classic {
            options
        } else {
            options.with("look", Look::NAMES[self.look as usize])
        }
    }

    pub fn restart(&mut self, cx: &mut Context) {
        self.save(cx);
        cx.begin();
        let without_moves = self.is_shared().then(|| self.settings.options());
        if let Some(link) = self.next_link.take().or(without_moves) {
            cx.request(Effect::SetAddress(link.clone()));
            self.link = link;
        }
        let rival = self.play.ghost.take().map(|ghost| ghost.whole);
        if !self.keeps_seed {
            self.settings.seed = cx.random_seed().into();
        }
        self.set_up(cx);
        if let Some(rival) = rival.filter(|_| self.keeps_seed) {
            self.play.race(rival);
        }
    }

    /// Changes one choice, here and among the player's own. It applies at once, unless a round is under way.
    pub fn choose(&mut self, change: &dyn Fn(&mut Settings), cx: &mut Context) {
        let changed = |mut settings: Settings| {
            change(&mut settings);
            Settings { size: settings.size.fitted_to(settings.mode), ..settings }
        };
        let own = changed(Settings::read(&saves::load_choices(cx), cx.area, 0));
        saves::save_choices(cx, &own);
        self.settings = Settings { seed: cx.random_seed().into(), ..changed(self.settings) };
        (self.keeps_seed, self.follows_area) = (false, self.settings.fit);
        if !self.is_own() {
            self.next_link = Some(self.settings.choices().merged(&self.link.only(&["look"])));
        }
        if !self.is_under_way() {
            self.restart(cx);
        }
    }

    /// The grid follows the play area until the first step; from then on the picture scales.
    pub fn resize(&mut self, cx: &mut Context) {
        let was_flown = self.play.is_flown();
        let is_unstarted = self.play.stage == Stage::Ready || (was_flown && self.play.round.ticks() == 0);
        if self.follows_area && is_unstarted {
            self.set_up(cx);
            if was_flown {
                self.play.start_autopilot(cx.now);
            }
        }
    }

    fn set_up(&mut self, cx: &mut Context) {
        if self.is_daily() && self.next_link.is_none() {
            self.settings = Settings::daily(cx.today());
        }
        if self.follows_area {
            self.settings.size = Size::filling(cx.area).fitted_to(self.settings.mode);
        }
        self.play = Play::new(Round::new(self.settings));
        self.load_best(cx);
    }

    fn load_best(&mut self, cx: &mut Context) {
        let Play { round, aided, .. } = &self.play;
        // A resumed round may itself be the best, and then keeps its mark.
        let best = saves::load_best(cx, round.settings());
        let is_this_round = |best: &Round| !aided && format::write(best) == format::write(round);
        self.best = best.map_or(0, |best| best.score().saturating_sub(is_this_round(&best).into()));
    }

    /// Takes up a better score from another tab, or this round's own once it no longer counts.
    pub fn refresh_best(&mut self, cx: &mut Context) {
        let round = self.play.whole_round();
        let stored = saves::load_best(cx, round.settings()).map_or(0, |best| best.score());
        if self.play.aided || stored != round.score() {
            self.best = stored;
        }
    }

    /// The round, unless the autopilot has it.
    pub fn kept(&self) -> Option<Save> {
        let Play { aided, given, .. } = self.play;
        let round = self.play.whole_round();
        (!self.play.is_flown() && round.ticks() <= format::MAX_STEPS)
            .then(|| saves::kept::write(round, &self.link, aided, given))
    }

    /// Saves the round as it stands, and as the best if it is.
    pub fn save(&self, cx: &mut Context) {
        let Some(save) = self.kept() else { return };
        cx.request(Effect::Keep(save));
        if !self.play.aided && self.play.whole_round().score() > self.best {
            saves::save_best(cx, self.play.whole_round());
        }
    }
}
