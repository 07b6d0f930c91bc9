//! Where this page stands among those of its site.

/// The page with the picker and every game. Not `./`, which some hosts don't answer.
const FULL_PAGE: &str = "index.html";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    /// The full page, with a page for posts beside it for each game.
    Full,
    /// One of those: it holds one game, and is always an embed.
    Post,
    /// All that there is, as the single file is.
    #[default]
    Alone,
}

impl Edition {
    /// The address of the full page, given this page's.
    pub fn full_page(self, own: &str) -> String {
        if self == Self::Post { beside(own, FULL_PAGE) } else { own.into() }
    }
}

/// The address of a file in the same folder as a page.
pub fn beside(page: &str, file: &str) -> String {
    [page.trim_end_matches(|letter| letter != '/'), file].concat()
}
