//! A game's stack of screens: opening it, covering it, and closing it.

use super::Arcade;
use super::slot::Layer;
use crate::game::{Away, Context, Cover, Effect, Event, Game, Options, Reply, Screen};

pub type Opener<'a> = &'a mut dyn FnMut(&dyn Game, &mut Context) -> Option<Box<dyn Screen>>;

impl Arcade {
    /// Makes a screen, and returns it with what it has asked for.
    pub(super) fn make_layer(&mut self, index: usize, open: Opener) -> Option<(Layer, Vec<Effect>)> {
        let mut cx = Context::new(&mut self.env);
        let screen = open(self.slots[index].game, &mut cx);
        let effects = cx.effects;
        let Some(screen) = screen else {
            self.take_effects(index, 0, effects, false);
            return None;
        };
        let record = screen.save(&self.env).map(|save| save.record);
        Some((Layer { record, ..Layer::new(screen) }, effects))
    }

    /// Puts a screen on top. The one below waits as if hidden; one that is a game itself replaces them all.
    pub(super) fn push(&mut self, index: usize, (layer, effects): (Layer, Vec<Effect>)) {
        if layer.screen.covers() == Cover::Nothing {
            self.close(index);
        }
        self.tell(index, &Event::Away(Away::Hidden));
        self.slots[index].layers.push(layer);
        self.take_effects(index, self.slots[index].layers.len() - 1, effects, true);
        self.damage = Reply::Changed;
    }

    pub(super) fn push_record(&mut self, index: usize, record: &str) {
        if let Some((layer, effects)) = self.make_layer(index, &mut |game, cx| game.resume(record, None, cx))
        {
            if layer.screen.covers() == Cover::Nothing {
                self.leave_link(index);
            }
            self.push(index, (Layer { record: None, ..layer }, effects));
        }
    }

    pub(super) fn push_cover(&mut self, index: usize, options: &Options) {
        if let Some(layer) = self.make_layer(index, &mut |game, cx| game.cover(options, cx)) {
            self.push(index, layer);
        }
    }

    pub(super) fn pop(&mut self, index: usize, returned: &str) {
        if self.slots[index].layers.len() < 2 {
            return;
        }
        self.slots[index].layers.pop();
        self.hang_up(index);
        if self.slots[index].detour.take().is_some() && self.current == Some(index) {
            self.show_address(false);
        }
        self.write_place(index);
        self.tell(index, &Event::Back(Away::Hidden));
        if !returned.is_empty() {
            self.tell(index, &Event::Returned(returned));
        }
        self.damage = Reply::Changed;
    }

    /// Drops a game's screens, after a last chance to save.
    pub(super) fn close(&mut self, index: usize) {
        self.tell(index, &Event::Away(Away::Hidden));
        self.drop_screens(index);
    }

    pub(super) fn drop_screens(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        (slot.is_stale, slot.is_following, slot.awaited) = (false, false, None);
        if !std::mem::take(&mut slot.layers).is_empty() {
            self.hang_up(index);
        }
    }

    /// Ends all that a screen was waiting for.
    pub(super) fn hang_up(&mut self, index: usize) {
        self.take_effects(index, 0, vec![Effect::StopThinking, Effect::Disconnect], false);
    }

    /// Opens what the options ask for: where the player left it, unless they are fresh.
    pub(super) fn reopen(&mut self, index: usize, options: &Options) {
        self.close(index);
        let slot = &mut self.slots[index];
        let (given, sets_up) = (options.only(slot.game.parameters()), slot.game.sets_up(options, &self.env));
        let own = Options::default();
        slot.day = self.env.today();
        let link = if sets_up { options } else { &own };
        slot.address = link.only(slot.game.parameters());
        slot.detour = (!sets_up && !given.is_empty()).then(|| given.clone());
        if sets_up && options.is_fresh() {
            self.forget_place(index);
        }
        if !self.resume_place(index)
            && let Some(layer) = self.make_layer(index, &mut |game, cx| Some(game.open(link, cx)))
        {
            self.push(index, layer);
        }
        self.push_cover(index, &given);
        given.take_faults().iter().for_each(|fault| self.notify(fault));
    }

    /// As [`Self::reopen`], for the address that the page is opened at.
    pub(super) fn arrive(&mut self, index: usize, options: &Options) {
        if self.fetch_file(index, options) {
            return;
        }
        self.close(index);
        let slot = &mut self.slots[index];
        let sets_up = self.env.embedded && slot.game.sets_up(options, &self.env);
        slot.home = options.only(if sets_up { slot.game.parameters() } else { &[] });
        slot.has_moved_on = false;
        self.reopen(index, options);
    }

    /// Leaves for another link's game, or the player's own. Back returns.
    pub(super) fn follow_link(&mut self, index: usize, options: &Options) {
        self.close(index);
        self.slots[index].has_moved_on = true;
        if !self.fetch_file(index, options) {
            self.reopen(index, options);
            if self.env.embedded {
                self.write_place(index);
            }
        }
        if self.current == Some(index) {
            self.show_address(true);
        }
    }
}
