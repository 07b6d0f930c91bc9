//! The author's colours, and a palette around them in which all text stays legible.

use crate::game::{Color, Colors, Options, Theme};

crate::texts! {
    NO_COLOR = "It must be a colour of six hexadecimal digits, such as a0522d."
        | "Deve ser uma cor de seis dígitos hexadecimais, como a0522d."
        | "Debe ser un color de seis dígitos hexadecimales, como a0522d.";
    NO_SQUARES = "It must be the light and the dark colour, such as eeeed2,769656."
        | "Devem ser a cor clara e a escura, como eeeed2,769656."
        | "Deben ser el color claro y el oscuro, como eeeed2,769656.";
}

pub const TRANSPARENT: &str = "transparent";

/// A little above WCAG's least contrast for text, and for the edge of a control.
const TEXT_CONTRAST: f32 = 4.6;
const EDGE_CONTRAST: f32 = 3.1;
/// By theme: what a page behind a transparent frame is taken to be at worst, and the frame's own
/// surface that is nearest to its text.
const BACKDROPS: [u32; 2] = [0x2b2b2b, 0xececec];
const NEAREST_SURFACES: [u32; 2] = [0x37404d, 0xd0d8e3];
/// Each with how many percent it stands out from the page.
const SURFACES: [(&str, u32); 3] = [("panel", 4), ("control", 10), ("hover", 16)];
/// The colours with a meaning, by theme, as in `www/styles/theme.css`.
const SIGNALS: [(&str, [u32; 2]); 5] = [
    ("danger", [0xff9a94, 0xa81f17]),
    ("good", [0x7fd98b, 0x17651f]),
    ("mistaken", [0xffc266, 0x854a00]),
    ("dubious", [0x8cc4ff, 0x0b559f]),
    ("curious", [0xd9b0ff, 0x742fa0]),
];

#[derive(Clone, Copy)]
enum Background {
    Solid(Color),
    Transparent,
}

pub struct Looks {
    accent: Option<Color>,
    background: Option<Background>,
    squares: Option<[Color; 2]>,
}

pub struct Palette {
    pub theme: Theme,
    pub colors: Colors,
    /// The custom properties that differ from the theme's.
    pub style: String,
}

impl Looks {
    pub fn read(options: &Options) -> Self {
        let color = |text: &str| Color::parse(text).ok_or(String::from(NO_COLOR));
        Self {
            accent: options.read("accent", color),
            background: options.read("background", |text| match text.trim().to_ascii_lowercase().as_str() {
                TRANSPARENT | "none" => Ok(Background::Transparent),
                text => color(text).map(Background::Solid),
            }),
            squares: options.read("squares", |text| Color::parse_pair(text).ok_or(NO_SQUARES.into())),
        }
    }

    /// A background's own lightness decides the theme.
    pub fn palette(&self, theme: Theme) -> Palette {
        let theme = match self.background {
            Some(Background::Solid(page)) if page.ink() == Color::BLACK => Theme::Light,
            Some(Background::Solid(_)) => Theme::Dark,
            _ => theme,
        };
        let colors = Colors { squares: self.squares, ..Colors::of(theme) };
        let mut palette = Palette { theme, colors, style: String::new() };
        let mut nearest = Color::rgb(NEAREST_SURFACES[theme as usize]);
        if let Some(background) = self.background {
            nearest = palette.lay(background);
        }
        if self.accent.is_some() || self.background.is_some() {
            let fill = self.accent.unwrap_or(colors.accent);
            palette.colors.accent = palette.set("accent", legible(fill, nearest, TEXT_CONTRAST));
            palette.set("fill", fill);
            palette.set("on-fill", fill.ink());
        }
        palette
    }
}

impl Palette {
    fn set(&mut self, name: &str, color: Color) -> Color {
        self.style += &format!("--{name}:#{:08x};", color.0);
        color
    }

    /// Sets the surfaces and the text on them. Returns the surface that is nearest to the text.
    fn lay(&mut self, background: Background) -> Color {
        let (page, is_solid) = match background {
            Background::Solid(page) => (page, true),
            Background::Transparent => (Color::rgb(BACKDROPS[self.theme as usize]), false),
        };
        let (ink, strongest) = (page.ink(), page.mix(page.ink(), SURFACES[2].1));
        // A middling colour has no contrast to spare, so its surfaces move away from the text.
        let has_room = strongest.contrast(ink) >= 6.0;
        let surface =
            |percent| if has_room { page.mix(ink, percent) } else { page.mix(ink.ink(), 2 * percent) };
        self.set("page", if is_solid { page } else { page.alpha(0.0) });
        self.set("solid", surface(SURFACES[0].1));
        for (name, percent) in SURFACES {
            self.set(name, if is_solid { surface(percent) } else { ink.alpha(percent as f32 / 100.0) });
        }
        let nearest = if has_room { strongest } else { page };
        self.colors.text = self.set("text", legible(page.mix(ink, 88), nearest, 7.0));
        self.set("faint", legible(page.mix(ink, 65), nearest, TEXT_CONTRAST));
        self.set("edge", legible(page.mix(ink, 45), nearest, EDGE_CONTRAST));
        for (name, by_theme) in SIGNALS {
            self.set(name, legible(Color::rgb(by_theme[self.theme as usize]), nearest, TEXT_CONTRAST));
        }
        nearest
    }
}

/// The colour, made as much darker or lighter as it takes to stand out from a surface.
fn legible(color: Color, surface: Color, contrast: f32) -> Color {
    let ink = surface.ink();
    // One on the far side of the surface would be lost on those that lie there.
    let stands_out =
        |shade: &Color| shade.contrast(surface) >= contrast && shade.contrast(ink) < surface.contrast(ink);
    (0..20).map(|step| color.mix(ink, 5 * step)).find(stands_out).unwrap_or(ink)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rng;

    #[test]
    fn contrast_is_wcags() {
        assert!((Color::rgb(0x767676).contrast(Color::WHITE) - 4.54).abs() < 0.01);
        assert_eq!(Color::parse("#0aF"), Some(Color::rgb(0x00aaff)));
    }

    #[test]
    fn text_keeps_its_contrast_on_any_colour() {
        let mut rng = Rng::new(1);
        for _ in 0..3000 {
            let [accent, page] = [(); 2].map(|()| Color(rng.next_u32()).digits());
            let looks = Looks::read(&Options::parse(&format!("accent={accent}&background={page}")));
            let style = looks.palette(Theme::Dark).style;
            let get = |name| Color::parse(&style.split_once(&format!("--{name}:")).unwrap().1[..7]).unwrap();
            for text in ["text", "faint", "accent", "danger", "good", "mistaken", "dubious", "curious"] {
                for surface in ["page", "solid", "panel", "control", "hover"] {
                    assert!(get(text).contrast(get(surface)) >= 4.5, "{text} on {surface}: {style}");
                }
            }
            assert!(get("on-fill").contrast(get("fill")) >= 4.5 && get("fill").digits() == accent);
        }
    }
}
