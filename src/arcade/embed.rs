//! The Embed dialog and its iframe snippet.

use super::{Arcade, Edition, site, text};
use crate::game::{Common, Embedding, Emphasis, Icon, Lang, Options, Theme, Widget, shared_text};

const EXAMPLE_ADDRESS: &str = "https://example.com/gridcade/";

impl Arcade {
    pub(super) fn embed_dialog(&self) -> Vec<Widget> {
        let Embedding { link, emphasis, choices: mut body } =
            self.screen().map(|screen| screen.embedding(&self.env)).unwrap_or_default();
        let mut address = self.env.device.page_url.clone();
        if is_local(&address) {
            let typed = self.env.store.get("frame/address").unwrap_or_default();
            body.push(Widget::text(text::LOCAL_ADDRESS));
            body.push(Widget::field("frame-address", text::PUBLIC_ADDRESS, typed));
            address = public_address(typed, self.browser.edition);
        }
        let snippet = self.snippet(&address, &link, emphasis);
        body.push(Widget::fixed_text("snippet", text::SNIPPET, &snippet));
        body.push(Widget::action(Common::CopyText(snippet), Icon::COPY, shared_text::COPY).primary());
        body
    }

    fn snippet(&self, address: &str, link: &Options, emphasis: Emphasis) -> String {
        let mut query = Options::default();
        let mut title = String::from("Gridcade");
        let game = self.current.map(|index| self.slots[index].game);
        let mut source = String::from(address);
        match game {
            Some(game) if self.browser.edition != Edition::Alone => {
                source = site::beside(address, &[game.id(), ".html"].concat());
            }
            Some(game) => query = query.with("game", game.id()).with("embed", "1"),
            None => query.set("embed", "1"),
        }
        title.extend(game.iter().flat_map(|game| [": ", game.name().get()]));
        query.set("lang", Lang::current().code());
        query.set("theme", if self.env.theme == Theme::Dark { "dark" } else { "light" });
        if !self.env.assist {
            query.set("assist", "0");
        }
        source.extend(["?", &query.write()]);
        if !link.is_empty() {
            source.extend(["#", &link.write()]);
        }
        let shape = match emphasis {
            Emphasis::Board | Emphasis::Moves => "max-width:560px;aspect-ratio:1",
            // On a phone the text goes below the board, so the height must not shrink with the width.
            Emphasis::Prose => "max-width:720px;height:560px;max-height:95vh",
            Emphasis::Picture => "max-width:400px;aspect-ratio:10/11;max-height:95vh",
        };
        format!(
            "<iframe src=\"{}\" title=\"{}\" loading=\"lazy\" allow=\"fullscreen; clipboard-write\" \
             style=\"width:100%;{shape};min-height:280px;border:0\"></iframe>",
            escape(&source),
            escape(&title)
        )
    }
}

/// Whether readers elsewhere could not reach this address.
fn is_local(url: &str) -> bool {
    let Some(rest) = url.strip_prefix("https://").or(url.strip_prefix("http://")) else { return true };
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    let mut numbers = host.split('.').map(|part| part.parse::<u32>().ok());
    let is_private = matches!(
        (numbers.next().flatten(), numbers.next().flatten()),
        (Some(0 | 10 | 127), Some(_))
            | (Some(192), Some(168))
            | (Some(172), Some(16..32))
            | (Some(169), Some(254))
    );
    is_private || !host.contains('.') || host.ends_with(".local") || host.ends_with(".localhost")
}

/// The address as the player typed it, made whole.
fn public_address(typed: &str, edition: Edition) -> String {
    let typed = typed.trim().split(['?', '#']).next().unwrap_or_default();
    let (scheme, rest) = typed.split_once("://").unwrap_or(("", typed));
    if rest.is_empty() {
        return EXAMPLE_ADDRESS.into();
    }
    let scheme = if scheme.eq_ignore_ascii_case("http") { "http://" } else { "https://" };
    // The pages for posts lie in a folder, whose closing slash people leave out.
    let is_folder = edition != Edition::Alone && !rest.ends_with('/') && !rest.ends_with(".html");
    [scheme, rest, if is_folder { "/" } else { "" }].concat()
}

fn escape(attribute: &str) -> String {
    let mut escaped = String::new();
    for character in attribute.chars() {
        match character {
            '&' => escaped += "&amp;",
            '"' => escaped += "&quot;",
            '<' => escaped += "&lt;",
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_address_is_made_whole() {
        for typed in ["x.org/play", "Https://x.org/play/", " https://x.org/play/index.html?game=snake "] {
            let page = site::beside(&public_address(typed, Edition::Full), "chess.html");
            assert_eq!(page, "https://x.org/play/chess.html");
        }
        assert_eq!(public_address("HTTP://x.org/games", Edition::Alone), "http://x.org/games");
    }

    #[test]
    fn tells_local_addresses_from_public_ones() {
        for url in [
            "file:///a.html",
            "http://localhost:8080/",
            "http://[::1]/",
            "http://192.168.1.4/",
            "http://pc.local/",
        ] {
            assert!(is_local(url), "{url}");
        }
        for url in ["https://example.com/", "https://10.example.com/a", "http://172.32.0.1:81/"] {
            assert!(!is_local(url), "{url}");
        }
    }
}
