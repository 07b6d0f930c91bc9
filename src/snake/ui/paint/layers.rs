//! The order in which a scene is painted.

use super::ground::{self, HEDGE, WALL};
use super::look::Look;
use super::scene::Scene;
use super::{character, dark, things};
use crate::game::{Color, Layout, Painter};
use crate::snake::{Kind, Thing};

/// The width of the wall around a plain board, in CSS pixels.
pub const BORDER: f32 = 2.0;
const NIGHT_SURROUND: Color = Color::rgb(0x101010);
/// A garden whose edges wrap has no hedge around it.
const OPEN_SURROUND: Color = Color::rgb(0xe3f1c8);

impl Scene<'_> {
    pub(super) fn surround(&self) -> Color {
        match self.outfit.look {
            Look::Garden if self.round.board().wraps => OPEN_SURROUND,
            Look::Garden => HEDGE,
            _ => NIGHT_SURROUND,
        }
    }

    pub fn paint(&self, painter: &mut Painter, layout: Layout) {
        self.paint_with(painter, layout, self.surround(), 0.0, &|_| {});
    }

    /// `overlap` CSS pixels of the wall around the board lie on its outer cells. `underlay` paints on the
    /// floor, in units of cells.
    pub(super) fn paint_with(
        &self,
        painter: &mut Painter,
        layout: Layout,
        surround: Color,
        overlap: f32,
        underlay: &dyn Fn(&mut Painter),
    ) {
        let (board, look, players) = (self.round.board(), self.outfit.look, 0..self.round.snakes().len());
        let bounds = ground::bounds(board);
        let sight = self.round.sight().filter(|_| !self.is_lit);
        let glows = |thing: &Thing| sight.is_some() && (thing.kind.is_aim() || thing.kind == Kind::Goal);
        let is_on_top = |thing: &Thing| glows(thing) || things::bite(self, thing).is_some();
        painter.within(layout.square(0.0, 0.0), 1.0, |painter| {
            ground::paint_floor(painter, board, look);
            underlay(painter);
            if self.glide.is_none() {
                ground::paint_portals(painter, board);
            }
            things::paint_statues(painter, self);
            things::paint(painter, self, &|thing| !is_on_top(thing));
            things::paint_traces(painter, self);
            for player in players.clone() {
                match look {
                    Look::Garden => character::paint(painter, self, player),
                    _ => self.figure(player).paint(painter, look, player),
                }
            }
            if self.glide.is_some() {
                // A snake that moves slides under them.
                ground::paint_portals(painter, board);
            }
            if board.wraps || look == Look::Garden && !board.walls.is_empty() {
                // Covers what has slid past the edge.
                ground::paint_border(painter, bounds, surround, 1.2);
            }
            if look != Look::Garden {
                let color = if board.wraps { WALL.alpha(0.2) } else { WALL };
                ground::paint_border(
                    painter,
                    bounds.inset(overlap / layout.cell),
                    color,
                    BORDER / layout.cell,
                );
            }
            if let Some(sight) = sight {
                let heads =
                    players.clone().map(|player| self.figure(player)).map(|it| it.spine.point(it.head));
                dark::paint(painter, bounds, &heads.collect::<Vec<_>>(), sight as f32);
            }
            things::paint(painter, self, &is_on_top);
            for player in players {
                match look {
                    Look::Garden => character::paint_ending(painter, self, player),
                    _ => self.figure(player).paint_ending(painter, self.ending),
                }
            }
        });
    }
}
