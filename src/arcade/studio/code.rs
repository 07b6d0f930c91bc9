//! What an author pastes into a post: an iframe, an element or a shortcode.

use crate::arcade::{Edition, site};
use crate::game::{Emphasis, Game, Options};

/// The column of a post on a phone, in pixels.
pub const PHONE_WIDTH: u32 = 360;
const LONGEST_WAY: usize = 2000;

/// An embed, apart from the site that it is on.
pub struct Embed {
    pub game: Option<&'static dyn Game>,
    pub link: Options,
    /// The author's colours, and whether there is help.
    pub looks: Options,
    /// The language and the theme. An element takes these from its post.
    pub setting: Options,
    pub emphasis: Emphasis,
    /// On a desktop, and on a phone.
    pub heights: [u32; 2],
    pub edition: Edition,
}

/// The most that a post's column is used of.
pub fn desktop_width(emphasis: Emphasis) -> u32 {
    match emphasis {
        Emphasis::Board => 560,
        Emphasis::Moves | Emphasis::Prose => 720,
        Emphasis::Picture => 420,
    }
}

impl Embed {
    /// The address of its page, given that of the full page.
    pub fn source(&self, full_page: &str) -> String {
        let (mut source, mut query) = (String::from(full_page), Options::default());
        match self.game {
            Some(game) if self.edition != Edition::Alone => {
                source = site::beside(full_page, &[game.id(), ".html"].concat());
            }
            game => query = query.with_any("game", game.map_or("", Game::id)).with("embed", "1"),
        }
        source.extend(["?", &query.merged(&self.setting).merged(&self.looks).write()]);
        if !self.link.is_empty() {
            source.extend(["#", &self.link.write()]);
        }
        source
    }

    pub fn title(&self) -> String {
        self.game.map_or("Gridcade".into(), |game| ["Gridcade: ", game.name().get()].concat())
    }

    /// A browser puts white or black behind a frame whose scheme differs from its iframe's.
    pub fn scheme(&self) -> String {
        let is_transparent = self.looks.get("background") == Some(crate::arcade::looks::TRANSPARENT);
        let theme = self.setting.get("theme").filter(|_| is_transparent);
        theme.map(|theme| ["color-scheme:", theme, ";"].concat()).unwrap_or_default()
    }

    pub fn iframe(&self, full_page: &str) -> String {
        let (width, [desktop, phone]) = (desktop_width(self.emphasis), self.heights);
        let height = if phone > desktop {
            // Moves go below the board only on a phone. The middle term tips over at a phone's width.
            format!("height:clamp({desktop}px,(520px - 100vw)*999,{phone}px)")
        } else {
            format!("aspect-ratio:{width}/{desktop};min-height:min({phone}px,94vh)")
        };
        format!(
            "<iframe src=\"{}\" title=\"{}\" loading=\"lazy\" allow=\"fullscreen; clipboard-write\" \
             style=\"width:100%;max-width:{width}px;{height};max-height:94vh;{}border:0\"></iframe>",
            escape(&self.source(full_page)),
            self.title(),
            self.scheme()
        )
    }

    /// Markdown leaves it alone, since its first tag has a line to itself and no line is blank.
    pub fn element(&self, full_page: &str) -> String {
        let (attributes, text) = self.attributes();
        // A long file's link would double the code, so there the way for readers without scripts is the site.
        let way = Some(self.source(full_page)).filter(|way| way.len() <= LONGEST_WAY);
        let mut template = String::new();
        for line in text.lines().skip(1) {
            template.extend(if line.trim().is_empty() { ["&#10;", ""] } else { ["\n", line] });
        }
        if !template.is_empty() {
            // Readers without scripts don't see it, nor any solution in it.
            template = ["<template>", &template, "\n</template>"].concat();
        }
        format!(
            "<script src=\"{}\"></script>\n<grid-cade{attributes}>\n<a href=\"{}\">{}</a>{template}</grid-cade>",
            escape(&site::beside(full_page, "embed.js")),
            escape(way.as_deref().unwrap_or(full_page)),
            self.title()
        )
    }

    pub fn shortcode(&self) -> String {
        match self.attributes() {
            (attributes, text) if text.is_empty() => format!("[gridcade{attributes}]"),
            (attributes, text) => {
                format!("[gridcade{attributes}]{}[/gridcade]", text.replace("[/", "&#91;/"))
            }
        }
    }

    /// The parameters as attributes, and the file among them as a text on lines of its own.
    fn attributes(&self) -> (String, String) {
        let link = self.link.clone();
        let (link, text) = self.game.map_or_else(Default::default, |game| game.split_off_file(link));
        let all = Options::default().with_any("game", self.game.map_or("", Game::id));
        let mut attributes = String::new();
        for (name, value) in all.merged(&link).merged(&self.looks).pairs() {
            // A bracket would end a shortcode.
            let value = escape(value).replace('[', "&#91;").replace(']', "&#93;");
            attributes.extend([" ", name, "=\"", &value, "\""]);
        }
        let text = text.trim_end().replace('&', "&amp;").replace('<', "&lt;");
        (attributes, if text.is_empty() { text } else { ["\n", &text, "\n"].concat() })
    }
}

fn escape(attribute: &str) -> String {
    attribute.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}
