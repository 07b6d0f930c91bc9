//! The address at which readers will find the site.

use crate::arcade::Edition;

const EXAMPLE_ADDRESS: &str = "https://example.com/gridcade/";

/// Whether readers elsewhere could not reach this address.
pub fn is_local(url: &str) -> bool {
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
pub fn public_address(typed: &str, edition: Edition) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::site;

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
