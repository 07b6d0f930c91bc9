//! The player's choices for the whole page. Each has a key of its own, so that tabs don't clash.

use super::looks::{Looks, Palette};
use super::state::Settings;
use super::{Arcade, Edition, text};
use crate::game::{Context, Lang, Reply, Theme, Widget};

pub const OFF_ON: [&str; 2] = ["0", "1"];
pub const LANGS: [&str; 3] = ["en", "pt", "es"];
pub const THEMES: [&str; 3] = ["auto", "dark", "light"];
const PAD_PLACES: [&str; 3] = ["right", "left", "hidden"];

impl Settings {
    /// The side of the arrow overlay, unless it is hidden.
    pub fn pad_side(&self) -> Option<&'static str> {
        PAD_PLACES[..2].get(self.pad).copied()
    }
}

impl Arcade {
    pub fn wants_sound(&self) -> bool {
        self.settings.sound
    }

    pub(super) fn load_settings(&mut self) {
        // Nobody expects noise from a blog post, whatever they chose on the full page.
        let embed_sound = self.is_guest().then_some(self.settings.sound);
        self.settings = self.with_context(|cx| Settings {
            is_loaded: true,
            lang: load(cx, "frame/lang", &LANGS).map(|index| Lang::ALL[index]),
            theme: load(cx, "frame/theme", &THEMES).unwrap_or(0),
            sound: embed_sound.unwrap_or(load(cx, "frame/sound", &OFF_ON) != Some(0)),
            vibrate: load(cx, "frame/vibrate", &OFF_ON) != Some(0),
            pad: load(cx, "frame/pad", &PAD_PLACES).unwrap_or(0),
            style: String::new(),
        });
        self.refresh();
    }

    /// A link's parameter wins over the player's setting, and that over the browser's.
    pub(super) fn apply_settings(&mut self) {
        let linked_lang = self.page_options.get("lang").and_then(Lang::from_tag);
        linked_lang.or(self.settings.lang).unwrap_or(self.browser.lang).make_current();
        let theme = match (THEMES[self.theme()], self.browser.prefers_light) {
            ("light", _) | ("auto", true) => Theme::Light,
            _ => Theme::Dark,
        };
        let Palette { theme, colors, style } = Looks::read(&self.page_options.clone()).palette(theme);
        (self.env.theme, self.env.colors, self.settings.style) = (theme, colors, style);
        self.env.embedded =
            self.page_options.get("embed") == Some("1") || self.browser.edition == Edition::Post;
        self.env.assist = self.page_options.get("assist") != Some("0");
    }

    pub(super) fn change_setting(&mut self, key: &str, value: &str) -> Reply {
        let name = key.strip_prefix("frame-").unwrap_or(key);
        let words: &[&str] = match name {
            "lang" => &LANGS,
            "theme" => &THEMES,
            "pad" => &PAD_PLACES,
            _ => &OFF_ON,
        };
        let word = if name == "address" {
            Some(value)
        } else {
            value.parse().ok().and_then(|at: usize| words.get(at).copied())
        };
        let Some(word) = word else { return Reply::Ignored };
        if self.page_options.get(name).is_some() {
            self.page_options.set(name, word);
            self.show_address(false);
        }
        if name == "sound" && self.is_guest() {
            self.settings.sound = word == "1";
        } else {
            self.with_context(|cx| cx.save(&["frame/", name].concat(), word));
        }
        self.load_settings();
        Reply::Changed
    }

    pub(super) fn setting_widgets(&self) -> Vec<Widget> {
        let names = |texts: &[crate::game::Text]| texts.iter().map(|&text| text.into()).collect();
        let languages = Lang::NAMES.map(String::from).into();
        let mut widgets =
            vec![Widget::choice("frame-lang", text::LANGUAGE, languages, Lang::current() as usize)];
        // Text of the other theme would be lost on the author's background.
        if self.page_options.get("background").is_none() {
            let themes = names(&[text::AUTO, text::DARK, text::LIGHT]);
            widgets.push(Widget::choice("frame-theme", text::THEME, themes, self.theme()));
        }
        widgets.push(Widget::switch("frame-sound", text::SOUND, self.settings.sound));
        if self.env.device.touch {
            if self.browser.can_vibrate {
                widgets.push(Widget::switch("frame-vibrate", text::VIBRATION, self.settings.vibrate));
            }
            let places = names(&[text::RIGHT, text::LEFT, text::HIDDEN]);
            widgets.push(Widget::choice("frame-pad", text::PAD, places, self.settings.pad));
        }
        widgets
    }

    fn theme(&self) -> usize {
        let linked = self.page_options.get("theme");
        let is_linked = |theme: &&str| linked.is_some_and(|linked| theme.eq_ignore_ascii_case(linked.trim()));
        THEMES.iter().position(is_linked).unwrap_or(self.settings.theme)
    }

    fn is_guest(&self) -> bool {
        self.env.embedded || self.browser.framed
    }
}

fn load(cx: &mut Context, key: &str, words: &[&str]) -> Option<usize> {
    cx.load(key, |saved| words.iter().position(|&word| word == saved))
}
