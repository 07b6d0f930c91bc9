//! What is said of a finished game, on the card and to friends, and which opponent it suggests.

use super::command::Command;
use super::mode::Mode;
use super::session::Computer;
use super::{ChessScreen, text};
use crate::chess::rules::Position;
use crate::chess::saves::results::{self, Verdict};
use crate::chess::ui::levels;
use crate::chess::ui::table::Reason;
use crate::chess::worker::Level;
use crate::game::{Boast, Env, Icon, Measure, ResultCard, Widget, append};

crate::texts! {
    WIN_IN = "win in {0} {0|move|moves}" | "vitória em {0} {0|lance|lances}" | "victoria en {0} {0|jugada|jugadas}";
    TRY_LEVEL = "Play level {0}" | "Jogar o nível {0}" | "Jugar el nivel {0}";
    ACCURACY = "Accuracy {0}%" | "Precisão de {0}%" | "Precisión del {0} %";
    SO_FAR = "Level {0}: {1}" | "Nível {0}: {1}" | "Nivel {0}: {1}";
    SO_FAR_BETWEEN = "Levels {0} to {0}.9: {1}" | "Níveis {0} a {0},9: {1}" | "Niveles {0} a {0},9: {1}";
    OUTCOMES = "🏆 Won;🤝 Drawn;Lost" | "🏆 Vitória;🤝 Empate;Derrota" | "🏆 Victoria;🤝 Tablas;Derrota";
    IN_MOVES = "{0} in {1} {1|move|moves}" | "{0} em {1} {1|lance|lances}" | "{0} en {1} {1|jugada|jugadas}";
    WITH_HELP = "with help" | "com ajuda" | "con ayuda";
}

pub(super) const MEASURE: Measure = Measure { unit: WIN_IN, is_more_better: false };
/// After so many losses in a row, the level below is offered.
const LOSSES: usize = 2;

impl ChessScreen {
    fn verdict(&self) -> Option<(Computer, Verdict)> {
        let computer = self.session.computer?;
        Some((computer, Verdict::of(self.table().record().result, !computer.color)?))
    }

    fn accuracy(&self) -> Option<String> {
        let accuracy = self.analyst.appraisal.as_ref()?.accuracy(!self.session.computer?.color)?;
        Some(ACCURACY.with(&[&accuracy]))
    }

    pub(super) fn result(&self, env: &Env) -> Option<ResultCard> {
        let session = &self.session;
        if self.mode != Mode::Play
            || session.studied.is_some()
            || !session.is_own
            || self.analyst.review.is_some()
        {
            return None;
        }
        let mut card = self.table().result_card(session.computer.map(|computer| !computer.color))?;
        card.next = Some(Widget::action(Command::Rematch, Icon::RESTART, text::REMATCH));
        card.can_be_shared = session.has_moves();
        let Some((Computer { level, .. }, verdict)) = self.verdict() else { return Some(card) };
        if verdict == Verdict::Won && self.table().has_ended_by(Reason::Resignation) {
            card.standing = text::COMPUTER_RESIGNS.into();
        }
        let results = results::all(&env.store);
        let tally = levels::tally(results::tally(&results, Some(level)));
        let so_far = if Level::new(level.number()) == Some(level) { SO_FAR } else { SO_FAR_BETWEEN };
        append(&mut card.standing, "\n", &so_far.with(&[&level.number(), &tally]));
        card.badge = self.accuracy().map(|words| Widget::text(words).class("badge"));
        card.figure =
            (verdict == Verdict::Won && !session.is_helped).then(|| self.table().record().move_count());
        let losses = results.iter().take_while(|&&result| result == (level, Verdict::Lost)).count();
        let is_whole_game = session.start().is_start();
        let suggested = match verdict {
            _ if env.embedded && self.is_linked || !is_whole_game => None,
            Verdict::Won => Level::new(level.number() + 1),
            Verdict::Lost if losses >= LOSSES => Level::new((level.tenths() - 1) / 10),
            _ => None,
        };
        if let Some(number) = suggested.map(Level::number) {
            card.next = Some(Widget::action(Command::Level(number), Icon::ROBOT, TRY_LEVEL.with(&[&number])));
        }
        Some(card)
    }

    /// A friend gets the same opponent from the same start. A game between two is shown instead.
    pub(super) fn result_for_friends(&self, env: &Env) -> Option<Boast> {
        let (session, picture) = (&self.session, self.table().picture(env.area));
        let Some((computer, verdict)) = self.verdict() else {
            let outcome = self.table().result_card(None)?.title;
            return Some(Boast {
                subject: text::TWO_PLAYERS.into(),
                outcome,
                link: self.table().link(),
                picture,
            });
        };
        let mut outcome =
            IN_MOVES.with(&[&OUTCOMES.item(verdict as usize), &self.table().record().move_count()]);
        append(&mut outcome, ", ", if session.is_helped { WITH_HELP.get() } else { "" });
        append(&mut outcome, " · ", &self.accuracy().unwrap_or_default());
        let is_usual = session.start() == Position::start() && !session.terms().is_chess960;
        let fen = if is_usual { String::new() } else { session.start().fen() };
        let link = session.terms().write().with_any("fen", &fen);
        Some(Boast { subject: levels::title(computer.level), outcome, link, picture })
    }
}
