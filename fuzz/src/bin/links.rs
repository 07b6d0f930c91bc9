//! Links: the first line is a fragment, and each further line something that the player then does.
//! Whatever came in, the link that the page shares opens without a complaint, and is shared alike again.
#![no_main]

use gridcade::game::Options;
use gridcade_fuzz::Page;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let fragment = lines.next().unwrap_or_default();
    let mut page = Page::at(fragment);
    page.show();

    let link = page.share();
    let mut friend = Page::at(&link);
    // Exercises are shared as their author's file, and a comment with a brace after `;` as it came.
    // So a friend may hear what the sender heard of those.
    let is_as_it_came = link.contains("view=puzzle") || friend.arcade.notice().contains("“;”");
    if !is_as_it_came || page.arcade.notice().is_empty() {
        assert_eq!(friend.arcade.notice(), "", "{link}");
    }
    // A game by link is shared with the other side.
    if !link.contains("&post=") {
        assert_eq!(friend.share(), link);
    }
    lines.take(12).for_each(|line| page.act(line));

    // The same parameters from a script, and the same text pasted as an address.
    if text.len().is_multiple_of(4) {
        let mut page = Page::at("");
        let _ = page.arcade.open(Options::parse(fragment));
        page.show();
        page.open(&format!("https://gridcade.example/#{text}"));
        page.show();
    }
});
