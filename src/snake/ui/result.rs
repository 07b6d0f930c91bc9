//! How a round went, on the card and for friends.

use super::command::Command;
use super::play::Play;
use super::session::Session;
use super::{journey, names, paint, text};
use crate::game::{Boast, Env, Icon, Measure, Options, Painter, ResultCard, Widget, append, shared_text};
use crate::snake::{Round, Stage, format, saves};

crate::texts! {
    POINTS = "{0} {0|point|points}" | "{0} {0|ponto|pontos}" | "{0} {0|punto|puntos}";
    RECORD = "New record: {0}" | "Novo recorde: {0}" | "Nuevo récord: {0}";
    EARLIER_BEST = "Your best was {0}" | "Seu recorde era {0}" | "Tu récord era {0}";
    FIRST_SCORE = "Your first record here" | "Seu primeiro recorde aqui" | "Tu primer récord aquí";
    EQUALS_BEST = "That is your best" | "É o seu recorde" | "Es tu récord";
    SHORT_OF_BEST = "{0} short of your best, {1}" | "A {0} do seu recorde, {1}" | "A {0} de tu récord, {1}";
    NO_FOOD = "Steer to the food to score" | "Vá até a comida para pontuar" | "Ve hasta la comida para puntuar";
}

pub const GHOST: Icon = Icon("M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1m5-1v1");

pub fn measure(round: &Round) -> Measure {
    let is_stage = round.goal().is_some();
    Measure { unit: if is_stage { journey::STEPS } else { POINTS }, is_more_better: !is_stage }
}

/// Whether all of the round on the board came from a link.
pub fn is_a_friends_round(session: &Session) -> bool {
    session.is_shared() && session.play.given == session.play.round.ticks()
}

/// Of a daily round, the day's best.
fn score_to_tell(session: &Session) -> usize {
    let round = &session.play.round;
    if round.settings().day().is_some() { session.best_so_far() } else { round.score() }
}

pub fn card(session: &Session) -> ResultCard {
    let Play { round, aided, ghost, .. } = &session.play;
    let (score, best) = (round.score(), session.best);
    let restart = Widget::action(Command::Restart, Icon::RESTART, shared_text::RESTART);
    let card = ResultCard { title: POINTS.with(&[&score]), next: Some(restart), ..ResultCard::default() };
    if is_a_friends_round(session) {
        let race = Widget::action(Command::Race, GHOST, text::RACE);
        return ResultCard { standing: text::SHARED.into(), next: Some(race), ..card };
    }
    if round.stars() > 0 {
        return stage_card(session, card);
    }
    if let [first, second] = round.snakes() {
        let title = match (round.winner(), round.settings().rival) {
            (None, _) => text::DRAW.into(),
            (Some(player), None) => text::PLAYER_WINS.with(&[&(player + 1)]),
            (Some(0), _) => text::RIVAL_BEATEN.into(),
            _ => text::RIVAL_WINS.into(),
        };
        let is_good = round.settings().rival.is_some() && round.is_won();
        return ResultCard {
            title,
            is_good,
            standing: format!("{} – {}", first.score(), second.score()),
            ..card
        };
    }
    if let Some(goal) = round.goal() {
        return ResultCard {
            title: journey::SHORT.with(&[&goal.saturating_sub(score)]),
            standing: journey::GOAL.with(&[&goal]),
            ..card
        };
    }
    let mut standing = match best.checked_sub(score) {
        _ if *aided => text::NO_RECORD.into(),
        None if best == 0 => FIRST_SCORE.into(),
        None => EARLIER_BEST.with(&[&best]),
        Some(0) if best == 0 => NO_FOOD.into(),
        Some(0) => EQUALS_BEST.into(),
        Some(gap) => SHORT_OF_BEST.with(&[&gap, &best]),
    };
    ghost.iter().for_each(|ghost| append(&mut standing, " · ", &text::GHOST.with(&[&ghost.whole.score()])));
    ResultCard {
        title: if session.is_record() && best > 0 { RECORD.with(&[&score]) } else { card.title },
        is_good: session.is_record(),
        standing,
        figure: (!aided).then(|| score_to_tell(session)),
        day: round.settings().day(),
        can_be_shared: !aided,
        ..card
    }
}

fn stage_card(session: &Session, card: ResultCard) -> ResultCard {
    let Play { round, aided, .. } = &session.play;
    let (stars, stage) = (round.stars(), round.settings().stage.unwrap_or(0));
    let (mut standing, aim) = (journey::STEPS.with(&[&round.ticks()]), (stars + 1).min(3));
    let limit = journey::LIMIT.with(&[&aim, &Stage::of_journey(stage).limits()[3 - aim]]);
    append(&mut standing, " · ", if *aided { text::NO_RECORD.get() } else { &limit });
    if session.best > 0 && !session.is_record() {
        append(&mut standing, "\n", &journey::BEST.with(&[&saves::steps_or_standing(session.best)]));
    }
    let next = journey::next_stage(round).map(|_| Widget::action(Command::Next, Icon::NEXT, journey::NEXT));
    ResultCard {
        title: if stage + 1 == Stage::COUNT { journey::ALL_DONE } else { journey::WELL_DONE }.into(),
        is_good: true,
        badge: Some(Widget::stars(stars)),
        standing,
        next: next.or(card.next),
        figure: (!aided).then(|| round.ticks()),
        can_be_shared: !aided,
        makes_way: false,
        day: None,
    }
}

/// The same round afresh, with this one as a ghost if that fits into a message.
fn race_link(round: &Round) -> Options {
    const LONGEST: usize = 1500;
    let with_ghost = Options::default().with("race", "1").merged(&format::link(round));
    if with_ghost.write().len() <= LONGEST { with_ghost } else { round.settings().options() }
}

pub fn boast(session: &Session, env: &Env) -> Boast {
    let (round, mut picture) = (&session.play.round, Painter::default());
    paint::close_up(&mut picture, round, session.outfit(), env.area);
    Boast {
        subject: names::of_round(round.settings()),
        outcome: match round.stars() {
            0 => ["🍎 ", &POINTS.with(&[&score_to_tell(session)])].concat(),
            stars => [&"⭐".repeat(stars), " ", &journey::STEPS.with(&[&round.ticks()])].concat(),
        },
        link: race_link(round),
        picture,
    }
}
