//! The games of the day: their place on the picker, the calendar, and midnight.

use super::state::FrameDialog;
use super::{Arcade, Request, command, places, text};
use crate::game::{
    Command as _, Common, Dialog, Event, Icon, Reply, Status, Widget, append, daily, date_of, shared_text,
    weekday,
};

crate::texts! {
    DAILIES = "Daily games" | "Jogos do dia" | "Juegos del día";
    STREAK = "{0} {0|day|days} in a row" | "Sequência de {0} {0|dia|dias}" | "Racha de {0} {0|día|días}";
    ALL_DONE = "All done" | "Tudo feito" | "Todo hecho";
    NO_STREAK = "Finish one to start a streak" | "Termine um para iniciar a sequência" | "Termina uno para iniciar la racha";
    TIME_LEFT = "new in {0}" | "novos em {0}" | "nuevos en {0}";
    DONE = "Done" | "Feito" | "Hecho";
    DONE_OF = "{0} of {1} done" | "{0} de {1} feitos" | "{0} de {1} hechos";
    ABOUT = "They are the same for everyone, and get harder from Monday to Sunday. Finish any one on its day to keep your streak."
        | "São os mesmos para todos e ficam mais difíceis de segunda a domingo. Termine qualquer um no seu dia para manter a sequência."
        | "Son los mismos para todos y se complican de lunes a domingo. Termina cualquiera en su día para mantener la racha.";
    WEEKDAYS = "Monday;Tuesday;Wednesday;Thursday;Friday;Saturday;Sunday"
        | "Segunda;Terça;Quarta;Quinta;Sexta;Sábado;Domingo"
        | "Lunes;Martes;Miércoles;Jueves;Viernes;Sábado;Domingo";
    MONTHS = "January;February;March;April;May;June;July;August;September;October;November;December"
        | "janeiro;fevereiro;março;abril;maio;junho;julho;agosto;setembro;outubro;novembro;dezembro"
        | "enero;febrero;marzo;abril;mayo;junio;julio;agosto;septiembre;octubre;noviembre;diciembre";
    PART_OF = "{0} {1}" | "{0} de {1}" | "{0} de {1}";
    DATE = "{0}, {1} {2}" | "{0}, {1} de {2}" | "{0}, {1} de {2}";
    PREVIOUS_MONTH = "Previous month" | "Mês anterior" | "Mes anterior";
    NEXT_MONTH = "Next month" | "Próximo mês" | "Mes siguiente";
}

crate::commands! {
    enum Command {
        /// A game's id, a dot and a day.
        Play(String) = "play-daily",
        Day(u32) = "day",
        Month(u32) = "month",
    }
}

fn date_in_words(day: u32) -> String {
    let (_, month, number) = date_of(day);
    DATE.with(&[&WEEKDAYS.item(weekday(day)), &number, &MONTHS.item(month as usize - 1)])
}

/// Such as "28 December 2026".
pub fn date_with_year(day: u32) -> String {
    let (year, month, number) = date_of(day);
    PART_OF.with(&[&number, &PART_OF.with(&[&MONTHS.item(month as usize - 1), &year])])
}

impl Arcade {
    /// Follows the clock. An untouched game of the day on screen becomes the new day's.
    pub fn keep_time(&mut self) {
        let (minute, today) = (self.env.local_minutes(self.env.wall_clock), self.env.today());
        let is_new_minute = std::mem::replace(&mut self.minute, minute) != minute;
        if is_new_minute && (self.current.is_none() || self.state().status == Status::Over) {
            self.damage = Reply::Changed;
        }
        let Some(index) = self.current.filter(|&index| self.slots[index].day != today) else { return };
        let earlier = std::mem::replace(&mut self.slots[index].day, today);
        let (slot, status) = (&self.slots[index], self.state().status);
        self.damage = Reply::Changed;
        if !daily::is_todays(&slot.address) || slot.layers.len() != 1 {
            return;
        }
        if status == Status::Ready {
            self.reopen(index, &slot.address.clone());
        } else if status != Status::Over && !self.env.embedded && earlier + 1 == today {
            // So that a reload comes back to it.
            self.slots[index].address = slot.address.clone().merged(&daily::link(earlier));
            self.write_place(index);
            self.show_address(false);
        }
    }

    /// Such as "new in 5 h 12 min".
    fn time_left(&self) -> String {
        let left = 1440 - self.env.local_minutes(self.env.wall_clock) % 1440;
        TIME_LEFT.with(&[&if left < 60 {
            format!("{left} min")
        } else {
            format!("{} h {} min", left / 60, left % 60)
        }])
    }

    /// What the last of today's games ends with.
    pub(super) fn closing_line(&self) -> Option<String> {
        let is_all_done = self.has_picker && self.dailies(self.env.today()).all(|daily| daily.2);
        is_all_done.then(|| [ALL_DONE.get(), ", ", &self.time_left()].concat())
    }

    /// Returns whether the command was one of these.
    pub(super) fn daily_command(&mut self, event: &Event) -> bool {
        match Command::of(event) {
            Some(Command::Day(day) | Command::Month(day)) => {
                self.show_dialog(Some(FrameDialog::Calendar(day.min(self.env.today()))));
            }
            Some(Command::Play(choice)) => {
                let (game, day) = choice.split_once('.').unwrap_or_default();
                let Some((index, day)) = self.index_of(game).zip(day.parse().ok()) else { return false };
                self.notice.clear();
                self.follow_link(
                    index,
                    &if day == self.env.today() { daily::todays_link() } else { daily::link(day) },
                );
                self.go_to(Some(index));
                if daily::finished(day, &self.env.store).contains(&game) {
                    self.run(&Common::ShowResult.text());
                }
                self.requests.push(Request::FocusBoard);
            }
            None => return false,
        }
        true
    }

    /// The games that have one for each day, each with the command that opens it and whether it is finished.
    fn dailies(&self, day: u32) -> impl Iterator<Item = (&dyn crate::game::Game, Command, bool)> {
        let finished = daily::finished(day, &self.env.store);
        let games = self.slots.iter().map(|slot| slot.game).filter(|game| game.daily_name().is_some());
        games.map(move |game| {
            (game, Command::Play(format!("{}.{day}", game.id())), finished.contains(&game.id()))
        })
    }

    pub(super) fn has_dailies(&self) -> bool {
        self.has_picker && self.dailies(0).next().is_some()
    }

    /// The way to one of today's that is still to be played.
    pub(super) fn next_daily(&self) -> Option<Widget> {
        let (game, command, _) = self.dailies(self.env.today()).find(|daily| !daily.2 && self.has_picker)?;
        Some(Widget::action(command, Icon::NEXT, game.daily_name()?))
    }

    fn has_begun(&self, game: &dyn crate::game::Game, day: u32) -> bool {
        let is_today = day == self.env.today();
        let link = if is_today { daily::todays_link() } else { daily::link(day) };
        // Today's link is the same every day.
        places::begun_at(game, &link, &self.env.store)
            .is_some_and(|time| !is_today || self.env.local_minutes(time as f64) / 1440 == day)
    }

    fn tiles(&self, day: u32) -> Widget {
        let tile = |(game, command, is_done): (&dyn crate::game::Game, Command, bool)| {
            let (icon, label) = match is_done {
                true => (Icon::CHECK, DONE),
                false if self.has_begun(game, day) => (Icon::PLAY, shared_text::RESUME),
                false => (Icon::PLAY, shared_text::PLAY),
            };
            let state = Widget::bar(vec![Widget::icon(icon), Widget::text(label)]);
            let tile = Widget::card(command, vec![Widget::text(game.name()).strong(), state]);
            tile.with("data-daily", game.id()).class(if is_done { "done" } else { "" })
        };
        Widget::row(self.dailies(day).map(tile).collect()).class("dailies")
    }

    /// The picker's `#today`.
    pub(super) fn today(&self) -> Vec<Widget> {
        if self.current.is_some() || !self.has_dailies() {
            return Vec::new();
        }
        let today = self.env.today();
        let mut standing = match daily::streak(&self.env) {
            0 => WEEKDAYS.item(weekday(today)).into(),
            days => STREAK.with(&[&days]),
        };
        append(&mut standing, " · ", &self.time_left());
        let words = vec![Widget::element("h2").saying(text::TODAY.into()), Widget::text(standing).quiet()];
        let head = vec![
            Widget::element("div").holding(words),
            Widget::action(command::Command::Calendar, Icon::CALENDAR, text::CALENDAR).icon_only(),
            Widget::action(command::Command::Statistics, Icon::CHART, text::STATISTICS).icon_only(),
        ];
        vec![Widget::element("div").class("bar").holding(head), self.tiles(today)]
    }

    /// The month of the chosen day, and that day's games.
    pub(super) fn calendar(&self, chosen: u32) -> Dialog {
        let (today, (year, month, number)) = (self.env.today(), date_of(chosen));
        let first = chosen + 1 - number;
        let end = (first + 28..).find(|&day| date_of(day).1 != month).unwrap_or(first);
        let turn = |day, icon, label| Widget::action(Command::Month(day), icon, label).icon_only();
        let head = vec![
            Widget::text(PART_OF.with(&[&MONTHS.item(month as usize - 1), &year]))
                .strong()
                .with("aria-live", "polite"),
            turn(first.saturating_sub(1), Icon::PREVIOUS, PREVIOUS_MONTH).disabled(first == 0),
            turn(end, Icon::NEXT, NEXT_MONTH).disabled(end > today),
        ];
        let initials = |index| Widget::text(crate::game::start_of(WEEKDAYS.item(index), 3)).quiet();
        let mut cells: Vec<_> = (0..7).map(|index| initials(index).with("aria-hidden", "true")).collect();
        cells.extend((0..weekday(first)).map(|_| Widget::text("")));
        cells.extend(
            (first..end).map(|day| self.day_button(day).pressed(day == chosen).disabled(day > today)),
        );
        let streak = Some(daily::streak(&self.env)).filter(|&days| days > 0);
        let games = vec![
            Widget::heading(date_in_words(chosen)),
            self.tiles(chosen),
            Widget::text(streak.map_or(NO_STREAK.into(), |days| STREAK.with(&[&days]))).strong(),
            Widget::text(ABOUT).quiet(),
        ];
        let month = vec![Widget::bar(head), Widget::element("div").class("month").holding(cells)];
        let parts = [month, games].map(|part| Widget::element("div").class("column").holding(part));
        Dialog::new(DAILIES, vec![Widget::element("div").class("calendar").holding(parts.into())])
    }

    /// Its number, and a dot for each game that is finished.
    fn day_button(&self, day: u32) -> Widget {
        let done = self.dailies(day).filter(|daily| daily.2).count();
        let dots = Widget::element("span").class("dots").holding(vec![Widget::element("span"); done]);
        let name = [date_in_words(day), DONE_OF.with(&[&done, &self.dailies(day).count()])].join(": ");
        Widget::card(Command::Day(day), vec![Widget::text(date_of(day).2.to_string()), dots]).named(name)
    }
}
