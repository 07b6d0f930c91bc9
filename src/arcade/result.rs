//! The card after a game, and telling friends of it.

use std::cmp::Ordering;

use super::command::Command;
use super::state::FrameDialog;
use super::{Arcade, today};
use crate::game::{
    Boast, Color, Common, Dialog, Effect, Emphasis, Env, Event, Icon, Key, Measure, Painter, Point, Rect,
    ResultCard,
};
use crate::game::{TO_BEAT, View, Widget, append, daily, date_text, excerpt, shared_text};

crate::texts! {
    RESULT = "Result" | "Resultado" | "Resultado";
    FRIENDS = "To beat: {0}" | "A superar: {0}" | "A superar: {0}";
    BEATEN = "Better than your friend ({0})!" | "Você superou seu amigo ({0})!" | "¡Superaste a tu amigo ({0})!";
    TIED = "A tie with your friend" | "Empate com seu amigo" | "Empate con tu amigo";
    BEHIND = "Your friend: {0}" | "Seu amigo: {0}" | "Tu amigo: {0}";
    PASTE_IT = "Paste it to a friend. It gives nothing away." | "Cole para um amigo. Não revela nada." | "Pégaselo a un amigo. No desvela nada.";
}

const SHEET: Rect = Rect::new(0.0, 0.0, 720.0, 920.0);
const BOARD: Rect = Rect::new(40.0, 40.0, 640.0, 640.0);
const PAPER: Color = Color::rgb(0x111418);

impl Arcade {
    /// The friend's figure that the link on screen came with.
    fn to_beat(&self, view: &View) -> Option<(usize, Measure)> {
        self.slots[self.current?].address.get(TO_BEAT)?.trim().parse().ok().zip(view.measure)
    }

    /// The parts of `#result`, and whether it is good news. Until there is one, a label has the figure to beat.
    pub(super) fn result_card(&self, view: &mut View) -> (Vec<Widget>, bool) {
        let to_beat = self.to_beat(view);
        let Some(card) = view.result.take() else {
            if let Some((figure, measure)) = to_beat {
                let separator = if view.labels_over_board { "\n" } else { " · " };
                let challenge = FRIENDS.with(&[&measure.unit.with(&[&figure])]);
                append(&mut view.best, separator, &challenge);
                if view.emphasis == Emphasis::Prose {
                    // Beside a text the labels are out of sight.
                    view.panel.insert(0, Widget::text(challenge).quiet().foremost());
                }
            }
            return Default::default();
        };
        let mut progress = self.streak_line(&card);
        if !progress.is_empty() {
            append(&mut progress, " · ", &self.closing_line().unwrap_or_default());
        }
        let comparison = to_beat.map(|theirs| comparison(card.figure, theirs)).unwrap_or_default();
        let mut words =
            vec![Widget::row([Widget::text(card.title).strong()].into_iter().chain(card.badge).collect())];
        // Where there is room for one line, it is the first.
        let news = [comparison, progress].into_iter().filter(|line| !line.is_empty());
        words.extend(news.map(|line| Widget::text(line).quiet().class("news")));
        words.extend(card.standing.lines().map(|line| Widget::text(line).quiet()));
        let mut parts = vec![Widget::column(words)];
        if self.chosen_controls().is_none() {
            let daily = card.day.and_then(|_| self.next_daily());
            // The labels tell of that next step, so it stays at hand.
            let own = card.next.as_ref().filter(|_| daily.is_none() || !view.restarts_at_a_touch);
            let command = own.and_then(|next| next.attribute("data-command"));
            for widgets in [&mut view.toolbar, &mut view.panel, &mut view.menu] {
                Widget::extract(widgets, &|widget| {
                    command.is_some() && widget.attribute("data-command") == command
                });
            }
            view.toolbar.iter_mut().for_each(|button| button.drop_class("primary"));
            let next = daily.or(card.next);
            let share = (card.can_be_shared && self.has_site())
                .then(|| Widget::action(Command::ShareResult, Icon::SHARE, shared_text::SHARE));
            parts.push(Widget::row(next.map(Widget::primary).into_iter().chain(share).collect()));
        }
        (parts, card.is_good)
    }

    /// Where the card leads on to another game of the day, so does Enter. Returns whether it did.
    pub(super) fn follow_card(&mut self, event: &Event) -> bool {
        if !matches!(event, Event::Key(press) if press.key == Key::Enter && !press.repeat) {
            return false;
        }
        let view = self.view();
        let is_daily = view.result.is_some_and(|card| card.day.is_some()) && !view.restarts_at_a_touch;
        let next = self.next_daily().filter(|_| is_daily && self.chosen_controls().is_none());
        next.as_ref()
            .and_then(|next| next.attribute("data-command"))
            .map(|command| self.run(command))
            .is_some()
    }

    /// Said only where this game has a part in it.
    fn streak_line(&self, card: &ResultCard) -> String {
        let is_recent = card.day.is_some_and(|day| day >= self.env.today());
        let streak = Some(daily::streak(&self.env)).filter(|&days| days > 0 && is_recent);
        streak.map(|days| today::STREAK.with(&[&days])).unwrap_or_default()
    }

    /// Offers the result to the device's share sheet. Without one it is copied, and shown.
    pub(super) fn share_result(&mut self) {
        let area = Rect { x: 0.0, y: 0.0, ..BOARD };
        let env = Env { area, pixel_ratio: 1.0, ..self.env.clone() };
        let boast = self.screen().and_then(|screen| screen.boast(&env));
        let (Some(index), Some(card), Some(boast)) = (self.current, self.view().result, boast) else {
            return;
        };
        let game = self.slots[index].game;
        let (subject, link) = match card.day.zip(game.daily_name()) {
            Some((day, name)) => (format!("{name} {}", date_text(day, '-')), daily::link(day)),
            None => (format!("{} · {}", game.name(), boast.subject), boast.link.clone()),
        };
        let link = link.with_any(TO_BEAT, &card.figure.map(|figure| figure.to_string()).unwrap_or_default());
        let mut text = ["Gridcade · ", &subject, "\n", &boast.outcome].concat();
        append(&mut text, "\n🔥 ", &self.streak_line(&card));
        if card.day == Some(self.env.today()) && self.closing_line().is_some() {
            append(&mut text, " · ", today::ALL_DONE.get());
        }
        append(&mut text, "\n", &self.env.url(game.id(), &link));
        if self.browser.can_share {
            self.request(Effect::ShareResult { text, picture: poster(&subject, &boast), area: SHEET });
        } else {
            self.request(Effect::Copy(text.clone()));
            self.show_dialog(Some(FrameDialog::Result(text)));
        }
    }
}

pub(super) fn dialog(text: &str) -> Dialog {
    let copy = Widget::action(Common::CopyText(text.into()), Icon::COPY, shared_text::COPY).primary();
    Dialog::new(shared_text::SHARE, vec![Widget::fixed_text("copy", PASTE_IT, text), copy])
}

fn comparison(own: Option<usize>, (theirs, measure): (usize, Measure)) -> String {
    let order = own.map(|own| if measure.is_more_better { own.cmp(&theirs) } else { theirs.cmp(&own) });
    let line = match order {
        Some(Ordering::Greater) => BEATEN,
        Some(Ordering::Equal) => TIED,
        _ => BEHIND,
    };
    line.with(&[&measure.unit.with(&[&theirs])])
}

/// The board above the words.
fn poster(subject: &str, boast: &Boast) -> Painter {
    let mut poster = Painter::default();
    poster.rect(SHEET, PAPER);
    poster.within(BOARD, BOARD.width, |poster| poster.include(&boast.picture));
    // A close-up runs over its area.
    let below = BOARD.y + BOARD.height;
    let margins = [
        Rect { height: BOARD.y, ..SHEET },
        Rect { width: BOARD.x, ..SHEET },
        Rect { x: BOARD.x + BOARD.width, ..SHEET },
        Rect { y: below, ..SHEET },
    ];
    margins.into_iter().for_each(|margin| poster.rect(margin, PAPER));
    let faint = Color::rgb(0xaab3c0);
    let lines = [
        (&*boast.outcome, 66.0, 42.0, Color::WHITE),
        (subject, 128.0, 28.0, faint),
        ("Gridcade", 192.0, 28.0, Color::rgb(0x6cb4ff)),
    ];
    for (line, down, size, color) in lines {
        // Not every canvas has a font for emoji.
        let plain = line.replace('⭐', "★").replace(|letter: char| letter > '\u{ffff}', "");
        let line = excerpt(plain.trim_start(), 60);
        let fitting = 1.7 * BOARD.width / line.chars().count().max(1) as f32;
        poster.text(line, Point::new(SHEET.center().x, below + down), fitting.min(size), color);
    }
    poster
}
