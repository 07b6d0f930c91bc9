//! The text table: everything that a player reads, in every language.

use std::cell::Cell;
use std::fmt::{self, Display};

/// A language of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Portuguese,
    Spanish,
}

thread_local! {
    static CURRENT: Cell<Lang> = const { Cell::new(Lang::English) };
}

impl Lang {
    /// In the order of the table's columns.
    pub const ALL: [Self; 3] = [Self::English, Self::Portuguese, Self::Spanish];

    /// Each goes by its own name, so that a lost reader finds theirs.
    pub const NAMES: [&str; 3] = ["English", "Português", "Español"];

    pub fn code(self) -> &'static str {
        ["en", "pt", "es"][self as usize]
    }

    /// Reads a tag such as `pt` or `pt-BR`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(primary))
    }

    /// The language in which this thread's texts come out.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }
}

/// Declares rows of the text table. A row needs all three languages, with the same
/// placeholders, or the build fails.
///
/// `{0}` is an argument. `{0|box|boxes}` is the singular or the plural, as that argument needs.
///
/// ```
/// gridcade::texts! {
///     LEFT = "{0} {0|box|boxes} left" | "{0|Falta|Faltam} {0} {0|caixa|caixas}" | "{0|Falta|Faltan} {0} {0|caja|cajas}";
/// }
/// assert_eq!(LEFT.with(&[&1]), "1 box left");
/// gridcade::game::Lang::Spanish.make_current();
/// assert_eq!(LEFT.with(&[&2]), "Faltan 2 cajas");
/// ```
///
/// ```compile_fail
/// gridcade::texts! { SCORE = "Score: {0}" | "Pontos" | "Puntos: {0}"; }
/// ```
#[macro_export]
macro_rules! texts {
    ($($name:ident = $en:literal | $pt:literal | $es:literal;)*) => {$(
        pub const $name: $crate::game::Text = $crate::game::Text::row(concat!($en, "\0", $pt, "\0", $es));
        const _: $crate::game::Text = $name;
    )*};
}

/// One row of the table. It displays in the current language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

impl Text {
    /// For [`texts!`], which joins the languages with NUL.
    #[doc(hidden)]
    pub const fn row(joined: &'static str) -> Self {
        let bytes = joined.as_bytes();
        let (mut arguments, mut lengths) = ([0_u16; 3], [0; 3]);
        let (mut column, mut at) = (0, 0);
        while at < bytes.len() {
            if bytes[at] == 0 {
                column += 1;
            } else {
                lengths[column] += 1;
                if bytes[at] == b'{' {
                    arguments[column] |= 1 << (bytes[at + 1] - b'0');
                }
            }
            at += 1;
        }
        assert!(lengths[0] > 0 && lengths[1] > 0 && lengths[2] > 0, "a translation is missing");
        assert!(arguments[0] == arguments[1] && arguments[0] == arguments[2], "the placeholders differ");
        Self(joined)
    }

    /// The text, for a row without placeholders.
    pub fn get(self) -> &'static str {
        self.0.split('\0').nth(Lang::current() as usize).unwrap_or_default()
    }

    /// One of a row's items, which have semicolons between them.
    pub fn item(self, index: usize) -> &'static str {
        self.get().split(';').nth(index).unwrap_or_default()
    }

    /// The text with its placeholders filled.
    pub fn with(self, arguments: &[&dyn Display]) -> String {
        let mut pieces = self.get().split('{');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for (placeholder, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let index = placeholder.bytes().next().map_or(0, |digit| usize::from(digit - b'0'));
            let value = arguments.get(index).map(ToString::to_string).unwrap_or_default();
            filled += placeholder.split('|').nth(if value == "1" { 1 } else { 2 }).unwrap_or(&value);
            filled += rest;
        }
        filled
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.get())
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.get().into()
    }
}
