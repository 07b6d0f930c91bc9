//! The Embed dialog: what to embed and how it looks, a live preview, and the code.

mod address;
mod code;
mod colors;
mod text;

use code::{Embed, desktop_width};
use colors::Pick;

use super::{Arcade, Edition, Request};
use crate::game::{
    Common, Dialog, Effect, Embedding, Emphasis, Event, Icon, Lang, Options, Theme, Widget, append,
    fingerprint_on, shared_text,
};

pub use code::PHONE_WIDTH;

crate::commands! {
    enum Command { AskAddress = "studio-address" }
}

const ADDRESS_FIELD: &str = "frame-address";
/// The author's choices, which hold from one post to the next.
const KEY: &str = "frame/studio";
/// The name of the preview's iframe, by which its page knows to save nothing.
pub const PREVIEW: &str = "gridcade-preview";
/// The lengths of `www/styles/studio.css`: the dialog's greatest width, its margins with a scroll
/// bar, the column of choices, and the width from which that stands beside the preview.
const DIALOG_WIDTH: u32 = 860;
const MARGINS: u32 = 60;
const CHOICES_WIDTH: u32 = 300;
const TWO_COLUMNS: u32 = 760;
const PREVIEW_HEIGHT: u32 = 310;

impl Arcade {
    /// A landmark's name. Those of the preview must differ from those of the page around it.
    pub(super) fn landmark(&self, region: Widget, name: &str) -> Widget {
        let mut whole = String::from(if self.browser.is_preview { text::PREVIEW.get() } else { "" });
        append(&mut whole, ": ", name);
        if whole.is_empty() { region } else { region.named(whole) }
    }

    fn studio_choices(&self) -> Options {
        Options::parse(self.env.store.get(KEY).unwrap_or_default())
    }

    pub(super) fn embed_dialog(&self) -> Dialog {
        let Embedding { link, emphasis, mut choices } =
            self.screen().map(|screen| screen.embedding(&self.env)).unwrap_or_default();
        let (chosen, has_squares) = (self.studio_choices(), emphasis != Emphasis::Board);
        let (theme, game) = (self.posts_theme(&chosen), self.current.map(|index| self.slots[index].game));
        let lang = chosen.number("lang", 0, 2).map_or(Lang::current(), |index| Lang::ALL[index as usize]);
        let has_help = chosen.get("assist").map_or(self.env.assist, |assist| assist == "1");
        let looks = chosen.only(&colors::NAMES[..2 + usize::from(has_squares || game.is_none())]);
        let setting = Options::default().with("lang", lang.code());
        let embed = Embed {
            game,
            link,
            looks: looks.with_any("assist", if has_help { "" } else { "0" }),
            setting: setting.with("theme", if theme == Theme::Dark { "dark" } else { "light" }),
            heights: [(desktop_width(emphasis), false), (PHONE_WIDTH, true)].map(|(width, is_touch)| {
                self.height_as(game.map(|_| emphasis), width as f32, is_touch) as u32
            }),
            emphasis,
            edition: self.browser.edition,
        };
        let form = self.form(&chosen);
        choices.append(&mut colors::widgets(&chosen, theme, has_squares));
        choices.push(Widget::switch("studio-assist", text::HELP, has_help));
        // An element takes its post's.
        choices.extend((form == 0).then(|| {
            Widget::select(
                "studio-lang",
                super::text::LANGUAGE,
                Lang::NAMES.map(String::from).into(),
                lang as usize,
            )
        }));
        // An embed has no room for another.
        let mut outcome = Vec::from_iter((!self.env.embedded).then(|| self.preview(&embed, &chosen)));
        if embed.edition != Edition::Alone {
            let forms = [text::IFRAME, text::ELEMENT, text::WORDPRESS].map(String::from).into();
            choices.push(Widget::choice("studio-form", text::CODE, forms, form));
        }
        let code = self.add_code(&mut outcome, &embed, form);
        let parts = [choices, outcome].map(|part| Widget::element("div").class("column").holding(part));
        let copy = match code {
            Some(code) => Widget::action(Common::CopyText(code), Icon::COPY, shared_text::COPY),
            None => Widget::action(Command::AskAddress, Icon::COPY, shared_text::COPY),
        };
        Dialog::new(
            super::text::EMBED,
            vec![Widget::element("div").class("studio").holding(parts.into()), copy.primary()],
        )
        .wide()
    }

    /// As the author says, or else like this page.
    fn posts_theme(&self, chosen: &Options) -> Theme {
        chosen
            .number("theme", 0, 1)
            .map_or(self.env.theme, |index| [Theme::Dark, Theme::Light][index as usize])
    }

    fn preview(&self, embed: &Embed, chosen: &Options) -> Widget {
        let room = self.browser.viewport.width as u32;
        let is_phone = chosen.get("device").map_or(room < TWO_COLUMNS, |device| device == "1");
        let width = if is_phone { PHONE_WIDTH } else { desktop_width(embed.emphasis) };
        let height = embed.heights[usize::from(is_phone)];
        let taken = MARGINS + if room >= TWO_COLUMNS { CHOICES_WIDTH } else { 0 };
        let percent =
            (100 * room.min(DIALOG_WIDTH).saturating_sub(taken) / width).min(100 * PREVIEW_HEIGHT / height);
        let source = embed.source(&self.env.device.page_url);
        // Another key makes another iframe. A new address in the same one would be a step of the history.
        let frame = Widget::element("iframe")
            .with("data-key", &fingerprint_on(width.into(), source.as_bytes()).to_string())
            .with("name", PREVIEW)
            .with("title", text::PREVIEW.get())
            .with(
                "style",
                &format!("width:{width}px;height:{height}px;{}scale:{}%", embed.scheme(), percent.min(100)),
            )
            .with("src", &source);
        let [width, height] = [width, height].map(|length| (length * percent.min(100)).div_ceil(100));
        let post = colors::PAGES[self.posts_theme(chosen) as usize];
        let stage = Widget::element("div")
            .with("style", &format!("width:{width}px;height:{height}px;background:#{post}"));
        let devices = [text::DESKTOP, text::PHONE].map(String::from).into();
        let device = Widget::choice("studio-device", text::PREVIEW, devices, is_phone.into());
        Widget::column(vec![device, stage.child(frame)]).class("studio-preview")
    }

    /// 0 for an iframe, 1 for an element and 2 for a shortcode. The single file has only the first.
    fn form(&self, chosen: &Options) -> usize {
        chosen.number("form", 0, 2).filter(|_| self.browser.edition != Edition::Alone).unwrap_or(0) as usize
    }

    /// Adds the code's fields, and returns it, unless it has only an example for its address.
    fn add_code(&self, widgets: &mut Vec<Widget>, embed: &Embed, form: usize) -> Option<String> {
        let (mut site, mut is_example) = (self.env.device.page_url.clone(), false);
        if address::is_local(&site) && form < 2 {
            let typed = self.env.store.get("frame/address").unwrap_or_default();
            widgets.push(Widget::field(ADDRESS_FIELD, text::PUBLIC_ADDRESS, typed));
            (site, is_example) = (address::public_address(typed, embed.edition), typed.trim().is_empty());
        }
        let (label, code) = match form {
            0 => (text::PASTE_IFRAME, embed.iframe(&site)),
            1 => (text::PASTE_ELEMENT, embed.element(&site)),
            _ => (text::PASTE_SHORTCODE, embed.shortcode()),
        };
        widgets.push(Widget::fixed_text("snippet", label, &code));
        (!is_example).then_some(code)
    }

    /// Tells whether the event was one of the studio's own choices.
    pub(super) fn choose_in_studio(&mut self, event: &Event) -> bool {
        if Command::of(event).is_some() {
            self.request(Effect::Focus(ADDRESS_FIELD));
            self.requests.push(Request::Toast(text::ADDRESS_FIRST.into()));
            return true;
        }
        let field = if let Event::Input(key, value) = *event {
            key.strip_prefix("studio-").zip(Some(value))
        } else {
            None
        };
        let chosen = match (Pick::of(event), field) {
            (Some(pick), _) => colors::pick(self.studio_choices(), &pick),
            (_, Some((name @ ("form" | "device" | "lang" | "theme" | "assist"), value))) => {
                self.studio_choices().with(name, value)
            }
            (_, Some((name, value))) => {
                colors::change(self.studio_choices(), name, value, self.posts_theme(&self.studio_choices()))
            }
            _ => return false,
        };
        self.with_context(|cx| cx.save(KEY, &chosen.write()));
        true
    }
}
