//! `www/picker.json` is the picker that shows before the wasm has come. It must be what the games would draw.

use gridcade::arcade::{GAMES, TAGLINE};
use gridcade::game::{Game, Lang, Painter, Rect, Store};
use serde_json::{Value, json};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/picker.json");

fn translations(text: impl Fn() -> String) -> Value {
    let translate = |lang: Lang| {
        lang.make_current();
        (lang.code(), text())
    };
    Lang::ALL.map(translate).into_iter().collect()
}

fn picture(game: &dyn Game, width: f32, height: f32) -> String {
    let (area, mut painter) = (Rect::new(0.0, 0.0, width, height), Painter::default());
    game.paint_card(&mut painter, area);
    painter.svg(area)
}

#[test]
fn the_early_picker_is_the_games_own() {
    let card = |&game: &&dyn Game| {
        json!({
            "id": game.id(),
            "name": translations(|| game.name().into()),
            "pitch": translations(|| game.progress(&Store::default())),
            "wide": picture(game, 320.0, 240.0),
            "square": picture(game, 160.0, 160.0),
        })
    };
    let picker = json!({ "tagline": translations(|| TAGLINE.into()), "games": Value::from_iter(GAMES.iter().map(card)) });
    if std::env::var_os("RENEW_PICKER").is_some() {
        std::fs::write(FILE, format!("{picker:#}\n")).unwrap();
    }
    let saved: Value = serde_json::from_str(&std::fs::read_to_string(FILE).unwrap()).unwrap();
    assert!(saved == picker, "www/picker.json is out of date; scripts/pictures renews it");
}
