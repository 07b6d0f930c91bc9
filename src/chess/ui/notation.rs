//! How the player reads and types moves: in the piece letters of a language, or with figurines.

use crate::chess::format::number_text;
use crate::chess::rules::{Color, Letters, Move, Position, Role, San, with_figurines};
use crate::game::{Context, Env, Lang, Widget, append};

crate::texts! {
    PIECE_LETTERS = "Pieces in moves" | "Peças nos lances" | "Piezas en las jugadas";
    AS_THE_PAGE = "As the page’s language" | "Como o idioma da página" | "Como el idioma de la página";
    FIGURINES = "Figurines" | "Figuras" | "Figuras";
}

const KEY: &str = "chess/letters";
const FIELD: &str = "letters";
const FIGURINES_CODE: &str = "figurines";
/// Each in its own language, in the order of [`Letters::ALL`].
const LANGUAGES: [&str; 7] =
    ["English", "Português", "Español", "Français", "Italiano", "Deutsch", "Nederlands"];

#[derive(Clone, Copy)]
pub struct Notation {
    /// Those that are typed. With figurines they are the page's.
    pub letters: Letters,
    has_figurines: bool,
}

impl Notation {
    pub fn of(env: &Env) -> Self {
        let chosen = env.store.get(KEY).unwrap_or_default();
        let letters = Letters::from_code(chosen).unwrap_or(Letters::of(Lang::current()));
        Self { letters, has_figurines: chosen == FIGURINES_CODE }
    }

    /// A move that is given in English SAN.
    pub fn spell(self, san: &str) -> String {
        if self.has_figurines { with_figurines(san) } else { self.letters.spell(san) }
    }

    /// The first moves of a line, with their numbers.
    pub fn line(self, start: &Position, line: &[Move]) -> String {
        let (mut position, mut words) = (*start, String::new());
        for &mv in line.iter().take(8) {
            let Some(next) = position.try_play(mv) else { break };
            if words.is_empty() || position.turn() == Color::White {
                append(&mut words, " ", &number_text(position.move_number(), position.turn()));
            }
            append(&mut words, " ", &self.spell(San::of(&position, mv).as_str()));
            position = next;
        }
        words
    }

    /// The piece that a key names. An English letter that the language lacks is understood too.
    pub fn role(self, key: char) -> Option<Role> {
        let capital = u8::try_from(key.to_ascii_uppercase()).ok()?;
        self.letters.role(capital).or(Letters::English.role(capital))
    }

    pub fn starts_a_move(self, key: char) -> bool {
        matches!(key.to_ascii_lowercase(), 'a'..='h' | 'o' | '0') || self.role(key).is_some()
    }
}

/// The values of the setting, the first of which follows the page.
fn codes() -> impl Iterator<Item = &'static str> {
    [""].into_iter().chain(Letters::ALL.map(Letters::code)).chain([FIGURINES_CODE])
}

pub fn setting(env: &Env) -> Widget {
    let mut names = vec![AS_THE_PAGE.into()];
    for (language, letters) in LANGUAGES.iter().zip(Letters::ALL) {
        names.push(format!("{language} ({})", letters.list()));
    }
    names.push(format!("{FIGURINES} ({})", with_figurines(&Letters::English.list())));
    let chosen = codes().position(|code| Some(code) == env.store.get(KEY));
    Widget::select(FIELD, PIECE_LETTERS, names, chosen.unwrap_or(0))
}

/// Tells whether the field is that of the setting.
pub fn take_input(key: &str, value: &str, cx: &mut Context) -> bool {
    match value.parse().ok().and_then(|index| codes().nth(index)).filter(|_| key == FIELD) {
        Some("") => cx.forget(KEY),
        Some(code) => cx.save(KEY, code),
        None => return false,
    }
    true
}
