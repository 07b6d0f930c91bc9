//! Links made natively, which `tests/browser/snake-links.spec.js` opens in wasm.

use gridcade::game::Rng;
use gridcade::snake::{Settings, format};
use serde_json::json;

use crate::common::{MODES, play_hungrily, settings};

/// The file also holds the rules still: a link that was once shared must keep its score.
#[test]
fn the_sample_links_are_what_the_rules_give() {
    let mut rng = Rng::new(8);
    let mut sample = |mode| {
        let settings = Settings { foods: 1 + 2 * rng.below(3), ..settings(mode, 17, 15, rng.next_u64()) };
        let round = play_hungrily(settings, 250, &mut rng);
        let head = round.board().xy(round.snakes()[0].head());
        let link = format::link(&round).write();
        format!(
            "{}\n",
            json!({ "mode": mode, "score": round.score(), "ticks": round.ticks(), "head": head, "link": link })
        )
    };
    let made = MODES.map(&mut sample).concat();
    assert!(made == include_str!("links.jsonl"), "the rules now give:\n{made}");
}
