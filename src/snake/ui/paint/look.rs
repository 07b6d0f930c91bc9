//! The looks that a player can choose.

use crate::game::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Classic,
    Squares,
    /// Blue, pale yellow and orange, which every common kind of colour blindness tells apart.
    ColourSafe,
    Dusk,
}

pub(super) struct Palette {
    pub ground: Color,
    pub snakes: [Color; 2],
    pub food: Color,
}

impl Look {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Squares, Self::ColourSafe, Self::Dusk];
    pub const NAMES: [&str; 4] = ["classic", "squares", "colorblind", "dusk"];

    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Classic | Self::Squares => {
                const { &Palette::new(0x1a1a1a, [0x33ff33, 0x4db8ff], 0xff0000) }
            }
            Self::ColourSafe => const { &Palette::new(0x1a1a1a, [0x56b4e9, 0xf5ec6e], 0xff7a1a) },
            Self::Dusk => const { &Palette::new(0x1d1733, [0xc69cff, 0x5fe3d0], 0xffd24d) },
        }
    }
}

impl Palette {
    const fn new(ground: u32, [first, second]: [u32; 2], food: u32) -> Self {
        Self {
            ground: Color::rgb(ground),
            snakes: [Color::rgb(first), Color::rgb(second)],
            food: Color::rgb(food),
        }
    }
}
