//! From an address or a script's options to an open game, and back.

use super::looks::Looks;
use super::{Arcade, Edition, Request, settings, text};
use crate::game::{Context, Lang, Options, TO_BEAT};

/// The parameters that hold for the whole page. The address keeps them in its query.
const PAGE_PARAMETERS: [&str; 8] =
    ["embed", "assist", "lang", "theme", "accent", "background", "squares", "controls"];

impl Arcade {
    /// Shows what an address asks for: at load, and after Back, Forward or a new fragment.
    pub fn navigate(&mut self, query: &str, fragment: &str) {
        let options = self.with_known_file(Options::parse(query).merged(&Options::parse(fragment)));
        let is_load = !self.settings.is_loaded;
        if !is_load {
            self.notice.clear();
        }
        self.page_options = options.only(&PAGE_PARAMETERS);
        // The language comes first, so that the messages below are in it.
        self.apply_settings();
        self.check_page_options(&options);
        if is_load {
            self.load_settings();
        }
        let index = self.game_named(&options);
        self.has_picker = !(self.env.embedded && index.is_some());
        if let Some(index) = index {
            let slot = &self.slots[index];
            if slot.layers.is_empty()
                || options.only(slot.game.parameters()) != *slot.shown_address(self.env.embedded)
            {
                self.arrive(index, &options);
            }
        }
        self.switch_to(index);
        for fault in options.take_faults() {
            self.notify(&fault);
        }
        // The address that the page was opened with stays, unless the game has moved on from it.
        let slot = index.map(|index| &self.slots[index]);
        if !is_load
            || slot.is_some_and(|slot| {
                *slot.shown_address(self.env.embedded) != options.only(slot.game.parameters())
            })
        {
            self.show_address(false);
        }
    }

    /// `gridcade.open`: with a bad option, nothing changes. Without `game` it shows the picker.
    pub fn open(&mut self, options: Options) -> Result<(), String> {
        let options = options.fresh();
        self.check_page_options(&options);
        let index = self.game_named(&options);
        let to_open = index.filter(|&index| {
            self.slots[index].layers.is_empty()
                || !options.only(self.slots[index].game.parameters()).is_empty()
        });
        if let Some(index) = to_open.filter(|_| options.get("src").is_none()) {
            // A trial on a copy of the world finds the faults and leaves no trace.
            let (game, mut world) = (self.slots[index].game, self.env.clone());
            game.open(&options, &mut Context::new(&mut world));
            game.cover(&options, &mut Context::new(&mut world));
        }
        let faults = options.take_faults();
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        self.notice.clear();
        self.page_options = self.page_options.clone().merged(&options.only(&PAGE_PARAMETERS));
        self.apply_settings();
        if let Some(index) = to_open {
            self.arrive(index, &options);
        }
        self.go_to(index);
        Ok(())
    }

    /// Goes to a game as the player left it, or to the picker.
    pub(super) fn go_to(&mut self, index: Option<usize>) {
        let is_new_place = self.current != index;
        if let Some(index) = index.filter(|&index| self.slots[index].layers.is_empty()) {
            self.reopen(index, &self.slots[index].address.clone());
        }
        self.switch_to(index);
        self.show_address(is_new_place);
    }

    /// A screen says what it stands for now. Leaving a link is a step of the history, so that Back returns to it.
    pub(super) fn set_address(&mut self, index: usize, depth: usize, options: Options) {
        let slot = &mut self.slots[index];
        let leaves_link = depth == 0 && !slot.address.is_empty() && slot.address != options;
        if depth == 0 {
            (slot.address, slot.detour, slot.has_moved_on) = (options, None, true);
        } else {
            slot.detour = Some(options);
        }
        if self.current == Some(index) {
            self.show_address(leaves_link);
        }
    }

    /// The link that the game on screen was opened with, if there was one.
    pub(super) fn authors_start(&self) -> Option<&Options> {
        let slot = &self.slots[self.current?];
        Some(if self.env.embedded { &slot.home } else { &slot.address }).filter(|link| !link.is_empty())
    }

    /// What comes on screen next is the player's own.
    pub(super) fn leave_link(&mut self, index: usize) {
        self.close(index);
        self.set_address(index, 0, Options::default());
    }

    pub(super) fn show_address(&mut self, push: bool) {
        let mut address = String::new();
        if !self.page_options.is_empty() {
            address.extend(["?", &self.page_options.write()]);
        }
        if let Some(slot) = self.current.map(|index| &self.slots[index]) {
            let options =
                Options::default().with("game", slot.game.id()).merged(slot.shown_address(self.env.embedded));
            address.extend(["#", &options.write()]);
        }
        // A step in an iframe would be a step in its host's history.
        self.requests.push(Request::Address { address, push: push && !self.browser.framed });
    }

    fn game_named(&self, options: &Options) -> Option<usize> {
        let ids: Vec<_> = self.slots.iter().map(|slot| slot.game.id()).collect();
        if self.browser.edition != Edition::Post {
            // Which game a file is for shows only once it has come. It waits in the first that takes any.
            let is_left_to_file = options.get("game").is_none() && options.get("src").is_some();
            let stand_in =
                self.slots.iter().position(|slot| is_left_to_file && slot.game.file_opener().is_some());
            return stand_in.or_else(|| options.one_of("game", &ids));
        }
        if options.get("game").is_some_and(|named| !named.trim().eq_ignore_ascii_case(ids[0])) {
            let (name, full_page) = (self.slots[0].game.name(), &self.env.device.page_url);
            options.refuse("game", &text::ONE_GAME.with(&[&name, full_page]));
        }
        Some(0)
    }

    fn check_page_options(&self, options: &Options) {
        options.one_of("embed", &settings::OFF_ON);
        options.one_of("assist", &settings::OFF_ON);
        options.one_of("theme", &settings::THEMES);
        if options.get("lang").and_then(Lang::from_tag).is_none() {
            options.one_of("lang", &settings::LANGS);
        }
        options.number(TO_BEAT, 0, u32::MAX.into());
        Looks::read(options);
        self.check_controls(options);
    }
}
