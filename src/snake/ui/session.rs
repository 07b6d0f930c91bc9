//! One round after another: how each is set up, saved, and measured against the best.

use super::paint::{Look, Outfit};
use super::play::{Phase, Play};
use super::ways;
use crate::game::{Context, Effect, Env, Options, Save, TO_BEAT, daily};
use crate::snake::saves::taste::{Taste, Way};
use crate::snake::{Fit, Round, Settings, format, saves};

/// A place is named after them in this order, so a new one goes at the end.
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
    "twists",
    "stage",
    "rival",
];

pub struct Session {
    pub play: Play,
    /// The next round's settings.
    pub settings: Settings,
    pub taste: Taste,
    /// The look that the link asks for, and the player's own outside the garden.
    linked_look: Option<Look>,
    own_look: Look,
    /// The best [standing](saves::standing) with this round's choices, before this round.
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
        let (link, taste) = (options.only(PARAMETERS), Taste::load(cx));
        let linked_look = options.one_of("look", &Look::NAMES).map(|index| Look::ALL[index]);
        let settings = if link.is_empty() {
            ways::own(taste.way, taste.stage, cx)
        } else {
            ways::of_link(options, linked_look == Some(Look::Garden), cx)
        };
        let own_look = cx.load(saves::LOOK, |stored| Look::NAMES.iter().position(|&name| name == stored));
        let mut session = Self {
            play: Play::new(Round::new(settings)),
            settings,
            taste,
            linked_look,
            own_look: Look::ALL[own_look.unwrap_or(0)],
            best: 0,
            keeps_seed: options.number("seed", 0, u64::MAX).is_some() || has_own_seed(&settings),
            follows_area: settings.fit != Fit::Fixed && options.get("fit").and(options.get("size")).is_none(),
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
        let is_outdated = daily::is_todays(&session.link) && *round.settings() != session.settings;
        if link.is_some() && (round.is_over() || is_outdated) {
            cx.begin();
            return Some(session);
        }
        if session.is_own() {
            session.take(ways::own(Way::of(round.settings()), round.settings().stage.unwrap_or(0), cx));
        }
        let ghost = session.play.ghost.take();
        session.play = Play::new(round);
        (session.play.aided, session.play.given) = (kept.aided, kept.given);
        ghost.into_iter().for_each(|ghost| session.play.race(ghost.whole));
        session.load_best(cx);
        Some(session)
    }

    /// Puts the best round on a board that is untouched, if it was played to its end.
    pub fn show_best(&mut self, cx: &mut Context) {
        let best = saves::load_best(cx, self.play.round.settings());
        if let Some(best) = best.filter(|best| best.is_over() && self.play.phase == Phase::Ready) {
            cx.begin();
            self.play = Play::new(best);
            self.best = saves::standing(&self.play.round);
        }
    }

    /// Goes on from the link's moves, or races them.
    fn take_up_link(&mut self, options: &Options) {
        let is_race = is_on(options, "race");
        match format::follow_link(options, self.settings) {
            Some(ghost) if is_race => {
                (self.keeps_seed, self.follows_area) = (true, false);
                self.play.race(ghost);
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
    pub fn race(&self, ghost: &Options, cx: &mut Context) {
        self.go_to(Options::default().with("race", "1").merged(ghost).fresh(), cx);
    }

    fn is_daily(&self) -> bool {
        daily::is_todays(&self.link) || self.is_own() && self.settings.day().is_some()
    }

    /// Gives way to today's round, if the player's own daily round has waited past midnight.
    pub fn keep_date(&mut self, cx: &mut Context) -> bool {
        let is_outdated = self.play.phase == Phase::Ready && self.is_daily() && self.past_day(cx).is_some();
        if is_outdated {
            self.set_up(cx);
        }
        is_outdated
    }

    pub fn outfit(&self) -> Outfit {
        let is_garden = match Way::of(self.play.round.settings()) {
            Way::Classic => false,
            Way::Daily => self.taste.likes_garden,
            Way::Garden | Way::Journey => true,
        };
        let look = self.linked_look.unwrap_or(if is_garden { Look::Garden } else { self.own_look });
        Outfit { look, color: self.taste.color, fruit: self.taste.fruit }
    }

    pub fn choose_look(&mut self, look: Look, cx: &mut Context) {
        (self.own_look, self.linked_look) = (look, self.linked_look.and(Some(look)));
        cx.save(saves::LOOK, Look::NAMES[look as usize]);
    }

    /// Whether the link is to a round that someone has played.
    pub fn is_contest(&self) -> bool {
        self.link.get("moves").is_some() || self.has_figure_to_beat()
    }

    pub fn has_figure_to_beat(&self) -> bool {
        self.link.get(TO_BEAT).is_some()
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
        !self.play.aided && saves::standing(self.play.whole_round()) > self.best
    }

    pub fn best_so_far(&self) -> usize {
        if self.is_record() { saves::standing(self.play.whole_round()) } else { self.best }
    }

    /// The link parameters that give readers of a blog the same kind of round.
    pub fn embed_link(&self) -> Options {
        let options = match self.link.get("daily") {
            Some(daily) => Options::default().with("daily", daily),
            None if self.is_daily() => daily::todays_link(),
            None if self.keeps_seed && self.settings.stage.is_none() => {
                self.settings.choices().with("seed", &self.settings.seed.to_string())
            }
            None => self.settings.choices(),
        };
        let look = self.outfit().look;
        if look == Look::Classic { options } else { options.with("look", Look::NAMES[look as usize]) }
    }

    pub fn restart(&mut self, cx: &mut Context) {
        self.save(cx);
        cx.begin();
        let without_moves = self.is_shared().then(|| self.settings.options());
        if let Some(link) = self.next_link.take().or(without_moves) {
            cx.request(Effect::SetAddress(link.clone()));
            self.link = link;
        }
        let ghost = self.play.ghost.take().map(|ghost| ghost.whole);
        if !self.keeps_seed {
            self.settings.seed = cx.random_seed().into();
        }
        self.set_up(cx);
        if let Some(ghost) = ghost.filter(|ghost| *ghost.settings() == self.settings) {
            self.play.race(ghost);
        }
    }

    /// Changes one choice, here and among the player's own. It applies at once, unless a round is under way.
    pub fn choose(&mut self, change: &dyn Fn(&mut Settings), cx: &mut Context) {
        let changed = |mut settings: Settings| {
            change(&mut settings);
            settings.tidied()
        };
        let way = match Way::of(&self.settings) {
            Way::Daily => self.taste.free_way(),
            Way::Journey => Way::Garden,
            way => way,
        };
        let own = changed(ways::own(way, 0, cx));
        saves::save_choices(cx, &own);
        if self.settings.stage.is_some() {
            self.settings.speed = own.speed;
        } else if self.is_own() && self.is_daily() {
            self.taste = Taste::change(cx, &|taste| taste.way = way);
            self.take(own);
        } else {
            self.take(Settings { seed: own.seed, ..changed(self.settings) });
        }
        self.leave_link_for_choices();
        if !self.is_under_way() {
            self.restart(cx);
        }
    }

    /// Makes it the player's own way, and begins a round of it.
    pub fn begin(&mut self, way: Way, cx: &mut Context) {
        self.taste = Taste::change(cx, &|taste| {
            taste.way = way;
            taste.likes_garden = way == Way::Garden || taste.likes_garden && way != Way::Classic;
        });
        self.take(ways::own(way, self.taste.stage, cx));
        (self.next_link, self.linked_look) = ((!self.is_own()).then(Options::default), None);
        self.restart(cx);
    }

    /// `stage` counts from 0.
    pub fn begin_stage(&mut self, stage: usize, cx: &mut Context) {
        self.taste = Taste::change(cx, &|taste| taste.stage = stage);
        self.take(Settings { speed: self.settings.speed, ..ways::own(Way::Journey, stage, cx) });
        self.leave_link_for_choices();
        self.restart(cx);
    }

    /// The settings of the next rounds, which no ghost runs in.
    fn take(&mut self, settings: Settings) {
        self.settings = settings;
        (self.keeps_seed, self.follows_area) = (has_own_seed(&settings), settings.fit != Fit::Fixed);
    }

    fn leave_link_for_choices(&mut self) {
        if !self.is_own() {
            self.next_link = Some(self.settings.choices().merged(&self.link.only(&["look"])));
        }
    }

    /// The grid follows the play area until the first step; from then on the picture scales.
    pub fn resize(&mut self, cx: &mut Context) {
        let was_flown = self.play.is_flown();
        let is_unstarted = self.play.phase == Phase::Ready || (was_flown && self.play.round.ticks() == 0);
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
            self.settings = self.settings.fitted_to(cx.area);
        }
        self.play = Play::new(Round::new(self.settings));
        self.load_best(cx);
    }

    fn load_best(&mut self, cx: &mut Context) {
        let Play { round, aided, .. } = &self.play;
        // A resumed round may itself be the best, and then keeps its mark.
        let best = saves::load_best(cx, round.settings());
        let is_this_round = |best: &Round| !aided && format::write(best) == format::write(round);
        self.best = best.map_or(0, |best| saves::standing(&best).saturating_sub(is_this_round(&best).into()));
    }

    /// Takes up a better score from another tab, or this round's own once it no longer counts.
    pub fn refresh_best(&mut self, cx: &mut Context) {
        let round = self.play.whole_round();
        let stored = saves::load_best(cx, round.settings()).map_or(0, |best| saves::standing(&best));
        if self.play.aided || stored != saves::standing(round) {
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
        if self.is_record() {
            saves::save_best(cx, self.play.whole_round());
        }
    }
}

/// Whether everyone gets the same food in it.
fn has_own_seed(settings: &Settings) -> bool {
    matches!(Way::of(settings), Way::Daily | Way::Journey)
}

/// Reads an option that is `0` or `1`.
fn is_on(options: &Options, name: &str) -> bool {
    options.one_of(name, &["0", "1"]) == Some(1)
}
