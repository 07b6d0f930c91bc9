//! The statistics of all games, on one screen.

use super::state::FrameDialog;
use super::{Arcade, text, today};
use crate::game::{Dialog, Widget, daily};

crate::texts! {
    STREAK = "Streak" | "Sequência" | "Racha";
    LONGEST = "Longest" | "Maior" | "Más larga";
    FINISHED = "Finished" | "Feitos" | "Hechos";
    NOTHING_YET = "Nothing yet. Finish a game, and it shows here." | "Nada ainda. Termine um jogo, e ele aparece aqui."
        | "Aún no hay nada. Termina una partida y aparecerá aquí.";
    SOURCE = "Worked out from the games and records on this device. Nothing leaves it."
        | "Calculado a partir dos jogos e recordes deste aparelho. Nada sai dele."
        | "Se calcula con las partidas y los récords de este dispositivo. Nada sale de él.";
}

impl Arcade {
    /// Working them out replays games, so it is done when they open and when the store changes.
    pub(super) fn update_statistics(&mut self) {
        if !matches!(self.dialog, Some(FrameDialog::Statistics(_))) {
            return;
        }
        let (env, mut sections) = (&self.env, Vec::new());
        for (index, slot) in self.slots.iter().enumerate() {
            let place = if self.current == Some(index) { 0 } else { sections.len() };
            sections.insert(place, section(slot.game.name().get(), slot.game.statistics(env)));
        }
        if self.has_dailies() {
            let figures = [
                (daily::streak(env), STREAK.into()),
                (daily::longest_streak(&env.store), LONGEST.into()),
                (daily::count(&env.store), FINISHED.into()),
            ];
            let place = if self.current.is_some() { sections.len() } else { 0 };
            sections.insert(place, section(today::DAILIES.get(), vec![Widget::figures(&figures)]));
        }
        self.dialog = Some(FrameDialog::Statistics(sections));
    }
}

fn section(title: &str, mut parts: Vec<Widget>) -> Widget {
    if parts.is_empty() {
        parts.push(Widget::text(NOTHING_YET).quiet());
    }
    parts.insert(0, Widget::heading(title));
    Widget::element("div").class("column").holding(parts)
}

pub(super) fn dialog(sections: &[Widget]) -> Dialog {
    let sections = Widget::element("div").class("statistics").holding(sections.into());
    Dialog::new(text::STATISTICS, vec![sections, Widget::text(SOURCE).quiet()]).wide()
}
