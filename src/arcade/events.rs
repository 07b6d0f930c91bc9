//! Events on their way to a screen, and what the screen asks for in return.

use super::{Arcade, Request, text};
use crate::game::{Away, Command, Context, Effect, Event, Phase, Rect, Reply};

impl Arcade {
    /// Takes an event for whatever is on screen.
    pub fn handle(&mut self, event: &Event) -> Reply {
        self.keep_time();
        let is_play =
            matches!(event, Event::Key(_) | Event::Steer { .. } | Event::Pointer(_) | Event::Play(_));
        if let Event::Away(Away::Hidden) | Event::Back(Away::Hidden) = event {
            self.is_hidden = matches!(event, Event::Away(_));
        }
        if is_play
            || matches!(event, Event::Command(..) | Event::Input(..) | Event::File { .. } | Event::Back(_))
        {
            self.turn_to_game(!matches!(event, Event::Pointer(pointer) if pointer.phase == Phase::Move));
        }
        let reply = match *event {
            _ if self.choose_in_studio(event) || self.follow_card(event) => Reply::Changed,
            Event::Command(..) => self.command(event),
            Event::Input(key, value) if key.starts_with("frame-") => self.change_setting(key, value),
            Event::Input("file-encoding", index) => self.choose_encoding(index),
            Event::Input(..) if self.list_input(event) => Reply::Changed,
            Event::File { name, text } => self.open_file(name, text),
            _ => self.tell_current(event),
        };
        if is_play && reply == Reply::Changed {
            self.notice.fade(self.env.now);
        }
        self.damage = self.damage.max(reply);
        reply
    }

    /// Gives an event to the top screen of one game, in sight or not.
    pub fn tell(&mut self, index: usize, event: &Event) -> Reply {
        let top = self.slots[index].layers.len().checked_sub(1);
        top.map_or(Reply::Ignored, |depth| self.tell_layer(index, depth, event))
    }

    pub(super) fn tell_layer(&mut self, index: usize, depth: usize, event: &Event) -> Reply {
        let Some(layer) = self.slots[index].layers.get_mut(depth) else { return Reply::Ignored };
        let mut cx = Context::new(&mut self.env);
        let reply = layer.screen.update(event, &mut cx);
        let effects = cx.effects;
        if self.current == Some(index) {
            self.damage = self.damage.max(reply);
        }
        self.take_effects(index, depth, effects, reply == Reply::Changed && *event != Event::Frame);
        reply
    }

    pub(super) fn tell_current(&mut self, event: &Event) -> Reply {
        self.current.map_or(Reply::Ignored, |index| self.tell(index, event))
    }

    /// Sets the canvas's size, and tells the game on screen if that is news to it.
    pub fn resize(&mut self, area: Rect, pixel_ratio: f32) {
        let Some(index) = self.current else { return };
        let is_new_ratio = std::mem::replace(&mut self.env.pixel_ratio, pixel_ratio) != pixel_ratio;
        self.env.area = area;
        self.env.most_height = self.most_height();
        for depth in 0..self.slots[index].layers.len() {
            let heard = self.slots[index].layers.get_mut(depth).map(|layer| layer.area.replace(area));
            if heard != Some(Some(area)) || is_new_ratio {
                self.tell_layer(index, depth, &Event::Resize);
                self.damage = Reply::Changed;
            }
        }
    }

    /// Whether a screen is new, and has yet to hear of its play area.
    pub fn awaits_size(&self) -> bool {
        self.current.is_some_and(|index| self.slots[index].layers.iter().any(|layer| layer.area.is_none()))
    }

    /// Call after changing `browser` or `env.device`.
    pub fn refresh(&mut self) {
        self.apply_settings();
        self.damage = Reply::Changed;
    }

    /// Confirms that text is on the clipboard.
    pub fn copied(&mut self) {
        self.requests.push(Request::Toast(text::COPIED.into()));
    }

    /// Runs the frame's own work with a context, as a game's is.
    pub(super) fn with_context<T>(&mut self, work: impl FnOnce(&mut Context) -> T) -> T {
        let mut cx = Context::new(&mut self.env);
        let result = work(&mut cx);
        let effects = cx.effects;
        self.take_effects(self.current.unwrap_or(0), 0, effects, false);
        result
    }

    /// Carries out a screen's effects that need no browser, and queues the others. If it `has_changed`,
    /// its game is kept before any of them takes it off the stack.
    pub(super) fn take_effects(
        &mut self,
        index: usize,
        depth: usize,
        effects: Vec<Effect>,
        has_changed: bool,
    ) {
        let (is_shown, mut moves) = (self.current == Some(index), Vec::new());
        for effect in effects {
            match effect {
                Effect::Notice(notice) => self.notify(&notice),
                Effect::Warn(warnings) => self.warn(warnings),
                Effect::Sound(_) if !self.settings.sound || !is_shown => {}
                Effect::Vibrate(_) if !self.settings.vibrate || !is_shown => {}
                Effect::Announce(_) | Effect::Focus(_) | Effect::Command(_) if !is_shown => {}
                Effect::Save(key) => self.storage.changed(&key),
                Effect::Confirm(text) => self.confirm(text),
                Effect::SetAddress(options) => self.set_address(index, depth, options),
                Effect::Begin => self.begin(index, depth),
                Effect::Keep(save) => self.keep(index, depth, save),
                Effect::Shelve(save) => self.shelve(index, &save),
                Effect::Command(_)
                | Effect::Open(_)
                | Effect::Visit(_)
                | Effect::Push(_)
                | Effect::Cover(_)
                | Effect::Pop(_) => moves.push(effect),
                _ => self.requests.push(Request::Effect(index, effect)),
            }
        }
        if has_changed {
            self.keep_screen(index, depth);
        }
        for effect in moves {
            match effect {
                Effect::Command(command) => _ = self.run(&command.text()),
                Effect::Open(options) => self.follow_link(index, &options),
                Effect::Visit(link) if !self.visit(&link) => {
                    self.notify(&text::UNKNOWN_FILE.with(&[&text::PASTED_TEXT]))
                }
                Effect::Push(record) => self.push_record(index, &record),
                Effect::Cover(options) => self.push_cover(index, &options),
                Effect::Pop(returned) => self.pop(index, &returned),
                _ => {}
            }
        }
    }

    /// Puts a game, or the picker, on screen. A game that is left stays as it was.
    pub(super) fn switch_to(&mut self, index: Option<usize>) {
        self.show_dialog(None);
        if self.current != index {
            self.tell_current(&Event::Away(Away::Hidden));
            self.current = index;
            self.turn_to_game(true);
            self.tell_current(&Event::Back(Away::Hidden));
            self.keep_time();
        }
        self.damage = Reply::Changed;
    }
}
