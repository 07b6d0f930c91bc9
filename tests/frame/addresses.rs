use gridcade::arcade::Browser;
use gridcade::game::{Event, Lang, Options};

use crate::driver::{Disk, Tab};

#[test]
fn the_fragment_wins_over_the_query() {
    let mut tab = Tab::tally(&Disk::default(), "");
    tab.navigate("?game=tally&from=3", "#from=7");
    assert_eq!(tab.score(), 7);
}

#[test]
fn a_bad_value_is_named_and_the_game_opens_without_it() {
    let tab = Tab::tally(&Disk::default(), "?game=tally&from=many&theme=pink");
    assert_eq!((tab.game(), tab.score()), (Some("tally"), 0));
    assert!(tab.notice().contains("“from” (many)"));
    assert!(tab.notice().contains("“theme” (pink)"));
}

#[test]
fn a_script_with_a_bad_value_changes_nothing() {
    let mut tab = Tab::tally(&Disk::default(), "?game=tally&from=4");
    let error = tab.open(Options::parse("game=tally&from=100&lang=pt")).unwrap_err();
    assert!(error.contains("“from” (100)"));
    assert_eq!((tab.score(), Lang::current(), tab.notice()), (4, Lang::English, ""));
}

#[test]
fn leaving_a_game_keeps_it_and_its_address() {
    let disk = &Disk::default();
    let mut tab = Tab::tally(disk, "?game=tally&from=4&lang=es");
    tab.count(1);
    tab.command("picker");
    tab.command("game:tally");
    assert_eq!(tab.score(), 5);
    assert_eq!(tab.addresses, [("?lang=es".into(), true), ("?lang=es#game=tally&from=4".into(), true)]);
}

#[test]
fn an_iframe_adds_no_step_to_the_history() {
    let disk = &Disk::default();
    let mut tab = Tab::tally_in(Browser { framed: true, ..Browser::default() }, disk, "");
    tab.command("game:tally");
    assert_eq!(tab.addresses, [("#game=tally".into(), false)]);
}

#[test]
fn the_language_is_the_links_then_the_players_then_the_browsers() {
    let (disk, browser) = (&Disk::default(), Browser { lang: Lang::Spanish, ..Browser::default() });
    let mut tab = Tab::tally_in(browser.clone(), disk, "");
    assert_eq!(Lang::current(), Lang::Spanish);
    tab.send(Event::Input("frame-lang", "1"));
    Tab::tally_in(browser.clone(), disk, "");
    assert_eq!(Lang::current(), Lang::Portuguese);
    Tab::tally_in(browser, disk, "?lang=en");
    assert_eq!(Lang::current(), Lang::English);
}

#[test]
fn an_embed_starts_muted_and_can_be_unmuted() {
    let disk = &Disk::default();
    assert!(Tab::tally(disk, "").wants_sound());
    let mut embed = Tab::tally(disk, "?embed=1");
    assert!(!embed.wants_sound());
    embed.command("mute");
    assert!(embed.wants_sound());
}
