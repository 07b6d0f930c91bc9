//! The looks that a player can choose.

use crate::game::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Classic,
    Squares,
    /// Blue, pale yellow and orange, which every common kind of colour blindness tells apart.
    ColorSafe,
    Dusk,
    Garden,
}

/// A look and, for the garden, the player's colour and fruit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Outfit {
    pub look: Look,
    pub color: usize,
    pub fruit: usize,
}

impl Outfit {
    pub const CLASSIC: Self = Self { look: Look::Classic, color: 0, fruit: 0 };

    pub(super) fn snake_color(self, player: usize) -> Color {
        const COLORS: [u32; 6] = [0x4656d8, 0xf0602f, 0x9440d4, 0x0a8796, 0xe63e8a, 0x3a4453];
        // The second snake is warm beside a cool one, and cool beside a warm one.
        const SECOND: [usize; 6] = [1, 0, 1, 1, 0, 1];
        match self.look {
            Look::Garden => Color::rgb(COLORS[if player == 0 { self.color } else { SECOND[self.color] }]),
            look => look.palette().snakes[player],
        }
    }
}

pub(super) struct Palette {
    pub ground: Color,
    pub snakes: [Color; 2],
    pub food: Color,
}

impl Look {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Squares, Self::ColorSafe, Self::Dusk, Self::Garden];
    pub const NAMES: [&str; 5] = ["classic", "squares", "colorblind", "dusk", "garden"];

    /// The garden paints with colours of its own.
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Classic | Self::Squares | Self::Garden => {
                const { &Palette::new(0x1a1a1a, [0x33ff33, 0x4db8ff], 0xff0000) }
            }
            Self::ColorSafe => const { &Palette::new(0x1a1a1a, [0x56b4e9, 0xf5ec6e], 0xff7a1a) },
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
