//! A lost position: noticing it, warning of it, and going back.

use super::state::Play;
use crate::game::{Context, Env, Text};
use crate::sokoban::advice::deadlock::{self, Deadlock};
use crate::sokoban::saves::settings;
use crate::sokoban::ui::text;

impl Play {
    /// What follows a lost position is lost too, even where the tests no longer see it.
    pub(super) fn look_for_deadlock(&mut self) {
        if self.history.is_reverse() {
            return;
        }
        let played = self.history.played().len();
        let earlier = self.lost.take().filter(|(_, since)| *since <= played);
        let since = earlier.as_ref().map_or(played, |(_, since)| *since);
        let unmarked = earlier.map(|(deadlock, _)| Deadlock { boxes: Vec::new(), ..deadlock });
        let found = deadlock::find(self.level(), self.history.position());
        self.lost = found.or(unmarked).map(|deadlock| (deadlock, since));
    }

    pub(super) fn is_lost(&self) -> bool {
        self.lost.is_some() || self.assist.has_proved_loss()
    }

    /// What to tell the player about a lost position, if anything.
    pub(super) fn warning(&self, env: &Env) -> Option<Text> {
        let is_asked_for = self.assist.has_proved_loss();
        let causes = [text::DEAD_SQUARE, text::FROZEN, text::TOO_FEW_GOALS, text::CORRAL];
        match &self.lost {
            _ if !(is_asked_for || self.is_lost() && settings::WARNINGS.is_on(&env.store)) => None,
            _ if self.history.pushes() == 0 => Some(text::UNSOLVABLE),
            Some((deadlock, _)) if !deadlock.boxes.is_empty() => Some(causes[deadlock.cause as usize]),
            _ => Some(text::LOST),
        }
    }

    /// Returns to before the step that lost the game.
    pub(super) fn go_back(&mut self, cx: &mut Context) {
        let keep = self.take_rescue().unwrap_or_else(|| {
            let last_push = self.history.played().iter().rposition(|step| step.push).unwrap_or(0);
            let first_seen = self.lost.as_ref().map_or(usize::MAX, |&(_, since)| since);
            let (mut sound, mut lost) = (0, first_seen.min(last_push + 1));
            while lost > sound + 1 {
                let middle = sound.midpoint(lost);
                match deadlock::find(self.level(), &self.history.position_at(middle)) {
                    Some(_) => lost = middle,
                    None => sound = middle,
                }
            }
            self.history.step_start(sound)
        });
        self.travel(cx, &|history| history.seek(keep));
    }
}
