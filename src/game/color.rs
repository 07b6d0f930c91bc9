//! Colours, and how well one reads on another.

/// Red, green, blue and alpha, a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const BLACK: Self = Self::rgb(0x000000);
    pub const WHITE: Self = Self::rgb(0xffffff);

    pub const fn rgb(hex: u32) -> Self {
        Self(hex << 8 | 0xff)
    }

    /// The same colour with an opacity from 0 to 1.
    pub(crate) const fn alpha(self, opacity: f32) -> Self {
        Self(self.0 & !0xff | (opacity * 255.0) as u8 as u32)
    }

    /// Reads six hexadecimal digits, or CSS's short three, with or without a `#`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let shift = match digits.len() {
            3 => (8, 0x11),
            6 => (4, 1),
            _ => return None,
        };
        let add = |hex: u32, digit: char| Some((hex << shift.0) + digit.to_digit(16)? * shift.1);
        digits.chars().try_fold(0, add).map(Self::rgb)
    }

    /// Reads two, with a comma between.
    pub(crate) fn parse_pair(text: &str) -> Option<[Self; 2]> {
        let (first, second) = text.split_once(',')?;
        Some([Self::parse(first)?, Self::parse(second)?])
    }

    /// As a link gives it.
    pub(crate) fn digits(self) -> String {
        format!("{:06x}", self.0 >> 8)
    }

    /// So many percent of the way to another.
    pub(crate) fn mix(self, other: Self, percent: u32) -> Self {
        let (own, other) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel =
            |at: usize| (u32::from(own[at]) * (100 - percent) + u32::from(other[at]) * percent) / 100;
        Self(u32::from_be_bytes([0, 1, 2, 3].map(|at| channel(at) as u8)))
    }

    /// WCAG's contrast ratio, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever reads better on it. Their contrast is over 4.5.
    pub(crate) fn ink(self) -> Self {
        if self.contrast(Self::BLACK) > self.contrast(Self::WHITE) { Self::BLACK } else { Self::WHITE }
    }

    fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.0.to_be_bytes().map(|byte| match f32::from(byte) / 255.0 {
            share if share <= 0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Dark,
    Light,
}

/// The frame's colours, for what is painted beside a board, and the author's for the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors {
    pub text: Color,
    pub accent: Color,
    /// The light and the dark squares.
    pub squares: Option<[Color; 2]>,
}

impl Colors {
    /// They match `www/styles/theme.css`.
    pub fn of(theme: Theme) -> Self {
        let [text, accent] = [[0xe9ecf1, 0x6cb4ff], [0x1b2028, 0x0b5fc4]][theme as usize].map(Color::rgb);
        Self { text, accent, squares: None }
    }
}
