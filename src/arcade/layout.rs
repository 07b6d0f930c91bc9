//! Chooses how the page is arranged. `style.css` has a grid for each arrangement.

use crate::game::{Rect, Widget};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// A desktop or a tablet on its side: a bar on top, the panel beside the board.
    Wide,
    /// A phone on its side or a low embed: all but the board in one column.
    Side,
    /// An upright phone: one thing below the other.
    Tall,
    /// A small embed: the board and one or two rows of buttons.
    Small,
}

impl Arrangement {
    pub fn of(viewport: Rect) -> Self {
        let Rect { width, height, .. } = viewport;
        if height < 500.0 && width >= 520.0 && width >= height + 180.0 {
            Self::Side
        } else if width >= 760.0 && width >= height + 120.0 {
            Self::Wide
        } else if height >= 540.0 && height >= width + 120.0 || height >= 760.0 {
            Self::Tall
        } else {
            Self::Small
        }
    }

    pub fn name(self) -> &'static str {
        ["wide", "side", "tall", "small"][self as usize]
    }

    /// The picker's cards stand side by side, rather than in a list.
    pub fn has_wide_cards(self) -> bool {
        matches!(self, Self::Wide | Self::Side)
    }

    /// Whether a widget of the panel stays in sight. The others go to the top of the menu.
    pub fn has_room_for(self, widget: &Widget, viewport: Rect, has_pad: bool) -> bool {
        let height_for_several = match self {
            Self::Wide => return true,
            Self::Tall if has_pad => return viewport.height >= 780.0 && !widget.has_class("roomy"),
            Self::Tall => 760.0,
            Self::Side if !has_pad => 340.0,
            Self::Side | Self::Small => return false,
        };
        if viewport.height >= height_for_several {
            !widget.has_class("roomy")
        } else {
            widget.has_class("foremost")
        }
    }
}
