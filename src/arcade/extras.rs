//! What the frame does only once the page's extras have come.

use super::{Arcade, Sheet, text};
use crate::game::{Effect, Event, in_extras};

pub enum Errand {
    Show(Sheet),
    /// With the backup's text.
    Import(String),
}

impl Arcade {
    /// Runs the errand now, or else when the extras come, in place of any that waits.
    pub(super) fn run_errand(&mut self, errand: Errand) {
        match errand {
            _ if !self.env.has_extras => {
                self.errand = Some(errand);
                self.request(Effect::LoadExtras);
            }
            Errand::Show(sheet) => self.show_sheet(Some(sheet)),
            Errand::Import(backup) => in_extras(|| self.import(&backup)),
        }
    }

    /// Tells a game that the extras have come, or the player too that they have not.
    pub fn extras_loaded(&mut self, index: usize, have_come: bool) {
        self.env.has_extras |= have_come;
        if !have_come {
            self.notify(text::NO_PART.get());
        }
        self.tell(index, &Event::Extras);
        if let Some(errand) = self.errand.take().filter(|_| have_come) {
            self.run_errand(errand);
        }
    }
}
