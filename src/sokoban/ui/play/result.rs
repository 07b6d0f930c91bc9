//! A win: its record and stars, and what is said of it on the card and to friends.

use super::state::{Play, Win};
use crate::game::{
    Boast, Context, Env, Measure, Note, Options, Painter, ResultCard, Text, Widget, append, daily,
    shared_text,
};
use crate::sokoban::rules::history::Credit;
use crate::sokoban::saves::bests::{Bests, Score};
use crate::sokoban::saves::library::Source;
use crate::sokoban::ui::{paint, text};

crate::texts! {
    MOVES = "{0} {0|move|moves}" | "{0} {0|passo|passos}" | "{0} {0|paso|pasos}";
}

pub(super) const MEASURE: Measure = Measure { unit: MOVES, is_more_better: false };

impl Play {
    pub(super) fn celebrate(&mut self, cx: &mut Context) {
        let (credit, moves) = (self.history.credit(), self.history.played());
        let counts = credit != Credit::Borrowed && !moves.is_empty();
        let is_record = counts && Bests::note(self.level(), (credit == Credit::Own).then_some(moves), cx);
        self.set.day().filter(|_| counts).into_iter().for_each(|day| daily::finish("sokoban", day, cx));
        self.win = Some(Win { time: self.glide.end().max(cx.now), is_record });
        self.playback = None;
        cx.sound(Note::WIN);
        cx.vibrate(60);
        if let Some(stars) = self.stars() {
            cx.announce(shared_text::STARS.with(&[&stars]));
        }
    }

    pub(super) fn win_text(&self, unaided: Text) -> Text {
        match self.history.credit() {
            Credit::Helped => text::WON_HELPED,
            Credit::Borrowed if self.is_own => text::WON_BORROWED,
            _ => unaided,
        }
    }

    /// What the win on the board earns, where the level has a par.
    pub(super) fn stars(&self) -> Option<usize> {
        let is_earned = self.is_won() && self.history.credit() == Credit::Own;
        Some(Score::of(self.history.played()).stars(self.set.par(self.index).filter(|_| is_earned)?))
    }

    pub(super) fn result(&self, next: Widget, env: &Env) -> Option<ResultCard> {
        let (win, credit, moves) = (self.win?, self.history.credit(), self.history.played().len());
        let mut standing = if win.is_record { shared_text::NEW_RECORD.into() } else { String::new() };
        let best = Bests::of(self.level(), &env.store).and_then(|bests| bests.best());
        if let Some(par) = self.set.par(self.index) {
            append(&mut standing, " ", &text::PAR.with(&[&par.moves, &par.pushes]));
        }
        if let Some(best) = best.filter(|best| best.moves < moves || standing.is_empty()) {
            append(&mut standing, " · ", &text::BEST.with(&[&best.moves, &best.pushes]));
        }
        Some(ResultCard {
            title: self.win_text(text::WON).with(&[&moves]),
            is_good: credit == Credit::Own,
            badge: self.stars().map(Widget::stars),
            standing,
            next: Some(next),
            figure: (credit == Credit::Own).then_some(moves),
            day: self.set.day(),
            can_be_shared: credit != Credit::Borrowed && self.set.source != Source::Draft,
            makes_way: false,
        })
    }

    /// The picture is of the start, since the end shows where the last push was.
    pub fn boast(&self, link: Options, env: &Env) -> Boast {
        let mut outcome = "⭐".repeat(self.stars().unwrap_or(0));
        append(&mut outcome, " ", &self.win_text(text::WON).with(&[&self.history.played().len()]));
        let mut picture = Painter::default();
        paint::thumbnail(&mut picture, env.area, self.level());
        Boast { subject: self.set.shown_name(self.index, env), outcome, link, picture }
    }
}
