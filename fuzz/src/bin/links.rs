//! Links: the first line is a fragment, and each further line something that the player then does.
//! Whatever came in, the link that the page shares opens without a complaint, and is shared alike again.
#![no_main]

use gridcade_fuzz::Page;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let mut page = Page::at(lines.next().unwrap_or_default());
    page.show();

    let link = page.share();
    let mut friend = Page::at(&link);
    // Exercises are shared as their author's file, and a comment with a brace after `;` as it came.
    // So a friend may hear what the sender heard of those.
    let is_as_it_came = link.contains("view=puzzle") || friend.0.notice().contains("“;”");
    if !is_as_it_came || page.0.notice().is_empty() {
        assert_eq!(friend.0.notice(), "", "{link}");
    }
    // A game by link is shared with the other side.
    if !link.contains("&post=") {
        assert_eq!(friend.share(), link);
    }
    lines.take(12).for_each(|line| page.act(line));
});
