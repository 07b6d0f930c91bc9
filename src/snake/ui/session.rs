//! One round after another: how each is set up, saved, and measured against the best.

use super::paint::Look;
use super::play::{Play, Stage};
use crate::game::{Context, Effect, Options};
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
        let (seed, is_daily) = (cx.random_seed().into(), is_on(options, "daily"));
        let settings =
            if is_daily { Settings::daily(cx.today()) } else { Settings::read(asked, cx.area, seed) };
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
        session.take_up_link(options, cx);
        session.load_best(cx);
        if is_on(options, "autopilot") && cx.assist && session.play.round.ticks() == 0 {
            session.play.start_autopilot(cx.now);
        }
        session
    }

    /// Goes on from the link's moves, or from where the player left it.
    fn take_up_link(&mut self, options: &Options, cx: &mut Context) {
        let (mut linked, is_race) = (format::follow_link(options, self.settings), is_on(options, "race"));
        let rival = linked.take_if(|_| is_race);
        let saved = saves::load_round(cx, &saves::round_key(&self.link));
        let saved = saved.filter(|_| self.is_own() || !options.is_fresh());
        // Yesterday's daily round had the same link.
        let saved =
            saved.filter(|(round, _)| !self.keeps_seed || round.settings().seed == self.settings.seed);
        if let Some((round, aided)) = saved.or(linked.map(|round| (round, true))) {
            self.play = Play::new(round);
            self.play.aided = aided && self.play.round.ticks() > 0;
        }
        if let Some(rival) = rival {
            (self.keeps_seed, self.follows_area) = (true, false);
            self.play.race(rival);
        }
    }

    /// Leaves for what the options ask, as a link would. This round stays saved.
    pub fn go_to(&mut self, options: Options, cx: &mut Context) {
        self.save(cx);
        let look = self.look;
        *self = Self::open(&options, cx);
        self.look = look;
        cx.request(Effect::SetAddress(options));
    }

    /// Starts a round against the ghost of the one that a link leads to.
    pub fn race(&mut self, rival: &Options, cx: &mut Context) {
        self.go_to(Options::default().with("race", "1").merged(rival).fresh(), cx);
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
        cx.forget(&saves::round_key(&self.link));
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

    /// Makes these the player's own choices. They apply at once, unless a round is under way.
    pub fn choose(&mut self, settings: Settings, cx: &mut Context) {
        saves::save_choices(cx, &settings);
        self.next_link = Some(Options::default());
        self.settings = Settings { seed: cx.random_seed().into(), ..settings };
        (self.keeps_seed, self.follows_area) = (false, settings.fit);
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

    pub fn save(&self, cx: &mut Context) {
        let (round, key) = (self.play.whole_round(), saves::round_key(&self.link));
        if !(1..=format::MAX_STEPS).contains(&round.ticks()) {
            return;
        }
        if !self.play.aided && round.score() > self.best {
            saves::save_best(cx, round);
        }
        if round.is_over() { cx.forget(&key) } else { saves::save_round(cx, &key, round, self.play.aided) }
    }
}
