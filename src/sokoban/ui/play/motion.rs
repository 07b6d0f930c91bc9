//! Gliding and replay. A move counts at once; only the picture trails behind it.

use super::state::{Glide, Play, Playback, WIN_MOMENT};
use crate::game::{Context, Effect, Env, Millis, Reply, glide};
use crate::sokoban::saves::settings;
use crate::sokoban::saves::settings::SPEEDS;

const STEP_TIME: Millis = 100.0;
/// A path takes this much longer for each further step, up to a limit.
const PATH_STEP_TIME: Millis = 35.0;
const LONGEST_GLIDE: Millis = 900.0;

impl Play {
    pub fn is_moving(&self, env: &Env) -> bool {
        let celebrates = self.win.is_some_and(|win| glide(env, win.time, WIN_MOMENT) < 1.0);
        self.glide.unfinished || self.is_playing_back() || celebrates
    }

    pub(super) fn is_playing_back(&self) -> bool {
        matches!(self.playback, Some(Playback::Running(_)))
    }

    /// How many moves the picture shows, with the fraction of one under way.
    pub(super) fn shown(&self, env: &Env) -> f32 {
        let Glide { from, start, duration, .. } = self.glide;
        let played = self.history.played().len() as f32;
        played + (from - played) * (1.0 - glide(env, start, duration))
    }

    pub(super) fn start_glide(&mut self, from: f32, env: &Env) {
        let further_steps = ((self.history.played().len() as f32 - from).abs() - 2.0).max(0.0);
        let duration = (STEP_TIME + PATH_STEP_TIME * f64::from(further_steps)).min(LONGEST_GLIDE);
        self.glide = Glide { from, start: env.now, duration, unfinished: true };
    }

    pub(super) fn follow_keeper(&mut self, env: &Env) {
        if self.camera.is_zoomed() {
            self.camera.follow(self.moment(env).keeper, env);
        }
    }

    pub(super) fn start_playback(&mut self, cx: &mut Context) {
        self.assist.position_changed(true, cx);
        self.picked = None;
        self.playback = Some(Playback::Running(cx.now));
    }

    pub(super) fn pause(&mut self, cx: &mut Context) {
        if self.is_playing_back() {
            self.playback = Some(Playback::Paused);
            self.settle(true, cx);
        }
    }

    /// A frame. The checks and the saving that follow a move wait until the replay stops.
    pub(super) fn advance(&mut self, cx: &mut Context) -> Reply {
        let mut reply = Reply::Repaint;
        if let Some(Playback::Running(due)) = self.playback
            && cx.now >= due
        {
            let interval = 1000.0 / f64::from(SPEEDS[settings::speed(&cx.store)]);
            let due = due.max(cx.now - STEP_TIME);
            let count = 1 + ((cx.now - due) / interval) as usize;
            let played = self.history.played().len();
            self.history.seek(played + count);
            let duration = interval.min(2.0 * STEP_TIME);
            self.glide = Glide { from: played as f32, start: cx.now, duration, unfinished: true };
            (self.playback, self.win) = (Some(Playback::Running(due + interval * count as f64)), None);
            if !self.history.can_redo() {
                self.playback = None;
                self.settle(true, cx);
                self.kept().into_iter().for_each(|save| cx.request(Effect::Keep(save)));
            }
            reply = Reply::Changed;
        }
        if self.glide.unfinished {
            self.follow_keeper(cx);
            self.glide.unfinished = glide(cx, self.glide.start, self.glide.duration) < 1.0;
        }
        reply
    }
}
