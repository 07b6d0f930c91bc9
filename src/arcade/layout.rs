//! Chooses how the page is arranged. `www/styles` has a grid for each arrangement.

use crate::game::{Emphasis, Rect, Widget};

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
    /// A squarish frame: the board with its buttons below, and the moves beside both.
    Square,
    /// A picture and its caption.
    Bare,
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

    /// For a game on screen. One with a list of moves keeps it in sight in all but the smallest frames.
    pub fn of_game(viewport: Rect, emphasis: Emphasis, fills_a_column: bool) -> Self {
        let Rect { width, height, .. } = viewport;
        match (emphasis, Self::of(viewport)) {
            (Emphasis::Picture, _) => Self::Bare,
            (Emphasis::Board, Self::Side) if !fills_a_column => Self::Small,
            (Emphasis::Board, usual) | (_, usual @ (Self::Wide | Self::Side)) => usual,
            _ if height >= 480.0 && height >= width + 100.0 => Self::Tall,
            _ if width >= 480.0 && height >= 360.0 => Self::Square,
            _ => Self::Small,
        }
    }

    pub fn name(self) -> &'static str {
        ["wide", "side", "tall", "small", "square", "bare"][self as usize]
    }

    /// The picker's cards stand side by side, rather than in a list.
    pub fn has_wide_cards(self) -> bool {
        matches!(self, Self::Wide | Self::Side)
    }

    /// Whether a widget of the panel stays in sight. The others go to the top of the menu.
    pub fn has_room_for(self, widget: &Widget, viewport: Rect, emphasis: Emphasis, has_pad: bool) -> bool {
        if emphasis != Emphasis::Board {
            return self.has_room_beside_moves(widget, viewport);
        }
        let height_for_several = match self {
            Self::Wide => return true,
            Self::Tall if has_pad => return viewport.height >= 780.0 && !widget.has_class("roomy"),
            Self::Tall => 760.0,
            Self::Side if !has_pad => 340.0,
            _ => return false,
        };
        if viewport.height >= height_for_several {
            !widget.has_class("roomy")
        } else {
            widget.has_class("foremost")
        }
    }

    /// Whether the starts find room that the board has no use for: beside the pad, or in the bar on top.
    pub fn has_room_for_starts(self, viewport: Rect, has_pad: bool) -> bool {
        match self {
            Self::Wide => has_pad || viewport.width >= 1000.0,
            Self::Tall => has_pad && viewport.width >= 356.0,
            other => other == Self::Side,
        }
    }

    /// Whether a list of moves stays in sight beside the result card, which takes its room.
    pub fn has_room_beside_result(self, viewport: Rect, emphasis: Emphasis) -> bool {
        let least_height = match self {
            Self::Side => 380.0,
            Self::Tall if emphasis != Emphasis::Board => 740.0,
            Self::Square => 440.0,
            Self::Small => return false,
            _ => 0.0,
        };
        viewport.height >= least_height
    }

    fn has_room_beside_moves(self, widget: &Widget, viewport: Rect) -> bool {
        let height_for_all = match self {
            _ if widget.has_class("tucked-away") => return false,
            Self::Small | Self::Bare => return widget.has_class("stand-in"),
            Self::Wide => return !widget.has_class("stand-in"),
            Self::Square => 460.0,
            Self::Side => 340.0,
            Self::Tall => 700.0,
        };
        let is_always_in_sight = widget.has_class("flow") || widget.has_class("foremost");
        let is_minor = widget.has_class("roomy") || widget.has_class("stand-in");
        is_always_in_sight || viewport.height >= height_for_all && !is_minor
    }
}
