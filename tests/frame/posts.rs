//! The pages that hold one game.

use gridcade::arcade::{Browser, Edition, GAMES};
use gridcade::chess::Chess;
use gridcade::game::{Env, Game, Options, Reply};
use gridcade::sokoban::Sokoban;

use crate::driver::{Disk, Tab};

fn open(games: &[&'static dyn Game], edition: Edition, page: &str, query: &str) -> Tab {
    let mut env = Env::default();
    env.device.page_url = edition.full_page(&format!("https://x.org/play/{page}"));
    Tab::start(games, &Disk::default(), &env, Browser { edition, ..Browser::default() }, query)
}

fn shows(arcade: &Tab, text: &str) -> bool {
    format!("{:?}", arcade.page()).contains(text)
}

#[test]
fn its_game_opens_as_an_embed_without_being_named() {
    let mut arcade = open(&[&Sokoban], Edition::Post, "sokoban.html", "level=3&lang=en");
    assert_eq!((arcade.game(), arcade.has_picker(), arcade.env.embedded), (Some("sokoban"), false, true));
    assert_eq!(arcade.run("picker"), Reply::Ignored);
    assert!(shows(&arcade, "https://x.org/play/index.html?lang=en#game=sokoban&level=3"));
}

#[test]
fn another_game_is_refused_with_the_way_to_it() {
    let refusal = "Bad “game” (chess): This page holds only Sokoban. The other games are at https://x.org/play/index.html";
    let mut arcade = open(&[&Sokoban], Edition::Post, "sokoban.html", "game=chess");
    assert_eq!((arcade.game(), arcade.notice()), (Some("sokoban"), refusal));
    assert_eq!(arcade.open(Options::parse("game=chess")), Err(refusal.into()));
    assert_eq!(arcade.open(Options::parse("game=sokoban&level=2")), Ok(()));
}

#[test]
fn chess_leads_to_the_full_page_for_a_distant_friend() {
    let mut arcade = open(&[&Chess::FOR_POSTS], Edition::Post, "chess.html", "post=e2e4.b.0123456789ab");
    assert!(shows(&arcade, "https://x.org/play/index.html#game=chess&post=e2e4.b.0123456789ab"));
    arcade.run("close");
    assert_eq!(arcade.page().dialog, None);
    arcade.run("invite");
    assert_eq!(arcade.page().dialog.as_deref(), Some("Friend far away"));
}

#[test]
fn the_snippet_names_the_smallest_page_that_the_site_has() {
    for (edition, page, query, source) in [
        (Edition::Full, "", "game=sokoban&level=3", "sokoban.html?lang=en&amp;theme=dark#level=3"),
        (Edition::Full, "index.html", "", "index.html?embed=1&amp;lang=en"),
        (Edition::Post, "snake.html", "", "snake.html?lang=en"),
        (Edition::Alone, "gridcade.html", "game=chess", "gridcade.html?game=chess&amp;embed=1&amp;lang=en"),
    ] {
        let mut arcade = open(GAMES, edition, page, query);
        arcade.run("embed");
        assert!(shows(&arcade, &format!("src=\\\"https://x.org/play/{source}")), "{source}");
    }
}
